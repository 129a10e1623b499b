#include <string.h>

#include "sand/circuits/circuits.h"
#include "sand/grid/tile_kernels.h"
#include "sand/solids.h"

static uint64_t ranks_differ(const DensityRank *a, const DensityRank *b) {
    return shorts_greater(a, b) | shorts_greater(b, a);
}

static bool close_tile(Sand *sand, int column, int y, silt_error *error) {
    int32_t *place = circuit_place(sand, column, y);
    if (!list_push(&sand->runtime.allocator, &sand->circuits->free_places, *place, error)) return false;
    *place = 0;
    return true;
}

bool SIMD_NAME(survey_tile)(Sand *sand, int column, int y, silt_error *error) {
    const Planes cells = planes_at(&sand->grid.planes, grid_index(&sand->grid, column * TILE, y));
    uint64_t members = 0, with_state = 0;
    for (uint64_t left = grid_tile(&sand->grid, column, y)->is[FILLED] & grid_inside(&sand->grid, column, y, 0);
         left;) {
        DensityRank rank;
        const uint64_t alike = take_rank(cells.rank, &left, &rank);
        const MaterialInfo *info = &sand->materials.by_rank[rank];
        if (info->is_electrical) members |= rank ? alike : alike & sand_body_cells(sand, column, y);
        if (info->is_part || info->is_one_way || info->motor != 0) with_state |= alike;
    }
    if (!members && !*circuit_place(sand, column, y)) return true;
    CircuitTile *tile = circuit_open_tile(sand, column, y, error);
    if (!tile) return false;
    uint64_t changed = (members ^ tile->members) | (members & ranks_differ(cells.rank, tile->rank));
    for (uint64_t plain = changed & ~with_state; plain;) tile->state[take_bit(&plain)] = 0;
    while (with_state) {
        const int i = take_bit(&with_state);
        const uint8_t state = conductor_state(&sand->materials.by_rank[cells.rank[i]], cells.data[i].aux);
        if (state != tile->state[i]) changed |= bit_of(i);
        tile->state[i] = state;
    }
    if (!changed) return true;
    memcpy(tile->rank, cells.rank, sizeof tile->rank);
    tile->members = members;
    circuit_classify(sand, column, y);
    circuit_mark_stale(sand, (Span){changed, (int16_t)column, (int16_t)y});
    return members || close_tile(sand, column, y, error);
}
