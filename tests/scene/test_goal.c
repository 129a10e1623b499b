/* The key `goal`. */
#include "silt/goal.h"
#include "support/scene_checks.h"

#define SAND "sand: {}\n"

static void a_count_with_no_limit_must_be_at_least_one(void **state) {
    (void)state;
    silt_scene *scene = accepted(SAND "goal: {text: Pour., win: {Cells: H2O}}");
    const silt_goal *goal = silt_scene_desc(scene)->goal;
    assert_string_equal(goal->win->of, "water");
    assert_true(goal->win->has_least && goal->win->least == 1 && !goal->win->has_most);
    assert_true(goal->hold == 1);
    assert_null(goal->allow);
    silt_scene_destroy(scene);
}

static void a_goal_may_name_what_only_an_event_brings(void **state) {
    (void)state;
    silt_scene_destroy(accepted(SAND "goal: {text: Wait., win: [{body: crate}, {dots: rabbit}]}\n"
                                     "events: {tick: 9, paint: {rect: [1, 1, 4, 4], material: wood, body: crate},"
                                     " spawn: {creature: rabbit, at: [20, 20]}}"));
}

static void each_mistake_in_a_goal_is_named_with_its_place(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{win: {cells: sand}}", "needs the key 'text'"},
        {"{text: '', win: {cells: sand}}", "cannot be blank"},
        {"{text: a, win: []}", "at least one condition"},
        {"{text: a, win: {at_least: 3}}", "needs one of"},
        {"{text: a, win: {cells: sand, on: switch}}", "needs one of"},
        {"{text: a, win: {cells: snad}}", "sand"},
        {"{text: a, win: {dots: rabit}}", "rabbit"},
        {"{text: a, win: {body: boat}}", "unknown body"},
        {"{text: a, win: {temperature: water}}", "needs at_least or at_most"},
        {"{text: a, win: {cells: sand, at_least: 5, at_most: 4}}", "never hold"},
        {"{text: a, win: {cells: sand, rect: [0, 0, 0, 5]}}", "at least 1"},
        {"{text: a, win: {cells: sand}, hold: -1}", "hold"},
        {"{text: a, win: {cells: sand}, allow: {tools: hammer}}", "hammer"},
        {"{text: a, win: {cells: sand}, allow: {paint: {material: empty}}}", "under 'erase'"},
        {"{text: a, win: {cells: sand}, allow: {paint: [{material: sand}, {material: silica}]}}", "twice"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[200];
        snprintf(text, sizeof text, SAND "goal: %s", cases[i][0]);
        refused(text, "scene:2:", cases[i][1]);
    }
    refused("dots: {}\ngoal: {text: a, win: {cells: sand}}", "scene:2:", "no 'sand' key");
}

static void lists_and_texts_past_their_limits_are_refused(void **state) {
    (void)state;
    char text[2 * SILT_MAX_GOAL_BYTES];
    snprintf(text, sizeof text, SAND "goal: {win: {cells: sand}, text: a%0*d}", SILT_MAX_GOAL_BYTES, 0);
    refused(text, "scene:2:", "at most 1000 bytes");
    int length = snprintf(text, sizeof text, SAND "goal: {text: a, win: [");
    for (int i = 0; i <= SILT_MAX_GOAL_ITEMS; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, "{cells: sand},");
    snprintf(text + length, sizeof text - (size_t)length, "]}");
    refused(text, "scene:2:", "at most 32 items");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_with_no_limit_must_be_at_least_one),
        cmocka_unit_test(a_goal_may_name_what_only_an_event_brings),
        cmocka_unit_test(each_mistake_in_a_goal_is_named_with_its_place),
        cmocka_unit_test(lists_and_texts_past_their_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
