/* A world that is written as a scene, and read back. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/budget.h"
#include "support/sanitized.h"
#include "support/shortage.h"
#include "support/worlds.h"

static const silt_runtime one_thread = {.threads = 1};
static size_t builtin_count; /* of materials */

typedef struct Written {
    char *text;
    size_t size;
} Written;

static bool append(void *user, const void *bytes, size_t size) {
    Written *written = user;
    char *grown = realloc(written->text, written->size + size + 1);
    if (!grown) return false;
    memcpy(grown + written->size, bytes, size);
    written->size += size;
    grown[written->size] = 0;
    written->text = grown;
    return true;
}

/* Null if it fails. */
static char *try_to_write(const silt_world *world, const silt_write_scene_options *options, silt_error *error) {
    Written written = {0};
    silt_output *output = silt_output_open_sink(&(silt_sink){append, &written}, NULL, NULL);
    const bool done = silt_write_scene(output, world, options, error);
    assert_int_equal(silt_output_commit(output, NULL), done);
    silt_output_destroy(output);
    if (done) return written.text;
    free(written.text);
    return NULL;
}

static char *text_of(const silt_world *world, silt_rect region) {
    silt_error error = {0};
    char *text = try_to_write(world, &(silt_write_scene_options){.region = region}, &error);
    assert_string_equal(error.message, "");
    return text;
}

static void fail_at_warning(void *user, const char *message) {
    (void)user;
    fail_msg("%s", message);
}

static silt_world *read_back(const char *text, const char *name) {
    silt_error error = {0};
    const silt_scene_options options = {.name = name, .warn = fail_at_warning, .no_files = true};
    silt_scene *scene = silt_scene_parse(text, strlen(text), &options, &error);
    silt_world *world = scene ? silt_world_create(silt_scene_desc(scene), &one_thread, &error) : NULL;
    assert_string_equal(error.message, "");
    silt_scene_destroy(scene);
    return world;
}

static silt_world *copy_of(const silt_world *world, silt_rect region, const char *name) {
    char *text = text_of(world, region);
    silt_world *copy = read_back(text, name);
    free(text);
    return copy;
}

#define assert_near(a, b) assert_between((a) - (b), -1e-4 - 1e-9 * fabs(b), 1e-4 + 1e-9 * fabs(b))

static bool are_alike(const silt_world *world, silt_cell a, const silt_world *copy, silt_cell b) {
    return a.material == b.material && a.temperature == b.temperature && a.aux == b.aux && a.life == b.life &&
           silt_cell_dye(world, a) == silt_cell_dye(copy, b);
}

/* A cell in flight comes back where there was none, and a ray deep in a solid does not. Bodies that touch may share out
 * the positions between them anew. */
static void assert_same_cells(const silt_world *world, const silt_world *copy, const char *name) {
    const silt_rect bounds = silt_sand_bounds(world);
    int in_bodies = 0, moved = 0;
    for (int y = 0; y < bounds.height; y++)
        for (int x = 0; x < bounds.width; x++) {
            const silt_cell cell = silt_sand_cell(world, x, y);
            const bool is_same = are_alike(world, cell, copy, silt_sand_cell(copy, x, y));
            if (silt_sand_body(world, x, y)) {
                in_bodies++;
                moved += !is_same;
            } else if (!is_same && cell.material != SILT_EMPTY) {
                fail_msg("%s: the cell at (%d, %d) differs", name, x, y);
            }
        }
    if (moved > in_bodies / 25) fail_msg("%s: %d of the %d cells of bodies differ", name, moved, in_bodies);
    static uint64_t counts[SILT_MAX_MATERIALS], copied[SILT_MAX_MATERIALS];
    assert_int_equal(silt_material_count(copy), silt_material_count(world));
    silt_sand_counts(world, counts);
    silt_sand_counts(copy, copied);
    for (size_t id = 1; id < silt_material_count(world); id++)
        if (counts[id] != copied[id] && !silt_material_get(world, (silt_material_id)id)->ray)
            fail_msg("%s: %d cells of %s became %d", name, (int)counts[id],
                     silt_material_get(world, (silt_material_id)id)->name, (int)copied[id]);
}

