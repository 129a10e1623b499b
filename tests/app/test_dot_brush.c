/* Creatures and dots in the toolbox: painting, carrying, steering, following and inspecting them. */
#include <math.h>
#include <string.h>

#include "common/tools/dots/inspector.h"
#include "toolbox_fixture.h"

static silt_world *start_with(const char *creature) {
    silt_world *world = start(world_of("sand: {size: [400, 300], paint: [{rect: [0, 280, 400, 20], material: wall}]}"));
    const PaletteItem *found[PALETTE_MAX_ITEMS];
    assert_true(palette_search(&tools->palette, creature, found) && found[0]->kind == ITEM_CREATURE);
    tools_choose(tools, found[0]);
    return world;
}

static void put_one(double x) {
    click(BUTTON_LEFT, x, 270);
    look();
    play(60);
}

static void a_click_puts_one_creature_and_undo_takes_back_its_layer(void **state) {
    (void)state;
    silt_world *world = start_with("bunny");
    const uint64_t before = silt_world_hash(world);
    press(BUTTON_LEFT, 100.5, 50.5);
    assert_between(dot_in_cells(0).x, 100, 101);
    play(30);
    tools_release(tools, BUTTON_LEFT);
    assert_int_equal(silt_dot_count(world), 1);
    assert_string_equal(silt_dot_type_get(world, dot_in_cells(0).type)->name, "rabbit");
    assert_true(session_undo(&session) && silt_world_hash(world) == before);
    click(BUTTON_LEFT, 100, 50);
    assert_int_equal(silt_dot_count(world), 1);
}

static void a_drag_puts_a_spaced_few_and_spray_and_box_several(void **state) {
    (void)state;
    silt_world *world = start_with("fox");
    const int length = tools_chosen(tools)->type->creature->width;
    drag(BUTTON_LEFT, 50, 50, 250, 50);
    const size_t row = silt_dot_count(world);
    assert_between((double)row, 4, 200.0 / length);
    for (size_t i = 0; i < row; i++)
        for (size_t k = 0; k < i; k++) assert_true(fabs(dot_in_cells(i).x - dot_in_cells(k).x) > length);
    key('y');
    click(BUTTON_LEFT, 200, 150);
    assert_int_equal(silt_dot_count(world), row + 3);
    key('u');
    drag(BUTTON_LEFT, -50, 100, 100, 200);
    assert_between((double)(silt_dot_count(world) - row - 3), 9, 50);
    assert_true(session_undo(&session) && silt_dot_count(world) == row + 3);
}

static void with_a_creature_chosen_the_right_button_spares_the_ground(void **state) {
    (void)state;
    silt_world *world = start_with("fox");
    put_one(100);
    click(BUTTON_RIGHT, dot_in_cells(0).x, 279);
    assert_int_equal(silt_dot_count(world), 0);
    assert_int_equal(census(world, "wall").count, 400 * 20);
}

static void the_swatch_of_a_creature_is_its_own_picture(void **state) {
    (void)state;
    start_with("fish");
    const silt_creature *fish = tools_chosen(tools)->type->creature;
    Sprite sprite;
    palette_swatch(tools_chosen(tools), &sprite);
    assert_true(sprite.width == fish->width && sprite.height == fish->height);
    for (int i = 0; i < fish->width * fish->height; i++) assert_int_equal(sprite.pixels[i].a > 0, fish->frames[i] > 0);
    assert_int_equal(palette_tab_of(&tools->palette, tools_chosen(tools)), 1);
}

static void the_hand_holds_a_creature_in_the_air_and_throws_it(void **state) {
    (void)state;
    start_with("rabbit");
    put_one(100);
    key('p');
    press(BUTTON_LEFT, dot_in_cells(0).x, dot_in_cells(0).y);
    glide(100, 100, 40);
    play(60);
    assert_true(hypot(dot_in_cells(0).x - 100, dot_in_cells(0).y - 100) < 2);
    glide(140, 100, 20);
    tools_release(tools, BUTTON_LEFT);
    play(20);
    assert_between(dot_in_cells(0).x, 155, 190);
}

static void the_hand_moves_a_dot_while_time_is_stopped(void **state) {
    (void)state;
    silt_world *world = start(world_of("dots: {place: [{at: [100, 100], static: true}]}"));
    session.paused = true;
    key('p');
    drag(BUTTON_LEFT, dot_in_cells(0).x, dot_in_cells(0).y, 200, 50);
    assert_between(dot_in_cells(0).x, 199.99, 200.01);
    assert_true(silt_dot_at(world, 0).state & SILT_DOT_STATIC);
}

