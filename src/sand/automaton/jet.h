/* Jets. Liquid that pressure brings to the mouth of a hole flies from it, at the speed of a fall from its surface. */
#pragma once

#include "sand/automaton/leveller.h"

/* Which way liquid with this head leaves an opening; (0, 0) if it only flows. `is_nozzle` tells a hole in a wall from
 * an open face of liquid. */
typedef struct Jet {
    int dx, dy;
    bool is_nozzle;
    int ahead, above; /* of the opening: where it starts, at the end of a nozzle or clear of the flow */
} Jet;

Jet jet_find(const Leveller *leveller, LevelSite opening, double head);

/* Launches the source of a transfer, which has a speed. There is room for it. */
void jet_launch(Sand *sand, const Transfer *transfer, uint64_t bits);

/* Launches what has trickled out of a hole in the side of a pool during this step, which would drip beneath the jet. */
void jet_take_trickle(Sand *sand, const Transfer *transfer, uint64_t bits);
