/* The sidebar for joints, and the tooltip of a body. */
#include <math.h>
#include <stdio.h>

#include "play/panels/toolbox.h"

enum { MAX_LISTED_JOINTS = 200 };

static const Choice kinds[SILT_JOINT_KIND_COUNT] = {
    [SILT_JOINT_HINGE] = {"Hinge",
                          "Click a body to pin it there. Drag from the pivot to a second body to join the two."},
    [SILT_JOINT_SLIDER] =
        {"Slider", "Drag from a body along the way that it may slide. End on a second body to slide along that."},
    [SILT_JOINT_SPRING] = {"Spring", "Drag from a body to a second one, or to a point of the world."},
    [SILT_JOINT_ROPE] = {"Rope", "Drag from a body to a second one, or to a point of the world."},
};

void body_tooltip(const silt_world *world, silt_body_id id) {
    const silt_body body = silt_body_at(world, silt_body_index(world, id));
    ui_begin_tooltip();
    ui_text(UI_HEADING, body_label(&body).text);
    ui_print(UI_PLAIN, "Mass %.*f, in %zu cell%s", body.mass < 100, body.mass, body.cells, body.cells == 1 ? "" : "s");
    if (body.is_asleep)
        ui_text(UI_PLAIN, "At rest");
    else
        ui_print(UI_PLAIN, "Speed %.0f cells/s, spin %.1f rad/s", hypot(body.vx, body.vy), body.spin);
    ui_end_tooltip();
}

/* A joint changes once, when its slider is let go. */
static bool option_slider(const char *name, double *value, double least, double most, bool logarithmic,
                          const char *format) {
    toolbox_slider(name, value, least, most, logarithmic, format);
    return ui_just_released();
}

/* These return whether an option has changed. */

static bool motor_settings(JointTool *tool) {
    Motor *motor = &tool->motors[tool->kind];
    const bool turns = tool->kind == SILT_JOINT_HINGE;
    const double fastest = turns ? 20 : 200;
    bool changed = ui_switch("Motor", &motor->is_on);
    ui_begin_disabled(!motor->is_on);
    changed |= option_slider("Speed", &motor->speed, -fastest, fastest, false, turns ? "%.1f rad/s" : "%.0f cells/s");
    ui_help(turns ? "Clockwise or, below 0, the other way. At 0 it is a brake."
                  : "Along the drag or, below 0, back. At 0 it is a brake.");
    changed |= option_slider("Strength", &motor->strength, 0.1, 1000, true, "%.1f × weight");
    ui_help("The most that the motor gives, in weights of the bodies that it joins.");
    if (!turns && tool->has_stops) changed |= ui_switch("Turn back at each stop", &tool->reverses);
    ui_end_disabled();
    return changed;
}

static bool spring_settings(JointTool *tool) {
    bool changed = option_slider("Frequency", &tool->frequency, 0.2, SILT_MAX_SPRING_FREQUENCY, true, "%.1f a second");
    ui_help("How often it bounces. A higher one is stiffer.");
    changed |= option_slider("Damping", &tool->damping, 0, 1, false, "%.2f");
    ui_help("At 0 it bounces for ever, and at 1 not at all.");
    return changed;
}

static void joint_settings(JointTool *tool) {
    const int pressed = toolbox_choices(kinds, SILT_JOINT_KIND_COUNT, SILT_JOINT_KIND_COUNT, (int)tool->kind);
    if (pressed >= 0) {
        joint_tool_choose(tool, SILT_NO_INDEX);
        tool->kind = (silt_joint_kind)pressed;
    }
    const bool has_chosen = joint_tool_chosen(tool) != SILT_NO_INDEX;
    if (has_chosen)
        ui_print(UI_ACCENT, "You are changing the marked %s. Esc lets it go.", silt_joint_kind_name(tool->kind));
    else
        ui_text(UI_DIM, kinds[tool->kind].help);
    ui_begin_disabled(has_chosen);
    if (tool->kind == SILT_JOINT_SLIDER) ui_switch("Stop at the ends of the drag", &tool->has_stops);
    ui_end_disabled();
    if (tool->kind == SILT_JOINT_ROPE) return;
    if (tool->kind == SILT_JOINT_SPRING ? spring_settings(tool) : motor_settings(tool)) joint_tool_change(tool);
}

static void joint_list(JointTool *tool) {
    const silt_world *world = tool->session->world;
    const size_t count = silt_joint_count(world);
    size_t removed = SILT_NO_INDEX;
    if (count) ui_text(UI_HEADING, "In this world");
    for (size_t i = 0; i < count && i < MAX_LISTED_JOINTS; i++) {
        const silt_joint joint = silt_joint_at(world, i);
        ui_push((int)joint.id);
        if (ui_button("Remove", 0)) removed = i;
        ui_same_line();
        char label[2 * sizeof(Name) + 32];
        snprintf(label, sizeof label, "%s%s: %s to %s", kinds[joint.kind].name, joint.has_motor ? " with motor" : "",
                 joint_end_label(world, joint.body).text, joint_end_label(world, joint.to).text);
        const bool is_chosen = joint.id == tool->chosen;
        if (ui_row(label, is_chosen)) joint_tool_choose(tool, is_chosen ? SILT_NO_INDEX : i);
        ui_help(label);
        ui_pop();
    }
    if (count > MAX_LISTED_JOINTS) ui_print(UI_DIM, "And %zu more.", count - MAX_LISTED_JOINTS);
    joint_tool_remove(tool, removed);
}

void joint_panel(JointTool *tool) {
    joint_settings(tool);
    joint_list(tool);
}
