/* Collisions of a dot with solid cells. The dot moves in substeps shorter than its radius, and after each it is pushed
 * out of the cells that it has entered. A substep that cannot be resolved is undone, so a dot cannot tunnel through a
 * wall at any speed.
 *
 * Cells can also move into a dot: sand slides against it, and wood grows into it. Such a cell only keeps the distance
 * that it had at the start of the tick, and so does not push the dot. That is why a dot in a tight space lies still. */
#include "dots/physics/physics.h"
#include "world/coupling/move.h"

enum { MAX_PUSHES = 6, MAX_SUBSTEPS = 4096 /* in a tick; a dot that needs more falls short */ };

/* In cells. */
static const double slop = 1e-4;
static const double recovery = 0.1; /* how far in a tick a dot is pushed out of hard cells that overlap it */

static const double brushing_share = 0.15; /* of the ploughing speed */

static Contact deepest_contact(const Move *move, Vec2 at, double recovered) {
    const Coupling *coupling = move->coupling;
    const Sand *sand = coupling->sand;
    Contact deepest = {0};
    for (DiscIterator it = disc_iterator(sand, (CellDisc){at, move->radius}, FIRM_CELLS); disc_next(&it, sand);) {
        if (!is_solid_at(coupling, it.x, it.y)) continue;
        const MaterialInfo *info = material_at(coupling, it.x, it.y);
        double before = vec2_length(offset_from_cell(it.x, it.y, move->start));
        bool is_deep_inside = before < move->radius - min_double(MAX_POWDER_DEPTH, move->radius / 2);
        if (!info->is_hard && (move->through_powder || is_deep_inside)) continue;
        double separation = info->is_hard ? max_double(before, move->clearance + recovered) : before;
        separation = min_double(move->radius - move->give, separation);
        Vec2 away = offset_from_cell(it.x, it.y, at);
        double depth = separation - vec2_length(away);
        if (depth > max_double(deepest.depth, slop)) deepest = (Contact){depth, vec2_unit(away), info, it.x, it.y};
    }
    return deepest;
}

double ploughing_speed(const Coupling *coupling, const Dot *dot, const MaterialInfo *powder) {
    return coupling->settings.firmness * sqrt(powder->density / dot_density(&coupling->dots->settings, dot));
}

/* Digs a crater that grows with `speed_ratio`, the impact speed over the ploughing speed. The dot loses momentum to the
 * cells that it ejects. */
static bool plough(Move *move, Vec2 at, double speed_ratio, silt_error *error) {
    Dot *dot = move->dot;
    double ejected_mass = 0, width = min_double(1.2 * sqrt(speed_ratio), 4);
    if (!eject_cells(move->coupling, dot, (CellDisc){at, move->radius * width + 0.3}, FIRM_CELLS, &ejected_mass, error))
        return false;
    if (ejected_mass > 0)
        dot->velocity = vec2_scale(dot->velocity, dot->mass / (dot->mass + 2.5 * ejected_mass / width));
    return true;
}

/* Grains that stand beside a dot, as on the rim of its dent, are knocked on ahead of it at a far lower speed. */
static bool brush_aside(Move *move, Vec2 at, Contact contact, silt_error *error) {
    Coupling *coupling = move->coupling;
    Dot *dot = move->dot;
    if (is_alive(coupling->dots, dot) || move->radius < 1) return true;
    for (int i = 0; i < MAX_PUSHES && contact.info && !contact.info->is_hard;
         i++, contact = deepest_contact(move, at, recovery)) {
        int top = contact.y;
        while (top > at.y - move->radius && is_solid_at(coupling, contact.x, top - 1)) top--;
        const MaterialInfo *grain = material_at(coupling, contact.x, top);
        if (fabs(contact.normal.x) < steepest_rim.x || top <= at.y - move->radius || grain->is_hard ||
            -vec2_dot(dot->velocity, contact.normal) <= brushing_share * ploughing_speed(coupling, dot, grain))
            return true;
        const double ahead = 1.2 * dot->velocity.x * to_flight_speed(coupling);
        const double mass =
            grain->density * coupling->dots->settings.water_mass * coupling->cell_size * coupling->cell_size;
        if (!flight_reserve(coupling->sand, 1, error)) return false;
        if (!flight_throw(coupling->sand, contact.x, top, (Vec2){ahead, -fabs(ahead)})) return true;
        dot->velocity = vec2_scale(dot->velocity, dot->mass / (dot->mass + mass));
    }
    return true;
}

/* Handles the first contact of a substep, which may shatter the dot or make a crater. */
static bool impact(Move *move, Vec2 at, Contact contact, silt_error *error) {
    Coupling *coupling = move->coupling;
    double closing_speed = -vec2_dot(move->dot->velocity, contact.normal);
    double shatters = coupling->dots->types[move->dot->type].shatters;
    if (shatters > 0 && closing_speed > shatters) kill_dot(coupling->dots, move->index);
    if (contact.info->is_hard || !coupling->settings.displacement) return true;
    double threshold = ploughing_speed(coupling, move->dot, contact.info);
    if (closing_speed <= threshold) return brush_aside(move, at, contact, error);
    return plough(move, at, closing_speed / (threshold + 1e-9), error);
}

