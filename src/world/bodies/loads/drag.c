/* Drag, by the speed of each face through the liquid or the air. Right at a body the current goes round it, so it is
 * measured further out, and averaged. Liquid that a body holds, as a bucket does, goes with it: it has no drag, and
 * adds its mass. */
#include "world/bodies/loads/loads.h"

enum { SAMPLE_STRIDE = 3, MIN_STANDOFF = 3, MAX_STANDOFF = 12, JET_STRIDE = 4 };

/* The pressure on a face, over the density times the square of its speed: in a liquid, and in the air. With the faces
 * on the far side, the first makes a drag coefficient of 1.2. The second gives wind the same hold as it has on grains.
 */
static const double form_drag = 0.3, air_form_drag = 0.1, skin_drag = 0.01;

/* In cells a step: the drag that goes with the speed itself, on a face in any liquid; and on a whole body, of
 * whatever size as in Stokes's flow, in a liquid whose viscosity is one half. */
static const double least_linear_drag = 0.01, viscous_drag = 3;

/* A floating body loses its motion to the waves that it makes. This is that drag, over the speed of a wave in liquid as
 * deep as the body lies. */
static const double wave_drag = 0.5;

/* In cells: a level is only known to a cell, so so much of a difference in it is ignored. Otherwise nothing that floats
 * would come to rest. */
static const double level_slack = 0.25;

/* Sums over the faces that liquid flows round, or air. */
typedef struct Wetting {
    Vec2 current;
    double samples;
    double faces, density, viscosity, arms_squared; /* the last three are sums over the first */
    double width, sides;                            /* as seen from below, and from both sides */
    double lift;                                    /* in cells of water */
    bool floats;
} Wetting;

static GridPoint standing_off(const Loading *loading, const Probe *probe, CellClass class, bool is_member) {
    const Sand *sand = loading->bodies->sand;
    const int standoff = clamp_int((int)(loading->body->rigid.reach * 0.7), MIN_STANDOFF, MAX_STANDOFF);
    GridPoint last = probe->at;
    for (int i = 1; i <= standoff; i++) {
        const GridPoint at = point_under(vec2_add_scaled(point_centre(probe->at), probe->normal, i));
        if (!sand_contains(sand, at.x, at.y) || sand_is(sand, at.x, at.y, class) != is_member) break;
        last = at;
    }
    return last;
}

static bool is_open_air(const Probe *probe) { return probe->medium == MEDIUM_AIR && probe->is_known; }

static void add_wet_face(const Loading *loading, const Probe *probe, bool is_sampled, Wetting *wetting) {
    wetting->faces++;
    wetting->density += probe->material->density;
    wetting->viscosity += (double)probe->material->viscosity * 0x1p-32;
    wetting->arms_squared += vec2_dot(probe->arm, probe->arm);
    wetting->width += max_double(probe->normal.y, 0);
    wetting->sides += fabs(probe->normal.x);
    if (!is_sampled) return;
    const GridPoint at = standing_off(loading, probe, LIQUID_CELLS, true);
    wetting->current = vec2_add(wetting->current, sand_velocity(loading->bodies->sand, at.x, at.y));
    wetting->samples++;
}

/* For the faces from one in open air to the next. Those whose liquid the body holds lose their `material`. */
static void survey_section(Loading *loading, ProbeLoop loop, Run section, Wetting *wetting) {
    const Probe *before = probe_at(loop, section.first - 1);
    const double outside = is_open_air(before) ? before->pressure : 0;
    double lift = 0, arms_squared = 0, wet = 0;
    for (int i = section.first; i < section.end; i++) {
        const Probe *probe = probe_at(loop, i);
        lift += (probe->pressure - outside) * probe->normal.y;
        wet += probe->medium == MEDIUM_LIQUID;
        arms_squared += vec2_dot(probe->arm, probe->arm);
    }
    if (wet == 0) return;
    const bool is_held = !loop.loop.is_outer || lift < 0;
    for (int i = section.first; i < section.end; i++) {
        Probe *probe = probe_at(loop, i);
        if (probe->medium != MEDIUM_LIQUID) continue;
        if (is_held)
            probe->material = NULL;
        else
            add_wet_face(loading, probe, (i - section.first) % SAMPLE_STRIDE == 0, wetting);
    }
    if (is_held) {
        loading->loads.added_mass += fabs(lift);
        loading->loads.added_inertia += 0.3 * fabs(lift) * arms_squared / (section.end - section.first);
        return;
    }
    wetting->lift += lift;
    wetting->floats |= is_open_air(before);
}

