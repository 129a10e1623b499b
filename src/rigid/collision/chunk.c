#include "rigid/collision/chunk.h"

/* In cells: no part of a loop's polygon is this far from all the cells of its faces. */
enum { POLYGON_REACH = 4 };

static Aabb aabb_of_area(Area box) { return (Aabb){{box.left, box.top}, {box.right, box.bottom}}; }
static Area square_of(const Chunk *chunk) { return area_grow(chunk->cells.box, -CHUNK_MARGIN); }

/* The bits from `first` to before `end`, of which there are fewer than 64. */
static uint64_t bits_between(int first, int end) { return (((uint64_t)1 << (end - first)) - 1) << first; }

bool chunk_reset(Chunk *chunk, GridPoint corner, const uint64_t rows[CHUNK_WINDOW], const silt_allocator *allocator,
                 silt_error *error) {
    const Area window = {corner.x, corner.y, corner.x + CHUNK_WINDOW, corner.y + CHUNK_WINDOW};
    if (!bitmap_reset(&chunk->cells, window, allocator, error)) return false;
    for (int y = 0; y < CHUNK_WINDOW; y++) *bitmap_row(&chunk->cells, window.top + y) = rows[y];
    const int first = CHUNK_MARGIN - POLYGON_REACH, end = CHUNK_WINDOW - first;
    chunk->untraced_rows = 0;
    for (int y = first; y < end; y++) {
        const uint64_t cells = rows[y] & bits_between(first, end);
        chunk->untraced[y][FACE_UP] = cells & ~rows[y - 1];
        chunk->untraced[y][FACE_RIGHT] = cells & ~(rows[y] >> 1);
        chunk->untraced[y][FACE_DOWN] = cells & ~rows[y + 1];
        chunk->untraced[y][FACE_LEFT] = cells & ~(rows[y] << 1);
        chunk->untraced_rows |= (uint64_t)(cells != 0) << y;
    }
    chunk->loops.count = 0;
    chunk->collider.vertices.count = 0;
    chunk->collider.edges.count = 0;
    return true;
}

static bool comes_before(GridPoint a, GridPoint b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

static bool add_loop(Chunk *chunk, Face any, ShapeScratch *scratch, const silt_allocator *allocator,
                     silt_error *error) {
    Outline *outline = &scratch->outline;
    Collider *collider = &chunk->collider;
    if (!outline_trace_loop(outline, &chunk->cells, any, allocator, error) ||
        !list_reserve(allocator, &chunk->loops, chunk->loops.count + 1, error))
        return false;
    const Loop traced = outline->loops.items[0];
    const Face *faces = outline->faces.items + traced.first;
    const Area window = chunk->cells.box;
    Area box = area_at(any.cell.x, any.cell.y);
    for (const Face *face = faces; face < faces + traced.count; face++) {
        chunk->untraced[face->cell.y - window.top][face->side] &= ~((uint64_t)1 << (face->cell.x - window.left));
        box = area_join(box, area_at(face->cell.x, face->cell.y));
    }
    ChunkLoop loop = {faces->cell, aabb_of_area(area_grow(box, POLYGON_REACH)),
                      .first_vertex = (uint32_t)collider->vertices.count,
                      .first_edge = (uint32_t)collider->edges.count};
    if (!collider_add_loop(collider, outline, traced, aabb_of_area(square_of(chunk)), &scratch->collider, allocator,
                           error))
        return false;
    loop.end_vertex = (uint32_t)collider->vertices.count;
    loop.end_edge = (uint32_t)collider->edges.count;
    if (loop.end_edge == loop.first_edge && loop.end_vertex == loop.first_vertex) return true;
    ChunkLoop *place = chunk->loops.items + chunk->loops.count++;
    for (; place > chunk->loops.items && comes_before(loop.start, place[-1].start); place--) *place = place[-1];
    *place = loop;
    return true;
}

static bool trace_near(Chunk *chunk, Aabb near, ShapeScratch *scratch, const silt_allocator *allocator,
                       silt_error *error) {
    const Area window = chunk->cells.box;
    const GridPoint least = point_under(near.least), most = point_under(near.most);
    const Area wanted = area_clip((Area){least.x, least.y, most.x + 1, most.y + 1}, square_of(chunk));
    const Area box = area_shift(area_grow(wanted, POLYGON_REACH), point_at(-window.left, -window.top));
    if (area_is_empty(box)) return true;
    const uint64_t columns = bits_between(box.left, box.right);
    for (uint64_t rows = chunk->untraced_rows & bits_between(box.top, box.bottom); rows;) {
        const int y = take_bit(&rows);
        const uint64_t *faces = chunk->untraced[y];
        for (uint8_t side = 0; side < 4; side++)
            while (faces[side] & columns) {
                const GridPoint cell = point_at(window.left + trailing_zeros(faces[side] & columns), window.top + y);
                if (!add_loop(chunk, (Face){cell, side}, scratch, allocator, error)) return false;
            }
        if (!(faces[0] | faces[1] | faces[2] | faces[3])) chunk->untraced_rows ^= (uint64_t)1 << y;
    }
    return true;
}

/* By separating axes: those of the box, and the edge's normal. */
static bool touches(const Edge *edge, Aabb box) {
    if (!aabb_overlap(box, aabb_of(edge->from, vec2_add_scaled(edge->from, edge->along, edge->length), 0)))
        return false;
    const Vec2 half = vec2_scale(vec2_sub(box.most, box.least), 0.5), normal = edge_normal(edge);
    const double distance = vec2_dot(vec2_sub(vec2_add(box.least, half), edge->from), normal);
    return fabs(distance) <= half.x * fabs(normal.x) + half.y * fabs(normal.y);
}

bool chunk_find(Chunk *chunk, Aabb near, Collider *found, ShapeScratch *scratch, const silt_allocator *allocator,
                silt_error *error) {
    const Collider *all = &chunk->collider;
    if (!trace_near(chunk, near, scratch, allocator, error) ||
        !list_reserve(allocator, &found->vertices, all->vertices.count, error) ||
        !list_reserve(allocator, &found->edges, all->edges.count, error))
        return false;
    const Aabb square = aabb_of_area(square_of(chunk));
    found->bounds = aabb_of(square.least, square.most, SKIN);
    found->vertices.count = 0;
    found->edges.count = 0;
    for (const ChunkLoop *loop = chunk->loops.items; loop < list_end(&chunk->loops); loop++) {
        if (!aabb_overlap(loop->bounds, near)) continue;
        for (uint32_t i = loop->first_vertex; i < loop->end_vertex; i++) {
            const Vertex *vertex = &all->vertices.items[i];
            if (aabb_overlap(near, (Aabb){vertex->at, vertex->at}))
                found->vertices.items[found->vertices.count++] = *vertex;
        }
        for (uint32_t i = loop->first_edge; i < loop->end_edge; i++)
            if (touches(&all->edges.items[i], near)) found->edges.items[found->edges.count++] = all->edges.items[i];
    }
    return true;
}

void chunk_release(Chunk *chunk, const silt_allocator *allocator) {
    memory_release(allocator, chunk->cells.words.items);
    memory_release(allocator, chunk->loops.items);
    collider_release(&chunk->collider, allocator);
}
