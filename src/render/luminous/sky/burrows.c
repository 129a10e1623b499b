#include "render/luminous/sky/burrows.h"

enum { NEAREST_WALL = 2, FURTHEST_WALL = 6 }; /* cells, from any place in a burrow */

void burrows_prepare(Burrows *burrows, const silt_world *world) {
    const MaterialTable *table = &world->sand->materials;
    *burrows = (Burrows){0};
    for (size_t i = 0; world->dots && i < world->dots->type_count; i++) {
        const silt_creature *creature = world->dots->types[i].creature;
        const size_t id = creature && creature->lining ? names_find(&table->ids, creature->lining) : NAME_UNKNOWN;
        if (id == NAME_UNKNOWN) continue;
        burrows->is_lining[table->rank_of[id]] = true;
        burrows->has_linings = true;
    }
}

static uint64_t air_near_walls(const Sand *sand, int column, int y) {
    uint64_t walls[3] = {0};
    for (int row = max_int(y - NEAREST_WALL, 0); row <= min_int(y + NEAREST_WALL, sand_height(sand) - 1); row++)
        for (int i = 0; i < 3; i++) walls[i] |= sand_select(sand, column + i - 1, row, FIRM_CELLS);
    uint64_t near = walls[1];
    for (int i = 1; i <= NEAREST_WALL; i++)
        near |= walls[1] << i | walls[0] >> (TILE - i) | walls[1] >> i | walls[2] << (TILE - i);
    return near & ~sand_select(sand, column, y, FIRM_CELLS) & ~sand_select(sand, column, y, LIQUID_CELLS);
}

typedef enum Wall { WALL_NONE, WALL_PLAIN, WALL_LINED } Wall;

static Wall wall_toward(const Burrows *burrows, const Sand *sand, GridPoint at, int dx, int dy) {
    for (int i = 1; i <= FURTHEST_WALL; i++) {
        const int x = at.x + i * dx, y = at.y + i * dy;
        if (!sand_contains(sand, x, y)) break;
        if (sand_is(sand, x, y, FIRM_CELLS)) return burrows->is_lining[sand_rank(sand, x, y)] ? WALL_LINED : WALL_PLAIN;
    }
    return WALL_NONE;
}

/* A lining faces another wall, such as the glass of an ant farm. */
static bool is_in_burrow(const Burrows *burrows, const Sand *sand, GridPoint at) {
    static const GridPoint axes[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (const GridPoint *axis = axes; axis < axes + LENGTH(axes); axis++) {
        const Wall one = wall_toward(burrows, sand, at, axis->x, axis->y);
        if (one == WALL_NONE) continue;
        const Wall other = wall_toward(burrows, sand, at, -axis->x, -axis->y);
        if (other != WALL_NONE && (one == WALL_LINED || other == WALL_LINED)) return true;
    }
    return false;
}

void burrows_deepen(const Burrows *burrows, const CellPicture *cells, int y, Lighting *lighting) {
    const Segment *segments = cells->columns->segments.items;
    const size_t count = cells->columns->segments.count;
    if (!burrows->has_linings) return;
    size_t i = 0;
    for (int column = column_of(segments[0].cell); column <= column_of(segments[count - 1].cell); column++) {
        const uint64_t air = air_near_walls(cells->sand, column, y);
        for (; air && i < count && column_of(segments[i].cell) <= column; i++) {
            const int x = segments[i].cell, lacking = (int)ROCK_FULL - (int)(lighting[i] >> DEPTH_SHIFT);
            if (column_of(x) == column && air & bit_of(x) && lacking > 0 &&
                is_in_burrow(burrows, cells->sand, point_at(x, y)))
                lighting[i] += (Lighting)lacking << DEPTH_SHIFT;
        }
    }
}
