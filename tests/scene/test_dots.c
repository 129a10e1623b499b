/* The keys of the dots layer. */
#include <stdio.h>

#include "core/memory.h"
#include "support/scene_checks.h"

static void a_bare_key_gives_the_layer_and_the_built_in_types(void **state) {
    (void)state;
    silt_scene *scene = accepted("dots:");
    const silt_world_desc *desc = silt_scene_desc(scene);
    assert_true(desc->dots && !desc->sand && desc->setting_count == 0 && desc->type_count == 5);
    silt_scene_destroy(scene);
}

static void a_placed_dot_keeps_its_keys_and_stops_the_random_ones(void **state) {
    (void)state;
    silt_scene *scene = accepted(
        "dots: {place: {at: [1, 2], velocity: [3, 4], mass: 5, radius: 6, type: Social, charge: 7,"
        " moment: 8, life: 9, decay: 0.5, energy: 10, abilities: [], count: 11, scatter: 12, orbit: 13, jitter: 14}}");
    const silt_dot_desc *dot = &silt_scene_desc(scene)->start[0].as.place;
    const double got[] = {dot->x,      dot->y,    dot->vx,     dot->vy,    dot->mass,       dot->radius, dot->charge,
                          dot->moment, dot->life, dot->energy, dot->count, dot->scatter[1], dot->orbit,  dot->jitter};
    for (size_t i = 0; i < LENGTH(got); i++) assert_true(got[i] == (double)i + 1);
    assert_string_equal(dot->type, "social");
    assert_true(dot->decay == 0.5 && dot->scatter[0] == 0 && dot->has_abilities && !dot->abilities);
    assert_true(setting_of(scene, "dots.count", 0) == 0);
    silt_scene_destroy(scene);
}

static void a_placed_dot_takes_a_spin_and_an_angle(void **state) {
    (void)state;
    silt_scene *scene = accepted("dots: {place: {at: [1, 2], spin: -3, angle: 4}}");
    const silt_dot_desc *dot = &silt_scene_desc(scene)->start[0].as.place;
    assert_true(dot->spin == -3 && dot->angle == 4);
    silt_scene_destroy(scene);
    refused("dots: {place: {at: [1, 2], spin: 2e9}}", "scene:1:34", "spin must be");
    assert_non_null(strstr(warnings_of("dots: {place: {at: [1, 2], spin: 1, static: true}}").text, "never turns"));
}

static void overrides_lie_over_the_scene_and_the_scene_over_its_preset(void **state) {
    (void)state;
    const char *overrides[] = {"dots.energy.gain=3", "dots.types.shark.flee=4"};
    silt_scene *scene =
        accepted_with("types: {predator: {chase: 9}}\n"
                      "dots: {preset: Chaos, gravity: 7, energy.gain: 2, types: [{name: shark, like: predator}]}",
                      &(silt_scene_options){.overrides = overrides, .override_count = LENGTH(overrides)});
    assert_true(setting_of(scene, "dots.count", 0) == 150 && setting_of(scene, "dots.gravity", 0) == 7);
    assert_true(setting_of(scene, "dots.energy.gain", 0) == 3);
    const silt_dot_type *shark = &silt_scene_desc(scene)->types[5];
    assert_string_equal(shark->name, "shark");
    assert_true(shark->chase == 9 && shark->flee == 4);
    silt_scene_destroy(scene);
}

static void each_kind_of_field_is_read_by_its_name(void **state) {
    (void)state;
    for (silt_field_kind kind = SILT_FIELD_WIND; kind < SILT_FIELD_KIND_COUNT; kind++) {
        char text[100];
        snprintf(text, sizeof text, "dots: {fields: {rect: [1, 2, 3, 4], strength: 5, kind: %s}}",
                 silt_field_kind_name(kind));
        silt_scene *scene = accepted(text);
        const silt_field *field = &silt_scene_desc(scene)->start[0].as.field;
        assert_true(field->kind == kind && field->y == 2 && field->height == 4 && field->strength == 5);
        silt_scene_destroy(scene);
    }
}

static void bad_input_is_told_its_place_key_and_range(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"dots: {place: {at: [0, 0], mass: -1}}", "scene:1:34:", "mass must be a number from"},
        {"dots: {place: {at: [0, 0], life: 0}}", "scene:1:34:", "life must be a number from"},
        {"dots: {place: {at: [.nan, 0]}}", "scene:1:21:", "at must be a number from"},
        {"dots: {place: {at: [0, 0], type: predater}}", "scene:1:34:", "did you mean 'predator'?"},
        {"dots: {place: {at: [0, 0], abilities: [flea]}}", "scene:1:40:", "did you mean 'flee'?"},
        {"dots: {preset: caos}", "scene:1:16:", "did you mean 'chaos'?"},
        {"dots: {mass: [5, 1]}", "scene:1:14:", "dots.mass has its minimum, 5, above"},
        {"dots: {count: 1e7}", "scene:1:15:", "dots.count must be a whole number from 0 to 4000000"},
        {"dots: {count: 4e6, place: {at: [0, 0]}}", "scene:1:15:", "from 0 to 3999999"},
        {"dots: {fields: {kind: wind, strength: 1}}", "scene:1:17:", "circle or rect"},
        {"dots: {types: {a: {}, A: {}}}", "scene:1:23:", "duplicate key"},
        {"events: {tick: 1, remove: 0}", "scene:1:27:", "no 'dots' key"},
        {"events: {tick: 1, set: {dots.gravity: 0}}", "scene:1:25:", "no 'dots' key"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) refused(cases[i][0], cases[i][1], cases[i][2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_key_gives_the_layer_and_the_built_in_types),
        cmocka_unit_test(a_placed_dot_keeps_its_keys_and_stops_the_random_ones),
        cmocka_unit_test(a_placed_dot_takes_a_spin_and_an_angle),
        cmocka_unit_test(overrides_lie_over_the_scene_and_the_scene_over_its_preset),
        cmocka_unit_test(each_kind_of_field_is_read_by_its_name),
        cmocka_unit_test(bad_input_is_told_its_place_key_and_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
