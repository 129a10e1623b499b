#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "document_fixture.h"
#include "play/files/capture.h"
#include "play/files/saving.h"

static Fixture *small_grid(void) {
    scratch_write("grid.yaml", "sand: {size: [20, 20]}");
    return fixture_open("grid.yaml");
}

static double value_of(const Fixture *fixture, const char *key, int part) {
    return session_setting(&fixture->session, key).value[part];
}

static void tune(Fixture *fixture, const char *key, double first, double second) {
    assert_true(tuning_set(&fixture->document.tuning, &fixture->session, (silt_setting){key, {first, second}}));
}

static void a_new_world_has_the_default_area_in_the_shape_of_the_display(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    assert_true(document_new(&fixture->document, &(NewWorld){.kind = WORLD_KIND_COUNT - 1, .shape = 16.0 / 9}));
    assert_true(value_of(fixture, "dots.size", 0) == 924 && value_of(fixture, "dots.size", 1) == 520);
    assert_false(tuning_applies(silt_tunable_find("coupling.solids"), fixture->session.world));
    assert_true(document_new(&fixture->document, &(NewWorld){.size = 1, .shape = 1.5}));
    assert_true(value_of(fixture, "sand.size", 0) == 600 && value_of(fixture, "sand.size", 1) == 400);
    assert_int_equal(silt_dot_count(fixture->session.world), 0);
    assert_true(document_open_builtin(&fixture->document, "giants", 16.0 / 9));
    assert_true(value_of(fixture, "dots.size", 0) == 924);
    fixture_close(fixture);
}

static void a_challenge_resets_to_its_own_settings(void **state) {
    (void)state;
    Fixture *fixture = fixture_open("challenge-01-campfires");
    const uint64_t start = silt_world_hash(fixture->session.world);
    tune(fixture, "sand.size", 40, 40);
    assert_true(document_reset(&fixture->document));
    assert_int_equal(silt_world_hash(fixture->session.world), start);
    fixture_close(fixture);
}

static void a_reset_is_the_world_that_the_same_options_give(void **state) {
    (void)state;
    scratch_write("dots.yaml", "dots: {}");
    Fixture *fixture = fixture_open("dots.yaml");
    Tuning *tuning = &fixture->document.tuning;
    tuning_choose_preset(tuning, "giants");
    tuning->has_seed = true;
    tuning->seed = UINT64_MAX;
    tune(fixture, "dots.count", 7, 0);
    tune(fixture, "dots.size", 500, 400);
    tune(fixture, "dots.damping", 0.987654321, 0);
    tune(fixture, "look.style", SILT_LOOK_HEAT, 0);
    assert_true(value_of(fixture, "dots.damping", 0) == 0.987654321 && silt_dot_count(fixture->session.world) == 50);
    assert_true(tuning_is_pending(tuning, &fixture->session, "dots.count"));
    assert_false(tuning_is_pending(tuning, &fixture->session, "dots.damping"));
    fixture_run(fixture, 5);
    assert_true(document_reset(&fixture->document));
    assert_false(tuning_has_pending(tuning, &fixture->session));
    assert_true(value_of(fixture, "look.style", 0) == SILT_LOOK_HEAT);

    const char *words[] = {"dots.count=7", "dots.size=[500,400]", "dots.damping=0.987654321"};
    Fixture *other = fixture_open_changed(
        "giants", (SourceChanges){.overrides = words, .override_count = 3, .has_seed = true, .seed = UINT64_MAX});
    fixture_run(fixture, 20);
    fixture_run(other, 20);
    assert_int_equal(fixture_hash(fixture), fixture_hash(other));
    fixture_close(other);
    fixture_close(fixture);
}

static void every_tunable_outlasts_a_reset_and_has_its_default_within_its_slider(void **state) {
    (void)state;
    scratch_write("both.yaml", "{sand: {size: [20, 20]}, dots: {count: 3}}");
    Fixture *fixture = fixture_open("both.yaml");
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        SliderRange range = tuning_slider_range(tunable);
        assert_true(range.least <= tunable->initial[0] && tunable->initial[0] <= range.most);
        if (tunable->fixed) continue;
        double value = range.most == tunable->initial[0] ? range.least : range.most;
        tune(fixture, tunable->key, value, tunable->type == SILT_TUNABLE_RANGE ? value : 0);
        assert_true(document_reset(&fixture->document));
        assert_true(value_of(fixture, tunable->key, 0) == value);
    }
    fixture_close(fixture);
}

