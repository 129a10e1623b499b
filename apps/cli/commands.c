#include "cli/commands.h"

#include "cli/common/launch.h"

const Command commands[] = {
    {"play", "[SCENE]", "open a scene in a window, and paint in it", &play_usage, play_main},
    {"run", "SCENE", "run a scene with no window, and write pictures and tables", &run_usage, run_main},
    {"sweep", "SCENE", "run many seeds and settings, and write a row for each", &sweep_usage, sweep_main},
    {"check", "FILE...", "look for mistakes in scenes and files of materials", &check_usage, check_main},
    {"list", "WHAT", "show the built-in scenes, materials or tunables", &list_usage, list_main},
    {"schema", "", "print a JSON Schema of scenes, for editors", &schema_usage, schema_main},
    {0},
};

const Option program_options[] = {
    {"--help", .help = "show this help; after a command, show its own"},
    {"--version", .help = "show the version"},
    {0},
};

const char program_about[] = "Silt is a 2D sandbox and simulation engine.";
const char program_exit_statuses[] = "0 done, 1 could not be done, 2 a wrong command line.";
