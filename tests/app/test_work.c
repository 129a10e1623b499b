#include <string.h>

#include "common/capture.h"
#include "desk.h"

static Bench *small_grid(void) {
    scratch_write("grid.yaml", "sand: {size: [20, 20]}");
    return bench_open("grid.yaml");
}

static double value_of(const Bench *bench, const char *key, int part) {
    return session_setting(&bench->session, key).value[part];
}

static void tune(Bench *bench, const char *key, double first, double second) {
    assert_true(tuning_set(&bench->work.tuning, &bench->session, (silt_setting){key, {first, second}}));
}

static void a_new_world_has_the_default_area_in_the_shape_of_the_display(void **state) {
    (void)state;
    Bench *bench = small_grid();
    assert_true(work_new(&bench->work, false, true, 16.0 / 9, 1));
    assert_true(value_of(bench, "dots.size", 0) == 924 && value_of(bench, "dots.size", 1) == 520);
    assert_false(tuning_applies(silt_tunable_find("coupling.solids"), bench->session.world));
    assert_true(work_new(&bench->work, true, true, 1.5, 2));
    assert_true(tuning_applies(silt_tunable_find("coupling.solids"), bench->session.world));
    assert_true(value_of(bench, "sand.size", 0) == 600 && value_of(bench, "sand.size", 1) == 400);
    assert_true(silt_world_has_dots(bench->session.world) && value_of(bench, "dots.pull", 0) > 0);
    assert_true(work_open_builtin(&bench->work, "giants", 16.0 / 9));
    assert_true(value_of(bench, "dots.size", 0) == 924);
    bench_close(bench);
}

static void a_reset_is_the_world_that_the_same_options_give(void **state) {
    (void)state;
    scratch_write("dots.yaml", "dots: {}");
    Bench *bench = bench_open("dots.yaml");
    Tuning *tuning = &bench->work.tuning;
    tuning_choose_preset(tuning, "giants");
    tuning->has_seed = true, tuning->seed = UINT64_MAX;
    tune(bench, "dots.count", 7, 0);
    tune(bench, "dots.size", 500, 400);
    tune(bench, "dots.damping", 0.987654321, 0);
    tune(bench, "look.style", SILT_LOOK_HEAT, 0);
    assert_true(value_of(bench, "dots.damping", 0) == 0.987654321 && silt_dot_count(bench->session.world) == 50);
    assert_true(tuning_waits(tuning, &bench->session, "dots.count"));
    assert_false(tuning_waits(tuning, &bench->session, "dots.damping"));
    bench_run(bench, 5);
    assert_true(work_reset(&bench->work));
    assert_false(tuning_any_waits(tuning, &bench->session));
    assert_true(value_of(bench, "look.style", 0) == SILT_LOOK_HEAT);

    const char *words[] = {"dots.count=7", "dots.size=[500,400]", "dots.damping=0.987654321"};
    Bench *other = bench_launch(&(Launch){.source = "giants", .seed = {UINT64_MAX, true}, .overrides = {words, 3}});
    bench_run(bench, 20), bench_run(other, 20);
    assert_int_equal(bench_hash(bench), bench_hash(other));
    bench_close(other), bench_close(bench);
}

static void every_tunable_outlasts_a_reset_and_has_its_default_within_its_slider(void **state) {
    (void)state;
    scratch_write("both.yaml", "{sand: {size: [20, 20]}, dots: {count: 3}}");
    Bench *bench = bench_open("both.yaml");
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        Travel travel = tuning_travel(tunable);
        assert_true(travel.least <= tunable->initial[0] && tunable->initial[0] <= travel.most);
        if (tunable->fixed) continue;
        double value = travel.most == tunable->initial[0] ? travel.least : travel.most;
        tune(bench, tunable->key, value, tunable->type == SILT_TUNABLE_RANGE ? value : 0);
        assert_true(work_reset(&bench->work));
        assert_true(value_of(bench, tunable->key, 0) == value);
    }
    bench_close(bench);
}

static void unsaved_work_goes_only_with_leave(void **state) {
    (void)state;
    Bench *bench = small_grid();
    Work *work = &bench->work;
    bench_paint(bench);
    uint64_t painted = bench_hash(bench);
    assert_true(work_open(work, "welcome") && work->next == NEXT_OPEN);
    assert_true(work_reset(work) && work->next == NEXT_RESET);
    work_quit(work);
    work_stay(work);
    assert_true(bench_hash(bench) == painted && !work->may_quit);
    assert_true(work_open(work, "welcome"));
    work_go_on(work);
    assert_string_equal(bench->session.title, "Volcano");
    tune(bench, "sand.ambient", 90, 0);
    work_quit(work);
    assert_false(work->may_quit);
    assert_true(work_save(work, "kept.silt"));
    work_quit(work);
    assert_true(work->may_quit);
    bench_close(bench);
}

