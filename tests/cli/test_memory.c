/* What does not fit the machine is refused before it is made. */
#include <stdlib.h>

#include "host/memory_limit.h"
#include "silt/scene.h"
#include "support/shell.h"

#include "common/source/memory_need.h"

static void a_grid_too_large_for_memory_is_refused_with_its_need(void **state) {
    (void)state;
    scratch_write("huge.yaml", "sand: {size: [16384, 16384]}\n");
    const char *message = "huge.yaml: a grid of 16384 x 16384 cells needs about 3759 MB";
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
    shell_ok("ulimit -m 140000 && silt run big.yaml --ticks 0 --png a.png --frame 64x64");
    shell_fails("ulimit -m 140000 && silt run big.yaml --ticks 0 --png a.png", 1, "needs about 162 MB");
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

static void *counted(void *total, size_t size) {
    *(size_t *)total += size;
    return malloc(size);
}

static void release(void *total, void *memory) {
    (void)total;
    free(memory);
}

static void the_estimate_is_near_what_a_world_takes(void **state) {
    (void)state;
    size_t total = 0;
    const silt_runtime runtime = {.threads = 1, .allocator = {counted, release, &total}};
    silt_world *world = silt_world_from_text("sand: {size: [4096, 2048]}", &runtime, NULL);
    assert_non_null(world);
    silt_world_destroy(world);
    uint64_t percent = 100 * memory_for_grid(4096, 2048) / total;
    assert_true(percent >= 85 && percent <= 115);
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
