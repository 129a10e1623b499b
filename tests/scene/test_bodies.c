/* Bodies and joints in scenes become the commands that make them. */
#include "silt/command.h"
#include "support/scene_checks.h"

#define TWO_BODIES                                                                                                     \
    "sand:\n paint: [{rect: [9, 9, 9, 2], material: wood, body: arm}, {circle: [5, 5, 3], material: iron, body: "      \
    "wheel}]\n"

/* The joint is on line 3, and begins in column 10. */
static Text with_joint(const char *joint) {
    Text scene;
    snprintf(scene.text, sizeof scene.text, TWO_BODIES " joints: %s", joint);
    return scene;
}

static void a_stroke_names_its_body_and_gives_it_motion(void **state) {
    (void)state;
    const char text[] = "sand:\n paint:\n"
                        " - {rect: [1, 1, 4, 4], material: wood, body: Raft, velocity: [3, -4], spin: 2}\n"
                        " - {rows: [ab], legend: {a: plant, b: water}, body: yes}\n"
                        " - {rect: [1, 1, 4, 4], material: wood, body: false}\n"
                        " - {rect: [1, 1, 4, 4], material: wood, body: 'true'}\n"
                        " - {rect: [1, 1, 4, 4], body: 1}\n";
    silt_scene *scene = accepted(text);
    const silt_stroke *raft = stroke_of(scene, 0);
    assert_string_equal(raft->body, "Raft");
    assert_true(raft->vx == 3 && raft->vy == -4 && raft->spin == 2);
    assert_string_equal(stroke_of(scene, 1)->body, "");
    assert_null(stroke_of(scene, 2)->body);
    assert_string_equal(stroke_of(scene, 3)->body, "true");
    assert_string_equal(stroke_of(scene, 4)->body, "1");
    assert_int_equal(stroke_of(scene, 4)->material, SILT_KEEP);
    assert_string_equal(warnings_of(text).text, "");
    silt_scene_destroy(scene);
}

static void only_what_is_static_or_organic_makes_a_body(void **state) {
    (void)state;
    refused("sand: {paint: {rect: [1, 1, 4, 4], material: sand, body: a}}", "scene:1:46: ", "'sand' is a powder");
    refused("sand: {paint: {rect: [1, 1, 4, 4], material: empty, body: a}}", "scene:1:46: ", "leave out 'body'");
    refused("sand: {paint: {rect: [1, 1, 4, 4], material: wood, spin: 1}}", "scene:1:58: ", "only a body can spin");
    refused("sand: {paint: {rect: [1, 1, 4, 4], body: a, fill: 0.5}}", "scene:1:45: ", "'fill' needs a material");
    refused("sand: {paint: {rect: [1, 1, 4, 4], material: wood, body: [a]}}", "scene:1:58: ", "a list of 1");
    refused("sand: {paint: {rect: [1, 1, 4, 4], material: cloud, body: a}}", "scene:1:46: ", "displaceable");
    refused("sand: {paint: {body: a}}", "scene:1:16: ", "needs a shape");
    assert_non_null(
        strstr(warnings_of("sand: {paint: {rows: [a], legend: {a: water}, body: a}}").text, "makes no body"));
    assert_non_null(strstr(warnings_of("sand: {paint: {rect: [1, 1, 4, 4], body: a}}").text, "has no material"));
}

static void joints_follow_the_strokes_and_hold_the_middles_of_cells(void **state) {
    (void)state;
    silt_scene *scene =
        accepted("sand:\n joints:\n"
                 " - {hinge: [3, 4], body: ARM, to: wheel, motor: 0, strength: 5}\n"
                 " - {slider: [3, 4], body: arm, direction: [0, 2], range: [-20, 40]}\n"
                 " - {spring: [1, 2, 7, 8], body: arm, length: 9, frequency: 2, damping: 0.5}\n"
                 " - {rope: [1, 2, 7, 8], body: arm}\n"
                 " paint: [{rect: [9, 9, 9, 2], material: wood, body: arm}, {rect: [1, 1, 2, 2], body: wheel}]");
    const silt_command *commands = silt_scene_desc(scene)->start + 2;
    for (silt_joint_kind kind = 0; kind < SILT_JOINT_KIND_COUNT; kind++)
        assert_true(commands[kind].kind == SILT_COMMAND_ADD_JOINT && commands[kind].as.joint.kind == kind);
    const silt_joint hinge = commands[0].as.joint;
    const silt_joint slider = commands[1].as.joint;
    const silt_joint spring = commands[2].as.joint;
    assert_true(hinge.x == 3.5 && hinge.y == 4.5 && hinge.has_motor && hinge.motor == 0 && hinge.strength == 5);
    assert_string_equal(hinge.to_name, "wheel");
    assert_true(!slider.has_motor && !slider.to_name && slider.direction[1] == 2 && slider.range[0] == -20);
    assert_true(spring.x == 1.5 && spring.y == 2.5 && spring.to_x == 7.5 && spring.to_y == 8.5);
    assert_true(spring.length == 9 && spring.frequency == 2 && spring.damping == 0.5);
    silt_scene_destroy(scene);
}