static void a_file_that_fails_harms_nothing(void **state) {
    (void)state;
    Bench *bench = small_grid();
    bench_paint(bench);
    uint64_t painted = bench_hash(bench);
    scratch_write("bad.yaml", "sand: {sise: 3}");
    scratch_write("cut.silt", "\x89SILT\r\n\x1a");
    const char *paths[] = {"bad.yaml", "cut.silt", "missing.yaml", "."};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        assert_false(work_open(&bench->work, paths[i]));
        assert_contains(bench_notice(bench), paths[i]);
    }
    assert_false(work_save(&bench->work, "no/such/folder.silt"));
    assert_false(work_save(&bench->work, "grid.yaml"));
    assert_contains(scratch_read("grid.yaml"), "sand:");
    assert_true(bench_hash(bench) == painted && work_is_unsaved(&bench->work) && bench->work.next == NEXT_NOTHING);
    bench_close(bench);
}

static void a_save_keeps_the_look_and_a_replay_reaches_the_same_world(void **state) {
    (void)state;
    Bench *bench = small_grid();
    bench_run(bench, 3), bench_paint(bench), bench_run(bench, 7);
    tune(bench, "look.style", SILT_LOOK_LUMINOUS, 0);
    assert_true(work_save(&bench->work, "a.silt") && work_save_replay(&bench->work, "a.replay"));
    Bench *saved = bench_open("a.silt"), *replayed = bench_open("a.replay");
    assert_int_equal(bench_hash(saved), bench_hash(bench));
    assert_true(value_of(saved, "look.style", 0) == SILT_LOOK_LUMINOUS);
    assert_int_equal(silt_world_tick(replayed->session.world), 0);
    bench_run(replayed, 10);
    assert_int_equal(bench_hash(replayed), bench_hash(bench));
    assert_string_equal(replayed->work.save_path.text, "");
    bench_close(replayed), bench_close(saved), bench_close(bench);
}

static void a_replay_stops_once_at_its_very_end(void **state) {
    (void)state;
    Bench *bench = small_grid();
    bench_run(bench, 5), bench_paint(bench);
    assert_true(work_save_replay(&bench->work, "a.replay"));
    Bench *replayed = bench_open("a.replay");
    bench_run(replayed, 4);
    assert_false(replayed->session.paused);
    bench_run(replayed, 1);
    assert_true(replayed->session.paused);
    assert_contains(bench_notice(replayed), "The replay has ended.");
    assert_int_equal(bench_hash(replayed), bench_hash(bench));
    replayed->session.paused = false;
    bench_run(replayed, 3);
    assert_false(replayed->session.paused);
    bench_close(replayed), bench_close(bench);
}

static void a_picture_opens_as_a_grid_of_its_size(void **state) {
    (void)state;
    Bench *bench = small_grid();
    const char *name = "a \"b\" \\é.png";
    assert_true(capture_picture(&bench->session, &(silt_view){-10, 10, 40, 30}, 64, 64, name));
    assert_true(work_open(&bench->work, name));
    assert_true(value_of(bench, "sand.size", 0) == 64 && value_of(bench, "sand.size", 1) == 32);
    bench_close(bench);
}

static double density_after_a_second(Bench *bench, const char *name) {
    for (int i = 0; i < 4; i++) work_tend(&bench->work, 0.25);
    const silt_world *world = bench->session.world;
    return silt_material_get(world, silt_material_find(world, name))->density;
}

static void files_of_materials_reload_by_themselves(void **state) {
    (void)state;
    scratch_write("own.yaml", "materials: [{name: grit, like: sand, density: 2}]");
    scratch_write("added.yaml", "materials: [{name: fluff, like: sand, density: 1}]");
    scratch_write("scene.yaml", "{materials: [own.yaml], sand: {size: [9, 9]}}");
    Bench *bench = bench_open("scene.yaml");
    assert_true(work_open(&bench->work, "added.yaml"));
    scratch_write("own.yaml", "materials: [{name: grit, like: sand, density: 2.5}]");
    assert_true(density_after_a_second(bench, "grit") == 2.5);
    scratch_write("added.yaml", "materials: [{name: fluff, like: sand, density: heavy}]");
    assert_true(density_after_a_second(bench, "fluff") == 1);
    assert_contains(bench_notice(bench), "added.yaml:1:");
    scratch_write("added.yaml", "materials: [{name: fluff, like: sand, density: 0.25}]");
    assert_true(density_after_a_second(bench, "fluff") == 0.25);
    assert_true(work_reset(&bench->work));
    work_go_on(&bench->work);
    assert_true(density_after_a_second(bench, "fluff") == 0.25);
    bench_close(bench);
}

