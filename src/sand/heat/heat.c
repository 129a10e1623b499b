#include "sand/heat/heat.h"

#include "sand/grid/sleep.h"

/* A world that is never warm never pays for these. */
bool heat_prepare(Sand *sand, silt_error *error) {
    if (sand->heat_remainder) return true;
    const Grid *grid = &sand->grid;
    const silt_allocator *allocator = &sand->runtime.allocator;
    for (Pass *pass = sand->passes; pass < sand->passes + sand->pass_count; pass++) {
        if (!pass->thermal)
            pass->thermal = memory_get(allocator, 3 * (size_t)grid->columns, sizeof(Thermal), "heat", error);
        if (!pass->thermal) return false;
    }
    const size_t cells = (size_t)grid->height * (size_t)grid->stride;
    if (!sand->next_temperature)
        sand->next_temperature = memory_get(allocator, cells, sizeof(Temperature), "heat", error);
    if (sand->next_temperature) sand->heat_remainder = memory_get(allocator, cells, sizeof(int32_t), "heat", error);
    return sand->heat_remainder != NULL;
}

/* A warm cell may have moved a row, and warms the next. */
static size_t choose_warm_tiles(Sand *sand) { return pass_choose(sand, &sand->grid.warm, 2, 1); }

bool sand_conduct_heat(Sand *sand, silt_error *error) {
    const silt_simd simd = sand->runtime.simd;
    size_t tiles = choose_warm_tiles(sand);
    if (tiles && !heat_prepare(sand, error)) return false;
    if (tiles && sand->grid.has_momentum && sand->gravity > 0) {
        pass_run(sand, tiles, SIMD_PICK(simd, convect_rows), sand->key);
        sleep_note_changes(sand, &sand->heating);
        tiles = choose_warm_tiles(sand);
    }
    tileset_clear(&sand->heating);
    if (tiles) {
        pass_run(sand, tiles, SIMD_PICK(simd, exchange_heat), sand->key);
        pass_run(sand, tiles, SIMD_PICK(simd, settle_heat), sand->key);
        sleep_note_changes(sand, &sand->heating);
    }
    return !sand->heat_remainder || sand->steps % SLOW_PASS_STEPS || radiate_heat(sand, error);
}

Heat sand_heat_of_cell(const Sand *sand, Cell cell) {
    const MaterialInfo *info = sand_material(sand, cell.rank);
    return cell.temperature * heat_capacity(info) + (Heat)cell_latent(cell) * info->latent_step;
}

Heat sand_heat_content(const Sand *sand) {
    const Grid *grid = &sand->grid;
    Heat total = 0;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            total += sand_heat_of_cell(sand, grid_get(grid, x, y));
            if (sand->heat_remainder) total += sand->heat_remainder[grid_index(grid, x, y)];
        }
    for (size_t i = 0; i < sand->flying.count; i++) total += sand_heat_of_cell(sand, sand->flying.items[i].cell);
    return total;
}
