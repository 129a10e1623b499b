/* A struck cell pushes its like along, until one of them comes out somewhere. Only that end shows, so the cell goes
 * there at once: to the lowest opening of its pool near the body, which is the space that the body has left or else the
 * surface. What stands in that place, if it is lighter, is displaced in its turn. Liquid that is swept sideways
 * mostly stays on its own side: it rises in a swell before the body, and sinks in a trough behind it.
 *
 * The flow sees a body as a wall at rest. With this added, it is exact for small waves: what a moving wall adds to a
 * flow is a gradient, which the flow's projection would remove, and the volume that it carries is carried here. */

#include <stdlib.h>

#include "world/bodies/raster/raster.h"

/* In cells: how far room is looked for, if there is none near the body. */
enum { FURTHEST_SEARCH = 512 };

/* In cells a step, under the default gravity: a body that is faster throws what it strikes. */
static const double throwing_speed = 0.6;

/* Of the swell before a paddle, and of the trough behind it. */
static const double swell_slope = 0.3;

typedef enum Matter { GRAINS, LIQUID, GAS } Matter;

typedef struct Displacement {
    Bodies *bodies;
    const RasterMove *move;
    silt_error *error;
    Matter matter;
    double speed;       /* of the body's fastest point, over the least that throws */
    bool is_gentle;     /* too slow to make waves */
    const Sweep *sweep; /* if there is one, only the liquid that stays on its own side of the body is moved */
} Displacement;

static uint64_t liquid_cells(const Sand *sand, int column, int y) { return sand_select(sand, column, y, LIQUID_CELLS); }

static uint64_t fluid_cells(const Sand *sand, int column, int y) {
    return sand_movable_cells(sand, column, y) & ~sand_grains(sand, column, y);
}

static uint64_t empty_positions(const Sand *sand, int column, int y) {
    return ~sand_select(sand, column, y, FILLED_CELLS);
}

static uint64_t yielding_positions(const Sand *sand, int column, int y) {
    return empty_positions(sand, column, y) | fluid_cells(sand, column, y);
}

/* By Matter: what a cell pushes along, and where it can come out. */
static FloodMask *const passes[] = {sand_grains, liquid_cells, fluid_cells};
static FloodMask *const takes[] = {yielding_positions, sand_airy_cells, empty_positions};

static bool is_among(const Sand *sand, FloodMask *mask, GridPoint at) {
    return sand_contains(sand, at.x, at.y) && mask(sand, column_of(at.x), at.y) & bit_of(at.x);
}

static Matter matter_of(const Sand *sand, Cell cell) {
    const MaterialInfo *info = sand_material(sand, cell.rank);
    if (info->is_airy) return GAS;
    return material_is_fluid(info) ? LIQUID : GRAINS;
}

static bool was_covered(const RasterMove *move, GridPoint at) {
    return area_has(move->before, at.x, at.y) &&
           shape_covers(&move->body->rigid.shape, pose_to_local(move->from, point_centre(at)));
}

static double distance_from(Area box, GridPoint at) {
    return max_int(max_int(box.left - at.x, at.x + 1 - box.right), 0);
}

/* What is struck from above is thrown up and aside, and what is struck from any other side goes on ahead. */
static Vec2 splash_velocity(const RigidBody *body, GridPoint at, Vec2 push, uint64_t bits) {
    const double speed = vec2_length(push), luck = random_unit(random_at(bits, 0));
    if (push.y < -0.3 * speed) return vec2_scale(push, 1 + 0.1 * luck);
    const double down = max_double(push.y, 0), side = at.x + 0.5 < body->position.x ? -1 : 1;
    return (Vec2){push.x * (0.8 + 0.4 * luck) + side * down * (0.1 + 0.4 * luck),
                  -speed * (0.15 + 0.65 * random_unit(random_at(bits, 1)))};
}

static void put_down(const Displacement *work, const StruckCell *cell, GridPoint at) {
    Sand *sand = work->bodies->sand;
    const RigidBody *body = &work->move->body->rigid;
    const Vec2 push = body_velocity_at(body, point_centre(cell->from));
    const uint64_t bits = random_at(~sand->key, sand_position_key(sand, at.x, at.y));
    const bool is_near = !work->sweep || distance_from(work->move->box, at) <= spread_of_liquid(body, false);
    const double excess = work->speed > 1 && is_near ? vec2_length(push) / throwing_speed - 1 : 0;
    const bool is_thrown = cell->is_riding ? push.y < -throwing_speed
                                           : random_unit(bits) < excess && !was_covered(work->move, at) &&
                                                 is_among(sand, sand_airy_cells, point_at(at.x, at.y - 1));
    sand_put(sand, at, cell->cell, is_thrown ? splash_velocity(body, at, push, bits) : cell->velocity, is_thrown);
}

