#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdlib.h>

#include "logic/brush.h"
#include "silt/silt.h"

static void the_outline_is_what_gets_painted(void **state) {
    (void)state;
    const Point middle = {40, 40};
    for (Brush brush = {0}; brush.reach < 39; brush.reach++) {
        silt_world *world = silt_world_from_text("sand: {size: [81, 81]}", NULL, NULL);
        assert_non_null(world);
        silt_stroke stroke = brush_stroke(&brush, middle, middle, silt_material_find(world, "stone"));
        assert_true(silt_world_paint(world, &stroke, NULL));
        for (int32_t y = 0; y < 81; y++)
            for (int32_t x = 0; x < 81; x++)
                assert_int_equal(silt_sand_cell(world, x, y).material != SILT_EMPTY,
                                 abs(x - middle.x) <= brush_half_width(&brush, y - middle.y));
        silt_world_destroy(world);
    }
}

static void a_notch_back_undoes_a_notch_forward(void **state) {
    (void)state;
    for (int32_t reach = 0; reach < 400; reach++) {
        Brush brush = {.reach = reach};
        brush_turn_wheel(&brush, 1);
        assert_true(brush.reach > reach);
        brush_turn_wheel(&brush, -1);
        assert_int_equal(brush.reach, reach);
    }
}

static void the_size_stops_at_both_ends(void **state) {
    (void)state;
    Brush brush = {0};
    brush_turn_wheel(&brush, 1000);
    assert_int_equal(brush.reach, BRUSH_MOST_REACH);
    brush_turn_wheel(&brush, -1000);
    assert_int_equal(brush.reach, 0);
}

static void small_turns_of_a_smooth_wheel_add_up(void **state) {
    (void)state;
    Brush brush = {0};
    for (int i = 0; i < 3; i++) brush_turn_wheel(&brush, 0.25);
    assert_int_equal(brush.reach, 0);
    brush_turn_wheel(&brush, 0.25);
    assert_int_equal(brush.reach, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outline_is_what_gets_painted),
        cmocka_unit_test(a_notch_back_undoes_a_notch_forward),
        cmocka_unit_test(the_size_stops_at_both_ends),
        cmocka_unit_test(small_turns_of_a_smooth_wheel_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
