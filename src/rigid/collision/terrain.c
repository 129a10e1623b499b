#include "rigid/collision/terrain.h"

#include <string.h>

/* In cells: how far outside a body's bounds the ground can matter. The arc of a corner adds a share of its reach. */
static const double nearness = 1.5, arc_bulge = 1.0 / 32;

typedef struct CachedChunk {
    int column, row;
    uint64_t epoch; /* in which it was last compared with the ground */
    bool is_valid;
    uint64_t rows[TERRAIN_WINDOW];
    Chunk chunk;
} CachedChunk;

static CachedChunk *chunk_at(Terrain *terrain, int column, int row, const silt_allocator *allocator,
                             silt_error *error) {
    CachedChunk **slot = &terrain->chunks[(unsigned)row % TERRAIN_CACHE_SIDE][(unsigned)column % TERRAIN_CACHE_SIDE];
    if (!*slot) *slot = memory_get(allocator, 1, sizeof **slot, "the ground", error);
    CachedChunk *cached = *slot;
    if (!cached) return NULL;
    const bool is_known = cached->is_valid && cached->column == column && cached->row == row;
    if (is_known && cached->epoch == terrain->epoch) return cached;
    uint64_t rows[TERRAIN_WINDOW];
    const int left = column * CHUNK_SIDE - CHUNK_MARGIN, top = row * CHUNK_SIDE - CHUNK_MARGIN;
    terrain->read(terrain->context, left, top, rows);
    cached->epoch = terrain->epoch;
    if (is_known && memcmp(rows, cached->rows, sizeof rows) == 0) return cached;
    memcpy(cached->rows, rows, sizeof rows);
    cached->column = column;
    cached->row = row;
    cached->is_valid = chunk_reset(&cached->chunk, point_at(left, top), rows, allocator, error);
    return cached->is_valid ? cached : NULL;
}

bool terrain_collide(Terrain *terrain, Narrowphase *narrowphase, const RigidBody *body, silt_error *error) {
    const silt_allocator *allocator = &narrowphase->allocator;
    const GridPoint first = point_under(body->bounds.least), last = point_under(body->bounds.most);
    const Aabb near = aabb_of(body->bounds.least, body->bounds.most, nearness + arc_bulge * body->reach);
    const Pose still = {{0, 0}, {1, 0}};
    const SweptCollider swept = swept_collider(body), ground = {&terrain->near, still, still};
    for (int row = first.y >> CHUNK_BITS; row <= last.y >> CHUNK_BITS; row++)
        for (int column = first.x >> CHUNK_BITS; column <= last.x >> CHUNK_BITS; column++) {
            CachedChunk *cached = chunk_at(terrain, column, row, allocator, error);
            if (!cached) return false;
            cached->is_valid = chunk_find(&cached->chunk, near, &terrain->near, &terrain->scratch, allocator, error);
            if (!cached->is_valid) return false;
            if (terrain->near.edges.count && !narrowphase_collide(narrowphase, &ground, &swept, error)) return false;
        }
    return true;
}

void terrain_release(Terrain *terrain, const silt_allocator *allocator) {
    for (int row = 0; row < TERRAIN_CACHE_SIDE; row++)
        for (int column = 0; column < TERRAIN_CACHE_SIDE; column++) {
            CachedChunk *cached = terrain->chunks[row][column];
            if (cached) chunk_release(&cached->chunk, allocator);
            memory_release(allocator, cached);
        }
    collider_release(&terrain->near, allocator);
    shape_scratch_release(&terrain->scratch, allocator);
}
