/* One dot's move among solids, as solid_collision.c and rebound.c share it. */
#pragma once

#include "world/coupling/parts.h"

static const Vec2 steepest_rim = {0.5, -0.8660254037844386}; /* the normal of a slope of 30 degrees */

typedef struct Move {
    Coupling *coupling;
    size_t index;
    Dot *dot;
    Vec2 start; /* in cells, as `radius` is */
    double radius;
    double clearance; /* from the nearest hard cell at the start, and at most the radius */
    double give;      /* how deep it may lie in what it rests on */
    bool through_powder, had_contact;
    Vec2 free_end, free_velocity; /* in pixels: where it would have ended with nothing in its way */
    Vec2 rebound;                 /* the normal of its last bounce, or 0 */
} Move;

typedef struct Contact {
    double depth;
    Vec2 normal;
    const MaterialInfo *info; /* null if nothing is touched */
    int x, y;
} Contact;

/* rebound.c: these change only the dot's velocity and spin, but for the last, which also keeps it within the walls. */
void bounce_off_solid(Move *move, Contact contact, Vec2 at);
void settle_energy(const Move *move);
void collide_with_walls(Move *move);
