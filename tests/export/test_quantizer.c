/* The palette of a GIF's frame. */
#include <stdlib.h>

#include "export/media/quantizer.h"
#include "support/scratch.h"

enum { SIDE = 512, PIXELS = SIDE * SIDE };

static uint32_t colors[PIXELS];

/* The mean error of a channel, in levels. */
static double mean_error(void) {
    static Quantizer quantizer;
    static uint8_t indices[PIXELS];
    for (size_t i = 0; i < PIXELS; i++) indices[i] = 1;
    quantizer_run(&quantizer, colors, indices, PIXELS);
    double sum = 0;
    for (size_t i = 0; i < PIXELS; i++) {
        assert_true(indices[i] >= 1 && indices[i] <= quantizer.palette_size);
        for (int axis = 0; axis < 3; axis++)
            sum += abs(quantizer.palette[indices[i] - 1][axis] - (int)(colors[i] >> 8 * axis & 255));
    }
    return sum / (3 * PIXELS);
}

static uint32_t scattered(uint32_t number) { return number * 2246822519U >> 8; }

static void as_many_colours_as_fit_are_kept_exactly(void **state) {
    (void)state;
    for (uint32_t i = 0; i < PIXELS; i++) colors[i] = scattered(i % MAX_PALETTE);
    assert_true(mean_error() == 0);
}

static void three_soft_lights_stay_within_a_level(void **state) {
    (void)state;
    for (uint32_t i = 0; i < PIXELS; i++) colors[i] = i % 256 << 8 * (i % 3);
    assert_true(mean_error() < 1);
}

/* Even cubes, 255 of them, would have an error of 10. */
static void noise_of_too_many_colours_to_count_stays_near(void **state) {
    (void)state;
    for (uint32_t i = 0; i < PIXELS; i++) colors[i] = scattered(i);
    assert_true(mean_error() < 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(as_many_colours_as_fit_are_kept_exactly),
        cmocka_unit_test(three_soft_lights_stay_within_a_level),
        cmocka_unit_test(noise_of_too_many_colours_to_count_stays_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
