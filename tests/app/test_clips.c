/* Copying, pasting, and the text that carries a clip between the two. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/tools/clip/clip.h"
#include "support/sanitized.h"
#include "tool_fixture.h"

static Clip parsed(const char *text) {
    Clip clip = {0};
    silt_error error = {0};
    clip_parse(&clip, text, strlen(text), &error);
    assert_string_equal(error.message, "");
    return clip;
}

/* By way of the system clipboard. It destroys the world. */
static Clip sent_from(silt_world *world) {
    Clip copy = {0};
    assert_true(clip_copy_titled(&copy, world, silt_sand_bounds(world), NULL, NULL));
    Clip received = parsed(clip_text(&copy));
    clip_release(&copy);
    silt_world_destroy(world);
    return received;
}

static void paste_at(const Clip *clip, Session *session, int32_t left, int32_t top) {
    assert_true(clip_paste(clip, session, (CellPoint){left + clip->width / 2, top + clip->height / 2}, false));
}

static const char workshop[] =
    "materials: [{name: cinder, like: sand}, {name: tinder, like: wood, heat: {above: 900, becomes: cinder}},"
    " {name: unused, like: sand}]\n"
    "sand:\n"
    "  size: [40, 30]\n"
    "  paint:\n"
    "  - {rows: [tfsg], at: [1, 1], temperatures: {0: 77.5}, lives: {0: . 33},"
    "     legend: {t: {material: tinder, dye: teal}, f: fire, s: {material: switch, aux: 255}, g: {material: fan, "
    "facing: up}}}\n"
    "  - {rows: [bbbbbbbbbbbb, bb], at: [14, 14], legend: {b: iron}, body: arm, angle: 0.4, spin: 1, velocity: [2, "
    "0]}\n"
    "  joints: {hinge: [19, 14], body: arm, motor: 2}\n"
    "  fields: {rect: [0, 20, 10, 4], kind: wind, strength: 9}\n"
    "  spawn: {creature: rabbit, at: [30, 26]}\n"
    "signs: {at: [5, 8], text: \"50% \\\"on\\\":\\n  # here\"}\n";

static void a_clip_keeps_everything_and_is_one_step_of_undo(void **state) {
    (void)state;
    Clip clip = sent_from(world_of("%s", workshop));
    Session session = session_of(world_of("sand: {size: [100, 80]}"));
    const uint64_t before = silt_world_hash(session.world);
    paste_at(&clip, &session, 50, 40);
    const silt_world *world = session.world;
    assert_true(cell_is(world, 51, 41, "tinder") && silt_sand_cell(world, 51, 41).temperature == 77.5);
    assert_string_equal(silt_dye_name(silt_cell_dye(world, silt_sand_cell(world, 51, 41))), "teal");
    assert_int_equal(silt_sand_cell(world, 52, 41).life, 33);
    assert_int_equal(silt_sand_cell(world, 53, 41).aux, 255);
    assert_int_equal(silt_sand_cell(world, 54, 41).aux, SILT_FACING_UP);
    assert_int_not_equal(silt_material_find(world, "cinder"), SILT_NO_MATERIAL);
    assert_int_equal(silt_material_find(world, "unused"), SILT_NO_MATERIAL);
    const silt_body arm = silt_body_at(world, 0);
    assert_true(arm.cells == 14 && fabs(arm.angle - 0.4) < 1e-9 && fabs(arm.spin - 1) < 1e-9);
    assert_true(silt_joint_at(world, 0).motor == 2 && fabs(silt_joint_at(world, 0).x - 69.5) < 1e-6);
    assert_string_equal(silt_dot_type_get(world, silt_dot_at(world, 0).type)->name, "rabbit");
    assert_between(silt_dot_at(world, 0).x / 4, 80, 81);
    assert_string_equal(silt_sign_at(world, 0).text, "50% \"on\":\n  # here");
    size_t fields;
    assert_true(silt_world_fields(world, &fields)->y == 60);

    const uint64_t after = silt_world_hash(world);
    assert_true(session_undo(&session));
    assert_int_equal(silt_world_hash(session.world), before);
    assert_true(session_redo(&session));
    assert_int_equal(silt_world_hash(session.world), after);

    assert_true(clip_erase(&session, (silt_rect){50, 40, 40, 30}));
    run(session.world, 1);
    silt_world_fields(session.world, &fields);
    assert_int_equal(fields + silt_body_count(session.world) + silt_joint_count(session.world) +
                         silt_dot_count(session.world) + silt_sign_count(session.world),
                     0);
    clip_release(&clip);
    session_release(&session);
}

