/* The built-in landscapes are whole and at peace, whatever the seed and the size. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#include "support/sanitized.h"
#include "support/worlds.h"

enum { SEEDS = SANITIZED ? 1 : 3, MOST_PROMISES = 6 };

typedef struct Landscape {
    const char *name;
    const char *sea; /* a liquid that is more than a puddle */
    const char *holds[MOST_PROMISES];
} Landscape;

static const Landscape landscapes[] = {
    {"island", "brine", {"grass", "wood", "oil", "magma", "spring", "gold"}},
    {"caves", "water", {"magma", "gunpowder", "amethyst", "gold", "oil", "glowcap"}},
    {"desert", "water", {"gunpowder", "gold", "oil", "cactus", "frond", "bone"}},
    {"glacier", "brine", {"blue ice", "snow", "needles", "fur", "oil", "gold"}},
    {"ocean", "water", {"gold", "gunpowder", "kelp", "reef", "oil", "magma"}},
    {"space", "brine", {"magma", "regolith", "steel", "uranium", "gold", "ore"}},
};

static const int sizes[][2] = {{300, 200}, {327, 184}, {200, 360}};

static silt_world *open_landscape(const char *name, int seed, const int size[2]) {
    char override[40];
    snprintf(override, sizeof override, "sand.size=[%d, %d]", size[0], size[1]);
    const silt_scene_options options = {
        .overrides = &(const char *){override}, .override_count = 1, .has_seed = true, .seed = (uint64_t)seed};
    silt_error error = {0};
    silt_scene *scene = silt_scene_builtin(name, &options, &error);
    assert_string_equal(error.message, "");
    silt_world *world = silt_world_create(silt_scene_desc(scene), &(silt_runtime){.threads = 1}, &error);
    assert_string_equal(error.message, "");
    silt_scene_destroy(scene);
    return world;
}

static silt_material_id *materials_of(const silt_world *world) {
    const silt_rect grid = silt_sand_bounds(world);
    silt_material_id *cells = malloc((size_t)grid.width * (size_t)grid.height * sizeof *cells);
    assert_non_null(cells);
    silt_sand_read_materials(world, grid, cells);
    return cells;
}

static int count_differences(const silt_world *world, const silt_material_id *others) {
    const silt_rect grid = silt_sand_bounds(world);
    silt_material_id *cells = materials_of(world);
    int count = 0;
    for (int i = 0; i < grid.width * grid.height; i++) count += cells[i] != others[i];
    free(cells);
    return count;
}

/* Returns the number of faults, each of which it prints. */
static int check_landscape(const Landscape *landscape, int seed, const int size[2]) {
    silt_world *world = open_landscape(landscape->name, seed, size);
    const int cells = size[0] * size[1];
    Script faults = {0};
    if (census(world, landscape->sea).count < cells / 200) script_print(&faults, " no sea;");
    if (census(world, "empty").count < cells / 6) script_print(&faults, " no room to play;");
    if (silt_dot_count(world) < 4) script_print(&faults, " no life;");
    for (int i = 0; i < MOST_PROMISES; i++)
        if (!census(world, landscape->holds[i]).count) script_print(&faults, " no %s;", landscape->holds[i]);

    silt_material_id *before = materials_of(world);
    run(world, 30);
    const int changed = count_differences(world, before);
    if (changed > cells / 1000) script_print(&faults, " %d cells changed;", changed);
    free(before);
    silt_world_destroy(world);
    if (faults.length) print_error("%s, seed %d, %d x %d:%s\n", landscape->name, seed, size[0], size[1], faults.text);
    return faults.length > 0;
}

static void each_holds_what_it_promises_and_lies_still(void **state) {
    (void)state;
    int faults = 0;
    for (size_t i = 0; i < sizeof landscapes / sizeof *landscapes; i++)
        for (int seed = 0; seed < SEEDS; seed++) faults += check_landscape(&landscapes[i], seed, sizes[seed % 3]);
    assert_int_equal(faults, 0);
}

static void another_seed_is_another_landscape(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof landscapes / sizeof *landscapes; i++) {
        silt_world *one = open_landscape(landscapes[i].name, 1, sizes[0]);
        silt_world *other = open_landscape(landscapes[i].name, 2, sizes[0]);
        silt_material_id *cells = materials_of(one);
        assert_true(count_differences(other, cells) > sizes[0][0] * sizes[0][1] / 8);
        free(cells);
        silt_world_destroy(one);
        silt_world_destroy(other);
    }
}

/* The island is the one whose creatures starve and hunt. */
static void an_island_is_alive_after_two_minutes(void **state) {
    (void)state;
    silt_world *world = open_landscape("island", 1, sizes[0]);
    const int sea = census(world, "brine").count, lava = census(world, "magma").count;
    const size_t creatures = silt_dot_count(world);
    run(world, SANITIZED ? 60 : 2 * 60 * SILT_TICKS_PER_SECOND);
    assert_true(creatures >= 15 && silt_dot_count(world) >= creatures * 3 / 4);
    assert_int_equal(census(world, "brine").count, sea);
    assert_int_equal(census(world, "magma").count, lava);
    assert_int_equal(census(world, "mud").count, 0);
    silt_world_destroy(world);
}

static void each_opens_on_the_smallest_grids(void **state) {
    (void)state;
    static const int tiny[][2] = {{1, 1}, {2, 90}, {90, 3}};
    for (size_t i = 0; i < sizeof landscapes / sizeof *landscapes; i++)
        for (int j = 0; j < (SANITIZED ? 1 : 3); j++)
            silt_world_destroy(open_landscape(landscapes[i].name, j, tiny[(i + (size_t)j) % 3]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_holds_what_it_promises_and_lies_still),
        cmocka_unit_test(another_seed_is_another_landscape),
        cmocka_unit_test(an_island_is_alive_after_two_minutes),
        cmocka_unit_test(each_opens_on_the_smallest_grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
