/* `silt sweep`: one scene under many seeds and settings, with a row of CSV for each run. */
#include "cli/sweep/sweep.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "silt/output.h"

#include "host/clock.h"

static const Option run_options[] = {
    {"--seeds", "LIST", OPTION_TEXT, offsetof(Sweep, seed_list),
     .help = "as 1..100 or 1,5,9 (default: the scene's seed)"},
    {"--vary", "KEY=LIST", OPTION_PAIRS, offsetof(Sweep, varied),
     .help = "values as a,b,c or FIRST..LAST:STEP; may be repeated"},
    {"--set", "KEY=VALUE", OPTION_PAIRS, offsetof(Sweep, launch.overrides),
     .help = "replace one value in every run; may be repeated"},
    {"--ticks", "N", OPTION_NUMBER, offsetof(Sweep, ticks), .help = "the length of each run (default: 600)",
     .max = INT64_MAX},
    {"--shard", "I/N", OPTION_TEXT, offsetof(Sweep, shard_name), .help = "do only every Nth run, from run I on"},
    {"--out", "FILE", OPTION_PATH, offsetof(Sweep, path), .help = "the table (default: -, for standard output)"},
    {0},
};

static const OptionGroup groups[] = {
    {"The runs", run_options, 0},
    {launch_speed_title, launch_speed_options, offsetof(Sweep, launch)},
    {0},
};

const Usage sweep_usage = {
    .command = "silt sweep",
    .operands = "SCENE",
    .operand_kind = VALUE_SCENE,
    .min_operands = 1,
    .max_operands = 1,
    .about = "Run a scene with every combination of seeds and values, on all cores, and write\n"
             "a row of CSV for each run. A sweep that was stopped goes on where it was when\n"
             "the same command is given again. From a save, or the end of a recording, each run\n"
             "goes on with its own values.",
    .groups = groups,
    .examples = "  silt sweep default --seeds 1..100 --vary dots.gravity=0,50,100 --out runs.csv\n"
                "  silt sweep gas --vary dots.restitution=0.5..1:0.1 --ticks 3600\n"
                "  silt sweep my-scene.yaml --vary 'sand.size=[100, 100],[200, 200]'\n"
                "  silt sweep default --seeds 1..1000 --shard 2/8 --out part-2.csv",
};

/* Nothing needs cleaning up: each row went to the file as it became due. */
static void say_how_to_go_on(int number) {
    static const char message[] = "\nsilt sweep: stopped; the same command goes on from here\n";
    ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    signal(number, SIG_DFL);
    raise(number);
}

static int perform(Sweep *sweep) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    int status = sweep_open_table(sweep);
    if (status != STATUS_DONE) return status;
    if (!sweep->resumable) return sweep_run_all(sweep);

    const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], SIG_IGN) != SIG_IGN) signal(endings[i], say_how_to_go_on);
    size_t kept = sweep->rows_written;
    double start = clock_seconds();
    status = sweep_run_all(sweep);
    if (status != STATUS_DONE) return status;
    if (fsync(fileno(sweep->table)) != 0 && errno != EINVAL) {
        fprintf(stderr, "%s: cannot write: %s\n", sweep->path, strerror(errno));
        return STATUS_FAILED;
    }
    printf("runs   %zu in %.1f s", sweep->row_count - kept, clock_seconds() - start);
    if (kept) printf(", after %zu that were already done", kept);
    printf("\nwrote  %s\n", sweep->path);
    return STATUS_DONE;
}

static void release(Sweep *sweep) {
    if (sweep->table && sweep->table != stdout) fclose(sweep->table);
    for (size_t key = 0; sweep->choices && key < sweep->varied.count; key++) strings_release(&sweep->choices[key]);
    strings_release(&sweep->columns);
    free(sweep->choices);
    free(sweep->seeds);
    free(sweep->scene_fingerprints);
    world_source_release(&sweep->source);
    free((void *)sweep->varied.items);
    launch_release(&sweep->launch);
}

int sweep_main(int argc, char **argv) {
    Sweep sweep = {.ticks.value = DEFAULT_TICKS};
    Words operands;
    int status;
    if (options_parse(&sweep_usage, &sweep, argc - 2, argv + 2, &operands, &status)) {
        const char *source = operands.items[0];
        sweep.launch.source = source;
        if (!sweep.path) sweep.path = "-";
        if (access(source, F_OK) == 0 && silt_output_paths_collide(sweep.path, source))
            status = usage_error(&sweep_usage, "--out would write over the scene, %s", source);
        if (status == STATUS_DONE) status = sweep_plan(&sweep);
        if (status == STATUS_DONE) status = sweep_validate(&sweep);
        if (status == STATUS_DONE) status = perform(&sweep);
    }
    release(&sweep);
    return status;
}
