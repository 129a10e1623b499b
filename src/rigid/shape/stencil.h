/* A shape at an angle, on the grid: a position for each of its cells, counted from that of one cell, the *pivot*.
 *
 * Three shears turn the cells (Paeth, 1986). Each only slides whole rows or columns, so no two cells get one position
 * and none is left out. But they leave the rim ragged: with *strays*, which lie outside the turned shape, and
 * *notches*, which lie inside it and have no cell. Strays are moved into the notches near them.
 *
 * A thin line has more positions at one angle than at another, so notches can remain. They become *seals*: positions
 * that are blocked though they hold no cell. So all that the shape covers is blocked, and a hull is always tight. */
#pragma once

#include "rigid/shape/shape.h"

/* Start one zeroed. */
typedef struct Stencil {
    GridPoints offsets; /* of each cell */
    GridPoints seals;
    Bitmap blocked; /* both */
} Stencil;

/* Start one zeroed. */
typedef struct StencilScratch {
    Bitmap strays, tested;
    GridPoints notches;
} StencilScratch;

/* A turn about the pivot: whole quarters, and then the three shears. */
typedef struct Shears {
    GridPoint pivot;
    Vec2 rotation;                   /* of the whole turn; exact for whole quarters */
    int cosine, sine;                /* of the quarters */
    int64_t row_slope, column_slope; /* fixed point */
} Shears;

Shears shears_for(GridPoint pivot, double angle);

static inline bool shears_are_square(const Shears *shears) { return shears->column_slope == 0; }

/* The point of the shape's frame that they take to an offset from the pivot. */
GridPoint shears_undo(const Shears *shears, GridPoint offset);

bool stencil_build(Stencil *stencil, const BodyShape *shape, const Shears *shears, StencilScratch *scratch,
                   const silt_allocator *allocator, silt_error *error);

void stencil_release(Stencil *stencil, const silt_allocator *allocator);
void stencil_scratch_release(StencilScratch *scratch, const silt_allocator *allocator);

/* The nearest number of quarter turns. */
static inline int quarter_turns(double angle) { return floor_int(angle * (2 / PI) + 0.5); }
