/* Saves, recordings and long runs, from the outside. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "silt/history.h"
#include "silt/silt.h"
#include "support/shell.h"
#include "world/world.h"

#define FOR_EVER " --ticks 1e18"
#define HASH " | grep hash"

static const char pile[] = "sand: {size: [40, 40], paint: [{rect: [5, 0, 30, 20], material: sand, fill: 0.5}]}\n"
                           "events: [{tick: 5, paint: [{rect: [0, 0, 40, 3], material: water}]}]\n";

static int enter_with_pile(void **state) {
    int result = scratch_enter(state);
    scratch_write("pile.yaml", pile);
    return result;
}

#define pile_test(law) cmocka_unit_test_setup_teardown(law, enter_with_pile, scratch_leave)

static void pause_for(long milliseconds) { nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL); }

/* Returns once the run has made `path`. */
static pid_t start_until(const char *command, const char *path) {
    pid_t process = shell_start(command);
    for (int waited = 0; waited < 60000 && access(path, F_OK) != 0; waited++) pause_for(1);
    return process;
}

/* Strokes that no scene knows of, a change of look, and one stroke after the last step. Returns the last hash.
 * `drifts` changes the seed on the way, unrecorded, as a stand-in for another version of the simulation. */
static uint64_t record_by_hand(const char *path, bool drifts) {
    silt_world *world = silt_world_from_text(pile, NULL, NULL);
    silt_history *history = silt_history_create(world, 0, NULL);
    for (int tick = 0; tick <= 150; tick++) {
        silt_stroke stroke = {.x = tick % 40, .width = 1, .height = 1, .material = silt_material_find(world, "sand")};
        assert_true(silt_world_paint(world, &stroke, NULL));
        if (tick == 20) assert_true(silt_world_set(world, "look.style", SILT_LOOK_LUMINOUS, NULL));
        if (tick == 70 && drifts) world->seed++;
        if (tick < 150) assert_true(silt_world_step(world, NULL));
    }
    silt_bytes bytes;
    assert_true(silt_history_save(history, &bytes, NULL));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    fclose(file);
    uint64_t hash = silt_world_hash(world);
    silt_bytes_release(&bytes);
    silt_history_destroy(history);
    silt_world_destroy(world);
    return hash;
}

static void a_saved_run_goes_on_as_if_it_had_never_stopped(void **state) {
    (void)state;
    const char *const scenes[] = {"pile.yaml", "oil-fire", "predators"};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        assert_int_equal(setenv("SCENE", scenes[i], 1), 0);
        const char *whole = shell_ok("silt run $SCENE --ticks 60 --threads 1" HASH);
        shell_ok("silt run $SCENE --ticks 3 --save s.yaml && silt run s.yaml --ticks 27 --save s.yaml");
        assert_string_equal(shell_ok("silt run s.yaml --ticks 30 --threads 3" HASH), whole);
        assert_string_equal(shell_ok("silt run $SCENE --ticks 30 --save - | silt run - --ticks 30" HASH), whole);
    }
}

static void a_save_takes_only_the_settings_that_can_still_change(void **state) {
    (void)state;
    shell_ok("silt run pile.yaml --ticks 0 --save s");
    const char *changed = shell_ok("silt run pile.yaml --ticks 90 --set sand.ambient=-40 --cells -");
    assert_string_not_equal(shell_ok("silt run s --ticks 90 --cells -"), changed);
    assert_string_equal(shell_ok("silt run s --ticks 90 --set SAND.ambient=-40 --cells -"), changed);
    shell_fails("silt run s --seed 3", 2, "keeps its own seed");
    shell_fails("silt run s --set 'sand.size=[9, 9]'", 2, "fixed when a world is made");
    shell_fails("silt run s --set title=x", 2, "only tunables");
    shell_fails("silt run s --set sand.ambiant=3", 2, "ambient");
    shell_fails("silt run s --png s", 2, "over the scene");
    shell_fails("silt run pile.yaml --save pile.yaml", 2, "over the scene");
}

