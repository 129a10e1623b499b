/* What events sound like, judged from the samples. */
#include "audio/ear.h"
#include "audio/sounds/dsp.h"
#include "world/world.h"

#define STAGE "dots: {count: 0, size: [1000, 500], mass: [1, 10]}"

static const silt_event_kind HEARD[] = {SILT_EVENT_EAT,   SILT_EVENT_BIRTH, SILT_EVENT_DEATH, SILT_EVENT_SPLIT,
                                        SILT_EVENT_PHASE, SILT_EVENT_BURST, SILT_EVENT_MERGE};

/* As if in the step that has just been taken. */
static void happen(silt_world *world, silt_event_kind kind, double x, double mass) {
    assert_true(events_add(&world->log, (silt_event){.kind = kind, .x = x, .mass = mass}, NULL));
}

static Tape sound_of(silt_event_kind kind, double x, double mass) {
    silt_world *world = world_of(STAGE);
    silt_synth *synth = synth_of(NULL);
    run(world, 1);
    happen(world, kind, x, mass);
    silt_synth_listen(synth, world);
    Tape tape = tape_of((size_t)2 * SECOND);
    silt_synth_pull(synth, tape.samples, tape.frames);
    assert_int_equal(silt_synth_voices(synth), 0);
    silt_synth_destroy(synth);
    silt_world_destroy(world);
    return tape;
}

static double pitch_of(silt_event_kind kind, double mass) {
    Tape tape = sound_of(kind, 500, mass);
    double hertz = mean_hertz(tape);
    free(tape.samples);
    return hertz;
}

static void the_arithmetic_agrees_with_the_c_library(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 10000; i++) {
        double x = draw_between(&seed, -15, 15);
        assert_near(dsp_sine(x), sin(2 * M_PI * x), 4e-6);
        assert_near(power(2, x) / exp2(x), 1, 1e-12);
    }
}

static void a_heavy_dot_sounds_lower_than_a_light_one(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(HEARD); i++) {
        double middle = pitch_of(HEARD[i], 3);
        assert_between(pitch_of(HEARD[i], 1) / middle, 1.1, 3);
        assert_between(middle / pitch_of(HEARD[i], 10), 1.1, 3);
    }
}

static void pitch_spans_about_eleven_to_one(void **state) {
    (void)state;
    assert_between(pitch_of(SILT_EVENT_SPLIT, SILT_MIN_MASS) / pitch_of(SILT_EVENT_SPLIT, SILT_MAX_MASS), 10.5, 11.5);
}

static void no_mass_distorts_a_sound(void **state) {
    (void)state;
    const double masses[] = {SILT_MIN_MASS, SILT_MAX_MASS};
    for (size_t i = 0; i < 2 * LENGTH(HEARD); i++) {
        silt_event_kind kind = HEARD[i / 2];
        Tape tape = sound_of(kind, 0, masses[i % 2]);
        assert_between(peak(tape), 0.03, 0.4); /* the saturator's knee, at the usual volume */
        assert_between(peak(part_of(tape, 0, 0.0002)), 0, 0.01);
        if (kind != SILT_EVENT_DEATH && kind != SILT_EVENT_BURST) /* whose noise reaches that high */
            for (int hertz = 20000; hertz < SECOND / 2; hertz += 500)
                assert_between(amplitude_at(part_of(tape, 0, 0.02), hertz), 0, 1e-3);
        free(tape.samples);
    }
}

static void a_death_on_the_left_is_louder_on_the_left(void **state) {
    (void)state;
    Tape left = sound_of(SILT_EVENT_DEATH, 100, 3);
    Tape right = sound_of(SILT_EVENT_DEATH, 900, 3);
    assert_between(loudness(left, LEFT) / loudness(left, RIGHT), 2, 10);
    assert_between(loudness(right, RIGHT) / loudness(right, LEFT), 2, 10);
    free(left.samples);
    free(right.samples);
}

/* The ratio of the pitch of a later part of a sound to that of an earlier. */
static double rise_of(silt_event_kind kind, double early, double late) {
    Tape tape = sound_of(kind, 500, 3);
    double rise = mean_hertz(part_of(tape, late, late + 0.04)) / mean_hertz(part_of(tape, early, early + 0.04));
    free(tape.samples);
    return rise;
}

static void endings_fall_and_beginnings_rise(void **state) {
    (void)state;
    assert_between(rise_of(SILT_EVENT_EAT, 0, 0.14), 0.05, 0.3);
    assert_between(rise_of(SILT_EVENT_DEATH, 0, 0.5), 0.05, 0.5);
    assert_between(rise_of(SILT_EVENT_BIRTH, 0, 0.3), 1.5, 4);
    assert_between(rise_of(SILT_EVENT_PHASE, 0, 0.8), 1.5, 4);
    assert_between(rise_of(SILT_EVENT_BURST, 0, 0.3), 2, 20);
}

