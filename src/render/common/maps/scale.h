/* What the velocity, pressure and voltage looks share. In each, matter with nothing to show is a grey that tells its
 * family. */
#pragma once

#include "render/common/canvas.h"

/* Lightens a colour of the scale by that grey, so that liquid stands out from air that has the same reading. */
static inline Pixel tinted_by_family(Pixel color, silt_family family) {
    static const uint8_t greys[SILT_FAMILY_COUNT] = {[SILT_FAMILY_GAS] = 14,
                                                     [SILT_FAMILY_LIQUID] = 36,
                                                     [SILT_FAMILY_POWDER] = 62,
                                                     [SILT_FAMILY_ORGANIC] = 76,
                                                     [SILT_FAMILY_STATIC] = 90};
    return pixel_mix(color, pixel_of((silt_color){UINT8_MAX, UINT8_MAX, UINT8_MAX}), greys[family]);
}

static inline Pixel plain_color_of(silt_family family) { return tinted_by_family(pixel_of(BACKGROUND_COLOR), family); }

/* How far along a scale a value lies, from 0 to 1. The marks rise, and lie evenly along it. */
static inline double share_of_scale(const double *marks, int count, double value) {
    int mark = 1;
    while (mark + 1 < count && value > marks[mark]) mark++;
    const double past = (value - marks[mark - 1]) / (marks[mark] - marks[mark - 1]);
    return clamp_double((mark - 1 + past) / (count - 1), 0, 1);
}
