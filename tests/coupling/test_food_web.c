/* The food web: water and ground feed plants, plants feed grazers, grazers feed hunters, and the dead feed the ground.
 */
#include "life/watch.h"

enum { SECOND = SILT_TICKS_PER_SECOND, MIDDLE = 200 /* pixels */ };

/* Ground 100 cells wide, whose top is at row 30, with one grown dot of a type at its middle. */
static silt_world *field(int seed, const char *coupling, const char *strokes, const char *type) {
    return world_of("{seed: %d, coupling: {%s}, materials: [{name: hay, family: organic, traits: [edible]}],"
                    "sand: {size: [100, 40], paint: [{rect: [0, 30, 100, 10], material: wall}, %s]},"
                    "dots: {pull: 300, gravity: 0, trail: 0, energy: {gain: 0, growth: 0, bulk: 0}, sight: {range: 20},"
                    "place: [{at: [%d, 112], type: %s, mass: 2, radius: 8, energy: 12, abilities: []}]}}",
                    seed, coupling, strokes, MIDDLE, type);
}

static int count(const silt_world *world, const char *material) { return census(world, material).count; }

static double energy_after(silt_world *world, int ticks) {
    run(world, ticks);
    double energy = silt_dot_count(world) ? silt_dot_at(world, 0).energy : 0;
    silt_world_destroy(world);
    return energy;
}

#define HAY "{rect: [0, 27, 100, 3], material: hay}"

static void with_no_gain_herbivores_live_only_on_plants(void **state) {
    (void)state;
    for (int seed = 1; seed <= 3; seed++) {
        assert_true(energy_after(field(seed, "", "", "herbivore"), MINUTE) == 0);
        assert_true(energy_after(field(seed, "", HAY, "herbivore"), MINUTE) > 12);
    }
}

static void assert_starves_in_hay(const char *coupling, const char *type) {
    silt_world *world = field(1, coupling, HAY, type);
    set(world, "dots.energy.hunter_upkeep", 1); /* so that a minute starves any type */
    run(world, MINUTE);
    assert_int_equal(silt_dot_count(world), 0);
    assert_int_equal(count(world, "hay"), 300);
    silt_world_destroy(world);
}

static void predators_do_not_graze(void **state) {
    (void)state;
    assert_starves_in_hay("", "predator");
}

static void nothing_grazes_with_grazing_off(void **state) {
    (void)state;
    assert_starves_in_hay("grazing: false", "herbivore");
}

/* How far to the right a dot that does not wander has gone in a second. */
static double drift(int seed, const char *coupling, const char *strokes) {
    silt_world *world = field(seed, coupling, strokes, "herbivore");
    set(world, "dots.wander.agility", 0);
    run(world, SECOND);
    double x = silt_dot_at(world, 0).x;
    silt_world_destroy(world);
    return x - MIDDLE;
}

#define HAY_TO_THE_RIGHT "{rect: [72, 20, 4, 10], material: hay}"
#define WALL_BEFORE_IT ", {rect: [70, 0, 1, 30], material: wall}"

static void grazers_go_toward_the_food_that_they_can_see(void **state) {
    (void)state;
    for (int seed = 1; seed <= 3; seed++) {
        assert_true(drift(seed, "", HAY_TO_THE_RIGHT) > 15);
        assert_true(drift(seed, "", "{rect: [24, 20, 4, 10], material: hay}") < -15);
        assert_between(drift(seed, "", HAY_TO_THE_RIGHT WALL_BEFORE_IT), -1, 1);
        assert_true(drift(seed, "sight: false", HAY_TO_THE_RIGHT WALL_BEFORE_IT) > 15);
    }
}

static void mow(silt_world *world) {
    paint_rect(world, (silt_rect){0, 0, 40, 30}, "empty");
    paint_rect(world, (silt_rect){20, 29, 1, 1}, "grass");
}

static int grass_after(silt_world *world, int ticks) {
    run(world, ticks);
    return count(world, "grass") + count(world, "dewy grass");
}

