/* Explosions. A cell that goes off takes the explosive cells close round it along, in one blast as strong as all of
 * them together. Those further off are set off for the next step, so a heap goes up as a rolling series of blasts. */
#pragma once

#include "sand/sand.h"

/* Whether a cell goes off by its own state. Its neighbours' heat can set it off too. */
static inline bool is_primed(const MaterialInfo *info, Cell cell) {
    return info->explosive > 0 && (cell.temperature > info->ignition || cell.data.life == 1);
}
