/* Dots that lie on each other: they hold, sleep and wake. */
#include "support/mechanics.h"

/* The discs cannot cover more of the area under the top of a pile than a hexagonal packing does. */
static void a_pile_holds_and_falls_asleep(void **state) {
    (void)state;
    static const struct {
        int count, width;
        double radius, pull, restitution, friction;
    } cases[] = {{260, 300, 10, 300, 0.5, 0},
                 {80, 37, 2, 300, 0, 0},
                 {40, 330, 30, 1000, 0.8, 0},
                 {100, 210, 10, 300, 0.3, 0.5}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const int count = cases[i].count, width = cases[i].width;
        const double radius = cases[i].radius;
        silt_world *world =
            world_of("dots: {" CONTACTS_ONLY ", size: [%d, %d], pull: %g, restitution: %g, friction: %g}", width,
                     2 * width, cases[i].pull, cases[i].restitution, cases[i].friction);
        silt_dot_desc swarm = {.x = width / 2.0, .y = width, .mass = 1, .radius = radius, .count = (uint32_t)count};
        swarm.scatter[1] = width / 2.0 - radius;
        place(world, swarm);
        run_to_sleep(world, 1800);
        assert_between(deepest_overlap(world), 0, 0.06);
        const double packed_height = count * 2 * sqrt(3) * radius * radius / width;
        const double mean_height = totals_of(world).potential / (count * cases[i].pull);
        assert_between(2 * mean_height / packed_height, 0.98, 1.3);
        silt_world_destroy(world);
    }
}

static void a_heavy_dot_does_not_sink_into_a_light_one(void **state) {
    (void)state;
    static const struct {
        double ratio, light, heavy, drop;
    } cases[] = {{100, 20, 20, 0}, {1000, 20, 20, 0},  {10, 2, 2, 0},
                 {100, 5, 40, 0},  {100, 20, 20, 200}, {1000, 10, 30, 50}};
    for (size_t i = 0; i < 2 * LENGTH(cases); i++) {
        const double light = cases[i / 2].light, heavy = cases[i / 2].heavy, rest = 600 - 2 * light - heavy;
        silt_world *world =
            world_of("dots: {" CONTACTS_ONLY ", integrator: %s, pull: 300, restitution: 0}", integrators[i % 2]);
        place(world, (silt_dot_desc){.x = 400, .y = 600 - light, .mass = 1, .radius = light});
        place(world,
              (silt_dot_desc){.x = 400, .y = rest - cases[i / 2].drop, .mass = cases[i / 2].ratio, .radius = heavy});
        double deepest = 0;
        for (int tick = 0; tick < 180; tick++) {
            run(world, 1);
            deepest = fmax(deepest, (dot_by_id(world, 1).y - rest) / light);
        }
        assert_between(deepest, 0, cases[i / 2].drop > 0 ? 0.2 : 0.1);
        /* A blow of 1000 to 1 leaves them trembling by a third of a pixel. */
        if (cases[i / 2].ratio < 1000 || cases[i / 2].drop == 0) run_to_sleep(world, 300);
        assert_near(dot_by_id(world, 1).y, rest, 0.1 * light);
        silt_world_destroy(world);
    }
}

enum { TOWER = 8 };

/* Dot 0 is at the bottom. An updraught takes half of the pull, which leaves 300. */
static silt_world *sleeping_tower(const char *integrator) {
    silt_world *world = world_of("dots: {" CONTACTS_ONLY ", integrator: %s, pull: 600, restitution: 0,"
                                 " fields: {kind: wind, rect: [0, 0, 800, 600], direction: [0, -1], strength: 300}}",
                                 integrator);
    for (int i = 0; i < TOWER; i++) place(world, (silt_dot_desc){.x = 400, .y = 590 - 20 * i, .mass = 1, .radius = 10});
    run_to_sleep(world, 300);
    return world;
}

/* Every dot from `first` on falls freely. The contacts are springs, which give it a few px/s as they let go. */
static void assert_falls(silt_world *world, silt_dot_id first, double pull) {
    run(world, 2);
    silt_dot *before = all_dots(world);
    run(world, 12);
    for (const silt_dot *dot = before; dot < before + silt_dot_count(world); dot++) {
        if (dot->id < first) continue;
        assert_near(dot->vy, 2 * pull * tick_seconds, 10);
        assert_near((dot_by_id(world, dot->id).vy - dot->vy) / (12 * pull * tick_seconds), 1, 0.02);
    }
    test_free(before);
}

static void a_pile_wakes_when_a_dot_is_taken_from_under_it(void **state) {
    (void)state;
    for (int i = 0; i < 2 * (TOWER - 1); i++) {
        const silt_dot_id taken = (silt_dot_id)i / 2;
        silt_world *world = sleeping_tower(integrators[i % 2]);
        assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_REMOVE, {.dot = {.id = taken}}}, NULL));
        assert_falls(world, taken + 1, 300);
        run_to_sleep(world, 300);
        assert_near(dot_by_id(world, TOWER - 1).y, 590 - 20 * (TOWER - 2), 0.3 * TOWER);
        silt_world_destroy(world);
    }
}

static void a_pile_wakes_when_the_pull_changes(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(integrators); i++) {
        silt_world *world = sleeping_tower(integrators[i]);
        assert_true(silt_world_set(world, "dots.pull", 0, NULL));
        assert_falls(world, 0, -300);
        silt_world_destroy(world);
    }
}

static void a_pile_wakes_when_it_is_pushed(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(integrators); i++) {
        silt_world *world = sleeping_tower(integrators[i]);
        assert_true(silt_world_push(world, 0, 50, 0, NULL));
        run(world, 1);
        assert_near(totals_of(world).momentum[0], 50, 1e-6);
        run(world, 120);
        assert_true(dot_by_id(world, TOWER - 1).y > 550);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_holds_and_falls_asleep),
        cmocka_unit_test(a_heavy_dot_does_not_sink_into_a_light_one),
        cmocka_unit_test(a_pile_wakes_when_a_dot_is_taken_from_under_it),
        cmocka_unit_test(a_pile_wakes_when_the_pull_changes),
        cmocka_unit_test(a_pile_wakes_when_it_is_pushed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
