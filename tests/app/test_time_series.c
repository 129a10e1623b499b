#include <math.h>
#include <string.h>

#include "common/session/time_series.h"
#include "document_fixture.h"
#include "play/files/capture.h"

static void note(Session *session, void *user) { time_series_record(user, session); }
static void take(Session *session, void *user) { video_recorder_add_tick(user, session); }

static Fixture *open_with_series(TimeSeries *series, const char *scene) {
    scratch_write("scene.yaml", scene);
    Fixture *fixture = fixture_open("scene.yaml");
    fixture->session.after_tick = (TickHook){note, series};
    return fixture;
}

static void plots_count_what_is_there_and_forget_what_is_undone(void **state) {
    (void)state;
    TimeSeries series = {0};
    Fixture *fixture = open_with_series(&series, "sand: {size: [20, 20]}");
    fixture_run(fixture, 30);
    session_begin_action(&fixture->session);
    fixture_paint(fixture);
    fixture_run(fixture, 30);
    size_t highest[4];
    assert_int_equal(time_series_highest(&series.materials, 1, series.count, highest, 4), 1);
    assert_true(series.materials.items[highest[0]].values[series.count - 1] == 25);

    assert_true(session_undo(&fixture->session));
    int past = time_series_past_count(&series, fixture->session.world);
    assert_int_in_range(past, 2, series.count - 1);
    assert_int_equal(time_series_highest(&series.materials, 1, past, highest, 4), 0);
    fixture_run(fixture, 1);
    assert_int_in_range(series.count, past, past + 1);
    time_series_clear(&series);
    fixture_close(fixture);
}

static void a_long_run_keeps_its_last_ten_minutes_in_order(void **state) {
    (void)state;
    TimeSeries series = {0};
    Fixture *fixture = open_with_series(&series, "dots: {ecosystem: false, damping: 1, walls: false, trail: 0,"
                                                 " place: [{at: [0, 0], velocity: [3, 4], mass: 2}]}");
    fixture_run(fixture, 45000);
    for (int i = 1; i < series.count; i++)
        assert_true(series.ticks[i - 1] < series.ticks[i] && series.kinetic.values[i] == 25);
    assert_true(series.ticks[0] > 1 && series.ticks[0] <= 45000 - 600 * SILT_TICKS_PER_SECOND);
    assert_true(series.ticks[series.count - 1] > 44900);
    time_series_clear(&series);
    fixture_close(fixture);
}

static void genes_are_plotted_by_type_until_the_type_is_gone(void **state) {
    (void)state;
    TimeSeries series = {0};
    Fixture *fixture = open_with_series(&series, "dots: {count: 0, ecosystem: false}");
    const silt_dot_desc dots[] = {{.x = 100, .y = 100, .type = "predator", .genes = {1, 2, 0.5}, .life = 1},
                                  {.x = 300, .y = 100, .type = "predator", .genes = {2, 3, 1}, .life = 1},
                                  {.x = 500, .y = 100, .type = "herbivore", .genes = {3, 1, 1}}};
    for (size_t i = 0; i < 3; i++) assert_true(silt_world_place(fixture->session.world, &dots[i], NULL, NULL));
    fixture_run(fixture, 4000); /* long enough to thin the samples */
    const Curves *genes = series.genes;
    assert_true(genes[PLOT_SPEED].items[0].values[0] == 1.5F && genes[PLOT_SIGHT].items[0].values[0] == 2.5F &&
                genes[PLOT_SIZE].items[0].values[0] == 0.75F);
    for (int i = 0; i < series.count; i++) {
        assert_int_equal(isnan(genes[PLOT_SIZE].items[0].values[i]) != 0, series.types.items[0].values[i] == 0);
        assert_true(genes[PLOT_SPEED].items[1].values[i] == 3);
    }
    assert_true(series.decimations > 0 && series.types.items[0].values[series.count - 1] == 0);
    time_series_clear(&series);
    fixture_close(fixture);
}

static void a_video_appears_whole_when_it_is_stopped(void **state) {
    (void)state;
    scratch_write("scene.yaml", "sand: {size: [40, 10]}");
    Fixture *fixture = fixture_open("scene.yaml");
    VideoRecorder recorder = {0};
    fixture->session.after_tick = (TickHook){take, &recorder};
    assert_false(video_recorder_start(&recorder, &fixture->session, "film.txt"));
    assert_true(video_recorder_start(&recorder, &fixture->session, "film.gif"));
    fixture_paint(fixture);
    fixture_run(fixture, 6);
    assert_true(recorder.ticks == 7 && !disk_exists("film.gif"));
    assert_true(video_recorder_stop(&recorder, &fixture->session));
    assert_memory_equal(scratch_read("film.gif"), "GIF89a\x80\x02\xa0\x00", 10); /* 640 x 160 */
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(plots_count_what_is_there_and_forget_what_is_undone),
        scratch_test(a_long_run_keeps_its_last_ten_minutes_in_order),
        scratch_test(genes_are_plotted_by_type_until_the_type_is_gone),
        scratch_test(a_video_appears_whole_when_it_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
