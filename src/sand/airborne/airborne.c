#include "sand/airborne/airborne.h"

#include "sand/grid/invariants.h"

enum { MIN_JOB_TILES = 1000 };

/* Makes `sand->chosen` the tiles that hold airborne cells, and returns how many there are. */
static size_t choose_airborne_tiles(Sand *sand) {
    tileset_clear(&sand->chosen);
    tileset_join(&sand->chosen, &sand->grid.airborne_tiles);
    size_t count = 0;
    for (int y = 0; y < sand->grid.height; y++) count += tileset_row_count(&sand->chosen, y);
    return count;
}

bool sand_move_airborne(Sand *sand, silt_error *error) {
    const silt_simd simd = sand->runtime.simd;
    if (!SIMD_PICK(simd, take_off)(sand, error)) return false;
    if (tileset_is_empty(&sand->grid.airborne_tiles)) return true;

    const uint64_t before = CHECKS_ARE_ON ? cells_checksum(sand) : 0;
    pass_run(sand, choose_airborne_tiles(sand), SIMD_PICK(simd, move_sideways), sand->key);
    const size_t columns = (size_t)sand->grid.columns;
    const size_t min_columns = MIN_JOB_TILES * columns / (choose_airborne_tiles(sand) + 1) + 1;
    workers_for(sand->workers, columns, min_columns, SIMD_PICK(simd, move_vertically), sand);
    CHECK(sand->settings.edges == SILT_EDGES_OPEN || cells_checksum(sand) == before);
    return resolve_impacts(sand, error);
}
