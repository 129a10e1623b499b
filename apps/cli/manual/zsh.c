/* Completion for zsh. */
#include "cli/manual/manual.h"

static const char preamble[] =
    "_silt_list() { reply+=(${(f)\"$(${~program} list $1 2>/dev/null | sed '1d; s/  */:/')\"}) }\n"
    "_silt_keys() { local -a reply; _silt_list tunables; _describe -t keys key reply -S = }\n"
    "_silt_scenes() { local -a reply; _silt_list scenes; _silt_list presets; _describe -t scenes scene reply; _files "
    "}\n"
    "\n"
    "local program=$words[1]\n";

static void write_action(FILE *out, ValueKind kind, ChoiceList *choice) {
    switch (kind) {
    case VALUE_CHOICE:
        fputc('(', out);
        write_choices(out, choice);
        fputc(')', out);
        break;
    case VALUE_SCENE: fputs("_silt_scenes", out); break;
    case VALUE_TUNABLE: fputs("_silt_keys", out); break;
    case VALUE_FILE: fputs("_files", out); break;
    case VALUE_OTHER: fputc(' ', out); break;
    }
}

static void write_option(FILE *out, const Option *option) {
    bool may_repeat = option->kind == OPTION_PAIRS;
    fprintf(out, "        '%s%s%s[", may_repeat ? "*" : "", option->name, option->value ? "=" : "");
    write_within_quotes(out, option_help(option).text, "]:");
    fputc(']', out);
    if (option->value) {
        fprintf(out, ":%s:", option->value);
        write_action(out, option_value_kind(option), option->choice);
    }
    fputs("' \\\n", out);
}

static void write_command(FILE *out, const Command *command) {
    const Usage *usage = command->usage;
    fprintf(out, "    %s) _arguments -S \\\n", command->name);
    for (size_t i = 0; option_at(usage, i); i++) write_option(out, option_at(usage, i));
    if (usage->max_operands) {
        fprintf(out, "        '%s:%s:", usage->max_operands > 1 ? "*" : "1", usage->operands);
        write_action(out, usage->operand_kind, usage->operand_choice);
        fputs("' \\\n", out);
    }
    fputs("        '(- *)--help[show the help]' ;;\n", out);
}

static void write_first_word(FILE *out, const char *word, const char *description) {
    fprintf(out, "    '%s:", word);
    write_within_quotes(out, description, "");
    fputs("'\n", out);
}

void write_zsh_completion(FILE *out) {
    fprintf(out, "#compdef silt\n# Completion for silt %s, written from its table of options.\n\n%s", silt_version(),
            preamble);
    fputs("local -a offered=(\n", out);
    for (const Command *command = commands; command->name; command++)
        write_first_word(out, command->name, command->summary);
    for (const Option *option = program_options; option->name; option++)
        write_first_word(out, option->name, option->help);
    fputs(")\n"
          "if ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n"
          "    _describe -t commands command offered\n"
          "else\n"
          "    shift words\n"
          "    ((CURRENT--))\n"
          "    case $words[1] in\n",
          out);
    for (const Command *command = commands; command->name; command++) write_command(out, command);
    fputs("    esac\nfi\n", out);
}
