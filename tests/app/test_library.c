/* The library of one's own worlds and stamps, new worlds, and the gallery. */
#include <stdio.h>
#include <string.h>

#include "common/library/catalogue.h"
#include "common/session/snapshot.h"
#include "common/session/thumbnail.h"
#include "document_fixture.h"
#include "host/clock.h"
#include "host/source_file.h"
#include "play/files/saving.h"
#include "play/files/user_data/old_stamps.h"

static Thumbnail thumbnail;
static silt_error error;

static Fixture *painted_grid(void) {
    scratch_write("grid.yaml", "sand: {size: [20, 10]}");
    Fixture *fixture = fixture_open("grid.yaml");
    fixture_paint(fixture);
    return fixture;
}

static bool make_thumbnail(WorldSource *source, const Tuning *tuning, double seconds) {
    const OpenOptions options = source_open_options((silt_runtime){.threads = 1, .clock = clock_seconds});
    const bool done = thumbnail_make(&thumbnail, source, tuning, seconds, &options, &error);
    world_source_release(source);
    return done;
}

static bool has_thumbnail(const Library *library, const char *file) {
    assert_non_null(library_find(library, file));
    WorldSource source;
    assert_true(library->storage.read(library->storage.user, file, &source, &error));
    return make_thumbnail(&source, &(Tuning){0}, 0);
}

static void a_kept_world_comes_back_under_the_name_that_was_typed(void **state) {
    (void)state;
    Fixture *fixture = painted_grid();
    Document *document = &fixture->document;
    FileName file;
    assert_true(library_file_for(ENTRY_WORLD, "  100%s \"yard\" v1.2 庭 ", &file, &error));
    assert_true(document_keep(document, file.text) && !document_is_unsaved(document));
    Fixture *later = fixture_open(document->save_path.text);
    assert_int_equal(fixture_hash(later), fixture_hash(fixture));
    Library *library = &later->document.library;
    assert_true(library_refresh(library, &error) && library->count == 1 && library->entries[0].kind == ENTRY_WORLD);
    assert_string_equal(library->entries[0].title.text, "100%s \"yard\" v1.2 庭");
    assert_true(has_thumbnail(library, file.text) && thumbnail.width == 2 * thumbnail.height);
    fixture_close(later);
    fixture_close(fixture);
}

static void a_name_that_cannot_be_a_file_of_the_folder_is_refused(void **state) {
    (void)state;
    char too_long[MAX_LIBRARY_TITLE + 2] = "";
    memset(too_long, 'a', MAX_LIBRARY_TITLE + 1);
    const char *titles[] = {"", "  ", "../up", "a/b", "a\\b", ".hidden", "two\nlines", too_long};
    FileName file;
    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++)
        assert_false(library_file_for(ENTRY_STAMP, titles[i], &file, &error));
    assert_true(library_file_for(ENTRY_STAMP, too_long + 1, &file, &error));
}

static void files_put_into_the_folder_show_up_and_broken_ones_say_why(void **state) {
    (void)state;
    Fixture *fixture = painted_grid();
    Library *library = &fixture->document.library;
    assert_true(library_refresh(library, &error) && library->count == 0);
    assert_true(document_save(&fixture->document, "library/old.silt"));
    scratch_write("library/pond.YAML", "sand: {size: [9, 9]}");
    scratch_write("library/wheel.stamp.yaml", "sand: {size: [3, 3]}");
    scratch_write("library/.hidden", "");
    const char *broken[][3] = {{"cut.silt", "\x89SILT\r\n\x1a", "cut short"},
                               {"typo.yaml", "sand: {sise: 3}", "typo.yaml:1:8"},
                               {"empty.png", "", "no world"},
                               {"notes.txt", "Remember the milk", "notes.txt:1:1"}};
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        const Path path = path_join("library", broken[i][0]);
        scratch_write(path.text, broken[i][1]);
        assert_true(library_refresh(library, &error) && library->count == 4 + i);
        assert_false(has_thumbnail(library, broken[i][0]));
        assert_contains(error.message, broken[i][2]);
    }
    assert_true(has_thumbnail(library, "old.silt") && has_thumbnail(library, "pond.YAML"));
    const LibraryEntry stamp = *library_find(library, "wheel.stamp.yaml");
    assert_true(stamp.kind == ENTRY_STAMP && strcmp(stamp.title.text, "wheel") == 0);
    assert_true(library_keep_stamp(library, stamp.file.text, "sand: {size: [4, 12]}", &error));
    assert_true(library_find(library, stamp.file.text)->version != stamp.version);
    fixture_close(fixture);
}

static void a_rename_loses_nothing_and_a_deleted_world_is_unsaved_again(void **state) {
    (void)state;
    Fixture *fixture = painted_grid();
    Document *document = &fixture->document;
    FileName renamed;
    assert_true(document_keep(document, "first.png") && document_keep(document, "second.png"));
    assert_false(document_rename_kept(document, "second.png", "first", &renamed));
    assert_contains(fixture_notice(fixture), "first.png already");
    assert_true(document_rename_kept(document, "second.png", "third", &renamed));
    assert_string_equal(path_name(document->save_path.text), "third.png");
    assert_true(document->library.count == 2 && has_thumbnail(&document->library, "third.png"));
    assert_true(document_remove_kept(document, "first.png") && !document_is_unsaved(document));
    assert_false(document_remove_kept(document, "first.png"));
    assert_true(document_remove_kept(document, "third.png") && document_is_unsaved(document));
    assert_true(document->library.count == 0 && !*document->save_path.text);
    fixture_close(fixture);
}