static void assert_same_bodies(const silt_world *world, const silt_world *copy) {
    assert_int_equal(silt_body_count(copy), silt_body_count(world));
    for (size_t i = 0; i < silt_body_count(world); i++) {
        const silt_body a = silt_body_at(world, i), b = silt_body_at(copy, i);
        assert_int_equal(a.cells, b.cells);
        if (*a.name) assert_string_equal(a.name, b.name);
        assert_near(a.angle, b.angle);
        assert_near(a.spin, b.spin);
        assert_near(a.vx, b.vx);
        assert_near(a.vy, b.vy);
        if (fabs(a.mass - b.mass) > 1e-6) continue; /* it has lost cells, and has not been weighed since */
        assert_near(a.x, b.x);
        assert_near(a.y, b.y);
    }
}

static void assert_same_joints(const silt_world *world, const silt_world *copy) {
    assert_int_equal(silt_joint_count(copy), silt_joint_count(world));
    for (size_t i = 0; i < silt_joint_count(world); i++) {
        const silt_joint a = silt_joint_at(world, i), b = silt_joint_at(copy, i);
        assert_true(a.kind == b.kind && a.has_motor == b.has_motor);
        assert_int_equal(silt_body_index(world, a.body), silt_body_index(copy, b.body));
        assert_int_equal(a.to ? silt_body_index(world, a.to) + 1 : 0, b.to);
        assert_near(a.kind == SILT_JOINT_HINGE ? a.to_x : a.x, b.x);
        assert_near(a.kind == SILT_JOINT_HINGE ? a.to_y : a.y, b.y);
        assert_near(a.motor, b.motor);
        assert_near(a.strength, b.strength);
        if (a.kind == SILT_JOINT_SPRING || a.kind == SILT_JOINT_ROPE) assert_near(a.length, b.length);
    }
}

static void assert_same_dots(const silt_world *world, const silt_world *copy) {
    const size_t count = silt_dot_count(world);
    assert_int_equal(silt_dot_count(copy), count);
    silt_dot *dots = calloc(2 * count + 1, sizeof *dots);
    assert_non_null(dots);
    silt_dots_read(world, dots);
    silt_dots_read(copy, dots + count);
    for (const silt_dot *a = dots, *b = dots + count; a < dots + count; a++, b++) {
        assert_true(a->x == b->x && (a->y == b->y || a->state & SILT_DOT_CREATURE)); /* a buried one comes up */
        assert_true(a->vx == b->vx && a->vy == b->vy && a->mass == b->mass);
        assert_true(a->type == b->type && a->abilities == b->abilities && a->charge == b->charge && a->spin == b->spin);
        assert_true(a->genes.speed == b->genes.speed && a->genes.size == b->genes.size);
        assert_near(a->radius, b->radius);
        assert_near(fmin(a->energy, a->capacity), b->energy);
    }
    free(dots);
}

/* The types, and the materials that `original` has cells of or adds to the built-in ones. */
static char *definitions_of(const silt_world *world, const silt_world *original) {
    static uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(original, counts);
    Written written = {0};
    silt_output *output = silt_output_open_sink(&(silt_sink){append, &written}, NULL, NULL);
    assert_true(silt_write_type_list(output, silt_dot_type_get(world, 0), silt_dot_type_count(world), NULL));
    for (size_t id = 0; id < silt_material_count(world); id++) {
        if (id < builtin_count && !counts[id]) continue;
        silt_material material = *silt_material_get(world, (silt_material_id)id);
        for (size_t i = 0; i < silt_property_count(); i++)
            if (silt_property_at(i)->type <= SILT_PROPERTY_SWITCH &&
                !silt_property_applies(silt_property_at(i), &material))
                silt_property_set(silt_property_at(i), &material, 0);
        assert_true(silt_write_materials(output, &material, 1, NULL));
    }
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    return written.text;
}