static void grass_dries_its_ground_and_spreads_again_only_after_rain(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [40, 40], paint: [{rect: [0, 30, 40, 10], material: soil}]}");
    mow(world);
    assert_true(grass_after(world, 2 * MINUTE) > 50);
    mow(world);
    assert_between(grass_after(world, MINUTE), 1, 4); /* the one blade that was left */
    paint_rect(world, (silt_rect){0, 10, 40, 1}, "water");
    assert_true(grass_after(world, MINUTE) > 10);
    assert_int_equal(count(world, "water"), 0);
    silt_world_destroy(world);
}

static void water_without_ground_grows_nothing(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [40, 40], paint: [{rect: [0, 30, 40, 10], material: water},"
                                 "{rect: [20, 29, 1, 1], material: grass}, {rect: [5, 29, 1, 1], material: seed},"
                                 "{rect: [35, 29, 1, 1], material: acorn}]}");
    assert_between(grass_after(world, MINUTE), 0, 1);
    assert_int_equal(count(world, "seed") + count(world, "acorn"), 2);
    silt_world_destroy(world);
}

static silt_world *just_starved(const char *coupling) {
    silt_world *world = field(1, coupling, "", "herbivore");
    set(world, "dots.energy.burn", 0);
    for (int tick = 0; tick < MINUTE && silt_dot_count(world); tick++) run(world, 1);
    assert_int_equal(silt_dot_count(world), 0);
    return world;
}

static void the_dead_leave_remains_that_rot_to_soil(void **state) {
    (void)state;
    silt_world *world = just_starved("");
    run(world, SECOND);
    int remains = count(world, "remains");
    assert_true(remains > 0);
    assert_int_equal(count(world, "soil"), 0);
    run(world, MINUTE / 2);
    assert_int_equal(count(world, "remains"), 0);
    assert_int_equal(count(world, "soil"), remains);
    silt_world_destroy(world);
}

static void the_dead_leave_nothing_with_remains_off(void **state) {
    (void)state;
    silt_world *world = just_starved("remains: false");
    run(world, SECOND);
    assert_int_equal(count(world, "empty"), 3000);
    silt_world_destroy(world);
}

static double energy_in(const char *coupling, const char *material) {
    Script strokes = {.length = 0};
    script_print(&strokes, "{rect: [0, 26, 100, 4], material: %s}", material);
    return energy_after(field(1, coupling, strokes.text, "predator"), SECOND / 3);
}

static void fire_lava_acid_and_cold_hurt_unless_harm_is_off(void **state) {
    (void)state;
    const char *const hazards[] = {"fire", "lava", "acid", "liquid nitrogen"};
    double unhurt = energy_in("", "water");
    assert_between(unhurt, 11.5, 12);
    for (size_t i = 0; i < sizeof hazards / sizeof *hazards; i++) {
        assert_between(energy_in("", hazards[i]), 0, unhurt - 1);
        assert_between(energy_in("harm: false", hazards[i]), unhurt - 0.01, unhurt + 0.01);
    }
}

/* The heap is a copy that stays in its place, so that the dot can only have seen it. */
static double drift_beside(int seed, const char *coupling, const char *material) {
    silt_world *world =
        world_of("{seed: %d, coupling: {%s}, materials: [{name: heap, like: %s, family: organic, life: 0, rules: []}],"
                 "sand: {size: [100, 30], paint: [{rect: [62, 20, 6, 10], material: heap}]},"
                 "dots: {pull: 300, wander: {agility: 0}, sight: {range: 20}, place: [{at: [%d, 112], radius: 8, "
                 "abilities: []}]}}",
                 seed, coupling, material, MIDDLE);
    run(world, SECOND);
    double x = silt_dot_at(world, 0).x;
    silt_world_destroy(world);
    return x - MIDDLE;
}

