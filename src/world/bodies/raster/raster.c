#include "world/bodies/raster/raster.h"

#include <stdlib.h>

/* In cells, at the pivot and at the rim: how far the raster may lag. Half a cell is the least that it can, and the rest
 * keeps a body that trembles from flickering. Within the last, it snaps to a right angle. */
static const double shift_slack = 0.6, turn_slack = 0.5, snap = 0.35;

void raster_release(Bodies *bodies) {
    RasterScratch *scratch = bodies->raster;
    if (!scratch) return;
    stencil_scratch_release(&scratch->stencil, allocator_of(bodies));
    void *owned[] = {scratch->moves.items,
                     scratch->struck.items,
                     scratch->pending.items,
                     scratch->holes.items,
                     scratch->blocked.items,
                     scratch->sites.items,
                     scratch->marks.words.items,
                     scratch->flying.fliers.items,
                     scratch->flying.row_starts.items,
                     scratch};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator_of(bodies), owned[i]);
}

static double wanted_angle(const CellBody *body) {
    const RigidBody *rigid = &body->rigid;
    const double square = quarter_turns(rigid->angle) * (PI / 2);
    if (fabs(rigid->angle - square) * rigid->reach < snap) return square;
    const bool is_near = fabs(wrap_angle(rigid->angle - body->raster.angle)) * rigid->reach <= turn_slack;
    return is_near ? body->raster.angle : rigid->angle;
}

static Raster wanted_raster(const CellBody *body) {
    const RigidBody *rigid = &body->rigid;
    Raster raster = body->raster;
    GridPoint pivot = raster.shears.pivot;
    const Vec2 off_centre = vec2_sub(point_centre(pivot), rigid->centre);
    const bool needs_pivot = fabs(off_centre.x) + fabs(off_centre.y) > 1.5 + rigid->reach / 8;
    if (needs_pivot) pivot = point_under(rigid->centre);
    const Vec2 place = pose_to_world(body_pose(rigid), point_centre(pivot)),
               lag = vec2_sub(place, point_centre(raster.at));
    if (needs_pivot || fabs(lag.x) > shift_slack) raster.at.x = point_under(place).x;
    if (needs_pivot || fabs(lag.y) > shift_slack) raster.at.y = point_under(place).y;
    raster.angle = wanted_angle(body);
    if (needs_pivot || raster.angle != body->raster.angle) raster.shears = shears_for(pivot, raster.angle);
    return raster;
}

static bool are_turned_alike(const Raster *a, const Raster *b) {
    return a->angle == b->angle && points_equal(a->shears.pivot, b->shears.pivot);
}

static bool build_stencil(Bodies *bodies, CellBody *body, const Shears *shears, silt_error *error) {
    body->has_stencil = stencil_build(&body->stencil, &body->rigid.shape, shears, &bodies->raster->stencil,
                                      allocator_of(bodies), error);
    return body->has_stencil;
}

/* Whether a solid that had a position of the stencil has left it. */
static bool is_uncovered(const Bodies *bodies, const CellBody *body) {
    const Area box = area_clip(stencil_box(body), sand_box(bodies->sand));
    for (int y = box.top; box.left < box.right && y < box.bottom; y++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++)
            if (stencil_cells(body, column, y) & cells_between(column, box.left, box.right - 1) &
                ~sand_solid_cells(bodies->sand, column, y))
                return true;
    return false;
}

static int travel_of(const RasterMove *move) {
    const Area box = move->body->rigid.shape.box;
    double furthest = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 local = {corner & 1 ? box.left : box.right, corner & 2 ? box.top : box.bottom};
        const Vec2 way = vec2_sub(pose_to_world(move->to, local), pose_to_world(move->from, local));
        furthest = max_double(furthest, max_double(fabs(way.x), fabs(way.y)));
    }
    return -floor_int(1e-6 - min_double(furthest, SILT_MAX_GRID));
}

/* Does all that a body's move can fail in, before any cell is lifted. */
static bool plan_move(Bodies *bodies, CellBody *body, bool is_second_round, silt_error *error) {
    const Raster raster = is_second_round ? body->raster : wanted_raster(body);
    const bool is_turned = !are_turned_alike(&raster, &body->raster);
    const bool moves = body->is_stale || is_turned || !points_equal(raster.at, body->raster.at);
    if (!moves && !(is_second_round && (body->has_conflicts || body->cargo.count))) return true;
    if (!list_reserve(allocator_of(bodies), &bodies->raster->moves, bodies->raster->moves.count + 1, error))
        return false;
    if ((is_turned || !body->has_stencil) && !build_stencil(bodies, body, &raster.shears, error)) return false;
    if (!moves && !body->cargo.count && !is_uncovered(bodies, body)) return true;
    RasterMove *move = &bodies->raster->moves.items[bodies->raster->moves.count++];
    *move =
        (RasterMove){.body = body, .raster = raster, .from = raster_pose(&body->raster), .to = raster_pose(&raster)};
    move->travel = travel_of(move);
    return list_reserve(allocator_of(bodies), &body->seals, body->stencil.seals.count, error);
}

