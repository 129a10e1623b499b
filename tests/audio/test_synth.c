/* The drone, the bed, and the promises of the synth as a whole. */
#include <string.h>

#include "audio/activity.h"
#include "audio/ear.h"
#include "world/world.h"

#define BOTH_LAYERS                                                                                                    \
    "{seed: %d, dots: {count: 80}, sand: {size: [200, 150], paint: [{rect: [20, 0, 40, 40], material: sand}]}}"

static bool same_bytes(Tape a, Tape b) {
    return memcmp((void *)a.samples, b.samples, 2 * a.frames * sizeof(float)) == 0;
}

/* It destroys the world. */
static Tape record_once(silt_world *world, const char *solo, int ticks) {
    Tape tape = record(world, solo, ticks);
    silt_world_destroy(world);
    return tape;
}

static void listening_never_changes_a_run(void **state) {
    (void)state;
    silt_world *heard = world_of(BOTH_LAYERS, 1), *unheard = world_of(BOTH_LAYERS, 1);
    Tape tape = record(heard, NULL, 120);
    run(unheard, 120);
    assert_between(peak(tape), 0.05, 1);
    assert_int_equal(silt_world_hash(heard), silt_world_hash(unheard));
    free(tape.samples);
    silt_world_destroy(heard);
    silt_world_destroy(unheard);
}

static void the_same_seed_gives_the_same_samples_on_any_threads(void **state) {
    (void)state;
    Script scene = {0};
    script_print(&scene, BOTH_LAYERS, 1);
    Tape first = record_once(world_on(&(silt_runtime){.threads = 1}, scene.text), NULL, 120);
    Tape again = record_once(world_on(&(silt_runtime){.threads = 3}, scene.text), NULL, 120);
    Tape other = record_once(world_of(BOTH_LAYERS, 2), NULL, 120);
    assert_true(same_bytes(first, again));
    assert_false(same_bytes(first, other));
    free(first.samples);
    free(again.samples);
    free(other.samples);
}

static void samples_do_not_depend_on_how_many_are_pulled_at_once(void **state) {
    (void)state;
    silt_world *world = world_of(BOTH_LAYERS, 1);
    silt_synth *whole = synth_of(NULL), *parts = synth_of(NULL);
    Tape a = tape_of(SECOND), b = tape_of(SECOND);
    run(world, 30);
    silt_synth_listen(whole, world);
    silt_synth_listen(parts, world);
    silt_synth_pull(whole, a.samples, SECOND);
    uint64_t seed = 1;
    for (int done = 0, frames; done < SECOND; done += frames) {
        frames = min_int(draw_below(&seed, 700), SECOND - done);
        silt_synth_pull(parts, b.samples + 2 * (size_t)done, (size_t)frames);
    }
    assert_true(peak(a) > 0 && same_bytes(a, b));
    free(a.samples);
    free(b.samples);
    silt_synth_destroy(whole);
    silt_synth_destroy(parts);
    silt_world_destroy(world);
}

static void the_drone_has_no_step_in_a_minute(void **state) {
    (void)state;
    /* Each second the population leaps between that of a living world, none, and a crowd. */
    silt_world *worlds[] = {world_of("dots: {count: 40}"), world_of("dots: {count: 0}"),
                            world_of("dots: {count: 3000, size: [8000, 8000]}")};
    silt_synth *synth = synth_of("sound.drone");
    Tape tape = tape_of((size_t)60 * SECOND);
    for (size_t frame = 0; frame < tape.frames; frame += SILT_SAMPLES_PER_TICK) {
        run(worlds[0], 1);
        silt_synth_listen(synth, worlds[frame / SECOND % 3]);
        silt_synth_pull(synth, tape.samples + 2 * frame, SILT_SAMPLES_PER_TICK);
    }
    /* Bernstein's inequality: nothing that lies below 330 Hz is steeper than a sine of 330 Hz with its peak. */
    assert_between(peak(tape), 0.02, 0.2);
    assert_between(largest_step(tape), 0, peak(tape) * 2 * M_PI * 330 / SECOND);
    free(tape.samples);
    silt_synth_destroy(synth);
    for (size_t i = 0; i < LENGTH(worlds); i++) silt_world_destroy(worlds[i]);
}