static void dots_avoid_what_hurts_unless_harm_is_off(void **state) {
    (void)state;
    const char *const hazards[] = {"fire", "lava", "acid", "cryo"};
    for (int seed = 1; seed <= 3; seed++) {
        assert_between(drift_beside(seed, "", "water"), -1, 1);
        for (size_t i = 0; i < sizeof hazards / sizeof *hazards; i++) {
            assert_between(drift_beside(seed, "", hazards[i]), -MIDDLE, -20);
            assert_between(drift_beside(seed, "harm: false", hazards[i]), -1, 1);
        }
    }
}

static void a_flier_that_plunges_comes_up_again(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [40, 60], paint: [{rect: [0, 30, 40, 30], material: water}]},"
                                 "dots: {pull: 300, wander: {agility: 0}, types: {bird: {lift: 1}},"
                                 "place: [{at: [80, 160], velocity: [0, 40], type: bird, radius: 4, abilities: []}]}}");
    run(world, 2 * SECOND);
    assert_between(silt_dot_at(world, 0).y, 0, 120);
    silt_world_destroy(world);
}

/* Brush that burns from the left, with a herd in it, and bare ground beyond. */
static const char burning_heath[] =
    "materials:\n"
    "  - {name: brush, family: organic, traits: [flammable], rules: {crowd: {of: flame}, chance: 0.06, becomes: "
    "ember}}\n"
    "sand:\n"
    "  size: [200, 50]\n"
    "  edges: open\n"
    "  paint:\n"
    "    - {rect: [0, 40, 200, 10], material: wall}\n"
    "    - {rect: [0, 36, 130, 4], material: brush}\n"
    "    - {rect: [0, 36, 10, 4], material: ember}\n"
    "dots:\n"
    "  pull: 300\n"
    "  gravity: 0\n"
    "  mass: [1, 2]\n"
    "  max_speed: 45\n"
    "  energy: {gain: 1, upkeep: 0.2, crowding: 0, growth: 0, bulk: 0}\n"
    "  sight: {range: 22}\n"
    "  wander: {speed: 16, agility: 2}\n"
    "  types: {deer: {like: herbivore, flocking: 0}}\n"
    "  place: {type: deer, at: [200, 130], count: 10, scatter: 14, jitter: 10, radius: 8, density: 0.45, "
    "abilities: []}\n";

static size_t survivors_of_the_fire(double avoiding) {
    silt_world *world = world_of("%s", burning_heath);
    set(world, "coupling.avoiding", avoiding);
    run(world, 25 * SECOND);
    assert_between(count(world, "brush"), 0, 10);
    size_t survivors = silt_dot_count(world);
    silt_world_destroy(world);
    return survivors;
}

static void flight_saves_a_herd_from_a_fire(void **state) {
    (void)state;
    assert_int_equal(survivors_of_the_fire(260), 10);
    assert_between((double)survivors_of_the_fire(0), 0, 6);
}