static GridPoint fluid_beside(const Sand *sand, GridPoint at) {
    for (int side = 0; side < 4; side++)
        if (is_among(sand, yielding_positions, point_add(at, side_step(side)))) return point_add(at, side_step(side));
    return at;
}

/* There is room in the list for one more. */
static void place(const Displacement *work, StruckCell *cell, GridPoint at) {
    Sand *sand = work->bodies->sand;
    RasterScratch *scratch = work->bodies->raster;
    if (sand_is(sand, at.x, at.y, FILLED_CELLS))
        scratch->pending.items[scratch->pending.count++] =
            (StruckCell){.velocity = sand_velocity(sand, at.x, at.y),
                         .cell = sand_take(sand, at),
                         .from = at,
                         .local = pose_to_local(work->move->to, point_centre(at)),
                         .start = fluid_beside(sand, at)};
    put_down(work, cell, at);
    cell->is_placed = true;
}

static bool waits(const Displacement *work, const StruckCell *cell) {
    return !cell->is_placed && matter_of(work->bodies->sand, cell->cell) == work->matter &&
           (!work->sweep || cell->heaps);
}

/* For each cell of distance from the body. A gentle move changes the level of the whole pool, and that at the hull
 * last. */
static double cost_of_distance(const Displacement *work) {
    if (work->sweep) return swell_slope;
    return work->is_gentle ? -0.001 : 0.02;
}

/* Slow liquid spreads thin. Powder, and liquid that is struck hard, heap up beside the body, and leave a cavity behind.
 */
static float opening_cost(const Displacement *work, GridPoint at) {
    const bool heaps = work->matter != LIQUID || (work->speed > 1 && !work->sweep);
    const bool is_cavity = work->speed > 1 && was_covered(work->move, at);
    return (float)(distance_from(work->move->box, at) * (heaps ? 0.6 : cost_of_distance(work)) - at.y +
                   (is_cavity ? 4 * work->speed : 0));
}

static bool add_sites(const Displacement *work, Span span, bool are_sources) {
    RasterScratch *scratch = work->bodies->raster;
    if (span.cells &&
        !list_reserve(allocator_of(work->bodies), &scratch->sites, scratch->sites.count + TILE, work->error))
        return false;
    while (span.cells) {
        const GridPoint at = point_at(span.column * TILE + take_bit(&span.cells), span.y);
        const float cost = are_sources ? (float)(at.y + cost_of_distance(work) * distance_from(work->move->box, at))
                                       : opening_cost(work, at);
        scratch->sites.items[scratch->sites.count++] = (Site){at, cost};
    }
    return true;
}

/* A tie goes to either side in turn. */
static int cheapest_first(const void *left, const void *right) {
    const Site *a = left, *b = right;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    if (a->at.y != b->at.y) return a->at.y - b->at.y;
    return a->at.y % 2 ? a->at.x - b->at.x : b->at.x - a->at.x;
}

/* A swell takes only the better half of a layer, or it would rise as a block. */
static void rank_sites(const Displacement *work) {
    RasterScratch *scratch = work->bodies->raster;
    if (scratch->sites.count) qsort(scratch->sites.items, scratch->sites.count, sizeof(Site), cheapest_first);
    if (work->sweep) scratch->sites.count -= scratch->sites.count / 2;
}

static Flood *start_flood(const Displacement *work, GridPoint seed, int margin) {
    Flood *flood = &work->bodies->flood;
    flood->within = passes[work->matter];
    flood->box = area_grow(area_join(work->move->box, area_at(seed.x, seed.y)), margin);
    if (work->sweep) flood->box.bottom = min_int(flood->box.bottom, work->sweep->keel);
    flood->order = NEAREST_FIRST;
    flood->crosses_corners = false;
    flood_begin(flood, work->bodies->sand, span_at(seed.x, seed.y), work->error);
    work->bodies->raster->sites.count = 0;
    return flood;
}

/* Lists the openings round the flood, until there are enough. */
static bool find_openings(const Displacement *work, Flood *flood, size_t enough) {
    const Sand *sand = work->bodies->sand;
    for (Span span; work->bodies->raster->sites.count < enough && flood_next(flood, &span);) {
        Span around[MAX_SPANS_AROUND];
        for (int i = spans_around(sand, span, false, around); i-- > 0;) {
            around[i].cells &= takes[work->matter](sand, around[i].column, around[i].y);
            if (!add_sites(work, around[i], false)) return false;
        }
    }
    return true;
}

static bool is_member(const Displacement *work, const Flood *flood, const StruckCell *cell) {
    return waits(work, cell) && cell->start.x >= 0 && flood_has_taken(flood, cell->start);
}

