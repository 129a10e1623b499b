/* What a dot perceives of its neighbours. */
#pragma once

#include "dots/life/energy.h"
#include "dots/tree.h"

enum { NO_DOT = -1 };

typedef struct Sighting {
    int32_t dot; /* an index, or NO_DOT */
    float gap;   /* the distance between the rims; 0 or less if they touch */
    float x, y;  /* the offset to its centre */
} Sighting;

typedef struct Senses {
    Sighting prey, threat, nearest; /* the nearest of each in sight */
    float sight;
    int crowd, rivals; /* the dots within "energy.crowd_range", and those of them that are of its type */
    int kin;           /* the dots of its type in sight; below, the sums of their offsets and velocities */
    float kin_x, kin_y, kin_vx, kin_vy;
} Senses;

static inline Vec2 offset_to(Sighting sighting) { return (Vec2){sighting.x, sighting.y}; }

/* How far a dot sees, from its centre to the rim of another. */
static inline double sight_of(const Dots *dots, size_t index) {
    const Dot *dot = &dots->items[index];
    double fullness = fullness_of(&dots->settings, dot, &dots->lives[index]);
    return dots->settings.sight.range * dot->radius * (0.5 + fullness / 2) * dots->types[dot->type].sight *
           dots->lives[index].genes[GENE_SIGHT];
}

/* Fills `senses` for each point of a group. */
void sense_group(const Dots *dots, const TreeNode *group, Senses *senses);