static void a_recording_replays_to_its_end_in_any_look(void **state) {
    (void)state;
    char hash[32];
    snprintf(hash, sizeof hash, "%016llx", (unsigned long long)record_by_hand("r", false));
    assert_contains(shell_ok("silt run r --record again --png own.png"), hash);
    assert_contains(shell_ok("silt run again"), hash);
    assert_contains(shell_ok("silt run r --look heat --png replayed.png"), hash);
    assert_contains(shell_ok("silt run r --final --ticks 0 --set look=heat --png final.png"), hash);
    shell_ok("cmp replayed.png final.png && ! cmp -s own.png final.png");
    shell_fails("silt run r --set sand.ambient=3", 2, "--final");
    shell_fails("silt run r --save r", 2, "over the scene");
}

static void a_replay_says_where_it_parts_and_still_has_its_last_state(void **state) {
    (void)state;
    char hash[32];
    snprintf(hash, sizeof hash, "%016llx", (unsigned long long)record_by_hand("r", true));
    Outcome outcome = shell("silt run r");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "at tick 120, having agreed at tick 60. It was recorded under version ");
    assert_contains(shell_ok("silt run r --final --ticks 0"), hash);
}

static void a_damaged_save_is_refused_by_name(void **state) {
    (void)state;
    shell_ok("silt run pile.yaml --ticks 9 --save s --record r");
    assert_string_equal(shell_ok("silt check s r"), "s: ok\nr: ok\n");
    shell_ok("head -c 3 s > stub; head -c 99 r > short; cp s changed; cp s newer");
    shell_ok("printf XXXX | dd of=changed bs=1 seek=60 conv=notrunc 2> /dev/null");
    shell_ok("printf X | dd of=newer bs=1 seek=8 conv=notrunc 2> /dev/null");
    shell_fails("silt run stub", 1, "stub: ");
    shell_fails("silt check short", 1, "cut short");
    shell_fails("silt run changed", 1, "damaged");
    shell_fails("silt run newer", 1, "newer format");
    shell_fails(": >none.silt; silt run none.silt", 1, "none.silt:1:1: it is cut short");
    shell_fails("LC_ALL=C tr -d '\\r' <s >unix; silt run unix", 1, "copy it again as binary");
}

static void a_full_disk_leaves_the_old_save(void **state) {
    (void)state;
    shell_ok("silt run pile.yaml --ticks 9 --save s && cp s old");
    shell_fails("ulimit -f 1; silt run s --save s", 1, "s: cannot write");
    shell_fails("ulimit -f 1; ulimit -t 9; silt run s --save s --checkpoint 1" FOR_EVER, 1, "s: cannot write");
    shell_ok("cmp s old");
    assert_string_equal(scratch_listing(), "old pile.yaml s");
}

static void every_output_fails_loudly_and_a_bad_path_before_the_run(void **state) {
    (void)state;
    const char *const options[] = {"--save",  "--record", "--cells", "--dots", "--track",
                                   "--stats", "--png",    "--video", "--wav"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        assert_int_equal(setenv("OPTION", options[i], 1), 0);
        shell_fails("ulimit -t 9; silt run pile.yaml $OPTION no/a.gif" FOR_EVER, 1, "no/a.gif: cannot write");
        if (access("/dev/full", W_OK) != 0) continue;
        shell_fails("silt run pile.yaml --ticks 2 $OPTION - > /dev/full", 1, "<stdout>: cannot write");
    }
    if (access("/dev/full", W_OK) == 0) shell_fails("silt run pile.yaml > /dev/full", 1, "<stdout>: cannot write");
    shell_fails("silt run pile.yaml --checkpoint 5", 2, "needs --save");
    shell_fails("silt run pile.yaml --checkpoint 5 --save -", 1, "needs a file");
}

