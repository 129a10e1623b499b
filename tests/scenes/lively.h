/* A scene that has run for half a minute is neither spent nor murky. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "support/worlds.h"

enum { GLANCE_WIDTH = 300, GLANCE_HEIGHT = 200, GLANCE_PIXELS = GLANCE_WIDTH * GLANCE_HEIGHT };

static inline void glance_at(const silt_world *world, int style, uint8_t pixels[GLANCE_PIXELS][4]) {
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    assert_true(silt_renderer_set(renderer, &(silt_setting){"look.style", {style}}, NULL));
    assert_true(
        silt_draw(renderer, world, NULL, &(silt_image){(uint8_t *)pixels, GLANCE_WIDTH, GLANCE_HEIGHT, 0}, NULL));
    silt_renderer_destroy(renderer);
}

/* Runs for half a second more. Motion is judged in Classic, which has no clouds that drift. */
static inline void assert_lively(silt_world *world) {
    static uint8_t before[GLANCE_PIXELS][4], after[GLANCE_PIXELS][4];
    assert_true(silt_world_tick(world) >= 30 * SILT_TICKS_PER_SECOND);
    glance_at(world, SILT_LOOK_CLASSIC, before);
    run(world, SILT_TICKS_PER_SECOND / 2);
    glance_at(world, SILT_LOOK_CLASSIC, after);
    int moved = 0, bright = 0, colorful = 0;
    for (int i = 0; i < GLANCE_PIXELS; i++) moved += memcmp(before[i], after[i], 4) != 0;
    glance_at(world, SILT_LOOK_LUMINOUS, after);
    for (int i = 0; i < GLANCE_PIXELS; i++) {
        bright += after[i][0] + after[i][1] + after[i][2] > 200;
        colorful += abs(after[i][0] - after[i][1]) + abs(after[i][1] - after[i][2]) > 60;
    }
    assert_between(moved, 100, GLANCE_PIXELS);
    assert_between(bright, 0.06 * GLANCE_PIXELS, GLANCE_PIXELS);
    assert_between(colorful, 0.04 * GLANCE_PIXELS, GLANCE_PIXELS);
}
