/* The man page, in roff. MANUAL_DATE comes from the build, which honours SOURCE_DATE_EPOCH. */
#include "cli/manual/manual.h"

static void write_roff(FILE *out, const char *text) {
    for (const char *c = text; *c; c++) {
        bool begins_line = c == text || c[-1] == '\n';
        if (begins_line && *c == '.') fputs("\\&", out); /* or roff would take the line for a request */
        switch (*c) {
        case '\\': fputs("\\e", out); break;
        case '-': fputs("\\-", out); break;
        case '\'': fputs("\\(aq", out); break;
        default: fputc(*c, out);
        }
    }
}

static void write_line(FILE *out, const char *text) {
    write_roff(out, text);
    fputc('\n', out);
}

/* What follows a command's name in its synopsis. */
static void write_arguments(FILE *out, const Usage *usage) {
    if (*usage->operands) fputc(' ', out);
    write_roff(out, usage->operands);
    fputs(usage->groups ? " [OPTION]...\n" : "\n", out);
}

static void write_options(FILE *out, const Option *options) {
    for (const Option *option = options; option->name; option++) {
        fputs(".TP 20n\n\\fB", out);
        write_roff(out, option->name);
        fputs("\\fR", out);
        if (option->value) {
            fputs(" \\fI", out);
            write_roff(out, option->value);
            fputs("\\fR", out);
        }
        fputc('\n', out);
        write_line(out, option_help(option).text);
    }
}

static void write_command(FILE *out, const Usage *usage) {
    fprintf(out, ".SS %s", usage->command);
    write_arguments(out, usage);
    write_line(out, usage->about);
    for (const OptionGroup *group = usage->groups; group && group->options; group++) {
        fputs(".PP\n", out);
        write_roff(out, group->title);
        fputs(":\n", out);
        write_options(out, group->options);
    }
    if (!usage->examples) return;
    fputs(".PP\nExamples:\n.PP\n.EX\n", out);
    write_line(out, usage->examples);
    fputs(".EE\n", out);
}

void write_man_page(FILE *out) {
    fprintf(out, ".TH SILT 1 %s \"silt %s\" \"User Commands\"\n.nh\n.ad l\n", MANUAL_DATE, silt_version());
    fputs(".SH NAME\nsilt, silt\\-play \\- a falling\\-sand and particle sandbox\n.SH SYNOPSIS\n.nf\n", out);
    for (const Command *command = commands; command->name; command++) {
        fprintf(out, "\\fB%s\\fR", command->usage->command);
        write_arguments(out, command->usage);
    }
    fputs(".fi\n.SH DESCRIPTION\n", out);
    write_line(out, program_about);
    fputs("A run gives the same result on any number of threads and any instruction set.\n"
          ".B silt\\-play\nis the program that\n.B silt play\nstarts; no other command needs a display.\n"
          ".SH OPTIONS\n",
          out);
    write_options(out, program_options);
    fputs(".SH COMMANDS\n", out);
    for (const Command *command = commands; command->name; command++) write_command(out, command->usage);
    fputs(".SH EXIT STATUS\n", out);
    write_line(out, program_exit_statuses);
    fputs(".SH SEE ALSO\n.BR ffmpeg (1)\n.PP\n"
          "The whole manual is in\n.I share/doc/silt/docs\nunder the folder where Silt is installed.\n",
          out);
}
