#include <math.h>
#include <stdlib.h>

#include "common/tools/cells/brush.h"
#include "common/tools/cells/throw.h"
#include "support/dots.h"
#include "tool_fixture.h"

static void the_outline_is_what_gets_painted(void **state) {
    (void)state;
    const CellPoint middle = {40, 40};
    for (int square = 0; square < 2; square++) {
        Session session = session_of(world_of("sand: {size: [81, 81]}"));
        silt_stroke stroke = {.material = id_of(session.world, "stone")};
        for (Brush brush = {.square = square}; brush.radius < 39; brush.radius++) {
            assert_true(brush_stroke(&brush, &session, middle, middle, stroke));
            for (int32_t y = 0; y < 81; y++)
                for (int32_t x = 0; x < 81; x++)
                    assert_int_equal(silt_sand_cell(session.world, x, y).material != SILT_EMPTY,
                                     abs(x - middle.x) <= brush_half_width(&brush, y - middle.y));
        }
        session_release(&session);
    }
}

/* How far a cell is from the way, as a square reaches. */
static double distance_from(CellPoint from, CellPoint to, int x, int y) {
    enum { STEPS = 200 };
    double least = INFINITY;
    for (int i = 0; i <= STEPS; i++)
        least = fmin(least, fmax(fabs(from.x + (to.x - from.x) * (double)i / STEPS - x),
                                 fabs(from.y + (to.y - from.y) * (double)i / STEPS - y)));
    return least;
}

static void a_square_touches_each_cell_on_its_way_once(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 40; round++) {
        Session session = session_of(world_of("sand: {size: [32, 32]}"));
        paint_rect(session.world, (silt_rect){0, 0, 32, 32}, "stone");
        CellPoint ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i].x = draw_below(&seed, 44) - 6;
            ends[i].y = draw_below(&seed, 44) - 6;
        }
        Brush brush = {.radius = 1 + draw_below(&seed, 4), .square = true};
        assert_true(brush_stroke(&brush, &session, ends[0], ends[1], (silt_stroke){.warming = 10}));
        for (int y = 0; y < 32; y++)
            for (int x = 0; x < 32; x++) {
                double distance = distance_from(ends[0], ends[1], x, y);
                int degrees = (int)silt_sand_cell(session.world, x, y).temperature;
                if (distance <= brush.radius) assert_int_equal(degrees, 30);
                if (distance > brush.radius + 1) assert_int_equal(degrees, 20);
            }
        session_release(&session);
    }
}

static void a_notch_back_undoes_a_notch_forward(void **state) {
    (void)state;
    for (int32_t radius = 0; radius < 400; radius++) {
        Brush brush = {.radius = radius};
        brush_turn_wheel(&brush, 1);
        assert_true(brush.radius > radius);
        brush_turn_wheel(&brush, -1);
        assert_int_equal(brush.radius, radius);
    }
}

static void the_size_stops_at_both_ends(void **state) {
    (void)state;
    Brush brush = {0};
    brush_turn_wheel(&brush, 1000);
    assert_int_equal(brush.radius, BRUSH_MAX_RADIUS);
    brush_turn_wheel(&brush, -1000);
    assert_int_equal(brush.radius, 0);
}

static void small_turns_of_a_smooth_wheel_add_up(void **state) {
    (void)state;
    Brush brush = {0};
    for (int i = 0; i < 3; i++) brush_turn_wheel(&brush, 0.25);
    assert_int_equal(brush.radius, 0);
    brush_turn_wheel(&brush, 0.25);
    assert_int_equal(brush.radius, 1);
}

/* A pointer that moves right at a steady speed for half a second. Its moves arrive eight at a time, once a frame. */
static Throw after_moving(double speed, double frame_seconds) {
    Throw measured = {0};
    for (int frame = 1; frame * frame_seconds < 0.5; frame++)
        for (int move = 7; move >= 0; move--)
            throw_follow(&measured, (ScreenPoint){speed * frame_seconds * (frame - move / 8.0), 0},
                         frame * frame_seconds);
    return measured;
}

static void a_fast_pointer_throws_at_its_own_speed_and_a_slow_one_not_at_all(void **state) {
    (void)state;
    static const double frames[] = {1.0 / 240, 1.0 / 60, 0.1};
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        assert_near(after_moving(500, frames[i]).velocity.x, 0, 0);
        assert_between(after_moving(1000, frames[i]).velocity.x, 100, 900);
        assert_near(after_moving(-2000, frames[i]).velocity.x, -2000, 0.01);
    }
}

static void a_pointer_that_has_stopped_throws_no_more(void **state) {
    (void)state;
    Throw measured = after_moving(2000, 1.0 / 60);
    for (int frame = 30; frame < 36; frame++) throw_follow(&measured, (ScreenPoint){1000, 0}, frame / 60.0);
    assert_near(measured.velocity.x, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outline_is_what_gets_painted),
        cmocka_unit_test(a_square_touches_each_cell_on_its_way_once),
        cmocka_unit_test(a_notch_back_undoes_a_notch_forward),
        cmocka_unit_test(the_size_stops_at_both_ends),
        cmocka_unit_test(small_turns_of_a_smooth_wheel_add_up),
        cmocka_unit_test(a_fast_pointer_throws_at_its_own_speed_and_a_slow_one_not_at_all),
        cmocka_unit_test(a_pointer_that_has_stopped_throws_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
