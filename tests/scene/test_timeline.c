/* No event is dropped for want of room without an error. */
#include "silt/command.h"
#include "silt/world.h"
#include "support/scene_checks.h"

#define DRAG "{circle: [1, 1, 1], kind: drag, strength: 1}"

/* A scene that starts with all the fields that a world holds. Its first event is on line 4. */
static Text full_of_fields(const char *events) {
    Text scene = {"x-field: &f " DRAG "\ndots: {count: 0, fields: [*f"};
    size_t used = strlen(scene.text);
    for (int i = 1; i < SILT_MAX_FIELDS; i++)
        used += (size_t)snprintf(scene.text + used, sizeof scene.text - used, ", *f");
    snprintf(scene.text + used, sizeof scene.text - used, "]}\nevents:\n%s", events);
    return scene;
}

static void fields_are_counted_in_the_order_of_ticks(void **state) {
    (void)state;
    refused(full_of_fields("- {tick: 9, remove_fields: 0}\n- {tick: 5, fields: *f}").text,
            "scene:5:4: ", "257 at tick 5");
    silt_scene_destroy(accepted(full_of_fields("- {tick: 9, fields: *f}\n- {tick: 5, remove_fields: 0}").text));
    /* The second removal finds no field of that index. */
    refused(full_of_fields("- {tick: 1, remove_fields: [255, 255], fields: [*f, *f]}").text,
            "scene:4:4: ", "at most 256");
}

static void the_layers_share_the_limit_on_fields(void **state) {
    (void)state;
    refused(full_of_fields("sand: {fields: *f}").text, "scene:", "256 in both layers together");
}

static bool event_is_in_cells(const char *layers, const char *key) {
    char text[200];
    snprintf(text, sizeof text, "{%s, events: {tick: 1, fields: {circle: [1, 1, 1], kind: wind, strength: 1, %s}}}",
             layers, key);
    silt_scene *scene = accepted(text);
    const bool in_cells = silt_scene_desc(scene)->timeline[0].command.as.field.in_cells;
    silt_scene_destroy(scene);
    return in_cells;
}

static void an_events_field_is_the_dots_unless_it_says_so_or_there_are_none(void **state) {
    (void)state;
    assert_true(event_is_in_cells("sand: {}", ""));
    assert_false(event_is_in_cells("sand: {}, dots: {}", ""));
    assert_true(event_is_in_cells("sand: {}, dots: {}", "layer: sand"));
    refused("sand:\nevents: {tick: 1, fields: {layer: dots, circle: [1, 1, 1], kind: wind, strength: 1}}",
            "scene:2:35: ", "no 'dots' key");
    refused("sand: {fields: {layer: dots, circle: [1, 1, 1], kind: wind, strength: 1}}",
            "scene:1:24: ", "move it to dots.fields");
    refused("sand: {fields: {kind: magnetic, circle: [1, 1, 1], strength: 1}}", "scene:1:23: ", "cannot be magnetic");
    refused("events: {tick: 1, remove_fields: 0}", "scene:1:34: ", "no 'sand' or 'dots' key");
}

static void a_wind_with_no_air_is_warned_of(void **state) {
    (void)state;
    const Text warnings = warnings_of("sand: {flow: false, fields: {kind: wind, circle: [1, 1, 1], strength: 1}}");
    assert_non_null(strstr(warnings.text, "scene:1:30: warning: this wind moves no cell"));
    assert_string_equal(warnings_of("sand: {fields: {kind: wind, circle: [1, 1, 1], strength: 1}}").text, "");
}

static void too_many_dots_in_one_tick_are_refused(void **state) {
    (void)state;
    refused("dots: {count: 2}\nevents:\n- {tick: 0, place: {at: [1, 1], count: 3999999}}", "scene:3:4: ", "4000001");
    refused("dots:\nevents:\n- &e {tick: 7, place: {at: [1, 1], count: 3000000}}\n"
            "- {tick: 7, place: {at: [1, 1], count: 1000001}}",
            "scene:4:4: ", "4000001 at tick 7");
    silt_scene_destroy(accepted("dots:\nevents:\n- {tick: 0, place: &p {at: [1, 1], count: 3000000, life: 1}}\n"
                                "- {tick: 100, place: *p}"));
}

static void a_programs_timeline_is_held_to_the_same_limits(void **state) {
    (void)state;
    silt_scene *scene = accepted(full_of_fields("").text);
    silt_world_desc desc = *silt_scene_desc(scene);
    const silt_timed_command one_more = {.tick = 3, .command = desc.start[0]};
    desc.timeline = &one_more;
    desc.timeline_count = 1;
    silt_error error;
    assert_null(silt_world_create(&desc, NULL, &error));
    assert_non_null(strstr(error.message, "257 at tick 3"));
    silt_scene_destroy(scene);
}

static void an_event_that_finds_the_world_full_fails_the_step_once(void **state) {
    (void)state;
    silt_scene *scene = accepted("dots: {count: 5}\nevents: {tick: 1, place: {at: [1, 1], count: 4000000}}");
    silt_error error;
    silt_world *world = silt_world_create(silt_scene_desc(scene), NULL, &error);
    assert_non_null(world);
    assert_true(silt_world_step(world, &error));
    assert_false(silt_world_step(world, &error));
    assert_non_null(strstr(error.message, "an event of tick 1"));
    assert_true(silt_world_step(world, &error));
    assert_int_equal(silt_world_tick(world), 2);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_counted_in_the_order_of_ticks),
        cmocka_unit_test(the_layers_share_the_limit_on_fields),
        cmocka_unit_test(an_events_field_is_the_dots_unless_it_says_so_or_there_are_none),
        cmocka_unit_test(a_wind_with_no_air_is_warned_of),
        cmocka_unit_test(too_many_dots_in_one_tick_are_refused),
        cmocka_unit_test(a_programs_timeline_is_held_to_the_same_limits),
        cmocka_unit_test(an_event_that_finds_the_world_full_fails_the_step_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
