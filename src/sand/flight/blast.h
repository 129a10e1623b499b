/* Explosions. A cell that goes off takes the explosive cells close round it along, in one blast as strong as all of
 * them together. Those further off are set off for the next step, so a heap goes up as a rolling series of blasts. */
#pragma once

#include "sand/sand.h"

/* Whether a cell goes off by its own state. Its neighbours' heat can set it off too. */
static inline bool is_primed(const MaterialInfo *info, Cell cell) {
    return info->explosive > 0 && (cell.temperature > info->ignition || cell.data.life == 1);
}

/* Turns a cell into its rubble, at the temperature that it had. Returns whether anything is left. */
static inline bool shatter(Sand *sand, int x, int y, uint64_t bits) {
    const Cell whole = grid_get(&sand->grid, x, y);
    const DensityRank rubble = sand->materials.by_rank[whole.rank].rubble;
    if (rubble == whole.rank) return rubble != 0;
    Cell piece = cell_spawn(&sand->materials, rubble, bits);
    if (rubble) piece.temperature = whole.temperature;
    grid_set(&sand->grid, &sand->materials, x, y, piece);
    return rubble != 0;
}
