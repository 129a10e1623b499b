/* Dots from the command line: their tables, their summary and their lists. */
#include "support/shell.h"

/* One dot coasts at a pixel a tick. */
static int enter_with_dot(void **state) {
    int result = scratch_enter(state);
    scratch_write("dot.yaml", "dots:\n"
                              "  ecosystem: false\n"
                              "  damping: 1\n"
                              "  gravity: 0\n"
                              "  place: {at: [100, 10], velocity: [60, 0], mass: 2, radius: 0.1, type: social}\n");
    return result;
}

#define dot_test(law) cmocka_unit_test_setup_teardown(law, enter_with_dot, scratch_leave)

static void a_track_has_the_first_tick_each_multiple_and_the_last(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt run dot.yaml --ticks 3 --every 2 --track -"),
                        "tick,id,x,y,vx,vy,mass,radius,type,energy,spin,angle\n"
                        "0,0,100,10,60,0,2,0.1,social,0,0,0\n"
                        "2,0,102,10,60,0,2,0.1,social,0,0,0\n"
                        "3,0,103,10,60,0,2,0.1,social,0,0,0\n");
}

static void events_place_push_and_remove(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt run dot.yaml --ticks 2 --dots - --set 'events={tick: 1, remove: 0, "
                                 "place: {at: [50, 50], mass: 1, radius: 2, type: neutral}, "
                                 "push: {id: 1, velocity: [0, 60]}}'"),
                        "id,x,y,vx,vy,mass,radius,type,energy,spin,angle\n1,50,51,0,60,1,2,neutral,0,0,0\n");
}

static void spin_and_angle_are_the_last_columns_and_read_back(void **state) {
    (void)state;
    shell_ok("silt run dot.yaml --ticks 1 --dots spun.csv --set dots.integrator=euler "
             "--set 'dots.place={at: [50, 50], mass: 1, radius: 2, type: neutral, spin: -30, angle: 2}'");
    assert_string_equal(shell_ok("silt run dot.yaml --ticks 0 --dots - --set dots.place=spun.csv"),
                        "id,x,y,vx,vy,mass,radius,type,energy,spin,angle\n0,50,50,0,0,1,2,neutral,0,-30,1.5\n");
}

static void stats_and_the_summary_count_and_total_the_dots(void **state) {
    (void)state;
    const char *stats = shell_ok("silt run dot.yaml --ticks 0 --stats -");
    assert_contains(stats, "tick,dots,predator,herbivore,social,solitary,neutral,"
                           "mass,energy,kinetic,potential,momentum_x,momentum_y,angular_momentum\n"
                           "0,1,0,0,1,0,0,2,0,3600,0,120,0,-1200\n");
    assert_contains(shell_ok("silt run dot.yaml --json"),
                    "\"dots\": {\"count\": 1, \"max_count\": 1000, \"reached_max_count\": false, \"types\": "
                    "{\"social\": 1}, \"events\": {\"eat\": 0, \"birth\": 0, "
                    "\"death\": 0, \"split\": 0, \"phase\": 0, \"burst\": 0, \"merge\": 0}}}\n");
    assert_contains(shell_ok("silt run dot.yaml"), "dots   1 in 800 x 600: 1 social\n");
}

static void no_two_columns_share_a_name(void **state) {
    (void)state;
    const char *stats =
        shell_ok("silt run dot.yaml --ticks 0 --stats - --set materials.mass.like=sand "
                 "--set types.water.like=predator --set types.water.share=1 --set 'sand.probes.social=[0, 0]'");
    assert_contains(stats, ",material:mass,dots,");
    assert_contains(stats, ",type:water,mass,");
    assert_contains(stats, ",probe:social,flying,blasts\n");
}

static void every_preset_is_listed_and_runs_by_its_name(void **state) {
    (void)state;
    assert_contains(shell_ok("silt list presets --json"), "{\"name\": \"zero-gravity\"");
    assert_contains(shell_ok("silt list types --json"), "{\"name\": \"herbivore\", \"color\": \"#");
    assert_contains(shell_ok("silt list presets | sed '1d; s/ .*//' | xargs -n 1 silt run --ticks 0"), "dots   500 in");
}

static void a_size_that_the_sand_overrules_gets_a_warning(void **state) {
    (void)state;
    assert_contains(shell("echo '{sand: {}, dots: {size: [800, 600]}}' | silt check -").err, "[1200, 800]");
    shell_ok("echo '{sand: {}, dots: {size: [1200, 800]}}' | silt check -");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        dot_test(a_track_has_the_first_tick_each_multiple_and_the_last),
        dot_test(events_place_push_and_remove),
        dot_test(spin_and_angle_are_the_last_columns_and_read_back),
        dot_test(stats_and_the_summary_count_and_total_the_dots),
        dot_test(no_two_columns_share_a_name),
        dot_test(every_preset_is_listed_and_runs_by_its_name),
        dot_test(a_size_that_the_sand_overrules_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
