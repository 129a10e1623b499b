/* The cells within a disc, found by the masks, so that empty space costs nothing. */
#include "world/coupling/cells.h"

DiscWalk disc_walk(const Grid *grid, Disc disc, Sort sort) {
    CellBox box = box_between(grid, disc.at, disc.at, disc.radius);
    return (DiscWalk){.y = box.top - 1, .disc = disc, .sort = sort, .box = box, .right = -1};
}

static bool next_row(DiscWalk *walk) {
    if (++walk->y > walk->box.bottom) return false;
    Disc disc = walk->disc;
    double rise = way_from_cell(0, walk->y, disc.at).y,
           half = sqrt(max_double(disc.radius * disc.radius - rise * rise, 0));
    walk->left = max_int(cell_at(disc.at.x - half), walk->box.left);
    walk->right = min_int(cell_at(disc.at.x + half), walk->box.right);
    walk->column = column_of(walk->left) - 1;
    if (walk->left > walk->right) walk->right = -TILE;
    return true;
}

bool disc_walk_on(DiscWalk *walk, const Grid *grid) {
    while (!walk->cells) {
        while (walk->column >= column_of(walk->right))
            if (!next_row(walk)) return false;
        const Tile *tile = grid_tile(grid, ++walk->column, walk->y);
        uint64_t of_sort = walk->sort == FIRM_CELL     ? tile_firm(tile)
                           : walk->sort == LIQUID_CELL ? tile_liquid(tile)
                                                       : tile->is[FILLED];
        walk->cells = of_sort & cells_between(walk->column, walk->left, walk->right);
    }
    walk->x = walk->column * TILE + take_bit(&walk->cells);
    return true;
}
