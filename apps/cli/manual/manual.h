/* Writers of the man page and the shell completions. Each reads the tables of cli/commands.h. */
#pragma once

#include <stdio.h>

#include "cli/commands.h"

void write_man_page(FILE *out);
void write_bash_completion(FILE *out);
void write_zsh_completion(FILE *out);
void write_fish_completion(FILE *out);

/* The option at `index` among all the groups of a command, or null past the last. */
const Option *option_at(const Usage *usage, size_t index);

ValueKind option_value_kind(const Option *option);

/* Writes text that is to stand between a shell's single quotes. A backslash goes before each character of `escaped`. */
void write_within_quotes(FILE *out, const char *text, const char *escaped);

/* These write names with a space between them. */
void write_choices(FILE *out, ChoiceList *choice);
void write_command_names(FILE *out);
