/* Powder that sinks drives liquid upward, a row at a time, and it would climb a stream of sand to its source. Where the
 * row leads through loose cells to open air, it is squeezed out there instead. */
#include "sand/automaton/leveller.h"

enum { FURTHEST = 24, OPEN_AIR = 8 }; /* cells: to the air, and of it */

/* How far it is to open air that way; 0 if there is none. */
static int way_to_air(const Grid *grid, int x, int y, int dx) {
    int distance = 1;
    while (distance < FURTHEST && grid_is(grid, x + dx * distance, y, FALLS)) distance++;
    for (int i = distance; i < distance + OPEN_AIR; i++)
        if (!grid_contains(grid, x + dx * i, y) || grid_is(grid, x + dx * i, y, FILLED)) return 0;
    return distance;
}

static void squeeze_cell(Leveller *leveller, int x, int y) {
    Sand *sand = leveller->sand;
    int left = way_to_air(&sand->grid, x, y, -1);
    int right = way_to_air(&sand->grid, x, y, 1);
    bool coin = random_at(leveller->key, (uint64_t)grid_index(&sand->grid, x, y)) & 1;
    bool goes_left = !right || (left && left < right + coin);
    if ((goes_left ? left : right) > 1)
        grid_move(&sand->grid, &sand->materials, x, y, goes_left ? x - left : x + right, y);
}

/* Each row is read from a side drawn at random. */
void squeeze_block(Leveller *leveller, int block) {
    const Grid *grid = &leveller->sand->grid;
    int column = block % grid->columns, top = block / grid->columns * BLOCK_ROWS;
    for (int y = top; y < min_int(top + BLOCK_ROWS, grid->height); y++)
        for (uint64_t cells = driven_near_air(grid, column, y); cells;) {
            int i = leveller->key & 1 ? trailing_zeros(cells) : 63 - leading_zeros(cells);
            cells ^= bit_of(i);
            squeeze_cell(leveller, column * TILE + i, y);
        }
}