static void each_repeat_is_quieter_and_darker(void **state) {
    (void)state;
    Tape tape = sound_of(SILT_EVENT_EAT, 500, 1);
    for (int i = 0; i < 3; i++) {
        Tape before = part_of(tape, 0.5 * i, 0.5 * (i + 1));
        Tape after = part_of(tape, 0.5 * (i + 1), 0.5 * (i + 2));
        assert_between(loudness(after, LEFT) / loudness(before, LEFT), 0.001, 0.5);
        assert_between(mean_hertz(after) / mean_hertz(before), 0.1, 0.95);
    }
    free(tape.samples);
}

static void a_merge_is_soft_and_a_contact_silent(void **state) {
    (void)state;
    Tape eat = sound_of(SILT_EVENT_EAT, 500, 3);
    Tape merge = sound_of(SILT_EVENT_MERGE, 500, 3);
    Tape contact = sound_of(SILT_EVENT_CONTACT, 500, 3);
    assert_between(peak(merge) / peak(eat), 0.1, 0.5);
    assert_true(peak(contact) == 0);
    free(eat.samples);
    free(merge.samples);
    free(contact.samples);
}

/* 1,000 events in every tick, of the first `kinds` kinds. Returns the most voices that sounded at once. */
static int flood(Tape tape, int kinds) {
    silt_world *world = world_of(STAGE);
    silt_synth *synth = synth_of(NULL);
    assert_true(silt_synth_set(synth, &(silt_setting){"sound.volume", {1}}, NULL));
    uint64_t seed = 5;
    int most = 0;
    for (size_t frame = 0; frame < tape.frames; frame += SILT_SAMPLES_PER_TICK) {
        run(world, 1);
        for (int i = 0; i < 1000; i++) happen(world, (silt_event_kind)(i % kinds), 0, draw_between(&seed, 0.5, 20));
        silt_synth_listen(synth, world);
        most = max_int(most, silt_synth_voices(synth));
        silt_synth_pull(synth, tape.samples + 2 * frame, SILT_SAMPLES_PER_TICK);
    }
    silt_synth_destroy(synth);
    silt_world_destroy(world);
    return most;
}

static void a_thousand_events_in_a_tick_neither_clip_nor_pass_24_voices(void **state) {
    (void)state;
    Tape tape = tape_of((size_t)3 * SECOND);
    assert_int_equal(flood(tape, SILT_EVENT_KIND_COUNT), 24);
    assert_between(peak(tape), 0.5, 0.98);
    free(tape.samples);
}

static void one_kind_cannot_take_all_the_voices(void **state) {
    (void)state;
    Tape tape = tape_of(SECOND);
    assert_between(flood(tape, 1), 2, 5);
    free(tape.samples);
}

static void an_event_is_heard_once_however_late(void **state) {
    (void)state;
    silt_world *world = world_of(STAGE);
    silt_synth *synth = synth_of(NULL);
    Tape tape = tape_of(SECOND);
    silt_synth_listen(synth, world);
    run(world, 1);
    happen(world, SILT_EVENT_DEATH, 500, 3);
    run(world, 4);
    for (int voices = 1; voices >= 0; voices--) {
        silt_synth_listen(synth, world);
        assert_int_equal(silt_synth_voices(synth), voices);
        silt_synth_pull(synth, tape.samples, tape.frames);
    }

    silt_world_destroy(world); /* and one that is younger takes its place */
    world = world_of(STAGE);
    silt_synth_listen(synth, world);
    run(world, 1);
    happen(world, SILT_EVENT_EAT, 500, 3);
    silt_synth_listen(synth, world);
    assert_int_equal(silt_synth_voices(synth), 1);
    free(tape.samples);
    silt_synth_destroy(synth);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest laws[] = {
        cmocka_unit_test(the_arithmetic_agrees_with_the_c_library),
        cmocka_unit_test(a_heavy_dot_sounds_lower_than_a_light_one),
        cmocka_unit_test(pitch_spans_about_eleven_to_one),
        cmocka_unit_test(no_mass_distorts_a_sound),
        cmocka_unit_test(a_death_on_the_left_is_louder_on_the_left),
        cmocka_unit_test(endings_fall_and_beginnings_rise),
        cmocka_unit_test(each_repeat_is_quieter_and_darker),
        cmocka_unit_test(a_merge_is_soft_and_a_contact_silent),
        cmocka_unit_test(a_thousand_events_in_a_tick_neither_clip_nor_pass_24_voices),
        cmocka_unit_test(one_kind_cannot_take_all_the_voices),
        cmocka_unit_test(an_event_is_heard_once_however_late),
    };
    return cmocka_run_group_tests(laws, NULL, NULL);
}
