/* Moving the cells of bodies. All that move are lifted out of the grid first, so that they do not stand in each other's
 * way. Then each is laid down again, and only then do the loose cells that they struck get new positions.
 *
 *     raster.c     decides when and where a body's cells move
 *     lay.c        puts them down, and finds room for those whose positions other solids have
 *     strike.c     takes out the loose cells in the way, and keeps each on its own side of the hull
 *     fliers.c     keeps flying cells on their own sides too
 *     displace.c   puts those back where there is room, and draws liquid into the space that a body has left
 *     heaping.c    decides how much liquid heaps up before a paddle, and how much goes under it
 */
#pragma once

#include "world/bodies/parts.h"

/* One body's move. */
typedef struct RasterMove {
    CellBody *body;
    Raster raster;    /* the new one */
    Pose from, to;    /* of the old raster, and of that */
    Area before, box; /* round its old positions; and round those and the new ones */
    int travel;       /* no cell goes further along either axis */
    size_t first_struck, end_struck, first_hole, end_hole, first_blocked, end_blocked;
} RasterMove;

/* A loose cell that has been taken out of the grid. */
typedef struct StruckCell {
    Cell cell;
    GridPoint from;
    Vec2 local;    /* where it is in the shape's frame, just outside the shape */
    Vec2 velocity; /* that it had */
    bool is_riding;

    GridPoint start; /* from which room is looked for */
    int seam;        /* how many faces it has gone along the outline, for want of room */
    bool heaps;      /* it is liquid that comes out on its own side of the body */
    bool is_placed;
} StruckCell;

/* A position that a body has left, with the way from it to what was behind the body. */
typedef struct Hole {
    GridPoint at, back;
    bool is_cut_off; /* from any higher surface on its own side of the body */
} Hole;

/* Where a body drives liquid sideways. */
typedef struct Sweep {
    int keel;  /* the row under it. A flood that stays higher cannot get round a body that breaks the surface. */
    int reach; /* in cells: how far to either side the surface feels it */
} Sweep;

typedef struct Site {
    GridPoint at;
    float cost;
} Site;

/* Where a flying cell is. */
typedef struct Flier {
    GridPoint at;
    uint32_t index;
} Flier;

/* The flying cells, sorted by their rows. Those that have come or been moved since follow, in no order. */
typedef struct FlierIndex {
    LIST(Flier) fliers;
    LIST(uint32_t) row_starts; /* and the end of the last row. With none, the index is out of date. */
    size_t known;              /* how many of the sand's flying cells are in it */
} FlierIndex;

typedef struct RasterScratch {
    LIST(RasterMove) moves;
    LIST(StruckCell) struck, pending;
    LIST(Hole) holes;
    LIST(uint32_t) blocked; /* slots whose positions were taken */
    LIST(Site) sites;
    FlierIndex flying;
    Bitmap marks;
    StencilScratch stencil;
} RasterScratch;

/* The positions of a tile that the body's stencil blocks. */
static inline uint64_t stencil_cells(const CellBody *body, int column, int y) {
    return bitmap_word(&body->stencil.blocked, column * TILE - body->raster.at.x, y - body->raster.at.y);
}

static inline Area stencil_box(const CellBody *body) { return area_shift(body->stencil.blocked.box, body->raster.at); }

/* Whether a way along rows and columns leads from one position to another, past no solid but the body's own. */
bool is_way_clear(const Bodies *bodies, const CellBody *body, GridPoint from, GridPoint to);

/* lay.c */
void lift_cells(Bodies *bodies, RasterMove *move);
bool lay_cells(Bodies *bodies, RasterMove *move, silt_error *error);
void lay_blocked_cells(Bodies *bodies, const RasterMove *move);

/* strike.c. This comes between the lifting and the laying. */
bool strike_loose_cells(Bodies *bodies, RasterMove *move, silt_error *error);

/* Returns whether the way of a place meets the shape, and where it ends if so. */
bool move_meets_place(const RasterMove *move, Vec2 at, Vec2 *local);

/* Sets a cell's `start`: to a position on its side of the hull; or to the next along the outline that `accepts`. The
 * second returns false once the cell has been all the way round. */
void find_start(const Bodies *bodies, const RasterMove *move, StruckCell *cell);
bool follow_seam(const Bodies *bodies, const RasterMove *move, StruckCell *cell, FloodMask *accepts);

/* fliers.c. This comes when all bodies lie in the grid. */
bool strike_flying_cells(Bodies *bodies, const RasterMove *move, silt_error *error);

/* heaping.c: marks the pending cells that heap up, and returns whether there are any.  */
bool choose_heaping(Bodies *bodies, const RasterMove *move, Sweep *sweep);

/* displace.c */
bool displace_struck(Bodies *bodies, const RasterMove *move, silt_error *error);

/* The first position outside a body's cells, from the middle of one of its faces. Returns false if it is solid, or is
 * cut off from the body by something that is. */
bool position_outside(const Bodies *bodies, const CellBody *body, Pose pose, Face face, GridPoint *at);
