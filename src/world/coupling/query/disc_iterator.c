/* The cells within a disc, found by the masks, so that empty space costs nothing. */
#include "world/coupling/query/cell_queries.h"

DiscWalk disc_walk(const Sand *sand, Disc disc, CellClass class) {
    CellBox box = box_between(sand, disc.at, disc.at, disc.radius);
    return (DiscWalk){.y = box.top - 1, .disc = disc, .class = class, .box = box, .right = -1};
}

static bool next_row(DiscWalk *walk) {
    if (++walk->y > walk->box.bottom) return false;
    Disc disc = walk->disc;
    double rise = way_from_cell(0, walk->y, disc.at).y;
    double half = sqrt(max_double(disc.radius * disc.radius - rise * rise, 0));
    walk->left = max_int(cell_at(disc.at.x - half), walk->box.left);
    walk->right = min_int(cell_at(disc.at.x + half), walk->box.right);
    walk->column = column_of(walk->left) - 1;
    if (walk->left > walk->right) walk->right = -TILE;
    return true;
}

bool disc_walk_on(DiscWalk *walk, const Sand *sand) {
    while (!walk->cells) {
        while (walk->column >= column_of(walk->right))
            if (!next_row(walk)) return false;
        walk->column++;
        walk->cells = sand_select(sand, walk->column, walk->y, walk->class) &
                      cells_between(walk->column, walk->left, walk->right);
    }
    walk->x = walk->column * TILE + take_bit(&walk->cells);
    return true;
}