static void an_autosave_is_offered_only_after_its_window_has_died(void **state) {
    (void)state;
    Bench *first = small_grid();
    bench_paint(first), bench_run(first, 4);
    work_tend(&first->work, 5);
    uint64_t painted = bench_hash(first);
    Bench *second = small_grid();
    assert_false(second->work.left.is_held);
    bench_close(second), bench_close(first);

    Bench *third = small_grid(), *fourth = small_grid();
    assert_true(third->work.left.is_held && !fourth->work.left.is_held);
    assert_true(work_recover(&third->work));
    assert_true(bench_hash(third) == painted && work_is_unsaved(&third->work));
    bench_close(fourth), bench_close(third);

    Bench *fifth = small_grid();
    assert_true(work_recover(&fifth->work) && bench_hash(fifth) == painted);
    work_quit(&fifth->work);
    work_go_on(&fifth->work);
    bench_close(fifth);
    assert_null(strstr(scratch_listing(), "autosave"));
}

static void damaged_files_in_the_data_folder_never_stop_the_start(void **state) {
    (void)state;
    scratch_write("autosave-abcdef", "");
    scratch_write("autosave-abcdef.silt", "\x89SILT\r\n\x1a and no more");
    scratch_write("recent.txt", "\xff\xfe\n/no/such/file\n");
    scratch_write("preferences.txt", "\xff\ninterface_scale: nan\nmuted: 1\r\nwindow_width: 1e99\nwindow_height: 500");
    assert_true(preferences_equal(&(Preferences){1, true, 0, 0}, (Preferences[]){preferences_read(".")}));
    Bench *bench = small_grid();
    assert_int_equal(bench->work.recent.count, 1);
    assert_false(work_recover(&bench->work));
    assert_contains(bench_notice(bench), "cannot be recovered");
    bench_run(bench, 1);
    bench_close(bench);
    assert_null(strstr(scratch_listing(), "autosave"));
}

static void preferences_and_recent_files_last(void **state) {
    (void)state;
    const Preferences chosen = {1.25, true, 1500, 900};
    assert_true(preferences_write(".", &chosen, NULL));
    assert_true(preferences_equal(&chosen, (Preferences[]){preferences_read(".")}));
    static Recent windows[2];
    const char *names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "c"};
    for (int i = 0; i < 10; i++) scratch_write(names[i], ""), recent_add(".", &windows[i % 2], names[i]);
    char order[MOST_RECENT + 1] = "";
    for (int i = 0; i < windows[1].count; i++) order[i] = *path_name(windows[1].paths[i].text);
    assert_string_equal(order, "cihgfedb");
}

static void a_path_is_taken_as_people_type_it(void **state) {
    (void)state;
    setenv("HOME", "/home/me", 1);
    const char *cases[][2] = {{"dam", "/in/dam.silt"},    {"  '/a b/c.yaml'\n", "/a b/c.yaml"},
                              {"~/x", "/home/me/x.silt"}, {"v1.0/x", "/in/v1.0/x.silt"},
                              {"\"up/\"", "/in/up/"},     {" ", ""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Path path = path_typed(cases[i][0], "/in", ".silt");
        assert_string_equal(path.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_world_has_the_default_area_in_the_shape_of_the_display),
        scratch_test(a_reset_is_the_world_that_the_same_options_give),
        scratch_test(every_tunable_outlasts_a_reset_and_has_its_default_within_its_slider),
        scratch_test(unsaved_work_goes_only_with_leave),
        scratch_test(a_file_that_fails_harms_nothing),
        scratch_test(a_save_keeps_the_look_and_a_replay_reaches_the_same_world),
        scratch_test(a_replay_stops_once_at_its_very_end),
        scratch_test(a_picture_opens_as_a_grid_of_its_size),
        scratch_test(files_of_materials_reload_by_themselves),
        scratch_test(an_autosave_is_offered_only_after_its_window_has_died),
        scratch_test(damaged_files_in_the_data_folder_never_stop_the_start),
        scratch_test(preferences_and_recent_files_last),
        cmocka_unit_test(a_path_is_taken_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