static void no_stamp_of_the_old_folder_is_lost(void **state) {
    (void)state;
    Fixture *fixture = painted_grid();
    Library *library = &fixture->document.library;
    scratch_write("stamp-1.txt", "silt stamp 1\nAC/DC\n2 1 1\nwood\n2 1\n");
    scratch_write("stamp-2.txt", "silt stamp 1\nCut short\n2 1 1\n");
    scratch_write("stamp-200.txt", "silt stamp 2\nAC/DC\n1 3 1\nstone\n3 1 0 128\n");
    for (int start = 0; start < 2; start++) {
        assert_false(old_stamps_move(".", library, &error));
        assert_contains(error.message, "stamp-2.txt");
        assert_int_equal(library->count, 2);
    }
    assert_contains(scratch_read("library/AC-DC.stamp.yaml"), "wood");
    assert_contains(scratch_read("library/AC-DC 2.stamp.yaml"), "stone");
    assert_contains(scratch_listing(), "stamp-1.txt.old stamp-2.txt stamp-200.txt.old");
    assert_true(has_thumbnail(library, "AC-DC.stamp.yaml"));
    fixture_close(fixture);
}

static void the_picture_of_a_new_world_is_of_the_very_world_that_it_gives(void **state) {
    (void)state;
    Fixture *fixture = fixture_open("blank");
    static uint8_t pixels[sizeof thumbnail.pixels];
    for (NewWorld world = {.shape = 2, .seed = 77}; world.kind < WORLD_KIND_COUNT; world.kind++) {
        WorldSource source;
        Tuning tuning;
        assert_true(new_world_describe(&world, &source, &tuning, &error) && make_thumbnail(&source, &tuning, 0));
        assert_true(document_new(&fixture->document, &world) && silt_world_seed(fixture->session.world) == 77);
        const silt_view all = snapshot_part(fixture->session.world, NULL);
        const silt_image image = {pixels, thumbnail.width, thumbnail.height, 0};
        assert_true(silt_draw(fixture->session.renderer, fixture->session.world, &all, &image, &error));
        assert_memory_equal(pixels, thumbnail.pixels, 4 * (size_t)image.width * (size_t)image.height);
    }
    const uint64_t hash = fixture_hash(fixture);
    assert_true(document_reset(&fixture->document) && fixture_hash(fixture) == hash);
    fixture_close(fixture);
}

static void the_gallery_has_each_scene_once_and_in_its_section(void **state) {
    (void)state;
    static Catalogue catalogue;
    catalogue_fill(&catalogue);
    size_t volcanoes = 0, in_section[SECTION_COUNT] = {0}, presets = 0;
    for (int i = 0; i < catalogue.count; i++) {
        volcanoes += strcmp(catalogue.cards[i].title, "Volcano") == 0;
        in_section[catalogue.cards[i].section]++;
    }
    while (silt_preset_name(presets)) presets++;
    assert_true(volcanoes == 1 && in_section[SECTION_SCENES] > 40);
    assert_true(in_section[SECTION_CHALLENGES] == challenge_count() && in_section[SECTION_PRESETS] == presets);
    WorldSource source = world_source_builtin("layers");
    assert_true(make_thumbnail(&source, &(Tuning){0}, 0.01));
    assert_memory_not_equal(thumbnail.pixels, thumbnail.pixels + 4,
                            4 * (size_t)thumbnail.width * (size_t)thumbnail.height - 4);
}

static void win(Fixture *fixture, const char *name) {
    char scene[256];
    snprintf(scene, sizeof scene,
             "{sand: {size: [20, 20]}, goal: {name: %s, text: Pour., hold: 0, win: {cells: sand, at_least: 9}}}", name);
    scratch_write("easy.yaml", scene);
    assert_true(document_open(&fixture->document, "easy.yaml"));
    document_confirm(&fixture->document);
    fixture_run(fixture, 20);
    assert_false(solved_note(&(Solved){0}, fixture->session.world));
    fixture_paint(fixture);
    fixture_run(fixture, 20);
}

static void solved_challenges_are_remembered_from_every_window(void **state) {
    (void)state;
    Fixture *fixture = painted_grid();
    Solved windows[2] = {0}, later = {0};
    for (size_t i = 0; i < 2; i++) {
        win(fixture, challenge_name(2 * i));
        assert_true(solved_note(&windows[i], fixture->session.world));
        assert_false(solved_note(&windows[i], fixture->session.world));
        assert_true(solved_write(".", &windows[i], &error));
    }
    win(fixture, "my-own");
    assert_false(solved_note(&later, fixture->session.world));
    solved_read(".", &later);
    assert_true(solved_count(&later) == 2 && solved_has(&later, challenge_name(0)) &&
                solved_has(&later, challenge_name(2)));
    char edited[256];
    snprintf(edited, sizeof edited, "\xef\xbb\xbf%s \r\nchallenge-\r\n%s", challenge_name(1), challenge_name(3));
    solved_add_text(&later, edited);
    assert_int_equal(solved_count(&later), 4);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_kept_world_comes_back_under_the_name_that_was_typed),
        cmocka_unit_test(a_name_that_cannot_be_a_file_of_the_folder_is_refused),
        scratch_test(files_put_into_the_folder_show_up_and_broken_ones_say_why),
        scratch_test(a_rename_loses_nothing_and_a_deleted_world_is_unsaved_again),
        scratch_test(no_stamp_of_the_old_folder_is_lost),
        scratch_test(the_picture_of_a_new_world_is_of_the_very_world_that_it_gives),
        cmocka_unit_test(the_gallery_has_each_scene_once_and_in_its_section),
        scratch_test(solved_challenges_are_remembered_from_every_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
