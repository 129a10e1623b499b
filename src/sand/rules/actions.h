/* What rules do besides writing their two cells. It is done afterwards, one action at a time, in the order of the rows.
 *
 *     actions.c     warming, blasts and launches
 *     push.c        blowing, throwing, shoving, and belts
 *     transport.c   pumps, valves and portals
 */
#pragma once

#include "sand/grid/flood.h"
#include "sand/materials/rule.h"

/* In place of a rule: the cell is a ray, and leaves the grid. */
enum { TAKE_OFF = UINT8_MAX };

/* Which rule has fired, and toward which side. `rank` and `aux` are the cell's as it was then. */
typedef struct Deed {
    DensityRank rank;
    uint8_t rule, side, aux;
} Deed;

typedef struct Action {
    int16_t x, y;
    Deed deed;
} Action;

/* A position beside a cell at which a portal's cells can come out. */
typedef struct Outlet {
    GridPoint at;
    DensityRank rank;
    uint8_t aux;
} Outlet;

typedef struct Actions {
    LIST(Action) pending;

    /* Scratch. */
    Flood flood;
    LIST(Outlet) outlets;
    bool has_outlets; /* they have been listed in this step */
} Actions;

Actions *actions_create(const Sand *sand, silt_error *error);
void actions_destroy(Actions *actions, const silt_allocator *allocator);

bool actions_perform(Sand *sand, silt_error *error);

/* An action with all that it needs looked up. */
typedef struct Act {
    Sand *sand;
    const Rule *rule;
    const MaterialInfo *info;
    GridPoint at, other;
    int side;
    uint8_t aux;
    uint64_t bits;
    silt_error *error;
} Act;

/* The first position beyond the cells of its material, straight away from the other. It may lie outside the grid. */
GridPoint act_far_side(const Act *act);

/* Warms the other, launches and explodes: as much as the rule of a ray can do. */
bool act_on_surroundings(const Act *act);

/* These three are for an other that is still of the rule's sort. */
bool act_push(const Act *act);
bool act_carry(const Act *act);
bool act_send(const Act *act);

/* A belt moves its foremost load first, so one that runs to the right goes in the reverse order. */
bool act_goes_backward(const Act *act);
