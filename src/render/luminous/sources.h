/* What gives light in a world. */
#pragma once

#include "render/cells.h"
#include "render/luminous/kernels.h"

#define WHITE ((Rgb){1, 1, 1})
#define GOLD ((Rgb){1, 0.55F, 0.09F})
#define FLAME ((Rgb){1, 0.26F, 0.05F})
#define FROST ((Rgb){0.3F, 0.62F, 1})
#define LEAF ((Rgb){0.16F, 1, 0.3F})
#define MIST ((Rgb){0.3F, 0.34F, 1})

#define LEAST_DETAILED 1.5 /* pixels of radius; a smaller dot is a plain star, with no core or state to make out */

#define LARGEST_IN_PROPORTION 10.0 /* units of the world */

/* The unit, in pixels, of the lights that adorn a dot with this radius in the world. It is the radius itself for a
 * small dot, and grows only slowly past that, or a few giants would swamp the picture. */
static inline double ornament_size(const Lights *lights, double radius) {
    return min_double(radius, LARGEST_IN_PROPORTION * sqrt(sqrt(radius / LARGEST_IN_PROPORTION))) * lights->zoom;
}

/* In bodies.c: every dot, with its states. */
void shine_bodies(Lights *lights);

/* In effects.c: births, deaths and other recent events. */
void shine_events(Lights *lights);

/* In overlays.c: the world's walls and force fields, and the grid, trails, sight and bars where they are switched on.
 */
void shine_overlays(Lights *lights);

/* In embers.c: cells that glow. The first is the light that they cast around them; the second adds their own, sharp, to
 * a strip of level 0. */
void shine_embers(Lights *lights, const CellPicture *sand);
void shine_cells(const Frame *frame, const CellPicture *picture, const Strip *strip);
