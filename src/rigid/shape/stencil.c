#include "rigid/shape/stencil.h"

#include <stdlib.h>

enum {
    SLOPE_BITS = 24,
    MARGIN = 5,      /* round the turned shape: for the error of the shears, and for a ring round that */
    LONGEST_MOVE = 2 /* of a cell into a notch, along either axis */
};

typedef struct Turning {
    Stencil *stencil;
    const BodyShape *shape;
    StencilScratch *scratch;
    Shears shears;
} Turning;

static Vec2 quarter_rotation(int quarters) {
    const GridPoint step = side_step(quarters + 1);
    return (Vec2){step.x, step.y};
}

static double rest_of(double angle) { return angle - quarter_turns(angle) * (PI / 2); }

Shears shears_for(GridPoint pivot, double angle) {
    const Vec2 quarters = quarter_rotation(quarter_turns(angle)), rest = vec2_at_angle(rest_of(angle));
    return (Shears){.pivot = pivot,
                    .rotation = vec2_rotate(quarters, rest),
                    .cosine = (int)quarters.x,
                    .sine = (int)quarters.y,
                    .row_slope = (int64_t)(rest.y / (1 + rest.x) * (1 << SLOPE_BITS)),
                    .column_slope = (int64_t)(rest.y * (1 << SLOPE_BITS))};
}

static int sheared(int64_t slope, int by) { return (int)((slope * by + (1 << (SLOPE_BITS - 1))) >> SLOPE_BITS); }

INLINE GridPoint turn(const Shears *shears, GridPoint cell) {
    const int dx = cell.x - shears->pivot.x, dy = cell.y - shears->pivot.y;
    int x = dx * shears->cosine - dy * shears->sine, y = dx * shears->sine + dy * shears->cosine;
    x -= sheared(shears->row_slope, y);
    y += sheared(shears->column_slope, x);
    return point_at(x - sheared(shears->row_slope, y), y);
}

GridPoint shears_undo(const Shears *shears, GridPoint offset) {
    int x = offset.x + sheared(shears->row_slope, offset.y);
    const int y = offset.y - sheared(shears->column_slope, x);
    x += sheared(shears->row_slope, y);
    return point_at(shears->pivot.x + x * shears->cosine + y * shears->sine,
                    shears->pivot.y - x * shears->sine + y * shears->cosine);
}

/* The cell that the shears put at a position, if it is still there. */
static int32_t cell_at(const Turning *turning, GridPoint at) {
    const GridPoint local = shears_undo(&turning->shears, at);
    const int32_t cell = shape_cell_at(turning->shape, local.x, local.y);
    return cell != NO_CELL && points_equal(turning->stencil->offsets.items[cell], at) ? cell : NO_CELL;
}

static bool is_covered(const Turning *turning, int x, int y) {
    const Shears *shears = &turning->shears;
    return shape_covers(turning->shape,
                        vec2_add(point_centre(shears->pivot), vec2_unrotate((Vec2){x, y}, shears->rotation)));
}

static Area turned_box(const Turning *turning, int margin) {
    const Area box = turning->shape->box;
    Area turned = {0};
    for (int corner = 0; corner < 4; corner++) {
        const GridPoint at = turn(
            &turning->shears, point_at(corner & 1 ? box.left : box.right - 1, corner & 2 ? box.top : box.bottom - 1));
        turned = corner ? area_join(turned, area_at(at.x, at.y)) : area_at(at.x, at.y);
    }
    return area_grow(turned, margin);
}

static uint64_t with_neighbours(const uint64_t *word) {
    return word[0] | word[0] << 1 | word[0] >> 1 | word[-1] >> 63 | word[1] << 63;
}

static uint64_t between_neighbours(const uint64_t *word) {
    return (word[0] << 1 | word[-1] >> 63) & (word[0] >> 1 | word[1] << 63);
}

/* Tests the positions on either side of the rim. There is room for a word's worth of notches. */
static void survey_word(const Turning *turning, int word, int y) {
    const Bitmap *filled = &turning->stencil->blocked;
    StencilScratch *scratch = turning->scratch;
    const uint64_t *own = bitmap_row(filled, y) + word, *above = own - filled->stride, *below = own + filled->stride;
    const uint64_t near = with_neighbours(above) | with_neighbours(own) | with_neighbours(below);
    const uint64_t enclosed = *above & *below & between_neighbours(own);
    const int left = filled->box.left + 64 * word;
    bitmap_row(&scratch->tested, y)[word] = near;
    for (uint64_t rim = *own & ~enclosed; rim;) {
        const int x = left + take_bit(&rim);
        if (!is_covered(turning, x, y)) bitmap_add(&scratch->strays, x, y);
    }
    for (uint64_t outside = near & ~*own; outside;) {
        const int i = take_bit(&outside);
        if (enclosed >> i & 1 || is_covered(turning, left + i, y))
            scratch->notches.items[scratch->notches.count++] = point_at(left + i, y);
    }
}

static bool survey(const Turning *turning, const silt_allocator *allocator, silt_error *error) {
    const Bitmap *filled = &turning->stencil->blocked;
    StencilScratch *scratch = turning->scratch;
    GridPoints *notches = &scratch->notches;
    notches->count = 0;
    if (!bitmap_reset(&scratch->strays, filled->box, allocator, error) ||
        !bitmap_reset(&scratch->tested, filled->box, allocator, error))
        return false;
    for (int y = filled->box.top + 1; y < filled->box.bottom - 1; y++)
        for (int word = 0; word < filled->stride - 1; word++) {
            if (!list_reserve(allocator, notches, notches->count + 64, error)) return false;
            survey_word(turning, word, y);
        }
    for (size_t i = 0; i < notches->count; i++) /* a notch can be two deep */
        for (int side = 0; side < 4; side++) {
            const GridPoint at = point_add(notches->items[i], side_step(side));
            if (!area_has(filled->box, at.x, at.y) || bitmap_has(&scratch->tested, at.x, at.y)) continue;
            bitmap_add(&scratch->tested, at.x, at.y);
            if (is_covered(turning, at.x, at.y) && !list_push(allocator, notches, at, error)) return false;
        }
    return true;
}

