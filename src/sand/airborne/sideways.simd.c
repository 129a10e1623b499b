/* Gravity, and the moves of airborne cells along their rows. A lane is one cell. */
#include "sand/airborne/airborne.h"
#include "sand/grid/tile_kernels.h"

/* The fraction of a unit is carried from step to step, so that even a weak gravity is right on average. */
INLINE int16_t gravity_of_step(const Sand *sand) {
    const uint64_t fine = (uint64_t)(sand->gravity * VELOCITY_UNIT * 256);
    return (int16_t)((sand->steps % 256 * fine % 256 + fine) / 256);
}

INLINE void accelerate(int16_t *vy, uint64_t cells, int16_t gravity) {
    UNROLLED for (int i = 0; i < TILE; i += SHORTS) {
        const Shorts faster = shorts_load(vy + i) + (shorts_from_bits(cells, i) & gravity);
        shorts_store(vy + i, shorts_min(faster, shorts_of(TOP_VELOCITY)));
    }
}

/* Liquid that runs into the flow joins it. `jam` is the last cell of the row that a wall has stopped, directly or
 * through others. */
static void hit_side(const Pass *pass, int x, int y, int direction, int *jam) {
    Grid *grid = pass->grid;
    const ptrdiff_t at = grid_index(grid, x, y);
    const uint64_t bits = random_at(sand_row_key(pass->key, RANDOM_COLLISION, y), (uint64_t)x);
    if (grid_is_airborne(grid, x + direction, y) && x + direction != *jam) {
        collide(grid->vx, grid->vy, at, at + direction, direction, false, bits);
    } else if (grid_flowing(grid, column_of(x + direction), y) & bit_of(x + direction) && grid_is_liquid(grid, x, y)) {
        grid_motion(grid, column_of(x), y)->airborne &= ~bit_of(x);
    } else {
        deflect(grid->vx + at, grid->vy + at, grid_is_liquid(grid, x, y), bits);
        *jam = x;
    }
}

static void move_cell(const Pass *pass, int x, int y, int direction, int16_t phase, int *jam) {
    Grid *grid = pass->grid;
    const int wanted = x + ((grid->vx[grid_index(grid, x, y)] + phase) >> VELOCITY_BITS);
    int to = x;
    while ((wanted - to) * direction > 0 && grid_is_clear(grid, to + direction, y)) to += direction;
    if (to != x) grid_motion(grid, column_of(x), y)->airborne &= ~bit_of(x);
    if (!grid_contains(grid, to, y)) { /* it has left by an open edge */
        grid_set(grid, pass->materials, x, y, (Cell){0});
        grid_zero_velocities(grid, column_of(x), y, bit_of(x));
        return;
    }
    if (to != x) {
        grid_exchange(grid, pass->materials, x, y, to, y);
        grid_make_airborne(grid, column_of(to), y, bit_of(to));
    }
    if ((wanted - to) * direction > 0) hit_side(pass, to, y, direction, jam);
}

/* The foremost cell goes first, so that a row moves as one. */
INLINE void move_all(const Pass *pass, const Columns *columns, const uint64_t *movers, int y, int direction,
                     int16_t phase) {
    int jam = -1;
    for (int n = 0; n < columns->count; n++) {
        const int i = direction < 0 ? n : columns->count - 1 - n;
        for (uint64_t cells = movers[i]; cells;) {
            const int bit = direction < 0 ? trailing_zeros(cells) : 63 - leading_zeros(cells);
            cells ^= bit_of(bit);
            move_cell(pass, columns->at[i] * TILE + bit, y, direction, phase, &jam);
        }
    }
}

void SIMD_NAME(move_sideways)(Pass *pass, int y) {
    Grid *grid = pass->grid;
    const int16_t gravity = gravity_of_step(pass->sand);
    const int16_t phase = move_phase(pass->sand, ~(uint64_t)y);
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    uint64_t leftward[MAX_COLUMNS], rightward[MAX_COLUMNS];
    for (int i = 0; i < columns.count; i++) {
        const uint64_t cells = grid_motion(grid, columns.at[i], y)->airborne;
        const ptrdiff_t at = grid_index(grid, columns.at[i] * TILE, y);
        accelerate(grid->vy + at, cells, gravity);
        leftward[i] = cells & ~shorts_above(grid->vx + at, (int16_t)(-phase - 1));
        rightward[i] = cells & shorts_above(grid->vx + at, (int16_t)(VELOCITY_UNIT - phase - 1));
        grid_mark_dirty(grid, columns.at[i], y);
    }
    const bool left_first = sand_row_key(pass->key, RANDOM_COLLISION, y) & 1;
    if (left_first) move_all(pass, &columns, leftward, y, -1, phase);
    move_all(pass, &columns, rightward, y, 1, phase);
    if (!left_first) move_all(pass, &columns, leftward, y, -1, phase);
}