static void each_paste_makes_bodies_of_its_own(void **state) {
    (void)state;
    Clip clip = sent_from(world_of("%s", workshop));
    Session session = session_of(world_of("sand: {size: [120, 30]}"));
    for (int i = 0; i < 3; i++) paste_at(&clip, &session, 40 * i, 0);
    assert_int_equal(silt_body_count(session.world), 3);
    assert_string_equal(silt_body_at(session.world, 2).name, "arm 3");
    for (size_t i = 0; i < 3; i++) assert_int_equal(silt_joint_at(session.world, i).body, i + 1);
    clip_release(&clip);
    session_release(&session);
}

/* Mirrored and then turned clockwise, (x, y) of the 40 x 30 workshop goes to (30 - y, 40 - x). */
static void all_of_a_clip_turns_and_mirrors_together(void **state) {
    (void)state;
    silt_world *original = world_of("%s", workshop);
    const silt_body was = silt_body_at(original, 0);
    Clip clip = sent_from(original);
    Session session = session_of(world_of("sand: {size: [30, 40]}"));
    clip_rotate(&clip);
    clip_mirror(&clip);
    clip_rotate(&clip);
    clip_rotate(&clip);
    paste_at(&clip, &session, 0, 0);
    const silt_world *world = session.world;
    assert_true(cell_is(world, 28, 38, "tinder") && cell_is(world, 28, 35, "fan"));
    assert_int_equal(silt_sand_cell(world, 28, 35).aux, SILT_FACING_RIGHT);
    const silt_body arm = silt_body_at(world, 0);
    assert_between(hypot(arm.x - (30 - was.y), arm.y - (40 - was.x)), 0, 1e-5);
    assert_between(hypot(arm.vx, arm.vy + 2) + fabs(arm.spin + 1) + fabs(arm.angle + 0.4), 0, 1e-9);
    const silt_joint hinge = silt_joint_at(world, 0);
    assert_true(hinge.motor == -2 && hypot(hinge.x - 15.5, hinge.y - 20.5) < 1e-6);
    size_t count;
    const silt_field *wind = silt_world_fields(world, &count);
    assert_true(wind->x == 6 && wind->y == 30 && wind->height == 10 && wind->direction[1] == -1);
    assert_true(silt_sign_at(world, 0).x == 22 && silt_sign_at(world, 0).y == 35);
    silt_color color;
    assert_true(!clip_color_at(&clip, 1, 1, &color) && clip_color_at(&clip, 28, 35, &color));
    assert_memory_equal(&color, &silt_material_get(world, id_of(world, "fan"))->color, sizeof color);
    clip_release(&clip);
    session_release(&session);
}

static void a_pasted_circuit_works_and_a_pasted_clone_makes_the_same_material(void **state) {
    (void)state;
    silt_world *source =
        world_of("materials: [{name: goo, family: powder}]\n"
                 "sand: {size: [12, 12], paint: [{rows: [g, c], at: [9, 2], legend: {g: goo, c: clone}},"
                 " {rows: [bbbb, 'c  c', lssl, gggg], at: [1, 5], legend: {b: battery, c: copper, l: lamp,"
                 " s: wall, g: ground}}]}");
    run(source, 20);
    const double current = silt_sand_electricity(source, 1, 6).current;
    paint_rect(source, (silt_rect){0, 9, 12, 3}, "empty");
    Clip clip = sent_from(source);
    Session session = session_of(world_of("materials: [{name: one, like: sand}, {name: two, like: sand}]\n"
                                          "sand: {size: [12, 40]}"));
    paste_at(&clip, &session, 0, 0);
    const int before = census(session.world, "goo").count;
    run(session.world, 60);
    assert_true(census(session.world, "goo").count > before + 3);
    assert_int_equal(census(session.world, "one").count, 0);
    assert_true(current > 0);
    assert_between(silt_sand_electricity(session.world, 1, 6).current / current, 0.5, 2);
    clip_release(&clip);
    session_release(&session);
}

