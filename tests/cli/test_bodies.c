/* Rigid bodies in the tables and the summary of a run. */
#include "support/shell.h"

static void the_table_of_bodies_follows_the_strokes(void **state) {
    (void)state;
    scratch_write("two.yaml", "materials: {name: block, family: static, density: 2}\n"
                              "sand:\n"
                              "  paint:\n"
                              "  - {rect: [20, 10, 10, 4], material: block, body: '=a,b', velocity: [30, 0], spin: 2}\n"
                              "  - {rect: [60, 10, 2, 2], material: block, body: true}\n"
                              "  - {rect: [80, 10, 1, 1], material: block}\n"
                              "  joints: {hinge: [25, 12], body: '=A,B'}\n");
    assert_string_equal(shell_ok("silt run two.yaml --ticks 0 --bodies -"), "id,name,x,y,angle,vx,vy,spin,mass,cells\n"
                                                                            "1,\"'=a,b\",25,12,0,30,0,2,80,40\n"
                                                                            "2,,61,11,0,0,0,0,8,4\n");
    const char *cells = shell_ok("silt run two.yaml --ticks 0 --cells -");
    assert_contains(cells,
                    "\n25,12,block,20,29,1,0,0,1,0,0,\n"); /* half a cell to the right of the centre, and below it */
    assert_contains(cells, "\n60,10,block,20,0,0,0,0,2,0,0,\n");
    assert_contains(cells, "\n80,10,block,20,0,0,0,0,0,0,0,\n");
    assert_contains(shell_ok("silt run two.yaml --ticks 0 --json"), "\"bodies\": 2, \"joints\": 1}");
    assert_contains(shell_ok("silt run two.yaml --ticks 0"), "\nbodies 2, ");
    assert_string_equal(shell_ok("silt run default --ticks 0 --bodies -"), "id,name,x,y,angle,vx,vy,spin,mass,cells\n");
}

static void cells_that_one_body_hides_of_another_are_listed(void **state) {
    (void)state;
    scratch_write("cross.yaml", "sand:\n"
                                "  gravity: 0\n"
                                "  paint:\n"
                                "  - {rect: [30, 50, 40, 4], material: wood, body: arm, spin: 1}\n"
                                "  - {rect: [30, 54, 40, 4], material: stone, body: base}\n"
                                "  joints: {hinge: [50, 53], body: arm, to: base}\n");
    shell_ok("silt run cross.yaml --ticks 30 --cells c.csv");
    assert_string_equal(shell_ok("awk -F, 'NR > 1 {n[$9]++; hidden += $7} END {print n[1], n[2], (hidden > 0)}' c.csv"),
                        "160 160 1\n");
}

static void an_event_sets_a_body_moving_by_its_name(void **state) {
    (void)state;
    scratch_write("kick.yaml",
                  "sand: {gravity: 0, flow: false, paint: {rect: [20, 10, 4, 4], material: iron, body: a}}\n"
                  "events: {tick: 30, paint: {body: a, velocity: [60, 0]}}\n");
    assert_string_equal(
        shell_ok("silt run kick.yaml --ticks 90 --bodies - | awk -F, 'NR > 1 {print int($3 + 0.5), $10}'"), "82 16\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_table_of_bodies_follows_the_strokes, scratch_enter, scratch_leave),
        cmocka_unit_test_setup_teardown(cells_that_one_body_hides_of_another_are_listed, scratch_enter, scratch_leave),
        cmocka_unit_test_setup_teardown(an_event_sets_a_body_moving_by_its_name, scratch_enter, scratch_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
