/* The commands of `silt`. The help, the man page and the shell completions are all written from these tables. */
#pragma once

#include "cli/common/options.h"

enum { DEFAULT_TICKS = 10 * SILT_TICKS_PER_SECOND };

typedef struct Command {
    const char *name;
    const char *operands; /* as the overview shows them, which may be shorter than in `usage` */
    const char *summary;
    const Usage *usage;
    int (*main)(int argc, char **argv); /* gets the whole command line, and returns the exit status */
} Command;

/* Both tables end with a zeroed row. The options are those that stand in place of a command. */
extern const Command commands[];
extern const Option program_options[];

extern const char program_about[];
extern const char program_exit_statuses[];

extern const Usage check_usage;
extern const Usage list_usage;
extern const Usage run_usage;
extern const Usage schema_usage;
extern const Usage sweep_usage;

int check_main(int argc, char **argv);
int list_main(int argc, char **argv);
int play_main(int argc, char **argv);
int run_main(int argc, char **argv);
int schema_main(int argc, char **argv);
int sweep_main(int argc, char **argv);
