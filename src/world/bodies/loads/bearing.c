/* Powder. What lies on a body weighs on it. What lies on the ground bears a body as soil bears a footing, by Terzaghi's
 * formula: the more, the wider and the deeper the footing is. A body that presses harder sinks in, and so makes a dent.
 */
#include "world/bodies/loads/loads.h"

enum {
    TALLEST_COLUMN = 64, /* of powder that counts: more than that rests on its neighbours */
    SUPPORTS_PER_RUN = 6
};

/* For an angle of friction of 30 degrees: Terzaghi's factors for the depth and the width, and Rankine's for a push from
 * the side. */
static const double depth_factor = 18, width_factor = 15, passive_factor = 3;

static bool is_grain(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && sand_grains(sand, column_of(x), y) & bit_of(x) &&
           !sand_is(sand, x, y, AIRBORNE_CELLS);
}

/* Returns the row of its top, and adds up its mass. */
static int column_above(const Sand *sand, GridPoint at, double *mass) {
    int y = at.y;
    for (; y > at.y - TALLEST_COLUMN && is_grain(sand, at.x, y); y--)
        *mass += sand_material(sand, sand_rank(sand, at.x, y))->density;
    return y + 1;
}

/* Whether the powder at a position rests on something other than the body. `bed` gets that, if it is a body. */
static bool is_bedded(const Loading *loading, GridPoint at, CellBody **bed) {
    const Sand *sand = loading->bodies->sand;
    int y = at.y;
    while (y < at.y + TALLEST_COLUMN / 2 && is_grain(sand, at.x, y)) y++;
    *bed = bodies_owner(loading->bodies, at.x, y);
    return *bed != loading->body && (is_grain(sand, at.x, y) || sand_is_solid(sand, at.x, y));
}

typedef struct Footing {
    Run run;
    double width; /* as seen from below */
    int surface;  /* the highest row of the powder beside and on it */
} Footing;

static Footing weigh_load(Loading *loading, ProbeLoop loop, Run run) {
    const Sand *sand = loading->bodies->sand;
    Footing footing = {run, 0, INT16_MAX};
    for (int i = run.first; i < run.end; i++) {
        const Probe *probe = probe_at(loop, i);
        double mass = 0;
        footing.width += max_double(probe->normal.y, 0);
        footing.surface =
            min_int(footing.surface, probe->normal.y < -0.1 ? column_above(sand, probe->at, &mass) : probe->at.y);
        mass *= -probe->normal.y;
        loads_add_force(&loading->loads, probe->arm, (Vec2){0, mass * sand->gravity});
        loading->loads.added_mass += mass;
        loading->loads.added_inertia += mass * vec2_dot(probe->arm, probe->arm);
    }
    return footing;
}

/* One support for some faces of a footing. Grains that are pushed aside fast resist by their inertia too. */
static bool support_faces(Loading *loading, ProbeLoop loop, const Footing *footing, Run faces) {
    const RigidBody *body = &loading->body->rigid;
    const Probe *middle = probe_at(loop, (faces.first + faces.end) / 2);
    Vec2 arm = {0, 0}, area = {0, 0};
    for (int i = faces.first; i < faces.end; i++) {
        arm = vec2_add_scaled(arm, probe_at(loop, i)->arm, 1.0 / (faces.end - faces.first));
        area = vec2_add(area, probe_at(loop, i)->normal);
    }
    const Vec2 normal = vec2_unit(area);
    CellBody *bed;
    if (vec2_length(area) < 0.5 || !is_bedded(loading, middle->at, &bed)) return true;
    const double down = max_double(normal.y, 0), depth = middle->at.y - footing->surface + 1;
    const double speed = max_double(vec2_dot(body_velocity_at(body, vec2_add(body->position, arm)), normal), 0);
    const double head =
        depth * (passive_factor + (depth_factor - passive_factor) * down) + width_factor * footing->width / 2 * down;
    const double pressure = middle->material->density * (head * loading->bodies->sand->gravity + speed * speed);
    return pressure <= 0 || loading_add_support(loading, bed, arm, normal, pressure * vec2_length(area));
}

static bool support_run(Loading *loading, ProbeLoop loop, Run run) {
    const Footing footing = weigh_load(loading, loop, run);
    const int length = run.end - run.first;
    const int count = clamp_int(length / 2, min_int(length, 2), max_int(SUPPORTS_PER_RUN, length / 8));
    for (int i = 0; i < count; i++)
        if (!support_faces(loading, loop, &footing,
                           (Run){run.first + length * i / count, run.first + length * (i + 1) / count}))
            return false;
    return true;
}

bool apply_bearing(Loading *loading, ProbeLoop loop) {
    const Run first = first_run(loop);
    for (Run run = first; run.first < first.first + loop_length(loop); run = next_run(loop, run))
        if (probe_at(loop, run.first)->medium == MEDIUM_GRAINS && !support_run(loading, loop, run)) return false;
    return true;
}
