/* Laws that hold in any world of contacts. SILT_SEEDS=N tries N worlds for each, and SILT_SEED=N only that one. */
#include <stdio.h>
#include <stdlib.h>

#include "core/numbers.h"
#include "support/budget.h"
#include "support/mechanics.h"
#include "support/sanitized.h"
#include "support/stores.h"

enum { SIDE = 240, COLUMNS = 6, ROWS = 4, PITCH = SIDE / COLUMNS, TICKS = 240 };

/* What a law asks of its worlds. All else is drawn at random. */
typedef struct Wanted {
    bool is_elastic; /* restitution 1, and no friction */
    bool is_free;    /* no walls, ramps, pull or static dots */
    bool has_forces; /* charges and magnets, which make close pairs */
} Wanted;

static bool draw_chance(uint64_t *seed, double chance) { return draw_between(seed, 0, 1) < chance; }

static double draw_scale(uint64_t *seed, double least, double most) {
    return least * pow(most / least, draw_between(seed, 0, 1));
}

/* Each dot has a square of its own, so none overlaps at the start. */
static void write_dots(Script *script, uint64_t *seed, Wanted wanted) {
    const double fastest = draw_scale(seed, 10, 2000), heaviest = draw_scale(seed, 1, 1000);
    const double smallest = draw_scale(seed, 2, 18), presence = draw_between(seed, 0.2, 1);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (i >= 2 && !draw_chance(seed, presence)) continue;
        const double radius = draw_between(seed, smallest, 19), play = PITCH / 2.0 - radius;
        const int column = i % COLUMNS, row = i / COLUMNS;
        const double x = PITCH * (column + 0.5) + draw_between(seed, -play, play);
        const double y = PITCH * (row + 0.5) + draw_between(seed, -play, play);
        script_print(script, "    {at: [%.3f, %.3f], radius: %.3f", x, y, radius);
        if (i >= 2 && !wanted.is_free && draw_chance(seed, 0.08)) {
            script_print(script, ", static: true},\n");
            continue;
        }
        const bool is_massless = i >= 2 && draw_chance(seed, 0.08);
        script_print(script, ", mass: %.3f", is_massless ? 0 : draw_scale(seed, 1, heaviest));
        script_print(script, ", velocity: [%.3f", draw_between(seed, -fastest, fastest) + (SIDE / 2.0 - x) / 2);
        script_print(script, ", %.3f]", draw_between(seed, -fastest, fastest) + (SIDE / 3.0 - y) / 2);
        script_print(script, ", spin: %.3f", draw_between(seed, -fastest, fastest) / radius);
        if (wanted.has_forces && !is_massless)
            script_print(script, ", %s: %.3f", i % 3 ? "moment" : "charge", draw_between(seed, -8, 8));
        script_print(script, "},\n");
    }
}

static void write_scene(Script *script, uint64_t number, Wanted wanted) {
    uint64_t seed = number << 20;
    if (!wanted.is_free && draw_chance(&seed, 0.3)) {
        script_print(script, "coupling: {friction: 0}\nsand: {size: [60, 70], paint: [");
        script_print(script, "{line: [0, %d, 30, 69], radius: 3, material: wall}, ", 45 + draw_below(&seed, 24));
        script_print(script, "{line: [59, %d, 30, 69], radius: 3, material: wall}]}\n", 45 + draw_below(&seed, 24));
    }
    script_print(script, "dots:\n  {" CONTACTS_ONLY ", size: [240, 280], magnet_field: 0, walls: %s",
                 wanted.is_free ? "false" : "true");
    script_print(script, ", integrator: %s", draw_chance(&seed, 0.25) ? "auto" : "euler");
    script_print(script, ", pull: %.0f", !wanted.is_free && draw_chance(&seed, 0.7) ? draw_scale(&seed, 30, 1000) : 0);
    script_print(script, ", restitution: %.2f", wanted.is_elastic ? 1 : fmax(draw_between(&seed, -0.3, 1), 0));
    script_print(script, ", friction: %.2f", wanted.is_elastic ? 0 : fmax(draw_between(&seed, -1, 1), 0));
    script_print(script, ", place: [\n");
    write_dots(script, &seed, wanted);
    script_print(script, "  ]}\n");
}

