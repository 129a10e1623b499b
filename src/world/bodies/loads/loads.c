#include "world/bodies/loads/loads.h"

#include "core/field.h"
#include "world/bodies/raster/raster.h"

/* In cells: how far outside its cells a body feels anything. */
enum { REACH = 3 };

/* A body that sleeps wakes when the force on it has changed by this share of its weight, or its support by this share.
 */
static const double waking_load = 0.02, waking_support = 0.2;

/* A hand steadies what it holds: the share of the swing about it that it takes in a step. */
static const double hand_damping = 0.09;

Run first_run(ProbeLoop loop) {
    int first = 0;
    while (first < loop_length(loop) && probe_at(loop, first - 1)->medium == probe_at(loop, first)->medium) first++;
    return first == loop_length(loop) ? (Run){0, first} : next_run(loop, (Run){first, first});
}

Run next_run(ProbeLoop loop, Run run) {
    Run next = {run.end, run.end + 1};
    const Medium medium = probe_at(loop, next.first)->medium;
    while (next.end - next.first < loop_length(loop) && probe_at(loop, next.end)->medium == medium) next.end++;
    return next;
}

bool loading_add_support(Loading *loading, CellBody *bed, Vec2 arm, Vec2 normal, double strength) {
    RigidBody *body = &loading->body->rigid;
    loading->support += strength;
    return loading->is_trial ||
           rigid_add_support(&loading->bodies->rigid, body, (RigidBody *)bed, vec2_add(body->position, arm),
                             vec2_scale(normal, -1), strength, loading->error);
}

static Area surroundings_of(const Bodies *bodies, const CellBody *body) {
    const GridPoint least = point_under(body->rigid.bounds.least), most = point_under(body->rigid.bounds.most);
    return area_clip(area_grow((Area){least.x, least.y, most.x + 1, most.y + 1}, REACH), sand_box(bodies->sand));
}

static bool holds_heavy_matter(const Sand *sand, Area box) {
    uint64_t any = 0;
    for (int column = column_of(box.left); column <= column_of(box.right - 1); column++)
        for (int y = box.top; y < box.bottom; y++)
            any |= (sand_select(sand, column, y, FALLING_CELLS) | sand_crumbs(sand, column, y)) &
                   cells_between(column, box.left, box.right - 1);
    return any != 0;
}

/* What is in free fall weighs nothing, and counts as air. */
static Medium medium_at(const Sand *sand, GridPoint at) {
    if (!sand_contains(sand, at.x, at.y) || sand_is(sand, at.x, at.y, AIRBORNE_CELLS)) return MEDIUM_AIR;
    if (sand_is(sand, at.x, at.y, LIQUID_CELLS)) return MEDIUM_LIQUID;
    return sand_grains(sand, column_of(at.x), at.y) & bit_of(at.x) ? MEDIUM_GRAINS : MEDIUM_AIR;
}

static bool probe_faces(const Loading *loading) {
    Bodies *bodies = loading->bodies;
    const CellBody *body = loading->body;
    const Outline *outline = &body->rigid.shape.outline;
    const Pose raster = raster_pose(&body->raster);
    if (!list_reserve(allocator_of(bodies), &bodies->probes, outline->faces.count, loading->error)) return false;
    bodies->probes.count = outline->faces.count;
    for (size_t i = 0; i < outline->faces.count; i++) {
        const Face face = outline->faces.items[i];
        Probe *probe = &bodies->probes.items[i];
        *probe = (Probe){.arm = vec2_rotate(vec2_sub(face_middle(face), body->rigid.centre), body->rigid.rotation),
                         .normal = vec2_rotate(face_normal(face), body->rigid.rotation)};
        probe->medium = position_outside(bodies, body, raster, face, &probe->at) ? medium_at(bodies->sand, probe->at)
                                                                                 : MEDIUM_SOLID;
        if (probe->medium == MEDIUM_LIQUID || probe->medium == MEDIUM_GRAINS)
            probe->material = sand_material(bodies->sand, sand_rank(bodies->sand, probe->at.x, probe->at.y));
    }
    return true;
}

