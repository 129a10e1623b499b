/* Velocities, and who moves each cell. Under "sand.flow" a loose cell has one of three movers:
 *
 *     airborne    it falls or was thrown, and follows its own velocity (sand/airborne)
 *     flowing     it is liquid inside a window, and is carried by the flow (sand/flow)
 *     neither     the automaton moves it, one cell at a time (sand/automaton)
 *
 * A velocity belongs to a position and not to a Cell. So the automaton, whose cells have none, does not pay to move it,
 * and a cell that melts or burns in the air goes on as it was. */
#pragma once

#include "core/codec.h"
#include "sand/grid/grid.h"

/* Velocities are fixed point: VELOCITY_UNIT is one cell a step. */
enum { VELOCITY_BITS = 11, VELOCITY_UNIT = 1 << VELOCITY_BITS, TOP_VELOCITY = FLIGHT_TOP_SPEED * VELOCITY_UNIT };

static inline int16_t velocity_from(double cells_per_step) {
    return (int16_t)(clamp_double(cells_per_step, -FLIGHT_TOP_SPEED, FLIGHT_TOP_SPEED) * VELOCITY_UNIT);
}

static inline int16_t velocity_clamp(int velocity) { return (int16_t)clamp_int(velocity, -TOP_VELOCITY, TOP_VELOCITY); }

static inline TileMotion *grid_motion(const Grid *grid, int column, int y) {
    CHECK(grid_reaches(grid, column * TILE, y) && y <= grid->height);
    return grid->motion + (ptrdiff_t)y * grid->tile_stride + column;
}

static inline uint64_t grid_airborne(const Grid *grid, int column, int y) {
    return grid->has_momentum ? grid_motion(grid, column, y)->airborne : 0;
}

/* The liquid of a tile that is not airborne. */
static inline uint64_t standing_liquid(const Grid *grid, int column, int y) {
    return tile_liquid(grid_tile(grid, column, y)) & ~grid_motion(grid, column, y)->airborne;
}

/* The liquid of a tile that lies in a window. */
static inline uint64_t grid_flowing(const Grid *grid, int column, int y) {
    return grid->has_momentum ? grid_motion(grid, column, y)->in_window & tile_liquid(grid_tile(grid, column, y)) : 0;
}

/* The positions that an airborne cell can pass through: empty ones, and gas that gives way. */
static inline uint64_t tile_clear(const Tile *tile) {
    return ~tile->is[FILLED] | (tile_gas(tile) & tile->is[DISPLACEABLE]);
}

static inline bool grid_is_clear(const Grid *grid, int x, int y) {
    return tile_clear(grid_tile(grid, column_of(x), y)) & bit_of(x);
}

static inline bool grid_is_airborne(const Grid *grid, int x, int y) {
    return grid_motion(grid, column_of(x), y)->airborne & bit_of(x);
}

static inline bool grid_is_liquid(const Grid *grid, int x, int y) {
    return tile_liquid(grid_tile(grid, column_of(x), y)) & bit_of(x);
}

/* Makes loose cells of a tile airborne, with the velocities that their positions have. */
static inline void grid_make_airborne(Grid *grid, int column, int y, uint64_t cells) {
    CHECK(!(cells & ~grid_tile(grid, column, y)->is[FALLS]));
    grid_motion(grid, column, y)->airborne |= cells;
    tileset_add(&grid->airborne_tiles, column, y);
    grid_mark_dirty(grid, column, y);
}

/* In cells a step. */
static inline void grid_set_velocity(const Grid *grid, int x, int y, Vec2 velocity) {
    grid->vx[grid_index(grid, x, y)] = velocity_from(velocity.x);
    grid->vy[grid_index(grid, x, y)] = velocity_from(velocity.y);
}

static inline void grid_throw(Grid *grid, int x, int y, Vec2 velocity) {
    grid_set_velocity(grid, x, y, velocity);
    grid_make_airborne(grid, column_of(x), y, bit_of(x));
}

static inline void grid_zero_velocities(const Grid *grid, int column, int y, uint64_t cells) {
    const ptrdiff_t start = grid_index(grid, column * TILE, y);
    while (cells) {
        const int i = take_bit(&cells);
        grid->vx[start + i] = 0;
        grid->vy[start + i] = 0;
    }
}

/* In motion_encoding.c. */
void motion_code(Codec *codec, Grid *grid);

/* Exchanges two cells at any distance, with their velocities. Neither becomes airborne or ceases to be. */
static inline void grid_exchange(Grid *grid, const MaterialTable *table, int x, int y, int to_x, int to_y) {
    const Cell first = grid_get(grid, x, y);
    grid_set(grid, table, x, y, grid_get(grid, to_x, to_y));
    grid_set(grid, table, to_x, to_y, first);
    const ptrdiff_t from = grid_index(grid, x, y), to = grid_index(grid, to_x, to_y);
    const int16_t vx = grid->vx[from], vy = grid->vy[from];
    grid->vx[from] = grid->vx[to];
    grid->vy[from] = grid->vy[to];
    grid->vx[to] = vx;
    grid->vy[to] = vy;
}
