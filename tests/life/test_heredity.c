/* What a child takes from its parent, what each gene does, and what it costs. */
#include "core/runtime.h"
#include "core/workers.h"
#include "life/watch.h"
#include "support/stores.h"

static const silt_genes odd_genes = {.speed = 1.5, .sight = 0.75, .size = 1.25};
static const uint32_t all_abilities = (1U << ABILITY_COUNT) - 1;

static silt_world *hereditary_tank(int seed, double mutation) {
    silt_world *world = still_tank(seed);
    set(world, "dots.heredity.enabled", 1);
    set(world, "dots.heredity.variety", 0);
    set(world, "dots.heredity.mutation", mutation);
    set(world, "dots.offspring.change_type", 0);
    return world;
}

/* Destroys the world. A parent of radius 10, before its size gene, buds or splits. */
static silt_dot child_in(silt_world *world, silt_genes genes, uint32_t abilities) {
    silt_dot_id parent =
        put(world, (silt_dot_desc){.x = 400, .mass = 10, .radius = 10, .abilities = abilities, .genes = genes});
    run(world, 1);
    silt_dot child = dot_of(world, parent + 1);
    silt_world_destroy(world);
    return child;
}

static void assert_genes(silt_genes genes, silt_genes expected) {
    assert_memory_equal(&genes, &expected, sizeof genes);
}

static void without_mutation_a_bud_or_a_half_has_its_parents_genes(void **state) {
    (void)state;
    assert_genes(child_in(hereditary_tank(1, 0), odd_genes, CAN(BREED)).genes, odd_genes);
    assert_genes(child_in(hereditary_tank(1, 0), odd_genes, CAN(SPLIT)).genes, odd_genes);
}

/* The logarithm of a change has a deviation of about 0.11, so the mean of 1200 has one of 0.003. */
static void a_mutation_stays_in_its_bounds_and_has_no_bias(void **state) {
    (void)state;
    enum { CHILDREN = 400 };
    double least = 1, most = 1, drift = 0;
    for (int seed = 1; seed <= CHILDREN; seed++) {
        silt_dot child = child_in(hereditary_tank(seed, 0.2), odd_genes, CAN(BREED));
        const double changes[] = {child.genes.speed / odd_genes.speed, child.genes.sight / odd_genes.sight,
                                  child.genes.size / odd_genes.size};
        assert_true(changes[0] != changes[1] && changes[1] != changes[2]);
        assert_near(child.radius, 10 * sqrt(child.mass / 10) * child.genes.size);
        for (int gene = 0; gene < 3; gene++) {
            least = fmin(least, changes[gene]);
            most = fmax(most, changes[gene]);
            drift += log(changes[gene]) / (3 * CHILDREN);
        }
    }
    assert_between(most, 1.19, 1.2 + 1e-6);
    assert_between(1 / least, 1.19, 1.2 + 1e-6);
    assert_between(drift, -0.012, 0.012);
}

static void no_gene_mutates_past_its_limits(void **state) {
    (void)state;
    const silt_genes extreme = {.speed = SILT_MAX_GENE, .sight = SILT_MIN_GENE};
    for (int seed = 1; seed <= 20; seed++) {
        silt_genes genes = child_in(hereditary_tank(seed, 0.75), extreme, CAN(BREED)).genes;
        assert_true(genes.speed <= SILT_MAX_GENE && genes.sight >= SILT_MIN_GENE);
    }
}

static uint32_t abilities_of_a_child(int seed, uint32_t abilities, double mutation) {
    silt_world *world = hereditary_tank(seed, 0);
    set(world, "dots.heredity.ability_mutation", mutation);
    return child_in(world, odd_genes, abilities).abilities;
}

