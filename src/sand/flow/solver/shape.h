/* Shape functions. In an element that touches a wall, psi at the 5 x 5 corners of the cells is a fixed mix of a few
 * unknowns: the islands that it touches, and its nodes that are free. Few arrangements occur, so they are cached. */
#pragma once

#include "core/memory.h"
#include "sand/flow/solver/quad.h"

enum { ELEMENT = 4, CORNERS = ELEMENT + 1, MAX_UNKNOWNS = 8 };

/* For each corner: 1 plus the number of its unknown, or 0 if it is interpolated. */
typedef struct ShapeKey {
    uint8_t corners[CORNERS][CORNERS];
    uint8_t count; /* of unknowns */
} ShapeKey;

/* What a psi of 1 in one unknown gives each cell, by row. y points down, u = d psi / dy, and v = -d psi / dx. */
typedef struct Basis {
    Quad psi[ELEMENT]; /* at its top left corner */
    Quad u[ELEMENT], v[ELEMENT];
    Quad hourglass[ELEMENT];       /* the chequered part of psi, which moves nothing */
    float unit_mass[MAX_UNKNOWNS]; /* its row of the mass matrix, at a density of 1 */
} Basis;

typedef struct ShapeSlot {
    ShapeKey key;   /* its `count` is 0 in a free slot */
    uint32_t first; /* of its bases */
} ShapeSlot;

/* Start one zeroed. */
typedef struct ShapeCache {
    LIST(Basis) bases;
    ShapeSlot *slots;
    size_t count, capacity;
} ShapeCache;

/* Sets `first` to the index of the first of the key's bases. */
bool shape_find(ShapeCache *cache, const ShapeKey *key, const silt_allocator *allocator, uint32_t *first,
                silt_error *error);

/* Forgets every shape, if there are many. Call it only when no index is in use. */
void shape_cache_trim(ShapeCache *cache);

void shape_cache_release(ShapeCache *cache, const silt_allocator *allocator);

/* Adds the kinetic energy of cells with these densities to the mass matrix of an element. */
void shape_weigh(const Basis *bases, int count, const Quad densities[ELEMENT],
                 float matrix[MAX_UNKNOWNS][MAX_UNKNOWNS]);
