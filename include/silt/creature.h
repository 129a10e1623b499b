/* Creatures: dots that live among the cells. A type of dot is one if it has a `creature`. In a world with sand, its
 * dots have a shape of cells in place of a disc, and go by that description alone: the ecosystem, "dots.pull" and
 * collisions between dots leave them out. Lengths are cells, and times are seconds. */
#ifndef SILT_CREATURE_H
#define SILT_CREATURE_H

#include "silt/dot.h"

SILT_BEGIN

#define SILT_MAX_CREATURE_SIZE 32 /* cells along either side */
#define SILT_MAX_CREATURE_FRAMES 16
#define SILT_MAX_CREATURE_COLORS 32
#define SILT_MAX_CREATURE_SPEED 240.0
#define SILT_MAX_CREATURE_SIGHT 128.0
#define SILT_MAX_CREATURE_BREATH 600.0
#define SILT_MAX_CROWD 32

typedef enum silt_gait {
    SILT_GAIT_WALK,   /* on the ground, up steps, and by jumps */
    SILT_GAIT_HOP,    /* the same, in bounds */
    SILT_GAIT_CRAWL,  /* along floors, walls and ceilings. It carries off what it `digs`, and so makes tunnels. */
    SILT_GAIT_BURROW, /* through what it `digs`, which closes behind it */
    SILT_GAIT_SWIM,   /* through liquid */
    SILT_GAIT_FLY,    /* through the air, with rests on the ground */
    SILT_GAIT_COUNT
} silt_gait;

/* "walk", "hop", "crawl", "burrow", "swim" or "fly"; "" for any other value. */
const char *silt_gait_name(silt_gait gait);

typedef struct silt_creature_color {
    silt_color color;
    double glow; /* from 0 to 10, as of a material */
} silt_creature_color;

typedef struct silt_creature {
    silt_gait gait;

    /* Its pictures, which face right. The first is for rest, and the others follow each other as it moves. A byte for
     * each cell, row by row, is 0 for a clear one, and otherwise 1 more than an index of `colors`. */
    int width, height, frame_count;
    const uint8_t *frames;
    const silt_creature_color *colors;
    size_t color_count;

    double speed; /* when it hunts, flees or is steered. It roams at about half of that. */
    double rises; /* how high it jumps or, if it flies, how far over the ground */
    double sight;

    silt_names eats;      /* materials, families, traits and creatures. It flees from the creatures that eat it. */
    silt_names digs;      /* materials, families and traits; only their powders and liquids count */
    const char *lining;   /* what a crawler turns the walls of its tunnels into; null: they cave in */
    const char *breathes; /* a liquid, or a trait of liquids; null: air */
    double breath;        /* how long it lasts without that */
    double comfort[2];    /* the temperatures that do not hurt it */

    double hunger; /* from full to empty; zeroed: it is never hungry */
    bool starves;  /* it dies when it is empty */
    double meal;   /* how much of its fill a cell or a prey gives, from 0 to 1 */
    double breeds; /* the mean time between the young of one that is well fed; zeroed: it has none */
    int crowd;     /* it has none when it has lately seen so many others of its kind */
    bool steered;  /* it follows SILT_COMMAND_STEER, and has no will of its own */

    silt_names synonyms; /* other names by which a search finds it */
} silt_creature;

/* How a creature looks now. */
typedef struct silt_pose {
    int32_t x, y;          /* the cell under the top left corner of its picture */
    int32_t width, height; /* the creature's own, or the other way round */
    int frame;
    bool is_mirrored;  /* it faces left */
    int quarter_turns; /* clockwise, after the mirroring: on a wall, or in a shaft */
} silt_pose;

/* False if the dot at this index is no creature. */
bool silt_dot_pose(const silt_world *world, size_t index, silt_pose *pose);

/* The colour of a cell of a pose, counted from its corner; null for a clear one, and outside it. */
const silt_creature_color *silt_pose_color(const silt_creature *creature, const silt_pose *pose, int32_t x, int32_t y);

/* A scene with no layer, whose types include all the built-in creatures: for SILT_COMMAND_ADD_TYPE. It is yours to
 * destroy, as those of scene.h are. `allocator` may be null. */
struct silt_scene *silt_builtin_creatures(const silt_allocator *allocator, silt_error *error);

SILT_END

#endif
