/* A run keeps every result that it can, and finds out at the start what it cannot write. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "support/shell.h"

#define RUN "silt run dam --threads 1 "
#define FOR_EVER " --ticks 1e18"

/* A copy of the program, run by a user who owns nothing here. */
#define AS_NOBODY "cp \"$(command -v silt)\" . && setpriv --reuid 65534 --regid 65534 --clear-groups ./silt "

static void wait_for(const char *condition) {
    for (int waited = 0; waited < 3000 && shell(condition).status != 0; waited++)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
}

static void a_save_and_a_recording_need_little_more_memory_than_the_world(void **state) {
    (void)state;
    /* With its heat and its air the grid takes 126 MB, and its save 37 MB before it is packed. */
    scratch_write("big.yaml", "sand: {size: [2160, 2160], paint: [{rect: [0, 20, 2160, 2140], material: stone},"
                              "{rect: [9, 9, 4, 4], material: fire}]}\n");
    if (shell("ulimit -d 140000 && silt check dam").status != 0) skip(); /* a sanitizer needs far more */
    const char *hash =
        shell_ok("ulimit -d 140000 && silt run big.yaml --threads 1 --ticks 1 --save s --record r | grep hash");
    assert_string_equal(shell_ok("silt run s --ticks 0 | grep hash"), hash);
    assert_string_equal(shell_ok("silt run r | grep hash"), hash);
}

static void a_save_in_a_pipe_is_the_same_as_in_a_file(void **state) {
    (void)state;
    shell_ok(RUN "--ticks 5 --save s && " RUN "--ticks 5 --save - | cmp - s");
}

static void any_result_can_fail_and_leave_the_others_whole(void **state) {
    (void)state;
    if (access("/dev/full", W_OK) != 0) skip();
    shell_ok(RUN "--ticks 30 --genes g0 --dots d0 --set dots.count=5 --plot p0");
    const char *const options[] = {"--save", "--record", "--cells", "--track", "--stats", "--png", "--video", "--wav"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        assert_int_equal(setenv("OPTION", options[i], 1), 0);
        shell_fails(RUN "--ticks 30 --genes g --dots d --set dots.count=5 --plot p --frame 64x64 $OPTION - >/dev/full",
                    1, "<stdout>: cannot write");
        shell_ok("cmp g g0 && cmp d d0 && cmp p p0 && rm g d p");
    }
}

static void a_checkpoint_keeps_the_tables_so_far(void **state) {
    (void)state;
    pid_t process = shell_start("exec " RUN "--stats t.csv --save s --checkpoint 10" FOR_EVER);
    wait_for("grep -qs '^40,' t.csv");
    kill(process, SIGKILL);
    assert_int_equal(shell_wait(process).status, -SIGKILL);
    shell_ok(RUN "--ticks 35 --stats plain.csv && head -37 t.csv | cmp - plain.csv && silt check s");
    shell_ok(RUN "--ticks 35 --stats t.csv --checkpoint 10 && cmp t.csv plain.csv");
}

static void a_locked_table_is_not_replaced(void **state) {
    (void)state;
    pid_t process = shell_start("exec " RUN "--stats t.csv --every 1e9" FOR_EVER " 2>late");
    wait_for("ls .silt-*.tmp");
    scratch_write("t.csv", "rows");
    int table = open("t.csv", O_WRONLY | O_CLOEXEC);
    assert_int_equal(fcntl(table, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}), 0);
    shell_fails("ulimit -t 9; " RUN "--stats t.csv" FOR_EVER, 1, "t.csv: cannot write: another program");

    /* The first run began before the lock. Its table stays under the name that it reports. */
    kill(process, SIGTERM);
    assert_int_equal(shell_wait(process).status, 1);
    close(table);
    assert_string_equal(scratch_read("t.csv"), "rows");
    shell_ok("grep -q '^tick,' \"$(grep -o '[.]silt-.*tmp' late)\"");
}

