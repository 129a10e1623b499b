/* Seen from the body, which then stands still, each loose cell moves. One whose way leads into the shape, or through
 * it, has been struck. It stays where it met the shape, and so on the side that it came from, however thin the hull and
 * however fast the move. Powder that lies on the body rides along. */
#include <stdlib.h>

#include "world/bodies/raster/raster.h"

enum {
    STRIDE = 32, /* of the positions that are taken at once, with room in a word for their surroundings */
    TALLEST_LOAD = 64
};

static bool holds_loose_cells(const Sand *sand, Area box) {
    uint64_t any = 0;
    for (int column = column_of(box.left); column <= column_of(box.right - 1); column++)
        for (int y = box.top; y < box.bottom; y++)
            any |= sand_movable_cells(sand, column, y) & cells_between(column, box.left, box.right - 1);
    return any != 0;
}

static bool take_cell(Bodies *bodies, GridPoint at, Vec2 local, bool is_riding, silt_error *error) {
    RasterScratch *scratch = bodies->raster;
    if (!list_reserve(allocator_of(bodies), &scratch->struck, scratch->struck.count + 1, error)) return false;
    const Vec2 velocity = sand_velocity(bodies->sand, at.x, at.y);
    scratch->struck.items[scratch->struck.count++] = (StruckCell){
        .cell = sand_take(bodies->sand, at), .from = at, .local = local, .velocity = velocity, .is_riding = is_riding};
    return true;
}

bool move_meets_place(const RasterMove *move, Vec2 at, Vec2 *local) {
    const Vec2 from = pose_to_local(move->from, at), to = pose_to_local(move->to, at);
    const double share = shape_free_share(&move->body->rigid.shape, from, to);
    *local = vec2_add_scaled(from, vec2_sub(to, from), share);
    return share < 1;
}

/* The STRIDE positions from (x, y) on that the stencil may have passed over. */
static uint64_t swept_cells(const RasterMove *move, int x, int y) {
    const CellBody *body = move->body;
    const int reach = move->travel, spare = (TILE - STRIDE) / 2;
    if (reach > spare) return UINT32_MAX;
    uint64_t near = 0;
    for (int row = y - reach; row <= y + reach; row++)
        near |= bitmap_word(&body->stencil.blocked, x - spare - body->raster.at.x, row - body->raster.at.y);
    for (int i = 0; i < reach; i++) near |= near << 1 | near >> 1;
    return near >> spare & UINT32_MAX;
}

static bool strike_in_tile(Bodies *bodies, const RasterMove *move, int column, int y, uint64_t cells,
                           silt_error *error) {
    const uint64_t covered = stencil_cells(move->body, column, y);
    uint64_t near = covered;
    for (int first = 0; move->travel && first < TILE; first += STRIDE)
        if (cells >> first & UINT32_MAX) near |= swept_cells(move, column * TILE + first, y) << first;
    for (cells &= near; cells;) {
        const GridPoint at = point_at(column * TILE + take_bit(&cells), y);
        Vec2 local;
        if ((move_meets_place(move, point_centre(at), &local) || covered & bit_of(at.x)) &&
            !take_cell(bodies, at, local, false, error))
            return false;
    }
    return true;
}

static bool is_resting_grain(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && sand_grains(sand, column_of(x), y) & bit_of(x) &&
           !sand_is(sand, x, y, AIRBORNE_CELLS);
}

/* A buried body carries nothing: its load is held by the powder round it. */
static bool take_riders(Bodies *bodies, const RasterMove *move, GridPoint under, silt_error *error) {
    int height = 0;
    while (height < TALLEST_LOAD && is_resting_grain(bodies->sand, under.x, under.y - 1 - height)) height++;
    for (int i = 1; height < TALLEST_LOAD && i <= height; i++) {
        const GridPoint at = point_at(under.x, under.y - i);
        if (!take_cell(bodies, at, pose_to_local(move->from, point_centre(at)), true, error)) return false;
    }
    return true;
}

