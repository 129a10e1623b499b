#include <math.h>
#include <string.h>

#include "common/capture.h"
#include "common/chronicle.h"
#include "common/thumbnail.h"
#include "desk.h"

static void note(Session *session, void *user) { chronicle_note(user, session); }
static void take(Session *session, void *user) { film_take(user, session); }

static Bench *chronicled(Chronicle *chronicle, const char *scene) {
    scratch_write("scene.yaml", scene);
    Bench *bench = bench_open("scene.yaml");
    bench->session.after_tick = (TickHook){note, chronicle};
    return bench;
}

static void plots_count_what_is_there_and_forget_what_is_undone(void **state) {
    (void)state;
    Chronicle chronicle = {0};
    Bench *bench = chronicled(&chronicle, "sand: {size: [20, 20]}");
    bench_run(bench, 30);
    session_begin_action(&bench->session);
    bench_paint(bench), bench_run(bench, 30);
    size_t leaders[4];
    assert_int_equal(chronicle_leaders(&chronicle.materials, 1, chronicle.count, leaders, 4), 1);
    assert_true(chronicle.materials.items[leaders[0]].values[chronicle.count - 1] == 25);

    assert_true(session_undo(&bench->session));
    int past = chronicle_past(&chronicle, bench->session.world);
    assert_int_in_range(past, 2, chronicle.count - 1);
    assert_int_equal(chronicle_leaders(&chronicle.materials, 1, past, leaders, 4), 0);
    bench_run(bench, 1);
    assert_int_in_range(chronicle.count, past, past + 1);
    chronicle_clear(&chronicle);
    bench_close(bench);
}

static void a_long_run_keeps_its_last_ten_minutes_in_order(void **state) {
    (void)state;
    Chronicle chronicle = {0};
    Bench *bench = chronicled(&chronicle, "dots: {ecosystem: false, damping: 1, walls: false, trail: 0,"
                                          " place: [{at: [0, 0], velocity: [3, 4], mass: 2}]}");
    bench_run(bench, 45000);
    for (int i = 1; i < chronicle.count; i++)
        assert_true(chronicle.ticks[i - 1] < chronicle.ticks[i] && chronicle.kinetic.values[i] == 25);
    assert_true(chronicle.ticks[0] > 1 && chronicle.ticks[0] <= 45000 - 600 * SILT_TICKS_PER_SECOND);
    assert_true(chronicle.ticks[chronicle.count - 1] > 44900);
    chronicle_clear(&chronicle);
    bench_close(bench);
}

static void genes_are_plotted_by_type_until_the_type_is_gone(void **state) {
    (void)state;
    Chronicle chronicle = {0};
    Bench *bench = chronicled(&chronicle, "dots: {count: 0, ecosystem: false}");
    const silt_dot_desc dots[] = {{.x = 100, .y = 100, .type = "predator", .genes = {1, 2, 0.5}, .life = 1},
                                  {.x = 300, .y = 100, .type = "predator", .genes = {2, 3, 1}, .life = 1},
                                  {.x = 500, .y = 100, .type = "herbivore", .genes = {3, 1, 1}}};
    for (size_t i = 0; i < 3; i++) assert_true(silt_world_place(bench->session.world, &dots[i], NULL, NULL));
    bench_run(bench, 4000); /* long enough to thin the samples */
    const Curves *genes = chronicle.genes;
    assert_true(genes[PLOT_SPEED].items[0].values[0] == 1.5F && genes[PLOT_SIGHT].items[0].values[0] == 2.5F &&
                genes[PLOT_SIZE].items[0].values[0] == 0.75F);
    for (int i = 0; i < chronicle.count; i++) {
        assert_int_equal(isnan(genes[PLOT_SIZE].items[0].values[i]) != 0, chronicle.types.items[0].values[i] == 0);
        assert_true(genes[PLOT_SPEED].items[1].values[i] == 3);
    }
    assert_true(chronicle.thinnings > 0 && chronicle.types.items[0].values[chronicle.count - 1] == 0);
    chronicle_clear(&chronicle);
    bench_close(bench);
}

static void a_video_appears_whole_when_it_is_stopped(void **state) {
    (void)state;
    scratch_write("scene.yaml", "sand: {size: [40, 10]}");
    Bench *bench = bench_open("scene.yaml");
    Film film = {0};
    bench->session.after_tick = (TickHook){take, &film};
    assert_false(film_start(&film, &bench->session, "film.txt"));
    assert_true(film_start(&film, &bench->session, "film.gif"));
    bench_paint(bench), bench_run(bench, 6);
    assert_true(film.ticks == 7 && !disk_exists("film.gif"));
    assert_true(film_stop(&film, &bench->session));
    assert_memory_equal(scratch_read("film.gif"), "GIF89a\x80\x02\xa0\x00", 10); /* 640 x 160 */
    bench_close(bench);
}

static void a_thumbnail_takes_several_turns_and_shows_something(void **state) {
    (void)state;
    static Thumbnail thumbnail;
    assert_false(thumbnail_advance(&thumbnail, "welcome", 0.001));
    while (!thumbnail_advance(&thumbnail, "welcome", 0.001)) assert_false(thumbnail.is_drawn);
    assert_true(thumbnail.is_drawn && !thumbnail.world);
    assert_memory_not_equal(thumbnail.pixels, thumbnail.pixels + 4, sizeof thumbnail.pixels - 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(plots_count_what_is_there_and_forget_what_is_undone),
        scratch_test(a_long_run_keeps_its_last_ten_minutes_in_order),
        scratch_test(genes_are_plotted_by_type_until_the_type_is_gone),
        scratch_test(a_video_appears_whole_when_it_is_stopped),
        cmocka_unit_test(a_thumbnail_takes_several_turns_and_shows_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
