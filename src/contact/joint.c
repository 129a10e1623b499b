#include "contact/joint.h"

#include "contact/softness.h"

/* Of a joint that is meant to be rigid, as for a contact. A stiffer one would ring against a contact that holds the
 * same body. */
static const double rigid_stiffness = 0.8, rigid_damping_ratio = 4;

/* A joint as it lies in this substep. */
typedef struct Link {
    SolverJoint *joint;
    SolverBody *a, *b;
    Vec2 arms[2];
    Vec2 gap; /* from the end on a to that on b */
    double seconds;
    bool is_relaxing;
} Link;

/* One direction in which a joint acts. For a torque alone, the way is 0 and the arms are 1. */
typedef struct JointRow {
    Vec2 way;
    double arms[2];
} JointRow;

static const JointRow turning = {{0, 0}, {1, 1}};

static Link link_of(const Island *island, SolverJoint *joint, double seconds) {
    Link link = {.joint = joint, .a = island->bodies + joint->a, .b = island->bodies + joint->b, .seconds = seconds};
    link.arms[0] = vec2_rotate(joint->arms[0], vec2_at_angle(link.a->turn));
    link.arms[1] = vec2_rotate(joint->arms[1], vec2_at_angle(link.b->turn));
    const Vec2 separation = vec2_add(joint->separation, vec2_sub(link.b->shift, link.a->shift));
    link.gap = vec2_add(separation, vec2_sub(link.arms[1], link.arms[0]));
    return link;
}

/* Both bodies are pushed at the end on b, so a slider that has gone far turns a by a long arm. */
static JointRow row_along(const Link *link, Vec2 way) {
    return (JointRow){way, {vec2_cross(vec2_add(link->arms[0], link->gap), way), vec2_cross(link->arms[1], way)}};
}

static Vec2 slider_axis(const Link *link) { return vec2_rotate(link->joint->axis, vec2_at_angle(link->a->turn)); }

static JointRow motor_row(const Link *link) {
    return link->joint->kind == JOINT_SLIDER ? row_along(link, slider_axis(link)) : turning;
}

static void apply(const Link *link, JointRow row, double force) {
    const double impulse = force * link->seconds;
    link->a->velocity = vec2_add_scaled(link->a->velocity, row.way, -impulse * link->a->inverse_mass);
    link->a->spin -= impulse * row.arms[0] * link->a->inverse_inertia;
    link->b->velocity = vec2_add_scaled(link->b->velocity, row.way, impulse * link->b->inverse_mass);
    link->b->spin += impulse * row.arms[1] * link->b->inverse_inertia;
}

static void apply_at_point(const Link *link, Vec2 force) {
    apply(link, (JointRow){force, {vec2_cross(link->arms[0], force), vec2_cross(link->arms[1], force)}}, 1);
}

static double speed_along(const Link *link, JointRow row) {
    return vec2_dot(vec2_sub(link->b->velocity, link->a->velocity), row.way) + link->b->spin * row.arms[1] -
           link->a->spin * row.arms[0];
}

static double mass_along(const Link *link, JointRow row) {
    return 1 / ((link->a->inverse_mass + link->b->inverse_mass) * vec2_dot(row.way, row.way) +
                link->a->inverse_inertia * row.arms[0] * row.arms[0] +
                link->b->inverse_inertia * row.arms[1] * row.arms[1]);
}

/* Of an end, over the coming substep: along the chord of its arc. The bend is bounded, or it could run away. */
static Vec2 chord_velocity(const SolverBody *body, Vec2 arm, double seconds) {
    const Vec2 tangential = vec2_add_scaled(body->velocity, vec2_perpendicular(arm), body->spin);
    return vec2_add_scaled(tangential, arm, -min_double(body->spin * body->spin * seconds, 0.1 / seconds) / 2);
}

static Vec2 parting_velocity(const Link *link) {
    return vec2_sub(chord_velocity(link->b, link->arms[1], link->seconds),
                    chord_velocity(link->a, link->arms[0], link->seconds));
}

