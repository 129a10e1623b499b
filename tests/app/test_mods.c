#include "play/files/material_file.h"
#include "tool_fixture.h"

static const silt_material *named(const Session *session, const char *name) {
    return silt_material_get(session->world, id_of(session->world, name));
}

static Session with_own_materials(void) {
    return session_of(world_drawn(1,
                                  "{name: a, like: sand, traits: [quixotic]}, {name: water, density: 1.25}, "
                                  "{name: b, family: gas, rules: [{touching: quixotic, becomes: water}]}",
                                  "abw\n"));
}

static void a_file_is_laid_over_the_worlds_own_materials(void **state) {
    (void)state;
    Session session = with_own_materials();
    scratch_write("mod.yaml", "materials: [{name: c, like: a}, {name: Water, color: '#ff0000'}]");
    assert_true(mods_apply_file(&session, "mod.yaml", silt_scene_load));
    assert_contains(last_notice(&session), "1 new material");
    assert_drawn(session.world, "abw\n");
    assert_true(silt_material_has_trait(named(&session, "c"), "quixotic"));
    assert_true(named(&session, "water")->density == 1.25 && named(&session, "water")->color.r == 255);
    assert_true(session_undo(&session));
    assert_int_equal(silt_material_find(session.world, "c"), SILT_NO_MATERIAL);
    session_release(&session);
}

static void a_rule_that_is_deleted_from_a_file_is_gone_when_it_is_read_again(void **state) {
    (void)state;
    Session session = with_own_materials();
    scratch_write("mod.yaml", "materials: [{name: b, family: gas}]");
    assert_true(mods_apply_file(&session, "mod.yaml", silt_scene_load));
    assert_int_equal(named(&session, "b")->rule_count, 0);
    session_release(&session);
}

static void a_rule_is_added_once_however_often_it_is_read(void **state) {
    (void)state;
    Session session = with_own_materials();
    const char *text = "materials: [{name: b, add_rules: {touching: a, becomes: sand}}]";
    scratch_write("mod.yaml", text);
    silt_error error;
    assert_true(mods_apply_text(&session, text, &error));
    assert_int_equal(named(&session, "b")->rule_count, 2);
    assert_true(mods_apply_file(&session, "mod.yaml", silt_scene_load));
    assert_int_equal(named(&session, "b")->rule_count, 2);
    assert_string_equal(named(&session, "b")->rules[0].touching, "quixotic");
    session_release(&session);
}

static void a_mistake_names_its_place_and_harms_nothing(void **state) {
    (void)state;
    Session session = with_own_materials();
    uint64_t before = silt_world_hash(session.world);
    scratch_write("mod.yaml", "materials:\n  - {name: a, density: 9}\n  - {name: b, leaves: snad}\n");
    assert_false(mods_apply_file(&session, "mod.yaml", silt_scene_load));
    assert_contains(last_notice(&session), "mod.yaml:3:");
    silt_error error;
    assert_false(mods_apply_text(&session, "materials: [", &error));
    assert_false(mods_apply_text(&session, "materials:\n  - name: a\n    colr: 3\n", &error));
    assert_contains(error.message, "Line 3: unknown key");
    assert_contains(error.message, "\ncolr: 3");
    assert_int_equal(mods_copy(&session, 1, "WATER", &error), SILT_NO_MATERIAL);
    assert_contains(error.message, "already");
    assert_true(silt_world_hash(session.world) == before && named(&session, "a")->density != 9);
    assert_false(silt_history_describe(session.history).can_undo);
    session_release(&session);
}

static void a_copy_takes_any_name_as_text(void **state) {
    (void)state;
    Session session = with_own_materials();
    silt_error error;
    const char *name = "it's \"#1\", {grün}: \\";
    silt_material_id id = mods_copy(&session, id_of(session.world, "water"), name, &error);
    assert_int_equal(id, id_of(session.world, name));
    char text[4096];
    assert_true(mods_write_text(named(&session, name), text, sizeof text) && mods_apply_text(&session, text, &error));
    assert_int_equal(silt_material_count(session.world), id + 1);
    assert_true(named(&session, name)->density == 1.25);
    assert_false(mods_write_text(named(&session, name), text, 20));
    session_release(&session);
}

