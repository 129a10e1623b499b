#include "sand/heat/heat.h"

#include "sand/grid/sleep.h"

/* A world that is never warm never pays for these. */
static bool get_scratch(Sand *sand, silt_error *error) {
    const Grid *grid = &sand->grid;
    const silt_allocator *allocator = &sand->runtime.allocator;
    for (Pass *pass = sand->passes; pass < sand->passes + sand->pass_count; pass++) {
        if (!pass->thermal)
            pass->thermal = memory_get(allocator, 3 * (size_t)grid->columns, sizeof(Thermal), "heat", error);
        if (!pass->thermal) return false;
    }
    sand->next_temperature =
        memory_get(allocator, (size_t)grid->height * (size_t)grid->stride, sizeof(Temperature), "heat", error);
    return sand->next_temperature != NULL;
}

bool sand_conduct_heat(Sand *sand, silt_error *error) {
    size_t tiles = pass_choose(sand, &sand->grid.warm, 2, 1); /* a warm cell may have moved a row, and warms the next */
    if (tiles && !sand->next_temperature && !get_scratch(sand, error)) return false;
    tileset_clear(&sand->heating);
    if (!tiles) return true;
    pass_run(sand, tiles, SIMD_PICK(sand->runtime.simd, exchange_heat), sand->key);
    pass_run(sand, tiles, SIMD_PICK(sand->runtime.simd, settle_heat), sand->key);
    sleep_note_changes(sand, &sand->heating);
    return true;
}
