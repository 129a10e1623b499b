/* What does not fit the machine is refused before it is made. */
#include <stdlib.h>
#include <string.h>

#include "host/memory_limit.h"
#include "silt/scene.h"
#include "support/shell.h"
#include "support/worlds.h"

#include "common/source/memory_need.h"

static void a_grid_too_large_for_memory_is_refused_with_its_need(void **state) {
    (void)state;
    scratch_write("huge.yaml", "sand: {size: [16384, 16384]}\n");
    const char *message = "huge.yaml: a grid of 16384 x 16384 cells needs about 7248 MB";
    shell_fails("ulimit -m 100000 && silt run huge.yaml --cells a.csv", 1, message);
    shell_fails("ulimit -m 100000 && silt check huge.yaml", 1, message);
    shell_fails("ulimit -m 100000 && silt run dam --set 'sand.size=[8000, 8000]'", 1, "allows 102 MB");
    shell_ok("ulimit -m 100000 && silt check welcome && rm huge.yaml");
    assert_string_equal(scratch_listing(), "");
}

static void check_finds_what_only_making_the_world_shows(void **state) {
    (void)state;
    if (shell("ulimit -d 16000 && silt check dam").status != 0) skip(); /* a sanitizer needs far more */
    scratch_write("thin.yaml", "sand: {size: [1, 16384]}\n");           /* nearly all margin */
    shell_fails("ulimit -d 16000 && silt check thin.yaml", 1, "thin.yaml: out of memory: a grid of 1 x 16384");
}

static void the_picture_counts_with_the_grid(void **state) {
    (void)state;
    scratch_write("big.yaml", "sand: {size: [3000, 3000]}\n");
    shell_ok("ulimit -m 250000 && silt run big.yaml --ticks 0 --png a.png --frame 64x64");
    shell_fails("ulimit -m 250000 && silt run big.yaml --ticks 0 --png a.png", 1, "needs about 279 MB");
}

static void the_tightest_control_group_binds(void **state) {
    (void)state;
    shell_ok("mkdir -p proc/self sys/fs/cgroup/a/b sys/fs/cgroup/memory");
    scratch_write("proc/self/cgroup", "0::/a/b\n");
    scratch_write("sys/fs/cgroup/a/b/memory.max", "max\n");
    assert_true(memory_limit(".") > 5000000);
    scratch_write("sys/fs/cgroup/a/memory.max", "5000000\n");
    assert_int_equal(memory_limit("."), 5000000);

    scratch_write("proc/self/cgroup", "5:cpu:/a\n4:memory:/docker/unseen\n");
    scratch_write("sys/fs/cgroup/memory/memory.limit_in_bytes", "7000000\n");
    assert_int_equal(memory_limit("."), 7000000);
}

/* Each block begins with its size, so that `held` can count what is allocated now. */
enum { HEADER = 16 };

static void *counted(void *held, size_t size) {
    char *block = malloc(HEADER + size);
    if (!block) return NULL;
    memcpy(block, &size, sizeof size);
    *(size_t *)held += size;
    return block + HEADER;
}

static void release(void *held, void *memory) {
    if (!memory) return;
    char *block = (char *)memory - HEADER;
    size_t size;
    memcpy(&size, block, sizeof size);
    *(size_t *)held -= size;
    free(block);
}

static void assert_estimate_is_near(const char *text) {
    size_t held = 0;
    const silt_runtime runtime = {.threads = 1, .allocator = {counted, release, &held}};
    silt_scene *scene = silt_scene_parse(text, strlen(text), NULL, NULL);
    assert_non_null(scene);
    silt_world *world = silt_world_create(silt_scene_desc(scene), &runtime, NULL);
    assert_non_null(world);
    for (int tick = 0; tick < 6; tick++) assert_true(silt_world_step(world, NULL));
    assert_between((double)memory_for_world(silt_scene_desc(scene)) / (double)held, 0.85, 1.15);
    assert_between((double)memory_for_running_world(world) / (double)held, 0.85, 1.15);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
}

#define FIRE "{rect: [9, 30, 4, 4], material: fire}"

static void the_estimate_is_near_what_a_world_takes(void **state) {
    (void)state;
    assert_estimate_is_near("sand: {size: [2048, 1024], paint: " FIRE "}");
    assert_estimate_is_near("sand: {size: [2048, 1024], flow: false, paint: " FIRE "}");
    assert_estimate_is_near("sand: {size: [2048, 512], paint: [" FIRE
                            ", {rect: [0, 50, 2000, 462], material: water, velocity: [60, 0]}]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_grid_too_large_for_memory_is_refused_with_its_need),
        scratch_test(check_finds_what_only_making_the_world_shows),
        scratch_test(the_picture_counts_with_the_grid),
        scratch_test(the_tightest_control_group_binds),
        scratch_test(the_estimate_is_near_what_a_world_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