static void an_export_brings_what_it_needs(void **state) {
    (void)state;
    Session session = with_own_materials();
    silt_error error;
    assert_true(material_file_export(session.world, id_of(session.world, "b"), "b.yaml", &error));
    assert_true(session_adopt(&session, world_of("{materials: [b.yaml], sand: {size: [4, 4]}}"), NULL, "next"));
    assert_string_equal(named(&session, "b")->rules[0].touching, "quixotic");
    assert_true(silt_material_has_trait(named(&session, "a"), "quixotic"));
    assert_false(material_file_export(session.world, 1, "nowhere/b.yaml", &error));
    session_release(&session);
}

static void an_export_brings_what_any_key_of_a_rule_names(void **state) {
    (void)state;
    Session session = session_of(world_drawn(1,
                                             "{name: a, family: static, rules: {touching: [sand, b], except: c, "
                                             "crowd: [{of: sand}, {of: d}], emits: e, sends_to: f}}, "
                                             "{name: b, like: sand}, {name: c, like: sand}, {name: d, like: sand}, "
                                             "{name: e, like: sand}, {name: f, like: sand}",
                                             "a\n"));
    silt_error error;
    assert_true(material_file_export(session.world, id_of(session.world, "a"), "a.yaml", &error));
    assert_true(session_adopt(&session, world_of("{materials: [a.yaml], sand: {size: [4, 4]}}"), NULL, "next"));
    assert_string_equal(named(&session, "a")->rules[0].sends_to, "f");
    session_release(&session);
}

static void assert_is_a_bomb(const Session *session) {
    const silt_material *bomb = named(session, "a");
    assert_true(bomb->explosive == 7 && bomb->ignition == 90 && bomb->shrapnel == 3 && bomb->toughness == 11 &&
                bomb->nutrition == 5);
    assert_string_equal(bomb->rubble, "b");
    assert_true(bomb->glow == 2);
}

static void what_a_blast_reads_outlasts_a_slider_the_text_and_an_export(void **state) {
    (void)state;
    Session session = session_of(world_drawn(1,
                                             "{name: a, family: static, explosive: 7, ignition: 90, shrapnel: 3, "
                                             "toughness: 11, rubble: b, nutrition: 5}, {name: b, like: sand}",
                                             "a\n"));
    silt_material draft = *named(&session, "a");
    draft.glow = 2;
    assert_true(mods_change(&session, id_of(session.world, "a"), &draft));
    assert_is_a_bomb(&session);
    char text[4096];
    silt_error error;
    assert_true(mods_write_text(named(&session, "a"), text, sizeof text) && mods_apply_text(&session, text, &error));
    assert_is_a_bomb(&session);
    assert_true(material_file_export(session.world, id_of(session.world, "a"), "a.yaml", &error));
    assert_true(session_adopt(&session, world_of("{materials: [a.yaml], sand: {size: [4, 4]}}"), NULL, "next"));
    assert_is_a_bomb(&session);
    session_release(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_is_laid_over_the_worlds_own_materials),
        scratch_test(a_rule_that_is_deleted_from_a_file_is_gone_when_it_is_read_again),
        scratch_test(a_rule_is_added_once_however_often_it_is_read),
        scratch_test(a_mistake_names_its_place_and_harms_nothing),
        scratch_test(a_copy_takes_any_name_as_text),
        scratch_test(an_export_brings_what_it_needs),
        scratch_test(an_export_brings_what_any_key_of_a_rule_names),
        scratch_test(what_a_blast_reads_outlasts_a_slider_the_text_and_an_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
