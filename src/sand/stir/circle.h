/* Where a stir acts, in the units of the grid. */
#pragma once

#include "sand/cells.h"
#include "sand/stir/stir.h"

/* In cells a step. */
static inline Vec2 stir_velocity(const Sand *sand, const silt_stir *stir) {
    return vec2_scale((Vec2){stir->vx, stir->vy}, 1.0 / (SILT_TICKS_PER_SECOND * sand->settings.speed));
}

/* The cells of the grid round a circle. */
static inline Area stir_area(const Sand *sand, const silt_stir *stir, double reach) {
    const int width = sand_width(sand), height = sand_height(sand);
    return (Area){(int)clamp_double(stir->x - reach, 0, width), (int)clamp_double(stir->y - reach, 0, height),
                  (int)clamp_double(stir->x + reach + 1, 0, width), (int)clamp_double(stir->y + reach + 1, 0, height)};
}

static inline Vec2 way_to_hand(const silt_stir *stir, double x, double y) { return (Vec2){stir->x - x, stir->y - y}; }

static inline bool stir_reaches(const silt_stir *stir, int x, int y, double reach) {
    const Vec2 way = way_to_hand(stir, x + 0.5, y + 0.5);
    return vec2_dot(way, way) <= reach * reach;
}
