/* `silt`: finds the command, and hands it the command line. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/common/options.h"
#include "cli/common/suggestion.h"

typedef struct Command {
    const char *name, *operands, *help;
    int (*run)(int argc, char **argv);
} Command;

static const Command commands[] = {
    {"play", "[SCENE]", "open a scene in a window, and paint in it", play_main},
    {"run", "SCENE", "run a scene with no window, and write pictures and tables", run_main},
    {"sweep", "SCENE", "run many seeds and settings, and write a row for each", sweep_main},
    {"check", "FILE...", "look for mistakes in scenes and files of materials", check_main},
    {"list", "WHAT", "show the built-in scenes, materials or tunables", list_main},
    {"schema", "", "print a JSON Schema of scenes, for editors", schema_main},
    {0},
};

static const Usage usage = {.command = "silt"};

static void print_help(FILE *stream) {
    fputs("Usage: silt COMMAND [OPTION]...\n\nSilt is a 2D sandbox and simulation engine.\n\nCommands:\n", stream);
    for (const Command *command = commands; command->name; command++)
        fprintf(stream, "  %s %-*s%s\n", command->name, 23 - (int)strlen(command->name), command->operands,
                command->help);
    fputs("\nOptions:\n"
          "  -h, --help              show this help; after a command, show its own\n"
          "  --version               show the version\n"
          "\nExamples:\n"
          "  silt play\n"
          "  silt run welcome --ticks 600 --png out.png\n"
          "\nExit status: 0 done, 1 could not be done, 2 a wrong command line.\n",
          stream);
}

static int refuse_unknown(const char *word) {
    Suggestion nearest = {.typed = word};
    for (const Command *command = commands; command->name; command++) suggestion_offer(&nearest, command->name);
    suggestion_offer(&nearest, "--help");
    suggestion_offer(&nearest, "--version");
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
        if (strcmp(argv[1], command->name) == 0) return command->run(argc, argv);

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
