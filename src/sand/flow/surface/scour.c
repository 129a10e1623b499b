/* A fast current lifts grains from the bed beneath it. The flow then carries them until they settle again. */
#include <stdlib.h>

#include "sand/flow/window.h"
#include "sand/random.h"

/* As in Shields's criterion, a grain moves when the square of the speed passes this many cells times gravity times its
 * excess density. */
static const double critical_height = 6;

/* The chance in a step, for each multiple of that by which it is passed, and the most that it can be. */
static const double lift_chance = 0.05, max_lift_chance = 0.3;

static void scour_grain(Sand *sand, int x, int y) {
    Grid *grid = &sand->grid;
    const ptrdiff_t above = grid_index(grid, x, y - 1);
    const MaterialInfo *grain = &sand->materials.by_rank[grid_rank(grid, x, y)];
    const MaterialInfo *liquid = &sand->materials.by_rank[grid->planes.rank[above]];
    const double speed = (double)grid->vx[above] / VELOCITY_UNIT;
    const double resistance =
        critical_height * sand->gravity * max_double(grain->density - liquid->density, 0.1 * liquid->density);
    const double stress = liquid->density * speed * speed;
    if (stress <= resistance) return;
    const double looseness = 1 - (double)grain->viscosity * 0x1p-32;
    const double chance = looseness * min_double(lift_chance * (stress / resistance - 1), max_lift_chance);
    if (random_unit(random_at(sand_row_key(sand->key, RANDOM_SCOUR, y), (uint64_t)x)) >= chance) return;
    const int16_t vx = grid->vx[above];
    grid_exchange(grid, &sand->materials, x, y, x, y - 1);
    grid->vx[above] = vx;
    grid->vy[above] = (int16_t)(-abs(vx) / 4);
}

void window_scour(FlowWindow *window) {
    Sand *sand = window->sand;
    const Grid *grid = &sand->grid;
    if (sand->gravity == 0) return;
    for (int y = min_int(window->y0 + window->height, grid->height) - 1; y > max_int(window->y0, 0); y--)
        for (int column = max_int(window->box.left, 0); column < min_int(window->box.right, grid->columns); column++) {
            const uint64_t powder = tile_powder(grid_tile(grid, column, y));
            if (!powder) continue;
            const uint64_t airborne =
                grid_motion(grid, column, y)->airborne | grid_motion(grid, column, y - 1)->airborne;
            const Tile *below = grid_tile(grid, column, y + 1);
            uint64_t bed = powder & tile_liquid(grid_tile(grid, column, y - 1)) & below->is[FILLED] &
                           ~below->is[FLUID] & ~airborne;
            while (bed) scour_grain(sand, column * TILE + take_bit(&bed), y);
        }
}
