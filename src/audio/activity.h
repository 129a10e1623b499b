/* What the sand is doing, judged by how its cells behave and never by their names. */
#pragma once

#include "audio/sounds/ambience.h"
#include "sand/cells.h"

/* An estimate from a sample of the grid, whose cost has a bound at any size. `key` chooses the sample. */
void activity_measure(const Sand *sand, uint64_t key, Activity activities[TEXTURE_COUNT]);
