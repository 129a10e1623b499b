/* Blows. The stress of one is the density times the speed of sound times the speed at which the two closed. So a
 * material breaks above a speed that goes with its toughness over its density, whatever its size. The energy beyond
 * that speed decides how much of it breaks, and what is left of the energy carries the two on. */
#include "world/bodies/parts.h"

enum { MAX_SHARDS = 40, CELLS_PER_SHARD = 16 };

/* In cells a step: for a toughness equal to the density, and for all that is organic. */
static const double breaking_speed = 2, bruising_speed = 0.35;

/* Sound is taken to be as fast in all that is lighter than rock. What is denser is no stiffer, so sound is slower in
 * it. */
static const double rock_density = 2.6;

/* The energy that breaks one cell off, for each unit of its toughness. */
static const double fracture_energy = 0.5;

/* Of the speed that a blow took: the share that a body which breaks gets back, and the most at which its shards
 * scatter. They get no more than a quarter of the spare energy. */
static const double shards_keep = 0.4, shards_scatter = 0.35;

/* The force, for each unit of toughness, under which a plant is crushed by what rests on it. */
static const double crushing_force = 0.1;

/* One side of a blow. */
typedef struct Struck {
    RigidBody *rigid; /* null for the ground */
    CellBody *body;   /* null for a guest too */
    const MaterialInfo *material;
} Struck;

typedef struct Hit {
    Bodies *bodies;
    Blow blow;
    Vec2 at;
    Struck sides[2];
    uint64_t key;
} Hit;

static double critical_speed(const MaterialInfo *info) {
    if (info->toughness == 0 || info->toughness >= SILT_MAX_BLAST || info->is_fixed) return INFINITY;
    if (info->family == SILT_FAMILY_ORGANIC) return bruising_speed;
    const double density = max_double(info->density, 0.01);
    return breaking_speed * info->toughness / min_double(density, sqrt(density * rock_density));
}

static double spare_energy(const Hit *hit, const MaterialInfo *info) {
    const double critical = critical_speed(info);
    return hit->blow.mass * (hit->blow.speed * hit->blow.speed - critical * critical) / 2;
}

static bool is_ground(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && sand_ground_cells(sand, column_of(x), y) & bit_of(x);
}

/* The nearest cell of the ground, or of powder, behind a place on a surface. It is empty if there is none. */
static GridPoint ground_behind(const Sand *sand, Vec2 at, Vec2 normal) {
    const GridPoint first = point_under(vec2_add_scaled(at, normal, -0.6));
    for (int reach = 0; reach <= 2; reach++)
        for (int y = first.y + reach; y >= first.y - reach; y--)
            for (int x = first.x - reach; x <= first.x + reach; x++)
                if (sand_contains(sand, x, y) && sand_is(sand, x, y, FIRM_CELLS) && !sand_is_in_body(sand, x, y))
                    return point_at(x, y);
    return point_at(-1, -1);
}

static const MaterialInfo *ground_material(const Sand *sand, GridPoint at) {
    return sand_material(sand, at.x < 0 ? 0 : sand_rank(sand, at.x, at.y));
}

/* Returns false if a body is gone. */
static bool find_side(Hit *hit, int index) {
    Bodies *bodies = hit->bodies;
    Struck *side = &hit->sides[index];
    const uint32_t id = hit->blow.ids[index];
    *side =
        (Struck){.body = id < FIRST_GUEST ? bodies_find(bodies, id) : NULL, .material = sand_material(bodies->sand, 0)};
    if (!id) {
        side->material = ground_material(bodies->sand, ground_behind(bodies->sand, hit->at, hit->blow.normal));
        return true;
    }
    if (id < FIRST_GUEST && !side->body) return false;
    side->rigid = side->body ? &side->body->rigid : &bodies->guests.items[id - FIRST_GUEST].rigid;
    if (index == 1) hit->at = pose_to_world(body_pose(side->rigid), hit->blow.at);
    if (!side->body) return true;
    const size_t cell = shape_nearest_cell(&side->rigid->shape, pose_to_local(body_pose(side->rigid), hit->at));
    side->material = sand_material(bodies->sand, slot_cell(bodies, &side->body->slots.items[cell]).rank);
    return true;
}