/* Five seconds of a world held still. */
static Tape drone_of(uint32_t count, double energy) {
    silt_world *world = world_of("dots: {count: 0}");
    place(world, (silt_dot_desc){.x = 300, .y = 300, .mass = 5, .count = count, .scatter = {0, 200}, .energy = energy});
    silt_synth *synth = synth_of("sound.drone");
    Tape tape = tape_of((size_t)5 * SECOND);
    silt_synth_listen(synth, world);
    silt_synth_pull(synth, tape.samples, tape.frames);
    silt_synth_destroy(synth);
    silt_world_destroy(world);
    return tape;
}

static void the_drone_falls_with_population_and_swells_with_energy(void **state) {
    (void)state;
    Tape few = drone_of(10, 50), many = drone_of(200, 50), starving = drone_of(200, 1);
    assert_between(mean_hertz(many) / mean_hertz(few), 0.5, 0.8);
    assert_near(mean_hertz(starving) / mean_hertz(many), 1, 0.01);
    assert_between(loudness(many, LEFT) / loudness(starving, LEFT), 2, 5);
    free(few.samples);
    free(many.samples);
    free(starving.samples);
}

static void the_drone_is_a_fundamental_an_octave_and_a_twelfth(void **state) {
    (void)state;
    Tape tape = drone_of(100, 50), end = part_of(tape, 4.5, 5);
    int fundamental = 0;
    double loudest = 0;
    for (int hertz = 40; hertz <= 110; hertz++) {
        double amplitude = amplitude_at(end, hertz);
        if (amplitude > loudest) {
            loudest = amplitude;
            fundamental = hertz;
        }
    }
    assert_between(amplitude_at(end, 2 * fundamental) / loudest, 0.1, 1);
    assert_between(amplitude_at(end, 3 * fundamental) / loudest, 0.1, 1);
    assert_between(amplitude_at(end, 4 * fundamental) / loudest, 0, 0.001);
    free(tape.samples);
}

/* A block of a material that the engine has never heard of, on the left. */
static silt_world *block_of(const char *material) {
    return world_of("{materials: [{name: a, color: '#808080', %s}],"
                    " sand: {size: [256, 192], paint: [{rect: [10, 60, 40, 40], material: a}]}}",
                    material);
}

/* The textures that cells make. Those of the air have tests of their own. */
enum { OF_CELLS = BLOWING };

static const char *const MAKERS[OF_CELLS] = {
    [POURING] = "family: powder",
    [FLOWING] = "family: liquid",
    [CRACKLING] = "family: gas, temperature: 900, life: [200, 300]",
    [HISSING] = "family: gas, temperature: 200",
};

static void each_texture_follows_behaviour_and_not_a_name(void **state) {
    (void)state;
    for (int texture = 0; texture < OF_CELLS; texture++) {
        silt_world *world = block_of(MAKERS[texture]);
        run(world, 3);
        Activity activities[TEXTURE_COUNT];
        activity_measure(world->sand, 1, activities);
        for (int i = 0; i < OF_CELLS; i++)
            assert_between(activities[i].cells, i == texture ? 100 : 0, i == texture ? 2000 : 0);
        assert_near(activities[texture].pan, 2 * 30.0 / 256 - 1, 0.05);
        silt_world_destroy(world);
    }
}

static void the_bed_is_quiet_and_comes_from_where_the_sand_is(void **state) {
    (void)state;
    double hertz[OF_CELLS];
    for (int texture = 0; texture < OF_CELLS; texture++) {
        Tape tape = record_once(block_of(MAKERS[texture]), NULL, 30);
        assert_between(loudness(tape, LEFT), 0.002, 0.04);
        assert_between(loudness(tape, LEFT) / loudness(tape, RIGHT), 1.2, 3);
        hertz[texture] = mean_hertz(tape);
        free(tape.samples);
    }
    assert_true(hertz[FLOWING] < hertz[POURING] && hertz[POURING] < hertz[HISSING]);
}

