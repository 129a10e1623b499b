/* The commands of `silt`. Each takes the whole command line, its own name second, and returns the exit status. */
#pragma once

int command_check(int argc, char **argv);
int command_list(int argc, char **argv);
int command_play(int argc, char **argv);
int command_run(int argc, char **argv);