static bool log_hit(const Hit *hit, EventLog *log, silt_event_kind kind, int own, double cell_size, silt_error *error) {
    const Struck *side = &hit->sides[own], *other = &hit->sides[!own];
    const Struck *guest = hit->blow.ids[1] >= FIRST_GUEST ? &hit->sides[1] : NULL;
    const CellBody *sized = side->body ? side->body : other->body;
    const double speed = hit->blow.speed * bodies_steps_per_second(hit->bodies) * cell_size * (own ? 1 : -1);
    const silt_event event = {.kind = kind,
                              .dot = guest ? ((const Guest *)guest->rigid)->dot_id : SILT_NO_DOT_ID,
                              .other = guest ? ((const Guest *)guest->rigid)->dot_id : SILT_NO_DOT_ID,
                              .x = hit->at.x * cell_size,
                              .y = hit->at.y * cell_size,
                              .vx = hit->blow.normal.x * speed,
                              .vy = hit->blow.normal.y * speed,
                              .mass = hit->blow.mass,
                              .radius = sized ? sqrt((double)sized->slots.count / PI) * cell_size : 0,
                              .body = side->body ? side->body->rigid.id : SILT_NO_BODY,
                              .other_body = other->body ? other->body->rigid.id : SILT_NO_BODY,
                              .material = side->material->id,
                              .other_material = other->material->id};
    return events_add(log, event, error);
}

static void give_speed_back(const Hit *hit, double share) {
    for (int i = 0; i < 2; i++) {
        RigidBody *body = hit->sides[i].rigid;
        if (!body) continue;
        body->velocity = vec2_add_scaled(body->velocity, vec2_sub(body->old_velocity, body->velocity), share);
        body->spin += (body->old_spin - body->spin) * share;
    }
}

/* Returns the energy that it took. */
static double chip_ground(const Hit *hit, GridPoint at) {
    Sand *sand = hit->bodies->sand;
    if (!is_ground(sand, at.x, at.y) || !flight_has_room(sand)) return 0;
    const MaterialInfo *info = ground_material(sand, at);
    if (critical_speed(info) >= hit->blow.speed) return 0;
    const uint64_t bits = random_at(hit->key, sand_position_key(sand, at.x, at.y));
    const Vec2 way = vec2_add_scaled(vec2_scale(hit->blow.normal, -0.6), random_direction(bits), 0.5);
    sand_shatter(sand, at, vec2_scale(way, hit->blow.speed * random_unit(bits)), bits);
    return fracture_energy * info->toughness + info->density * hit->blow.speed * hit->blow.speed / 16;
}

/* Ring by ring, for as long as the energy lasts, and no wider than the body. */
static bool break_ground(const Hit *hit, silt_error *error) {
    const GridPoint middle = point_under(hit->at);
    const bool is_plant = hit->sides[0].material->family == SILT_FAMILY_ORGANIC;
    const int widest = (int)min_double(is_plant ? hit->blow.speed + 2 : hit->sides[1].rigid->reach + 3, 48);
    const double energy = spare_energy(hit, hit->sides[0].material);
    double spent = 0;
    if (!flight_reserve(hit->bodies->sand, 4 * (size_t)(widest + 1) * (size_t)(widest + 1), error)) return false;
    for (int radius = 0; radius <= widest && spent < energy; radius++)
        for (int dy = -radius; dy <= radius; dy++)
            for (int dx = -radius; dx <= radius; dx++) {
                const int square = dx * dx + dy * dy;
                if (square <= radius * (radius + 1) && (!radius || square > radius * (radius - 1)))
                    spent += chip_ground(hit, point_at(middle.x + dx, middle.y + dy));
            }
    const double whole = hit->blow.mass * hit->blow.speed * hit->blow.speed / 2;
    if (spent > 0) give_speed_back(hit, sqrt(max_double(energy - spent, 0) / whole));
    return true;
}