static void a_run_killed_while_saving_leaves_a_whole_save(void **state) {
    (void)state;
    for (long delay = 0; delay < 12; delay++) {
        unlink("s");
        pid_t process = start_until("exec silt run pile.yaml --save s --checkpoint 1" FOR_EVER, "s");
        pause_for(delay);
        kill(process, SIGKILL);
        assert_int_equal(shell_wait(process).status, -SIGKILL);
        shell_ok("silt check s");
    }
}

static void stop_a_run_by(int number) {
    /* Its rows fill a pipe that is read only after the signal, so it cannot reach its end before then. */
    shell_ok("mkfifo rows");
    pid_t process = shell_start("exec silt run pile.yaml --ticks 6000 --save \"it's a \\$save\" --stats rows "
                                "--wav a.wav --video a.gif --frame 8x8 --png a.png");
    FILE *rows = fopen("rows", "r");
    assert_non_null(rows);
    assert_int_equal(fgetc(rows), 't');
    kill(process, number);
    while (fgetc(rows) != EOF) continue;
    fclose(rows);
    Outcome outcome = shell_wait(process);
    assert_int_equal(outcome.status, -number);
    assert_string_equal(scratch_listing(), "a.gif a.png a.wav it's a $save pile.yaml rows");

    assert_contains(outcome.err, "stopped at tick ");
    assert_int_equal(setenv("TICK", strstr(outcome.err, "tick ") + strlen("tick "), 1), 0);
    shell_ok("silt run pile.yaml --ticks ${TICK%%,*} --wav b.wav --video b.gif --frame 8x8 --png b.png && "
             "cmp a.wav b.wav && cmp a.gif b.gif && cmp a.png b.png");
    assert_contains(shell_ok(strchr(outcome.err, '\n')), shell_ok("silt run pile.yaml --ticks 6000" HASH));
}

static void a_stopped_run_writes_everything_and_says_how_to_go_on(void **state) {
    (void)state;
    stop_a_run_by(SIGTERM);
}

static void a_hangup_stops_a_run_likewise(void **state) {
    (void)state;
    signal(SIGHUP, SIG_DFL); /* the tests themselves may be under nohup */
    stop_a_run_by(SIGHUP);
}

static void the_way_to_go_on_names_every_table_of_the_end(void **state) {
    (void)state;
    pid_t process = start_until(
        "exec silt run pile.yaml --save s --checkpoint 50 --cells c --flying f --dots d --genes g" FOR_EVER, "s");
    kill(process, SIGTERM);
    assert_contains(shell_wait(process).err, " --save s --cells c --flying f --dots d --genes g ");
}

static void going_on_from_a_stopped_recording_warns_that_it_keeps_nothing(void **state) {
    (void)state;
    pid_t process = start_until("exec silt run pile.yaml --record r --checkpoint 50" FOR_EVER, "r");
    kill(process, SIGTERM);
    Outcome outcome = shell_wait(process);
    assert_contains(outcome.err, "add --save FILE");
    assert_contains(outcome.err, " run r --final --ticks ");
}

static void a_second_signal_quits_at_once_and_damages_nothing(void **state) {
    (void)state;
    shell_ok("mkfifo table");
    scratch_write("s", "old");
    /* The table is larger than a pipe, and is not read: the run cannot end by itself. */
    pid_t process = shell_start("exec silt run pile.yaml --ticks 0 --save s --set 'sand.size=[400, 400]' "
                                "--set 'sand.paint.0.rect=[0, 0, 400, 400]' --cells table");
    FILE *table = fopen("table", "r");
    assert_non_null(table);
    assert_int_not_equal(fgetc(table), EOF);
    kill(process, SIGTERM);
    pause_for(600);
    kill(process, SIGTERM);
    assert_int_equal(shell_wait(process).status, -SIGTERM);
    fclose(table);
    assert_string_equal(scratch_read("s"), "old");
    assert_string_equal(scratch_listing(), "pile.yaml s table");
}

