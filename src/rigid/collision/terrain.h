/* The ground as a collider. It is kept in square chunks, only where a body comes, and a chunk starts afresh when its
 * cells have changed. */
#pragma once

#include "rigid/collision/chunk.h"
#include "rigid/collision/narrowphase.h"

enum { TERRAIN_WINDOW = CHUNK_WINDOW, TERRAIN_CACHE_SIDE = 32 };

/* Fills a word for each row of a square of TERRAIN_WINDOW cells, with a bit for each cell of the ground. */
typedef void ReadGround(void *context, int left, int top, uint64_t rows[TERRAIN_WINDOW]);

/* Start one with `read` and `context`. */
typedef struct Terrain {
    ReadGround *read;
    void *context;
    uint64_t epoch; /* raise it whenever the ground may have changed */
    struct CachedChunk *chunks[TERRAIN_CACHE_SIDE][TERRAIN_CACHE_SIDE];
    Collider near; /* scratch: what one body may meet of one chunk */
    ShapeScratch scratch;
} Terrain;

/* Adds the points of a body to those of the narrowphase. The ground is the first of the two. */
bool terrain_collide(Terrain *terrain, Narrowphase *narrowphase, const RigidBody *body, silt_error *error);

void terrain_release(Terrain *terrain, const silt_allocator *allocator);