/* Gives one layer of openings to the cells that start in the flood. */
static void fill_openings(const Displacement *work, const Flood *flood, size_t first) {
    RasterScratch *scratch = work->bodies->raster;
    rank_sites(work);
    const Site *site = scratch->sites.items, *end = list_end(&scratch->sites);
    for (size_t i = first; i < scratch->pending.count; i++) {
        if (!is_member(work, flood, &scratch->pending.items[i])) continue;
        while (site < end && !is_among(work->bodies->sand, takes[work->matter], site->at)) site++;
        if (site == end) return;
        place(work, &scratch->pending.items[i], site->at);
    }
}

/* Sends a cell that is trapped, and those that are with it, on along the outline, past all of the flood. */
static void escape(const Displacement *work, const Flood *flood, size_t first) {
    RasterScratch *scratch = work->bodies->raster;
    StruckCell *leader = &scratch->pending.items[first];
    FloodMask *accepts = work->matter == GRAINS ? sand_open_positions : yielding_positions;
    bool is_out = false;
    while (!is_out && follow_seam(work->bodies, work->move, leader, accepts))
        is_out = !flood_has_taken(flood, leader->start);
    if (!is_out) leader->start = point_at(-1, -1);
    for (StruckCell *cell = leader + 1; cell < list_end(&scratch->pending); cell++) {
        if (!is_member(work, flood, cell)) continue;
        cell->start = leader->start;
        cell->local = is_out ? leader->local : cell->local;
        cell->seam = leader->seam;
    }
}

static int spread_of(const Displacement *work) {
    const int spread = spread_of_liquid(&work->move->body->rigid, work->is_gentle && work->matter == LIQUID);
    return work->sweep ? max_int(spread, work->sweep->reach) : spread;
}

static bool find_room(const Displacement *work, size_t first) {
    const RasterScratch *scratch = work->bodies->raster;
    const size_t enough = work->matter == LIQUID ? SIZE_MAX : 2 * (scratch->pending.count - first);
    const GridPoint seed = scratch->pending.items[first].start;
    size_t last_size = 0;
    for (int margin = spread_of(work);; margin *= 4) {
        Flood *flood = start_flood(work, seed, margin);
        const bool done = find_openings(work, flood, enough) && !flood->failed;
        const size_t size = spans_count_cells(flood->region.items, flood->region.count);
        const bool is_trapped = !scratch->sites.count && (size == last_size || margin >= FURTHEST_SEARCH);
        if (done && is_trapped) escape(work, flood, first);
        if (done && !is_trapped) fill_openings(work, flood, first);
        if (!flood_end(flood) || !done) return false;
        if (is_trapped || scratch->sites.count) return true;
        last_size = size;
    }
}

static bool place_all(const Displacement *work) {
    RasterScratch *scratch = work->bodies->raster;
    const Sand *sand = work->bodies->sand;
    if (!list_reserve(allocator_of(work->bodies), &scratch->pending, 2 * scratch->pending.count, work->error))
        return false;
    for (size_t i = 0; i < scratch->pending.count; i++) {
        StruckCell *cell = &scratch->pending.items[i];
        const bool goes_straight = work->matter != LIQUID || cell->is_riding;
        if (goes_straight && waits(work, cell) && is_among(sand, takes[work->matter], cell->start))
            place(work, cell, cell->start);
    }
    for (size_t i = 0; i < scratch->pending.count; i++)
        for (StruckCell *cell = &scratch->pending.items[i]; waits(work, cell) && cell->start.x >= 0;) {
            if (is_among(sand, takes[work->matter], cell->start))
                place(work, cell, cell->start);
            else if (!find_room(work, i))
                return false;
        }
    return true;
}

static bool is_open_hole(const Displacement *work, const Hole *hole) {
    const Sand *sand = work->bodies->sand;
    const GridPoint behind = point_add(hole->at, hole->back);
    if (work->sweep && (behind.y >= work->sweep->keel || hole->is_cut_off)) return false;
    return is_among(sand, empty_positions, hole->at) && is_among(sand, liquid_cells, behind) &&
           !sand_is(sand, behind.x, behind.y, AIRBORNE_CELLS);
}

/* Fills one layer of the holes that one pool lies behind, from as much of its surface as is higher. */
static bool fill_holes(const Displacement *work, Hole *first, bool *has_filled) {
    Sand *sand = work->bodies->sand;
    RasterScratch *scratch = work->bodies->raster;
    Flood *flood = start_flood(work, point_add(first->at, first->back), spread_of(work));
    bool done = true;
    for (Span span; done && flood_next(flood, &span);) {
        span.cells &=
            sand_airy_cells(sand, span.column, span.y - 1) & ~sand_select(sand, span.column, span.y, AIRBORNE_CELLS);
        done = add_sites(work, span, true);
    }
    rank_sites(work);
    const Site *source = scratch->sites.items;
    for (Hole *hole = first; hole < scratch->holes.items + work->move->end_hole; hole++) {
        if (!is_open_hole(work, hole) || !flood_has_taken(flood, point_add(hole->at, hole->back))) continue;
        const GridPoint behind = point_add(hole->at, hole->back);
        const bool has_source = source < list_end(&scratch->sites) && source->at.y < hole->at.y;
        if (!has_source && work->sweep) {
            hole->is_cut_off = source == scratch->sites.items; /* otherwise the next layer may do */
            continue;
        }
        hole->back = (GridPoint){0, 0};
        if (!has_source) continue;
        const Vec2 velocity = sand_velocity(sand, behind.x, behind.y);
        sand_put(sand, hole->at, sand_take(sand, source++->at), velocity, false);
        *has_filled = true;
    }
    return flood_end(flood) && done;
}

