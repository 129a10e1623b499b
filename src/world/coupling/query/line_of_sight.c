/* Line of sight through the grid. */
#include "world/coupling/query/coarse_grid.h"
#include "world/queries/ray.h"

bool is_line_blocked(const Coupling *coupling, Vec2 from, Vec2 to, bool hard_only) {
    const Sand *sand = coupling->sand;
    if (!coarse_query_box(coupling, box_between(sand, from, to, 0), false).firm) return false;
    int first_x = cell_at(from.x);
    int first_y = cell_at(from.y);
    int last_x = cell_at(to.x);
    int last_y = cell_at(to.y);
    RayWalk walk;
    for (bool on = ray_walk_begin(&walk, sand, from, to); on; on = ray_walk_next(&walk, sand)) {
        if (!sand_is(sand, walk.x, walk.y, FILLED_CELLS) || (walk.x == first_x && walk.y == first_y)) continue;
        if (walk.x == last_x && walk.y == last_y) return false;
        if (hard_only ? material_at(coupling, walk.x, walk.y)->is_hard : is_opaque_at(coupling, walk.x, walk.y))
            return true;
    }
    return false;
}
