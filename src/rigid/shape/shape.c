#include "rigid/shape/shape.h"

#include <string.h>

bool shape_number(BodyShape *shape, const silt_allocator *allocator, silt_error *error) {
    const GridPoint *cells = shape->cells.items;
    Area box = area_at(cells->x, cells->y);
    for (size_t i = 1; i < shape->cells.count; i++) box = area_join(box, area_at(cells[i].x, cells[i].y));
    const size_t area = (size_t)(box.right - box.left) * (size_t)(box.bottom - box.top);
    if (!list_reserve(allocator, &shape->numbers, area, error)) return false;
    shape->box = box;
    memset(shape->numbers.items, NO_CELL, area * sizeof *shape->numbers.items);
    for (size_t i = 0; i < shape->cells.count; i++) *shape_number_at(shape, cells[i].x, cells[i].y) = (int32_t)i;
    return true;
}

bool shape_trace(BodyShape *shape, ShapeScratch *scratch, const silt_allocator *allocator, silt_error *error) {
    if (!bitmap_reset(&scratch->cells, shape->box, allocator, error)) return false;
    for (const GridPoint *cell = shape->cells.items; cell < list_end(&shape->cells); cell++)
        bitmap_add(&scratch->cells, cell->x, cell->y);
    if (!outline_trace(&shape->outline, &scratch->cells, &scratch->seen, allocator, error)) return false;
    shape->has_welds = false;
    for (const Face *face = shape->outline.faces.items; face < list_end(&shape->outline.faces); face++) {
        if (face->side != FACE_UP) continue;
        for (int dx = -1; dx <= 1; dx += 2)
            shape->has_welds |= shape_is_pinched(shape, face->cell.x, face->cell.y - 1, dx, 1);
    }
    return collider_build(&shape->collider, &shape->outline, &scratch->collider, allocator, error);
}

void shape_release(BodyShape *shape, const silt_allocator *allocator) {
    memory_release(allocator, shape->cells.items);
    memory_release(allocator, shape->numbers.items);
    outline_release(&shape->outline, allocator);
    collider_release(&shape->collider, allocator);
}

void shape_scratch_release(ShapeScratch *scratch, const silt_allocator *allocator) {
    memory_release(allocator, scratch->cells.words.items);
    memory_release(allocator, scratch->seen.words.items);
    outline_release(&scratch->outline, allocator);
    collider_scratch_release(&scratch->collider, allocator);
}

/* No stride is as long as the shape is thick. */
double shape_free_share(const BodyShape *shape, Vec2 from, Vec2 to) {
    const Vec2 way = vec2_sub(to, from);
    const int strides = (int)((fabs(way.x) + fabs(way.y)) * 1.25) + 1;
    const double stride = 1.0 / strides;
    for (int i = 1; i <= strides; i++)
        if (shape_covers(shape, vec2_add_scaled(from, way, i * stride))) return (i - 1) * stride;
    return 1;
}

size_t shape_nearest_cell(const BodyShape *shape, Vec2 at) {
    const GridPoint under = point_under(at);
    const int32_t own = shape_cell_at(shape, under.x, under.y);
    if (own != NO_CELL) return (size_t)own;
    GridPoint nearest = shape->cells.items[0];
    double least = INFINITY;
    for (const Face *face = shape->outline.faces.items; face < list_end(&shape->outline.faces); face++) {
        const Vec2 offset = vec2_sub(point_centre(face->cell), at);
        if (vec2_dot(offset, offset) >= least) continue;
        least = vec2_dot(offset, offset);
        nearest = face->cell;
    }
    return (size_t)shape_cell_at(shape, nearest.x, nearest.y);
}