static void a_replaced_file_keeps_its_owner_even_in_a_sticky_folder(void **state) {
    (void)state;
    if (shell("touch t.csv && chown 123:456 t.csv && chmod 1777 . && " AS_NOBODY "--version").status != 0) skip();
    shell_ok("chmod 666 t.csv && " RUN "--ticks 9 --stats t.csv && " RUN "--ticks 3 --stats short.csv");
    assert_string_equal(shell_ok("stat -c %u:%g:%a t.csv"), "123:456:666\n");
    shell_ok(AS_NOBODY "run dam --ticks 3 --stats t.csv && cmp t.csv short.csv");
    assert_string_equal(shell_ok("stat -c %u:%g:%a t.csv"), "123:456:666\n");
    assert_string_equal(scratch_listing(), "short.csv silt t.csv");
}

static void a_file_that_is_a_bind_mount_is_written(void **state) {
    (void)state;
    if (shell("echo old >real && touch t.csv && unshare -m mount --bind real t.csv").status != 0) skip();
    shell_ok("unshare -m sh -c 'mount --bind real t.csv && " RUN "--ticks 9 --stats t.csv --checkpoint 4'");
    shell_ok(RUN "--ticks 9 --stats plain.csv && cmp real plain.csv");
    assert_string_equal(scratch_listing(), "plain.csv real t.csv");
}

static void the_descriptor_of_another_process_is_written_directly(void **state) {
    (void)state;
    if (access("/proc/self/fd", F_OK) != 0) skip();
    shell_ok("sh -c '" RUN "--ticks 0 --stats /proc/$$/fd/1; true' | grep -q '^tick,'");
    shell_ok("echo first >log; sh -c '" RUN "--ticks 0 --stats /proc/$$/fd/1; echo last' >>log");
    assert_string_equal(shell_ok("cut -d, -f1 log"), "first\ntick\n0\nlast\n");
}

/* `script` runs before the real ffmpeg, with the same arguments. */
#define WRAP_FFMPEG(script) scratch_write("ffmpeg", "#!/bin/sh\n" script "\nPATH=${PATH#*:} exec ffmpeg \"$@\"\n")
#define WITH_WRAPPER "chmod +x ffmpeg; PATH=$PWD:$PATH " RUN

static void a_missing_audio_encoder_is_reported_before_the_run(void **state) {
    (void)state;
    WRAP_FFMPEG("case \"$*\" in *libopus*) echo 'Unknown encoder libopus' >&2; exit 1;; esac");
    shell_fails("ulimit -t 9; " WITH_WRAPPER "--frame 16x16 --video a.webm" FOR_EVER, 1, "Unknown encoder libopus");
}

static void a_cut_video_does_not_replace_a_whole_one(void **state) {
    (void)state;
    WRAP_FFMPEG("case \"$*\" in *copy*) ulimit -f 8;; esac");
    scratch_write("a.webm", "old");
    shell_fails(WITH_WRAPPER "--ticks 60 --frame 160x120 --video a.webm --stats t.csv", 1, "ffmpeg failed");
    assert_string_equal(scratch_read("a.webm"), "old");
    assert_string_equal(shell_ok("tail -1 t.csv | cut -d, -f1"), "60\n");
}

static void a_run_that_reaches_the_limit_of_dots_says_so(void **state) {
    (void)state;
    Outcome outcome = shell("silt run predators --set dots.count=40 --set dots.max_count=20 --ticks 900 --json");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "dots.max_count, which is 20");
    assert_contains(outcome.out, "\"max_count\": 20, \"reached_max_count\": true");
    assert_contains(shell_ok("silt run predators --ticks 1 --json"), "\"reached_max_count\": false");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_save_and_a_recording_need_little_more_memory_than_the_world),
        scratch_test(a_save_in_a_pipe_is_the_same_as_in_a_file),
        scratch_test(any_result_can_fail_and_leave_the_others_whole),
        scratch_test(a_checkpoint_keeps_the_tables_so_far),
        scratch_test(a_locked_table_is_not_replaced),
        scratch_test(a_replaced_file_keeps_its_owner_even_in_a_sticky_folder),
        scratch_test(a_file_that_is_a_bind_mount_is_written),
        scratch_test(the_descriptor_of_another_process_is_written_directly),
        scratch_test(a_missing_audio_encoder_is_reported_before_the_run),
        scratch_test(a_cut_video_does_not_replace_a_whole_one),
        scratch_test(a_run_that_reaches_the_limit_of_dots_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
