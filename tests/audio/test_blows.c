/* What bodies sound like when they hit and break. */
#include "audio/ear.h"
#include "world/world.h"

/* What a test compares. */
typedef struct Heard {
    double peak, left, right, hertz;
    double tail; /* the loudness from 0.15 to 0.4 s after the sound begins, over that before */
} Heard;

typedef struct Throw {
    const char *body, *ground;
    int side, speed, x;
} Throw;

/* With no gravity, a square hits the ground once. */
static Heard hear(Throw throw) {
    silt_world *world = world_of("{materials: [{name: mine, family: static, density: 8, conductivity: 0.8}],"
                                 "sand: {size: [400, 200], gravity: 0, paint: [{rect: [0, 170, 400, 30], material: %s},"
                                 "{rect: [%d, %d, %d, %d], material: %s, body: x, velocity: [0, %d]}]}}",
                                 throw.ground, throw.x ? throw.x : 190, 167 - throw.side, throw.side, throw.side,
                                 throw.body, throw.speed);
    Tape tape = record(world, "sound.effects", 60);
    size_t first = 0;
    while (first < SECOND / 2 && tape.samples[2 * first] == 0) first++;
    assert_true(first < SECOND / 2);
    const double start = (double)first / SECOND;
    const Heard heard = {peak(tape), loudness(tape, LEFT), loudness(tape, RIGHT), mean_hertz(tape),
                         loudness(part_of(tape, start + 0.15, start + 0.4), LEFT) /
                             loudness(part_of(tape, start, start + 0.15), LEFT)};
    free(tape.samples);
    silt_world_destroy(world);
    return heard;
}

static void a_harder_blow_is_louder(void **state) {
    (void)state;
    double last = 0.01;
    for (int speed = 30; speed <= 270; speed *= 3) {
        const Heard heard = hear((Throw){"wood", "wall", 10, speed, 0});
        assert_between(heard.peak, 1.3 * last, 0.5);
        last = heard.peak;
    }
}

static void a_larger_body_sounds_lower(void **state) {
    (void)state;
    assert_between(hear((Throw){"wood", "wall", 32, 60, 0}).hertz / hear((Throw){"wood", "wall", 8, 60, 0}).hertz, 0.25,
                   0.6);
}

static void wood_knocks_metal_rings_stone_thuds_and_powder_is_soft(void **state) {
    (void)state;
    const Heard wood = hear((Throw){"wood", "wall", 10, 60, 0}), iron = hear((Throw){"iron", "wall", 10, 60, 0});
    const Heard stone = hear((Throw){"stone", "wall", 10, 60, 0}), cushioned = hear((Throw){"iron", "sand", 10, 60, 0});
    assert_between(iron.tail, 0.3, 1);
    assert_between(wood.tail, 0, 0.05);
    assert_between(stone.tail, 0, 0.05);
    assert_between(stone.hertz / wood.hertz, 0.2, 0.8);
    assert_between(cushioned.hertz / iron.hertz, 0, 0.3);
    assert_between(cushioned.left / iron.left, 0.03, 0.4);
}

static void a_material_of_ones_own_sounds_by_its_properties(void **state) {
    (void)state;
    assert_between(hear((Throw){"mine", "wall", 10, 60, 0}).tail, 0.3, 1);
}

static void glass_that_breaks_tinkles_on(void **state) {
    (void)state;
    const Heard whole = hear((Throw){"glass", "wall", 10, 80, 0}), broken = hear((Throw){"glass", "wall", 10, 130, 0});
    assert_between(broken.hertz, 2500, 10000);
    assert_true(broken.hertz > 1.1 * whole.hertz && broken.tail > 1.3 * whole.tail);
}

static void a_blow_comes_from_its_side(void **state) {
    (void)state;
    const Heard left = hear((Throw){"wood", "wall", 10, 60, 10}), right = hear((Throw){"wood", "wall", 10, 60, 380});
    assert_true(left.left > 2 * left.right && right.right > 2 * right.left);
}

static void a_body_at_rest_is_silent(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [60, 60], paint: [{rect: [20, 50, 10, 10], material: iron, body: x}]}");
    Tape tape = record(world, NULL, 60);
    assert_between(peak(tape), 0, 0);
    free(tape.samples);
    silt_world_destroy(world);
}

/* Steady noise has a crest factor of about 4. The saturator begins at 0.5, before the volume of 0.8. */
static void a_falling_heap_of_500_crates_clatters_and_does_not_clip(void **state) {
    (void)state;
    const char *const materials[] = {"wood", "iron"};
    for (int kind = 0; kind < 2; kind++) {
        silt_world *world = world_of("sand: {size: [320, 320]}");
        for (int i = 0; i < 500; i++) {
            const silt_stroke crate = {.x = 4 + i % 25 * 12 + i / 25 % 2 * 5,
                                       .y = 4 + i / 25 * 12,
                                       .width = 8,
                                       .height = 8,
                                       .material = id_of(world, materials[kind]),
                                       .body = "",
                                       .spin = i % 7 - 3};
            assert_true(silt_world_paint(world, &crate, NULL));
        }
        Tape tape = record(world, "sound.effects", 180);
        assert_true(silt_world_event_total(world, SILT_EVENT_IMPACT) > 1000);
        assert_between(peak(tape), 0.1, 0.4);
        const Tape thickest = part_of(tape, 1, 2);
        assert_between(peak(thickest) / loudness(thickest, LEFT), kind ? 4 : 5, 30);
        free(tape.samples);
        silt_world_destroy(world);
    }
}

static void a_hard_blow_is_heard_through_a_crowd_of_light_ones(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [100, 100]}");
    silt_synth *synth = synth_of("sound.effects");
    Tape tape = tape_of(SECOND);
    for (size_t tick = 0; tick < 60; tick++) {
        run(world, 1);
        for (int i = 0; i < 100; i++) {
            const silt_event blow = {.kind = SILT_EVENT_IMPACT,
                                     .x = 50,
                                     .vy = tick == 40 && i == 50 ? 400 : 25,
                                     .mass = 60,
                                     .radius = 5,
                                     .material = id_of(world, "wood")};
            assert_true(events_add(&world->log, blow, NULL));
        }
        silt_synth_listen(synth, world);
        silt_synth_pull(synth, tape.samples + 2 * tick * SILT_SAMPLES_PER_TICK, SILT_SAMPLES_PER_TICK);
        assert_int_equal(silt_synth_voices(synth), 0); /* those are left to the dots */
    }
    assert_between(peak(part_of(tape, 0.66, 0.72)) / peak(part_of(tape, 0, 0.66)), 2.5, 10);
    free(tape.samples);
    silt_synth_destroy(synth);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_harder_blow_is_louder),
        cmocka_unit_test(a_larger_body_sounds_lower),
        cmocka_unit_test(wood_knocks_metal_rings_stone_thuds_and_powder_is_soft),
        cmocka_unit_test(a_material_of_ones_own_sounds_by_its_properties),
        cmocka_unit_test(glass_that_breaks_tinkles_on),
        cmocka_unit_test(a_blow_comes_from_its_side),
        cmocka_unit_test(a_body_at_rest_is_silent),
        cmocka_unit_test(a_falling_heap_of_500_crates_clatters_and_does_not_clip),
        cmocka_unit_test(a_hard_blow_is_heard_through_a_crowd_of_light_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
