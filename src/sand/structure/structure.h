/* What holds each wall cell in its place. It is one of three things:
 *
 *     held       part of the ground, which stays where it is
 *     in a body  moved by the world, with the rest of its rigid body (see sand/solids.h)
 *     a crumb    by itself: it falls when nothing is under it, and floats if it is light
 *
 *     structure.c    keeps those masks up to date, from the positions that the grid says were rewritten
 *     setting.c      decides about walls that have just formed, such as ice
 *     collapse.c     finds what has lost its hold
 *     crumbs.c       moves crumbs
 *
 * Cells that touch at a corner hold each other. */
#pragma once

#include "sand/grid/flood.h"

/* A smaller piece is no body, but crumbs. */
enum { MIN_BODY_CELLS = 8 };

typedef struct StructureTile {
    uint64_t held, crumbs, in_body;
    uint64_t fixed; /* of those that are held or lost */

    /* Since the last search for what has lost its hold: the cells that were held and are gone; and those that have been
     * painted, whose loss is only a part of the drawing. */
    uint64_t lost, painted;

    uint64_t undecided, anchored; /* scratch of that search */
} StructureTile;

typedef enum PieceKind {
    PIECE_CUT_OFF,
    PIECE_SET,     /* it has formed in a liquid */
    PIECE_GROWN,   /* it has formed on a body, and not in a liquid */
    PIECE_BRIDGING /* it has formed in a liquid, between the ground and a body. It is held. */
} PieceKind;

/* Connected wall cells, for the world to make a body of or to add to one. They stay held unless it does. */
typedef struct Piece {
    PieceKind kind;
    size_t first_span, span_count, cells;
} Piece;

typedef struct Structure {
    StructureTile *tiles; /* indexed like those of the grid */
    void *memory;
    TileSet pending;     /* tiles with anything lost or painted */
    TileSet crumb_tiles; /* tiles that may have crumbs */
    bool has_pending, has_crumbs;
    bool is_urgent; /* the next tick searches, out of its turn */

    LIST(Piece) pieces;
    Spans piece_spans;

    /* Scratch. */
    Flood flood;
    Spans seeds, undecided, anchored;
} Structure;

Structure *structure_create(const Sand *sand, silt_error *error);
void structure_destroy(Structure *structure, const silt_allocator *allocator);

/* `column` and `y` may be one outside the grid. */
static inline StructureTile *structure_tile(const Sand *sand, int column, int y) {
    return sand->structure->tiles + (ptrdiff_t)y * sand->grid.tile_stride + column;
}

static inline void structure_mark_pending(const Sand *sand, int column, int y) {
    tileset_add(&sand->structure->pending, column, y);
    sand->structure->has_pending = true;
}

static inline void structure_add_crumbs(const Sand *sand, int column, int y, uint64_t cells) {
    structure_tile(sand, column, y)->crumbs |= cells;
    tileset_add(&sand->structure->crumb_tiles, column, y);
    sand->structure->has_crumbs = true;
}

/* These three follow the writing of a cell. */

static inline void structure_note_landed(const Sand *sand, int x, int y) {
    if (sand->settings.collapse && !sand->materials.by_rank[grid_rank(&sand->grid, x, y)].is_fixed)
        structure_add_crumbs(sand, column_of(x), y, bit_of(x));
}

/* But for crumbs and bodies, a wall that is written stays where it is put, and one that is written over is not missed.
 */
static inline void structure_note_deliberate(const Sand *sand, int x, int y) {
    StructureTile *tile = structure_tile(sand, column_of(x), y);
    const uint64_t cell = bit_of(x) & ~(tile->in_body | tile->crumbs);
    tile->held = (tile->held & ~cell) | (cell & tile_wall(grid_tile(&sand->grid, column_of(x), y)));
}

static inline void structure_note_painted(Sand *sand, int x, int y) {
    StructureTile *tile = structure_tile(sand, column_of(x), y);
    if (!(tile->crumbs & bit_of(x))) return;
    tile->crumbs ^= bit_of(x);
    grid_note_rewritten(&sand->grid, column_of(x), y, bit_of(x));
}

/* Makes wall cells part of the ground. */
void structure_hold(const Sand *sand, Span span);

/* Likewise for all crumbs, and forgets all damage. */
void structure_hold_all(Sand *sand);

/* What a span touches, at a side or a corner. */
typedef struct Touching {
    bool anchor; /* a fixed cell, or a closed edge */
    bool ground, body, liquid;
} Touching;

Touching structure_touches(const Sand *sand, Span span);

/* Lists spans as a piece or, if they are too few cells and touch no body, makes them crumbs. */
bool structure_add_piece(Sand *sand, PieceKind kind, const Span *spans, size_t count, bool is_on_body,
                         silt_error *error);

/* What has a limited life counts too, so that a tree is still one when its crown is embers. */
size_t count_organic(const Sand *sand, const Span *spans, size_t count);

/* setting.c. For a span of which some cells may be walls that nothing has claimed. */
bool structure_settle(Sand *sand, Span span, silt_error *error);

/* collapse.c */
bool structure_find_collapses(Sand *sand, silt_error *error);

/* encoding.c */
void structure_code(Codec *codec, Sand *sand);
