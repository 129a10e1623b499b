/* What gives light in a world. */
#pragma once

#include "render/common/dots/submersion.h"
#include "render/luminous/light/strip.h"
#include "render/common/visible.h"

#define WHITE ((Rgb){1, 1, 1})
#define GOLD ((Rgb){1, 0.55F, 0.09F})
#define FLAME ((Rgb){1, 0.26F, 0.05F})
#define FROST ((Rgb){0.3F, 0.62F, 1})
#define LEAF ((Rgb){0.16F, 1, 0.3F})
#define MIST ((Rgb){0.3F, 0.34F, 1})

#define LEAST_DETAILED 1.5 /* pixels of radius; a smaller dot is a plain star, with no core or state to make out */

#define GAIN_AMONG_SAND 0.3 /* of the lights that adorn a dot in a coupled world, where the ground throws them back */

#define LARGEST_IN_PROPORTION 10.0 /* units of the world */

/* The unit, in pixels, of the lights that adorn a dot with this radius in the world. It is the radius itself for a
 * small dot, and grows only slowly past that, or a few giants would swamp the picture. */
static inline double ornament_size(const Lights *lights, double radius) {
    return min_double(radius, LARGEST_IN_PROPORTION * sqrt(sqrt(radius / LARGEST_IN_PROPORTION))) * lights->zoom;
}

/* Lights some pixels of a strip of level 0. */
static inline void strip_add(const Strip *strip, Run columns, Run rows, Rgb light) {
    for (int32_t y = rows.first; y < rows.end; y++)
        for (int32_t x = columns.first; x < columns.end; x++) {
            float *red = strip_row(strip, y) + x;
            red[0] += light.r;
            red[strip->pitch] += light.g;
            red[2 * strip->pitch] += light.b;
        }
}

/* In bodies.c: every dot, with its states. */
void shine_bodies(Lights *lights);

/* In effects.c: births, deaths and other recent events. */
void shine_events(Lights *lights);

/* In overlays.c: the world's walls and force fields, and whichever overlays are switched on. */
void shine_overlays(Lights *lights);

/* In embers.c: cells that glow. The first is the light that they cast around them; the second adds their own, sharp, to
 * a strip of level 0. */
void shine_embers(Lights *lights, const CellPicture *sand);
void shine_cells(const Frame *frame, const CellPicture *picture, const Strip *strip);

enum { RED_HEAT = 480 * UNITS_PER_DEGREE };

INLINE bool cell_gives_light(const Sand *sand, DensityRank rank, Temperature temperature) {
    return rank && (temperature > RED_HEAT || sand_definition(sand, rank)->glow > 0);
}

Rgb light_of_cell(const Sand *sand, const Shades *shades, Cell cell);

/* Lights what is round a square of cells, `side` wide, which give `total` together. */
void cast_cell_light(Lights *lights, Vec2 at, Rgb total, double side);

/* In fireworks.c: blasts, and cells in flight. shine_spray adds a light for the newest of those, and leaves the rest to
 * shine_sparks_on. */
typedef LIST(Rgb) Sparks; /* the light of each fleck of a spray; or none, if all are dark */
void shine_flashes(Lights *lights, const Flashes *flashes);
void shine_spray(Lights *lights, const Scene *scene, Sparks *sparks);
void shine_sparks_on(const Strip *strip, const Spray *spray, const Sparks *sparks, int32_t width);

/* In figures.c: the bodies of the dots of a coupled world, and their hollows. `radius` is in the world's units. */
static inline bool is_a_figure(const Frame *frame, double radius) {
    return frame_is_coupled(frame) && (float)radius * min_double(frame->scale.x, frame->scale.y) >= LEAST_DETAILED;
}
bool figures_shelve(Shelves *shelves, const Discs *discs, const Frame *frame, silt_error *error);
void figures_fill_hollows(const Shelves *shelves, const Frame *frame, const Scene *scene, const Strip *strip);
void figures_draw(const Shelves *shelves, const Frame *frame, const Scene *scene, const Strip *strip);
