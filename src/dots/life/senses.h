/* What a dot knows of those around it. */
#pragma once

#include "dots/life/energy.h"
#include "dots/tree.h"

enum { NOBODY = -1 };

typedef struct Sighting {
    int32_t dot; /* an index, or NOBODY */
    float gap;   /* between the two rims; not above 0 if they touch */
    float x, y;  /* the way to it */
} Sighting;

typedef struct Senses {
    Sighting prey, threat, nearest; /* the nearest of each in sight */
    float sight;
    int crowd, rivals; /* those with whom it shares the ambient gain, and those of them that are of its own type */
    int kin;           /* those of its own type in sight, with the sums of the ways to them and of their velocities */
    float kin_x, kin_y, kin_vx, kin_vy;
} Senses;

static inline Vec2 way_to(Sighting sighting) { return (Vec2){sighting.x, sighting.y}; }

/* From a dot's centre to the rim of another. */
static inline double sight_of(const Dots *dots, size_t index) {
    const Dot *body = &dots->items[index];
    double fullness = fullness_of(&dots->settings, body, &dots->lives[index]);
    return dots->settings.sight.range * body->radius * (0.5 + fullness / 2) * dots->types[body->type].sight *
           dots->lives[index].genes[GENE_SIGHT];
}

/* Fills `senses` for each point of a group. */
void sense_group(const Dots *dots, const TreeNode *group, Senses *senses);