static void the_arrows_steer_a_person_and_only_changes_are_sent(void **state) {
    (void)state;
    silt_world *world = start_with("stickman");
    assert_false(steering_applies(world));
    put_one(100);
    assert_true(steering_applies(world));
    const uint64_t commands = session.commands;
    steering_hold(&tools->steering, ARROW_RIGHT, true);
    play(60);
    steering_hold(&tools->steering, ARROW_RIGHT, false);
    play(30);
    const double x = dot_in_cells(0).x;
    play(30);
    assert_true(x > 110 && fabs(dot_in_cells(0).x - x) < 0.1);
    assert_int_equal(session.commands, commands + 2);

    const double y = dot_in_cells(0).y;
    steering_hold(&tools->steering, ARROW_UP, true);
    steering_hold(&tools->steering, ARROW_UP, false);
    play(8);
    assert_true(dot_in_cells(0).y < y - 1);
}

static void a_key_that_was_down_before_an_undo_is_let_go(void **state) {
    (void)state;
    start_with("person");
    put_one(100);
    steering_hold(&tools->steering, ARROW_LEFT, true);
    play(10);
    key('2');
    click(BUTTON_LEFT, 300, 100);
    steering_hold(&tools->steering, ARROW_LEFT, false);
    play(10);
    assert_true(session_undo(&session));
    click(BUTTON_LEFT, 320, 100);
    play(30);
    const double x = dot_in_cells(0).x;
    play(30);
    assert_true(fabs(dot_in_cells(0).x - x) < 0.1);
}

static void the_view_comes_close_to_the_person_and_stays_within_the_world(void **state) {
    (void)state;
    silt_world *world = start_with("person");
    put_one(200);
    key('f');
    const Camera camera = look();
    const silt_view view = camera_view(&camera);
    assert_true(camera.zoom > 2);
    assert_between(camera.centre.x - silt_dot_at(world, 0).x, -1e-6, 1e-6);
    assert_between(view.y + view.height - camera.extent.y, -1e-6, 1e-6);
}

static const char busy_dot[] =
    "{sand: {}, dots: {place: [{at: [300, 200], velocity: [9, -4], mass: 6, charge: 2, life: 50,"
    " type: predator, spin: 1, genes: {size: 2}}]}}";

static void each_field_of_the_inspector_changes_that_and_keeps_the_rest(void **state) {
    (void)state;
    silt_world *world = start(world_of(busy_dot));
    for (const InspectorField *field = inspector_fields; field->name; field++) {
        if (field->most == 0) continue;
        silt_dot wanted = silt_dot_at(world, 0);
        assert_true(inspector_applies(field, world, &wanted));
        inspector_set(field, &wanted, inspector_get(field, &wanted) * 0.75);
        assert_true(inspector_apply(&session, &wanted));
        const silt_dot got = silt_dot_at(world, 0);
        assert_true(got.id == wanted.id && got.type == wanted.type && got.abilities == wanted.abilities);
        for (const InspectorField *other = inspector_fields; other->name; other++)
            if (other->most != 0 && fabs(inspector_get(other, &got) / inspector_get(other, &wanted) - 1) > 0.01)
                fail_msg("a change to %s left %s at %g, not %g", field->name, other->name, inspector_get(other, &got),
                         inspector_get(other, &wanted));
    }
}

static void a_clone_is_the_same_but_for_its_place(void **state) {
    (void)state;
    silt_world *world = start(world_of(busy_dot));
    silt_dot dots[2] = {silt_dot_at(world, 0)};
    assert_true(inspector_clone(&session, &dots[0]));
    silt_dots_read(world, dots);
    assert_true(dots[0].type == dots[1].type && dots[0].abilities == dots[1].abilities);
    assert_true(fabs(dots[0].x - dots[1].x) >= 2 * dots[0].radius);
    for (const InspectorField *field = inspector_fields; field->name; field++)
        assert_between(inspector_get(field, &dots[1]) - inspector_get(field, &dots[0]), -1e-3, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tools_test(a_click_puts_one_creature_and_undo_takes_back_its_layer),
        tools_test(a_drag_puts_a_spaced_few_and_spray_and_box_several),
        tools_test(with_a_creature_chosen_the_right_button_spares_the_ground),
        tools_test(the_swatch_of_a_creature_is_its_own_picture),
        tools_test(the_hand_holds_a_creature_in_the_air_and_throws_it),
        tools_test(the_hand_moves_a_dot_while_time_is_stopped),
        tools_test(the_arrows_steer_a_person_and_only_changes_are_sent),
        tools_test(a_key_that_was_down_before_an_undo_is_let_go),
        tools_test(the_view_comes_close_to_the_person_and_stays_within_the_world),
        tools_test(each_field_of_the_inspector_changes_that_and_keeps_the_rest),
        tools_test(a_clone_is_the_same_but_for_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
