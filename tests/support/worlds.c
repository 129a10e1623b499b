#include "support/worlds.h"

#include <stdio.h>
#include <string.h>

#include "core/numbers.h"
#include "core/random.h"
#include "support/sanitized.h"

static void script_add_list(Script *script, const char *format, va_list arguments) {
    size_t room = sizeof script->text - script->length;
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): the callers start it */
    int length = vsnprintf(script->text + script->length, room, format, arguments);
    assert_true(length >= 0 && (size_t)length < room);
    script->length += (size_t)length;
}

void script_print(Script *script, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    script_add_list(script, format, arguments);
    va_end(arguments);
}

silt_world *world_on(const silt_runtime *runtime, const char *text) {
    silt_error error;
    silt_world *world = silt_world_from_text(text, runtime, &error);
    if (!world) fail_msg("%s", error.message);
    return world;
}

silt_world *world_of(const char *format, ...) {
    Script script = {.length = 0};
    va_list arguments;
    va_start(arguments, format);
    script_add_list(&script, format, arguments);
    va_end(arguments);
    return world_on(&(silt_runtime){.threads = 1}, script.text);
}

static const char letters[] = ".#swoabc";
static const char *const lettered[] = {"empty", "wall", "sand", "water", "oil", "a", "b", "c"};

silt_world *world_drawn(int seed, const char *materials, const char *rows) {
    int width = (int)strcspn(rows, "\n"), height = (int)strlen(rows) / (width + 1);
    silt_world *world = world_of("{seed: %d, materials: [%s], sand: {size: [%d, %d]}}", seed, materials, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            paint_rect(world, (silt_rect){x, y, 1, 1}, lettered[strchr(letters, rows[y * (width + 1) + x]) - letters]);
    return world;
}

static char letter_at(const silt_world *world, int x, int y) {
    for (size_t i = 0; letters[i]; i++)
        if (silt_sand_cell(world, x, y).material == silt_material_find(world, lettered[i])) return letters[i];
    return '?';
}

void assert_drawn(const silt_world *world, const char *rows) {
    Script script = {.length = 0};
    silt_rect grid = silt_sand_bounds(world);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) script_print(&script, "%c", letter_at(world, x, y));
        script_print(&script, "\n");
    }
    if (strcmp(script.text, rows) != 0) fail_msg("expected\n%sbut found\n%s", rows, script.text);
}

silt_world *classic(silt_world *world) {
    assert_true(silt_world_set(world, "sand.flow", 0, NULL));
    return world;
}

void run(silt_world *world, int ticks) {
    silt_error error;
    for (int i = 0; i < ticks; i++)
        if (!silt_world_step(world, &error)) fail_msg("%s", error.message);
}

void run_to_rest(silt_world *world, int most_ticks) {
    for (int tick = 0; tick < most_ticks && silt_sand_awake(world); tick++) run(world, 1);
    assert_int_equal(silt_sand_awake(world), 0);
}

silt_world *open_scene(const char *name) {
    silt_scene *scene = silt_scene_load(name, NULL, NULL);
    assert_non_null(scene);
    silt_world *world = silt_world_create(silt_scene_desc(scene), NULL, NULL);
    assert_non_null(world);
    silt_scene_destroy(scene);
    return world;
}

void cut_short_if_sanitized(const char *scene, int seconds) {
    if (!SANITIZED) return;
    silt_world *world = open_scene(scene);
    run(world, seconds * SILT_TICKS_PER_SECOND);
    silt_world_destroy(world);
    skip();
}

uint64_t hash_of_run(const char *scene, silt_runtime runtime, int ticks) {
    silt_world *world = world_on(&runtime, scene);
    run(world, ticks);
    uint64_t hash = silt_world_hash(world);
    silt_world_destroy(world);
    return hash;
}

silt_material_id id_of(const silt_world *world, const char *material) {
    silt_material_id id = silt_material_find(world, material);
    if (id == SILT_NO_MATERIAL) fail_msg("there is no material '%s'", material);
    return id;
}

bool cell_is(const silt_world *world, int x, int y, const char *material) {
    return silt_sand_cell(world, x, y).material == id_of(world, material);
}

void paint_rect(silt_world *world, silt_rect rect, const char *material) {
    silt_stroke stroke = {
        .x = rect.x, .y = rect.y, .width = rect.width, .height = rect.height, .material = id_of(world, material)};
    assert_true(silt_world_paint(world, &stroke, NULL));
}

Census census_in(const silt_world *world, silt_rect region, const char *material) {
    silt_material_id id = id_of(world, material);
    Census found = {.left = SILT_MAX_GRID, .top = SILT_MAX_GRID, .right = -1, .bottom = -1};
    for (int y = region.y; y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++)
            if (silt_sand_cell(world, x, y).material == id)
                found = (Census){found.count + 1,         min_int(found.left, x),   min_int(found.top, y),
                                 max_int(found.right, x), max_int(found.bottom, y), found.mean_x + x,
                                 found.mean_y + y};
    found.mean_x /= max_int(found.count, 1);
    found.mean_y /= max_int(found.count, 1);
    return found;
}

Census census(const silt_world *world, const char *material) {
    return census_in(world, silt_sand_bounds(world), material);
}

void assert_between_at(double value, double least, double most, const char *what, int line) {
    if (!(value >= least && value <= most))
        fail_msg("line %d: %s is %.9g, not from %.9g to %.9g", line, what, value, least, most);
}

int draw_below(uint64_t *state, int count) { return (int)random_below(random_at(0, ++*state), (uint32_t)count); }

void script_add_strokes(Script *script, uint64_t *state, int count, int width, int height, const char *const *materials,
                        int material_count) {
    for (int i = 0; i < count; i++) {
        int x = draw_below(state, width), y = draw_below(state, height), shape = draw_below(state, 3);
        int u = draw_below(state, width), v = draw_below(state, height);
        if (shape == 0) script_print(script, "{rect: [%d, %d, %d, %d]", x - u / 4, y - v / 4, u / 2 + 1, v / 2 + 1);
        if (shape == 1) script_print(script, "{circle: [%d, %d, %d]", x, y, (u + v) / 10);
        if (shape == 2) script_print(script, "{line: [%d, %d, %d, %d], radius: %d", x, y, u, v, draw_below(state, 3));
        const char *fill = draw_below(state, 2) ? "1" : "0.4";
        script_print(script, ", material: %s, fill: %s},", materials[draw_below(state, material_count)], fill);
    }
}