static Softness rigid_softness(const Link *link) {
    if (link->is_relaxing) return (Softness){.seconds = link->seconds, .rate = 1 / link->seconds, .mass_scale = 1};
    return softness_for(link->seconds, rigid_stiffness, rigid_damping_ratio);
}

static Softness hand_softness(const Link *link) {
    const double frequency = sqrt(link->joint->stiffness * link->b->inverse_mass);
    return softness_for(link->seconds, frequency * link->seconds, link->joint->damping_ratio);
}

static void set_force(const Link *link, JointRow row, double *force, double wanted) {
    apply(link, row, wanted - *force);
    *force = wanted;
}

/* The force that takes an error away softly. */
static double soft_force(const Link *link, JointRow row, Softness soft, double force, double error, double speed) {
    return force * (1 - soft.forgotten) -
           mass_along(link, row) * soft.rate * soft.mass_scale * (speed + soft.bias_rate * error);
}

static void hold(const Link *link, JointRow row, double *force, double error) {
    set_force(link, row, force, soft_force(link, row, rigid_softness(link), *force, error, speed_along(link, row)));
}

/* Keeps `side` times `excess` from rising above 0. */
static void limit(const Link *link, JointRow row, double side, double excess, double speed) {
    double *force = &link->joint->forces.along;
    const double if_slack = *force - mass_along(link, row) / link->seconds * (speed + excess / link->seconds);
    const double wanted =
        side * excess < 0 ? if_slack : soft_force(link, row, rigid_softness(link), *force, excess, speed);
    set_force(link, row, force, side * wanted < 0 ? wanted : 0);
}

/* The impulse at a hinge that changes by so much how fast its ends part. Both axes are solved at once, since a long arm
 * couples them. */
static Vec2 impulse_for(const Link *link, Vec2 change) {
    const Vec2 p = link->arms[0], q = link->arms[1];
    const double mass = link->a->inverse_mass + link->b->inverse_mass;
    const double i = link->a->inverse_inertia, j = link->b->inverse_inertia;
    const double xx = mass + i * p.y * p.y + j * q.y * q.y, yy = mass + i * p.x * p.x + j * q.x * q.x;
    const double xy = -i * p.x * p.y - j * q.x * q.y;
    return vec2_scale((Vec2){yy * change.x - xy * change.y, xx * change.y - xy * change.x}, 1 / (xx * yy - xy * xy));
}

/* Returns the force that it has added. */
static double drive(const Link *link, JointRow row, double mass) {
    SolverJoint *joint = link->joint;
    const double before = joint->forces.motor;
    const double force = before + mass * (joint->motor_speed - speed_along(link, row)) / link->seconds;
    set_force(link, row, &joint->forces.motor, clamp_double(force, -joint->strength, joint->strength));
    return joint->forces.motor - before;
}

/* A torque would turn each body about its own centre. The force that keeps the hinge shut comes with it, so
 * what the hinge's spring has forgotten of that force must first be taken off the torque too. */
static void drive_hinge(const Link *link) {
    double *motor = &link->joint->forces.motor;
    set_force(link, turning, motor, *motor * (1 - rigid_softness(link).forgotten));
    const Vec2 opening = vec2_perpendicular(
        vec2_add_scaled(vec2_scale(link->arms[0], link->a->inverse_inertia), link->arms[1], link->b->inverse_inertia));
    const Vec2 closing = impulse_for(link, vec2_scale(opening, -1));
    const double torque = drive(link, turning, 1 / (1 / mass_along(link, turning) + vec2_dot(opening, closing)));
    apply_at_point(link, vec2_scale(closing, torque));
    link->joint->forces.at_point = vec2_add_scaled(link->joint->forces.at_point, closing, torque);
}

static void solve_point(const Link *link, Softness soft, double strength) {
    const Vec2 error = vec2_add_scaled(parting_velocity(link), link->gap, soft.bias_rate);
    Vec2 *kept = &link->joint->forces.at_point;
    Vec2 force =
        vec2_add_scaled(vec2_scale(*kept, 1 - soft.forgotten), impulse_for(link, error), -soft.rate * soft.mass_scale);
    if (strength > 0 && vec2_length(force) > strength) force = vec2_scale(vec2_unit(force), strength);
    apply_at_point(link, vec2_sub(force, *kept));
    *kept = force;
}

