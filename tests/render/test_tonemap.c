#include <string.h>

#include "support/dots.h"

#include "render/luminous/light/tonemap.h"

enum { WIDTH = 4001, PITCH = 4016 };

static float row[PRIMARIES][PITCH];
static uint8_t pixels[WIDTH][4], expected[WIDTH][4];

static void develop(silt_simd simd, float exposure) {
    const Tonemap tonemap = {.curve = tonemap_curve(), .exposure = exposure, .width = WIDTH, .pitch = PITCH};
    SIMD_PICK(simd, tonemap_row)(&tonemap, (const float *)row, (uint8_t *)pixels);
}

/* From no light at all to `most`, in steps that are finest in the dark. */
static void light_evenly(float most) {
    for (int x = 0; x < WIDTH; x++) row[0][x] = row[1][x] = row[2][x] = most * powf((float)x / (WIDTH - 1), 4);
}

static void pixels_follow_the_curve(void **state) {
    (void)state;
    light_evenly(1);
    for (int x = 0; x < WIDTH; x++) {
        row[0][x] *= 1.9F;
        row[1][x] = 0;
        row[2][x] /= 16;
    } /* so that none spills */
    develop(SILT_SIMD_SCALAR, 2);
    for (int x = 0; x < WIDTH; x++)
        for (int c = 0; c < PRIMARIES; c++) {
            const double light = 2.0 * row[c][x], p = light + light * light / 2;
            assert_near(pixels[x][c], 255 * sqrt(p / (1 + p)), 2);
        }
}

static void a_gradient_skips_no_value_from_black_to_white(void **state) {
    (void)state;
    light_evenly(40);
    develop(SILT_SIMD_SCALAR, 1);
    assert_memory_equal(pixels[0], ((uint8_t[]){0, 0, 0, 255}), 4);
    assert_memory_equal(pixels[WIDTH - 1], ((uint8_t[]){255, 255, 255, 255}), 4);
    for (int x = 1; x < WIDTH; x++) assert_between(pixels[x][0] - pixels[x - 1][0], -1, 1);
}

static void every_instruction_set_develops_alike(void **state) {
    (void)state;
    light_evenly(40);
    for (int x = 0; x < WIDTH; x++) {
        row[1][x] = row[0][x * 7 % WIDTH] / 50;
        row[2][x] *= x % 97 ? 0.01F : 1e30F;
    }
    develop(SILT_SIMD_SCALAR, 0.7F);
    memcpy(expected, pixels, sizeof pixels);
    for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++) {
        if (!silt_simd_available(simd)) continue;
        memset(pixels, 0, sizeof pixels);
        develop(simd, 0.7F);
        assert_memory_equal(pixels, expected, sizeof pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_follow_the_curve),
        cmocka_unit_test(a_gradient_skips_no_value_from_black_to_white),
        cmocka_unit_test(every_instruction_set_develops_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
