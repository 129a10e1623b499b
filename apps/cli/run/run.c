/* `silt run`: a scene, some ticks, and the files that were asked for. */
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/run/checkpoint.h"
#include "cli/run/recorder.h"
#include "cli/run/results.h"
#include "cli/run/stop.h"
#include "cli/run/summary.h"
#include "silt/dots.h"
#include "silt/plot.h"

#include "cli/common/launch.h"

#include "host/clock.h"

#include <inttypes.h>

typedef struct Run {
    Launch launch;
    Number ticks, every, checkpoint;
    bool json;
    Results results;

    bool would_lose_an_input;
    Path source_name;
    OpenedWorld opened;
    bool has_reported_divergence, has_reported_max_count;
    uint64_t ticks_left; /* when it was stopped */
    Recorder recorder;
    FrameBuffer cover; /* of a save or a recording that is a PNG */
    silt_plot *plot;
    silt_run_cost cost;
} Run;

static const Option time_options[] = {
    {"--ticks", "N", OPTION_NUMBER, offsetof(Run, ticks),
     .help = "60 are one second (default: 600, or all of a recording)", .max = INT64_MAX},
    {0},
};

static const Option result_options[] = {
    {"--json", NULL, OPTION_SWITCH, offsetof(Run, json), .help = "print the summary as one JSON object"},
    {"--cells", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_CELLS]),
     .help = "CSV at the end: x,y,material,temperature,vx,vy,..."},
    {"--flying", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_FLYING]),
     .help = "CSV at the end: the cells in flight"},
    {"--bodies", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_BODIES]),
     .help = "CSV at the end: id,name,x,y,angle,vx,vy,spin,mass,cells"},
    {"--genes", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_GENES]),
     .help = "CSV at the end: each dot's genes and abilities"},
    {"--dots", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_DOTS]),
     .help = "CSV at the end: id,x,y,vx,vy,mass,radius,type,..."},
    {"--track", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_TRACK]),
     .help = "CSV over time: the tick, and those same columns"},
    {"--stats", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_STATS]),
     .help = "CSV over time: counts of materials and dots, and totals"},
    {"--plot", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_PLOT]),
     .help = "the curves of --stats, as a PNG"},
    {"--every", "N", OPTION_NUMBER, offsetof(Run, every), .help = "ticks between rows of those three (default: 1)",
     .min = 1, .max = INT64_MAX},
    {"--png", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_PNG]), .help = "a picture of the last tick"},
    {"--video", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_VIDEO]),
     .help = "the run as .gif; or, with ffmpeg, as .mp4 or .webm"},
    {"--wav", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_WAV]), .help = "the sound of the run"},
    {"--save", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_SAVE]),
     .help = "the whole state at the end; a .png shows it too"},
    {"--scene", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_SCENE]),
     .help = "the world at the end, as a YAML scene"},
    {"--record", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_RECORD]), .help = "the run, to be replayed"},
    {"--checkpoint", "N", OPTION_NUMBER, offsetof(Run, checkpoint),
     .help = "write those, --stats and --track every N ticks too", .min = 1, .max = INT64_MAX},
    {"--frame", "WxH", OPTION_SIZE, offsetof(Run, recorder.frame),
     .help = "the size of pictures (default: the world's, scaled)", .min = 1, .max = SILT_MAX_FRAME},
    {"--fps", "N", OPTION_NUMBER, offsetof(Run, recorder.fps), .help = "frames a second (default: 60, and 30 for .gif)",
     .min = 1, .max = SILT_MAX_FPS},
    {"--speedup", "N", OPTION_NUMBER, offsetof(Run, recorder.speedup),
     .help = "play video and sound N times as fast (default: 1)", .min = 1, .max = MAX_SPEEDUP},
    {0},
};

static const OptionGroup groups[] = {
    {"Time", time_options, 0},
    {launch_scene_title, launch_scene_options, offsetof(Run, launch)},
    {"Results (FILE may be - for standard output)", result_options, 0},
    {launch_speed_title, launch_speed_options, offsetof(Run, launch)},
    {0},
};

