/* Short ways to save and load. Every call asserts that it succeeded. */
#pragma once

#include "support/worlds.h"

/* Both layers, with heat, rules, pressure, life, a field, a probe and events to come. */
extern const char busy_scene[];

silt_bytes saved(const silt_world *world);
silt_world *loaded(silt_bytes bytes, int threads);

/* Makes the checksum right again, after a change to the bytes before it. */
void reseal(silt_bytes bytes);
