/* Completion for fish. */
#include <string.h>

#include "cli/manual/manual.h"

static const char preamble[] =
    "function __silt_list -a what suffix\n"
    "    set -l program (commandline -opc)[1]\n"
    "    $program list $what 2>/dev/null | tail -n +2 | string replace -r ' +' \"$suffix\"\\t\n"
    "end\n"
    "\n"
    "function __silt_is -a command\n"
    "    contains -- $command (commandline -opc)[2]\n"
    "end\n"
    "\n"
    "complete -c silt -f\n";

static void write_candidates(FILE *out, ValueKind kind, ChoiceList *choice) {
    switch (kind) {
    case VALUE_CHOICE:
        fputs(" -a '", out);
        write_choices(out, choice);
        fputc('\'', out);
        break;
    case VALUE_SCENE: fputs(" -F -a '(__silt_list scenes; __silt_list presets)'", out); break;
    case VALUE_TUNABLE: fputs(" -a '(__silt_list tunables =)'", out); break;
    case VALUE_FILE: fputs(" -F", out); break;
    case VALUE_OTHER: break;
    }
}

static void write_description(FILE *out, const char *text) {
    fputs(" -d '", out);
    write_within_quotes(out, text, "\\");
    fputs("'\n", out);
}

static void write_option(FILE *out, const char *condition, const Option *option) {
    fprintf(out, "complete -c silt -n '%s' -l %s", condition, option->name + strlen("--"));
    if (option->value) {
        fputs(option->kind == OPTION_PATH ? " -r" : " -x", out);
        write_candidates(out, option_value_kind(option), option->choice);
    }
    write_description(out, option_help(option).text);
}

static void write_command(FILE *out, const Command *command) {
    const Usage *usage = command->usage;
    fprintf(out, "\ncomplete -c silt -n '__fish_use_subcommand; or __silt_is help' -a %s", command->name);
    write_description(out, command->summary);
    char condition[64];
    snprintf(condition, sizeof condition, "__silt_is %s", command->name);
    if (usage->operand_kind != VALUE_OTHER) {
        fprintf(out, "complete -c silt -n '%s'", condition);
        write_candidates(out, usage->operand_kind, usage->operand_choice);
        fputc('\n', out);
    }
    write_option(out, condition, &(Option){"--help", .help = "show the help"});
    for (size_t i = 0; option_at(usage, i); i++) write_option(out, condition, option_at(usage, i));
}

void write_fish_completion(FILE *out) {
    fprintf(out, "# Completion for silt %s, written from its table of options.\n\n%s", silt_version(), preamble);
    for (const Option *option = program_options; option->name; option++)
        write_option(out, "__fish_use_subcommand", option);
    for (const Command *command = commands; command->name; command++) write_command(out, command);
}