static bool refill(const Displacement *work) {
    Hole *holes = work->bodies->raster->holes.items;
    for (bool has_filled = true; has_filled;) {
        has_filled = false;
        for (size_t i = work->move->first_hole; i < work->move->end_hole; i++)
            if (is_open_hole(work, &holes[i]) && !fill_holes(work, &holes[i], &has_filled)) return false;
    }
    return true;
}

/* Gives the cells that heap up layer after layer of the openings on their own side. Any that find none go round. */
static bool heap_up(const Displacement *work) {
    RasterScratch *scratch = work->bodies->raster;
    if (!list_reserve(allocator_of(work->bodies), &scratch->pending, 2 * scratch->pending.count, work->error))
        return false;
    for (size_t i = 0; i < scratch->pending.count; i++)
        for (StruckCell *cell = &scratch->pending.items[i]; waits(work, cell);) {
            Flood *flood = start_flood(work, cell->start, spread_of(work));
            const bool done = find_openings(work, flood, SIZE_MAX) && !flood->failed;
            if (done) fill_openings(work, flood, i);
            if (!flood_end(flood) || !done) return false;
            cell->heaps = false;
        }
    return true;
}

static bool displace_liquid(const Displacement *work) {
    Sweep sweep;
    if (!choose_heaping(work->bodies, work->move, &sweep)) return place_all(work) && refill(work);
    Displacement sided = *work;
    sided.sweep = &sweep;
    return heap_up(&sided) && place_all(work) && refill(&sided) && refill(work);
}

/* The cargo tries its luck again with the others. */
static bool list_pending(Bodies *bodies, const RasterMove *move, silt_error *error) {
    RasterScratch *scratch = bodies->raster;
    CellBody *body = move->body;
    const size_t count = move->end_struck - move->first_struck + body->cargo.count;
    scratch->pending.count = 0;
    if (!list_reserve(allocator_of(bodies), &scratch->pending, count, error)) return false;
    for (size_t i = move->first_struck; i < move->end_struck; i++)
        scratch->pending.items[scratch->pending.count++] = scratch->struck.items[i];
    for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++)
        scratch->pending.items[scratch->pending.count++] = (StruckCell){
            .cell = cargo->cell, .from = point_under(pose_to_world(move->to, cargo->at)), .local = cargo->at};
    body->cargo.count = 0;
    for (StruckCell *cell = scratch->pending.items; cell < list_end(&scratch->pending); cell++)
        find_start(bodies, move, cell);
    return true;
}

static bool stow_the_rest(Bodies *bodies, CellBody *body, silt_error *error) {
    const RasterScratch *scratch = bodies->raster;
    for (const StruckCell *cell = scratch->pending.items; cell < list_end(&scratch->pending); cell++)
        if (!cell->is_placed &&
            !list_push(allocator_of(bodies), &body->cargo, ((Cargo){cell->cell, cell->local}), error))
            return false;
    return true;
}

static bool stir(const Displacement *work) {
    const RasterScratch *scratch = work->bodies->raster;
    for (const StruckCell *cell = scratch->pending.items; !work->is_gentle && cell < list_end(&scratch->pending);
         cell++)
        if (cell->start.x >= 0 && matter_of(work->bodies->sand, cell->cell) == LIQUID)
            return sand_stir(work->bodies->sand, cell->start, work->error);
    return true;
}

bool displace_struck(Bodies *bodies, const RasterMove *move, silt_error *error) {
    const RigidBody *body = &move->body->rigid;
    if (move->first_struck == move->end_struck && move->first_hole == move->end_hole && !move->body->cargo.count)
        return true;
    const double speed = body_top_speed(body);
    Displacement work = {bodies, move, error, GRAINS, speed / throwing_speed, speed <= GENTLE_SPEED, NULL};
    bool done = list_pending(bodies, move, error);
    for (; done && work.matter <= GAS; work.matter++)
        done = work.matter == LIQUID ? displace_liquid(&work) : place_all(&work);
    return stow_the_rest(bodies, move->body, error) && done && stir(&work);
}
