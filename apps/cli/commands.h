/* The commands of `silt`. Each takes the whole command line, its own name second, and returns the exit status. */
#pragma once

#include "silt/base.h"

enum { DEFAULT_TICKS = 10 * SILT_TICKS_PER_SECOND };

int check_main(int argc, char **argv);
int list_main(int argc, char **argv);
int play_main(int argc, char **argv);
int run_main(int argc, char **argv);
int schema_main(int argc, char **argv);
int sweep_main(int argc, char **argv);
