#include "common/tools/bodies/joint_tool.h"

#include <math.h>

static const double eighth_turn = 0.7853981633974483;
static const double snap_angle = 0.1; /* radians: a slider this near to level, upright or diagonal is made exactly so */

JointTool joint_tool_start(Session *session) {
    return (JointTool){
        .session = session,
        .motors =
            {[SILT_JOINT_HINGE] = {.speed = 2, .strength = 20}, [SILT_JOINT_SLIDER] = {.speed = 20, .strength = 20}},
        .has_stops = true,
        .reverses = true,
        .frequency = 1,
        .damping = 0.1};
}

void joint_tool_refresh(JointTool *tool) {
    if (tool->generation == tool->session->generation) return;
    tool->dragging = false;
    tool->chosen = 0;
    tool->generation = tool->session->generation;
}

static double distance(GridPoint a, GridPoint b) { return hypot(a.x - b.x, a.y - b.y); }

/* The centre of a ring is no cell of it, so centres are searched apart from cells. */
JointEnd joint_tool_end_at_pointer(const JointTool *tool) {
    const silt_world *world = tool->session->world;
    const silt_body_id under = body_near(world, tool->pointer, 0);
    JointEnd end = {tool->pointer, body_near(world, tool->pointer, tool->tolerance)};
    double nearest = tool->tolerance;
    for (size_t i = 0; i < silt_body_count(world); i++) {
        const silt_body body = silt_body_at(world, i);
        const GridPoint centre = {body.x, body.y};
        if (distance(centre, tool->pointer) > nearest || (under != SILT_NO_BODY && under != body.id)) continue;
        nearest = distance(centre, tool->pointer);
        end = (JointEnd){centre, body.id};
    }
    return end;
}

void joint_tool_press(JointTool *tool) {
    const silt_world *world = tool->session->world;
    const JointEnd end = joint_tool_end_at_pointer(tool);
    tool->anchor = end.point;
    tool->pressed = end.body == SILT_NO_BODY ? (silt_body){0} : silt_body_at(world, silt_body_index(world, end.body));
    tool->dragging = true;
}

/* The end that was pressed on, where its body has since taken it. */
static JointEnd first_end(const JointTool *tool) {
    const silt_world *world = tool->session->world;
    const silt_body *then = &tool->pressed;
    const size_t index = then->id == SILT_NO_BODY ? SILT_NO_INDEX : silt_body_index(world, then->id);
    if (index == SILT_NO_INDEX) return (JointEnd){tool->anchor, SILT_NO_BODY};
    const silt_body now = silt_body_at(world, index);
    const double cosine = cos(now.angle - then->angle);
    const double sine = sin(now.angle - then->angle);
    const GridPoint arm = {tool->anchor.x - then->x, tool->anchor.y - then->y};
    return (JointEnd){{now.x + arm.x * cosine - arm.y * sine, now.y + arm.x * sine + arm.y * cosine}, now.id};
}

static bool is_click(const JointTool *tool) { return distance(tool->anchor, tool->pointer) <= tool->tolerance; }

static void aim_slider(const JointTool *tool, silt_joint *joint) {
    if (is_click(tool)) return;
    const GridPoint drag = {joint->to_x - joint->x, joint->to_y - joint->y};
    const double angle = atan2(drag.y, drag.x);
    const double snapped = round(angle / eighth_turn) * eighth_turn;
    const bool snaps = fabs(angle - snapped) <= snap_angle;
    joint->direction[0] = snaps ? round(cos(snapped)) : drag.x;
    joint->direction[1] = snaps ? round(sin(snapped)) : drag.y;
    if (tool->has_stops) joint->range[1] = hypot(drag.x, drag.y);
}

static void apply_options(const JointTool *tool, silt_joint *joint) {
    const Motor *motor = &tool->motors[joint->kind];
    joint->has_motor = motor->is_on;
    joint->motor = motor->is_on ? motor->speed : 0;
    joint->strength = motor->is_on ? motor->strength : 0;
    joint->reverses = tool->reverses && motor->is_on && joint->range[0] < joint->range[1];
    if (joint->kind == SILT_JOINT_SPRING) {
        joint->frequency = tool->frequency;
        joint->damping = tool->damping;
    }
}

silt_joint joint_tool_dragged(const JointTool *tool) {
    const bool has_two_ends = tool->kind == SILT_JOINT_SPRING || tool->kind == SILT_JOINT_ROPE;
    JointEnd from = first_end(tool);
    JointEnd to = is_click(tool) ? from : joint_tool_end_at_pointer(tool);
    if (from.body == to.body) {
        to.body = SILT_NO_BODY;
        if (has_two_ends) from.body = SILT_NO_BODY;
    } else if (from.body == SILT_NO_BODY) {
        /* A hinge or a slider stays where the drag began, even if that is beside the body. */
        const JointEnd on_body = {has_two_ends ? to.point : from.point, to.body};
        to = (JointEnd){has_two_ends ? from.point : to.point, SILT_NO_BODY};
        from = on_body;
    }
    silt_joint joint = {.kind = tool->kind,
                        .body = from.body,
                        .to = to.body,
                        .x = from.point.x,
                        .y = from.point.y,
                        .to_x = to.point.x,
                        .to_y = to.point.y};
    if (joint.kind == SILT_JOINT_SLIDER) aim_slider(tool, &joint);
    apply_options(tool, &joint);
    return joint;
}

