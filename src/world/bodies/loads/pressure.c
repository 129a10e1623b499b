/* The pressure on each face of a loop. It is known at the faces in open air, and at the waterline. From there it is
 * carried along the outline, growing with the depth by the density of what lies outside. Its sum over the faces is the
 * weight of what the body displaces, with any dry hollow, as Archimedes found; and the thrust on a dam or a paddle too.
 *
 * Liquid seeps in where the body touches something, so a crate on the bottom floats up. Where the two ends of a stretch
 * disagree, the difference falls mostly across such contacts. */
#include "world/bodies/loads/loads.h"

enum {

    MAX_POOL_SPANS = 4096,
    MIN_OPENING = 3, /* in cells: anything narrower is a bubble */
    MIN_CUSHION = 4  /* in cells: thinner air leaks away before it is compressed */
};

/* How much more of a difference in pressure falls across a contact than across a wet face. */
static const double seal_weight = 30;

/* The damping ratio of a piston on a cushion of air, for the heat that the air loses and the friction of the bore. */
static const double cushion_damping = 0.25;

static bool is_tight(const Probe *probe) { return probe->medium == MEDIUM_SOLID || probe->medium == MEDIUM_GRAINS; }

static bool is_airy(const Sand *sand, GridPoint at) {
    return sand_contains(sand, at.x, at.y) ? sand_airy_cells(sand, column_of(at.x), at.y) & bit_of(at.x)
                                           : !sand_is_solid(sand, at.x, at.y);
}

/* Returns whether it could be measured. */
static bool measure_dry_face(const Loading *loading, Probe *probe) {
    const Sand *sand = loading->bodies->sand;
    GridPoint at = probe->at;
    const bool is_felt = loading->air_presses && sand_contains(sand, at.x, at.y);
    probe->is_known =
        !is_felt || sand_find_surveyed_air(sand, &at, probe->normal, body_top_speed(&loading->body->rigid));
    if (is_felt && probe->is_known) probe->pressure = sand_pressure_on_wall(sand, at);
    return probe->is_known;
}

/* Going from a face one way, past contacts: whether liquid comes before air. */
static bool meets_liquid(ProbeLoop loop, int index, int way) {
    for (int i = 0; i < loop_length(loop); i++) {
        const Probe *probe = probe_at(loop, index % loop_length(loop) + way * i);
        if (!is_tight(probe)) return probe->medium == MEDIUM_LIQUID;
    }
    return false;
}

static bool is_deep_air(const Loading *loading, ProbeLoop loop, Run run) {
    const Probe *middle = probe_at(loop, (run.first + run.end) / 2);
    for (int i = 1; i <= MIN_OPENING; i++)
        if (!is_airy(loading->bodies->sand, point_under(vec2_add_scaled(point_centre(middle->at), middle->normal, i))))
            return false;
    return run.end - run.first > MIN_OPENING;
}

static bool lies_between_contacts(ProbeLoop loop, Run run) {
    return is_tight(probe_at(loop, run.first - 1)) && is_tight(probe_at(loop, run.end));
}

/* As for a piston in its bore: two walls of one thing, that face each other. Any other contacts leave a gap somewhere.
 */
static bool lies_between_walls(const Loading *loading, ProbeLoop loop, Run run) {
    const Bodies *bodies = loading->bodies;
    Vec2 sides[2] = {{0, 0}, {0, 0}};
    for (int i = 0; i < 2; i++) {
        const Probe *before = probe_at(loop, run.first - 1 - i), *after = probe_at(loop, run.end + i);
        if (before->medium != MEDIUM_SOLID || after->medium != MEDIUM_SOLID ||
            !sand_is_solid(bodies->sand, before->at.x, before->at.y) ||
            !sand_is_solid(bodies->sand, after->at.x, after->at.y) ||
            bodies_owner(bodies, before->at.x, before->at.y) != bodies_owner(bodies, after->at.x, after->at.y))
            return false;
        sides[0] = vec2_add(sides[0], before->normal);
        sides[1] = vec2_add(sides[1], after->normal);
    }
    return vec2_dot(sides[0], sides[1]) < -3;
}

/* A gap between two contacts that is too small to be a pocket. */
static bool is_crevice(const Loading *loading, ProbeLoop loop, Run run) {
    const Sand *sand = loading->bodies->sand;
    const GridPoint at = probe_at(loop, (run.first + run.end) / 2)->at;
    return lies_between_contacts(loop, run) && !is_deep_air(loading, loop, run) && sand_contains(sand, at.x, at.y) &&
           !sand_pocket_volume(sand, at);
}

