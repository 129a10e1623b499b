/* What blasts, and the cells that fly, sound like. */
#include "audio/ear.h"
#include "sand/cells.h"
#include "world/world.h"

#define STAGE "sand: {size: [200, 200]}"

/* Four seconds, in whose first `ticks` there are `count` blasts each. */
static Tape sound_of(int x, double strength, int count, int ticks) {
    silt_world *world = world_of(STAGE);
    silt_synth *synth = synth_of(NULL);
    Tape tape = tape_of((size_t)4 * SECOND);
    for (size_t frame = 0; frame < tape.frames; frame += SILT_SAMPLES_PER_TICK, ticks--) {
        run(world, 1);
        for (int i = 0; i < count && ticks > 0; i++) {
            const silt_event blast = {.kind = SILT_EVENT_BLAST, .x = x, .mass = strength};
            assert_true(events_add(&world->log, blast, NULL));
        }
        silt_synth_listen(synth, world);
        silt_synth_pull(synth, tape.samples + 2 * frame, SILT_SAMPLES_PER_TICK);
    }
    silt_synth_destroy(synth);
    silt_world_destroy(world);
    return tape;
}

static double tail_of(Tape tape) { return loudness(part_of(tape, 0.4, 1), LEFT) / loudness(tape, LEFT); }

static void a_stronger_blast_is_louder_deeper_and_longer(void **state) {
    (void)state;
    Tape small = sound_of(100, 3, 1, 1), large = sound_of(100, 40, 1, 1);
    assert_between(peak(small), 0.03, 0.15);
    assert_between(peak(large) / peak(small), 2, 6);
    assert_between(mean_hertz(large) / mean_hertz(small), 0.1, 0.7);
    assert_true(tail_of(large) > 3 * tail_of(small));
    assert_between(peak(part_of(large, 0, 0.0001)), 0, 0.05);
    assert_between(peak(part_of(large, 3.5, 4)), 0, 0.002);
    free(small.samples);
    free(large.samples);
}

static void the_blast_of_a_whole_charge_rolls_on_for_longer_still(void **state) {
    (void)state;
    double late = 0;
    for (int strength = 64; strength <= 256; strength *= 2) {
        Tape tape = sound_of(100, strength, 1, 1);
        assert_between(peak(tape), 0.2, 0.7);
        assert_true(loudness(part_of(tape, 2, 4), LEFT) > 1.3 * late);
        late = loudness(part_of(tape, 2, 4), LEFT);
        free(tape.samples);
    }
}

static void a_blast_comes_from_its_side(void **state) {
    (void)state;
    Tape left = sound_of(10, 10, 1, 1), right = sound_of(190, 10, 1, 1);
    assert_between(loudness(left, LEFT) / loudness(left, RIGHT), 2, 10);
    assert_between(loudness(right, RIGHT) / loudness(right, LEFT), 2, 10);
    free(left.samples);
    free(right.samples);
}

static void a_chain_is_louder_than_one_blast_but_does_not_clip(void **state) {
    (void)state;
    Tape one = sound_of(0, 10, 1, 1);
    Tape chain = sound_of(0, 10, 20, 10);
    Tape worst = sound_of(0, SILT_MAX_BLAST, 200, 180);
    assert_between(loudness(chain, LEFT) / loudness(one, LEFT), 1.3, 5);
    size_t bent = 0;
    for (size_t i = 0; i < 2 * worst.frames; i++) bent += fabsf(worst.samples[i]) > 0.5F;
    assert_between((double)bent / (double)worst.frames, 0, 0.01);
    assert_between(peak(worst), 0.3, 0.7);
    free(one.samples);
    free(chain.samples);
    free(worst.samples);
}

static void a_blast_that_is_commanded_between_steps_is_heard_once(void **state) {
    (void)state;
    silt_world *world = world_of(STAGE);
    silt_synth *synth = synth_of(NULL);
    Tape tape = tape_of(SECOND), once = sound_of(100, 10, 1, 1);
    run(world, 5);
    silt_synth_listen(synth, world);
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_BLAST, .as.blast = {100, 100, 10}}, NULL));
    for (size_t frame = 0; frame < tape.frames; frame += SILT_SAMPLES_PER_TICK) {
        silt_synth_listen(synth, world);
        run(world, 1);
        silt_synth_listen(synth, world);
        silt_synth_pull(synth, tape.samples + 2 * frame, SILT_SAMPLES_PER_TICK);
    }
    assert_between(loudness(tape, LEFT) / loudness(part_of(once, 0, 1), LEFT), 0.85, 1.15);
    free(tape.samples);
    free(once.samples);
    silt_synth_destroy(synth);
    silt_world_destroy(world);
}

static void flying_liquid_is_heard_to_flow(void **state) {
    (void)state;
    for (int is_liquid = 0; is_liquid < 2; is_liquid++) {
        silt_world *world = world_of(STAGE);
        const MaterialTable *palette = &world->sand->materials;
        const Cell cell = cell_spawn(palette, palette->rank_of[id_of(world, is_liquid ? "water" : "stone")], 1);
        assert_true(flight_reserve(world->sand, 2000, NULL));
        for (int i = 0; i < 2000; i++) flight_launch(world->sand, cell, i % 40, 60 + i / 40, (Vec2){0, -1});
        Tape tape = record(world, "sound.bed", 30);
        assert_int_equal(silt_sand_flying_count(world), 2000);
        assert_between(loudness(tape, LEFT), is_liquid ? 0.005 : 0, is_liquid);
        assert_true(loudness(tape, LEFT) >= 1.3 * loudness(tape, RIGHT));
        free(tape.samples);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stronger_blast_is_louder_deeper_and_longer),
        cmocka_unit_test(the_blast_of_a_whole_charge_rolls_on_for_longer_still),
        cmocka_unit_test(a_blast_comes_from_its_side),
        cmocka_unit_test(a_chain_is_louder_than_one_blast_but_does_not_clip),
        cmocka_unit_test(a_blast_that_is_commanded_between_steps_is_heard_once),
        cmocka_unit_test(flying_liquid_is_heard_to_flow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