static void abilities_are_handed_down_and_change_only_by_mutation(void **state) {
    (void)state;
    int seed = 0, changes = 0;
    for (uint32_t abilities = 0; abilities <= all_abilities; abilities++) {
        if (!(abilities & CAN(BREED))) continue;
        assert_int_equal(abilities_of_a_child(++seed, abilities, 0), abilities);
        changes += __builtin_popcount(abilities_of_a_child(seed, abilities, 0.25) ^ abilities);
    }
    assert_between((double)changes / (seed * ABILITY_COUNT), 0.18, 0.32);
}

/* Destroys the world. */
static double speed_after(silt_world *world, int ticks, silt_dot_desc dot, double gene) {
    dot.genes.speed = gene;
    silt_dot_id id = put(world, dot);
    run(world, ticks);
    double speed = hypot(dot_of(world, id).vx, dot_of(world, id).vy);
    silt_world_destroy(world);
    return speed;
}

static double ceiling_with(double gene) {
    silt_world *world = hereditary_tank(1, 0);
    set(world, "dots.max_speed", 100);
    set(world, "dots.wander.speed", 1000);
    set(world, "dots.wander.agility", 30);
    set(world, "dots.wander.turning", 0);
    return speed_after(world, 2, (silt_dot_desc){.x = 100, .vx = 1, .mass = 5, .energy = 25}, gene);
}

static double start_of_a_flight_with(double gene) {
    silt_world *world = hereditary_tank(1, 0);
    put(world, (silt_dot_desc){.x = 440, .mass = 9, .radius = 20, .abilities = CAN(EAT)});
    return speed_after(world, 1, (silt_dot_desc){.x = 400, .mass = 5.5, .radius = 10, .abilities = CAN(FLEE)}, gene);
}

static double swimming_with(double gene) {
    silt_world *world = hereditary_tank(1, 0);
    set(world, "dots.wander.agility", 10);
    set(world, "dots.wander.turning", 0);
    return speed_after(world, 120, (silt_dot_desc){.x = 100, .vx = 1, .mass = 5, .energy = 25}, gene);
}

static void the_speed_gene_scales_the_ceiling_the_steering_and_the_swimming(void **state) {
    (void)state;
    for (int halves = 1; halves <= 4; halves++) {
        double gene = halves / 2.0;
        assert_near(ceiling_with(gene), 100 * gene);
        assert_near(start_of_a_flight_with(gene), 250.0 / SILT_TICKS_PER_SECOND * gene);
        assert_near(swimming_with(gene), 35 * gene);
    }
}

/* At a gene of 1 it sees 50 px, and the threat's rim is 80 px off. */
static void the_sight_gene_shows_a_threat_from_further_off(void **state) {
    (void)state;
    for (int gene = 1; gene <= 2; gene++) {
        silt_world *world = hereditary_tank(1, 0);
        put(world, (silt_dot_desc){.x = 500, .mass = 9, .radius = 20, .abilities = CAN(EAT)});
        silt_dot_id id =
            put(world, (silt_dot_desc){.x = 400, .radius = 10, .abilities = CAN(FLEE), .genes.sight = gene});
        assert_near(dot_of(world, id).sight, 50 * gene);
        run(world, 1);
        assert_int_equal(dot_of(world, id).vx < 0, gene == 2);
        silt_world_destroy(world);
    }
}

static void the_size_gene_makes_a_dot_too_large_to_eat(void **state) {
    (void)state;
    for (int gene = 1; gene <= 2; gene++) {
        silt_world *world = hereditary_tank(1, 0);
        put(world, (silt_dot_desc){.x = 410, .mass = 9, .radius = 15, .abilities = CAN(EAT)});
        silt_dot_id id = put(world, (silt_dot_desc){.x = 400, .mass = 4, .radius = 8, .genes.size = gene});
        assert_near(dot_of(world, id).radius, 8 * gene);
        assert_near(dot_of(world, id).mass, 4);
        run(world, 1);
        assert_int_equal(lives(world, id), gene == 2);
        silt_world_destroy(world);
    }
}