/* Whether one thing lies against two opposite sides of the body, so that it could compress air that is at rest. */
static bool may_be_a_piston(const Loading *loading) {
    const Bodies *bodies = loading->bodies;
    const Area box = loading->body->rigid.shape.box;
    const Vec2 middle = {(box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0};
    const Vec2 sides[][2] = {{{box.left - 0.5, middle.y}, {box.right + 0.5, middle.y}},
                             {{middle.x, box.top - 0.5}, {middle.x, box.bottom + 0.5}}};
    const Pose raster = raster_pose(&loading->body->raster);
    for (size_t i = 0; i < LENGTH(sides); i++) {
        const GridPoint a = point_under(pose_to_world(raster, sides[i][0])),
                        b = point_under(pose_to_world(raster, sides[i][1]));
        const CellBody *owner = bodies_owner(bodies, a.x, a.y);
        if (sand_is_solid(bodies->sand, a.x, a.y) && sand_is_solid(bodies->sand, b.x, b.y) && owner != loading->body &&
            owner == bodies_owner(bodies, b.x, b.y))
            return true;
    }
    return false;
}

/* Wind acts through the air. */
static void apply_fields(Loading *loading) {
    const Sand *sand = loading->bodies->sand;
    const RigidBody *body = &loading->body->rigid;
    for (const silt_field *field = sand->fields.items; field < list_end(&sand->fields); field++) {
        Vec2 inward;
        if (field->kind == SILT_FIELD_WIND || !field_covers(field, body->position, &inward)) continue;
        const double rate = field->strength / SILT_TICKS_PER_SECOND;
        const double drag = field->kind == SILT_FIELD_DRAG ? rate / (1 + rate) : 0;
        const Vec2 pull = vec2_scale(field_direction(field, inward), rate / SILT_TICKS_PER_SECOND);
        loading->loads.force =
            vec2_add_scaled(loading->loads.force, vec2_add_scaled(pull, body->velocity, -drag), body->mass);
        loading->loads.torque -= drag * body->spin * body->inertia;
    }
}

static double steadying_torque(const Joint *hand) {
    const RigidBody *body = hand->ends[1].body;
    const Vec2 arm = vec2_sub(hand->ends[1].anchor, body->centre);
    return -body->spin * min_double(hand_damping * (body->inertia + body->mass * vec2_dot(arm, arm)), body->inertia);
}

static bool find_loads(Loading *loading) {
    const Sand *sand = loading->bodies->sand;
    const RigidBody *body = &loading->body->rigid;
    const Joint *hand = bodies_hand(loading->bodies);
    const Area box = surroundings_of(loading->bodies, loading->body);
    loading->loads = (Loads){.force = {0, body->mass * sand->gravity},
                             .friction = sand->settings.bodies.friction,
                             .bounce = sand->settings.bodies.bounce};
    if (hand && hand->ends[1].body == body) loading->loads.torque = steadying_torque(hand);
    apply_fields(loading);
    if (area_is_empty(box)) return true;
    loading->air_presses = loading->bodies->air_presses && sand_air_presses_in(sand, box);
    loading->is_exposed = loading->air_presses || holds_heavy_matter(sand, box) || may_be_a_piston(loading);
    if (!loading->is_exposed) return true;
    if (!probe_faces(loading)) return false;
    const Outline *outline = &body->shape.outline;
    for (const Loop *loop = outline->loops.items; loop < list_end(&outline->loops); loop++) {
        const ProbeLoop probes = {loading->bodies->probes.items + loop->first, *loop};
        if (!apply_pressure(loading, probes) || !apply_bearing(loading, probes)) return false;
    }
    apply_drag(loading);
    return true;
}

bool loads_apply(void *context, RigidBody *rigid, silt_error *error) {
    Loading loading = {.bodies = context, .body = (CellBody *)rigid, .error = error};
    const bool done = find_loads(&loading);
    rigid->loads = loading.loads;
    loading.body->entrained = loading.entrained;
    return done;
}

static uint64_t hash_ground(const Sand *sand, Area box) {
    uint64_t hash = 0;
    for (int y = box.top; box.left < box.right && y < box.bottom; y++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++)
            hash = random_at(hash, sand_ground_cells(sand, column, y) & cells_between(column, box.left, box.right - 1));
    return hash;
}

static bool find_repose(Bodies *bodies, CellBody *body, Repose *repose, silt_error *error) {
    Loading loading = {.bodies = bodies, .body = body, .is_trial = true, .error = error};
    if (!find_loads(&loading)) return false;
    *repose = (Repose){loading.loads.force, loading.loads.torque, loading.support,
                       hash_ground(bodies->sand, surroundings_of(bodies, body)), loading.is_exposed};
    return true;
}

bool loads_remember(Bodies *bodies, CellBody *body, silt_error *error) {
    return find_repose(bodies, body, &body->repose, error);
}

bool loads_review(Bodies *bodies, CellBody *body, silt_error *error) {
    const Repose *then = &body->repose;
    const Area box = surroundings_of(bodies, body);
    if (!then->is_exposed && !sand_changed_lately(bodies->sand, box) &&
        !(bodies->air_presses && sand_air_presses_in(bodies->sand, box)))
        return true;
    Repose now;
    if (!find_repose(bodies, body, &now, error)) return false;
    const double change =
        vec2_length(vec2_sub(now.force, then->force)) + fabs(now.torque - then->torque) / body->rigid.reach;
    body->repose.is_exposed = now.is_exposed;
    if (now.ground != then->ground || change > waking_load * body->rigid.mass * bodies->sand->gravity ||
        fabs(now.support - then->support) > waking_support * then->support)
        rigid_wake(&bodies->rigid, &body->rigid);
    return true;
}