static void solve_slider(const Link *link) {
    SolverJoint *joint = link->joint;
    const Vec2 axis = slider_axis(link), normal = vec2_perpendicular(axis);
    if (joint->strength > 0) drive(link, motor_row(link), mass_along(link, motor_row(link)));
    if (joint->range[0] < joint->range[1]) {
        const JointRow row = row_along(link, axis);
        const double travel = vec2_dot(link->gap, axis);
        const int end = 2 * travel > joint->range[0] + joint->range[1];
        limit(link, row, end ? 1 : -1, travel - joint->range[end], speed_along(link, row));
    }
    hold(link, turning, &joint->forces.torque, joint->twist + link->b->turn - link->a->turn);
    hold(link, row_along(link, normal), &joint->forces.across, vec2_dot(link->gap, normal));
}

/* Only its damping is implicit, so an undamped spring keeps its energy. */
static void solve_spring(const Link *link, JointRow row, double stretch, double speed) {
    SolverJoint *joint = link->joint;
    const double mass = mass_along(link, row),
                 stiffness = min_double(joint->stiffness, mass / (link->seconds * link->seconds));
    const double damping = 2 * joint->damping_ratio * sqrt(stiffness * mass), implicit = damping * link->seconds / mass;
    set_force(link, row, &joint->forces.along,
              (joint->forces.along * implicit - stiffness * stretch - damping * speed) / (1 + implicit));
}

static void solve_distance(const Link *link) {
    SolverJoint *joint = link->joint;
    const double distance = vec2_length(link->gap), stretch = distance - joint->length;
    if (distance < 1e-9) return;
    const JointRow row = row_along(link, vec2_scale(link->gap, 1 / distance));
    const double speed =
        (vec2_length(vec2_add_scaled(link->gap, parting_velocity(link), link->seconds)) - distance) / link->seconds;
    if (joint->kind == JOINT_ROPE) {
        limit(link, row, 1, stretch, speed);
        return;
    }
    solve_spring(link, row, stretch, speed);
}

static void warm_start(const Link *link) {
    const SolverJoint *joint = link->joint;
    apply(link, motor_row(link), joint->forces.motor);
    switch (joint->kind) {
    case JOINT_HINGE:
    case JOINT_HAND: apply_at_point(link, joint->forces.at_point); break;
    case JOINT_SLIDER:
        apply(link, row_along(link, slider_axis(link)), joint->forces.along);
        apply(link, row_along(link, vec2_perpendicular(slider_axis(link))), joint->forces.across);
        apply(link, turning, joint->forces.torque);
        break;
    case JOINT_SPRING:
    case JOINT_ROPE: apply(link, row_along(link, vec2_unit(link->gap)), joint->forces.along); break;
    }
}

static void solve(const Link *link) {
    const SolverJoint *joint = link->joint;
    switch (joint->kind) {
    case JOINT_HINGE:
        solve_point(link, rigid_softness(link), 0);
        if (joint->strength > 0) drive_hinge(link);
        break;
    case JOINT_HAND: solve_point(link, hand_softness(link), joint->strength); break;
    case JOINT_SLIDER: solve_slider(link); break;
    case JOINT_SPRING:
    case JOINT_ROPE: solve_distance(link); break;
    }
}

void joints_relax(const Island *island, double seconds) {
    for (size_t i = 0; i < island->joint_count; i++) {
        SolverJoint copy = island->joints[i];
        if (copy.kind == JOINT_SPRING || copy.kind == JOINT_HAND) continue;
        Link link = link_of(island, &copy, seconds);
        link.is_relaxing = true;
        solve(&link);
    }
}

void joints_solve(const Island *island, double seconds) {
    for (size_t i = 0; i < island->joint_count; i++) {
        const Link link = link_of(island, &island->joints[i], seconds);
        warm_start(&link);
    }
    for (size_t i = 0; i < island->joint_count; i++) {
        const Link link = link_of(island, &island->joints[i], seconds);
        solve(&link);
    }
}