const Usage run_usage = {
    .command = "silt run",
    .operands = "SCENE",
    .operand_kind = VALUE_SCENE,
    .min_operands = 1,
    .max_operands = 1,
    .about = "Run a scene with no window. SCENE is a YAML or JSON file, a save, a recording,\n"
             "a built-in scene (see 'silt list scenes'), or - for standard input.",
    .groups = groups,
    .examples = "  silt run welcome --ticks 600 --png out.png\n"
                "  silt run galaxies --look luminous --video out.mp4 --speedup 2\n"
                "  silt run my-scene.yaml --seed 7 --set 'sand.size=[640, 360]' --json\n"
                "  silt run my-scene.yaml --stats counts.csv --every 60\n"
                "  silt run volcano --ticks 1e6 --save volcano.silt --checkpoint 10000\n"
                "  silt run predators --set dots.count=500 --track paths.csv --every 10",
};

static bool read_command_line(Run *run, int count, char **words, int *status) {
    Words operands;
    if (!options_parse(&run_usage, run, count, words, &operands, status)) return false;
    run->launch.source = operands.items[0];
    if (run->json) run->results.paths[RESULT_JSON] = "-";
    if (run->every.given && !run->results.paths[RESULT_STATS] && !run->results.paths[RESULT_TRACK] &&
        !run->results.paths[RESULT_PLOT])
        fputs("silt run: warning: --every does nothing without --stats, --track or --plot\n", stderr);
    const char *const *paths = run->results.paths;
    if (run->checkpoint.given && !paths[RESULT_SAVE] && !paths[RESULT_RECORD] && !paths[RESULT_STATS] &&
        !paths[RESULT_TRACK]) {
        *status =
            usage_error(&run_usage, "--checkpoint needs --save, --record, --stats or --track, to say what to keep");
        return false;
    }
    *status = results_check(&run->results, run->launch.source, &run_usage);
    if (*status == STATUS_DONE) *status = recorder_check(&run->recorder, &run->results, &run_usage);
    return *status == STATUS_DONE;
}

static void guard_input(void *user, const char *path) {
    Run *run = user;
    const char *option = results_replacing(&run->results, path);
    if (!option || run->would_lose_an_input) return;
    run->would_lose_an_input = true;
    usage_error(&run_usage, "%s would write over %s, which the scene reads", option, path);
}

static int open_world(Run *run) {
    int status = launch_add_look_override(&run->launch);
    if (status != STATUS_DONE) return status;
    OpenOptions options = launch_open_options(&run->launch);
    options.on_file = guard_input;
    options.user = run;

    WorldSource source;
    silt_error error = {0};
    bool is_read = source_read(&source, run->launch.source, &error);
    source.changes = launch_changes(&run->launch);
    run->source_name = source.name;
    if (!is_read || !opened_world_open(&run->opened, &source, &options, &error))
        status = launch_report_failure(run->opened.fault, &error);
    else if (run->launch.final && source.kind != SOURCE_RECORDING)
        fprintf(stderr, "%s: warning: this is not a recording, so --final does nothing\n", source.name.text);
    world_source_release(&source);
    return status;
}

static bool begin_tables(Run *run, silt_error *error) {
    silt_output *stats = run->results.outputs[RESULT_STATS];
    silt_output *track = run->results.outputs[RESULT_TRACK];
    if (stats && !silt_write_stats_header(stats, run->opened.world, error)) return false;
    if (track && !silt_write_track_header(track, error)) return false;
    if (!run->results.outputs[RESULT_PLOT]) return true;
    run->plot = silt_plot_create(run->opened.world, NULL, error);
    return run->plot != NULL;
}