/* Air that liquid holds against the body's side or underside has the liquid's pressure. */
static bool is_bubble(const Loading *loading, ProbeLoop loop, Run run) {
    if (!meets_liquid(loop, run.first - 1 + loop_length(loop), -1) || !meets_liquid(loop, run.end, 1)) return false;
    double upward = 0;
    for (int i = run.first; i < run.end; i++) upward -= probe_at(loop, i)->normal.y;
    return upward < MIN_OPENING - 0.5 && !(lies_between_contacts(loop, run) && is_deep_air(loading, loop, run));
}

/* Boyle's law, for the air that a body's last move has squeezed. Such a cushion is stiff, so it adds to the mass that
 * the step goes by, as an implicit step would. */
static void compress_air(Loading *loading, ProbeLoop loop, Run run) {
    Sand *sand = loading->bodies->sand;
    const RigidBody *body = &loading->body->rigid;
    const bool is_under_cup =
        probe_at(loop, run.first - 1)->medium == MEDIUM_LIQUID && probe_at(loop, run.end)->medium == MEDIUM_LIQUID;
    const Probe *middle = probe_at(loop, (run.first + run.end) / 2);
    GridPoint at = middle->at;
    if (!loop.loop.is_outer || !sand_contains(sand, at.x, at.y) ||
        !(is_under_cup || lies_between_walls(loading, loop, run)) ||
        !sand_find_surveyed_air(sand, &at, middle->normal, body_top_speed(body)))
        return;
    const double volume = sand_pocket_volume(sand, at);
    double swept = 0;
    Vec2 area = {0, 0};
    for (int i = run.first; volume > 0 && i < run.end; i++) {
        const Probe *probe = probe_at(loop, i);
        swept += vec2_dot(body_velocity_at(body, vec2_add(body->position, probe->arm)), probe->normal);
        area = vec2_add(area, probe->normal);
    }
    if (volume <= MIN_CUSHION * vec2_length(area)) return;
    if (!loading->is_trial && swept != 0)
        sand_compress_pocket(sand, at, volume / clamp_double(volume - swept, volume / 2, 2 * volume));
    const double pressure = sand->settings.atmosphere + sand_pressure_on_wall(sand, at);
    loading->air_presses = true;
    if (is_under_cup) return;
    const double stiffness = max_double(pressure, 0) * sand->gravity * vec2_dot(area, area) / volume;
    const double damping = 2 * cushion_damping * sqrt(stiffness * body->mass);
    const Vec2 axis = vec2_unit(area);
    loading->loads.force = vec2_add_scaled(loading->loads.force, axis, -damping * vec2_dot(body->velocity, axis));
    loading->loads.added_mass += stiffness + damping;
}

/* Returns whether any face is in open air. */
static bool measure_air(Loading *loading, ProbeLoop loop) {
    bool any = false;
    const Run first = first_run(loop);
    for (Run run = first; run.first < first.first + loop_length(loop); run = next_run(loop, run)) {
        if (probe_at(loop, run.first)->medium != MEDIUM_AIR) continue;
        compress_air(loading, loop, run);
        if (is_bubble(loading, loop, run) || is_crevice(loading, loop, run)) continue;
        for (int i = run.first; i < run.end; i++) any |= measure_dry_face(loading, probe_at(loop, i));
        measure_waterline(loading, probe_at(loop, run.first - 1), probe_at(loop, run.first));
        measure_waterline(loading, probe_at(loop, run.end), probe_at(loop, run.end - 1));
    }
    return any;
}

static uint64_t liquid_cells(const Sand *sand, int column, int y) { return sand_select(sand, column, y, LIQUID_CELLS); }

/* Liquid that is shut in on both sides may stand at any level, so its surface is looked for. With none, it cannot give
 * way, and bears a piston. */
