/* The iterator reads 64 cells at a time from the bit masks, so empty space costs almost nothing. */
#include "world/coupling/query/cell_queries.h"

DiscIterator disc_iterator(const Sand *sand, CellDisc disc, CellClass class) {
    CellBox box = box_between(sand, disc.at, disc.at, disc.radius);
    return (DiscIterator){.y = box.top - 1, .disc = disc, .class = class, .box = box, .right = -1};
}

static bool next_row(DiscIterator *it) {
    it->y++;
    if (it->y > it->box.bottom) return false;
    CellDisc disc = it->disc;
    double rise = offset_from_cell(0, it->y, disc.at).y;
    double half = sqrt(max_double(disc.radius * disc.radius - rise * rise, 0));
    it->left = max_int(cell_at(disc.at.x - half), it->box.left);
    it->right = min_int(cell_at(disc.at.x + half), it->box.right);
    it->column = column_of(it->left) - 1;
    if (it->left > it->right) it->right = -TILE;
    return true;
}

bool disc_next(DiscIterator *it, const Sand *sand) {
    while (!it->cells) {
        while (it->column >= column_of(it->right))
            if (!next_row(it)) return false;
        it->column++;
        it->cells = sand_select(sand, it->column, it->y, it->class) & cells_between(it->column, it->left, it->right);
    }
    it->x = it->column * TILE + take_bit(&it->cells);
    return true;
}
