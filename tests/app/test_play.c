#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "logic/play.h"

enum { KEY_SAND, KEY_STONE, KEY_WATER, KEY_OIL };

static Play start(const char *scene) {
    silt_error error = {0};
    silt_world *world = silt_world_from_text(scene, NULL, &error);
    assert_string_equal(error.message, "");
    return play_start(world);
}

static int count(const Play *play, const char *material) {
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(play->world, counts);
    return (int)counts[silt_material_find(play->world, material)];
}

static void drag(Play *play, Tool tool, Point from, Point to) {
    assert_true(play_point(play, from, NULL) && play_hold(play, tool, NULL));
    assert_true(play_point(play, to, NULL) && play_hold(play, TOOL_NONE, NULL));
}

static void run_a_second(Play *play, uint64_t frames) {
    for (uint64_t frame = 0; frame < frames; frame++) {
        uint64_t length = (frame + 1) * NANOSECONDS_PER_SECOND / frames - frame * NANOSECONDS_PER_SECOND / frames;
        assert_true(play_advance(play, length, NULL));
    }
}

static void the_keys_hold_the_staples_and_then_the_scenes_own(void **state) {
    (void)state;
    Play play = start("{sand: {}, materials: [{name: pepper, like: sand}]}");
    const char *const names[] = {"sand", "stone", "water", "oil", "pepper"};
    for (int slot = 0; slot < 5; slot++) assert_string_equal(play_label(&play, slot).name, names[slot]);
    play_choose(&play, KEY_OIL);
    play_choose(&play, play.slot_count);
    play_choose(&play, -1);
    assert_int_equal(play.slot, KEY_OIL);
    silt_world_destroy(play.world);
}

static void a_fast_stroke_has_no_gaps_and_ends_with_the_button(void **state) {
    (void)state;
    Play play = start("sand: {size: [200, 40]}");
    play_choose(&play, KEY_STONE);
    drag(&play, TOOL_PAINT, (Point){-30, 5}, (Point){500, 5});
    assert_true(play_point(&play, (Point){10, 30}, NULL));
    assert_int_equal(count(&play, "stone"), 200);
    drag(&play, TOOL_ERASE, (Point){149, 5}, (Point){50, 5});
    assert_int_equal(count(&play, "stone"), 100);
    silt_world_destroy(play.world);
}

static void a_held_button_pours_the_same_on_any_monitor(void **state) {
    (void)state;
    const uint64_t rates[] = {60, 15, 47, 144, 1000};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        Play play = start("sand: {size: [21, 100]}");
        assert_true(play_point(&play, (Point){10, 0}, NULL) && play_hold(&play, TOOL_PAINT, NULL));
        run_a_second(&play, rates[i]);
        assert_int_equal(count(&play, "sand"), 60);
        if (i == 0) hash = silt_world_hash(play.world);
        assert_int_equal(silt_world_hash(play.world), hash);
        silt_world_destroy(play.world);
    }
}

static void water_spares_stone_and_stone_covers_water(void **state) {
    (void)state;
    Play play = start("sand: {size: [20, 1], paint: [{rect: [0, 0, 5, 1], material: stone}]}");
    play_choose(&play, KEY_WATER);
    drag(&play, TOOL_PAINT, (Point){0, 0}, (Point){19, 0});
    assert_int_equal(count(&play, "water"), 15);
    play_choose(&play, KEY_STONE);
    drag(&play, TOOL_PAINT, (Point){10, 0}, (Point){19, 0});
    assert_int_equal(count(&play, "water"), 5);
    silt_world_destroy(play.world);
}

static void stone_under_a_resting_brush_keeps_its_grain(void **state) {
    (void)state;
    Play held = start("sand: {}"), lifted = start("sand: {}");
    play_choose(&held, KEY_STONE);
    play_choose(&lifted, KEY_STONE);
    assert_true(play_hold(&held, TOOL_PAINT, NULL));
    drag(&lifted, TOOL_PAINT, held.pointer, held.pointer);
    run_a_second(&held, 60);
    run_a_second(&lifted, 60);
    assert_int_equal(silt_world_hash(held.world), silt_world_hash(lifted.world));
    silt_world_destroy(held.world);
    silt_world_destroy(lifted.world);
}