/* Returns how far a world breaks a law, where 1 is the most that is allowed. */
typedef double Breach(const char *scene);

/* Tries every world, so that a failure shows how common it is, and prints the scene of SILT_SEED. */
static void assert_law(Breach *breach, Wanted wanted, int worlds) {
    const char *many = getenv("SILT_SEEDS"), *only = getenv("SILT_SEED");
    uint64_t first = 0, end = (uint64_t)(SANITIZED ? (worlds + 2) / 3 : worlds);
    if (many) end = strtoull(many, NULL, 10);
    if (only) {
        first = strtoull(only, NULL, 10);
        end = first + 1;
    }
    int failures = 0;
    for (uint64_t number = first; number < end; number++) {
        Script script = {.length = 0};
        write_scene(&script, number, wanted);
        const double found = breach(script.text);
        if (only) (void)fputs(script.text, stdout);
        if (found <= 1) continue;
        print_message("seed %d is at %.3g times the limit\n", (int)number, found);
        failures++;
    }
    assert_int_equal(failures, 0);
}

/* Under Euler a velocity is half a tick old, which shifts the energy by up to m g (v + g dt) dt / 2. */
static double wobble_of(const silt_world *world) {
    const double kick = silt_world_setting(world, "dots.pull").value[0] * tick_seconds;
    double wobble = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const silt_dot dot = silt_dot_at(world, i);
        if (!(dot.state & SILT_DOT_STATIC)) wobble += dot.mass * kick * (fabs(dot.vy) + kick) / 2;
    }
    return wobble;
}

/* The greatest rise in a series of energies, each known within its `doubt`. A contact is a spring, which hides energy
 * for a few ticks of a hard blow. So a level counts only once the energy has stayed under it for longer. */
static double greatest_rise(const double *energies, const double *doubts, int count) {
    enum { BLOW_TICKS = 6 };
    double least = INFINITY, rise = 0;
    for (int tick = 0; tick < count; tick++) {
        double level = -INFINITY;
        for (int past = max_int(tick - BLOW_TICKS, 0); past <= tick; past++)
            level = fmax(level, energies[past] + doubts[past]);
        rise = fmax(rise, energies[tick] - doubts[tick] - least);
        least = fmin(least, level);
    }
    return rise;
}

/* As shares of the energy at the start. */
typedef struct Drift {
    double made, lost;
} Drift;

static Drift drift_of(const char *scene) {
    silt_world *world = world_of("%s", scene);
    double energies[TICKS], negated[TICKS], wobbles[TICKS];
    for (int tick = 0; tick < TICKS; tick++) {
        energies[tick] = energy_of(world);
        negated[tick] = -energies[tick];
        wobbles[tick] = wobble_of(world);
        run(world, 1);
    }
    silt_world_destroy(world);
    return (Drift){greatest_rise(energies, wobbles, TICKS) / energies[0],
                   greatest_rise(negated, wobbles, TICKS) / energies[0]};
}

static const double allowed_gain = 2e-3, allowed_loss = 1e-2;

static double energy_made(const char *scene) { return drift_of(scene).made / allowed_gain; }

static double energy_made_or_lost(const char *scene) {
    const Drift drift = drift_of(scene);
    return fmax(drift.made / allowed_gain, drift.lost / allowed_loss);
}

static void no_contact_makes_energy(void **state) {
    (void)state;
    assert_law(energy_made, (Wanted){0}, 60);
}

static void no_smooth_elastic_contact_loses_energy(void **state) {
    (void)state;
    assert_law(energy_made_or_lost, (Wanted){.is_elastic = true}, SANITIZED ? 1 : 10);
}