static void assert_same_rules(const silt_world *world, const silt_world *copy, const char *name) {
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const char *key = silt_tunable_at(i)->key;
        const silt_setting a = silt_world_setting(world, key), b = silt_world_setting(copy, key);
        if (strcmp(key, "dots.count") != 0 && (a.value[0] != b.value[0] || a.value[1] != b.value[1]))
            fail_msg("%s: %s differs", name, key);
    }
    char *own = definitions_of(world, world), *copied = definitions_of(copy, world);
    size_t same = 0;
    while (own[same] && own[same] == copied[same]) same++;
    if (own[same] != copied[same])
        fail_msg("%s: \"%.80s\" became \"%.80s\"", name, own + same - 40, copied + same - 40);
    free(own);
    free(copied);
}

static void assert_same(const silt_world *world, const silt_world *copy, const char *name) {
    size_t counts[4];
    assert_same_rules(world, copy, name);
    if (silt_world_has_sand(world)) assert_same_cells(world, copy, name);
    assert_same_bodies(world, copy);
    assert_same_joints(world, copy);
    assert_same_dots(world, copy);
    silt_world_fields(world, &counts[0]);
    silt_world_fields(copy, &counts[1]);
    silt_world_probes(world, &counts[2]);
    silt_world_probes(copy, &counts[3]);
    assert_true(counts[0] == counts[1] && counts[2] == counts[3]);
    assert_int_equal(silt_sign_count(copy), silt_sign_count(world));
    const silt_goal_state *goal = silt_world_goal_state(world);
    assert_int_equal(silt_world_goal(copy) != NULL, goal && goal->outcome == SILT_GOAL_OPEN);
}

static void every_built_in_scene_comes_back_as_it_was_written(void **state) {
    (void)state;
    for (size_t i = 0; silt_builtin_scene_name(i); i += SANITIZED ? 16 : 1) {
        const char *name = silt_builtin_scene_name(i);
        silt_scene *scene = silt_scene_builtin(name, NULL, NULL);
        silt_world *world = silt_world_create(silt_scene_desc(scene), &one_thread, NULL);
        silt_scene_destroy(scene);
        run(world, 12);
        silt_world *copy = copy_of(world, (silt_rect){0}, name);
        assert_same(world, copy, name);
        if (silt_joint_count(copy)) run(copy, 1);
        for (size_t j = 0; j < silt_joint_count(copy); j++)
            assert_int_equal(silt_joint_at(copy, j).has_winding, silt_joint_at(world, j).has_winding);
        silt_world_destroy(copy);
        silt_world_destroy(world);
    }
}

static void the_text_gives_only_what_differs_from_the_usual(void **state) {
    (void)state;
    silt_world *world = world_of("seed: 3\n"
                                 "materials: [{name: sand, repose: 45}, {name: goo, family: liquid, density: 2}]\n"
                                 "sand: {size: [9, 9], ambient: 5, paint: [\n"
                                 "  {rect: [2, 5, 5, 2], material: stone, temperature: 90},\n"
                                 "  {rect: [4, 5, 1, 1], material: stone, temperature: 91.5},\n"
                                 "  {rect: [3, 4, 2, 1], material: wood, dye: red}]}");
    char *text = text_of(world, (silt_rect){0});
    assert_string_equal(text, "# A scene for Silt\n"
                              "seed: 3\n"
                              "materials:\n"
                              "  - name: sand\n"
                              "    repose: 45\n"
                              "  - name: goo\n"
                              "    family: liquid\n"
                              "    density: 2\n"
                              "sand:\n"
                              "  size: [9, 9]\n"
                              "  ambient: 5\n"
                              "  paint:\n"
                              "    - at: [2, 4]\n"
                              "      legend: {w: {material: wood, dye: red}, s: {material: stone, temperature: 90}}\n"
                              "      rows: |\n"
                              "        .ww\n"
                              "        sssss\n"
                              "        sssss\n"
                              "      temperatures:\n"
                              "        1: 2x. 91.5\n");
    free(text);
    silt_world_destroy(world);
}

