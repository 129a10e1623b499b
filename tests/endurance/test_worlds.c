/* Every built-in scene and preset, run for long. SILT_ENDURANCE_TICKS says how long; see docs/endurance.md. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/dots.h"
#include "support/stores.h"

enum {
    SHORT_TICKS = 60,
    MOST_DOTS_AT_FULL_LENGTH = 2000, /* a world that starts with more runs for fewer ticks, in proportion */
    LEAST_TICKS_TO_SETTLE = 10000,   /* in a shorter run, things still happen for the first time in its later half */
    TICKS_BETWEEN_LOOKS = 100,
    SLACK_BYTES = 32 * 1024 /* less than a byte for each of the last 50,000 ticks */
};

/* The user of a counting allocator. */
typedef struct Ledger {
    size_t held, peak;
} Ledger;

typedef union Label {
    size_t size;
    max_align_t alignment;
} Label;

static void *ledger_allocate(void *user, size_t size) {
    Ledger *ledger = user;
    Label *label = malloc(sizeof *label + size);
    if (!label) return NULL;
    label->size = size;
    ledger->held += size;
    if (ledger->held > ledger->peak) ledger->peak = ledger->held;
    return label + 1;
}

static void ledger_release(void *user, void *memory) {
    if (!memory) return;
    Label *label = (Label *)memory - 1;
    ((Ledger *)user)->held -= label->size;
    free(label);
}

enum { DOTS, FLYING, EVENTS, CROWD_COUNT };

/* The most that a run has had at one time. */
typedef struct Records {
    size_t bytes, crowds[CROWD_COUNT];
} Records;

typedef struct Trial {
    Ledger ledger;
    silt_world *world;
    Records halfway, now;
} Trial;

static void trial_begin(Trial *trial, const char *name) {
    *trial = (Trial){0};
    const silt_runtime runtime = {.threads = 1, .allocator = {ledger_allocate, ledger_release, &trial->ledger}};
    silt_scene *scene = silt_scene_builtin(name, NULL, NULL);
    assert_non_null(scene);
    trial->world = silt_world_create(silt_scene_desc(scene), &runtime, NULL);
    silt_scene_destroy(scene);
    assert_non_null(trial->world);
}

static void trial_step(Trial *trial) {
    run(trial->world, 1);
    size_t crowds[CROWD_COUNT] = {silt_dot_count(trial->world), silt_sand_flying_count(trial->world)};
    silt_world_events(trial->world, 0, &crowds[EVENTS]);
    for (int i = 0; i < CROWD_COUNT; i++)
        if (crowds[i] > trial->now.crowds[i]) trial->now.crowds[i] = crowds[i];
    trial->now.bytes = trial->ledger.peak;
}

/* A crowd that breaks its record may outgrow its arrays, which then move to larger ones. */
static bool memory_is_flat(const Trial *trial) {
    static const size_t bytes_for_each[CROWD_COUNT] = {[DOTS] = 2048, [FLYING] = 128, [EVENTS] = 512};
    size_t allowed = trial->halfway.bytes + SLACK_BYTES;
    for (int i = 0; i < CROWD_COUNT; i++)
        if (trial->now.crowds[i] > trial->halfway.crowds[i]) allowed += trial->now.crowds[i] * bytes_for_each[i];
    return trial->now.bytes <= allowed;
}

/* One NaN or infinity spoils a sum, and no sound number of a world is large enough to. */
static bool dot_is_finite(silt_dot dot) {
    return isfinite(dot.x + dot.y + dot.vx + dot.vy + dot.mass + dot.radius + dot.energy + dot.capacity + dot.sight +
                    dot.charge + dot.moment + dot.life + dot.age + dot.genes.speed + dot.genes.sight + dot.genes.size +
                    dot.density);
}

static bool flying_is_finite(silt_flying_cell flying) {
    return isfinite(flying.x + flying.y + flying.vx + flying.vy + (double)flying.cell.temperature);
}

static bool totals_are_finite(silt_dot_totals totals) {
    return isfinite(totals.mass + totals.energy + totals.kinetic + totals.potential + totals.momentum[0] +
                    totals.momentum[1] + totals.angular_momentum);
}

