/* Takes small square pictures, and measures them. */
#pragma once

#include <string.h>

#include "support/dots.h"

enum { SIDE = 200 };

typedef struct Picture {
    uint8_t at[SIDE][SIDE][4];
} Picture;

static const char *const styles[] = {"classic", "luminous", "heat", "velocity", "pressure", "voltage"};

static inline void shoot_on(const silt_runtime *runtime, const silt_world *world, const silt_view *view,
                            Picture *picture) {
    silt_renderer *renderer = silt_renderer_create(runtime, NULL);
    assert_true(silt_draw(renderer, world, view, &(silt_image){(uint8_t *)picture, SIDE, SIDE, 0}, NULL));
    silt_renderer_destroy(renderer);
}

static inline void shoot(const silt_world *world, Picture *picture) { shoot_on(NULL, world, NULL, picture); }

static inline int brightness(const uint8_t *pixel) { return pixel[0] + pixel[1] + pixel[2]; }

static inline int count_differences(const Picture *one, const Picture *other) {
    int count = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) count += memcmp(one->at[y][x], other->at[y][x], 4) != 0;
    return count;
}