static void a_world_of_the_first_release_gets_the_built_in_materials_that_it_lacks(void **state) {
    (void)state;
    static char bytes[1 << 20];
    FILE *file = fopen(SILT_SOURCE_DIR "/tests/save/samples/save-2.silt", "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    Session session = session_of(silt_world_load(bytes, size, NULL, NULL));
    assert_int_equal(silt_material_find(session.world, "fan"), SILT_NO_MATERIAL);
    Clip clip = parsed(workshop);
    paste_at(&clip, &session, 0, 0);
    assert_true(cell_is(session.world, 4, 1, "fan"));
    run(session.world, 2);
    clip_release(&clip);
    session_release(&session);
}

static void a_material_that_the_world_has_is_not_redefined(void **state) {
    (void)state;
    Clip clip = parsed("materials: [{name: sand, density: 9, temperature: 70}]\n"
                       "sand: {size: [1, 1], paint: {rect: [0, 0, 99, 99], material: sand}}");
    Session session = session_of(world_drawn(1, "", "...\n...\n"));
    paste_at(&clip, &session, 1, 0);
    assert_drawn(session.world, ".s.\n...\n");
    assert_true(silt_material_get(session.world, id_of(session.world, "sand"))->density < 9);
    assert_true(silt_sand_cell(session.world, 1, 0).temperature == 70);
    clip_release(&clip);
    session_release(&session);
}

typedef struct Mangling {
    const char *before, *line_start, *line_end, *after;
} Mangling;

static const Mangling manglings[] = {
    {"\xef\xbb\xbf", "", "\r\n", ""},
    {"", "", "\r", ""},
    {"\n\n", "", " \t \n", "\n\n"},
    {"", "    ", "\n", ""},
    {"", "\t", "\r\n", ""},
    {"", "\xc2\xa0\xc2\xa0", "\n", ""},
    {"", "> ", "\n", ">\n"},
    {"Try this: it's good\n```yaml\n", "", "\n", "```\nSee: what I mean?"},
    {"  ```\r\n", "  ", "\r\n", "  ```"},
    {"```", "", "\n", "```"},
};

static void assert_survives_mangling(const char *text) {
    Clip clean = parsed(text);
    for (size_t i = 0; i < sizeof manglings / sizeof *manglings; i += SANITIZED ? 4 : 1) {
        static Script mangled;
        mangled.length = 0;
        script_print(&mangled, "%s", manglings[i].before);
        for (const char *line = text; *line; line = strchr(line, '\n') + 1)
            script_print(&mangled, "%s%.*s%s", manglings[i].line_start, (int)strcspn(line, "\n"), line,
                         manglings[i].line_end);
        script_print(&mangled, "%s", manglings[i].after);
        Clip clip = parsed(mangled.text);
        assert_string_equal(clip_text(&clip), clip_text(&clean));
        clip_release(&clip);
    }
    clip_release(&clean);
}

static void text_that_went_through_a_chat_or_an_editor_pastes_the_same(void **state) {
    (void)state;
    Clip clip = parsed(workshop);
    assert_survives_mangling(clip_text(&clip));
    assert_survives_mangling("silt stamp 2\nold: one\n3 1 2\nwall\nfan\n1 0 0 0\n1 1 0 0\n1 2 64 0\n");
    clip_release(&clip);
}

static void text_that_is_no_clip_is_refused_and_changes_nothing(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "no 'sand' key"},
        {"Dear all, see you at 5", "not a clip"},
        {"https://example.org/a?b=c: [", "not a clip"},
        {"dots: {count: 5}", "no 'sand' key"},
        {"sand: {paint: {rows: x}}", "text:1:22: the legend has no material for 'x'"},
        {"sand:\nmaterials: goo.yaml", "may not name a file"},
        {"sand: {paint: {image: goo.yaml}}", "may not name a file"},
        {"sand:\ndots: {place: goo.yaml}", "may not name a file"},
        {"sand:\ntypes: [goo.yaml]", "may not name a file"},
        {"sand:\ncreatures: [goo.yaml]", "may not name a file"},
        {"sand: {size: [16384, 16384]}", "the limit here is 16777216 cells"},
        {"sand:\ndots: {count: 4000000}", "at most 100000 dots"},
        {"x-a: &a {circle: [0, 0, 9999], material: sand}\nsand: {size: [4096, 4096], paint: [*a, *a, *a, *a, *a]}",
         "painted cells"},
        {"silt stamp 1\nbad\n2 2 1\nsand\n3 1\n", "line 6 should be a run"},
        {"silt stamp 1\nbad\n2 2 1\nsand\n5 1\n", "line 5 should be a run"},
        {"silt stamp 1\nbad\n2 2 1\nsand\n4 2\n", "line 5 should be a run"},
        {"silt stamp 2\nbad\n1 1 1\nwall\n1 1 256 0\n", "line 5 should be a run"},
        {"silt stamp 1\nbad\n99999 1 0\n", "line 3 should be a width"},
        {"silt stamp 1\nbad\n0 0 0\n", "line 3 should be a width"},
        {"silt stamp 1\nbad\n", "line 3 should be a width"},
        {"silt stamp 1\nhuge\n16384 16384 0\n", "too large"},
    };
    scratch_write("goo.yaml", "materials: {name: goo, like: sand}");
    Clip clip = parsed("title: kept\nsand: {size: [2, 1]}");
    silt_error error;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_false(clip_parse(&clip, cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
    }
    char *huge = calloc(MAX_CLIP_BYTES + 1, 1);
    assert_false(clip_parse(&clip, huge, MAX_CLIP_BYTES + 1, &error));
    assert_contains(error.message, "at most 32 MB");
    assert_false(clip_parse(&clip, huge, 100, &error));
    free(huge);
    assert_true(clip.width == 2 && strcmp(clip_title(&clip), "kept") == 0);
    clip_release(&clip);
}

