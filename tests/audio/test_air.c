/* What moving air sounds like. */
#include "audio/activity.h"
#include "audio/ear.h"
#include "world/world.h"

/* The second half of two seconds of a field that blows to the right, in a world with open edges. */
static Tape sound_of(const char *rect, double strength, Tape *whole) {
    silt_world *world = world_of("sand: {size: [256, 128], edges: open, "
                                 "fields: [{rect: [%s], kind: wind, strength: %g, direction: [1, 0]}]}",
                                 rect, strength);
    *whole = record(world, "sound.bed", 2 * SILT_TICKS_PER_SECOND);
    silt_world_destroy(world);
    return part_of(*whole, 1, 2);
}

static void wind_is_soft_and_low_and_grows_with_its_speed(void **state) {
    (void)state;
    Tape tapes[2];
    const Tape breeze = sound_of("0, 0, 256, 128", 30, &tapes[0]), gale = sound_of("0, 0, 256, 128", 100, &tapes[1]);
    assert_between(loudness(breeze, LEFT), 0.0005, 0.01);
    assert_between(loudness(gale, LEFT) / loudness(breeze, LEFT), 1.5, 6);
    assert_between(mean_hertz(gale) / mean_hertz(breeze), 1.1, 3);
    assert_between(mean_hertz(gale), 100, 2000);
    free(tapes[0].samples);
    free(tapes[1].samples);
}

static void a_jet_hisses_from_its_side(void **state) {
    (void)state;
    Tape tape;
    const Tape jet = sound_of("200, 60, 40, 8", 3000, &tape);
    assert_between(loudness(jet, RIGHT), 0.005, 0.06);
    assert_between(loudness(jet, RIGHT) / loudness(jet, LEFT), 1.3, 4);
    assert_between(mean_hertz(jet), 4000, 12000);
    free(tape.samples);
}

static void the_draught_of_a_fire_blows_but_hardly_hisses(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [128, 200], edges: open}");
    double blowing = 0, jetting = 0;
    for (int tick = 0; tick < 200; tick++) {
        paint_rect(world, (silt_rect){44, 190, 40, 2}, "fire");
        run(world, 1);
        Activity activities[TEXTURE_COUNT];
        activity_measure(world->sand, (uint64_t)tick, activities);
        blowing += activities[BLOWING].cells * activities[BLOWING].speed * activities[BLOWING].speed;
        jetting += activities[JETTING].cells * activities[JETTING].speed * activities[JETTING].speed;
    }
    assert_true(blowing > 200 * 1000);
    assert_between(jetting / blowing, 0, 0.002);
    silt_world_destroy(world);
}

static void still_air_is_silent(void **state) {
    (void)state;
    Tape tape;
    sound_of("0, 0, 256, 128", 0, &tape);
    assert_true(peak(tape) == 0);
    free(tape.samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_is_soft_and_low_and_grows_with_its_speed),
        cmocka_unit_test(a_jet_hisses_from_its_side),
        cmocka_unit_test(the_draught_of_a_fire_blows_but_hardly_hisses),
        cmocka_unit_test(still_air_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
