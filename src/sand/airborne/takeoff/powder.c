/* How powder takes off: from an arch over a hole, and from the face of a cliff. */
#include "sand/airborne/takeoff/takeoff.h"

enum {
    WIDEST_ARCH = 48,     /* in cells: a wider run of grains drops out of a bed whole */
    CRUMBLING_HEIGHT = 10 /* of the greatest weight, in cells, that pushes a grain out of a cliff */
};

static bool is_powder(const Grid *grid, int x, int y) {
    return tile_powder(grid_tile(grid, column_of(x), y)) & bit_of(x);
}

static void push_from_cliff(const Sand *sand, int x, int y, int dx) {
    const uint64_t bits = random_at(sand_row_key(~sand->key, RANDOM_CRUMBLE, y), (uint64_t)x);
    sand->grid.vx[grid_index(&sand->grid, x, y)] =
        velocity_from(dx * sqrt(sand->gravity * CRUMBLING_HEIGHT * random_unit(bits)));
}

static bool is_resting_powder(const Grid *grid, int x, int y) {
    return is_powder(grid, x, y) && !grid_is_airborne(grid, x, y);
}

static bool is_in_hole(const Grid *grid, int x, int y) {
    return is_open(grid, x, y) || (is_powder(grid, x, y) && is_open(grid, x, y + 1));
}

/* The width of the hole in the floor of a bed that a run of grains lies in, or 0. */
static int hole_around(const Grid *grid, int left, int right, int y) {
    while (right - left <= WIDEST_ARCH && left >= 0 && is_in_hole(grid, left, y)) left--;
    while (right - left <= WIDEST_ARCH && right < grid->width && is_in_hole(grid, right, y)) right++;
    return right - left <= WIDEST_ARCH && (is_powder(grid, left, y - 1) || is_powder(grid, right, y - 1))
               ? right - left - 1
               : 0;
}

/* Grains within a bed are gripped by their neighbours, and creep down as the automaton moves them. Over a hole they
 * form an arch, and leave it with the speed of a fall from that height, whatever the head: this is Beverloo's law. */
void release_powder(Sand *sand, int left, int right, int y) {
    const Grid *grid = &sand->grid;
    const bool is_enclosed = right - left < WIDEST_ARCH && !is_open(grid, left - 1, y) && !is_open(grid, right + 1, y);
    if (is_enclosed && (is_powder(grid, left - 1, y) || is_powder(grid, right + 1, y))) return;
    const int hole = is_powder(grid, left, y - 1) ? hole_around(grid, left, right, y) : 0;
    for (int x = left; hole && x <= right; x++)
        grid->vy[grid_index(grid, x, y)] = velocity_from(sqrt(sand->gravity * hole / 2));
    for (int dx = -1; left == right && !hole && dx <= 1; dx += 2)
        if (is_resting_powder(grid, left - dx, y) && is_powder(grid, left - dx, y - 1))
            push_from_cliff(sand, left, y, dx);
    launch_run(sand, left, right, y);
}

/* A cliff of powder crumbles all over its face. Sliding alone would take only one grain a step, from its foot. Each row
 * crumbles to one side in a step, so no two grains want one place. */
void crumble_cliffs(Sand *sand, int column, int y) {
    Grid *grid = &sand->grid;
    uint64_t grains = tile_powder(grid_tile(grid, column, y)) & ~grid_motion(grid, column, y)->airborne;
    if (!grains) return;
    grains &= tile_powder(grid_tile(grid, column, y - 1)) & ~grid_motion(grid, column, y + 1)->airborne;
    const uint64_t key = sand_row_key(sand->key, RANDOM_CRUMBLE, y);
    for (int dx = -1; grains && dx <= 1 && y + 2 < grid->height; dx += 2) {
        uint64_t face = grains;
        for (int row = y + 2; face && row >= y; row--) face &= ~tile_beside(grid_tile(grid, column, row), FILLED, dx);
        if (face) grid_mark_dirty(grid, column, y);
        while (face && (key & 1) == (dx > 0)) {
            const int x = column * TILE + take_bit(&face);
            const uint64_t bits = random_at(key, (uint64_t)x);
            const Chance viscosity = sand->materials.by_rank[grid_rank(grid, x, y)].viscosity;
            if (random_hits(bits, viscosity) || !grid_contains(grid, x + dx, y)) continue;
            grid_exchange(grid, &sand->materials, x, y, x + dx, y);
            push_from_cliff(sand, x + dx, y, dx);
            grid_make_airborne(grid, column_of(x + dx), y, bit_of(x + dx));
        }
    }
}
