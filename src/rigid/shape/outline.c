#include "rigid/shape/outline.h"

#include <limits.h>
#include <string.h>

/* For a point in the box, or next to it. */
static int has(const Bitmap *cells, GridPoint point) {
    const int i = point.x - cells->box.left;
    return (int)(bitmap_row(cells, point.y)[i >> 6] >> (i & 63) & 1);
}

/* Adds the quarter turns that it makes, clockwise, to `turns`. It has no branch, which a ragged outline would foil. */
static Face next_face(const Bitmap *cells, Face face, int *turns) {
    const GridPoint along = side_step(face.side + 1), outward = side_step(face.side);
    const GridPoint ahead = point_add(face.cell, along);
    const int goes_round = has(cells, point_add(ahead, outward)), goes_on = has(cells, ahead) | goes_round;
    const int turn = 1 - goes_on - goes_round;
    *turns += turn;
    return (Face){point_at(face.cell.x + along.x * goes_on + outward.x * goes_round,
                           face.cell.y + along.y * goes_on + outward.y * goes_round),
                  (face.side + turn) & 3};
}

static bool faces_equal(Face a, Face b) { return a.side == b.side && points_equal(a.cell, b.cell); }

static bool trace_loop(Outline *outline, const Bitmap *cells, Face start, const silt_allocator *allocator,
                       silt_error *error) {
    const size_t first = outline->faces.count;
    int turns = 0;
    Face face = start;
    do {
        if (!list_push(allocator, &outline->faces, face, error)) return false;
        face = next_face(cells, face, &turns);
    } while (!faces_equal(face, start));
    const Loop loop = {(uint32_t)first, (uint32_t)(outline->faces.count - first), turns > 0};
    return list_push(allocator, &outline->loops, loop, error);
}

/* Every loop has a face that looks up, and starts at the first of them. */
bool outline_trace(Outline *outline, const Bitmap *cells, Bitmap *seen, const silt_allocator *allocator,
                   silt_error *error) {
    outline->faces.count = 0;
    outline->loops.count = 0;
    if (!bitmap_reset(seen, cells->box, allocator, error)) return false;
    for (int y = cells->box.top; y < cells->box.bottom; y++)
        for (int word = 0; word < cells->stride - 1; word++) {
            uint64_t tops = bitmap_row(cells, y)[word] & ~bitmap_row(cells, y - 1)[word];
            while ((tops &= ~bitmap_row(seen, y)[word])) {
                const GridPoint start = point_at(cells->box.left + 64 * word + trailing_zeros(tops), y);
                const size_t first = outline->faces.count;
                if (!trace_loop(outline, cells, (Face){start, FACE_UP}, allocator, error)) return false;
                for (const Face *face = outline->faces.items + first; face < list_end(&outline->faces); face++)
                    if (face->side == FACE_UP) bitmap_add(seen, face->cell.x, face->cell.y);
            }
        }
    return true;
}

/* Of the faces that look up, the first in the order of reading. */
static uint32_t first_top(const Outline *outline) {
    uint32_t first = 0;
    int least = INT_MAX;
    for (uint32_t i = 0; i < outline->faces.count; i++) {
        const Face face = outline->faces.items[i];
        const int place = face.side == FACE_UP ? face.cell.y * (UINT16_MAX + 1) + face.cell.x : INT_MAX;
        if (place < least) first = i;
        least = min_int(least, place);
    }
    return first;
}

/* The faces that came before the loop's proper start are repeated at its end. */
bool outline_trace_loop(Outline *outline, const Bitmap *cells, Face any, const silt_allocator *allocator,
                        silt_error *error) {
    outline->faces.count = 0;
    outline->loops.count = 0;
    if (!trace_loop(outline, cells, any, allocator, error)) return false;
    const uint32_t first = first_top(outline);
    if (!list_reserve(allocator, &outline->faces, outline->faces.count + first, error)) return false;
    memcpy(list_end(&outline->faces), outline->faces.items, first * sizeof(Face));
    outline->faces.count += first;
    outline->loops.items[0].first = first;
    return true;
}

void outline_release(Outline *outline, const silt_allocator *allocator) {
    memory_release(allocator, outline->faces.items);
    memory_release(allocator, outline->loops.items);
}
