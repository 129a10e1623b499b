/* The life span of a type. */
#include "life/watch.h"
#include "silt/save.h"

enum { SECOND = SILT_TICKS_PER_SECOND };

static silt_world *mayflies(const char *life_span, const char *keys) {
    return world_of("dots: {ecosystem: false, gravity: 0, collisions: false, types: {mayfly: {life_span: %s}},"
                    "place: [{at: [400, 300], type: mayfly, %s}]}",
                    life_span, keys);
}

static void assert_lasts(silt_world *world, int seconds) {
    assert_near(silt_dot_at(world, 0).life, seconds);
    run(world, seconds * SECOND - 1);
    assert_int_equal(silt_dot_count(world), 1);
    run(world, 1);
    assert_int_equal(silt_dot_count(world), 0);
    assert_near(times(world, SILT_EVENT_DEATH), 1);
    silt_world_destroy(world);
}

static void a_dot_dies_at_its_life_span_or_its_own_life_whichever_is_first(void **state) {
    (void)state;
    assert_lasts(mayflies("2", ""), 2);
    assert_lasts(mayflies("2", "life: 3"), 2);
    assert_lasts(mayflies("2", "life: 1"), 1);
    assert_lasts(mayflies("0", "life: 3"), 3);
}

static void a_range_spreads_the_deaths_evenly(void **state) {
    (void)state;
    silt_world *world = mayflies("[1, 5]", "count: 400, scatter: 250");
    for (int second = 1; second <= 5; second++) {
        run(world, SECOND);
        const double expected = 100 * (5 - second);
        assert_between((double)silt_dot_count(world), expected - 30, second < 5 ? expected + 30 : 0);
    }
    silt_world_destroy(world);
}

static void a_child_has_a_whole_life_span_of_its_own(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {count: 0, offspring: {change_type: 0}, types: {neutral: {life_span: 4}}}");
    silt_dot_id parent = put(world, (silt_dot_desc){.x = 400, .mass = 5, .energy = 30, .abilities = CAN(BREED)});
    while (silt_dot_count(world) == 1) run(world, 1);
    assert_between(dot_of(world, parent).life, 0.1, 3);
    assert_between(dot_of(world, parent + 1).life, 3.98, 4);
    run(world, 3 * SECOND);
    assert_true(lives(world, parent + 1) && !lives(world, parent));
    silt_world_destroy(world);
}

static void life_spans_survive_a_save(void **state) {
    (void)state;
    silt_world *world = mayflies("[1, 3]", "count: 40, scatter: 250");
    run(world, SECOND);
    silt_bytes bytes;
    assert_true(silt_world_save(world, &bytes, NULL));
    silt_world *copy = silt_world_load(bytes.data, bytes.size, NULL, NULL);
    assert_non_null(copy);
    run(world, SECOND);
    run(copy, SECOND);
    assert_between((double)silt_dot_count(copy), 10, 30);
    assert_true(silt_world_hash(copy) == silt_world_hash(world));
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void a_life_span_that_is_no_range_is_refused(void **state) {
    (void)state;
    const double spans[][2] = {{5, 2}, {-1, 2}, {1, INFINITY}, {NAN, 1}, {3, 0}};
    for (size_t i = 0; i < sizeof spans / sizeof *spans; i++) {
        const silt_dot_type type = {.name = "mayfly", .share = 1, .life_span = {spans[i][0], spans[i][1]}};
        silt_error error;
        assert_null(silt_world_create(&(silt_world_desc){.dots = true, .types = &type, .type_count = 1}, NULL, &error));
        assert_non_null(strstr(error.message, "life span"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dot_dies_at_its_life_span_or_its_own_life_whichever_is_first),
        cmocka_unit_test(a_range_spreads_the_deaths_evenly),
        cmocka_unit_test(a_child_has_a_whole_life_span_of_its_own),
        cmocka_unit_test(life_spans_survive_a_save),
        cmocka_unit_test(a_life_span_that_is_no_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
