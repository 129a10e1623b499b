/* Takes a row of pixels back into a cutout's texture. The filter is bilinear, but only across the one pixel that
 * straddles the edge of a cell. So cells stay sharp at any zoom, and their edges are smooth at any angle. */
#pragma once

#include "render/common/bodies/cutouts.h"

enum { PLACE_BITS = 32 };

typedef struct Scanline {
    Interval columns;     /* the pixels whose taps all lie in the texture */
    int64_t u, v, du, dv; /* in fixed point, from the centre of the first texel: the next pixel, and the step */
    int64_t sharpness;    /* pixels to a cell, in 256ths */
    size_t first, pitch;
} Scanline;

Scanline scanline_of(const Cutouts *cutouts, const Cutout *cutout, int y);

/* Four texels round a pixel. */
typedef struct Taps {
    size_t upper, lower;  /* the indices of the two on the left */
    uint32_t right, down; /* the shares of the others, out of FULL_COVERAGE */
} Taps;

INLINE uint32_t tap_share(int64_t place, int64_t sharpness) {
    const int64_t from_edge = (int64_t)(uint32_t)place - (INT64_C(1) << (PLACE_BITS - 1));
    return (uint32_t)clamp_int((int)(from_edge * sharpness >> PLACE_BITS) + FULL_COVERAGE / 2, 0, FULL_COVERAGE);
}

INLINE Taps scanline_next(Scanline *line) {
    const size_t upper = line->first + (size_t)(line->v >> PLACE_BITS) * line->pitch + (size_t)(line->u >> PLACE_BITS);
    const Taps taps = {upper, upper + line->pitch, tap_share(line->u, line->sharpness),
                       tap_share(line->v, line->sharpness)};
    line->u += line->du;
    line->v += line->dv;
    return taps;
}

/* Lays the texels over a pixel, and returns how much of it they cover, from 0 to 255. */
INLINE uint32_t taps_paint(Taps taps, const WidePixel *texels, uint8_t *at) {
    const WidePixel *upper = texels + taps.upper, *lower = texels + taps.lower;
    Pixel color = wide_to_pixel(
        wide_mix(wide_mix(upper[0], upper[1], taps.right), wide_mix(lower[0], lower[1], taps.right), taps.down));
    uint8_t channels[CHANNELS];
    memcpy(channels, &color, sizeof color);
    const uint32_t alpha = channels[CHANNELS - 1];
    if (alpha < UINT8_MAX) {
        Pixel under;
        memcpy(&under, at, sizeof under);
        color += pixel_mix(under, 0, alpha); /* the texels' colours are already scaled by their alpha */
    }
    memcpy(at, &color, sizeof color);
    return alpha;
}

void cutouts_paint(const Cutouts *cutouts, const Canvas *canvas);
