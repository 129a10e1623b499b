/* The one interface to the grid for code outside src/sand, which never touches a plane or a mask. A lint checks this.
 *
 * A position that is read may lie one cell outside the grid. There it is empty, and beyond a walled edge it also
 * counts as FILLED_CELLS and FIRM_CELLS. A position that is written lies within the grid. */
#pragma once

#include "sand/grid/motion.h"
#include "sand/sand.h"

static inline int sand_width(const Sand *sand) { return sand->grid.width; }
static inline int sand_height(const Sand *sand) { return sand->grid.height; }
static inline bool sand_contains(const Sand *sand, int x, int y) { return grid_contains(&sand->grid, x, y); }

/* One cell. */

static inline Cell sand_cell(const Sand *sand, int x, int y) { return grid_get(&sand->grid, x, y); }
static inline DensityRank sand_rank(const Sand *sand, int x, int y) { return grid_rank(&sand->grid, x, y); }

/* A number that no other position has, to key a random number with. */
static inline uint64_t sand_position_key(const Sand *sand, int x, int y) {
    return (uint64_t)grid_index(&sand->grid, x, y);
}

static inline void sand_set(Sand *sand, int x, int y, Cell cell) {
    CHECK(sand_contains(sand, x, y));
    grid_set(&sand->grid, &sand->materials, x, y, cell);
}

/* Notes that cells of a gas that expands have appeared in a tile, or gone from it. */
void sand_note_expansion(Sand *sand, int column, int y, uint64_t cells, const MaterialInfo *gas, bool is_loss);

/* As sand_set, for a cell that turns into another during a step. A gas that it makes or ends changes the pressure. */
static inline void sand_replace(Sand *sand, int x, int y, Cell cell) {
    const MaterialInfo *before = &sand->materials.by_rank[sand_rank(sand, x, y)];
    const MaterialInfo *after = &sand->materials.by_rank[cell.rank];
    if (before->extra_volume && before != after) sand_note_expansion(sand, column_of(x), y, bit_of(x), before, true);
    if (after->extra_volume && before != after) sand_note_expansion(sand, column_of(x), y, bit_of(x), after, false);
    sand_set(sand, x, y, cell);
}

/* Into an empty position, at any distance. */
static inline void sand_move(Sand *sand, int x, int y, int to_x, int to_y) {
    CHECK(sand_contains(sand, x, y) && sand_contains(sand, to_x, to_y));
    grid_move(&sand->grid, &sand->materials, x, y, to_x, to_y);
}

/* In cells a step. It is 0 for all that the automaton moves. In an obstacle it is that of the current around it. */
static inline Vec2 sand_velocity(const Sand *sand, int x, int y) {
    const Grid *grid = &sand->grid;
    if (!grid->has_momentum) return (Vec2){0, 0};
    const ptrdiff_t index = grid_index(grid, x, y);
    return (Vec2){(double)grid->vx[index] / VELOCITY_UNIT, (double)grid->vy[index] / VELOCITY_UNIT};
}

/* The air. Neither of these reads a position outside the grid. */

/* In cells a step. It is 0 where the air is still, and in all that is not air or gas. */
Vec2 sand_air_velocity(const Sand *sand, int x, int y);

/* In cells of water above that of the open air: in a sealed pocket, or in air that moves. It is 0 in all that is not
 * air or gas. */
double sand_air_pressure(const Sand *sand, int x, int y);

/* False only if both of those are 0 in the whole tile. */
bool sand_air_is_disturbed(const Sand *sand, int column, int y);

/* Electricity, as the last solve left it. Positions lie in the grid. */

typedef struct Electricity {
    float voltage, current;
    bool is_live;
} Electricity;

static inline bool sand_has_electrics(const Sand *sand) { return sand->grid.has_electrics; }

Electricity sand_electricity(const Sand *sand, int x, int y);

/* The other cells of the tile have neither a voltage nor a current. */
uint64_t sand_live_cells(const Sand *sand, int column, int y);

/* Whether any row may have windings; the columns of one that may; and the positions that had them at the last solve. */
bool sand_has_windings(const Sand *sand);
void sand_winding_columns(const Sand *sand, int y, Columns *columns);
uint64_t sand_windings(const Sand *sand, int column, int y);

/* For such a position: the amperes that drive it, or less than 0 for those that it gives. */
double sand_winding_current(const Sand *sand, int x, int y);

/* Gives a cell of a winding the voltage of so many radians a second. */
void sand_turn_winding(Sand *sand, int x, int y, double spin);

/* A cell's material. */

static inline const MaterialInfo *sand_material(const Sand *sand, DensityRank rank) {
    return &sand->materials.by_rank[rank];
}

static inline const silt_material *sand_definition(const Sand *sand, DensityRank rank) {
    return &sand->materials.definitions[sand_material(sand, rank)->id];
}

static inline silt_cell sand_describe(const Sand *sand, Cell cell) {
    return cell_describe(&sand->materials, cell, sand->grid.ambient);
}

/* A row, to be read in bulk: an array for each member of its cells. Valid until the grid is next written. */

