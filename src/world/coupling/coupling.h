/* What the two layers do to each other. Neither knows of it: the sand sees obstacles, and the dots see a habitat.
 * world/phases.c has the order of the phases. Dots take their turns in the order of their arrays, which the state alone
 * fixes. */
#pragma once

#include "dots/dots.h"
#include "sand/cells.h"
#include "world/coupling/settings.h"

/* What a kind of cell is to a dot. */
typedef struct Matter {
    float nutrition; /* 0 if it is not edible */
    bool is_harmful;
    bool is_solid; /* hard, or a powder. What is organic lets dots through, as a meadow does. */
} Matter;

typedef struct Coupling {
    Sand *sand;
    Dots *dots;
    CouplingSettings settings; /* with every part off if the whole is */
    double cell, per_pixel;    /* the width of a cell in pixels, and its inverse */
    Matter matter[SILT_MAX_MATERIALS];
    DensityRank remains[SILT_MAX_DOT_TYPES];
    uint64_t deaths_before; /* how many had been logged when the dots' phases of this tick began */
    uint64_t *loose_blocks; /* for each block: bit 0 is whether it has loose cells, as of the step in the other bits */
    struct Patch *chart;
    uint64_t edition; /* of the chart; each change of the whole grid calls for a new one */
} Coupling;

Coupling *coupling_create(Sand *sand, Dots *dots, const CouplingSettings *settings, silt_error *error);
void coupling_destroy(Coupling *coupling);

/* Also to be called when the materials have changed. */
void coupling_configure(Coupling *coupling, const CouplingSettings *settings);

/* Moves the dots from `first` on, which were put at random, out of the solids. */
void coupling_move_out_of_solids(Coupling *coupling, size_t first);

/* The phases, in their order. */

/* Round the sand's steps: the dots become obstacles, and cease to be. */
bool coupling_add_obstacles(Coupling *coupling, silt_error *error);
bool coupling_clear_obstacles(Coupling *coupling, silt_error *error);

/* After them, for each blast: throws and hurts the dots in its reach. */
void coupling_apply_blast(Coupling *coupling, silt_blast blast);

/* Before the dots' phases: buoyancy, drag, ground support, and what dots feel, eat, seek and avoid. */
bool coupling_apply_surroundings(Coupling *coupling, silt_error *error);

/* After the dots have moved freely: digs out the buried, stops the rest at solids, and displaces loose cells. */
bool coupling_collide(Coupling *coupling, silt_error *error);

/* Turns the dots that died in this tick into cells. */
bool coupling_leave_remains(Coupling *coupling, silt_error *error);
