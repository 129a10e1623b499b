/* Goals: what makes a scene a challenge. A goal says what wins, what loses, and what the player may use meanwhile. It
 * is saved, hashed and rewound with its world, and the world is judged in every tenth tick. */
#ifndef SILT_GOAL_H
#define SILT_GOAL_H

#include "silt/world.h"

SILT_BEGIN

#define SILT_MAX_GOAL_ITEMS 32   /* in each of its lists */
#define SILT_MAX_GOAL_BYTES 1000 /* in each of its texts */
#define SILT_MAX_GOAL_SECONDS 86400.0

typedef enum silt_measure {
    SILT_MEASURE_CELLS,       /* how many there are, with those in flight */
    SILT_MEASURE_TEMPERATURE, /* the mean of those in the grid. With none, the condition does not hold. */
    SILT_MEASURE_CURRENT,     /* the greatest, in amperes */
    SILT_MEASURE_ON,          /* how many cells are parts of a circuit that are on */
    SILT_MEASURE_BODY,        /* 1 if its centre of mass is in the region, and otherwise 0 */
    SILT_MEASURE_DOTS,        /* how many have their centres there. Creatures are dots too. */
    SILT_MEASURE_COUNT
} silt_measure;

/* "cells", "temperature", "current", "on", "body" or "dots"; "" for any other value. */
const char *silt_measure_name(silt_measure measure);

/* It holds while what it measures is within its limits, of which it needs at least one. */
typedef struct silt_condition {
    const char *text; /* what a player reads beside its value or, if it loses, as the reason; may be null */
    silt_measure measure;
    const char *of;   /* a material, family or trait; a body; or a type of dot. Cells and dots may be SILT_ANYTHING. */
    silt_rect region; /* in cells or, in a world without sand, in pixels; zeroed: everywhere */
    bool has_least, has_most;
    double least, most; /* inclusive */
} silt_condition;

typedef enum silt_tool {
    SILT_TOOL_HEAT,   /* strokes that warm */
    SILT_TOOL_COOL,   /* strokes that cool */
    SILT_TOOL_BLAST,  /* SILT_COMMAND_BLAST */
    SILT_TOOL_HAND,   /* grabbing, carrying and pushing */
    SILT_TOOL_WIND,   /* SILT_COMMAND_BLOW */
    SILT_TOOL_SWITCH, /* SILT_COMMAND_TOGGLE */
    SILT_TOOL_BODY,   /* painting a supply as a body, and fixing a body */
    SILT_TOOL_JOINT,  /* adding and removing joints */
    SILT_TOOL_FIELD,  /* adding and removing fields */
    SILT_TOOL_DOTS,   /* adding, editing and removing dots and creatures */
    SILT_TOOL_STEER,  /* SILT_COMMAND_STEER */
    SILT_TOOL_COUNT
} silt_tool;

/* "heat", "cool", "blast" and so on; "" for any other value. */
const char *silt_tool_name(silt_tool tool);

typedef struct silt_supply {
    const char *material;
    int cells; /* zeroed: no limit */
} silt_supply;

/* What silt_world_apply takes while the goal is neither won nor lost. Any other command is SILT_ERROR_INVALID, but for
 * signs, dyes, tags, and settings that change no result. The scene's own events are not held to it.
 *
 * A stroke paints only those of its cells that lie in an area, that are empty, gas or erasable, and for which the
 * supply lasts. The cells have their material's own temperature. */
typedef struct silt_allowance {
    const silt_supply *supplies;
    size_t supply_count;
    silt_names erasable; /* materials, families and traits */
    uint32_t tools;      /* 1 << silt_tool for each */

    /* In the units of a region; with none, everywhere. Outside them, strokes, blasts, the hand, the wind and placing
     * dots do nothing. */
    const silt_rect *areas;
    size_t area_count;
} silt_allowance;

typedef struct silt_goal {
    const char *name; /* by which a program knows it; may be null */
    const char *text;
    const char *hint; /* may be null */

    const silt_condition *win; /* at least one. All must hold together... */
    size_t win_count;
    double hold; /* ...for so many seconds */

    const silt_condition *lose; /* any one loses at once */
    size_t lose_count;
    double time_limit; /* seconds; zeroed: none */

    const silt_allowance *allow; /* null: everything */
} silt_goal;

typedef enum silt_outcome { SILT_GOAL_OPEN, SILT_GOAL_WON, SILT_GOAL_LOST } silt_outcome;

/* "open", "won" or "lost"; "" for any other value. */
const char *silt_outcome_name(silt_outcome outcome);

typedef struct silt_progress {
    double value;
    bool holds;
    double share; /* from 0, at the furthest that it has been from its limits, to 1 within them */
} silt_progress;

/* Once it is won or lost, nothing here changes any more. */
typedef struct silt_goal_state {
    silt_outcome outcome;
    uint64_t tick;       /* of the last judgement */
    uint64_t held_ticks; /* for which all of `win` has held */
    size_t lost_by;      /* if it is lost: an index of `lose`, or `lose_count` for the time limit */
    silt_progress win[SILT_MAX_GOAL_ITEMS];
    int used[SILT_MAX_GOAL_ITEMS]; /* cells, of each supply that has a limit */
} silt_goal_state;

/* Both are null in a world with no goal, and valid until the world is destroyed or rewound. */
const silt_goal *silt_world_goal(const silt_world *world);
const silt_goal_state *silt_world_goal_state(const silt_world *world);

/* Whether the goal, if there is one, lets silt_world_apply take a command now. `error` says why not. */
bool silt_goal_allows(const silt_world *world, const silt_command *command, silt_error *error);

SILT_END

#endif
