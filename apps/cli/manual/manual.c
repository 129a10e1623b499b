#include "cli/manual/manual.h"

#include <string.h>

const Option *option_at(const Usage *usage, size_t index) {
    for (const OptionGroup *group = usage->groups; group && group->options; group++)
        for (const Option *option = group->options; option->name; option++) {
            if (index == 0) return option;
            index--;
        }
    return NULL;
}

ValueKind option_value_kind(const Option *option) {
    switch (option->kind) {
    case OPTION_CHOICE: return VALUE_CHOICE;
    case OPTION_PATH: return VALUE_FILE;
    case OPTION_PAIRS: return VALUE_TUNABLE;
    default: return VALUE_OTHER;
    }
}

void write_within_quotes(FILE *out, const char *text, const char *escaped) {
    for (const char *c = text; *c; c++) {
        if (strchr(escaped, *c)) fputc('\\', out);
        if (*c == '\'')
            fputs("'\\''", out);
        else
            fputc(*c, out);
    }
}

void write_choices(FILE *out, ChoiceList *choice) {
    for (int i = 0; choice(i); i++) fprintf(out, "%s%s", i ? " " : "", choice(i));
}

void write_command_names(FILE *out) {
    for (const Command *command = commands; command->name; command++)
        fprintf(out, "%s%s", command == commands ? "" : " ", command->name);
}
