/* Flying cells that a body's move has met. Where many bodies move among many of them, each looks only at its own rows.
 */
#include <string.h>

#include "world/bodies/raster/raster.h"

static Flier flier_at(const Sand *sand, size_t index) {
    const FlyingCell *flying = &sand->flying.items[index];
    return (Flier){point_at(flying_x(flying), flying_y(flying)), (uint32_t)index};
}

/* A counting sort. */
static bool sort_fliers(const Bodies *bodies, FlierIndex *index, silt_error *error) {
    const Sand *sand = bodies->sand;
    const size_t rows = (size_t)sand_height(sand), count = sand->flying.count;
    if (!list_reserve(allocator_of(bodies), &index->row_starts, rows + 1, error) ||
        !list_reserve(allocator_of(bodies), &index->fliers, count, error))
        return false;
    uint32_t *starts = memset(index->row_starts.items, 0, (rows + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++) starts[flying_y(&sand->flying.items[i])]++;
    for (size_t y = 0; y < rows; y++) starts[y + 1] += starts[y];
    for (size_t i = 0; i < count; i++) {
        const Flier flier = flier_at(sand, i);
        index->fliers.items[--starts[flier.at.y]] = flier;
    }
    index->row_starts.count = rows + 1;
    index->fliers.count = count;
    index->known = count;
    return true;
}

static bool update_index(const Bodies *bodies, FlierIndex *index, silt_error *error) {
    if (!index->row_starts.count) return sort_fliers(bodies, index, error);
    for (; index->known < bodies->sand->flying.count; index->known++)
        if (!list_push(allocator_of(bodies), &index->fliers, flier_at(bodies->sand, index->known), error)) return false;
    return true;
}

/* One that is moved gives up its entry, and gets a new one at the end. */
static bool strike_fliers(Bodies *bodies, const RasterMove *move, size_t first, size_t end, silt_error *error) {
    FlierIndex *index = &bodies->raster->flying;
    for (size_t i = first; i < end; i++) {
        const Flier flier = index->fliers.items[i];
        if (!area_has(move->box, flier.at.x, flier.at.y)) continue;
        StruckCell struck = {.from = flier.at};
        if (!move_meets_place(move, point_centre(flier.at), &struck.local)) continue;
        find_start(bodies, move, &struck);
        if (struck.start.x < 0) continue;
        if (!list_push(allocator_of(bodies), &index->fliers, ((Flier){struck.start, flier.index}), error)) return false;
        index->fliers.items[i].at.x = INT16_MIN;
        FlyingCell *flying = &bodies->sand->flying.items[flier.index];
        flying->at[0] += (struck.start.x - flier.at.x) * FLIGHT_UNIT;
        flying->at[1] += (struck.start.y - flier.at.y) * FLIGHT_UNIT;
    }
    return true;
}

/* Only a shape with a hollow or a bay has a wrong side to come out on. */
bool strike_flying_cells(Bodies *bodies, const RasterMove *move, silt_error *error) {
    const BodyShape *shape = &move->body->rigid.shape;
    const int round_box = 2 * (shape->box.right - shape->box.left + shape->box.bottom - shape->box.top);
    const Area box = area_clip(move->box, sand_box(bodies->sand));
    if (!move->travel || 4 * shape->outline.faces.count < 5 * (size_t)round_box) return true;
    if (!bodies->sand->flying.count || area_is_empty(box)) return true;
    FlierIndex *index = &bodies->raster->flying;
    if (!update_index(bodies, index, error)) return false;
    const uint32_t *starts = index->row_starts.items;
    return strike_fliers(bodies, move, starts[sand_height(bodies->sand)], index->fliers.count, error) &&
           strike_fliers(bodies, move, starts[box.top], starts[box.bottom], error);
}
