/* What lies behind the cells: a gradient, stars, a sun, clouds and hills. It is smooth at any zoom, and so is never
 * taken for cells. Places are measured from the world's corner in *units*, of which the world is about one high. */
#pragma once

#include "core/simd.h"
#include "render/common/canvas.h"
#include "render/luminous/sky/channels.h"
#include "render/luminous/sky/palette.h"

enum { CLOUD_BANKS = 3, SILHOUETTES = CLOUD_BANKS + HILL_RANGES };

/* A bank of clouds, or a range of hills: all that lies between two heights, in each column of pixels. */
typedef struct Silhouette {
    float *top, *bottom;   /* hills have no bottom */
    float highest, lowest; /* it has nothing above the first. Below the second, clouds are gone and hills are whole. */
    float sharpness;       /* how fast it sets in below its top, for each unit */
    float fade;            /* likewise above its bottom */
    float opacity;
    Rgb color;
} Silhouette;

typedef struct Star {
    float x, y, radius; /* pixels */
    Rgb color;
} Star;

/* Start one zeroed. Colours are from 0 to 255. */
typedef struct Scenery {
    const SkyPalette *palette;
    Vec2 size;                           /* of the world */
    Vec2 corner, pixel;                  /* the middle of the picture's first pixel, and the size of one */
    Interval columns;                    /* the pixels that show the world */
    const float *xs;                     /* by pixel */
    Silhouette silhouettes[SILHOUETTES]; /* the furthest first */
    int silhouette_count;
    LIST(float) profiles; /* holds `xs`, and the silhouettes' heights */
    LIST(Star) stars;     /* from the top down */
} Scenery;

bool scenery_prepare(Scenery *scenery, const Frame *frame, const SkyPalette *palette, Interval columns,
                     silt_error *error);
void scenery_release(Scenery *scenery, const silt_allocator *allocator);

/* Writes a row of the picture. A pixel of `front` is added to as much of the scenery as its alpha says. */
void scenery_paint_row(const Scenery *scenery, silt_simd simd, int y, const Pixel *front, uint8_t *row);

/* What crosses one row of pixels, for the kernel in scenery.simd.c. */

typedef struct GlowSlice {
    float x, per_unit; /* its middle, and 1 / its radius */
    float chord;       /* the square of half its width here, in radii */
    float sharpness, opacity;
    Interval columns;
    Rgb color;
} GlowSlice;

typedef struct SceneryRow {
    float y;
    Rgb base;
    GlowSlice glows[SKY_GLOWS];
    Silhouette silhouettes[SILHOUETTES];
    int glow_count, silhouette_count;
} SceneryRow;

typedef void SceneryBlend(const Scenery *scenery, const SceneryRow *layers, const Pixel *front, uint8_t *row);
SIMD_DECLARE(SceneryBlend, scenery_blend);