static void unsaved_work_goes_only_with_leave(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    Document *document = &fixture->document;
    fixture_paint(fixture);
    uint64_t painted = fixture_hash(fixture);
    assert_true(document_open(document, "welcome") && document->pending == PENDING_OPEN);
    assert_true(document_reset(document) && document->pending == PENDING_RESET);
    document_quit(document);
    document_cancel(document);
    assert_true(fixture_hash(fixture) == painted && !document->may_quit);
    assert_true(document_open(document, "welcome"));
    document_confirm(document);
    assert_string_equal(fixture->session.title, "Volcano");
    tune(fixture, "sand.ambient", 90, 0);
    document_quit(document);
    assert_false(document->may_quit);
    assert_true(document_save(document, "kept.silt"));
    document_quit(document);
    assert_true(document->may_quit);
    fixture_close(fixture);
}

static void a_file_that_fails_harms_nothing(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    fixture_paint(fixture);
    uint64_t painted = fixture_hash(fixture);
    scratch_write("bad.yaml", "sand: {sise: 3}");
    scratch_write("cut.silt", "\x89SILT\r\n\x1a");
    const char *paths[] = {"bad.yaml", "cut.silt", "missing.yaml", "."};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        assert_false(document_open(&fixture->document, paths[i]));
        assert_contains(fixture_notice(fixture), paths[i]);
    }
    assert_false(document_save(&fixture->document, "no/such/folder.silt"));
    assert_false(document_save(&fixture->document, "grid.yaml"));
    assert_contains(scratch_read("grid.yaml"), "sand:");
    assert_true(fixture_hash(fixture) == painted && document_is_unsaved(&fixture->document) &&
                fixture->document.pending == PENDING_NONE);
    fixture_close(fixture);
}

static void a_save_keeps_the_look_and_a_replay_reaches_the_same_world(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    fixture_run(fixture, 3);
    fixture_paint(fixture);
    fixture_run(fixture, 7);
    tune(fixture, "look.style", SILT_LOOK_LUMINOUS, 0);
    assert_true(document_save(&fixture->document, "a.silt") && document_save_replay(&fixture->document, "a.replay"));
    Fixture *saved = fixture_open("a.silt");
    Fixture *replayed = fixture_open("a.replay");
    assert_int_equal(fixture_hash(saved), fixture_hash(fixture));
    assert_true(value_of(saved, "look.style", 0) == SILT_LOOK_LUMINOUS);
    assert_int_equal(silt_world_tick(replayed->session.world), 0);
    fixture_run(replayed, 10);
    assert_int_equal(fixture_hash(replayed), fixture_hash(fixture));
    assert_string_equal(replayed->document.save_path.text, "");
    fixture_close(replayed);
    fixture_close(saved);
    fixture_close(fixture);
}

static void a_replay_stops_once_at_its_very_end(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    fixture_run(fixture, 5);
    fixture_paint(fixture);
    assert_true(document_save_replay(&fixture->document, "a.replay"));
    Fixture *replayed = fixture_open("a.replay");
    fixture_run(replayed, 4);
    assert_false(replayed->session.paused);
    fixture_run(replayed, 1);
    assert_true(replayed->session.paused);
    assert_contains(fixture_notice(replayed), "The replay has ended.");
    assert_int_equal(fixture_hash(replayed), fixture_hash(fixture));
    replayed->session.paused = false;
    fixture_run(replayed, 3);
    assert_false(replayed->session.paused);
    fixture_close(replayed);
    fixture_close(fixture);
}

static void a_plain_picture_opens_as_a_grid_of_its_size(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    const char *name = "a \"b\" \\é.png";
    uint8_t pixels[4 * 64 * 32] = {0};
    silt_output *output = silt_output_open(name, NULL, NULL);
    assert_true(silt_write_png(output, &(silt_image){pixels, 64, 32, 0}, NULL) && silt_output_commit(output, NULL));
    silt_output_destroy(output);
    assert_true(document_open(&fixture->document, name));
    assert_true(value_of(fixture, "sand.size", 0) == 64 && value_of(fixture, "sand.size", 1) == 32);
    fixture_close(fixture);
}

static void a_picture_of_part_of_the_world_opens_as_all_of_it_and_can_still_be_painted(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    fixture_paint(fixture);
    fixture_run(fixture, 3);
    tune(fixture, "look.style", SILT_LOOK_HEAT, 0);
    assert_true(capture_picture(&fixture->session, &(silt_view){-10, 10, 40, 30}, 64, 64, "part.png"));
    Fixture *opened = fixture_open("part.png");
    assert_int_equal(fixture_hash(opened), fixture_hash(fixture));
    assert_true(value_of(opened, "look.style", 0) == SILT_LOOK_HEAT);
    scratch_write("painted.yaml", "sand: {size: [64, 64], paint: [{image: part.png, palette: all}]}");
    assert_true(document_open(&opened->document, "painted.yaml"));
    assert_true(value_of(opened, "sand.size", 0) == 64 && silt_world_tick(opened->session.world) == 0);
    fixture_close(opened);
    fixture_close(fixture);
}