static double distance_squared(GridPoint a, Vec2 b) {
    const Vec2 apart = vec2_sub(point_centre(a), b);
    return vec2_dot(apart, apart);
}

static bool is_weak(const Hit *hit, const CellBody *body, size_t cell) {
    const Cell own = slot_cell(hit->bodies, &body->slots.items[cell]);
    return critical_speed(sand_material(hit->bodies->sand, own.rank)) < hit->blow.speed;
}

/* Leaves the sites in the list of points: weak cells within a distance of the blow, drawn by lot. */
static void choose_sites(const Hit *hit, const CellBody *body, Vec2 local, double reach) {
    GridPoints *sites = &hit->bodies->points;
    const GridPoint *cells = body->rigid.shape.cells.items;
    sites->count = 0;
    for (size_t i = 0; i < body->slots.count; i++)
        if (distance_squared(cells[i], local) <= reach * reach && is_weak(hit, body, i))
            sites->items[sites->count++] = cells[i];
    const size_t weak = sites->count;
    sites->count = (size_t)min_int(min_int((int)(weak / CELLS_PER_SHARD) + 2, MAX_SHARDS), (int)weak);
    for (size_t i = 0; i < sites->count; i++) {
        const size_t drawn = i + random_below(random_at(hit->key, i), (uint32_t)(weak - i));
        const GridPoint site = sites->items[drawn];
        sites->items[drawn] = sites->items[i];
        sites->items[i] = site;
    }
}

static int32_t nearest_site(const GridPoints *sites, GridPoint cell) {
    size_t nearest = 0;
    for (size_t i = 1; i < sites->count; i++)
        if (distance_squared(sites->items[i], point_centre(cell)) <
            distance_squared(sites->items[nearest], point_centre(cell)))
            nearest = i;
    return (int32_t)nearest;
}

/* What is brittle cracks into the Voronoi cells of the sites. A plant only loses the cells that were hit. */
static bool break_body(const Hit *hit, const Struck *side, silt_error *error) {
    Bodies *bodies = hit->bodies;
    CellBody *body = side->body;
    if (!list_reserve(allocator_of(bodies), &bodies->points, body->slots.count, error) ||
        !list_reserve(allocator_of(bodies), &bodies->regions, body->slots.count, error))
        return false;
    const bool is_plant = side->material->family == SILT_FAMILY_ORGANIC;
    const Vec2 local = pose_to_local(body_pose(&body->rigid), hit->at);
    const double cells = spare_energy(hit, side->material) / (fracture_energy * side->material->toughness);
    const double reach = min_double(sqrt(cells) + 1.5, is_plant ? hit->blow.speed + 2 : INFINITY);
    choose_sites(hit, body, local, reach);
    for (size_t i = 0; i < body->slots.count; i++) {
        const GridPoint cell = body->rigid.shape.cells.items[i];
        const double distance = sqrt(distance_squared(cell, local));
        const bool breaks = distance <= (is_plant ? reach : 2 * reach) && is_weak(hit, body, i);
        bodies->regions.items[i] = -1;
        if (breaks) bodies->regions.items[i] = is_plant ? (int32_t)i : nearest_site(&bodies->points, cell);
    }
    body->has_broken = true;
    const double speed =
        min_double(shards_scatter * hit->blow.speed, sqrt(spare_energy(hit, side->material) / (2 * body->rigid.mass)));
    const Scatter scatter = {hit->at, vec2_scale(vec2_perpendicular(hit->blow.normal), speed), hit->key};
    return body_split(bodies, body, &scatter, error);
}