/* In a second, where a dot with plain genes and no ability spends 1. */
static double upkeep_of(bool heredity, silt_genes genes, uint32_t abilities) {
    silt_world *world = hereditary_tank(1, 0);
    set(world, "dots.heredity.enabled", heredity);
    set(world, "dots.energy.upkeep", 1);
    set(world, "dots.energy.bulk", 0);
    set(world, "dots.heredity.speed_cost", 0.1);
    set(world, "dots.heredity.sight_cost", 0.2);
    set(world, "dots.heredity.size_cost", 0.5);
    set(world, "dots.heredity.ability_cost", 0.03);
    silt_dot_id id = put(world, (silt_dot_desc){.x = 400, .mass = 1, .abilities = abilities, .genes = genes});
    run(world, SILT_TICKS_PER_SECOND);
    double spent = 10 - dot_of(world, id).energy;
    silt_world_destroy(world);
    return spent;
}

static void each_advantage_costs_upkeep(void **state) {
    (void)state;
    assert_near(upkeep_of(true, (silt_genes){0}, 0), 1);
    assert_near(upkeep_of(true, (silt_genes){.speed = 2}, 0), 1.3);
    assert_near(upkeep_of(true, (silt_genes){.sight = 2}, 0), 1.2);
    assert_near(upkeep_of(true, (silt_genes){.size = 2}, 0), 1.5);
    assert_near(upkeep_of(true, (silt_genes){.size = 0.5}, 0), 0.75);
    assert_near(upkeep_of(true, (silt_genes){0}, CAN(FLEE) | CAN(PHASE)), 1.06);
    assert_near(upkeep_of(false, odd_genes, CAN(FLEE)), 1);
}

static void switched_off_it_changes_nothing(void **state) {
    (void)state;
    silt_world *plain = world_of("dots: {}");
    silt_world *off = world_of("dots: {heredity: {enabled: false, variety: 0.7, mutation: 0.7, ability_mutation: 1,\n"
                               "                  speed_cost: 9, sight_cost: 9, size_cost: 9, ability_cost: 9}}");
    run(plain, MINUTE / 2);
    run(off, MINUTE / 2);
    assert_true(times(off, SILT_EVENT_BIRTH) > 20);
    assert_int_equal(silt_dot_count(off), silt_dot_count(plain));
    for (size_t i = 0; i < silt_dot_count(off); i++) {
        silt_dot dot = silt_dot_at(off, i), twin = silt_dot_at(plain, i);
        assert_true(dot.x == twin.x && dot.energy == twin.energy && dot.abilities == twin.abilities);
        assert_genes(dot.genes, (silt_genes){1, 1, 1});
    }
    silt_world_destroy(plain);
    silt_world_destroy(off);
}

static void genes_survive_a_save_and_any_number_of_threads(void **state) {
    (void)state;
    silt_world *world =
        world_on(&(silt_runtime){.threads = 1}, "dots: {count: 400, size: [2400, 1600], heredity: {enabled: true}}");
    run(world, MINUTE / 10);
    silt_bytes bytes = saved(world);
    silt_world *copy = loaded(bytes, 3);
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        assert_true(silt_dot_at(world, i).genes.speed != 1);
        assert_genes(dot_of(copy, silt_dot_at(world, i).id).genes, silt_dot_at(world, i).genes);
    }
    double births = times(world, SILT_EVENT_BIRTH);
    run(world, MINUTE / 10);
    run(copy, MINUTE / 10);
    assert_true(times(world, SILT_EVENT_BIRTH) > births && silt_world_hash(copy) == silt_world_hash(world));
    silt_bytes_release(&bytes);
    silt_world_destroy(world);
    silt_world_destroy(copy);
}

enum { SEEDS = SANITIZED ? 1 : 4, FIRST_SEED = 101, HERBIVORE = 1, GENERATIONS_TICKS = 5 * MINUTE / 2 };

