#include "world/world.h"
#include "world/bodies/bodies.h"

#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "core/runtime.h"
#include "dots/place.h"
#include "world/goal.h"

static bool keep_probes(silt_world *world, const silt_world_desc *desc, silt_error *error) {
    world->probes = arena_copy(&world->arena, desc->probes, desc->probe_count, sizeof *world->probes, error);
    if (!world->probes) return false;
    for (; world->probe_count < desc->probe_count; world->probe_count++) {
        silt_probe *probe = &world->probes[world->probe_count];
        if (!probe->name || !world->sand || !sand_contains(world->sand, probe->x, probe->y))
            return fail(error, SILT_ERROR_INVALID, "probe %zu needs a name, and a place within the grid",
                        world->probe_count);
        probe->name = arena_text(&world->arena, probe->name, strlen(probe->name), error);
        if (!probe->name) return false;
    }
    return true;
}

bool world_create_dots(silt_world *world, const silt_world_desc *desc, silt_error *error) {
    Dots *dots = dots_create(desc, &world->settings.dots, &world->runtime, world->workers, &world->log, error);
    if (!dots) return false;
    if (world->sand) world->coupling = coupling_create(world->bodies, dots, &world->settings.coupling, error);
    if (world->sand && !world->coupling) {
        dots_destroy(dots);
        return false;
    }
    world->dots = dots;
    dots->tick = world->tick;
    gravity_configure(world);
    return true;
}

static bool create_layers(silt_world *world, const silt_world_desc *desc, silt_error *error) {
    Settings *settings = &world->settings;
    if (desc->sand) {
        world->sand = sand_create(desc, &settings->sand, &world->runtime, world->workers, error);
        world->bodies = world->sand ? bodies_create(world->sand, error) : NULL;
        if (!world->bodies) return false;
        for (int i = 0; i < 2; i++) settings->dots.size[i] = settings->sand.size[i] * settings->dots.scale;
    }
    return !desc->dots || world_create_dots(world, desc, error);
}

static bool build(silt_world *world, const silt_world_desc *desc, silt_error *error) {
    for (size_t i = 0; i < desc->setting_count; i++)
        if (!silt_setting_check(&desc->settings[i], error)) return false;
    world->settings = settings_resolve(desc->settings, desc->setting_count);
    world->workers = workers_create(&world->runtime, error);
    if (!world->workers) return false;
    if (!create_layers(world, desc, error)) return false;
    gravity_configure(world);
    for (size_t i = 0; i < desc->start_count; i++)
        if (!silt_world_apply(world, &desc->start[i], error)) return false;
    if (world->sand) sand_establish_walls(world->sand);
    return keep_probes(world, desc, error) && goal_create(world, desc->goal, error) &&
           timeline_create(&world->timeline, world, desc->timeline, desc->timeline_count, error);
}

silt_world *world_create_bare(const silt_world_desc *desc, const silt_runtime *runtime, silt_error *error) {
    assert(desc);
    silt_runtime resolved;
    if (!runtime_resolve(runtime, &resolved, error)) return NULL;
    silt_world *world = memory_get(&resolved.allocator, 1, sizeof *world, "a world", error);
    if (!world) return NULL;
    *world = (silt_world){.seed = desc->seed,

                          .log.allocator = resolved.allocator,
                          .arena.allocator = resolved.allocator,
                          .runtime = resolved};
    phases_reset_timers(world->timers);
    if (build(world, desc, error)) return world;
    silt_world_destroy(world);
    return NULL;
}

/* Only a new world is held to this. A save opens whatever its timeline holds. */
static bool timeline_fits(const silt_world *world, silt_error *error) {
    const Occupancy occupancy = {world->dots ? world->dots->count : 0, world->fields.count};
    return !timeline_find_excess(world->timeline.pending, world->timeline.count, occupancy, error);
}

static bool populate(silt_world *world, silt_error *error) {
    const size_t placed = world->dots->count;
    if (!place_population(world->dots, ~random_key(world->seed, STREAM_GENERATION, 0), error)) return false;
    if (world->coupling) coupling_move_out_of_solids(world->coupling, placed);
    return true;
}

silt_world *silt_world_create(const silt_world_desc *desc, const silt_runtime *runtime, silt_error *error) {
    silt_world *world = world_create_bare(desc, runtime, error);
    if (!world) return NULL;
    if ((!world->dots || populate(world, error)) && timeline_fits(world, error)) return world;
    silt_world_destroy(world);
    return NULL;
}

void world_become(silt_world *world, silt_world *other) {
    silt_world old = *world;
    *world = *other;
    *other = old;
    memcpy(world->timers, old.timers, sizeof old.timers);
    world->observer = old.observer;
    if (world->dots) world->dots->events = &world->log;
    silt_world_destroy(other);
}

void silt_world_destroy(silt_world *world) {
    if (!world) return;
    goal_destroy(world);
    arena_release(&world->arena);
    timeline_destroy(&world->timeline);
    coupling_destroy(world->coupling);
    bodies_destroy(world->bodies);
    sand_destroy(world->sand);
    dots_destroy(world->dots);
    events_release(&world->log);
    workers_destroy(world->workers);
    silt_allocator allocator = world->runtime.allocator;
    memory_release(&allocator, world->fields.items);
    memory_release(&allocator, world->signs.items);
    memory_release(&allocator, world);
}

bool world_take_blasts(silt_world *world, silt_error *error) {
    bool done = true;
    for (size_t i = 0; i < world->sand->blast_events.count && done; i++) {
        silt_blast blast = world->sand->blast_events.items[i];
        double cell = world_cell_size(world);
        silt_event event = {.kind = SILT_EVENT_BLAST,
                            .dot = SILT_NO_DOT_ID,
                            .other = SILT_NO_DOT_ID,
                            .x = (blast.x + 0.5) * cell,
                            .y = (blast.y + 0.5) * cell,
                            .mass = blast.strength,
                            .radius = blast.strength * cell};
        if (world->coupling) coupling_apply_blast(world->coupling, blast);
        done = events_add(&world->log, event, error);
    }
    world->sand->blast_events.count = 0;
    return done;
}

bool silt_world_step(silt_world *world, silt_error *error) {
    assert(world);
    const Observer *observer = &world->observer;
    if (observer->context) observer->before_step(observer->context);
    events_begin(&world->log, world->seed, world->tick);
    if (world->sand) world->sand->tick = world->tick;
    if (world->dots) world->dots->tick = world->tick;
    if (!phases_run(world, error)) return false;
    world->tick++;
    world->commands_this_tick = 0;
    return !observer->context || observer->after_step(observer->context, error);
}

uint64_t silt_world_tick(const silt_world *world) { return world->tick; }

uint64_t silt_world_seed(const silt_world *world) { return world->seed; }

silt_setting silt_world_setting(const silt_world *world, const char *key) {
    const silt_tunable *tunable = silt_tunable_find(key);
    return tunable ? settings_get(&world->settings, tunable) : (silt_setting){0};
}

void silt_world_extent(const silt_world *world, double *width, double *height) {
    const int *size = world->dots ? world->settings.dots.size : world->settings.sand.size;
    *width = size[0];
    *height = size[1];
}

const silt_probe *silt_world_probes(const silt_world *world, size_t *count) {
    *count = world->probe_count;
    return world->probes;
}

const silt_runtime *silt_world_runtime(const silt_world *world) { return &world->runtime; }