/* Does everything that could fail before the first tick, so that a long run is never wasted. */
static int prepare(Run *run) {
    int status = open_world(run);
    if (status != STATUS_DONE) return status;
    if (run->would_lose_an_input) return STATUS_USAGE;
    if (run->opened.history && !run->ticks.given)
        run->ticks.value = silt_history_describe(run->opened.history).last_tick - silt_world_tick(run->opened.world);
    silt_error error = {0};
    if (!results_open(&run->results, &error) ||
        !checkpoint_open(&run->results, &run->opened, run->checkpoint.given, &run->cover, run->recorder.frame, &error))
        return report_error(&error);
    if ((run->results.paths[RESULT_DOTS] || run->results.paths[RESULT_TRACK] || run->results.paths[RESULT_GENES]) &&
        !silt_world_has_dots(run->opened.world))
        fputs("silt run: warning: the scene has no 'dots' key, so a table of dots will have no rows\n", stderr);
    if (!begin_tables(run, &error) ||
        !recorder_open(&run->recorder, &run->results, run->opened.world, run->ticks.value, &error))
        return report_error(&error);
    return STATUS_DONE;
}

/* Here and below, a writer's failure stays in its output until results_report_failures finds it. */
static void write_rows(Run *run) {
    silt_output *stats = run->results.outputs[RESULT_STATS];
    silt_output *track = run->results.outputs[RESULT_TRACK];
    silt_error error;
    if (stats) silt_write_stats_row(stats, run->opened.world, NULL);
    if (track) silt_write_track_rows(track, run->opened.world, NULL);
    if (run->plot && !silt_plot_add(run->plot, run->opened.world, &error))
        results_fail(&run->results, RESULT_PLOT, &error);
}

/* Makes this tick the last if a signal has asked for that, and writes what is due. Fails only if the world does. */
static bool finish_tick(Run *run, uint64_t done, silt_error *error) {
    if (stop_requested() && done < run->ticks.value) {
        run->ticks_left = run->ticks.value - done;
        run->ticks.value = done;
        recorder_cut_short(&run->recorder, done);
    }
    const bool is_last = done == run->ticks.value;
    if (is_last && !opened_world_finish_replay(&run->opened, error)) return false;
    const uint64_t tick = silt_world_tick(run->opened.world);
    if (!done || is_last || tick % run->every.value == 0) write_rows(run);
    if (done && !is_last && run->checkpoint.given && tick % run->checkpoint.value == 0)
        checkpoint_commit(&run->results, &run->opened, &run->cover);
    recorder_take(&run->recorder, run->opened.world, done, &run->cost);
    return true;
}

static void warn_once_if_diverged(Run *run) {
    if (!run->opened.history || run->has_reported_divergence) return;
    const silt_history_info info = silt_history_describe(run->opened.history);
    if (!info.has_parted) return;
    run->has_reported_divergence = true;
    fprintf(stderr,
            "%s: warning: the replay parts from its hashes at tick %" PRIu64 ", having agreed at tick %" PRIu64
            ". It was recorded under version %" PRIu32 " of the simulation, and this is version %d; --final gives its "
            "true last state\n",
            run->source_name.text, info.parted_tick, info.agreed_tick, info.simulation_version,
            SILT_SIMULATION_VERSION);
}

static void warn_once_if_full(Run *run) {
    const silt_world *world = run->opened.world;
    if (run->has_reported_max_count || !silt_dots_births_refused(world)) return;
    run->has_reported_max_count = true;
    fprintf(stderr,
            "%s: warning: by tick %" PRIu64 " the dots have reached dots.max_count, which is %zu, so births are being "
            "refused; raise it with --set dots.max_count=N\n",
            run->source_name.text, silt_world_tick(world), silt_dots_max_count(world));
}

/* The run goes on for as long as any result can still be written. */
static bool take_ticks(Run *run, Progress *progress, silt_error *error) {
    if (!finish_tick(run, 0, error)) return false;
    for (uint64_t done = 1; done <= run->ticks.value; done++) {
        if (!results_report_failures(&run->results))
            return set_error(error, SILT_ERROR_FILE, "no result can be written");
        double start = clock_seconds();
        if (!opened_world_step(&run->opened, error)) return false;
        double end = clock_seconds();
        run->cost.step_seconds += end - start;
        warn_once_if_diverged(run);
        warn_once_if_full(run);
        if (!finish_tick(run, done, error)) return false;
        progress_update(progress, done, end);
    }
    return true;
}

