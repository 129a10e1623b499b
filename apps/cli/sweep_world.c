/* The world of each run of a sweep: from the scene, or from the save, with that run's values. */
#include <assert.h>
#include <stdlib.h>

#include "cli/common/opened.h"
#include "cli/sweep.h"

/* Those of --set, and then the run's own. Free `items`, which is null if memory has run out. */
static Words overrides_of(const Sweep *sweep, size_t run) {
    const Words *fixed = &sweep->launch.overrides;
    const char **items = (const char **)calloc(fixed->count + sweep->varied.count + 1, sizeof *items);
    if (!items) return (Words){0};
    for (size_t i = 0; i < fixed->count; i++) items[i] = fixed->items[i];
    for (size_t key = 0; key < sweep->varied.count; key++) items[fixed->count + key] = sweep_choice(sweep, run, key);
    return (Words){items, fixed->count + sweep->varied.count};
}

silt_scene *sweep_load_scene(const Sweep *sweep, size_t run, bool warns, silt_error *error) {
    const Words overrides = overrides_of(sweep, run);
    if (!overrides.items) {
        set_no_memory(error);
        return NULL;
    }
    assert(sweep->seed_count > 0);
    const silt_scene_options options = {.name = sweep->source.name,
                                        .folder = sweep->folder.bytes,
                                        .overrides = overrides.items,
                                        .override_count = overrides.count,
                                        .has_seed = sweep->seeds != NULL,
                                        .seed = sweep->seeds ? sweep->seeds[run % sweep->seed_count] : 0,
                                        .warn = warns ? launch_warn : NULL};
    silt_scene *scene = sweep->source.bytes ? silt_scene_parse(sweep->source.bytes, sweep->source.size, &options, error)
                                            : silt_scene_load(sweep->launch.source, &options, error);
    free((void *)overrides.items);
    return scene;
}

silt_world *sweep_make_world(const Sweep *sweep, const silt_scene *scene, int threads, silt_error *error) {
    silt_runtime runtime = launch_runtime(&sweep->launch);
    runtime.threads = threads;
    return silt_world_create(silt_scene_desc(scene), &runtime, error);
}

/* A replay takes no new values, so a recording gives its last state. */
int sweep_load_world(const Sweep *sweep, size_t run, int threads, silt_world **world) {
    Launch launch = sweep->launch;
    launch.overrides = overrides_of(sweep, run);
    launch.threads.value = (uint64_t)threads;
    launch.final = true;
    Opened opened = {0};
    int status = launch.overrides.items ? opened_load(&opened, &launch, &sweep->source) : report_no_memory();
    *world = status == STATUS_DONE ? opened.world : NULL;
    if (*world) opened.world = NULL;
    opened_close(&opened);
    launch_release(&launch);
    return status;
}

silt_world *sweep_world(const Sweep *sweep, size_t run, int threads, silt_error *error) {
    if (sweep_is_saved(sweep)) {
        silt_world *world;
        if (sweep_load_world(sweep, run, threads, &world) != STATUS_DONE)
            set_error(error, SILT_ERROR_INVALID, "silt sweep: run %zu could not begin", run + 1);
        return world;
    }
    silt_scene *scene = sweep_load_scene(sweep, run, false, error);
    silt_world *world = scene ? sweep_make_world(sweep, scene, threads, error) : NULL;
    silt_scene_destroy(scene);
    return world;
}