/* No child changes its type, so the herd gets no gene from the hunters, and the control breeds no hunter. */
static silt_world *evolution(int seed, bool hunted) {
    const char *const overrides[] = {"dots.trail=0", "dots.offspring.change_type=0", "dots.types.predator.share=0"};
    const silt_scene_options options = {
        .overrides = overrides, .override_count = hunted ? 2 : 3, .has_seed = true, .seed = (uint64_t)seed};
    silt_scene *scene = silt_scene_builtin("evolution", &options, NULL);
    assert_non_null(scene);
    silt_world *world = silt_world_create(silt_scene_desc(scene), &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    silt_scene_destroy(scene);
    return world;
}

/* The geometric mean: mutation alone raises the plain one, and does so faster where more are born. */
static double speed_of_the_herd(const silt_world *world) {
    double sum = 0, count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        if (dot.type == HERBIVORE) {
            sum += log(dot.genes.speed);
            count++;
        }
    }
    assert_true(count > 0);
    return exp(sum / count);
}

/* Runs on any thread, so it asserts nothing. A step that fails shows in the world's tick. */
static void live_for_generations(void *context, int index) {
    silt_world *world = ((silt_world **)context)[index];
    for (int tick = 0; tick < GENERATIONS_TICKS && silt_world_step(world, NULL); tick++) {
    }
}

static void prey_grow_faster_under_predators_and_not_without(void **state) {
    (void)state;
    silt_world *worlds[2 * SEEDS];
    double rises[2 * SEEDS];
    for (int i = 0; i < 2 * SEEDS; i++) {
        worlds[i] = evolution(FIRST_SEED + i % SEEDS, i < SEEDS);
        rises[i] = 1 / speed_of_the_herd(worlds[i]);
    }
    silt_runtime runtime;
    assert_true(runtime_resolve(NULL, &runtime, NULL));
    Workers *workers = workers_create(&runtime, NULL);
    assert_non_null(workers);
    workers_run(workers, 2 * SEEDS, live_for_generations, (void *)worlds);
    workers_destroy(workers);
    for (int i = 0; i < 2 * SEEDS; i++) {
        assert_int_equal(silt_world_tick(worlds[i]), GENERATIONS_TICKS);
        assert_true(times(worlds[i], SILT_EVENT_BIRTH) > 200);
        assert_int_equal(times(worlds[i], SILT_EVENT_EAT) > 0, i < SEEDS);
        rises[i] *= speed_of_the_herd(worlds[i]);
        silt_world_destroy(worlds[i]);
    }

    const double *hunted = rises, *control = rises + SEEDS;
    double mean_rise = 0;
    for (int i = 0; i < SEEDS; i++) {
        assert_between(control[i], 0.8, 1.02);
        assert_between(hunted[i], control[i] + 0.05, SILT_MAX_GENE);
        mean_rise += hunted[i] / SEEDS;
    }
    assert_between(mean_rise, SANITIZED ? 1 : 1.15, SILT_MAX_GENE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_mutation_a_bud_or_a_half_has_its_parents_genes),
        cmocka_unit_test(a_mutation_stays_in_its_bounds_and_has_no_bias),
        cmocka_unit_test(no_gene_mutates_past_its_limits),
        cmocka_unit_test(abilities_are_handed_down_and_change_only_by_mutation),
        cmocka_unit_test(the_speed_gene_scales_the_ceiling_the_steering_and_the_swimming),
        cmocka_unit_test(the_sight_gene_shows_a_threat_from_further_off),
        cmocka_unit_test(the_size_gene_makes_a_dot_too_large_to_eat),
        cmocka_unit_test(each_advantage_costs_upkeep),
        cmocka_unit_test(switched_off_it_changes_nothing),
        cmocka_unit_test(genes_survive_a_save_and_any_number_of_threads),
        cmocka_unit_test(prey_grow_faster_under_predators_and_not_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
