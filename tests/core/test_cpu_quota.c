/* A container's CPU quota, read from imitations of /proc and /sys. */
#include <limits.h>

#include "core/cpu_quota.h"
#include "support/shell.h"

#define quota_test(law) cmocka_unit_test_setup_teardown(law, scratch_enter, scratch_leave)

static void no_files_mean_no_quota(void **state) {
    (void)state;
    assert_int_equal(cpu_quota("."), INT_MAX);
}

static void version_2_takes_the_tightest_group_and_rounds_up(void **state) {
    (void)state;
    shell_ok("mkdir -p proc/self groups/pod/job");
    scratch_write("proc/self/cgroup", "0::/pod/job\n");
    scratch_write("proc/self/mountinfo", "1 0 0:1 / / rw - overlay overlay rw\n"
                                         "2 1 0:2 / /groups rw shared:4 - cgroup2 cgroup2 rw\n");
    scratch_write("groups/pod/job/cpu.max", "max 100000\n");
    assert_int_equal(cpu_quota("."), INT_MAX);
    scratch_write("groups/cpu.max", "800000 100000\n");
    assert_int_equal(cpu_quota("."), 8);
    scratch_write("groups/pod/cpu.max", "250000 100000\n");
    assert_int_equal(cpu_quota("."), 3);
    scratch_write("groups/pod/job/cpu.max", "1000 50000\n");
    assert_int_equal(cpu_quota("."), 1);
}

static void version_1_is_found_where_the_mount_starts_at_the_container(void **state) {
    (void)state;
    shell_ok("mkdir -p proc/self cpu,cpuacct/job");
    scratch_write("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/docker/abc/job\n0::/\n");
    scratch_write("proc/self/mountinfo", "2 1 0:2 /docker/abc /cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct\n");
    scratch_write("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    scratch_write("cpu,cpuacct/job/cpu.cfs_period_us", "50000\n");
    scratch_write("cpu,cpuacct/job/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(cpu_quota("."), INT_MAX);
    scratch_write("cpu,cpuacct/cpu.cfs_quota_us", "400000\n");
    assert_int_equal(cpu_quota("."), 4);
    scratch_write("cpu,cpuacct/job/cpu.cfs_quota_us", "100000\n");
    assert_int_equal(cpu_quota("."), 2);
    scratch_write("proc/self/cgroup", "4:cpu,cpuacct:/docker/abcdef\n");
    assert_int_equal(cpu_quota("."), INT_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        quota_test(no_files_mean_no_quota),
        quota_test(version_2_takes_the_tightest_group_and_rounds_up),
        quota_test(version_1_is_found_where_the_mount_starts_at_the_container),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
