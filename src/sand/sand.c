#include "sand/sand.h"

#include "sand/automaton/leveller.h"
#include "sand/automaton/schedule.h"
#include "sand/flight/blast.h"
#include "sand/flight/flight.h"
#include "sand/heat/heat.h"
#include "sand/rules/rules.h"

static bool create_parts(Sand *sand, const silt_world_desc *desc, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    if (!material_table_create(&sand->materials, desc->materials, desc->material_count, allocator, error) ||
        !grid_create(&sand->grid, sand->settings.size[0], sand->settings.size[1], allocator, error))
        return false;
    size_t blocks = (size_t)(sand->grid.height / BLOCK_ROWS + 1) * (size_t)sand->grid.columns;
    sand->changed_before = memory_get(allocator, blocks, sizeof *sand->changed_before, "the grid's tiles", error);
    if (!sand->changed_before || !grid_create_set(&sand->grid, &sand->heating, allocator, error) ||
        !grid_create_set(&sand->grid, &sand->chosen, allocator, error) ||
        !grid_create_set(&sand->grid, &sand->restless, allocator, error) || !passes_create(sand, error))
        return false;
    sand->sweep = sweep_create(sand, error);
    sand->pressure = pressure_create(sand, error);
    return sand->sweep && sand->pressure;
}

Sand *sand_create(const silt_world_desc *desc, const SandSettings *settings, const silt_runtime *runtime,
                  Workers *workers, silt_error *error) {
    Sand *sand = memory_get(&runtime->allocator, 1, sizeof *sand, "the sand", error);
    if (!sand) return NULL;
    *sand = (Sand){.settings = *settings, .seed = desc->seed, .runtime = *runtime, .workers = workers};
    if (!create_parts(sand, desc, error)) {
        sand_destroy(sand);
        return NULL;
    }
    grid_set_edges(&sand->grid, settings->edges == SILT_EDGES_WALL);
    sand->grid.ambient = temperature_from_degrees(settings->ambient);
    tileset_clear(&sand->grid.dirty);
    return sand;
}

void sand_destroy(Sand *sand) {
    if (!sand) return;
    silt_allocator allocator = sand->runtime.allocator;
    sweep_destroy(sand->sweep, &allocator);
    pressure_destroy(sand->pressure, &allocator);
    passes_destroy(sand);
    tileset_destroy(&sand->heating, &allocator);
    tileset_destroy(&sand->chosen, &allocator);
    tileset_destroy(&sand->restless, &allocator);
    memory_release(&allocator, sand->next_heat);
    memory_release(&allocator, sand->order);
    memory_release(&allocator, sand->flying.items);
    memory_release(&allocator, sand->blasts.items);
    memory_release(&allocator, sand->charges.items);
    memory_release(&allocator, sand->shelter);
    memory_release(&allocator, sand->changed_before);
    grid_destroy(&sand->grid, &allocator);
    material_table_destroy(&sand->materials);
    memory_release(&allocator, sand);
}

void sand_wake_all(Sand *sand) {
    tileset_fill(&sand->grid.dirty);
    tileset_fill_rows(&sand->grid.warm, sand->grid.height);
    tileset_fill_rows(&sand->grid.reactive, sand->grid.height);
}

void sand_configure(Sand *sand, const SandSettings *settings) {
    const SandSettings *old = &sand->settings;
    if (settings->edges != old->edges) grid_set_edges(&sand->grid, settings->edges == SILT_EDGES_WALL);
    if (settings->edges != old->edges || settings->ambient != old->ambient || settings->cooling != old->cooling ||
        settings->pressure != old->pressure)
        sand_wake_all(sand);
    sand->settings = *settings;
    sand->grid.ambient = temperature_from_degrees(settings->ambient);
}

static void remember_changes(Sand *sand, const TileSet *changed, uint64_t tick) {
    const Grid *grid = &sand->grid;
    if (tileset_is_empty(changed)) return;
    for (int top = 0; top < grid->height; top += BLOCK_ROWS) {
        Columns columns;
        columns.count = 0;
        for (int word = 0; word < changed->words; word++)
            columns_append(&columns, changed, word,
                           tileset_word_over_rows(changed, word, top, min_int(top + BLOCK_ROWS, grid->height) - 1));
        for (int i = 0; i < columns.count; i++)
            sand->changed_before[top / BLOCK_ROWS * grid->columns + columns.at[i]] = tick + 1;
    }
}

/* What was stirred in the last step, or by a command since, is awake in this one. All else sleeps. Returns whether
 * anything is awake. */
static bool wake(Sand *sand, uint64_t tick) {
    Grid *grid = &sand->grid;
    if (sand->runtime.no_sleep) sand_wake_all(sand);
    remember_changes(sand, &grid->dirty, tick);
    TileSet dirty = grid->dirty;
    grid->dirty = grid->awake;
    grid->awake = dirty;
    tileset_clear(&grid->dirty);
    return !tileset_is_empty(&grid->awake) || !tileset_is_empty(&sand->heating);
}

static void drain(Sand *sand) {
    if (sand->settings.edges == SILT_EDGES_OPEN) grid_drain(&sand->grid);
}

static bool step_grid(Sand *sand, uint64_t tick, uint64_t key, Stopwatch *watch, silt_error *error) {
    bool awake = wake(sand, tick);
    stopwatch_lap(watch, PHASE_WAKE);
    if (!awake) return true;

    if (!heat_step(sand, key, error)) return false;
    remember_changes(sand, &sand->heating, tick);
    stopwatch_lap(watch, PHASE_HEAT);

    sweep_run(sand->sweep, key);
    drain(sand);
    stopwatch_lap(watch, PHASE_MOVE);

    if (sand->settings.pressure && !pressure_step(sand->pressure, key, error)) return false;
    drain(sand);
    stopwatch_lap(watch, PHASE_PRESSURE);

    bool done = rules_step(sand, key, error);
    stopwatch_lap(watch, PHASE_RULES);
    return done;
}

static bool step(Sand *sand, uint64_t tick, Stopwatch *watch, silt_error *error) {
    uint64_t key = random_key(sand->seed, STREAM_DECISIONS, sand->steps++);
    sand->charges.count = 0;
    if (!step_grid(sand, tick, key, watch, error)) return false;
    if (!sand->flying.count && !sand->charges.count) return true;
    bool done = flight_step(sand, key, error) && blast_step(sand, key, error);
    stopwatch_lap(watch, PHASE_FLIGHT);
    return done;
}

bool sand_tick(Sand *sand, uint64_t tick, Stopwatch *watch, silt_error *error) {
    for (int i = 0; i < sand->settings.speed; i++)
        if (!step(sand, tick, watch, error)) return false;
    return true;
}