static void a_pause_stops_time_and_banks_none(void **state) {
    (void)state;
    Play play = start("sand: {}");
    play.paused = true;
    run_a_second(&play, 60);
    drag(&play, TOOL_PAINT, (Point){9, 9}, (Point){9, 9});
    assert_true(count(&play, "sand") > 0);
    play.paused = false;
    assert_true(play_advance(&play, 0, NULL));
    assert_int_equal(silt_world_tick(play.world), 0);
    silt_world_destroy(play.world);
}

static void only_a_world_that_moves_asks_to_be_drawn(void **state) {
    (void)state;
    Play play = start("sand: {size: [9, 100], paint: [{rect: [4, 0, 1, 1], material: sand}]}");
    for (int second = 0; second < 4; second++) {
        play.changed = false;
        run_a_second(&play, 60);
        if (second != 2) assert_int_equal(play.changed, second < 2); /* the grain lands at tick 99 */
    }
    silt_world_destroy(play.world);
}

static void without_sand_a_press_adds_one_dot_of_the_chosen_type(void **state) {
    (void)state;
    Play play = start("dots: {count: 0, ecosystem: false}");
    play_choose(&play, 2);
    drag(&play, TOOL_PAINT, (Point){-1, 50}, (Point){90, 50}); /* begun beside the world */
    assert_true(play_point(&play, (Point){700, 500}, NULL) && play_hold(&play, TOOL_PAINT, NULL));
    assert_true(play_point(&play, (Point){100, 100}, NULL));
    play.changed = false;
    run_a_second(&play, 60);
    assert_true(play.changed);
    assert_int_equal(silt_dot_count(play.world), 1);
    silt_dot dot = silt_dot_at(play.world, 0);
    assert_true(dot.x == 700.5 && dot.y == 500.5);
    assert_string_equal(silt_dot_type_get(play.world, dot.type)->name, play_label(&play, 2).name);
    silt_world_destroy(play.world);
}

static void erasing_takes_the_dot_on_top_and_forgives_a_near_miss(void **state) {
    (void)state;
    Play play = start("dots: {place: [{at: [100, 100], radius: 30}, {at: [110, 100], radius: 20}]}");
    drag(&play, TOOL_ERASE, (Point){100, 100}, (Point){100, 100});
    drag(&play, TOOL_ERASE, (Point){150, 100}, (Point){100, 100});
    assert_int_equal(silt_dot_count(play.world), 1);
    assert_int_equal(silt_dot_at(play.world, 0).id, 0);
    drag(&play, TOOL_ERASE, (Point){134, 100}, (Point){134, 100});
    assert_int_equal(silt_dot_count(play.world), 0);
    silt_world_destroy(play.world);
}

static void beside_dots_the_brush_still_paints_cells(void **state) {
    (void)state;
    Play play = start("{sand: {size: [200, 40]}, dots: {count: 3}}");
    play_choose(&play, KEY_STONE);
    drag(&play, TOOL_PAINT, (Point){0, 5}, (Point){199, 5});
    assert_int_equal(count(&play, "stone"), 200);
    assert_int_equal(silt_dot_count(play.world), 3);
    silt_world_destroy(play.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_hold_the_staples_and_then_the_scenes_own),
        cmocka_unit_test(a_fast_stroke_has_no_gaps_and_ends_with_the_button),
        cmocka_unit_test(a_held_button_pours_the_same_on_any_monitor),
        cmocka_unit_test(water_spares_stone_and_stone_covers_water),
        cmocka_unit_test(stone_under_a_resting_brush_keeps_its_grain),
        cmocka_unit_test(a_pause_stops_time_and_banks_none),
        cmocka_unit_test(only_a_world_that_moves_asks_to_be_drawn),
        cmocka_unit_test(without_sand_a_press_adds_one_dot_of_the_chosen_type),
        cmocka_unit_test(erasing_takes_the_dot_on_top_and_forgives_a_near_miss),
        cmocka_unit_test(beside_dots_the_brush_still_paints_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
