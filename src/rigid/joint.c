#include "rigid/joint.h"

/* In cells a step, each step: the gravity by which a motor's strength is counted. */
static const double standard_gravity = 150.0 / (60 * 60);

/* Of the hand: its angular frequency in a step, and the most that it accelerates what it holds. */
static const double hand_frequency = 0.5, hand_acceleration = 1;

/* In cells. */
static const double seat_radius = 3.5;

/* The sine of the angle by which a wall may be out of line with a slider, and still run along it. */
static const double most_slant = 0.02;

/* In cells: how near a slider comes to a stop before its motor turns back. The ground may lie just at the stop. */
static const double stop_slack = 0.25;

static Vec2 centre_of(const JointEnd *end) { return end->body ? end->body->position : end->anchor; }

static void describe_motor(SolverJoint *solved, const Joint *joint, double steps_per_second) {
    const RigidBody *a = joint->ends[0].body, *b = joint->ends[1].body;
    const double weight = (b->mass + (a ? a->mass : 0)) * standard_gravity;
    const double arm = joint->kind == JOINT_HINGE ? b->reach + vec2_length(solved->arms[1]) : 1;
    solved->motor_speed = joint->motor / steps_per_second;
    solved->strength = joint->strength * weight * arm;
}

SolverJoint joint_for_solver(const Joint *joint, double steps_per_second) {
    const JointEnd *ends = joint->ends;
    const RigidBody *a = ends[0].body, *b = ends[1].body;
    const double mass = a ? a->mass * b->mass / (a->mass + b->mass) : b->mass;
    const double frequency = joint->kind == JOINT_HAND ? hand_frequency : 2 * PI * joint->frequency / steps_per_second;
    SolverJoint solved = {.kind = joint->kind,
                          .separation = vec2_sub(centre_of(&ends[1]), centre_of(&ends[0])),
                          .axis = joint_axis(joint),
                          .twist = wrap_angle(b->angle - (a ? a->angle : 0) - joint->twist),
                          .range = {joint->range[0], joint->range[1]},
                          .length = joint->length,
                          .stiffness = mass * frequency * frequency,
                          .damping_ratio = joint->kind == JOINT_HAND ? 1 : joint->damping,
                          .strength = joint->kind == JOINT_HAND ? mass * hand_acceleration : 0,
                          .forces = joint->forces};
    for (int i = 0; i < 2; i++) solved.arms[i] = vec2_sub(joint_end_at(&ends[i]), centre_of(&ends[i]));
    if (joint->has_motor) {
        describe_motor(&solved, joint, steps_per_second);
    } else if (joint->kind == JOINT_HINGE) {
        solved.motor_speed = joint->drive.speed / steps_per_second;
        solved.strength = fabs(joint->drive.torque) / (steps_per_second * steps_per_second);
        solved.forces.motor = clamp_double(solved.forces.motor, -solved.strength, solved.strength);
    }
    return solved;
}

void joint_reverse_at_stop(Joint *joint) {
    const Vec2 gap = vec2_sub(joint_end_at(&joint->ends[1]), joint_end_at(&joint->ends[0]));
    const double travel = vec2_dot(gap, joint_axis(joint));
    const double left = joint->motor > 0 ? joint->range[1] - travel : travel - joint->range[0];
    if (joint->motor != 0 && left < min_double(stop_slack, (joint->range[1] - joint->range[0]) / 4))
        joint->motor = -joint->motor;
}

bool joints_let_overlap(const RigidBody *a, const RigidBody *b) {
    for (const Joint *joint = a->first_joint; joint; joint = joint_next_of(joint, a))
        if ((joint->kind == JOINT_HINGE || joint->kind == JOINT_SLIDER) &&
            (joint->ends[0].body == b || joint->ends[1].body == b))
            return true;
    return false;
}

bool joints_bear_across(const RigidBody *body, Vec2 normal) {
    for (const Joint *joint = body->first_joint; joint; joint = joint_next_of(joint, body))
        if (joint->kind == JOINT_SLIDER && !joint->ends[0].body && fabs(vec2_dot(joint->axis, normal)) < most_slant)
            return true;
    return false;
}

bool joints_are_seated_at(const RigidBody *body, Vec2 at) {
    for (const Joint *joint = body->first_joint; joint; joint = joint_next_of(joint, body))
        if (joint->kind == JOINT_HINGE && !joint->ends[0].body &&
            vec2_length(vec2_sub(at, joint->ends[0].anchor)) < seat_radius)
            return true;
    return false;
}