static void whatever_name_a_save_took_opens_it(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    Document *document = &fixture->document;
    fixture_paint(fixture);
    assert_int_equal(mkdir("my yard", 0777), 0);
    assert_true(document_save(document, "my yard.silt") && document_save(document, "my pond.png"));
    assert_true(document_save_replay(document, "my film.replay") && document_save(document, "volcano.silt"));
    const char *names[][2] = {{"my yard", "my yard.silt"}, {"my pond", "my pond.png"}, {"my film", "my film.replay"},
                              {"grid", "grid.yaml"},       {"volcano", "Volcano"},     {"./volcano", "volcano.silt"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_true(document_open(document, names[i][0]));
        assert_string_equal(fixture->session.title, names[i][1]);
    }
    assert_string_equal(path_name(document->save_path.text), "volcano.silt");
    assert_int_equal(remove("my yard"), 0);
    fixture_close(fixture);
}

static double density_after_a_second(Fixture *fixture, const char *name) {
    for (int i = 0; i < 4; i++) document_update(&fixture->document, 0.25);
    const silt_world *world = fixture->session.world;
    return silt_material_get(world, silt_material_find(world, name))->density;
}

static void files_of_materials_reload_by_themselves(void **state) {
    (void)state;
    scratch_write("own.yaml", "materials: [{name: grit, like: sand, density: 2}]");
    scratch_write("added.yaml", "materials: [{name: fluff, like: sand, density: 1}]");
    scratch_write("scene.yaml", "{materials: [own.yaml], sand: {size: [9, 9]}}");
    Fixture *fixture = fixture_open("scene.yaml");
    assert_true(document_open(&fixture->document, "added.yaml"));
    scratch_write("own.yaml", "materials: [{name: grit, like: sand, density: 2.5}]");
    assert_true(density_after_a_second(fixture, "grit") == 2.5);
    scratch_write("added.yaml", "materials: [{name: fluff, like: sand, density: heavy}]");
    assert_true(density_after_a_second(fixture, "fluff") == 1);
    assert_contains(fixture_notice(fixture), "added.yaml:1:");
    scratch_write("added.yaml", "materials: [{name: fluff, like: sand, density: 0.25}]");
    assert_true(density_after_a_second(fixture, "fluff") == 0.25);
    assert_true(document_reset(&fixture->document));
    document_confirm(&fixture->document);
    assert_true(density_after_a_second(fixture, "fluff") == 0.25);
    fixture_close(fixture);
}

static void a_file_of_materials_past_the_limit_is_refused(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    for (int i = 0; i <= MAX_WATCHED; i++) {
        char name[32];
        snprintf(name, sizeof name, "pack%d.yaml", i);
        scratch_write(name, "materials: [{name: fluff, like: sand}]");
        assert_true(document_open(&fixture->document, name) == (i < MAX_WATCHED));
    }
    assert_contains(fixture_notice(fixture), "64 files");
    fixture_close(fixture);
}

static void an_autosave_holds_the_world_as_it_was_when_it_began(void **state) {
    (void)state;
    Fixture *fixture = small_grid();
    Autosave *autosave = &fixture->document.autosave;
    document_update(&fixture->document, 5);
    assert_false(autosave_is_due(autosave, &fixture->session));
    fixture_paint(fixture);
    document_update(&fixture->document, 5);
    assert_true(autosave_is_due(autosave, &fixture->session));
    const uint64_t painted = fixture_hash(fixture);
    autosave_begin(autosave, &fixture->session);
    fixture_run(fixture, 5);
    assert_false(autosave_is_due(autosave, &fixture->session));
    assert_true(autosave_finish(autosave, &fixture->session));
    Fixture *saved = fixture_open(autosave->own.save_path.text);
    assert_int_equal(fixture_hash(saved), painted);
    fixture_close(saved);
    autosave_begin(autosave, &fixture->session);
    document_quit(&fixture->document);
    document_confirm(&fixture->document);
    fixture_close(fixture);
    assert_null(strstr(scratch_listing(), "autosave"));
}

static void an_autosave_is_offered_only_after_its_window_has_died(void **state) {
    (void)state;
    Fixture *first = small_grid();
    fixture_paint(first);
    fixture_run(first, 4);
    autosave_begin(&first->document.autosave, &first->session);
    uint64_t painted = fixture_hash(first);
    Fixture *second = small_grid();
    assert_false(second->document.orphan.is_held);
    fixture_close(second);
    fixture_close(first);

    Fixture *third = small_grid();
    Fixture *fourth = small_grid();
    assert_true(third->document.orphan.is_held && !fourth->document.orphan.is_held);
    assert_true(document_recover(&third->document));
    assert_true(fixture_hash(third) == painted && document_is_unsaved(&third->document));
    fixture_close(fourth);
    fixture_close(third);

    Fixture *fifth = small_grid();
    assert_true(document_recover(&fifth->document) && fixture_hash(fifth) == painted);
    document_quit(&fifth->document);
    document_confirm(&fifth->document);
    fixture_close(fifth);
    assert_null(strstr(scratch_listing(), "autosave"));
}

static void damaged_files_in_the_data_folder_never_stop_the_start(void **state) {
    (void)state;
    scratch_write("autosave-abcdef", "");
    scratch_write("autosave-abcdef.silt", "\x89SILT\r\n\x1a and no more");
    scratch_write("recent.txt", "\xff\xfe\n/no/such/file\n");
    scratch_write("preferences.txt", "\xff\ninterface_scale: nan\nmuted: 1\r\nwindow_width: 1e99\nwindow_height: 500");
    assert_true(preferences_equal(&(Preferences){1, true, 0, 0}, (Preferences[]){preferences_read(".")}));
    Fixture *fixture = small_grid();
    assert_int_equal(fixture->document.recent.count, 1);
    assert_false(document_recover(&fixture->document));
    assert_contains(fixture_notice(fixture), "cannot be recovered");
    fixture_run(fixture, 1);
    fixture_close(fixture);
    assert_null(strstr(scratch_listing(), "autosave"));
}

static void preferences_and_recent_files_last(void **state) {
    (void)state;
    const Preferences chosen = {1.25, true, 1500, 900};
    assert_true(preferences_write(".", &chosen, NULL));
    assert_true(preferences_equal(&chosen, (Preferences[]){preferences_read(".")}));
    static Recent windows[2];
    const char *names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "c"};
    for (int i = 0; i < 10; i++) {
        scratch_write(names[i], "");
        recent_add(".", &windows[i % 2], names[i]);
    }
    char order[MAX_RECENT + 1] = "";
    for (int i = 0; i < windows[1].count; i++) order[i] = *path_name(windows[1].paths[i].text);
    assert_string_equal(order, "cihgfedb");
}

