/* Pictures for scripts/cross.sh. The C library's sinf and expf differ from system to system, so a picture is not
 * compared with another system's. It is compared with what the same build draws without vectors. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "silt/silt.h"

/* The width is odd, so that each row ends in part of a vector. */
enum { PICTURE_WIDTH = 331, PICTURE_HEIGHT = 200, PICTURE_BYTES = PICTURE_WIDTH * PICTURE_HEIGHT * 4 };

static bool draw_picture(const silt_world *world, int style, silt_simd simd, const silt_image *image,
                         silt_error *error) {
    const silt_runtime runtime = {.threads = silt_world_runtime(world)->threads, .simd = simd};
    const silt_setting look = {.key = "look.style", .value = {style}};
    silt_renderer *renderer = silt_renderer_create(&runtime, error);
    bool done = renderer && silt_renderer_set(renderer, &look, error) && silt_draw(renderer, world, NULL, image, error);
    silt_renderer_destroy(renderer);
    return done;
}

/* Draws the world in every look, with its own instruction set and with none. Fails if a pixel differs. */
static bool pictures_agree(const silt_world *world, silt_error *error) {
    static uint8_t vector_pixels[PICTURE_BYTES];
    static uint8_t scalar_pixels[PICTURE_BYTES];
    const silt_image vector = {.pixels = vector_pixels, .width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    const silt_image scalar = {.pixels = scalar_pixels, .width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    const silt_simd simd = silt_world_runtime(world)->simd;
    const char *const *looks = silt_tunable_find("look.style")->choices;
    for (int style = 0; looks[style]; style++) {
        if (!draw_picture(world, style, simd, &vector, error)) return false;
        if (!draw_picture(world, style, SILT_SIMD_SCALAR, &scalar, error)) return false;
        if (memcmp(vector_pixels, scalar_pixels, PICTURE_BYTES) == 0) continue;
        error->status = SILT_ERROR_INVALID;
        snprintf(error->message, sizeof error->message, "the %s picture differs between %s and scalar code",
                 looks[style], silt_simd_name(simd));
        return false;
    }
    return true;
}