/* Returns whether it found a free position that is so near `from` that no wall can lie between the two. */
static bool push_out(Move *move, Vec2 from, Vec2 *at, double recovered) {
    for (int i = 0; i < MAX_PUSHES; i++) {
        Contact contact = deepest_contact(move, *at, recovered);
        if (!contact.info) return vec2_length(vec2_sub(*at, from)) < 1.9 * move->clearance;
        bounce_off_solid(move, contact, *at);
        *at = vec2_add_scaled(*at, contact.normal, contact.depth);
    }
    return false;
}

/* Moves the dot by `displacement`, in pixels, and resolves its contacts. */
static bool substep(Move *move, Vec2 displacement, silt_error *error) {
    Dot *dot = move->dot;
    const Coupling *coupling = move->coupling;
    Vec2 before = dot->at, from = vec2_scale(before, coupling->cells_per_pixel);
    dot->at = vec2_add(before, displacement);
    collide_with_walls(move);
    const Vec2 wanted = vec2_scale(dot->at, coupling->cells_per_pixel);
    Contact contact = deepest_contact(move, wanted, recovery);
    if (!contact.info) return true;
    if (!impact(move, wanted, contact, error)) return false;
    for (int attempt = 0; attempt < 2; attempt++) {
        Vec2 at = wanted;
        if (!push_out(move, from, &at, attempt ? 0 : recovery)) continue;
        dot->at = vec2_scale(at, coupling->cell_size);
        return true;
    }
    dot->at = before;
    dot->velocity = (Vec2){0, 0};
    return true;
}

static double clearance_at_start(const Move *move) {
    const Sand *sand = move->coupling->sand;
    double nearest = move->radius;
    for (DiscIterator it = disc_iterator(sand, (CellDisc){move->start, nearest}, FIRM_CELLS); disc_next(&it, sand);)
        if (material_at(move->coupling, it.x, it.y)->is_hard)
            nearest = min_double(nearest, vec2_length(offset_from_cell(it.x, it.y, move->start)));
    return max_double(nearest, MIN_SOLID_RADIUS);
}

/* `displacement` is the dot's own motion plus the pushes of other dots. Once a contact changes its velocity, the rest
 * of the tick follows the new velocity. */
static bool move_in_substeps(Move *move, Vec2 displacement, silt_error *error) {
    Dot *dot = move->dot;
    const Coupling *coupling = move->coupling;
    move->clearance = clearance_at_start(move);
    double longest = min_double(0.6 * move->clearance, 2) * coupling->cell_size;
    double remaining = 1; /* of the tick */
    for (int i = 0; i < MAX_SUBSTEPS && remaining > 0; i++) {
        double fraction = min_double(remaining, longest / (vec2_length(displacement) + 1e-30));
        Vec2 velocity = dot->velocity;
        if (!substep(move, vec2_scale(displacement, fraction), error)) return false;
        if (velocity.x != dot->velocity.x || velocity.y != dot->velocity.y)
            displacement = vec2_scale(dot->velocity, DT);
        remaining -= fraction;
        Vec2 at = disc_of(coupling, dot).at;
        CellBox ahead = box_between(
            coupling->sand, at, vec2_add_scaled(at, displacement, remaining * coupling->cells_per_pixel), move->radius);
        if (ahead.left <= ahead.right && ahead.top <= ahead.bottom) continue;
        /* The rest of the path is outside the grid. */
        dot->at = vec2_add_scaled(dot->at, displacement, coupling->dots->settings.walls ? 0 : remaining);
        break;
    }
    settle_energy(move);
    DotAttributes *attributes = &coupling->dots->attributes[move->index];
    if ((move->had_contact || attributes->is_on_ground) && coupling->dots->gravity > 0) {
        const double kept = 1 / (1 + coupling->settings.friction * DT);
        dot->velocity = vec2_scale(dot->velocity, kept);
        attributes->spin *= kept;
    }
    return true;
}

static Move move_of(Coupling *coupling, size_t index) {
    CHECK(index < coupling->dots->count);
    Dot *dot = &coupling->dots->items[index];
    CHECK(!(dot->flags & (DOT_STATIC | DOT_REMOVED)));
    return (Move){
        .coupling = coupling, .index = index, .dot = dot, .free_end = dot->at, .free_velocity = dot->velocity};
}

void move_among_walls(Coupling *coupling, size_t index) {
    Move move = move_of(coupling, index);
    collide_with_walls(&move);
    settle_energy(&move);
}

bool move_among_solids(Coupling *coupling, size_t index, bool through_powder, silt_error *error) {
    Move move = move_of(coupling, index);
    const DotAttributes *attributes = &coupling->dots->attributes[index];
    move.start = vec2_scale(attributes->start_position, coupling->cells_per_pixel);
    move.radius = max_double(disc_of(coupling, move.dot).radius, MIN_SOLID_RADIUS);
    move.give = attributes->is_on_ground ? min_double(MAX_RESTING_DEPTH * move.radius, MAX_POWDER_DEPTH / 2) : 0;
    move.through_powder = through_powder;
    move.dot->at = attributes->start_position;
    return move_in_substeps(&move, vec2_sub(move.free_end, attributes->start_position), error);
}