static void a_path_is_taken_as_people_type_it(void **state) {
    (void)state;
    setenv("HOME", "/home/me", 1);
    const char *cases[][2] = {{"dam", "/in/dam.silt"},         {"  '/a b/c.yaml'\n", "/a b/c.yaml"},
                              {"~/x", "/home/me/x.silt"},      {"v1.0/x", "/in/v1.0/x.silt"},
                              {"\"up/\"", "/in/up/"},          {" ", ""},
                              {"Mr. Fox", "/in/Mr. Fox.silt"}, {"v1.2", "/in/v1.2.silt"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Path path = path_typed(cases[i][0], "/in", ".silt");
        assert_string_equal(path.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_world_has_the_default_area_in_the_shape_of_the_display),
        scratch_test(a_reset_is_the_world_that_the_same_options_give),
        scratch_test(a_challenge_resets_to_its_own_settings),
        scratch_test(a_challenge_resets_to_its_own_settings),
        scratch_test(every_tunable_outlasts_a_reset_and_has_its_default_within_its_slider),
        scratch_test(unsaved_work_goes_only_with_leave),
        scratch_test(a_file_that_fails_harms_nothing),
        scratch_test(a_save_keeps_the_look_and_a_replay_reaches_the_same_world),
        scratch_test(a_replay_stops_once_at_its_very_end),
        scratch_test(a_plain_picture_opens_as_a_grid_of_its_size),
        scratch_test(a_picture_of_part_of_the_world_opens_as_all_of_it_and_can_still_be_painted),
        scratch_test(whatever_name_a_save_took_opens_it),
        scratch_test(an_autosave_holds_the_world_as_it_was_when_it_began),
        scratch_test(files_of_materials_reload_by_themselves),
        scratch_test(a_file_of_materials_past_the_limit_is_refused),
        scratch_test(an_autosave_is_offered_only_after_its_window_has_died),
        scratch_test(damaged_files_in_the_data_folder_never_stop_the_start),
        scratch_test(preferences_and_recent_files_last),
        cmocka_unit_test(a_path_is_taken_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