static bool plan_moves(Bodies *bodies, bool is_second_round, silt_error *error) {
    RasterScratch *scratch = bodies->raster;
    scratch->moves.count = 0;
    scratch->struck.count = 0;
    scratch->holes.count = 0;
    scratch->blocked.count = 0;
    scratch->flying.row_starts.count = 0;
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        CellBody *body = bodies_at(bodies, i);
        if (body_is_asleep(&body->rigid) || body->is_damaged || (is_second_round && body->is_laid_out)) continue;
        if (plan_move(bodies, body, is_second_round, error)) continue;
        for (size_t j = 0; j < scratch->moves.count; j++) scratch->moves.items[j].body->has_stencil = false;
        return false;
    }
    return true;
}

/* The body's cells have been lifted from a raster of the angle `before`. */
static void turn_directed_cells(const Bodies *bodies, CellBody *body, double before) {
    const int steps = facing_steps(body->raster.angle) - facing_steps(before);
    if (!steps || !sand_has_electrics(bodies->sand)) return;
    for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
        if (sand_material(bodies->sand, slot->cell.rank)->is_directed)
            slot->cell.data.aux = (uint8_t)(slot->cell.data.aux + steps);
}

/* Without memory it goes on as well as it can: cells that it cannot lay stay hidden. */
static bool make_moves(Bodies *bodies, silt_error *error) {
    RasterMove *first = bodies->raster->moves.items, *end = list_end(&bodies->raster->moves);
    bool done = true;
    for (RasterMove *move = first; move < end; move++) {
        const double angle = move->body->raster.angle;
        lift_cells(bodies, move);
        turn_directed_cells(bodies, move->body, angle);
    }
    for (RasterMove *move = first; move < end; move++) {
        done &= strike_loose_cells(bodies, move, error);
        done &= lay_cells(bodies, move, error);
    }
    for (const RasterMove *move = first; move < end; move++) lay_blocked_cells(bodies, move);
    for (const RasterMove *move = first; move < end; move++) {
        done &= displace_struck(bodies, move, error);
        done &= strike_flying_cells(bodies, move, error);
    }
    return done;
}

/* The second round is for the bodies that stay, and get positions back that others have left. */
bool raster_follow(Bodies *bodies, silt_error *error) {
    if (!bodies->raster)
        bodies->raster = memory_get(allocator_of(bodies), 1, sizeof *bodies->raster, "rigid bodies", error);
    for (size_t i = 0; i < bodies_count(bodies); i++) bodies_at(bodies, i)->is_laid_out = false;
    bodies->has_stale = false;
    for (int round = 0; round < 2; round++)
        if (!bodies->raster || !plan_moves(bodies, round, error) || !make_moves(bodies, error)) return false;
    return true;
}

static bool is_foreign_solid(const Bodies *bodies, const CellBody *body, GridPoint at) {
    return sand_is_solid(bodies->sand, at.x, at.y) && bodies_owner(bodies, at.x, at.y) != body;
}

/* It keeps as near to the straight line as it can. */
bool is_way_clear(const Bodies *bodies, const CellBody *body, GridPoint from, GridPoint to) {
    const int width = abs(to.x - from.x), height = abs(to.y - from.y);
    while (!points_equal(from, to)) {
        const int dx = to.x - from.x, dy = to.y - from.y;
        const GridPoint across = point_at(from.x + (dx > 0) - (dx < 0), from.y),
                        along = point_at(from.x, from.y + (dy > 0) - (dy < 0));
        const bool can_cross = dx && !is_foreign_solid(bodies, body, across),
                   can_go_along = dy && !is_foreign_solid(bodies, body, along);
        if (!can_cross && !can_go_along) return false;
        from = can_cross && (!can_go_along || abs(dx) * height >= abs(dy) * width) ? across : along;
    }
    return true;
}

bool position_outside(const Bodies *bodies, const CellBody *body, Pose pose, Face face, GridPoint *at) {
    const Slot *slots = body->slots.items;
    const Vec2 normal = vec2_rotate(face_normal(face), pose.rotation), middle = pose_to_world(pose, face_middle(face));
    *at = point_under(vec2_add_scaled(middle, normal, 0.5));
    int steps = 0;
    while (steps < 2 && bodies_owner(bodies, at->x, at->y) == body)
        *at = point_under(vec2_add_scaled(middle, normal, 0.5 + 0.7 * ++steps));
    if (sand_is_solid(bodies->sand, at->x, at->y)) return false;
    const Vec2 before_face = vec2_add(point_centre(face.cell), face_normal(face));
    if (steps && shape_free_share(&body->rigid.shape, before_face, pose_to_local(pose, point_centre(*at))) < 1)
        return false;
    const Slot *slot = &slots[shape_cell_at(&body->rigid.shape, face.cell.x, face.cell.y)];
    return !slot->is_hidden && is_way_clear(bodies, body, slot->at, *at);
}
