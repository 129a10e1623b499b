#include "rigid/collision/terrain.h"

#include <string.h>

enum { CHUNK_BITS = 5, CHUNK_SIDE = 1 << CHUNK_BITS, CHUNK_MARGIN = (TERRAIN_WINDOW - CHUNK_SIDE) / 2 };

typedef struct TerrainChunk {
    int column, row;
    uint64_t epoch; /* in which it was last compared with the ground */
    bool is_traced;
    uint64_t rows[TERRAIN_WINDOW];
    Collider collider;
} TerrainChunk;

static bool trace(Terrain *terrain, TerrainChunk *chunk, const silt_allocator *allocator, silt_error *error) {
    const int left = chunk->column * CHUNK_SIDE, top = chunk->row * CHUNK_SIDE;
    const Area window = area_grow((Area){left, top, left + CHUNK_SIDE, top + CHUNK_SIDE}, CHUNK_MARGIN);
    const Aabb within = {{left, top}, {left + CHUNK_SIDE, top + CHUNK_SIDE}};
    ShapeScratch *scratch = &terrain->scratch;
    if (!bitmap_reset(&scratch->cells, window, allocator, error)) return false;
    for (int i = 0; i < TERRAIN_WINDOW; i++) *bitmap_row(&scratch->cells, window.top + i) = chunk->rows[i];
    return outline_trace(&scratch->outline, &scratch->cells, &scratch->seen, allocator, error) &&
           collider_build_part(&chunk->collider, &scratch->outline, within, &scratch->collider, allocator, error);
}

static const Collider *chunk_collider(Terrain *terrain, int column, int row, const silt_allocator *allocator,
                                      silt_error *error) {
    TerrainChunk **slot = &terrain->chunks[(unsigned)row % TERRAIN_CACHE_SIDE][(unsigned)column % TERRAIN_CACHE_SIDE];
    if (!*slot) *slot = memory_get(allocator, 1, sizeof **slot, "the ground", error);
    TerrainChunk *chunk = *slot;
    if (!chunk) return NULL;
    const bool is_known = chunk->is_traced && chunk->column == column && chunk->row == row;
    if (is_known && chunk->epoch == terrain->epoch) return &chunk->collider;
    uint64_t rows[TERRAIN_WINDOW];
    terrain->read(terrain->context, column * CHUNK_SIDE - CHUNK_MARGIN, row * CHUNK_SIDE - CHUNK_MARGIN, rows);
    chunk->epoch = terrain->epoch;
    if (is_known && memcmp(rows, chunk->rows, sizeof rows) == 0) return &chunk->collider;
    memcpy(chunk->rows, rows, sizeof rows);
    chunk->column = column;
    chunk->row = row;
    chunk->is_traced = trace(terrain, chunk, allocator, error);
    return chunk->is_traced ? &chunk->collider : NULL;
}

bool terrain_collide(Terrain *terrain, Narrowphase *narrowphase, const RigidBody *body, silt_error *error) {
    const GridPoint first = point_under(body->bounds.least), last = point_under(body->bounds.most);
    const SweptCollider swept = swept_collider(body);
    const Pose still = {{0, 0}, {1, 0}};
    for (int row = first.y >> CHUNK_BITS; row <= last.y >> CHUNK_BITS; row++)
        for (int column = first.x >> CHUNK_BITS; column <= last.x >> CHUNK_BITS; column++) {
            const SweptCollider ground = {chunk_collider(terrain, column, row, &narrowphase->allocator, error), still,
                                          still};
            if (!ground.collider) return false;
            if (ground.collider->edges.count && !narrowphase_collide(narrowphase, &ground, &swept, error)) return false;
        }
    return true;
}

void terrain_release(Terrain *terrain, const silt_allocator *allocator) {
    for (int row = 0; row < TERRAIN_CACHE_SIDE; row++)
        for (int column = 0; column < TERRAIN_CACHE_SIDE; column++) {
            TerrainChunk *chunk = terrain->chunks[row][column];
            if (chunk) collider_release(&chunk->collider, allocator);
            memory_release(allocator, chunk);
        }
    shape_scratch_release(&terrain->scratch, allocator);
}
