#include "sand/sand.h"

#include "sand/sweep.h"

static bool create_parts(Sand *sand, const silt_world_desc *desc, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    if (!palette_create(&sand->palette, desc->materials, desc->material_count, allocator, error) ||
        !grid_create(&sand->grid, sand->settings.size[0], sand->settings.size[1], allocator, error))
        return false;
    size_t blocks = (size_t)(sand->grid.height / BLOCK_ROWS + 1) * (size_t)sand->grid.columns;
    sand->changed_before = memory_get(allocator, blocks, sizeof *sand->changed_before, "the grid's tiles", error);
    sand->sweep = sweep_create(sand, error);
    return sand->changed_before && sand->sweep;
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
    tileset_clear(&sand->grid.stirred);
    return sand;
}

void sand_destroy(Sand *sand) {
    if (!sand) return;
    silt_allocator allocator = sand->runtime.allocator;
    sweep_destroy(sand->sweep, &allocator);
    memory_release(&allocator, sand->changed_before);
    grid_destroy(&sand->grid, &allocator);
    palette_destroy(&sand->palette);
    memory_release(&allocator, sand);
}

void sand_configure(Sand *sand, const SandSettings *settings) {
    if (settings->edges != sand->settings.edges) grid_set_edges(&sand->grid, settings->edges == SILT_EDGES_WALL);
    sand->settings = *settings;
}

static void remember_changes(Sand *sand, uint64_t tick) {
    const Grid *grid = &sand->grid;
    for (int top = 0; top < grid->height; top += BLOCK_ROWS) {
        Columns columns;
        columns.count = 0;
        for (int word = 0; word < grid->stirred.words; word++)
            columns_append(
                &columns, &grid->stirred, word,
                tileset_word_over_rows(&grid->stirred, word, top, min_int(top + BLOCK_ROWS, grid->height) - 1));
        for (int i = 0; i < columns.count; i++)
            sand->changed_before[top / BLOCK_ROWS * grid->columns + columns.at[i]] = tick + 1;
    }
}

/* What was stirred in the last step, or by a command since, is awake in this one. All else sleeps. */
static void wake(Sand *sand, uint64_t tick) {
    Grid *grid = &sand->grid;
    remember_changes(sand, tick);
    TileSet stirred = grid->stirred;
    grid->stirred = grid->awake;
    grid->awake = stirred;
    tileset_clear(&grid->stirred);
    if (sand->runtime.no_sleep) tileset_fill(&grid->awake);
}

bool sand_tick(Sand *sand, uint64_t tick, Stopwatch *watch, silt_error *error) {
    (void)error;
    for (int i = 0; i < sand->settings.speed; i++) {
        uint64_t key = random_key(sand->seed, STREAM_DECISIONS, sand->steps++);
        wake(sand, tick);
        stopwatch_lap(watch, PHASE_WAKE);
        sweep_run(sand->sweep, key);
        if (sand->settings.edges == SILT_EDGES_OPEN) grid_drain(&sand->grid);
        stopwatch_lap(watch, PHASE_MOVE);
    }
    return true;
}