static const char tumbling[] =
    "sand: {size: [80, 60], gravity: 0, paint: [{rect: [0, 50, 80, 10], material: water},"
    "  {rect: [25, 20, 30, 2], material: wood, body: bar, dye: blue}, {rect: [25, 18, 3, 2], material: fan, body: bar},"
    "  {body: bar, spin: 2, velocity: [3, 1]}]}";

static void a_tilted_body_comes_back_cell_for_cell_at_any_angle(void **state) {
    (void)state;
    silt_world *world = world_of("%s", tumbling);
    for (int turn = 0; turn < (SANITIZED ? 2 : 6); turn++) {
        run(world, 29);
        silt_world *copy = copy_of(world, (silt_rect){0}, "tumbling");
        assert_same_bodies(world, copy);
        for (int y = 0; y < 60; y++)
            for (int x = 0; x < 80; x++) {
                assert_true(are_alike(world, silt_sand_cell(world, x, y), copy, silt_sand_cell(copy, x, y)));
                assert_int_equal(silt_sand_body(world, x, y), silt_sand_body(copy, x, y));
            }
        assert_near(silt_body_at(copy, 0).inertia, silt_body_at(world, 0).inertia);
        silt_bytes bytes = saved(copy);
        silt_world *resumed = loaded(bytes, 1);
        silt_bytes_release(&bytes);
        run(copy, 5);
        run(resumed, 5);
        assert_int_equal(silt_world_hash(resumed), silt_world_hash(copy));
        silt_world_destroy(resumed);
        silt_world_destroy(copy);
    }
    silt_world_destroy(world);
}

