/* The colours and the light of each choice of "look.sky". */
#pragma once

#include "render/common/frame.h"
#include "render/luminous/light/color.h"

enum { SKY_STOPS = 4, HILL_RANGES = 3, SKY_GLOWS = 3 };

/* A sun, its halo or a nebula. */
typedef struct SkyGlow {
    double x, y;   /* shares of the world's width and height */
    double radius; /* a share of its height */
    silt_color color;
    double opacity; /* in the middle; 0: there is none */
    bool is_disc;   /* it has an edge */
} SkyGlow;

typedef struct GasLight {
    Rgb sky;        /* far brighter than on matter, or smoke would be lost in the night */
    float contrast; /* from 0, where dark smoke is paled to be seen, to 1, where it has its own colour */
    float flames;   /* multiplies their light, which must outshine the sky */
} GasLight;

typedef struct SkyPalette {
    Rgb light; /* linear, on all matter and on the scenery. At 1, a colour shows as itself. */
    GasLight gas;
    double halos; /* the share of a fire's light that shows in the open */

    /* Factors of a cell's colour: out of the sun near the surface, far from the sky, and what the sun adds. */
    Rgb shade, deep, sun;
    float shafts;     /* how bright those in water are */
    float relief;     /* the contrast of the rock behind */
    float outline;    /* how dark the rim of glass is */
    float air_shadow; /* how much a shadow darkens the scenery */

    silt_color gradient[SKY_STOPS]; /* from the top of the world to the foot of the hills */
    silt_color hills[HILL_RANGES];  /* the furthest first */
    silt_color clouds;
    silt_color rock; /* behind what is underground */
    SkyGlow glows[SKY_GLOWS];
    double cloud_opacity, starlight;
    bool has_hills;
    bool is_underground; /* everywhere */
    bool is_over_empty;  /* its colours are added to that of empty cells */
} SkyPalette;

/* The frame's sky, as "sand.daylight" leaves it. With none, the light is dim and even, and the scenery is all `empty`.
 */
SkyPalette sky_palette(const Frame *frame, silt_color empty);
