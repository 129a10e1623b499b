/* What the two layers do to each other. Neither knows of it: the sand sees places that are held for bodies, and the
 * dots see a habitat. A tick of a coupled world is
 *
 *     room.c       hold the places of the bodies
 *     shock.c      let the fields act on cells in flight
 *                  the sand's tick; then the places are given up, and shock.c lets the dots feel its blasts
 *     bearing.c    liquids bear dots up and slow them; the living stand on the ground
 *     forage.c     dots feel, eat, seek and avoid cells
 *                  the dots' tick, in which sight.c says what is hidden, and the moves are finished by
 *       burial.c     digging out what is buried,
 *       motion.c     stopping the rest at solids,
 *       aside.c      and moving loose cells out of their way
 *     remains.c    the dead become cells
 *
 * Dots take their turns in the order of their arrays, which the state alone fixes. */
#pragma once

#include "dots/dots.h"
#include "sand/sand.h"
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
    struct Room *room;
    struct Patch *chart;
    uint64_t edition; /* of the chart; each change of the whole grid calls for a new one */
} Coupling;

Coupling *coupling_create(Sand *sand, Dots *dots, const CouplingSettings *settings, silt_error *error);
void coupling_destroy(Coupling *coupling);

/* Also to be called when the materials have changed. */
void coupling_configure(Coupling *coupling, const CouplingSettings *settings);

/* Moves the dots from `first` on, which were put at random, out of the solids. */
void coupling_find_places(Coupling *coupling, size_t first);

/* Round the sand's tick. The second is due even if that, or the first, has failed. */
bool coupling_before_sand(Coupling *coupling, silt_error *error);
void coupling_after_sand(Coupling *coupling);

void coupling_feel_blast(Coupling *coupling, silt_blast blast);

/* In place of dots_tick. */
bool coupling_tick_dots(Coupling *coupling, Stopwatch *watch, silt_error *error);
