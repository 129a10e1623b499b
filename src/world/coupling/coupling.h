/* The coupling: all that the sand and the dots do to each other. Neither layer knows of it. The sand sees only
 * obstacles, and the dots see only a Habitat. world/phases.c has the order of the phases. Dots are processed in the
 * order of their arrays, which depends only on the state. */
#pragma once

#include "dots/dots.h"
#include "sand/cells.h"

#include "world/coupling/settings.h"

/* How a material affects dots. */
typedef struct MaterialEffects {
    float nutrition; /* 0 if it is not edible */
    bool is_harmful;
    bool is_solid; /* hard, or a powder; organic materials let dots through */
} MaterialEffects;

typedef struct Coupling {
    Sand *sand;
    struct Bodies *bodies;
    Dots *dots;
    CouplingSettings settings;                   /* all zeros while "coupling.enabled" is off */
    double cell_size, cells_per_pixel;           /* the width of a cell in pixels, and its inverse */
    MaterialEffects effects[SILT_MAX_MATERIALS]; /* by rank */
    DensityRank remains[SILT_MAX_DOT_TYPES];
    uint64_t deaths_before; /* the total of death events before the dots' phases of this tick */
    uint64_t *loose_blocks; /* a cache for each block: bit 0 is "has loose cells", the rest is the step */
    struct CoarseBlock *coarse_grid;
    struct Creatures *creatures; /* null until they need it */
    uint64_t generation;         /* incrementing this makes the whole coarse grid stale */
} Coupling;

Coupling *coupling_create(struct Bodies *bodies, Dots *dots, const CouplingSettings *settings, silt_error *error);
void coupling_destroy(Coupling *coupling);

/* Applies the settings. Call it also after the materials have changed. */
void coupling_configure(Coupling *coupling, const CouplingSettings *settings);

/* Finds new random positions for the dots from index `first` on that overlap a solid. */
void coupling_move_out_of_solids(Coupling *coupling, size_t first);

/* The phases, in their order. */

/* Called before and after the sand's steps, so that the dots are obstacles while the sand moves. */
bool coupling_add_obstacles(Coupling *coupling, silt_error *error);
bool coupling_clear_obstacles(Coupling *coupling, silt_error *error);

/* Called for each blast of those steps. It pushes and hurts the dots in reach. */
void coupling_apply_blast(Coupling *coupling, silt_blast blast);

/* Called before and after the rigid bodies move, so that they collide with the dots near them. */
bool coupling_lend_dots(Coupling *coupling, silt_error *error);
void coupling_take_dots_back(Coupling *coupling);

/* Called before the dots' phases. It applies buoyancy, drag, ground support, harm, grazing and steering by the cells.
 */
bool coupling_apply_surroundings(Coupling *coupling, silt_error *error);

/* Called after integration. It digs out buried dots, stops the others at solids, and displaces loose cells. */
bool coupling_collide(Coupling *coupling, silt_error *error);

/* Called next. It stops the dots that were lent, where their own moves took them into a body that is awake. */
bool coupling_hold_dots_back(Coupling *coupling, silt_error *error);

/* Turns the dots that died in this tick into cells. */
bool coupling_leave_remains(Coupling *coupling, silt_error *error);
