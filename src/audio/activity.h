/* What the sand is doing, judged by how its cells behave and never by their names. */
#pragma once

#include "audio/sounds/bed.h"
#include "sand/cells.h"

/* An estimate from some tiles of the grid, so that its cost is bounded at any size. `key` chooses the tiles. */
void activity_measure(const Sand *sand, uint64_t key, Activity activities[TEXTURE_COUNT]);
