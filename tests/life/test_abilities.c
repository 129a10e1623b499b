/* What each ability does, and the order in which a dot prefers them. The reference mass is 5.5. */
#include "life/tank.h"

static silt_dot_id put_threat(silt_world *world, double x) {
    return put(world, (silt_dot_desc){.x = x, .mass = 9, .radius = 20, .abilities = CAN(EAT)});
}

static silt_dot_id put_prey(silt_world *world, double x) {
    return put(world, (silt_dot_desc){.x = x, .mass = 1, .radius = 4});
}

static silt_dot_id put_subject(silt_world *world, double mass, double fullness, uint32_t abilities) {
    return put(
        world,
        (silt_dot_desc){.x = 400, .mass = mass, .radius = 10, .energy = 10 * mass * fullness, .abilities = abilities});
}

static void only_a_dot_smaller_by_the_ratio_is_eaten(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    put_subject(world, 5, 1, CAN(EAT));
    silt_dot_id large = put(world, (silt_dot_desc){.x = 390, .radius = 8.1});
    run(world, 120);
    silt_dot_id small = put(world, (silt_dot_desc){.x = 415, .radius = 8});
    run(world, 1);
    assert_true(lives(world, large));
    assert_false(lives(world, small));
    silt_world_destroy(world);
}

static void an_eater_waits_half_a_second_between_meals(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    put_subject(world, 5, 1, CAN(EAT));
    put_prey(world, 390);
    put_prey(world, 410);
    run(world, 30);
    assert_near(times(world, SILT_EVENT_EAT), 1);
    run(world, 1);
    assert_near(times(world, SILT_EVENT_EAT), 2);
    silt_world_destroy(world);
}

static void a_bud_takes_its_shares_of_mass_and_energy(void **state) {
    (void)state;
    for (int seed = 1; seed <= 20; seed++) {
        silt_world *world = still_tank(seed);
        set(world, "dots.breed.cost", 0.5);
        silt_dot_id parent = put_subject(world, 10, 1, CAN(BREED));
        run(world, 1);
        silt_dot child = dot_of(world, parent + 1);
        assert_between(child.mass, 2, 4);
        assert_between(child.energy, 0.3 * 50, 0.6 * 50);
        assert_near(child.radius, 10 * sqrt(child.mass / 10));
        assert_near(totals_of(world).energy, 50);
        assert_near(totals_of(world).momentum[0], 0);
        assert_true(hypot(child.vx, child.vy) > 10);
        silt_world_destroy(world);
    }
}

static void a_giant_splits_in_halves_at_a_capped_price(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    set(world, "dots.split.cost", 0.6);
    silt_dot_id giant = put_subject(world, 100, 0.07, CAN(SPLIT));
    run(world, 1);
    for (silt_dot_id half = giant; half <= giant + 1; half++) {
        assert_near(dot_of(world, half).mass, 50);
        assert_near(dot_of(world, half).energy, (70 - 2 * 0.6 * 55) / 2);
    }
    silt_world_destroy(world);
}

static void a_phasing_dot_is_safe_for_two_seconds(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    silt_dot_id ghost = put_subject(world, 5, 1, CAN(PHASE));
    put_threat(world, 425);
    run(world, 120);
    assert_near(dot_of(world, ghost).energy, 0.6 * 50);
    run(world, 2);
    assert_false(lives(world, ghost));
    silt_world_destroy(world);
}

static void a_burst_adds_half_to_the_speed_and_doubles_the_ceiling(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    set(world, "dots.max_speed", 100);
    silt_dot_id id =
        put(world, (silt_dot_desc){
                       .x = 100, .vx = 90, .mass = 5, .radius = 10, .energy = 35, .abilities = CAN(BURST) | CAN(FLEE)});
    put_threat(world, 60);
    run(world, 1);
    assert_near(dot_of(world, id).vx, 135);
    set(world, "dots.wander.speed", 1000); /* it now swims as hard as it can */
    set(world, "dots.wander.agility", 30);
    set(world, "dots.wander.turning", 0);
    set(world, "dots.damping", 0.9);
    run(world, 178);
    assert_near(hypot(dot_of(world, id).vx, dot_of(world, id).vy), 200 * 0.9);
    run(world, 20);
    assert_near(hypot(dot_of(world, id).vx, dot_of(world, id).vy), 100 * 0.9);
    silt_world_destroy(world);
}

static void steering_is_force_times_the_reference_mass_over_the_mass(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    silt_dot_id hunter = put(
        world,
        (silt_dot_desc){
            .x = 400, .mass = 11, .radius = 20, .energy = 20, .type = "predator", .abilities = CAN(EAT) | CAN(CHASE)});
    silt_dot_id quarry =
        put(world, (silt_dot_desc){.x = 450, .mass = 2, .radius = 10, .type = "herbivore", .abilities = CAN(FLEE)});
    run(world, 1);
    assert_near(dot_of(world, hunter).vx, 1.3 * 200 * 5.5 / 11 / 60);
    assert_near(dot_of(world, hunter).energy, 20 - 0.1 / 60);
    assert_near(dot_of(world, quarry).vx, 1.2 * 250 * 5.5 / 2 / 60);
    assert_near(dot_of(world, quarry).energy, 20 - 0.15 / 60);
    silt_world_destroy(world);
}