static double momentum_changed(const char *scene) {
    silt_world *world = world_of("%s", scene);
    const silt_dot_totals before = totals_of(world);
    run(world, TICKS / 2);
    const silt_dot_totals after = totals_of(world);
    silt_world_destroy(world);
    const double scale = sqrt(2 * before.mass * fmax(before.kinetic, after.kinetic));
    const double change = hypot(after.momentum[0] - before.momentum[0], after.momentum[1] - before.momentum[1]);
    return change / scale / (before.potential == 0 ? 1e-12 : 1e-4); /* mutual forces are summed in floats */
}

static void free_dots_keep_their_momentum(void **state) {
    (void)state;
    assert_law(momentum_changed, (Wanted){.is_free = true}, 60);
    assert_law(momentum_changed, (Wanted){.is_free = true, .has_forces = true}, 12);
}

static double overlap_reached(const char *scene) {
    silt_world *world = world_of("%s", scene);
    double deepest = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        run(world, 1);
        deepest = fmax(deepest, deepest_overlap(world));
    }
    silt_world_destroy(world);
    return deepest / 0.5;
}

static void no_dot_sinks_far_into_another(void **state) {
    (void)state;
    assert_law(overlap_reached, (Wanted){0}, 60);
}

/* In a tube too narrow for two to pass, dots that never tunnel keep their order. */
static void dots_in_a_tube_keep_their_order(void **state) {
    (void)state;
    enum { COUNT = 12 };
    for (uint64_t number = 0; number < 60; number++) {
        uint64_t seed = number << 20;
        const double fastest = draw_scale(&seed, 100, 20000), heaviest = draw_scale(&seed, 1, 1000);
        silt_world *world = world_of("dots: {" CONTACTS_ONLY ", size: [400, 6], integrator: %s, restitution: %g}",
                                     number % 4 ? "euler" : "adaptive", fmin(draw_between(&seed, 0, 1.5), 1));
        for (int i = 0; i < COUNT; i++) {
            silt_dot_desc dot = {.x = 20 + 30 * i, .radius = 2.5, .mass = draw_scale(&seed, 1, heaviest)};
            dot.y = draw_between(&seed, 2.5, 3.5);
            dot.vx = draw_between(&seed, -fastest, fastest);
            place(world, dot);
        }
        for (int tick = 0; tick < 60; tick++) {
            run(world, 1);
            for (silt_dot_id id = 1; id < COUNT; id++)
                if (dot_by_id(world, id).x <= dot_by_id(world, id - 1).x)
                    fail_msg("seed %d: dot %d has passed another in tick %d", (int)number, (int)id, tick);
        }
        silt_world_destroy(world);
    }
}

/* A second world is saved and loaded every few ticks, each time with other threads and another instruction set. */
static double hash_changed(const char *scene) {
    silt_world *world = world_of("%s", scene), *copy = world_of("%s", scene);
    uint64_t seed = silt_world_hash(world);
    bool differs = false;
    for (int tick = 0, leg = 0; tick < TICKS && !differs; leg++) {
        const silt_simd simd = (silt_simd)(leg % SILT_SIMD_COUNT);
        const silt_runtime runtime = {.threads = 1 + leg % 4,
                                      .simd = silt_simd_available(simd) ? simd : SILT_SIMD_SCALAR};
        silt_bytes bytes = saved(copy);
        silt_world_destroy(copy);
        copy = silt_world_load(bytes.data, bytes.size, &(silt_load_options){.runtime = &runtime}, NULL);
        assert_non_null(copy);
        silt_bytes_release(&bytes);
        const int ticks = 1 + draw_below(&seed, 30);
        run(world, ticks);
        run(copy, ticks);
        tick += ticks;
        differs = silt_world_hash(world) != silt_world_hash(copy);
    }
    silt_world_destroy(world);
    silt_world_destroy(copy);
    return differs ? INFINITY : 0;
}

static void a_run_is_the_same_on_any_machine_and_across_saves(void **state) {
    (void)state;
    assert_law(hash_changed, (Wanted){0}, 8);
    assert_law(hash_changed, (Wanted){.has_forces = true}, 4);
}