static void a_stamp_of_the_first_release_opens_whole(void **state) {
    (void)state;
    char text[200] = "";
    FILE *file = fopen(SILT_SOURCE_DIR "/tests/app/samples/stamp-1.txt", "rb");
    assert_true(file && fread(text, 1, sizeof text - 1, file) && fclose(file) == 0);
    Clip old = parsed(text), clip = parsed(clip_text(&old));
    assert_string_equal(clip_title(&clip), "Stamp 1 (5 × 3)");
    Session session = session_of(world_of("materials: [{name: Goo, like: oil}]\nsand: {size: [5, 3]}"));
    paste_at(&clip, &session, 0, 0);
    assert_true(cell_is(session.world, 3, 1, "goo") && cell_is(session.world, 4, 0, "wood"));
    assert_int_equal(silt_material_get(session.world, id_of(session.world, "goo"))->family, SILT_FAMILY_LIQUID);
    assert_int_equal(census(session.world, "wood").count, 4);
    assert_int_equal(census(session.world, "water").count, 2);
    assert_int_equal(census(session.world, "stone").count, 5);
    clip_release(&old);
    clip_release(&clip);
    session_release(&session);
}

static void a_stamp_of_the_second_form_keeps_facings_and_memories(void **state) {
    (void)state;
    Session session = session_of(world_of("sand: {size: [2, 1]}"));
    static Script text;
    script_print(&text, "silt stamp 2\n\n2 1 2\nfan\nclone\n1 1 64 0\n1 2 %d 128\n", id_of(session.world, "lava"));
    Clip clip = parsed(text.text);
    paste_at(&clip, &session, 0, 0);
    assert_int_equal(silt_sand_cell(session.world, 0, 0).aux, SILT_FACING_DOWN);
    assert_int_equal(silt_cell_remembered(silt_sand_cell(session.world, 1, 0)), id_of(session.world, "lava"));
    clip_release(&clip);
    session_release(&session);
}

static void a_thumbnail_shows_the_clip(void **state) {
    (void)state;
    Clip clip = parsed("sand: {size: [2, 1], paint: {rows: rb, legend: {r: {material: wall, dye: red}, b: {material: "
                       "wall, dye: blue}}}}");
    uint8_t pixels[8][16][4];
    assert_true(clip_draw_thumbnail(&clip, &(silt_image){.pixels = **pixels, .width = 16, .height = 8}, NULL));
    assert_true(pixels[4][4][0] > 2 * pixels[4][4][2] && pixels[4][12][2] > 2 * pixels[4][12][0]);
    clip_release(&clip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_keeps_everything_and_is_one_step_of_undo),
        cmocka_unit_test(each_paste_makes_bodies_of_its_own),
        cmocka_unit_test(all_of_a_clip_turns_and_mirrors_together),
        cmocka_unit_test(a_pasted_circuit_works_and_a_pasted_clone_makes_the_same_material),
        cmocka_unit_test(a_world_of_the_first_release_gets_the_built_in_materials_that_it_lacks),
        cmocka_unit_test(a_material_that_the_world_has_is_not_redefined),
        cmocka_unit_test(text_that_went_through_a_chat_or_an_editor_pastes_the_same),
        scratch_test(text_that_is_no_clip_is_refused_and_changes_nothing),
        cmocka_unit_test(a_stamp_of_the_first_release_opens_whole),
        cmocka_unit_test(a_stamp_of_the_second_form_keeps_facings_and_memories),
        cmocka_unit_test(a_thumbnail_shows_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
