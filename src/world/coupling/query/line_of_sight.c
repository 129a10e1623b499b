/* What the cells hide. */
#include "world/coupling/query/coarse_grid.h"
#include "world/ray.h"

bool is_hidden(const Coupling *coupling, Vec2 from, Vec2 to, bool by_hard_only) {
    const Sand *sand = coupling->sand;
    if (!chart_glance(coupling, box_between(sand, from, to, 0), false).firm) return false;
    int first_x = cell_at(from.x);
    int first_y = cell_at(from.y);
    int last_x = cell_at(to.x);
    int last_y = cell_at(to.y);
    CellWalk walk;
    for (bool on = walk_begin(&walk, sand, from, to); on; on = walk_on(&walk, sand)) {
        if (!sand_is(sand, walk.x, walk.y, FILLED_CELLS) || (walk.x == first_x && walk.y == first_y)) continue;
        if (walk.x == last_x && walk.y == last_y) return false;
        if (by_hard_only ? info_at(coupling, walk.x, walk.y)->is_hard : is_solid_at(coupling, walk.x, walk.y))
            return true;
    }
    return false;
}
