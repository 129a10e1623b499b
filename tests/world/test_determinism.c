/* A run is a pure function of its scene, its seed and its commands. */
#include "core/memory.h"
#include "support/sanitized.h"
#include "support/worlds.h"

static void run_backward(void *user, int count, void (*job)(void *context, int index), void *context) {
    *(int *)user += count;
    while (count--) job(context, count);
}

static void assert_same_everywhere(const char *scene, int ticks) {
    uint64_t expected = hash_of_run(scene, (silt_runtime){.threads = 1}, ticks);
    static const int threads[] = {2, 3, 8};
    for (size_t i = 0; i < LENGTH(threads); i++)
        assert_int_equal(hash_of_run(scene, (silt_runtime){.threads = threads[i]}, ticks), expected);
    for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
        if (silt_simd_available(simd))
            assert_int_equal(hash_of_run(scene, (silt_runtime){.simd = simd}, ticks), expected);
    assert_int_equal(hash_of_run(scene, (silt_runtime){.threads = 5, .no_sleep = true}, ticks), expected);
}

/* Strokes of every built-in material at the start, and more of them now and then. */
static void write_sand_scene(Script *scene, uint64_t seed, int width, int height, int strokes, int ticks) {
    silt_world *catalogue = world_of("sand: {size: [1, 1]}");
    const char *names[SILT_MAX_MATERIALS] = {"sand", "water", "oil", "water", "empty", "wall"};
    int common = 6, count = common;
    for (silt_material_id id = 0; id < (silt_material_id)silt_material_count(catalogue); id++)
        names[count++] = silt_material_get(catalogue, id)->name;

    uint64_t draws = seed << 32;
    script_print(scene, "{sand: {size: [%d, %d], edges: %s, paint: [", width, height, seed % 3 ? "wall" : "open");
    script_add_strokes(scene, &draws, strokes, width, height, names, common);
    script_add_strokes(scene, &draws, seed % 2 ? strokes : 0, width, height, names, count);
    script_print(scene, "]}, events: [");
    for (int i = 0; i < 4; i++) {
        script_print(scene, "{tick: %d, paint: [", draw_below(&draws, ticks));
        script_add_strokes(scene, &draws, 1, width, height, names, i % 2 ? count : common);
        script_print(scene, "]},");
    }
    script_print(scene, "]}");
    silt_world_destroy(catalogue);
}

static void a_busy_world_is_the_same_however_it_is_run(void **state) {
    (void)state;
    for (uint64_t seed = SANITIZED ? 1 : 0; seed < 2; seed++) {
        Script scene = {.length = 0};
        write_sand_scene(&scene, seed, 700, 500, 60, 25);
        assert_same_everywhere(scene.text, SANITIZED ? 8 : 25);
    }
}

static void sleep_never_changes_a_world_that_comes_to_rest(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < (SANITIZED ? 4 : 12); seed++) {
        Script scene = {.length = 0};
        write_sand_scene(&scene, seed, 270, 41, 6, 600);
        assert_int_equal(hash_of_run(scene.text, (silt_runtime){0}, 600),
                         hash_of_run(scene.text, (silt_runtime){.no_sleep = true}, 600));
    }
}

static void the_hosts_jobs_may_run_in_any_order(void **state) {
    (void)state;
    Script scene = {.length = 0};
    write_sand_scene(&scene, 5, 700, 500, 60, 20);
    const int ticks = SANITIZED ? 6 : 20;
    int jobs = 0;
    assert_int_equal(hash_of_run(scene.text, (silt_runtime){.threads = 4, .jobs = {run_backward, &jobs}}, ticks),
                     hash_of_run(scene.text, (silt_runtime){.threads = 1}, ticks));
    assert_true(jobs > 20);
}

static void another_seed_gives_other_cells(void **state) {
    (void)state;
    double centres[2];
    uint64_t hashes[2];
    for (int seed = 0; seed < 2; seed++) {
        silt_world *world =
            world_of("{seed: %d, sand: {size: [99, 60], paint: [{circle: [49, 15, 12], material: sand}]}}", seed);
        run(world, 100);
        centres[seed] = census(world, "sand").mean_x;
        hashes[seed] = silt_world_hash(world);
        silt_world_destroy(world);
    }
    assert_true(centres[0] != centres[1] && hashes[0] != hashes[1]);
}

#define MENAGERIE                                                                                                      \
    "{at: [2000, 2000], count: 60, scatter: [0, 900], charge: 1, moment: 1, life: 0.4}, {at: [900, 900], count: 60, "  \
    "scatter: [0, 50], charge: -2}"

static void dots_are_the_same_however_they_are_run(void **state) {
    (void)state;
    assert_same_everywhere("dots: {size: [4000, 4000], count: 5000, place: [" MENAGERIE
                           "], fields: [{circle: [900, 900, 700], kind: vortex, strength: 40}]}",
                           30);
    assert_same_everywhere("dots: {count: 300, solver: direct}", 100);
}

static void looking_at_dots_never_changes_them(void **state) {
    (void)state;
    const char *scene = "dots: {count: 500, size: [2000, 2000], place: [" MENAGERIE "]}";
    silt_world *world = world_on(NULL, scene);
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    uint8_t pixels[64 * 64 * 4];
    for (int tick = 0; tick < 60; tick++) {
        silt_dot_totals totals;
        assert_true(silt_dots_totals(world, &totals, NULL) &&
                    silt_draw(renderer, world, NULL, &(silt_image){pixels, 64, 64, 0}, NULL));
        silt_dot_find(world, 7);
        run(world, 1);
    }
    assert_int_equal(silt_world_hash(world), hash_of_run(scene, (silt_runtime){0}, 60));
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_world_is_the_same_however_it_is_run),
        cmocka_unit_test(sleep_never_changes_a_world_that_comes_to_rest),
        cmocka_unit_test(the_hosts_jobs_may_run_in_any_order),
        cmocka_unit_test(another_seed_gives_other_cells),
        cmocka_unit_test(dots_are_the_same_however_they_are_run),
        cmocka_unit_test(looking_at_dots_never_changes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