static bool gives_way(const Hit *hit, int index) {
    const Struck *side = &hit->sides[index];
    const double critical = critical_speed(side->material);
    if (hit->blow.is_soft || (side->body && side->body->has_broken)) return false;
    return hit->blow.speed > critical &&
           spare_energy(hit, side->material) > fracture_energy * side->material->toughness &&
           critical <= critical_speed(hit->sides[!index].material);
}

static bool take_blow(Hit *hit, EventLog *log, double cell_size, silt_error *error) {
    if (!find_side(hit, 1) || !find_side(hit, 0) || (!hit->sides[0].body && !hit->sides[1].body)) return true;
    const bool breaks[] = {gives_way(hit, 0), gives_way(hit, 1)};
    if (!log_hit(hit, log, SILT_EVENT_IMPACT, hit->sides[1].body != NULL, cell_size, error)) return false;
    for (int i = 0; i < 2; i++)
        if (breaks[i] && !log_hit(hit, log, SILT_EVENT_FRACTURE, i, cell_size, error)) return false;
    if (breaks[0] && !hit->sides[0].body) {
        if (!break_ground(hit, error)) return false;
    } else if (breaks[0] || breaks[1]) {
        give_speed_back(hit, shards_keep);
    }
    for (int i = 0; i < 2; i++)
        if (breaks[i] && hit->sides[i].body && !break_body(hit, &hit->sides[i], error)) return false;
    return true;
}

static bool crush(Sand *sand, GridPoint at, double force, uint64_t key, silt_error *error) {
    const MaterialInfo *info = ground_material(sand, at);
    if (critical_speed(info) != bruising_speed || force < crushing_force * info->toughness) return true;
    if (!flight_reserve(sand, 1, error)) return false;
    sand_shatter(sand, at, (Vec2){0, 0}, random_at(key, sand_position_key(sand, at.x, at.y)));
    return true;
}

/* The position of the cell with which a body touches the ground, or -1. */
static GridPoint own_cell_at(const Bodies *bodies, const BodyContact *contact) {
    const GridPoint first = point_under(vec2_add_scaled(contact->at, contact->constraint.normal, 0.6));
    for (int reach = 0; reach <= 1; reach++)
        for (int y = first.y + reach; y >= first.y - reach; y--)
            for (int x = first.x - reach; x <= first.x + reach; x++)
                if (bodies_owner(bodies, x, y) == (const CellBody *)contact->pair.b) return point_at(x, y);
    return point_at(-1, -1);
}

/* Those of the ground, and those that a body stands on it with. */
static bool crush_plants(Bodies *bodies, uint64_t key, silt_error *error) {
    Sand *sand = bodies->sand;
    const Rigid *rigid = &bodies->rigid;
    for (const BodyContact *contact = rigid->contacts.items; contact < list_end(&rigid->contacts); contact++) {
        const Constraint *solved = &contact->constraint;
        if (contact->pair.a || contact->pair.b->is_guest || solved->normal_force == 0) continue;
        if (solved->strength == 0 &&
            !crush(sand, ground_behind(sand, contact->at, solved->normal), solved->normal_force, key, error))
            return false;
        if (!crush(sand, own_cell_at(bodies, contact), solved->normal_force, key, error)) return false;
    }
    return true;
}

bool bodies_take_blows(Bodies *bodies, EventLog *log, double cell_size, silt_error *error) {
    const uint64_t key =
        random_at(~random_key(bodies->sand->seed, STREAM_DECISIONS, bodies->sand->steps), bodies->last_body_id);
    if (!crush_plants(bodies, key, error)) return false;
    for (size_t i = 0; i < bodies->rigid.blows.count; i++) {
        Hit hit = {.bodies = bodies, .blow = bodies->rigid.blows.items[i], .key = random_at(key, i)};
        bodies_look_at_walls(bodies, WALLS_BY_OTHERS);
        if (!take_blow(&hit, log, cell_size, error)) return false;
    }
    return true;
}