static void survey_loop(Loading *loading, ProbeLoop loop, Wetting *wetting) {
    int first = 0;
    while (first < loop_length(loop) && !is_open_air(probe_at(loop, first))) first++;
    if (first == loop_length(loop)) {
        survey_section(loading, loop, (Run){0, first}, wetting);
        return;
    }
    for (Run section = {first, first}; section.end < first + loop_length(loop);) {
        section.first = ++section.end;
        while (!is_open_air(probe_at(loop, section.end))) section.end++;
        if (section.end > section.first) survey_section(loading, loop, section, wetting);
    }
}

/* Forces, and how fast they fall as the body gives way to them. */
typedef struct Drag {
    Loads sum;
    double stiffness, turning_stiffness;
} Drag;

static void add_drag(Drag *drag, const Probe *probe, Vec2 slip, double across, double along) {
    const Vec2 tangent = vec2_perpendicular(probe->normal);
    const double normal_arm = vec2_cross(probe->arm, probe->normal), tangent_arm = vec2_cross(probe->arm, tangent);
    loads_add_force(&drag->sum, probe->arm,
                    vec2_add_scaled(vec2_scale(probe->normal, across * vec2_dot(slip, probe->normal)), tangent,
                                    along * vec2_dot(slip, tangent)));
    drag->stiffness += across + along;
    drag->turning_stiffness += across * normal_arm * normal_arm + along * tangent_arm * tangent_arm;
}

static Vec2 slip_at(const RigidBody *body, const Probe *probe, Vec2 current) {
    return vec2_sub(current, vec2_add_scaled(body->velocity, vec2_perpendicular(probe->arm), body->spin));
}

static void drag_in_liquid(const Loading *loading, const Wetting *wetting, Drag *drag) {
    const Bodies *bodies = loading->bodies;
    const double viscosity = min_double(wetting->viscosity / wetting->faces, 0.99);
    const double viscous = least_linear_drag + viscous_drag * viscosity / (1 - viscosity) / wetting->faces;
    const double draught = wetting->lift * wetting->faces / (wetting->density * max_double(wetting->width, 1) + 1e-9);
    const double waves =
        wetting->floats ? wave_drag * sqrt(bodies->sand->gravity * clamp_double(draught, 1, wetting->faces)) : 0;
    for (const Probe *probe = bodies->probes.items; probe < list_end(&bodies->probes); probe++) {
        if (probe->medium != MEDIUM_LIQUID || !probe->material) continue;
        const Vec2 slip = slip_at(&loading->body->rigid, probe, wetting->current);
        const double across = fabs(vec2_dot(slip, probe->normal)), along = fabs(vec2_cross(slip, probe->normal));
        const double density = probe->material->density;
        add_drag(drag, probe, slip,
                 density * (form_drag * across + viscous + waves * (0.25 + 0.75 * fabs(probe->normal.y))),
                 density * (skin_drag * along + viscous));
    }
}

static bool feels_wind(const Sand *sand, const Probe *probe) {
    return is_open_air(probe) && sand_contains(sand, probe->at.x, probe->at.y);
}

/* Of the air toward a face, before the face has slowed it. */
static double fastest_approach(const Sand *sand, const Probe *probe) {
    double fastest = 0;
    for (int i = 1; i <= MAX_STANDOFF; i++) {
        const GridPoint at = point_under(vec2_add_scaled(point_centre(probe->at), probe->normal, i));
        if (!sand_contains(sand, at.x, at.y) || sand_is(sand, at.x, at.y, FIRM_CELLS)) break;
        if (i % JET_STRIDE) continue;
        fastest = max_double(fastest, -vec2_dot(sand_air_velocity(sand, at.x, at.y), probe->normal));
    }
    return fastest;
}

/* The mean wind cannot turn a wheel. What blows at one face faster than that is a jet, which has no way round as a
 * broad wind has, and gives the face all of its momentum. The eddy in a body's lee is slower, and so is none. */