static void a_wrong_joint_is_refused_at_its_place(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"{hinge: [1, 1], body: whel}", "scene:3:32: ", "did you mean 'wheel'?"},
        {"{hinge: [1, 1], body: arm, to: amr}", "scene:3:41: ", "unknown body 'amr'"},
        {"{hinge: [1, 1], body: arm, to: ARM}", "scene:3:41: ", "to itself"},
        {"{hinge: [1, 1], body: On}", "scene:3:32: ", "the name of a body"},
        {"{hinge: [1, 1], body: true}", "scene:3:32: ", "the name of a body"},
        {"{hinge: [1, 1]}", "scene:3:11: ", "needs the key 'body'"},
        {"{body: arm}", "scene:3:11: ", "hinge, slider, spring or rope"},
        {"{hinge: [1, 1], rope: [1, 1, 2, 2], body: arm}", "scene:3:26: ", "of one kind"},
        {"{hinge: [1, 1], length: 4, body: arm}", "scene:3:26: ", "'length' does not go with 'hinge'"},
        {"{rope: [1, 1, 2, 2], motor: 4, body: arm}", "scene:3:31: ", "'motor' does not go with 'rope'"},
        {"{rope: [1, 1], body: arm}", "scene:3:17: ", "[x1, y1, x2, y2]"},
        {"{hinge: [1, 1], strength: 4, body: arm}", "scene:3:36: ", "no 'motor'"},
        {"{slider: [1, 1], range: [5, 9], body: arm}", "scene:3:34: ", "0 or less"},
        {"{slider: [1, 1], reverses: true, motor: 9, body: arm}", "scene:3:37: ", "a 'motor' and a 'range'"},
        {"{hinge: [1, 1], reverses: true, body: arm}", "scene:3:26: ", "'reverses' does not go with 'hinge'"},
        {"{slider: [1, 1], direction: [0, 0], body: arm}", "scene:3:38: ", "cannot be [0, 0]"},
        {"{spring: [1, 1, 2, 2], frequency: 31, body: arm}", "scene:3:44: ", "to 30"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        refused(with_joint(cases[i][0]).text, cases[i][1], cases[i][2]);
    refused("sand: {joints: {hinge: [1, 1], body: a}}", "scene:1:38: ", "'body: NAME'");
    refused("dots:\nevents: {tick: 1, joints: {hinge: [1, 1], body: a}}", "scene:2:28: ", "no 'sand' key");
}

static void only_a_stroke_for_a_body_with_no_name_welds(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand: {paint: {rect: [1, 1, 2, 2], material: wood, body: true, welds: true}}");
    assert_true(silt_scene_desc(scene)->start[0].as.paint.welds);
    silt_scene_destroy(scene);
    refused("sand: {paint: {welds: true, rect: [1, 1, 2, 2], material: wood, body: a}}",
            "scene:1:16: ", "'body: true'");
}

static void an_event_can_use_a_body_once_it_has_been_painted(void **state) {
    (void)state;
#define JOIN(tick) "- {tick: " #tick ", joints: {hinge: [1, 1], body: late}}\n"
#define PAINT(tick) "- {tick: " #tick ", paint: {rect: [1, 1, 2, 2], material: wood, body: late}}\n"
    silt_scene_destroy(accepted("sand:\nevents:\n" JOIN(9) PAINT(20) PAINT(5)));
    silt_scene_destroy(accepted("sand:\nevents:\n" PAINT(5) JOIN(5)));
    refused("sand:\nevents:\n" JOIN(5) PAINT(5), "scene:3:43: ", "first painted on line 4");
    refused("sand:\nevents:\n" PAINT(9) JOIN(5), "scene:4:43: ", "does not exist yet");
    refused(TWO_BODIES "events: {tick: 1, paint: {body: arms, spin: 1}}", "scene:3:33: ", "did you mean 'arm'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_names_its_body_and_gives_it_motion),
        cmocka_unit_test(only_what_is_static_or_organic_makes_a_body),
        cmocka_unit_test(joints_follow_the_strokes_and_hold_the_middles_of_cells),
        cmocka_unit_test(a_wrong_joint_is_refused_at_its_place),
        cmocka_unit_test(only_a_stroke_for_a_body_with_no_name_welds),
        cmocka_unit_test(an_event_can_use_a_body_once_it_has_been_painted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
