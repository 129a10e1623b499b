#include "rigid/body.h"

#include "rigid/collision/narrowphase.h"

/* In radians a step, for what is no disc. Collisions take the arc of a corner for a straight line. */
static const double top_polygon_spin = 0.4;

static Aabb bounds_at(const RigidBody *body, Pose pose, double margin) {
    const Collider *collider = &body->shape.collider;
    const Vec2 half = vec2_scale(vec2_sub(collider->bounds.most, collider->bounds.least), 0.5);
    const Vec2 middle = pose_to_world(pose, vec2_add(collider->bounds.least, half));
    const double cosine = fabs(pose.rotation.x), sine = fabs(pose.rotation.y);
    const Vec2 turned = {half.x * cosine + half.y * sine, half.x * sine + half.y * cosine};
    const Vec2 extent = collider->disc_radius > 0 ? half : turned;
    return aabb_of(vec2_sub(middle, extent), vec2_add(middle, extent), margin);
}

static double reach_of(const RigidBody *body) {
    const Collider *collider = &body->shape.collider;
    if (collider->disc_radius > 0)
        return vec2_length(vec2_sub(collider->disc_centre, body->centre)) + collider->disc_radius;
    double square = 0;
    for (const Vertex *vertex = collider->vertices.items; vertex < list_end(&collider->vertices); vertex++) {
        const Vec2 arm = vec2_sub(vertex->at, body->centre);
        square = max_double(square, vec2_dot(arm, arm));
    }
    return sqrt(square) + SKIN;
}

void body_set_centre(RigidBody *body, Vec2 centre) {
    const Vec2 at = vec2_add(body->position, vec2_rotate(vec2_sub(centre, body->centre), body->rotation));
    body->velocity = body_velocity_at(body, at);
    body->position = at;
    body->centre = centre;
}

static void update_pose(RigidBody *body) {
    body->rotation = vec2_at_angle(body->angle);
    body->from = body_pose(body);
    body->to = body->from;
    body->bounds = bounds_at(body, body->from, 0);
}

void body_update(RigidBody *body) {
    body->reach = reach_of(body);
    update_pose(body);
}

void body_limit_speed(RigidBody *body) {
    if (body->is_guest) return;
    const double square = vec2_dot(body->velocity, body->velocity);
    if (square > TOP_BODY_SPEED * TOP_BODY_SPEED)
        body->velocity = vec2_scale(body->velocity, TOP_BODY_SPEED / sqrt(square));
    const double most = min_double(body->shape.collider.disc_radius > 0 ? TOP_BODY_SPIN : top_polygon_spin,
                                   TOP_BODY_SPEED / body->reach);
    body->spin = clamp_double(body->spin, -most, most);
}

void body_sweep(RigidBody *body) {
    body->from = body_pose(body);
    body->to = pose_about(body->centre, vec2_add(body->position, body->shift),
                          vec2_rotate(body->rotation, vec2_at_angle(clamp_double(body->turn, -PI, PI))));
    body->bounds = aabb_join(bounds_at(body, body->from, CONTACT_MARGIN), bounds_at(body, body->to, CONTACT_MARGIN));
}

void body_advance(RigidBody *body) {
    body->position = vec2_add(body->position, body->shift);
    body->angle = wrap_angle(body->angle + body->turn);
    update_pose(body);
}

void body_release(RigidBody *body, const silt_allocator *allocator) {
    shape_release(&body->shape, allocator);
    memory_release(allocator, body->contacts.items);
}
