/* Summary figures of a whole world at one moment. */
#pragma once

#include <string.h>

#include "life/tank.h"
#include "support/sanitized.h"

enum { MINUTE = 60 * SILT_TICKS_PER_SECOND };

typedef struct Snapshot {
    double count, predators, herbivores;
    double moving; /* the share that are faster than 15 px/s */
    double mean_speed, mean_radius, mass, heaviest;
} Snapshot;

static inline Snapshot snapshot_of(const silt_world *world) {
    Snapshot snapshot = {.count = (double)silt_dot_count(world)};
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        const char *type = silt_dot_type_get(world, dot.type)->name;
        snapshot.predators += strcmp(type, "predator") == 0;
        snapshot.herbivores += strcmp(type, "herbivore") == 0;
        snapshot.moving += (hypot(dot.vx, dot.vy) > 15) / snapshot.count;
        snapshot.mean_speed += hypot(dot.vx, dot.vy) / snapshot.count;
        snapshot.mean_radius += dot.radius / snapshot.count;
        snapshot.mass += dot.mass;
        snapshot.heaviest = fmax(snapshot.heaviest, dot.mass);
    }
    return snapshot;
}
