/* `silt`: finds the command, and hands it the command line. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/common/options.h"
#include "cli/common/suggestion.h"

enum { HELP_WIDTH = 24 }; /* of the column of names */

static const Usage usage = {.command = "silt"};

static void print_help(FILE *stream) {
    fprintf(stream, "Usage: silt COMMAND [OPTION]...\n\n%s\n\nCommands:\n", program_about);
    for (const Command *command = commands; command->name; command++)
        fprintf(stream, "  %s %-*s%s\n", command->name, HELP_WIDTH - 1 - (int)strlen(command->name), command->operands,
                command->summary);
    fputs("\nOptions:\n", stream);
    for (const Option *option = program_options; option->name; option++) {
        const char *names = strcmp(option->name, "--help") == 0 ? "-h, --help" : option->name;
        fprintf(stream, "  %-*s%s\n", HELP_WIDTH, names, option->help);
    }
    fputs("\nExamples:\n"
          "  silt play\n"
          "  silt run welcome --ticks 600 --png out.png\n",
          stream);
    fprintf(stream, "\nExit status: %s\n", program_exit_statuses);
}

static int refuse_unknown(const char *word) {
    Suggestion nearest = {.typed = word};
    for (const Command *command = commands; command->name; command++) suggestion_offer(&nearest, command->name);
    for (const Option *option = program_options; option->name; option++) suggestion_offer(&nearest, option->name);
    const char *kind = word[0] == '-' ? "option" : "command";
    if (nearest.name) return usage_error(&usage, "unknown %s '%s'; did you mean '%s'?", kind, word, nearest.name);
    if (word[0] == '-') return usage_error(&usage, "expected a command before '%s'", word);
    if (access(word, F_OK) == 0) return usage_error(&usage, "'%s' is a file: put 'run' or 'play' before it", word);
    return usage_error(&usage, "unknown command '%s'", word);
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return STATUS_USAGE;
    }
    /* `silt help run` is `silt run --help`. */
    static char help_option[] = "--help";
    if (strcmp(argv[1], "help") == 0) {
        argv[1] = argc > 2 ? argv[2] : help_option;
        if (argc > 2) argv[2] = help_option;
    }
    for (const Command *command = commands; command->name; command++)
        if (strcmp(argv[1], command->name) == 0) return command->main(argc, argv);

    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        print_help(stdout);
    else if (strcmp(argv[1], "--version") == 0)
        printf("silt %s\n", silt_version());
    else
        return refuse_unknown(argv[1]);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    int status = dispatch(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    fprintf(stderr, "<stdout>: cannot write: %s\n", strerror(errno));
    return STATUS_FAILED;
}