static void move_cell(const Turning *turning, int32_t cell, GridPoint to) {
    GridPoint *at = &turning->stencil->offsets.items[cell];
    bitmap_remove(&turning->stencil->blocked, at->x, at->y);
    bitmap_remove(&turning->scratch->strays, at->x, at->y);
    bitmap_add(&turning->stencil->blocked, to.x, to.y);
    *at = to;
}

static bool take_stray(const Turning *turning, GridPoint notch, int reach) {
    for (int y = notch.y - reach; y <= notch.y + reach; y++) {
        const uint64_t strays =
            bitmap_word(&turning->scratch->strays, notch.x - reach, y) & (((uint64_t)2 << 2 * reach) - 1);
        if (!strays) continue;
        move_cell(turning, cell_at(turning, point_at(notch.x - reach + trailing_zeros(strays), y)), notch);
        return true;
    }
    return false;
}

static void fill_with_strays(const Turning *turning, int reach) {
    GridPoints *notches = &turning->scratch->notches;
    size_t kept = 0;
    for (size_t i = 0; i < notches->count; i++)
        if (!take_stray(turning, notches->items[i], reach)) notches->items[kept++] = notches->items[i];
    notches->count = kept;
}

/* Whether a cell here or none makes no difference to what is joined, or enclosed. */
static bool is_simple(const Bitmap *filled, GridPoint at) { return ring_groups(bitmap_ring(filled, at.x, at.y)) == 1; }

/* A notch that is a hole, or a gap in a line, changes places with the nearest cell that can be spared. */
static GridPoint move_to_rim(const Turning *turning, GridPoint notch) {
    const Bitmap *filled = &turning->stencil->blocked;
    if (is_simple(filled, notch)) return notch;
    bitmap_add(filled, notch.x, notch.y);
    for (int distance = 1; distance <= 2 * LONGEST_MOVE; distance++)
        for (int dy = -LONGEST_MOVE; dy <= LONGEST_MOVE; dy++)
            for (int dx = -LONGEST_MOVE; dx <= LONGEST_MOVE; dx++) {
                const GridPoint at = point_at(notch.x + dx, notch.y + dy);
                if (abs(dx) + abs(dy) != distance || !bitmap_has(filled, at.x, at.y) || !is_simple(filled, at))
                    continue;
                const int32_t cell = cell_at(turning, at);
                if (cell == NO_CELL) continue;
                move_cell(turning, cell, notch);
                return at;
            }
    bitmap_remove(filled, notch.x, notch.y);
    return notch;
}

static bool repair(const Turning *turning, const silt_allocator *allocator, silt_error *error) {
    Stencil *stencil = turning->stencil;
    const GridPoints *notches = &turning->scratch->notches;
    if (!survey(turning, allocator, error)) return false;
    for (int reach = 1; reach <= LONGEST_MOVE; reach++) fill_with_strays(turning, reach);
    for (int pass = 0; pass < 2; pass++) /* mending one can enclose another */
        for (GridPoint *notch = notches->items; notch < list_end(notches); notch++)
            if (is_covered(turning, notch->x, notch->y)) *notch = move_to_rim(turning, *notch);
    for (const GridPoint *notch = notches->items; notch < list_end(notches); notch++)
        if (is_covered(turning, notch->x, notch->y) && !bitmap_has(&stencil->blocked, notch->x, notch->y) &&
            !list_push(allocator, &stencil->seals, *notch, error))
            return false;
    for (const GridPoint *seal = stencil->seals.items; seal < list_end(&stencil->seals); seal++)
        bitmap_add(&stencil->blocked, seal->x, seal->y);
    return true;
}

bool stencil_build(Stencil *stencil, const BodyShape *shape, const Shears *shears, StencilScratch *scratch,
                   const silt_allocator *allocator, silt_error *error) {
    const Turning turning = {stencil, shape, scratch, *shears};
    const bool is_square = shears_are_square(shears);
    if (!list_reserve(allocator, &stencil->offsets, shape->cells.count, error) ||
        !bitmap_reset(&stencil->blocked, turned_box(&turning, is_square ? 0 : MARGIN), allocator, error))
        return false;
    stencil->offsets.count = shape->cells.count;
    stencil->seals.count = 0;
    for (size_t i = 0; i < shape->cells.count; i++) {
        const GridPoint at = turn(shears, shape->cells.items[i]);
        stencil->offsets.items[i] = at;
        bitmap_add(&stencil->blocked, at.x, at.y);
    }
    return is_square || repair(&turning, allocator, error);
}

void stencil_release(Stencil *stencil, const silt_allocator *allocator) {
    memory_release(allocator, stencil->offsets.items);
    memory_release(allocator, stencil->seals.items);
    memory_release(allocator, stencil->blocked.words.items);
}

void stencil_scratch_release(StencilScratch *scratch, const silt_allocator *allocator) {
    memory_release(allocator, scratch->strays.words.items);
    memory_release(allocator, scratch->tested.words.items);
    memory_release(allocator, scratch->notches.items);
}