static void write_plot(Run *run) {
    silt_image image;
    silt_error error;
    if (!run->plot) return;
    if (silt_plot_draw(run->plot, path_name(run->launch.source), &image, &error))
        silt_write_png(run->results.outputs[RESULT_PLOT], &image, NULL);
    else
        results_fail(&run->results, RESULT_PLOT, &error);
}

static void write_scene(Run *run) {
    silt_output *output = run->results.outputs[RESULT_SCENE];
    silt_error error;
    if (output && !silt_write_scene(output, run->opened.world, NULL, &error)) silt_output_fail(output, &error);
}

static void write_last_state(Run *run) {
    silt_output *const *outputs = run->results.outputs;
    const silt_world *world = run->opened.world;
    checkpoint_write_outputs(&run->results, &run->opened, &run->cover);
    write_scene(run);
    if (outputs[RESULT_CELLS]) silt_write_cells(outputs[RESULT_CELLS], world, NULL);
    if (outputs[RESULT_DOTS]) silt_write_dots(outputs[RESULT_DOTS], world, NULL);
    if (outputs[RESULT_FLYING]) silt_write_flying(outputs[RESULT_FLYING], world, NULL);
    if (outputs[RESULT_BODIES]) silt_write_bodies(outputs[RESULT_BODIES], world, NULL);
    if (outputs[RESULT_GENES]) silt_write_genes(outputs[RESULT_GENES], world, NULL);
    if (outputs[RESULT_JSON]) silt_write_summary(outputs[RESULT_JSON], world, &run->cost, NULL);
}

/* A run that fails has no last state, but its rows so far are still true. */
static void abandon_all_but_rows(Run *run, const silt_error *cause) {
    fprintf(stderr, "silt run: stopped at tick %" PRIu64 ": %s\n", silt_world_tick(run->opened.world), cause->message);
    const silt_error unfinished = {cause->status, "the run did not reach its end"};
    for (Result result = 0; result < RESULT_COUNT; result++)
        if (result != RESULT_STATS && result != RESULT_TRACK && result != RESULT_PLOT)
            results_fail(&run->results, result, &unfinished);
    run->ticks_left = 0;
}

static int perform(Run *run) {
    bool prints_summary = !run->json && !results_use_standard_output(&run->results);
    silt_error error = {0};
    Progress progress = progress_start(run->ticks.value, "ticks");
    /* Rows may be on their way to the same terminal. */
    for (Result rows = RESULT_TRACK; rows <= RESULT_STATS; rows++) {
        const char *path = run->results.paths[rows];
        if (path && isatty(STDOUT_FILENO) && silt_output_paths_collide(path, "-")) progress.enabled = false;
    }

    stop_install_handlers();
    bool done = take_ticks(run, &progress, &error);
    progress_end(&progress);
    if (done)
        write_last_state(run);
    else
        abandon_all_but_rows(run, &error);
    write_plot(run);
    if (!results_commit(&run->results) || !done) return STATUS_FAILED;
    if (prints_summary) summary_print(run->opened.world, run->ticks.value, run->cost.step_seconds, &run->results);
    return STATUS_DONE;
}

int run_main(int argc, char **argv) {
    Run run = {.ticks.value = DEFAULT_TICKS, .every.value = 1};
    int status;
    if (read_command_line(&run, argc - 2, argv + 2, &status)) {
        status = prepare(&run);
        if (status == STATUS_DONE) status = perform(&run);
        if (run.ticks_left && fflush(stdout) == 0)
            checkpoint_print_resume_command(
                &run.results, &run.opened, (RemainingRun){argv[0], run.ticks_left, run.checkpoint, run.recorder.frame});
    }
    silt_plot_destroy(run.plot);
    recorder_close(&run.recorder);
    frame_buffer_close(&run.cover);
    results_close(&run.results);
    opened_world_close(&run.opened);
    launch_release(&run.launch);
    if (status == STATUS_DONE && !ferror(stdout)) stop_reraise_signal();
    return status;
}