static void add_jet(const Loading *loading, const Probe *probe, Vec2 mean_wind, Drag *drag) {
    const Sand *sand = loading->bodies->sand;
    const double speed = fastest_approach(sand, probe) - fabs(vec2_dot(mean_wind, probe->normal));
    if (speed <= 0) return;
    add_drag(drag, probe, slip_at(&loading->body->rigid, probe, vec2_scale(probe->normal, -speed)),
             sand->settings.air_density * speed, 0);
}

/* Still air has no drag, as for cells, so it goes by the speed of the wind alone. */
static void drag_in_air(const Loading *loading, Drag *drag) {
    const Bodies *bodies = loading->bodies;
    const Sand *sand = bodies->sand;
    Vec2 wind = {0, 0};
    double samples = 0;
    for (size_t i = 0; i < bodies->probes.count; i += SAMPLE_STRIDE) {
        if (!feels_wind(sand, &bodies->probes.items[i])) continue;
        const GridPoint at = standing_off(loading, &bodies->probes.items[i], FIRM_CELLS, false);
        wind = vec2_add(wind, sand_air_velocity(sand, at.x, at.y));
        samples++;
    }
    if (samples == 0) return;
    wind = vec2_scale(wind, 1 / samples);
    const double across = air_form_drag * sand->settings.air_density * vec2_length(wind);
    for (const Probe *probe = bodies->probes.items; probe < list_end(&bodies->probes); probe++) {
        if (!feels_wind(sand, probe)) continue;
        add_drag(drag, probe, slip_at(&loading->body->rigid, probe, wind), across, 0);
        add_jet(loading, probe, wind, drag);
    }
}

/* That of a disc with as long a rim, or what the body displaces if that is more. Liquid that is newly taken along gets
 * its momentum from the body, which is the slam of a fall into water. */
static void add_mass(Loading *loading, const Wetting *wetting) {
    const double reach = loading->body->rigid.reach, density = wetting->density / wetting->faces;
    const double area = min_double(wetting->faces * wetting->faces / (4 * PI), PI * reach * reach);
    const double mass = max_double(density * area, wetting->lift);
    const double gained = loading->is_trial ? 0 : max_double(mass - loading->body->entrained, 0);
    loading->loads.force =
        vec2_add_scaled(loading->loads.force, vec2_sub(wetting->current, loading->body->rigid.velocity), gained);
    loading->entrained = mass;
    loading->loads.added_mass += mass;
    loading->loads.added_inertia += 0.3 * mass * wetting->arms_squared / wetting->faces;
}

/* As dry friction: it takes as much of a motion and a force as it can. */
static double slack_force(double momentum, double force, double most) {
    return -clamp_double(momentum + force, -most, most);
}

static void allow_for_level(Loading *loading, const Wetting *wetting) {
    const RigidBody *body = &loading->body->rigid;
    Loads *loads = &loading->loads;
    const double pressure = level_slack * wetting->density / wetting->faces * loading->bodies->sand->gravity;
    const Vec2 momentum = vec2_scale(body->velocity, body->mass + loads->added_mass);
    loads->force.x += slack_force(momentum.x, loads->force.x, 2.5 * pressure * wetting->sides);
    loads->force.y += slack_force(momentum.y, loads->force.y, pressure * wetting->width);
    loads->torque += slack_force(body->spin * (body->inertia + loads->added_inertia), loads->torque,
                                 pressure * wetting->width * wetting->width / 3);
}

void apply_drag(Loading *loading) {
    const RigidBody *body = &loading->body->rigid;
    const Outline *outline = &body->shape.outline;
    Loads *loads = &loading->loads;
    Wetting wetting = {0};
    Drag drag = {0};
    for (const Loop *loop = outline->loops.items; loop < list_end(&outline->loops); loop++)
        survey_loop(loading, (ProbeLoop){loading->bodies->probes.items + loop->first, *loop}, &wetting);
    if (wetting.faces > 0) {
        wetting.current = vec2_scale(wetting.current, 1 / max_double(wetting.samples, 1));
        add_mass(loading, &wetting);
        drag_in_liquid(loading, &wetting, &drag);
    }
    if (loading->air_presses) drag_in_air(loading, &drag);
    loads->force =
        vec2_add_scaled(loads->force, drag.sum.force, 1 / (1 + drag.stiffness / (body->mass + loads->added_mass)));
    loads->torque += drag.sum.torque / (1 + drag.turning_stiffness / (body->inertia + loads->added_inertia));
    if (wetting.floats && wetting.faces > 0 && loading->freeboards) allow_for_level(loading, &wetting);
}
