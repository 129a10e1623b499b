/* What the velocity and pressure looks share. In both, matter with nothing to show is a grey that tells its family. */
#pragma once

#include "render/common/pixel.h"

/* Lightens a colour of the scale by that grey, so that liquid stands out from air that has the same reading. */
static inline silt_color tinted_by_family(silt_color color, silt_family family) {
    static const uint8_t greys[SILT_FAMILY_COUNT] = {[SILT_FAMILY_GAS] = 14,
                                                     [SILT_FAMILY_LIQUID] = 36,
                                                     [SILT_FAMILY_POWDER] = 62,
                                                     [SILT_FAMILY_ORGANIC] = 76,
                                                     [SILT_FAMILY_STATIC] = 90};
    const int grey = greys[family];
    return (silt_color){(uint8_t)(color.r + (UINT8_MAX - color.r) * grey / UINT8_MAX),
                        (uint8_t)(color.g + (UINT8_MAX - color.g) * grey / UINT8_MAX),
                        (uint8_t)(color.b + (UINT8_MAX - color.b) * grey / UINT8_MAX)};
}

static inline silt_color plain_color_of(silt_family family) { return tinted_by_family(BACKGROUND_COLOR, family); }

/* How far along a scale a value lies, from 0 to 1. The marks rise, and lie evenly along it. */
static inline double share_of_scale(const double *marks, int count, double value) {
    int mark = 1;
    while (mark + 1 < count && value > marks[mark]) mark++;
    const double past = (value - marks[mark - 1]) / (marks[mark] - marks[mark - 1]);
    return clamp_double((mark - 1 + past) / (count - 1), 0, 1);
}
