/* What sand/cells.h is to other code, this is to the world's rigid bodies. Their cells lie in the grid, where they are
 * walls like any others. The sand only knows which positions are a body's, and leaves the moving of them to the world.
 * None of this may be used while there are obstacles. */
#pragma once

#include "sand/cells.h"
#include "sand/structure/structure.h"

static inline Area sand_box(const Sand *sand) { return (Area){0, 0, sand->grid.width, sand->grid.height}; }

/* Masks of a tile, which may lie one outside the grid. */

static inline uint64_t sand_body_cells(const Sand *sand, int column, int y) {
    return structure_tile(sand, column, y)->in_body;
}

static inline uint64_t sand_crumbs(const Sand *sand, int column, int y) {
    return structure_tile(sand, column, y)->crumbs;
}

/* What no body can push aside: the ground, closed edges, and bodies. */
static inline uint64_t sand_solid_cells(const Sand *sand, int column, int y) {
    return tile_wall(grid_tile(&sand->grid, column, y)) & ~sand_crumbs(sand, column, y);
}

static inline uint64_t sand_open_positions(const Sand *sand, int column, int y) {
    return ~sand_solid_cells(sand, column, y);
}

static inline uint64_t sand_ground_cells(const Sand *sand, int column, int y) {
    return sand_solid_cells(sand, column, y) & ~sand_body_cells(sand, column, y);
}

/* Powder and crumbs. */
static inline uint64_t sand_grains(const Sand *sand, int column, int y) {
    return tile_powder(grid_tile(&sand->grid, column, y)) | sand_crumbs(sand, column, y);
}

/* Every cell that is not solid. */
static inline uint64_t sand_movable_cells(const Sand *sand, int column, int y) {
    return sand_select(sand, column, y, FILLED_CELLS) & ~sand_solid_cells(sand, column, y);
}

/* Empty positions, gas and clouds. */
static inline uint64_t sand_airy_cells(const Sand *sand, int column, int y) {
    const Tile *tile = grid_tile(&sand->grid, column, y);
    return ~tile_wall(tile) & ~tile->is[FALLS];
}

/* The positions that a body blocks without a cell. */
static inline uint64_t sand_seals(const Sand *sand, int column, int y) {
    uint64_t seals = 0;
    for (uint64_t cells = sand_body_cells(sand, column, y); cells;) {
        const int i = take_bit(&cells);
        seals |= (uint64_t)(grid_ranks(&sand->grid, column, y)[i] == 0) << i;
    }
    return seals;
}

static inline bool sand_is_in_body(const Sand *sand, int x, int y) {
    return sand_body_cells(sand, column_of(x), y) & bit_of(x);
}

static inline bool sand_is_wall(const Sand *sand, int x, int y) { return grid_is_wall(&sand->grid, x, y); }

/* For any position. */
static inline bool sand_is_solid(const Sand *sand, int x, int y) {
    if (!sand_contains(sand, x, y)) return sand->settings.edges == SILT_EDGES_WALL;
    return sand_solid_cells(sand, column_of(x), y) & bit_of(x);
}

/* What has happened to the walls. */

typedef enum WallCause {
    WALLS_BY_NATURE, /* new ones may be free, or part of a body */
    WALLS_BY_PAINT,
    WALLS_BY_OTHERS /* new ones stay where they are */
} WallCause;

typedef struct BodyWatcher {
    /* Cells of bodies have changed their material. Those of them in `gone` are no walls now, and no longer a body's. */
    void (*changed)(void *context, Span cells, uint64_t gone);
    void *context;
} BodyWatcher;

/* Call it after anything that writes cells, before the masks above are used or the sand is saved. It can fail, and list
 * pieces, only by nature. */
bool sand_look_at_walls(Sand *sand, WallCause cause, const BodyWatcher *watcher, silt_error *error);

/* The same for a world that has just been made or loaded. Nothing that was done to it so far counts as damage. */
void sand_establish_walls(Sand *sand);

/* Whether a stroke has changed walls since the last call of the next function. */
static inline bool sand_walls_were_edited(const Sand *sand) { return sand->structure->is_urgent; }