static bool world_is_finite(const silt_world *world) {
    for (size_t i = 0; i < silt_dot_count(world); i++)
        if (!dot_is_finite(silt_dot_at(world, i))) return false;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++)
        if (!flying_is_finite(silt_sand_flying_at(world, i))) return false;
    return totals_are_finite(totals_of(world));
}

/* Takes the save. */
static bool loads_as(silt_bytes save, const silt_world *world) {
    silt_world *copy = loaded(save, 1);
    bool same = silt_world_hash(copy) == silt_world_hash(world);
    silt_world_destroy(copy);
    silt_bytes_release(&save);
    return same;
}

static uint64_t ticks_for(const silt_world *world) {
    const char *asked = getenv("SILT_ENDURANCE_TICKS");
    uint64_t ticks = asked ? strtoull(asked, NULL, 10) : SHORT_TICKS, dots = silt_dot_count(world);
    return dots > MOST_DOTS_AT_FULL_LENGTH ? ticks * MOST_DOTS_AT_FULL_LENGTH / dots : ticks;
}

static void a_world_endures(void **state) {
    const char *name = *state;
    Trial trial;
    trial_begin(&trial, name);
    const uint64_t ticks = ticks_for(trial.world);
    assert_true(ticks >= 2);
    for (uint64_t tick = 1; tick <= ticks; tick++) {
        trial_step(&trial);
        if (tick == ticks / 2) trial.halfway = trial.now;
        if ((ticks - tick) % TICKS_BETWEEN_LOOKS == 0 && !world_is_finite(trial.world))
            fail_msg("a number is not finite at tick %" PRIu64, tick);
    }
    const Records *half = &trial.halfway, *end = &trial.now;
    print_message("%s, %" PRIu64 " ticks; the most by halfway and by the end: bytes %zu %zu, dots %zu %zu, "
                  "flying %zu %zu, events %zu %zu\n",
                  name, ticks, half->bytes, end->bytes, half->crowds[DOTS], end->crowds[DOTS], half->crowds[FLYING],
                  end->crowds[FLYING], half->crowds[EVENTS], end->crowds[EVENTS]);
    if (ticks >= LEAST_TICKS_TO_SETTLE) assert_true(memory_is_flat(&trial));
    assert_true(loads_as(saved(trial.world), trial.world));
    silt_world_destroy(trial.world);
    assert_int_equal(trial.ledger.held, 0);
}

static void a_leak_of_a_byte_a_tick_is_noticed(void **state) {
    (void)state;
    Trial trial;
    trial_begin(&trial, "newtons-cradle");
    trial_step(&trial);
    trial.halfway = trial.now;
    trial_step(&trial);
    assert_true(memory_is_flat(&trial));
    void *leak = ledger_allocate(&trial.ledger, 50000);
    trial_step(&trial);
    assert_false(memory_is_flat(&trial));
    silt_world_destroy(trial.world);
    assert_int_equal(trial.ledger.held, 50000);
    ledger_release(&trial.ledger, leak);
}

static void a_number_that_is_not_finite_is_noticed(void **state) {
    (void)state;
    assert_false(dot_is_finite((silt_dot){.vy = NAN}));
    assert_false(dot_is_finite((silt_dot){.x = INFINITY, .genes.size = -INFINITY}));
    assert_false(flying_is_finite((silt_flying_cell){.vx = INFINITY}));
    assert_false(totals_are_finite((silt_dot_totals){.potential = -INFINITY}));
}

static void a_save_of_another_moment_is_noticed(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {}");
    silt_bytes before = saved(world);
    run(world, 1);
    assert_false(loads_as(before, world));
    silt_world_destroy(world);
}

static int endure_each(const char *(*name_at)(size_t)) {
    int failures = 0;
    for (size_t i = 0; name_at(i); i++) {
        const struct CMUnitTest one[] = {{name_at(i), a_world_endures, .initial_state = (void *)name_at(i)}};
        failures += cmocka_run_group_tests(one, NULL, NULL);
    }
    return failures;
}

int main(void) {
    const struct CMUnitTest checks[] = {
        cmocka_unit_test(a_leak_of_a_byte_a_tick_is_noticed),
        cmocka_unit_test(a_number_that_is_not_finite_is_noticed),
        cmocka_unit_test(a_save_of_another_moment_is_noticed),
    };
    return cmocka_run_group_tests(checks, NULL, NULL) + endure_each(silt_builtin_scene_name) +
           endure_each(silt_preset_name);
}
