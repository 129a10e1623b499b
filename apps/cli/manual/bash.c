/* Completion for bash. It does not need the bash-completion package. */
#include "cli/manual/manual.h"

static const char preamble[] =
    "_silt_list() { \"${COMP_WORDS[0]/#\\~/$HOME}\" list \"$1\" 2>/dev/null | sed '1d; s/ .*//'; }\n"
    "_silt_take() { local line; while IFS= read -r line; do COMPREPLY+=(\"$line\"); done; }\n"
    "_silt_words() { _silt_take < <(compgen -W \"$1\" -- \"$word\"); }\n"
    "_silt_files() { compopt -o filenames 2>/dev/null; _silt_take < <(compgen -f -- \"$word\"); }\n"
    "_silt_keys() { compopt -o nospace 2>/dev/null; _silt_words \"$(_silt_list tunables | sed 's/$/=/')\"; }\n"
    "\n"
    "_silt() {\n"
    "    local word=$2 previous=$3\n"
    "    COMPREPLY=()\n"
    "    # bash splits --png=out.png and KEY=VALUE into three words.\n"
    "    if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi\n"
    "    if [[ $previous != --* && \"${COMP_WORDS[COMP_CWORD]} $3\" =~ ^=\\ |\\ =$ ]]; then _silt_files; return; fi\n";

static void write_action(FILE *out, ValueKind kind, ChoiceList *choice) {
    switch (kind) {
    case VALUE_CHOICE:
        fputs("_silt_words '", out);
        write_choices(out, choice);
        fputc('\'', out);
        break;
    case VALUE_SCENE: fputs("_silt_words \"$(_silt_list scenes; _silt_list presets)\"; _silt_files", out); break;
    case VALUE_TUNABLE: fputs("_silt_keys", out); break;
    case VALUE_FILE: fputs("_silt_files", out); break;
    case VALUE_OTHER: fputc(':', out); break;
    }
}

static void write_command(FILE *out, const Command *command) {
    const Usage *usage = command->usage;
    fprintf(out, "    %s)\n        case $previous in\n", command->name);
    for (size_t i = 0; option_at(usage, i); i++) {
        const Option *option = option_at(usage, i);
        if (!option->value) continue;
        fprintf(out, "        %s) ", option->name);
        write_action(out, option_value_kind(option), option->choice);
        fputs(" ;;\n", out);
    }
    fputs("        *) if [[ $word == -* ]]; then _silt_words '", out);
    for (size_t i = 0; option_at(usage, i); i++) fprintf(out, "%s ", option_at(usage, i)->name);
    fputs("--help'\n           else ", out);
    write_action(out, usage->operand_kind, usage->operand_choice);
    fputs("; fi ;;\n        esac ;;\n", out);
}

void write_bash_completion(FILE *out) {
    fprintf(out, "# Completion for silt %s, written from its table of options.\n\n%s", silt_version(), preamble);
    fputs("    if ((COMP_CWORD == 1)); then _silt_words '", out);
    write_command_names(out);
    for (const Option *option = program_options; option->name; option++) fprintf(out, " %s", option->name);
    fputs("'; return; fi\n    case ${COMP_WORDS[1]} in\n    help) _silt_words '", out);
    write_command_names(out);
    fputs("' ;;\n", out);
    for (const Command *command = commands; command->name; command++) write_command(out, command);
    fputs("    esac\n}\n\ncomplete -F _silt silt\n", out);
}