static void no_result_replaces_a_file_that_the_scene_reads(void **state) {
    (void)state;
    scratch_write("mod.yaml", "materials: [{name: grit, like: sand}]");
    scratch_write("top.yaml", "{materials: [mod.yaml], sand: {}}");
    shell_fails("silt run top.yaml --save ./mod.yaml", 2, "which the scene reads");
    assert_contains(scratch_read("mod.yaml"), "grit");
}

static void a_save_named_as_a_picture_is_both(void **state) {
    (void)state;
    const char *whole = shell_ok("silt run pile.yaml --ticks 30" HASH);
    shell_ok("silt run pile.yaml --ticks 10 --save p.PNG --checkpoint 4 --png plain.png --frame 30x20");
    assert_string_equal(shell_ok("silt run p.PNG --ticks 20" HASH), whole);
    assert_string_equal(
        shell_ok("silt run p.PNG --ticks 5 --save p.PNG --frame 30x20 >/dev/null && silt run - --ticks 15 <p.PNG" HASH),
        whole);
    shell_ok("silt run pile.yaml --ticks 30 --record r.png");
    assert_string_equal(shell_ok("silt run r.png" HASH), whole);
    assert_contains(shell_ok("silt run plain.png --ticks 0"), "30 x 20");
    shell_fails("head -c 300 p.PNG >cut.png && silt run cut.png", 1,
                "cut.png: the world in this picture: it is cut short");
    scratch_write("level.yaml", "sand: {paint: [{image: p.PNG}]}");
    shell_ok("silt run level.yaml --ticks 0");
    shell_fails("silt run level.yaml --save p.PNG", 2, "which the scene reads");
}

static void a_name_opens_the_file_that_has_it_with_an_ending(void **state) {
    (void)state;
    const char *saved = shell_ok("silt run pile --ticks 10 --save 'my yard.silt'" HASH);
    assert_string_equal(shell_ok("silt run 'my yard' --ticks 0 --save layers.silt" HASH), saved);
    assert_string_equal(shell_ok("silt run ./layers --ticks 0" HASH), saved);
    assert_string_not_equal(shell_ok("silt run layers --ticks 0" HASH), saved);
    shell_ok("silt check 'my yard' && silt sweep 'my yard' --ticks 1 >/dev/null");
    shell_fails("silt run 'my yard' --cells 'my yard.silt'", 2, "would write over the scene");
}

static void a_world_written_as_a_scene_runs_again(void **state) {
    (void)state;
    shell_ok("silt run pile.yaml --ticks 300 --scene heap.yaml --cells first.csv");
    shell_ok("silt run heap.yaml --ticks 0 --cells second.csv");
    assert_string_equal(shell_ok("cut -d, -f1-3 second.csv"), shell_ok("cut -d, -f1-3 first.csv"));
    shell_fails("silt run heap.yaml --scene heap.yaml", 2, "would write over the scene");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        pile_test(a_saved_run_goes_on_as_if_it_had_never_stopped),
        pile_test(a_save_takes_only_the_settings_that_can_still_change),
        pile_test(a_recording_replays_to_its_end_in_any_look),
        pile_test(a_replay_says_where_it_parts_and_still_has_its_last_state),
        pile_test(a_damaged_save_is_refused_by_name),
        pile_test(a_full_disk_leaves_the_old_save),
        pile_test(every_output_fails_loudly_and_a_bad_path_before_the_run),
        pile_test(a_run_killed_while_saving_leaves_a_whole_save),
        pile_test(a_stopped_run_writes_everything_and_says_how_to_go_on),
        pile_test(a_hangup_stops_a_run_likewise),
        pile_test(the_way_to_go_on_names_every_table_of_the_end),
        pile_test(going_on_from_a_stopped_recording_warns_that_it_keeps_nothing),
        pile_test(a_second_signal_quits_at_once_and_damages_nothing),
        pile_test(no_result_replaces_a_file_that_the_scene_reads),
        pile_test(a_save_named_as_a_picture_is_both),
        pile_test(a_name_opens_the_file_that_has_it_with_an_ending),
        pile_test(a_world_written_as_a_scene_runs_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