/* Each ability is taken away in turn from a dot that has a reason for them all. */
static void a_dot_does_the_first_thing_that_it_can(void **state) {
    (void)state;
    const struct {
        uint32_t ability, shows;
    } order[] = {{CAN(BURST), SILT_DOT_BURSTING}, {CAN(PHASE), SILT_DOT_PHASING},
                 {CAN(FLEE), SILT_DOT_FLEEING},   {0, SILT_DOT_EATING},
                 {CAN(CHASE), SILT_DOT_HUNTING},  {CAN(BREED), SILT_DOT_BREEDING},
                 {CAN(SPLIT), SILT_DOT_BREEDING}};
    uint32_t abilities = (1U << ABILITY_COUNT) - 1;
    double prey_x = 390;
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        silt_world *world = still_tank(1);
        set(world, "dots.energy.hungry_below", 1);
        silt_dot_id id = put_subject(world, 9, 0.85, abilities);
        put_threat(world, 435);
        put_prey(world, prey_x);
        run(world, 1);
        assert_int_equal(dot_of(world, id).state, order[i].shows);
        assert_near(times(world, SILT_EVENT_SPLIT), order[i].ability == CAN(SPLIT));
        abilities &= ~order[i].ability;
        if (order[i].shows == SILT_DOT_EATING) prey_x = 370; /* it must still be able to eat, to want a chase */
        silt_world_destroy(world);
    }
}

static void a_giant_splits_before_it_hunts(void **state) {
    (void)state;
    for (int mass = 19; mass <= 21; mass += 2) {
        silt_world *world = still_tank(1);
        silt_dot_id id = put_subject(world, mass, 0.25, CAN(EAT) | CAN(CHASE) | CAN(SPLIT));
        put_prey(world, 425);
        run(world, 1);
        assert_int_equal(dot_of(world, id).state, mass > 20 ? SILT_DOT_BREEDING : SILT_DOT_HUNTING);
        silt_world_destroy(world);
    }
}

static size_t count_showing(const silt_world *world, uint32_t shows) {
    size_t count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) count += (silt_dot_at(world, i).state & shows) != 0;
    return count;
}

static void an_ability_switched_off_stops_in_the_next_tick(void **state) {
    (void)state;
    const struct {
        const char *key;
        silt_event_kind event;
        uint32_t lasting;
    } rows[] = {{"dots.eat.enabled", SILT_EVENT_EAT, 0},
                {"dots.breed.enabled", SILT_EVENT_BIRTH, 0},
                {"dots.split.enabled", SILT_EVENT_SPLIT, 0},
                {"dots.phase.enabled", SILT_EVENT_PHASE, SILT_DOT_PHASING},
                {"dots.burst.enabled", SILT_EVENT_BURST, SILT_DOT_BURSTING}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        silt_world *world = world_of("dots: {count: 300, size: [1600, 1200]}");
        run(world, 60);
        double before = times(world, rows[i].event);
        assert_true(before > 0 && (!rows[i].lasting || count_showing(world, rows[i].lasting)));
        set(world, rows[i].key, 0);
        run(world, 1);
        assert_int_equal(count_showing(world, rows[i].lasting), 0);
        run(world, 120);
        assert_near(times(world, rows[i].event), before);
        silt_world_destroy(world);
    }
}

static void steering_switched_off_stops_in_the_next_tick(void **state) {
    (void)state;
    silt_world *world = still_tank(1);
    put_subject(world, 5, 0.2, CAN(EAT) | CAN(CHASE));
    put(world, (silt_dot_desc){.x = 425, .mass = 2, .radius = 5, .abilities = CAN(FLEE)});
    run(world, 1);
    double kinetic = totals_of(world).kinetic;
    assert_int_equal(count_showing(world, SILT_DOT_HUNTING | SILT_DOT_FLEEING), 2);
    set(world, "dots.chase.enabled", 0);
    set(world, "dots.flee.enabled", 0);
    run(world, 1);
    assert_near(totals_of(world).kinetic, kinetic);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_dot_smaller_by_the_ratio_is_eaten),
        cmocka_unit_test(an_eater_waits_half_a_second_between_meals),
        cmocka_unit_test(a_bud_takes_its_shares_of_mass_and_energy),
        cmocka_unit_test(a_giant_splits_in_halves_at_a_capped_price),
        cmocka_unit_test(a_phasing_dot_is_safe_for_two_seconds),
        cmocka_unit_test(a_burst_adds_half_to_the_speed_and_doubles_the_ceiling),
        cmocka_unit_test(steering_is_force_times_the_reference_mass_over_the_mass),
        cmocka_unit_test(a_dot_does_the_first_thing_that_it_can),
        cmocka_unit_test(a_giant_splits_before_it_hunts),
        cmocka_unit_test(an_ability_switched_off_stops_in_the_next_tick),
        cmocka_unit_test(steering_switched_off_stops_in_the_next_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
