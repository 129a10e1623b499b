/* A hinge and the windings near it are a direct-current machine. Each cell of a winding has the voltage k w, where w is
 * the hinge's speed and k the material's `motor`, and gives the torque k I for the current I that is driven into it. So
 * the work that the one side does is the work that the other gets. */
#include "world/bodies/parts.h"

/* In cells. */
static const double winding_reach = 100;

/* One joule, in mass x cells^2 / s^2. */
static const double work_per_joule = 1e5;

/* In amperes, for one cell. Less is only rounding, and lets the hinge sleep. */
static const double least_current = 1e-6;

typedef void WindingVisitor(void *context, GridPoint at, const MaterialInfo *info, Joint *hinge);

/* A hinge on what holds the winding, be that the world or a body, comes before any other, such as a crank's pin. Null
 * if there is none in reach. */
static Joint *nearest_hinge(const Bodies *bodies, GridPoint at) {
    const RigidBody *holder = (const RigidBody *)bodies_owner(bodies, at.x, at.y);
    const double reach = winding_reach * winding_reach;
    Joint *nearest = NULL;
    double least = INFINITY;
    for (Joint *joint = bodies->rigid.joints.items; joint < list_end(&bodies->rigid.joints); joint++) {
        if (joint->kind != JOINT_HINGE) continue;
        const Vec2 way = vec2_sub(joint_end_at(&joint->ends[0]), point_centre(at));
        const bool is_on_holder = joint->ends[0].body == holder || joint->ends[1].body == holder;
        const double rank = vec2_dot(way, way) + (is_on_holder ? 0 : reach);
        if (vec2_dot(way, way) >= reach || rank >= least) continue;
        least = rank;
        nearest = joint;
    }
    return nearest;
}

static void visit_windings(const Bodies *bodies, WindingVisitor *visit, void *context) {
    const Sand *sand = bodies->sand;
    if (!sand_has_windings(sand)) return;
    for (int y = 0; y < sand_height(sand); y++) {
        Columns columns;
        sand_winding_columns(sand, y, &columns);
        for (int i = 0; i < columns.count; i++)
            for (uint64_t cells = sand_windings(sand, columns.at[i], y); cells;) {
                const GridPoint at = point_at(columns.at[i] * TILE + take_bit(&cells), y);
                const MaterialInfo *info = sand_material(sand, sand_rank(sand, at.x, at.y));
                if (info->motor != 0) visit(context, at, info, nearest_hinge(bodies, at));
            }
    }
}

/* In radians a second. */
static double speed_of_hinge(const Bodies *bodies, const Joint *hinge) {
    const RigidBody *frame = hinge->ends[0].body;
    return (hinge->ends[1].body->spin - (frame ? frame->spin : 0)) * bodies_steps_per_second(bodies);
}

/* For now `drive.speed` sums how much the torque would fall for each radian a second more. */
static void add_torque(void *context, GridPoint at, const MaterialInfo *info, Joint *hinge) {
    const double current = sand_winding_current(context, at.x, at.y);
    if (!hinge || hinge->has_motor || fabs(current) < least_current) return;
    hinge->drive.torque += info->motor * current * work_per_joule;
    hinge->drive.speed += info->motor * info->motor / info->winding_resistance * work_per_joule;
}

/* The solver stops at the speed at which the current would, however light the body is. */
void bodies_drive_hinges(Bodies *bodies) {
    Rigid *rigid = &bodies->rigid;
    if (!rigid->joints.count) return;
    for (Joint *joint = rigid->joints.items; joint < list_end(&rigid->joints); joint++) {
        joint->drive.torque = 0;
        joint->drive.speed = 0;
    }
    visit_windings(bodies, add_torque, bodies->sand);
    for (Joint *joint = rigid->joints.items; joint < list_end(&rigid->joints); joint++) {
        if (joint->drive.torque == 0) continue;
        joint->drive.speed = speed_of_hinge(bodies, joint) + joint->drive.torque / joint->drive.speed;
        rigid_wake(rigid, joint->ends[1].body);
    }
}

static void turn_winding(void *context, GridPoint at, const MaterialInfo *info, Joint *hinge) {
    const Bodies *bodies = context;
    (void)info;
    sand_turn_winding(bodies->sand, at.x, at.y, hinge ? speed_of_hinge(bodies, hinge) : 0);
}

void bodies_turn_windings(Bodies *bodies) { visit_windings(bodies, turn_winding, bodies); }

typedef struct Centroid {
    const Joint *joint;
    Vec2 sum;
    int cells;
} Centroid;

static void add_to_centroid(void *context, GridPoint at, const MaterialInfo *info, Joint *hinge) {
    Centroid *centroid = context;
    (void)info;
    if (hinge != centroid->joint) return;
    centroid->sum = vec2_add(centroid->sum, point_centre(at));
    centroid->cells++;
}

bool bodies_find_winding(const Bodies *bodies, const Joint *joint, Vec2 *at) {
    Centroid centroid = {.joint = joint};
    if (joint->kind == JOINT_HINGE) visit_windings(bodies, add_to_centroid, &centroid);
    if (centroid.cells) *at = vec2_scale(centroid.sum, 1.0 / centroid.cells);
    return centroid.cells > 0;
}