size_t joint_tool_chosen(const JointTool *tool) {
    for (size_t i = 0; tool->chosen && i < silt_joint_count(tool->session->world); i++)
        if (silt_joint_at(tool->session->world, i).id == tool->chosen) return i;
    return SILT_NO_INDEX;
}

void joint_tool_choose(JointTool *tool, size_t index) {
    tool->chosen = 0;
    if (index == SILT_NO_INDEX) return;
    const silt_joint joint = silt_joint_at(tool->session->world, index);
    tool->chosen = joint.id;
    tool->kind = joint.kind;
    tool->motors[joint.kind].is_on = joint.has_motor;
    if (joint.has_motor) tool->motors[joint.kind] = (Motor){true, joint.motor, joint.strength};
    if (joint.kind == SILT_JOINT_SLIDER) {
        tool->has_stops = joint.range[0] < joint.range[1];
        if (joint.has_motor && tool->has_stops) tool->reverses = joint.reverses;
    }
    if (joint.kind == SILT_JOINT_SPRING) {
        tool->frequency = joint.frequency;
        tool->damping = joint.damping;
    }
}

/* Begins an action, and chooses the new joint. */
static bool add_joint(JointTool *tool, const silt_joint *joint) {
    Session *session = tool->session;
    session_begin_action(session);
    if (!session_apply(session, &(silt_command){SILT_COMMAND_ADD_JOINT, {.joint = *joint}})) return false;
    tool->chosen = silt_joint_at(session->world, silt_joint_count(session->world) - 1).id;
    return true;
}

static void remove_joint(JointTool *tool, silt_joint_id id) {
    session_apply(tool->session, &(silt_command){SILT_COMMAND_REMOVE_JOINT, {.joint_id = id}});
}

/* A new slider counts its range from where it is. */
static void keep_stops(silt_joint *joint) {
    if (joint->range[0] == joint->range[1]) return;
    const double travel =
        (joint->x - joint->to_x) * joint->direction[0] + (joint->y - joint->to_y) * joint->direction[1];
    joint->range[0] = fmin(joint->range[0] - travel, 0);
    joint->range[1] = fmax(joint->range[1] - travel, 0);
}

/* The old one goes last, so that it stays if the new one is refused. */
void joint_tool_change(JointTool *tool) {
    const size_t index = joint_tool_chosen(tool);
    if (index == SILT_NO_INDEX) return;
    const silt_joint old = silt_joint_at(tool->session->world, index);
    silt_joint joint = old;
    keep_stops(&joint);
    apply_options(tool, &joint);
    if (old.reverses && joint.reverses) joint.motor = copysign(joint.motor, old.motor);
    if (add_joint(tool, &joint)) remove_joint(tool, old.id);
}

/* A click on the end of a rope or a spring may still pin the body there. */
static bool choose_clicked(JointTool *tool, const silt_joint *placed) {
    const size_t index = is_click(tool) ? joint_tool_hovered(tool) : SILT_NO_INDEX;
    if (index == SILT_NO_INDEX) return false;
    const silt_joint_kind kind = silt_joint_at(tool->session->world, index).kind;
    if (placed->body != SILT_NO_BODY && (kind == SILT_JOINT_SPRING || kind == SILT_JOINT_ROPE)) return false;
    joint_tool_choose(tool, index);
    return true;
}

void joint_tool_release(JointTool *tool) {
    if (!tool->dragging) return;
    tool->dragging = false;
    const silt_joint joint = joint_tool_dragged(tool);
    const char *kind = silt_joint_kind_name(joint.kind);
    if (choose_clicked(tool, &joint)) return;
    tool->chosen = 0;
    if (joint.body != SILT_NO_BODY)
        add_joint(tool, &joint);
    else if (first_end(tool).body != SILT_NO_BODY)
        session_notify(tool->session, false, "Drag the %s from the body to another one, or to a fixed point.", kind);
    else
        session_notify(tool->session, false, "A %s needs a body. Paint one with Body switched on.", kind);
}

static double distance_to_joint(GridPoint point, const silt_joint *joint) {
    const GridPoint span = {joint->to_x - joint->x, joint->to_y - joint->y};
    const double squared = span.x * span.x + span.y * span.y;
    const double along = (point.x - joint->x) * span.x + (point.y - joint->y) * span.y;
    const double share = squared > 0 ? fmin(fmax(along / squared, 0), 1) : 0;
    return distance(point, (GridPoint){joint->x + share * span.x, joint->y + share * span.y});
}

size_t joint_tool_hovered(const JointTool *tool) {
    size_t best = SILT_NO_INDEX;
    double nearest = 2 * tool->tolerance; /* a joint is drawn about as wide as the tolerance */
    for (size_t i = 0; i < silt_joint_count(tool->session->world); i++) {
        const silt_joint joint = silt_joint_at(tool->session->world, i);
        const double gap = distance_to_joint(tool->pointer, &joint);
        if (gap > nearest) continue;
        best = i;
        nearest = gap;
    }
    return best;
}

void joint_tool_remove(JointTool *tool, size_t index) {
    if (index == SILT_NO_INDEX) return;
    session_begin_action(tool->session);
    remove_joint(tool, silt_joint_at(tool->session->world, index).id);
}

Name joint_end_label(const silt_world *world, silt_body_id id) {
    if (id == SILT_NO_BODY) return (Name){"the world"};
    const silt_body body = silt_body_at(world, silt_body_index(world, id));
    return body_label(&body);
}