static void a_slider_stops_where_it_would_have(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [90, 20], paint: {rect: [10, 8, 6, 4], material: iron, body: ram},"
                                 " joints: {slider: [12, 9], body: ram, motor: 40, range: [-5, 30]}}");
    run(world, 20);
    silt_world *copy = copy_of(world, (silt_rect){0}, "slider");
    run(copy, 90);
    assert_between(silt_body_at(copy, 0).x, 42.8, 43.2);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void a_slider_that_has_turned_back_goes_on_to_and_fro(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [90, 20], paint: {rect: [10, 8, 6, 4], material: iron, body: ram},"
                                 " joints: {slider: [12, 9], body: ram, motor: 60, range: [0, 30], reverses: true}}");
    run(world, 40);
    silt_world *copy = copy_of(world, (silt_rect){0}, "slider");
    run(copy, 35);
    assert_between(silt_body_at(copy, 0).x, 13 + 11, 13 + 16); /* out, back and half way out, but for its turns */
    assert_true(silt_body_at(copy, 0).vx > 59);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void crumbs_go_on_falling(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [9, 40], paint: [{rect: [1, 2, 1, 1], material: stone, loose: true},"
                                 " {rect: [6, 2, 1, 1], material: stone}]}");
    silt_world *copy = copy_of(world, (silt_rect){0}, "crumbs");
    run(copy, 200);
    assert_int_equal(census_in(copy, (silt_rect){0, 39, 9, 1}, "stone").count, 1);
    assert_true(cell_is(copy, 6, 2, "stone"));
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void the_events_still_to_come_happen_as_they_would_have(void **state) {
    (void)state;
    silt_world *world = world_of(
        "sand: {size: [60, 40], gravity: 0, paint: [{rect: [1, 1, 4, 4], material: wood, body: doomed},"
        "  {rect: [50, 30, 1, 1], material: switch}]}\n"
        "dots: {gravity: 0, place: [{at: [20, 90]}, {at: [80, 90]}, {at: [140, 90]}],"
        "  fields: {rect: [0, 0, 1, 1], kind: drag, strength: 1}}\n"
        "events:\n"
        "- {tick: 1, remove: 0, paint: {rect: [0, 0, 6, 6], material: empty},"
        "   fields: {rect: [0, 0, 1, 1], kind: drag, strength: 2, layer: sand}}\n"
        "- {tick: 12, push: [{id: 0, velocity: [1, 1]}, {id: 2, velocity: [9, 0]}], remove: 1, remove_fields: 0,"
        "   set: {sand.edges: open}, toggle: [50, 30], place: {at: [200, 20], mass: 3},"
        "   paint: [{body: doomed, spin: 1}, {rows: [ab, b], at: [30, 2], legend: {a: wall, b: brick}, body: late},"
        "           {line: [40, 5, 44, 5], material: wall, dye: red}], joints: {hinge: [30, 2], body: late}}\n"
        "- {tick: 13, push: {id: 3, velocity: [0, 7]}}");
    run(world, 10);
    silt_world *copy = copy_of(world, (silt_rect){0}, "events");
    run(copy, 2);
    assert_int_equal(silt_body_count(copy), 0);
    run(copy, 3);
    run(world, 5);
    assert_same(world, copy, "events");
    size_t count;
    assert_true(silt_world_fields(copy, &count)->strength == 2);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void names_with_odd_characters_stay_text(void **state) {
    (void)state;
    static const char *const names[] = {"null",   "True", "1e3",  "a: b # c",    "- [x], {y}", "*z &z",
                                        "grün ☃", "~",    "@'!%", "a\\\\b\\\"c", "no"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i += SANITIZED ? 3 : 1) {
        const char *n = names[i];
        silt_world *world =
            world_of("materials: [{name: \"%s\", family: static}]\ntypes: [{name: \"%s\"}]\n"
                     "sand: {size: [9, 9], paint: {rect: [1, 1, 3, 3], material: \"%s\", body: \"%s\"},"
                     " joints: {hinge: [2, 2], body: \"%s\"}, probes: {\"%s\": [1, 1]}}\n"
                     "dots: {place: {at: [30, 30], type: \"%s\"}}\nsigns: {at: [4, 4], text: \"%s\\n  %s\"}",
                     n, n, n, n, n, n, n, n, n);
        silt_world *copy = copy_of(world, (silt_rect){0}, n);
        size_t count;
        assert_same(world, copy, n);
        assert_string_equal(silt_sign_at(copy, 0).text, silt_sign_at(world, 0).text);
        assert_string_equal(silt_world_probes(copy, &count)->name, silt_world_probes(world, &count)->name);
        silt_world_destroy(copy);
        silt_world_destroy(world);
    }
}

static void a_legend_does_not_run_out_of_characters(void **state) {
    (void)state;
    static const char *const materials[] = {"stone", "brick", "wood"};
    silt_world *world = world_of("sand: {size: [256, 3]}");
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 256; x++)
            assert_true(
                silt_world_paint(world,
                                 &(silt_stroke){SILT_SHAPE_RECT, x, y, 1, 1, .material = id_of(world, materials[y]),
                                                .has_aux = true, .aux = (uint8_t)x},
                                 NULL));
    silt_world *copy = copy_of(world, (silt_rect){0}, "legend");
    assert_same_cells(world, copy, "legend");
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void a_region_has_only_what_lies_in_it_and_what_that_needs(void **state) {
    (void)state;
    silt_world *world = world_of(
        "materials: [{name: cinder, like: sand}, {name: fuse2, like: wood, heat: {above: 99, becomes: cinder}},"
        " {name: unused, like: sand}]\n"
        "sand: {size: [40, 40], paint: [{rect: [12, 12, 2, 1], material: fuse2}, {rect: [0, 0, 5, 5], material: "
        "unused},"
        " {rect: [16, 15, 10, 2], material: iron, body: bar}], joints: [{hinge: [17, 15], body: bar}, {hinge: [25, "
        "15], body: bar}]}\n"
        "dots: {place: [{at: [44, 48]}, {at: [150, 150]}]}\n"
        "signs: [{at: [11, 13], text: in}, {at: [30, 30], text: out}]\nevents: {tick: 1, blast: {at: [5, 5], strength: "
        "9}}");
    silt_world *copy = copy_of(world, (silt_rect){10, 10, 10, 8}, "region");
    assert_true(silt_sand_bounds(copy).width == 10 && silt_sand_bounds(copy).height == 8);
    assert_true(cell_is(copy, 2, 2, "fuse2"));
    assert_int_not_equal(silt_material_find(copy, "cinder"), SILT_NO_MATERIAL);
    assert_int_equal(silt_material_find(copy, "unused"), SILT_NO_MATERIAL);
    assert_int_equal(silt_body_at(copy, 0).cells, 8);
    assert_true(silt_joint_count(copy) == 1 && silt_joint_at(copy, 0).x == 7.5);
    assert_true(silt_dot_count(copy) == 1 && silt_dot_at(copy, 0).x == 4 && silt_dot_at(copy, 0).y == 8);
    assert_true(silt_sign_count(copy) == 1 && silt_sign_at(copy, 0).y == 3);
    run(copy, 3);
    assert_int_equal(silt_world_event_total(copy, SILT_EVENT_BLAST), 0);
    silt_error error;
    assert_null(try_to_write(world, &(silt_write_scene_options){.region = {40, 0, 5, 5}}, &error));
    assert_contains(error.message, "has no part of the world");
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void a_landscape_keeps_its_strata(void **state) {
    (void)state;
    silt_scene *scene = silt_scene_builtin("desert", NULL, NULL);
    silt_world *world = silt_world_create(silt_scene_desc(scene), &one_thread, NULL);
    silt_world *copy = copy_of(world, (silt_rect){0}, "desert");
    const silt_rect bounds = silt_sand_bounds(world);
    int cells = 0, near = 0;
    for (int y = 0; y < bounds.height; y++)
        for (int x = 0; x < bounds.width; x++) {
            const silt_cell cell = silt_sand_cell(world, x, y);
            const uint8_t *range = silt_material_get(world, cell.material)->shade;
            if (cell.material == SILT_EMPTY) continue;
            cells++;
            near += 20 * abs(cell.shade - silt_sand_cell(copy, x, y).shade) <= range[1] - range[0] + 20;
        }
    assert_between((double)near / cells, 0.8, 1); /* by chance, a fifth would be */
    silt_world_destroy(copy);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
}

static void running_out_of_memory_is_a_returned_error(void **state) {
    (void)state;
    Budget budget = {.left = -1};
    silt_world *world =
        world_on(&(silt_runtime){.threads = 1, .allocator = {budget_allocate, budget_release, &budget}}, busy_scene);
    run(world, 3);
    const long held = budget.held;
    budget.left = 1000000;
    free(text_of(world, (silt_rect){0}));
    const long all = 1000000 - budget.left;
    for (long grants = all - 1; grants >= 0 && grants > all - (SANITIZED ? 3 : 8); grants--) {
        silt_error error;
        budget.left = grants;
        assert_null(try_to_write(world, NULL, &error));
        assert_is_of_memory(&error, grants);
        assert_int_equal(budget.held, held);
    }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_scene_comes_back_as_it_was_written),
        cmocka_unit_test(the_text_gives_only_what_differs_from_the_usual),
        cmocka_unit_test(a_tilted_body_comes_back_cell_for_cell_at_any_angle),
        cmocka_unit_test(a_slider_stops_where_it_would_have),
        cmocka_unit_test(a_slider_that_has_turned_back_goes_on_to_and_fro),
        cmocka_unit_test(crumbs_go_on_falling),
        cmocka_unit_test(the_events_still_to_come_happen_as_they_would_have),
        cmocka_unit_test(names_with_odd_characters_stay_text),
        cmocka_unit_test(a_legend_does_not_run_out_of_characters),
        cmocka_unit_test(a_region_has_only_what_lies_in_it_and_what_that_needs),
        cmocka_unit_test(a_landscape_keeps_its_strata),
        cmocka_unit_test(running_out_of_memory_is_a_returned_error),
    };
    silt_scene *empty = silt_scene_parse("", 0, NULL, NULL);
    builtin_count = silt_scene_desc(empty)->material_count;
    silt_scene_destroy(empty);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
