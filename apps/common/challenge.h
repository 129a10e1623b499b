/* Challenges, as an interface shows them. The world itself holds a player to the limits (see silt/goal.h), so these
 * only say what to draw and what to grey out. In a world with no goal, or one that is won or lost, all is allowed. */
#pragma once

#include "silt/silt.h"

enum { CHALLENGE_LINE_BYTES = SILT_MAX_GOAL_BYTES + 100, CHALLENGE_UNLIMITED = -1 };

/* The built-in challenges, in the order in which they teach. Each is the name of a built-in scene; null past the last.
 */
const char *challenge_name(size_t index);
size_t challenge_count(void);
bool challenge_is_builtin(const char *scene);

/* The index of the built-in challenge that a world is, even after a save; challenge_count() if it is none. */
size_t challenge_index(const silt_world *world);

/* The scene that comes after it; null if there is none. */
const char *challenge_next(const silt_world *world);

typedef struct ChallengeBanner {
    const char *text, *hint; /* the hint is "" if there is none. Both are valid until the world is rewound. */
    silt_outcome outcome;
    double share;                        /* for a bar, from 0 to 1. It is 1 only when it is won. */
    char progress[CHALLENGE_LINE_BYTES]; /* "Water in the pond: 120 of 400", or how it ended */
    char supplies[CHALLENGE_LINE_BYTES]; /* "Left: 1200 sand, 40 dynamite"; "" if nothing is counted */
} ChallengeBanner;

/* False if the world has no goal. */
bool challenge_banner(const silt_world *world, ChallengeBanner *banner);

/* Whether any limits hold now. For one command, ask silt_goal_allows. */
bool challenge_has_limits(const silt_world *world);

/* SILT_EMPTY stands for the eraser. A material that is used up is not allowed. */
bool challenge_allows_material(const silt_world *world, silt_material_id material);
bool challenge_allows_tool(const silt_world *world, silt_tool tool);

/* How many more cells of a material may be painted, or CHALLENGE_UNLIMITED. */
int challenge_cells_left(const silt_world *world, silt_material_id material);

/* The materials that the challenge hands out, in its order, for a tab of their own; SILT_NO_MATERIAL past the last. The
 * first is the one to choose when it opens. */
silt_material_id challenge_material(const silt_world *world, size_t index);

/* Where the player may work, in cells (in a world without sand, in pixels), to be outlined. With none, anywhere. */
const silt_rect *challenge_areas(const silt_world *world, size_t *count);