/* Lists the pieces that have lost their hold. */
bool sand_find_falling(Sand *sand, silt_error *error);

bool sand_move_crumbs(Sand *sand, silt_error *error);

/* Who has a wall cell. */

/* With `is_damage`, the ground has lost it, and what it held may fall. */
void sand_give_to_body(Sand *sand, int x, int y, bool is_damage);

/* For a position that has just been painted over. The next look decides whose it is. */
static inline void sand_take_from_body(Sand *sand, int x, int y) {
    structure_tile(sand, column_of(x), y)->in_body &= ~bit_of(x);
    grid_note_rewritten(&sand->grid, column_of(x), y, bit_of(x));
}

static inline void sand_give_to_ground(const Sand *sand, int x, int y) { structure_hold(sand, span_at(x, y)); }

void sand_crumble(Sand *sand, Span span);

/* Turns a wall cell into its rubble, and throws that. There is room for it to fly. */
void sand_shatter(Sand *sand, GridPoint at, Vec2 velocity, uint64_t bits);

/* Likewise for a crumb, which stays what it is if `bits` is 0. */
void sand_throw_crumb(Sand *sand, GridPoint at, Vec2 velocity, uint64_t bits);

/* Moving a body. The caller marks the tiles as changed, with sand_mark_changed. */

/* Where one cell of a body is. */
typedef struct Slot {
    GridPoint at;
    Cell cell;      /* while it is hidden, or being moved */
    bool is_hidden; /* it has no position, and `at` is the one that it is over */
} Slot;

/* Takes the cells that are not hidden out of the grid, into their slots. */
void sand_lift(Sand *sand, Slot *slots, size_t count);

/* Puts them back, at positions that are empty. An empty cell makes a seal. */
void sand_lay(Sand *sand, const Slot *slots, size_t count);

static inline void sand_lay_seal(Sand *sand, GridPoint at) { sand_lay(sand, &(Slot){.at = at}, 1); }
static inline void sand_lift_seal(Sand *sand, GridPoint at) { sand_lift(sand, &(Slot){.at = at}, 1); }

/* The box may reach outside the grid. */
void sand_mark_changed(Sand *sand, Area box);

/* Whether anything has changed since the last step began. */
static inline bool sand_has_changed(const Sand *sand) { return !tileset_is_empty(&sand->grid.dirty); }

/* False only if nothing in a box has changed in this tick or the last SAND_REVIEW_TICKS. */
enum { SAND_REVIEW_TICKS = 4 };
bool sand_changed_lately(const Sand *sand, Area box);

/* Moving what is in its way. Velocities are in cells a step. */

/* Empties a position that is not solid, and returns what was there. */
Cell sand_take(Sand *sand, GridPoint at);

/* Into an empty position. Powder and liquid that are thrown leave it with the velocity, and liquid in the flow has it.
 */
void sand_put(Sand *sand, GridPoint at, Cell cell, Vec2 velocity, bool is_thrown);

/* Sets the liquid near a position flowing, if there is enough of it. */
bool sand_stir(Sand *sand, GridPoint at, silt_error *error);

/* The air. Positions lie in the grid. */

/* False only if all the air, or that in a box, is still and next to the outside pressure. */
bool sand_air_presses_anywhere(const Sand *sand);
bool sand_air_presses_in(const Sand *sand, Area box);

/* Pockets are surveyed only now and then, so the space that a wall has left at some speed is not in one yet. This takes
 * a position of air one way across that space, if a pocket lies beyond. Returns false if something stands in the way.
 */
bool sand_find_surveyed_air(const Sand *sand, GridPoint *at, Vec2 way, double speed);

/* In cells of water above the outside pressure: what it puts on a wall. */
double sand_pressure_on_wall(const Sand *sand, GridPoint at);

/* The cells of the sealed pocket that it is in, or 0. */
int sand_pocket_volume(const Sand *sand, GridPoint at);

/* Multiplies the pressure of that pocket, whose shape is about to change. */
void sand_compress_pocket(Sand *sand, GridPoint at, double factor);