typedef struct CellRow {
#define ARRAY(Type, name, format) const Type *name; /* NOLINT(bugprone-macro-parentheses) */
    CELL_PLANES(ARRAY)
#undef ARRAY
    const int16_t *vx, *vy; /* VELOCITY_UNIT is one cell a step. They mean something only for MOVING_CELLS. */
} CellRow;

/* Index 0 is the cell at (x, y). */
static inline CellRow sand_row(const Sand *sand, int x, int y) {
    const ptrdiff_t index = grid_index(&sand->grid, x, y);
#define OFFSET(Type, name, format) .name = sand->grid.planes.name + index,
    return (CellRow){.vx = sand->grid.vx + index, .vy = sand->grid.vy + index, CELL_PLANES(OFFSET)};
#undef OFFSET
}

/* Classes of cells, found 64 at a time. A column is TILE cells wide, and bit i stands for x = column * TILE + i. */

typedef enum CellClass {
    FILLED_CELLS,
    POWDER_CELLS,
    LIQUID_CELLS,
    GAS_CELLS,
    FALLING_CELLS,  /* what falls: powder or liquid */
    FLUID_CELLS,    /* liquid or gas */
    FIRM_CELLS,     /* filled, and no fluid */
    AIRBORNE_CELLS, /* falling or thrown, in the grid */
    MOVING_CELLS,   /* airborne, or liquid in the flow: those that have a velocity */
    MOVED_CELLS     /* airborne, or moved by the automaton in the last step; known only in the columns of
                       sand_changed_columns */
} CellClass;

static inline int sand_columns(const Sand *sand) { return sand->grid.columns; }

/* `column` may be one past either end. */
INLINE uint64_t sand_select(const Sand *sand, int column, int y, CellClass class) {
    const Tile *tile = grid_tile(&sand->grid, column, y);
    switch (class) {
    case FILLED_CELLS: return tile->is[FILLED];
    case POWDER_CELLS: return tile_powder(tile);
    case LIQUID_CELLS: return tile_liquid(tile);
    case GAS_CELLS: return tile_gas(tile);
    case FALLING_CELLS: return tile->is[FALLS];
    case FLUID_CELLS: return tile->is[FLUID];
    case FIRM_CELLS: return tile->is[FILLED] & ~tile->is[FLUID];
    case AIRBORNE_CELLS: return grid_airborne(&sand->grid, column, y) & tile->is[FALLS];
    case MOVING_CELLS:
        return (grid_airborne(&sand->grid, column, y) & tile->is[FALLS]) | grid_flowing(&sand->grid, column, y);
    case MOVED_CELLS: return tile->moved;
    }
    return 0;
}

INLINE bool sand_is(const Sand *sand, int x, int y, CellClass class) {
    return sand_select(sand, column_of(x), y, class) & bit_of(x);
}

/* Where things happen. */

/* The columns of a row in which something changed in the last step, or by a command since. */
void sand_changed_columns(const Sand *sand, int y, Columns *columns);

/* False only if every cell of the row is at the ambient temperature, and none ages or reacts. */
bool sand_row_is_active(const Sand *sand, int y);

/* The same for one column, over the rows from `top` to `bottom`. */
bool sand_column_is_active(const Sand *sand, int column, int top, int bottom);

/* Makes the cells of a material count as active, until the materials are next redefined. */
void sand_watch_material(Sand *sand, DensityRank rank);

/* Cells in flight. Velocities are in cells a step. */

static inline int32_t flight_speed(double cells_per_step) {
    return (int32_t)(clamp_double(cells_per_step, -FLIGHT_TOP_SPEED, FLIGHT_TOP_SPEED) * FLIGHT_UNIT);
}

/* Makes room for `count` more, up to SILT_MAX_FLYING, so that throwing cannot fail half way. */
bool flight_reserve(Sand *sand, size_t count, silt_error *error);

static inline bool flight_has_room(const Sand *sand) {
    return sand->flying.count < sand->flying.capacity && sand->flying.count < SILT_MAX_FLYING;
}

/* Launches a cell that is not in the grid from the middle of (x, y). There must be room. */
FlyingCell *flight_launch(Sand *sand, Cell cell, int x, int y, Vec2 velocity);

/* Takes a cell out of the grid and launches it. Without room it stays. Returns whether it went. */
bool flight_throw(Sand *sand, int x, int y, Vec2 velocity);

/* Obstacles: empty positions that count as filled while the sand moves. Before a tick's steps, add them all and then
 * commit them. After the steps, clear them. */

bool sand_create_obstacles(Sand *sand, silt_error *error);
void sand_enable_obstacles(Sand *sand, bool enabled);

/* Blocks those of `cells` that are empty. */
bool sand_add_obstacle(Sand *sand, int column, int y, uint64_t cells, silt_error *error);

/* Wakes the sand only where the obstacles differ from those of the last tick. */
void sand_commit_obstacles(Sand *sand);
void sand_clear_obstacles(Sand *sand);

/* The cells that were blocked while the sand last moved. */
static inline uint64_t sand_last_obstacles(const Sand *sand, int column, int y) {
    if (!sand->obstacles.previous.cells || column < 0 || column >= sand->grid.columns) return 0;
    return sand->obstacles.previous.cells[y * sand->grid.columns + column];
}