/* For a position that the body had. */
static bool note_left(Bodies *bodies, const RasterMove *move, GridPoint at, silt_error *error) {
    const CellBody *body = move->body;
    if (is_resting_grain(bodies->sand, at.x, at.y - 1) && !take_riders(bodies, move, at, error)) return false;
    if (bitmap_has(&body->stencil.blocked, at.x - body->raster.at.x, at.y - body->raster.at.y)) return true;
    const Vec2 way = vec2_sub(pose_to_world(move->to, pose_to_local(move->from, point_centre(at))), point_centre(at));
    const bool is_level = fabs(way.x) > fabs(way.y);
    const Hole hole = {.at = at, .back = is_level ? point_at(way.x > 0 ? -1 : 1, 0) : point_at(0, way.y > 0 ? -1 : 1)};
    return list_push(allocator_of(bodies), &bodies->raster->holes, hole, error);
}

static bool strike_all(Bodies *bodies, const RasterMove *move, Area box, silt_error *error) {
    const CellBody *body = move->body;
    for (const Slot *slot = body->slots.items; move->travel && slot < list_end(&body->slots); slot++)
        if (!slot->is_hidden && !note_left(bodies, move, slot->at, error)) return false;
    for (const GridPoint *seal = body->seals.items; seal < list_end(&body->seals); seal++)
        if (!note_left(bodies, move, *seal, error)) return false;
    for (int y = box.top; y < box.bottom; y++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++) {
            const uint64_t cells =
                sand_movable_cells(bodies->sand, column, y) & cells_between(column, box.left, box.right - 1);
            if (cells && !strike_in_tile(bodies, move, column, y, cells, error)) return false;
        }
    return true;
}

bool strike_loose_cells(Bodies *bodies, RasterMove *move, silt_error *error) {
    const RasterScratch *scratch = bodies->raster;
    const Area box = area_clip(area_grow(move->box, 1), sand_box(bodies->sand));
    move->first_struck = scratch->struck.count;
    move->first_hole = scratch->holes.count;
    const bool done =
        area_is_empty(box) || !holds_loose_cells(bodies->sand, box) || strike_all(bodies, move, box, error);
    move->end_struck = scratch->struck.count;
    move->end_hole = scratch->holes.count;
    return done;
}

static bool is_on_its_side(const Bodies *bodies, const RasterMove *move, const StruckCell *cell, GridPoint at) {
    return sand_contains(bodies->sand, at.x, at.y) && !sand_is_solid(bodies->sand, at.x, at.y) &&
           shape_free_share(&move->body->rigid.shape, cell->local, pose_to_local(move->to, point_centre(at))) == 1 &&
           is_way_clear(bodies, move->body, cell->from, at);
}

void find_start(const Bodies *bodies, const RasterMove *move, StruckCell *cell) {
    static const GridPoint near[] = {{0, 0}, {0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    const GridPoint carried = point_under(pose_to_world(move->to, cell->local));
    for (size_t i = 0; i < LENGTH(near); i++) {
        cell->start = point_add(carried, near[i]);
        if (is_on_its_side(bodies, move, cell, cell->start)) return;
    }
    cell->start = cell->from;
    if (cell->is_riding && is_on_its_side(bodies, move, cell, cell->from)) return;
    if (!follow_seam(bodies, move, cell, sand_open_positions)) cell->start = point_at(-1, -1);
}

/* The nearest face that looks toward a place. */
static uint32_t facing_face(const Outline *outline, Vec2 local) {
    uint32_t nearest = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < outline->faces.count; i++) {
        const Face face = outline->faces.items[i];
        const Vec2 apart = vec2_sub(local, vec2_add_scaled(face_middle(face), face_normal(face), 0.01));
        if (vec2_dot(apart, apart) >= least) continue;
        least = vec2_dot(apart, apart);
        nearest = i;
    }
    return nearest;
}

/* Where a body touches something, the fit is never tight. So a cell that is squeezed gets out along the outline. */
bool follow_seam(const Bodies *bodies, const RasterMove *move, StruckCell *cell, FloodMask *accepts) {
    const Outline *outline = &move->body->rigid.shape.outline;
    const uint32_t first = facing_face(outline, cell->local);
    const Loop *loop = outline->loops.items;
    while (first >= loop->first + loop->count) loop++;
    while (cell->seam < (int)loop->count) {
        const int away = cell->seam % 2 ? (cell->seam + 1) / 2 : -cell->seam / 2;
        cell->seam++;
        GridPoint at;
        if (!position_outside(bodies, move->body, move->to,
                              loop_face(outline, *loop, (int)(first - loop->first) + away), &at) ||
            !sand_contains(bodies->sand, at.x, at.y) || !(accepts(bodies->sand, column_of(at.x), at.y) & bit_of(at.x)))
            continue;
        cell->start = at;
        return true;
    }
    return false;
}
