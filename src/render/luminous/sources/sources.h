/* The sources of light in a world. */
#pragma once

#include "render/common/dots/submersion.h"
#include "render/common/visible.h"
#include "render/luminous/light/strip.h"
#include "render/luminous/sky/skylight.h"

#define WHITE ((Rgb){1, 1, 1})
#define GOLD ((Rgb){1, 0.55F, 0.09F})
#define FLAME ((Rgb){1, 0.26F, 0.05F})
#define FROST ((Rgb){0.3F, 0.62F, 1})
#define LEAF ((Rgb){0.16F, 1, 0.3F})
#define MIST ((Rgb){0.3F, 0.34F, 1})

#define MIN_DETAILED_RADIUS 1.5 /* pixels of radius; a smaller dot is a plain glow, with no core and no states */

#define GAIN_AMONG_SAND 0.3 /* dims a dot's effects in a coupled world, where the ground reflects them */

#define MAX_PROPORTIONAL_RADIUS 10.0 /* units of the world */

/* The unit of length, in pixels, for the effects around a dot with this radius in the world. For a small dot it is
 * the radius. Past that it grows slowly, so that a few giants do not swamp the picture. */
static inline double effect_unit_of(const Lights *lights, double radius) {
    return min_double(radius, MAX_PROPORTIONAL_RADIUS * sqrt(sqrt(radius / MAX_PROPORTIONAL_RADIUS))) * lights->zoom;
}

/* Lights some pixels of a strip of level 0. */
static inline void strip_add(const Strip *strip, Interval columns, Interval rows, Rgb light) {
    for (int32_t y = rows.first; y < rows.end; y++)
        for (int32_t x = columns.first; x < columns.end; x++) {
            float *red = strip_row(strip, y) + x;
            red[0] += light.r;
            red[strip->pitch] += light.g;
            red[2 * strip->pitch] += light.b;
        }
}

/* In dots.c: every dot, with its states. */
void emit_dots(Lights *lights);
void emit_creatures(Lights *lights, const Figures *figures, const Skylight *skylight);

/* In effects.c: births, deaths and other recent events. */
void emit_events(Lights *lights);

/* In overlays.c: the world's walls and force fields, and whichever overlays are switched on. */
void emit_overlays(Lights *lights);

/* In emissive.c: cells that glow. The first function adds the light that they cast around them. The second adds the
 * light of the cells themselves, with sharp edges, to a strip of level 0. */
typedef struct GlowMap {
    LIST(uint8_t) is_lit; /* for each short stretch of a row: false only if none of its cells gives light */
    Area area;
    int pitch;
} GlowMap;
void emit_cell_glow(Lights *lights, GlowMap *map, const CellPicture *picture, const Skylight *skylight);
void add_cells_to_strip(const GlowMap *map, const CellPicture *picture, const Strip *strip);

#define CELL_OWN_LIGHT 0.9 /* how much of its light a cell shows itself */

enum { RED_HEAT = 480 * UNITS_PER_DEGREE };

INLINE bool cell_gives_light(const Sand *sand, DensityRank rank, Temperature temperature) {
    return rank && (temperature > RED_HEAT || sand_definition(sand, rank)->glow > 0);
}

/* The second is for a cell that has no place in the grid, and so no voltage. */
Rgb light_of_cell_at(const Sand *sand, const Shades *shades, Cell cell, int x, int y);
static inline Rgb light_of_cell(const Sand *sand, const Shades *shades, Cell cell) {
    return light_of_cell_at(sand, shades, cell, -1, -1);
}

/* Lights the surroundings of a square of cells, `side` wide, which together emit `total`. */
void cast_cell_light(Lights *lights, Vec2 at, Rgb total, double side);

/* In fireworks.c: blasts, and cells in flight. emit_flying_cells gives the newest glowing cells a head and a tail, and
 * leaves the rest to add_sparks_to_strip. */
typedef LIST(Rgb) Sparks; /* the light of each sprite; empty if all are dark */
void emit_flashes(Lights *lights, const Flashes *flashes);
void emit_flying_cells(Lights *lights, const Visible *visible, Sparks *sparks);
void add_sparks_to_strip(const Strip *strip, const Sprites *sprites, const Sparks *sparks, int32_t width);

/* In rays.c: the rays that glow. */
void emit_beams(Lights *lights, const Visible *visible);

/* In bodies.c: the cutouts of bodies. cutouts_light finds their glow, and lights their texels by the sky.
 * cutouts_keep_light copies a strip's light before cells and gas add theirs, for cutouts_draw to put back. */
typedef struct CutoutLights {
    LIST(bool) glows; /* for each cutout */
    LIST(Rgb) texels; /* set only for those that do */
} CutoutLights;
bool cutouts_light(CutoutLights *lights, const Frame *frame, const Visible *visible, const Skylight *skylight,
                   silt_error *error);
void cutouts_keep_light(const Cutouts *cutouts, const Strip *strip, const Strip *kept);
void cutouts_draw(const CutoutLights *lights, const Frame *frame, const Cutouts *cutouts, const Strip *strip,
                  const Strip *kept);

/* In blows.c: impacts and fractures. The world has sand. */
void emit_blows(Lights *lights);

/* In balls.c: the dots of a coupled world, and their hollows. `radius` is in the world's units. */
static inline bool is_drawn_as_ball(const Frame *frame, double radius) {
    return frame_is_coupled(frame) && (float)radius * min_double(frame->scale.x, frame->scale.y) >= MIN_DETAILED_RADIUS;
}
bool balls_bin(StripBins *bins, const Discs *discs, const Frame *frame, silt_error *error);
void balls_fill_hollows(const StripBins *bins, const Frame *frame, const Visible *visible, const Strip *strip);
void balls_draw(const StripBins *bins, const Frame *frame, const Visible *visible, const Strip *strip);