static void sand_at_rest_falls_silent(void **state) {
    (void)state;
    Tape tape = record_once(block_of(MAKERS[POURING]), NULL, 8 * SILT_TICKS_PER_SECOND);
    assert_true(peak(part_of(tape, 0, 1)) > 0.005 && peak(part_of(tape, 7, 8)) == 0);
    free(tape.samples);
}

/* A quarter of a second of one block of water, thrown sideways at so many cells a second. */
static Tape thrown_water(double speed) {
    silt_world *world = world_of("sand: {size: [256, 128]}");
    const silt_stroke block = {.x = 100, .width = 30, .height = 30, .material = id_of(world, "water"), .vx = speed};
    assert_true(silt_world_paint(world, &block, NULL));
    return record_once(world, NULL, 15);
}

static void faster_water_is_louder_and_brighter(void **state) {
    (void)state;
    Tape slow = thrown_water(10), fast = thrown_water(180);
    assert_between(loudness(fast, LEFT) / loudness(slow, LEFT), 2, 20);
    assert_between(mean_hertz(fast) / mean_hertz(slow), 1.5, 5);
    free(slow.samples);
    free(fast.samples);
}

static void a_wave_is_heard_until_it_rests_and_a_still_lake_never(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [64, 48], paint: [{rect: [0, 16, 32, 32], material: water}]}");
    Tape wave = record(world, NULL, SILT_TICKS_PER_SECOND);
    assert_true(loudness(wave, LEFT) > 0.002);
    run_to_rest(world, 6000);
    Tape lake = record_once(world, NULL, 30);
    assert_true(peak(lake) == 0);
    free(wave.samples);
    free(lake.samples);
}

static void the_scene_sets_the_levels_and_a_synth_can_override_them(void **state) {
    (void)state;
    const char *const scene = "{dots: {count: 50}, sound: {volume: %g, drone: 0, effects: 0}}";
    Tape off = record_once(world_of(scene, 1.0), NULL, 30);
    Tape full = record_once(world_of(scene, 1.0), "sound.drone", 30);
    Tape half = record_once(world_of(scene, 0.5), "sound.drone", 30);
    assert_true(peak(off) == 0);
    assert_near(peak(half) / peak(full), 0.5, 1e-6);
    free(off.samples);
    free(full.samples);
    free(half.samples);
}

static void a_synth_refuses_what_is_not_a_level(void **state) {
    (void)state;
    silt_synth *synth = synth_of(NULL);
    silt_error error;
    assert_false(silt_synth_set(synth, &(silt_setting){"look.glow", {1}}, &error));
    assert_contains(error.message, "look.glow is not a setting of the sound");
    assert_false(silt_synth_set(synth, &(silt_setting){"sound.volume", {2}}, &error));
    assert_contains(error.message, "from 0 to 1");
    silt_synth_destroy(synth);
}

int main(void) {
    const struct CMUnitTest laws[] = {
        cmocka_unit_test(listening_never_changes_a_run),
        cmocka_unit_test(the_same_seed_gives_the_same_samples_on_any_threads),
        cmocka_unit_test(samples_do_not_depend_on_how_many_are_pulled_at_once),
        cmocka_unit_test(the_drone_has_no_step_in_a_minute),
        cmocka_unit_test(the_drone_falls_with_population_and_swells_with_energy),
        cmocka_unit_test(the_drone_is_a_fundamental_an_octave_and_a_twelfth),
        cmocka_unit_test(each_texture_follows_behaviour_and_not_a_name),
        cmocka_unit_test(the_bed_is_quiet_and_comes_from_where_the_sand_is),
        cmocka_unit_test(sand_at_rest_falls_silent),
        cmocka_unit_test(faster_water_is_louder_and_brighter),
        cmocka_unit_test(a_wave_is_heard_until_it_rests_and_a_still_lake_never),
        cmocka_unit_test(the_scene_sets_the_levels_and_a_synth_can_override_them),
        cmocka_unit_test(a_synth_refuses_what_is_not_a_level),
    };
    return cmocka_run_group_tests(laws, NULL, NULL);
}
