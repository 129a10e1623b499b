/* Each preset stays alive, and differs from the default as its name says. */
#include "life/watch.h"

enum { LOOKS = 12 };

typedef struct Story {
    double count, predator_share, speed, radius; /* means over three minutes */
    double mass;
    double events[SILT_EVENT_KIND_COUNT];
} Story;

static Story story_of(const char *preset) {
    silt_world *world = world_of("{seed: 1, dots: {preset: %s, trail: 0}}", preset);
    if (SANITIZED) { /* the means would be the same bits again */
        run(world, MINUTE / 2);
        silt_world_destroy(world);
        skip();
    }
    Story story = {0};
    for (int i = 0; i < LOOKS; i++) {
        run(world, 3 * MINUTE / LOOKS);
        Snapshot snapshot = snapshot_of(world);
        assert_between(snapshot.count, 8, 900);
        story.count += snapshot.count / LOOKS;
        story.predator_share += snapshot.predators / snapshot.count / LOOKS;
        story.speed += snapshot.mean_speed / LOOKS;
        story.radius += snapshot.mean_radius / LOOKS;
        story.mass += snapshot.mass / LOOKS;
    }
    for (silt_event_kind kind = SILT_EVENT_EAT; kind < SILT_EVENT_KIND_COUNT; kind++)
        story.events[kind] = times(world, kind);
    assert_true(story.events[SILT_EVENT_BIRTH] > 0);
    silt_world_destroy(world);
    return story;
}

static Story usual;

static int watch_the_default(void **state) {
    (void)state;
    if (!SANITIZED) usual = story_of("default");
    return 0;
}

#define assert_over(story, what, factor) assert_between((story).what / usual.what, factor, INFINITY)
#define assert_under(story, what, factor) assert_between((story).what / usual.what, 0, factor)

static void chaos_is_full_of_bursts_and_phasing(void **state) {
    (void)state;
    Story story = story_of("chaos");
    assert_over(story, events[SILT_EVENT_BURST], 3);
    assert_over(story, events[SILT_EVENT_PHASE], 2);
}

static void survival_is_lean_and_deadly(void **state) {
    (void)state;
    Story story = story_of("survival");
    assert_under(story, mass, 0.5);
    assert_under(story, events[SILT_EVENT_BIRTH], 0.6);
    assert_true(story.events[SILT_EVENT_DEATH] / story.count > 2 * usual.events[SILT_EVENT_DEATH] / usual.count);
}

static void peaceful_is_slow_and_nothing_is_eaten(void **state) {
    (void)state;
    Story story = story_of("peaceful");
    assert_near(story.events[SILT_EVENT_EAT], 0);
    assert_under(story, speed, 0.7);
}

static void abundant_bears_much_more_life(void **state) {
    (void)state;
    Story story = story_of("abundant");
    assert_over(story, mass, 2);
    assert_over(story, events[SILT_EVENT_BIRTH], 2);
}

static void micro_is_small_and_fast(void **state) {
    (void)state;
    Story story = story_of("micro");
    assert_under(story, radius, 0.5);
    assert_over(story, speed, 1.2);
}

static void giants_are_few_large_and_slow(void **state) {
    (void)state;
    Story story = story_of("giants");
    assert_under(story, count, 0.5);
    assert_over(story, radius, 2);
    assert_under(story, speed, 0.6);
}

static void zero_gravity_glides(void **state) {
    (void)state;
    assert_over(story_of("zero-gravity"), speed, 1.1);
    silt_world *world = world_of("dots: {preset: zero-gravity}");
    assert_near(totals_of(world).potential, 0);
    silt_world_destroy(world);
}

static void predators_rule_and_chase_hard(void **state) {
    (void)state;
    Story story = story_of("predators");
    assert_between(story.predator_share, 0.35, 1);
    assert_over(story, speed, 1.2);
}

static void the_tutorial_is_easy_to_follow(void **state) {
    (void)state;
    Story story = story_of("tutorial");
    assert_between(story.count, 10, 38);
    assert_under(story, events[SILT_EVENT_BIRTH], 0.3);
    assert_near(story.events[SILT_EVENT_PHASE], 0);
}

static void performance_only_collides(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {preset: performance, contact_events: true}");
    run(world, MINUTE / 6);
    assert_int_equal(silt_dot_count(world), 500);
    assert_near(totals_of(world).energy, 0);
    assert_near(totals_of(world).potential, 0);
    assert_true(times(world, SILT_EVENT_CONTACT) > 500 && snapshot_of(world).moving > 0.5);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chaos_is_full_of_bursts_and_phasing),
        cmocka_unit_test(survival_is_lean_and_deadly),
        cmocka_unit_test(peaceful_is_slow_and_nothing_is_eaten),
        cmocka_unit_test(abundant_bears_much_more_life),
        cmocka_unit_test(micro_is_small_and_fast),
        cmocka_unit_test(giants_are_few_large_and_slow),
        cmocka_unit_test(zero_gravity_glides),
        cmocka_unit_test(predators_rule_and_chase_hard),
        cmocka_unit_test(the_tutorial_is_easy_to_follow),
        cmocka_unit_test(performance_only_collides),
    };
    return cmocka_run_group_tests(tests, watch_the_default, NULL);
}