static bool measure_pool(Loading *loading, ProbeLoop loop, Run run) {
    Sand *sand = loading->bodies->sand;
    Probe *middle = probe_at(loop, (run.first + run.end) / 2);
    Flood *flood = &loading->bodies->flood;
    flood->within = liquid_cells;
    flood->box = sand_box(sand);
    flood->order = UPWARD_FIRST;
    flood->crosses_corners = false;
    flood_begin(flood, sand, span_at(middle->at.x, middle->at.y), loading->error);
    for (Span span; !middle->is_known && flood->region.count < MAX_POOL_SPANS && flood_next(flood, &span);) {
        if (span.y < 2) continue;
        const uint64_t surface = span.cells & sand_airy_cells(sand, span.column, span.y - 1) &
                                 sand_airy_cells(sand, span.column, span.y - 2);
        if (count_bits(surface) < min_int(count_bits(span.cells), MIN_OPENING)) continue;
        GridPoint above = point_at(span.column * TILE + trailing_zeros(surface), span.y - 1);
        sand_find_surveyed_air(sand, &above, (Vec2){0, -1}, 1);
        middle->pressure =
            sand_pressure_on_wall(sand, above) + middle->material->density * (depth_of(loading, middle) - span.y);
        middle->is_known = true;
    }
    if (!flood_end(flood)) return false;
    if (middle->is_known || flood->region.count >= MAX_POOL_SPANS || !lies_between_walls(loading, loop, run))
        return true;
    const Probe *ends[] = {probe_at(loop, run.first), probe_at(loop, run.end - 1)};
    const double strength = 1e3 * loading->body->rigid.mass;
    return loading_add_support(loading, NULL, ends[0]->arm, middle->normal, strength) &&
           loading_add_support(loading, NULL, ends[1]->arm, middle->normal, strength);
}

static bool measure_pools(Loading *loading, ProbeLoop loop, bool has_air) {
    const Run first = first_run(loop);
    for (Run run = first; loop.loop.is_outer && run.first < first.first + loop_length(loop);
         run = next_run(loop, run)) {
        const bool is_shut_in = probe_at(loop, run.first)->medium == MEDIUM_LIQUID &&
                                run.end - run.first > MIN_OPENING && lies_between_contacts(loop, run) &&
                                (has_air || lies_between_walls(loading, loop, run));
        if (is_shut_in && !measure_pool(loading, loop, run)) return false;
    }
    return true;
}

static double density_outside(const Probe *probe, double seeping) {
    if (probe->medium == MEDIUM_LIQUID) return probe->material->density;
    return probe->medium == MEDIUM_AIR ? 0 : seeping;
}

/* Fills in the faces between two known ones, which may be one and the same. It starts from a wet end if it can, since
 * only that knows how high liquid has seeped. */
static void carry_pressure(ProbeLoop loop, int first, int last) {
    const bool goes_back =
        probe_at(loop, first)->medium != MEDIUM_LIQUID && probe_at(loop, last)->medium == MEDIUM_LIQUID;
    const int start = goes_back ? last : first, way = goes_back ? -1 : 1, count = last - first;
    const double goal = probe_at(loop, start + way * count)->pressure;
    const double least = probe_at(loop, start + way * count)->medium == MEDIUM_AIR ? goal : -INFINITY;
    double pressure = probe_at(loop, start)->pressure, seeping = 0, weight = 1;
    for (int i = 1; i <= count; i++) {
        const Probe *before = probe_at(loop, start + way * (i - 1));
        Probe *probe = probe_at(loop, start + way * i);
        if (before->medium == MEDIUM_LIQUID) seeping = before->material->density;
        const double change =
            (density_outside(before, seeping) + density_outside(probe, seeping)) / 2 * (probe->arm.y - before->arm.y);
        pressure = max_double(pressure + change, min_double(least, pressure));
        if (i == count) break;
        probe->pressure = pressure;
        weight += is_tight(probe) ? seal_weight : 1;
    }
    double correction = 0;
    for (int i = 1; i < count; i++) {
        Probe *probe = probe_at(loop, start + way * i);
        const double share = (goal - pressure) / weight * (is_tight(probe) ? seal_weight : 1);
        probe->pressure += correction + (share + (goal - pressure) / weight) / 2;
        correction += share;
    }
}

/* With no known face, any pressure will do to start from: one that is the same all round has no sum. */
static void carry_round(ProbeLoop loop) {
    int first = 0;
    while (first < loop_length(loop) && !probe_at(loop, first)->is_known) first++;
    if (first == loop_length(loop)) {
        for (first = 0; first < loop_length(loop) && probe_at(loop, first)->medium != MEDIUM_LIQUID;) first++;
        if (first == loop_length(loop)) return;
    }
    for (int from = first, to = first + 1; from < first + loop_length(loop); from = to++) {
        while (to < first + loop_length(loop) && !probe_at(loop, to)->is_known) to++;
        if (to > from + 1) carry_pressure(loop, from, to);
    }
}

bool apply_pressure(Loading *loading, ProbeLoop loop) {
    if (!measure_pools(loading, loop, measure_air(loading, loop))) return false;
    carry_round(loop);
    const double gravity = loading->bodies->sand->gravity;
    for (const Probe *probe = loop.probes; probe < loop.probes + loop_length(loop); probe++)
        loads_add_force(&loading->loads, probe->arm, vec2_scale(probe->normal, -probe->pressure * gravity));
    return true;
}
