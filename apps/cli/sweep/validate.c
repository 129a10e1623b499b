/* Makes the world of each combination before any run, to find mistakes, the columns and the id of the sweep. */
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"
#include "cli/sweep/sweep.h"
#include "host/memory_limit.h"
#include "silt/dots.h"
#include "silt/sand.h"

#include "host/clock.h"

#include "common/source/memory_need.h"

/* The first world is made with the user's thread count, to learn how many threads there are to share out. */
static int threads_for_validation(const Sweep *sweep, size_t run) { return run ? 1 : (int)sweep->launch.threads.value; }

/* The row that a run would have before its first tick. A save's counts of events are in it, but not in its hash. */
static bool fingerprint_row(const Sweep *sweep, size_t run, const silt_world *world, uint64_t *id, silt_error *error) {
    Text row = {0};
    bool done = sweep_put_row(sweep, run, world, &row, error);
    if (done) *id = fingerprint_text(*id, row.bytes);
    free(row.bytes);
    return done;
}

/* Destroys the world. */
static bool validate_world(Sweep *sweep, size_t run, silt_world *world, uint64_t *id, silt_error *error) {
    if (run == 0) sweep->threads = silt_world_runtime(world)->threads;
    sweep->scene_seed = silt_world_seed(world);
    *id = fingerprint_world(*id, world);
    for (size_t key = 0; key < sweep->varied.count; key++) *id = fingerprint_text(*id, sweep_choice(sweep, run, key));
    bool done = sweep_gather_columns(sweep, world, error);
    if (done && sweep_is_saved(sweep)) done = fingerprint_row(sweep, run, world, id, error);
    silt_world_destroy(world);
    return done;
}

/* The reader of scenes calls every override "--set". */
static int report_fault(const Sweep *sweep, const silt_error *error) {
    const char *option = "--set ";
    const char *rest = error->message + strlen(option);
    bool is_override = strncmp(error->message, option, strlen(option)) == 0;
    for (size_t key = 0; is_override && key < sweep->varied.count; key++)
        if (strncmp(rest + (*rest == '\''), sweep->varied.items[key], strcspn(sweep->varied.items[key], "=")) == 0)
            option = "--vary ";
    fprintf(stderr, "%s%s\n", is_override ? option : "", is_override ? rest : error->message);
    return is_override ? STATUS_USAGE : STATUS_FAILED;
}

/* These two return an exit status, and either print what is wrong or set the error. */
static int validate_scene(Sweep *sweep, size_t run, uint64_t *id, silt_error *error) {
    silt_scene *scene = sweep_load_scene(sweep, run, run == 0, error);
    if (!scene) return STATUS_FAILED;
    uint64_t bytes = memory_for_world(silt_scene_desc(scene));
    bool fits = bytes <= sweep->world_bytes ||
                memory_need_fits(bytes, memory_limit(""), "silt sweep: one of the worlds", error);
    if (bytes > sweep->world_bytes) sweep->world_bytes = bytes;
    assert(sweep->seed_count > 0);
    uint64_t *fingerprint = &sweep->scene_fingerprints[run / sweep->seed_count];
    bool ready = fits && fingerprint_scene(scene, fingerprint, error);
    *id = fingerprint_integer(*id, *fingerprint);
    silt_world *world = ready ? sweep_make_world(sweep, scene, threads_for_validation(sweep, run), error) : NULL;
    silt_scene_destroy(scene);
    return world && validate_world(sweep, run, world, id, error) ? STATUS_DONE : STATUS_FAILED;
}

static int validate_saved(Sweep *sweep, size_t run, uint64_t *id, silt_error *error) {
    OpenFault fault;
    silt_error cause = {0};
    silt_world *world = sweep_world(sweep, run, threads_for_validation(sweep, run), &fault, &cause);
    if (!world) return launch_report_failure(fault, &cause);
    sweep->world_bytes = memory_for_running_world(world);
    return validate_world(sweep, run, world, id, error) ? STATUS_DONE : STATUS_FAILED;
}

static void name_combination(const Sweep *sweep, size_t run) {
    if (!sweep->varied.count) return;
    fputs("No run was made. The fault showed with", stderr);
    for (size_t key = 0; key < sweep->varied.count; key++) fprintf(stderr, " %s", sweep_choice(sweep, run, key));
    fputc('\n', stderr);
}

int sweep_validate(Sweep *sweep) {
    silt_error error = {0};
    /* The source is read once, so a pipe will do, and an edit to it cannot change the later runs. */
    if (!source_read_whole(&sweep->source, sweep->launch.source, &error)) return report_error(&error);
    if (sweep_is_saved(sweep) && sweep->seeds) {
        fprintf(stderr, "--seeds: %s is a world that has begun, and keeps its own seed; --vary can change its values\n",
                sweep->source.name.text);
        return STATUS_USAGE;
    }
    if (!sweep_is_saved(sweep)) {
        assert(sweep->seed_count > 0);
        sweep->scene_fingerprints = calloc(sweep->run_count / sweep->seed_count, sizeof *sweep->scene_fingerprints);
        if (!sweep->scene_fingerprints) return report_no_memory();
    }
    uint64_t id = fingerprint_integer(fingerprint_text(0, silt_version()), sweep->ticks.value);
    for (size_t i = 0; sweep->seeds && i < sweep->seed_count; i++) id = fingerprint_integer(id, sweep->seeds[i]);

    Progress progress = progress_start(sweep->run_count, "runs checked");
    int status = STATUS_DONE;
    size_t run = 0;
    for (; run < sweep->run_count; run += sweep->seed_count) {
        status =
            sweep_is_saved(sweep) ? validate_saved(sweep, run, &id, &error) : validate_scene(sweep, run, &id, &error);
        if (status != STATUS_DONE) break;
        progress_update(&progress, run, clock_seconds());
    }
    progress_end(&progress);
    if (status != STATUS_DONE && *error.message) status = report_fault(sweep, &error);
    if (status != STATUS_DONE) name_combination(sweep, run);
    for (size_t i = 0; i < sweep->columns.count; i++) id = fingerprint_text(id, sweep->columns.items[i]);
    /* The leading letter keeps a spreadsheet from reading the id as a number. */
    snprintf(sweep->id, sizeof sweep->id, "s%016" PRIx64, id);
    return status;
}
