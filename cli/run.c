/* `silt run`: a scene, some ticks, and the files that were asked for. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "commands.h"
#include "front/launch.h"
#include "progress.h"
#include "recorder.h"
#include "results.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/sand.h"

enum { DEFAULT_TICKS = 10 * SILT_TICKS_PER_SECOND };

typedef struct Run {
    Launch launch;
    Number ticks, every;
    bool json;
    Results results;

    silt_world *world;
    Recorder recorder;
    silt_run_cost cost;
} Run;

static const Usage usage = {
    .command = "silt run",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .about = "Run a scene with no window. SCENE is a YAML or JSON file, the name of a built-in\n"
             "scene (see 'silt list scenes'), or - for standard input.",
    .examples = "  silt run welcome --ticks 600 --png out.png\n"
                "  silt run galaxies --look luminous --video out.mp4 --speedup 2\n"
                "  silt run my-scene.yaml --seed 7 --set 'sand.size=[640, 360]' --json\n"
                "  silt run my-scene.yaml --stats counts.csv --every 60\n"
                "  silt run predators --set dots.count=500 --track paths.csv --every 10",
};

static const Option time_options[] = {
    {"--ticks", "N", OPTION_NUMBER, offsetof(Run, ticks), .help = "how many to run; 60 are one second (default: 600)",
     .max = INT64_MAX},
    {0},
};

static const Option result_options[] = {
    {"--json", NULL, OPTION_SWITCH, offsetof(Run, json), .help = "print the summary as one JSON object"},
    {"--cells", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_CELLS]),
     .help = "CSV at the end: x,y,material,temperature"},
    {"--dots", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_DOTS]),
     .help = "CSV at the end: id,x,y,vx,vy,mass,radius,type,energy"},
    {"--track", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_TRACK]),
     .help = "CSV over time: the tick, and those same columns"},
    {"--stats", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_STATS]),
     .help = "CSV over time: counts of materials and dots, and totals"},
    {"--every", "N", OPTION_NUMBER, offsetof(Run, every), .help = "ticks between rows of those two (default: 1)",
     .min = 1, .max = INT64_MAX},
    {"--png", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_PNG]), .help = "a picture of the last tick"},
    {"--video", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_VIDEO]),
     .help = "the run as .gif; or, with ffmpeg, as .mp4 or .webm"},
    {"--wav", "FILE", OPTION_PATH, offsetof(Run, results.paths[RESULT_WAV]), .help = "the sound of the run"},
    {"--frame", "WxH", OPTION_SIZE, offsetof(Run, recorder.frame),
     .help = "the size of pictures (default: the world's, scaled)", .min = 1, .max = SILT_MAX_FRAME},
    {"--fps", "N", OPTION_NUMBER, offsetof(Run, recorder.fps), .help = "frames a second (default: 60, and 30 for .gif)",
     .min = 1, .max = SILT_MAX_FPS},
    {"--speedup", "N", OPTION_NUMBER, offsetof(Run, recorder.speedup),
     .help = "play video and sound N times as fast (default: 1)", .min = 1, .max = MAX_SPEEDUP},
    {0},
};

static bool read_command_line(Run *run, int count, char **words, int *status) {
    const OptionGroup groups[] = {{"Time", time_options, run},
                                  launch_scene_options(&run->launch),
                                  {"Results (FILE may be - for standard output)", result_options, run},
                                  launch_speed_options(&run->launch),
                                  {0}};
    Words operands;
    if (!options_parse(&usage, groups, count, words, &operands, status)) return false;
    run->launch.source = operands.items[0];
    if (run->json) run->results.paths[RESULT_JSON] = "-";
    if (run->every.given && !run->results.paths[RESULT_STATS] && !run->results.paths[RESULT_TRACK])
        fputs("silt run: warning: --every does nothing without --stats or --track\n", stderr);
    *status = results_check(&run->results, run->launch.source, &usage);
    if (*status == STATUS_DONE) *status = recorder_check(&run->recorder, &run->results, &usage);
    return *status == STATUS_DONE;
}

/* Does all that could fail before the first tick, so that no long run is in vain. */
static int prepare(Run *run) {
    int status;
    silt_scene *scene = launch_scene(&run->launch, &status);
    if (!scene) return status;
    silt_error error = {0};
    const silt_runtime runtime = launch_runtime(&run->launch);
    if (results_open(&run->results, &error)) run->world = silt_world_create(silt_scene_desc(scene), &runtime, &error);
    silt_scene_destroy(scene);
    if (!run->world) return report_error(&error);
    if ((run->results.paths[RESULT_DOTS] || run->results.paths[RESULT_TRACK]) && !silt_world_has_dots(run->world))
        fputs("silt run: warning: the scene has no 'dots' key, so a table of dots will have no rows\n", stderr);
    if (!recorder_open(&run->recorder, &run->results, run->world, run->ticks.value, &error))
        return report_error(&error);
    return STATUS_DONE;
}

