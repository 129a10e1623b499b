/* The world of each run of a sweep: the scene or the save, with that run's seed and values. */
#include <assert.h>
#include <stdlib.h>

#include "cli/sweep/sweep.h"

/* The sweep's source with the changes of one run. Free `changes.overrides` afterwards; the bytes stay the sweep's. */
static bool source_of_run(const Sweep *sweep, size_t run, WorldSource *source, silt_error *error) {
    const Words *fixed = &sweep->launch.overrides;
    size_t count = fixed->count + sweep->varied.count;
    const char **overrides = (const char **)calloc(count + 1, sizeof *overrides);
    *source = sweep->source;
    source->changes.overrides = overrides;
    if (!overrides) return set_no_memory(error);
    for (size_t i = 0; i < fixed->count; i++) overrides[i] = fixed->items[i];
    for (size_t key = 0; key < sweep->varied.count; key++)
        overrides[fixed->count + key] = sweep_choice(sweep, run, key);
    source->changes.override_count = count;

    assert(sweep->seed_count > 0);
    source->changes.has_seed = sweep->seeds != NULL;
    if (sweep->seeds) source->changes.seed = sweep->seeds[run % sweep->seed_count];
    source->changes.from_end = true; /* a replay could take no new values */
    return true;
}

/* There is no memory limit here, because validation checks the largest world against it. */
static OpenOptions open_options(const Sweep *sweep, int threads, bool warns) {
    OpenOptions options = {.runtime = launch_runtime(&sweep->launch), .load_scene_file = silt_scene_load};
    options.runtime.threads = threads;
    if (warns) options.warn = launch_open_options(&sweep->launch).warn;
    return options;
}

silt_scene *sweep_load_scene(const Sweep *sweep, size_t run, bool warns, silt_error *error) {
    WorldSource source;
    if (!source_of_run(sweep, run, &source, error)) return NULL;
    const OpenOptions options = open_options(sweep, 1, warns);
    silt_scene *scene = read_source_scene(&source, &options, error);
    free((void *)source.changes.overrides);
    return scene;
}

silt_world *sweep_make_world(const Sweep *sweep, const silt_scene *scene, int threads, silt_error *error) {
    const OpenOptions options = open_options(sweep, threads, false);
    return silt_world_create(silt_scene_desc(scene), &options.runtime, error);
}

/* The files that a scene names are read again for each run, and someone may have edited them meanwhile. */
static silt_world *world_of_unchanged_scene(const Sweep *sweep, size_t run, int threads, silt_error *error) {
    silt_scene *scene = sweep_load_scene(sweep, run, false, error);
    uint64_t fingerprint = 0;
    bool ready = scene && fingerprint_scene(scene, &fingerprint, error);
    if (ready && fingerprint != sweep->scene_fingerprints[run / sweep->seed_count])
        ready = set_error(error, SILT_ERROR_FILE,
                          "%s: a file that it names has changed since the sweep began. Undo the change, and give the "
                          "same command to go on",
                          sweep->source.name.text);
    silt_world *world = ready ? sweep_make_world(sweep, scene, threads, error) : NULL;
    silt_scene_destroy(scene);
    return world;
}

silt_world *sweep_world(const Sweep *sweep, size_t run, int threads, OpenFault *fault, silt_error *error) {
    if (fault) *fault = FAULT_SOURCE;
    if (!sweep_is_saved(sweep)) return world_of_unchanged_scene(sweep, run, threads, error);
    WorldSource source;
    OpenedWorld opened = {0};
    silt_world *world = NULL;
    const OpenOptions options = open_options(sweep, threads, false);
    if (source_of_run(sweep, run, &source, error) && opened_world_open(&opened, &source, &options, error)) {
        world = opened.world;
        opened.world = NULL;
    }
    if (fault) *fault = opened.fault;
    opened_world_close(&opened);
    free((void *)source.changes.overrides);
    return world;
}