/* Enough dots to be shared among threads: a crowd in which many overlap, and a clump of magnets. */
static void a_large_pile_is_the_same_on_any_threads(void **state) {
    (void)state;
    static const char scene[] =
        "dots: {" CONTACTS_ONLY ", size: [3000, 3000], pull: 300, friction: 0.3, magnetism: 1e6, place: ["
        "{at: [1500, 1500], count: 17000, scatter: [300, 1400], radius: 3, jitter: 100},"
        "{at: [1500, 2500], count: 100, scatter: 99, radius: 3, moment: 1},"
        "{at: [1500, 2500], count: 100, scatter: 99, radius: 3, moment: -1}]}";
    assert_int_equal(hash_of_run(scene, (silt_runtime){.threads = 1, .simd = SILT_SIMD_SCALAR}, 3),
                     hash_of_run(scene, (silt_runtime){.threads = 3}, 3));
}

static bool run_and_resume(const silt_world_desc *desc, const silt_runtime *runtime, silt_error *error) {
    silt_world *world = silt_world_create(desc, runtime, error), *copy = NULL;
    silt_bytes bytes = {0};
    bool fine = world != NULL;
    for (int tick = 0; fine && tick < 4; tick++) fine = silt_world_step(world, error);
    if (fine && silt_world_save(world, &bytes, error))
        copy = silt_world_load(bytes.data, bytes.size, &(silt_load_options){.runtime = runtime}, error);
    fine = copy && silt_world_step(copy, error);
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(world);
    return fine;
}

/* A heap on the floor, a bullet, a close pair, and a clump of magnets. */
#define EVERY_CONTACT                                                                                                  \
    CONTACTS_ONLY ", size: [240, 240], pull: 300, friction: 0.3, contact_events: true, place: ["                       \
                  "{at: [60, 215], count: 20, scatter: 20, radius: 6}, {at: [200, 215], velocity: [-5000, 0]},"        \
                  "{at: [30, 30], radius: 4, moment: 1}, {at: [44, 30], radius: 4, moment: -1},"                       \
                  "{at: [170, 60], count: %d, scatter: 15, radius: 4, moment: 1},"                                     \
                  "{at: [170, 60], count: %d, scatter: 15, radius: 4, moment: -1}]"

static void running_out_of_memory_among_contacts_is_a_clean_error(void **state) {
    (void)state;
    for (int kind = 0; kind < 3; kind++) {
        Script script = {.length = 0};
        if (kind == 0) script_print(&script, "sand: {size: [60, 60], paint: {rect: [0, 59, 60, 1], material: wall}}\n");
        const int clumped = kind == 1 ? 3 : 0;
        script_print(&script, "dots: {integrator: %s, " EVERY_CONTACT "}", integrators[kind / 2], clumped, clumped);
        silt_scene *scene = silt_scene_parse(script.text, script.length, NULL, NULL);
        assert_non_null(scene);
        long failures = 0;
        for (long grants = 0;; grants++) {
            Budget budget = {.left = grants};
            const silt_runtime runtime = {.threads = 1, .allocator = {budget_allocate, budget_release, &budget}};
            silt_error error = {SILT_OK, ""};
            const bool fine = run_and_resume(silt_scene_desc(scene), &runtime, &error);
            assert_int_equal(budget.held, 0);
            if (!fine && error.status != SILT_ERROR_MEMORY) fail_msg("allocation %ld: %s", grants, error.message);
            failures += !fine;
            if (budget.left >= 0) break;
        }
        assert_true(failures > 30);
        silt_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_contact_makes_energy),
        cmocka_unit_test(no_smooth_elastic_contact_loses_energy),
        cmocka_unit_test(free_dots_keep_their_momentum),
        cmocka_unit_test(no_dot_sinks_far_into_another),
        cmocka_unit_test(dots_in_a_tube_keep_their_order),
        cmocka_unit_test(a_run_is_the_same_on_any_machine_and_across_saves),
        cmocka_unit_test(a_large_pile_is_the_same_on_any_threads),
        cmocka_unit_test(running_out_of_memory_among_contacts_is_a_clean_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