/* All energy comes from the hay. Two ledges are out of the hunters' reach, and a grazer falls off now and then. */
static const char valley[] =
    "materials:\n"
    "  - {name: turf, like: wall, rules: {touching: empty, side: up, chance: 0.0006, other_becomes: shoot}}\n"
    "  - {name: hay, family: organic, traits: [edible], nutrition: 0.22, rules: {touching: empty, side: down, "
    "chance: 0.2, becomes: empty}}\n"
    "  - {name: shoot, like: hay, life: 30, leaves: hay, rules: {touching: empty, side: up, aux: [0, 5], chance: "
    "0.05, becomes: hay, other_becomes: shoot, add_aux: 1}}\n"
    "  - {name: remains, life: 300, leaves: empty, rules: []}\n"
    "sand:\n"
    "  size: [192, 60]\n"
    "  flow: false\n"
    "  paint:\n"
    "    - {rect: [0, 58, 192, 2], material: turf}\n"
    "    - {rect: [0, 20, 60, 2], material: turf}\n"
    "    - {rect: [132, 20, 60, 2], material: turf}\n"
    "    - {rect: [59, 18, 1, 2], material: wall}\n"
    "    - {rect: [132, 18, 1, 2], material: wall}\n"
    "    - {rect: [0, 16, 59, 4], material: hay}\n"
    "    - {rect: [133, 16, 59, 4], material: hay}\n"
    "    - {rect: [0, 55, 192, 3], material: hay}\n"
    "coupling: {bites: 1.35}\n"
    "dots:\n"
    "  pull: 300\n"
    "  gravity: 0\n"
    "  collisions: false\n"
    "  restitution: 0.5\n"
    "  trail: 0\n"
    "  mass: [0.6, 2]\n"
    "  max_speed: 70\n"
    "  max_count: 120\n"
    "  energy: {gain: 0, upkeep: 0.115, hunter_upkeep: 1, bulk: 0, growth: 0.3, burn: 0.02, least_mass: 0.6, "
    "crowd_range: 0, grow_above: 0.75}\n"
    "  sight: {range: 4.5, prey_ratio: 1.5}\n"
    "  wander: {speed: 26, agility: 2}\n"
    "  offspring: {keep_ability: 1, gain_ability: 0, change_type: 0}\n"
    "  eat: {cooldown: 8, mass_taken: 0.3, learning: 0}\n"
    "  breed: {above: 0.7, mature: 1.15, cooldown: 10, cost: 0.3, child_mass: [0.42, 0.48]}\n"
    "  split: {heavy: 0.95, above: 0.5, cost: 0.8, giant: 1.3}\n"
    "  types:\n"
    "    herbivore: {flocking: -0.3, flee: 0.35, cost: 0.5}\n"
    "    predator: {chase: 0.65, sight: 1.7, cost: 0.2, flocking: -0.3}\n"
    "  place:\n"
    "    - {at: [130, 60], <<: &herd {type: herbivore, count: 8, scatter: 10, jitter: 70, radius: 8, density: "
    "0.6, abilities: [breed, flee]}}\n"
    "    - {at: [630, 60], <<: *herd}\n"
    "    - {at: [380, 210], <<: *herd}\n"
    "    - {at: [50, 210], type: predator, count: 3, scatter: 4, jitter: 40, radius: 13.5, density: 0.21, "
    "abilities: [eat, chase, split]}\n";

static void a_valley_keeps_its_plants_herbivores_and_predators_for_ten_minutes(void **state) {
    (void)state;
    enum { SEEDS = SANITIZED ? 1 : 3, TICKS = SANITIZED ? MINUTE / 2 : 10 * MINUTE };
    int failures = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        silt_world *world = world_of("seed: %d\n%s", seed, valley);
        run(world, TICKS);
        const Snapshot snapshot = snapshot_of(world);
        failures += count(world, "hay") < 50 || snapshot.herbivores == 0 || snapshot.predators == 0;
        assert_true(silt_world_event_total(world, SILT_EVENT_EAT) > TICKS / MINUTE);
        silt_world_destroy(world);
    }
    assert_between(failures, 0, SANITIZED ? 0 : 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_gain_herbivores_live_only_on_plants),
        cmocka_unit_test(predators_do_not_graze),
        cmocka_unit_test(nothing_grazes_with_grazing_off),
        cmocka_unit_test(grazers_go_toward_the_food_that_they_can_see),
        cmocka_unit_test(grass_dries_its_ground_and_spreads_again_only_after_rain),
        cmocka_unit_test(water_without_ground_grows_nothing),
        cmocka_unit_test(the_dead_leave_remains_that_rot_to_soil),
        cmocka_unit_test(the_dead_leave_nothing_with_remains_off),
        cmocka_unit_test(fire_lava_acid_and_cold_hurt_unless_harm_is_off),
        cmocka_unit_test(dots_avoid_what_hurts_unless_harm_is_off),
        cmocka_unit_test(a_flier_that_plunges_comes_up_again),
        cmocka_unit_test(flight_saves_a_herd_from_a_fire),
        cmocka_unit_test(a_valley_keeps_its_plants_herbivores_and_predators_for_ten_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
