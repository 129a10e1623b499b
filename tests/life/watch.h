/* What a watcher sees of a whole world. */
#pragma once

#include <string.h>

#include "life/tank.h"

enum { MINUTE = 60 * SILT_TICKS_PER_SECOND };

#ifdef __SANITIZE_ADDRESS__
enum { SANITIZED = 1 };
#else
enum { SANITIZED = 0 };
#endif

typedef struct Look {
    double count, predators, herbivores;
    double brisk; /* the share that are faster than 15 px/s */
    double mean_speed, mean_radius, mass, heaviest;
} Look;

static inline Look look_at(const silt_world *world) {
    Look look = {.count = (double)silt_dot_count(world)};
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        const char *type = silt_dot_type_get(world, dot.type)->name;
        look.predators += strcmp(type, "predator") == 0;
        look.herbivores += strcmp(type, "herbivore") == 0;
        look.brisk += (hypot(dot.vx, dot.vy) > 15) / look.count;
        look.mean_speed += hypot(dot.vx, dot.vy) / look.count;
        look.mean_radius += dot.radius / look.count;
        look.mass += dot.mass;
        look.heaviest = fmax(look.heaviest, dot.mass);
    }
    return look;
}