static bool write_rows(Run *run, silt_error *error) {
    silt_output *stats = run->results.outputs[RESULT_STATS], *track = run->results.outputs[RESULT_TRACK];
    return (!stats || silt_write_stats_row(stats, run->world, error)) &&
           (!track || silt_write_track_rows(track, run->world, error));
}

static bool take_ticks(Run *run, Progress *progress, silt_error *error) {
    silt_output *stats = run->results.outputs[RESULT_STATS], *track = run->results.outputs[RESULT_TRACK];
    if (stats && !silt_write_stats_header(stats, run->world, error)) return false;
    if (track && !silt_write_track_header(track, error)) return false;
    if (!write_rows(run, error) || !recorder_take(&run->recorder, run->world, 0, &run->cost, error)) return false;
    for (uint64_t done = 1; done <= run->ticks.value; done++) {
        double start = launch_clock();
        if (!silt_world_step(run->world, error)) return false;
        double end = launch_clock();
        run->cost.step_seconds += end - start;

        bool row_is_due = done == run->ticks.value || silt_world_tick(run->world) % run->every.value == 0;
        if (row_is_due && !write_rows(run, error)) return false;
        if (!recorder_take(&run->recorder, run->world, done, &run->cost, error)) return false;
        progress_update(progress, done, end);
    }
    return true;
}

static bool write_results(Run *run, silt_error *error) {
    silt_output *cells = run->results.outputs[RESULT_CELLS];
    silt_output *dots = run->results.outputs[RESULT_DOTS];
    silt_output *json = run->results.outputs[RESULT_JSON];
    if (cells && !silt_write_cells(cells, run->world, error)) return false;
    if (dots && !silt_write_dots(dots, run->world, error)) return false;
    if (json && !silt_write_summary(json, run->world, &run->cost, error)) return false;
    return results_commit(&run->results, error);
}

static void print_sand(const silt_world *world) {
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    silt_rect grid = silt_sand_bounds(world);
    printf("grid   %d x %d", grid.width, grid.height);
    const char *joint = ":";
    for (size_t id = SILT_EMPTY + 1; id < silt_material_count(world); id++) {
        if (!counts[id]) continue;
        printf("%s %" PRIu64 " %s", joint, counts[id], silt_material_get(world, (silt_material_id)id)->name);
        joint = ",";
    }
    putchar('\n');
}

static void print_dots(const silt_world *world) {
    uint64_t counts[SILT_MAX_DOT_TYPES];
    double width, height;
    silt_dots_counts(world, counts);
    silt_world_extent(world, &width, &height);
    printf("dots   %zu in %.0f x %.0f", silt_dot_count(world), width, height);
    for (uint32_t type = 0, listed = 0; type < silt_dot_type_count(world); type++)
        if (counts[type])
            printf("%s %" PRIu64 " %s", listed++ ? "," : ":", counts[type], silt_dot_type_get(world, type)->name);
    const char *joint = "\nevents";
    for (silt_event_kind kind = SILT_EVENT_EAT; kind < SILT_EVENT_KIND_COUNT; kind++) {
        if (!silt_world_event_total(world, kind)) continue;
        printf("%s %" PRIu64 " %s", joint, silt_world_event_total(world, kind), silt_event_name(kind));
        joint = ",";
    }
    putchar('\n');
}

static void print_summary(const Run *run) {
    const silt_runtime *runtime = silt_world_runtime(run->world);
    printf("tick   %" PRIu64 "\nseed   %" PRIu64 "\nhash   %016" PRIx64 "\n", silt_world_tick(run->world),
           silt_world_seed(run->world), silt_world_hash(run->world));
    if (silt_world_has_sand(run->world)) print_sand(run->world);
    if (silt_world_has_dots(run->world)) print_dots(run->world);
    if (!silt_world_has_sand(run->world) && !silt_world_has_dots(run->world))
        puts("world  empty: the scene has no 'sand' or 'dots' key");
    if (run->cost.step_seconds > 0)
        printf("speed  %.0f ticks a second (%.3f s, %d %s, %s)\n", (double)run->ticks.value / run->cost.step_seconds,
               run->cost.step_seconds, runtime->threads, runtime->threads == 1 ? "thread" : "threads",
               silt_simd_name(runtime->simd));
    for (int i = 0; i < RESULT_COUNT; i++)
        if (run->results.paths[i]) printf("wrote  %s\n", run->results.paths[i]);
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

    bool done = take_ticks(run, &progress, &error);
    progress_end(&progress);
    if (!done || !write_results(run, &error)) return report_error(&error);
    if (prints_summary) print_summary(run);
    return STATUS_DONE;
}

int run_main(int argc, char **argv) {
    Run run = {.ticks.value = DEFAULT_TICKS, .every.value = 1};
    int status;
    if (read_command_line(&run, argc - 2, argv + 2, &status)) {
        status = prepare(&run);
        if (status == STATUS_DONE) status = perform(&run);
    }
    recorder_close(&run.recorder);
    results_close(&run.results);
    silt_world_destroy(run.world);
    launch_release(&run.launch);
    return status;
}
