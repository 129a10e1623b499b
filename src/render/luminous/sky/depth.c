#include "render/luminous/sky/depth.h"

#include <string.h>

enum { SAMPLES = 4, FINEST_SHIFT = 2, MOST_BLOCKS = 20000 }; /* a block costs the sum of its samples */

enum { GREATEST_DEPTH = 960 };
enum { SIDEWAYS = 1, UPWARD = 4 };         /* the cost of a block of air. Downward it is free. */
enum { WALL_REACH = 3, GROUND_REACH = 6 }; /* blocks */
enum { DEEP_GROUND = 80 };                 /* the cost of walls that have rock behind all that they enclose */
enum { THICK_WALL = 20, WALL_TOLL = 12 };  /* the first is the cost of a block of rock */

static uint8_t cost_of(const MaterialInfo *info) {
    enum { CLEAR = 1, LEAFY = 1, MURKY = 2, TIMBER = 3, SOLID = 5, EARTH = 10 };
    if (info->is_airy || info->family == SILT_FAMILY_EMPTY) return 0;
    if (info->refraction > 0) return CLEAR;
    if (info->family == SILT_FAMILY_ORGANIC) return LEAFY;
    if (info->family == SILT_FAMILY_LIQUID) return MURKY;
    if (info->family == SILT_FAMILY_POWDER) return EARTH;
    return info->density < 1.5 ? TIMBER : SOLID;
}

/* No two samples share a row or a column, so that a thin wall counts whichever way it runs. */
static void sample_row(const DepthMap *map, const Sand *sand, const uint8_t *by_rank, int row, int16_t *costs) {
    static const int columns[SAMPLES] = {1, 3, 0, 2};
    const int spacing = 1 << (map->shift - FINEST_SHIFT), last = sand_width(sand) - 1;
    const DensityRank *ranks[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        ranks[i] = sand_row(sand, 0, min_int((row << map->shift) + i * spacing, sand_height(sand) - 1)).rank;
    for (int x = 0; x < map->width; x++) {
        int sum = 0;
        UNROLLED for (int i = 0; i < SAMPLES; i++) sum +=
            by_rank[ranks[i][min_int((x << map->shift) + columns[i] * spacing, last)]];
        costs[x] = (int16_t)sum;
    }
}

/* The costs of the blocks, with a border of free ones, and of rock below. */
typedef struct Costs {
    int16_t *first;
    ptrdiff_t pitch;
} Costs;

/* What it costs to leave a block. The way also pays if it has thick walls near on both sides, which lie `across` apart
 * in the array, or the sky would fill every shaft and tunnel. No block pays for itself, which keeps the air over the
 * ground clear. Between the walls of a flue it pays nothing: the sky would come through those, and leave a smudge of
 * rock. */
INLINE int toll(const int16_t *cost, ptrdiff_t across) {
    int one = 0, other = 0, one_ground = 0, other_ground = 0;
    UNROLLED for (int i = 1; i <= GROUND_REACH; i++) {
        one_ground += cost[-i * across];
        other_ground += cost[i * across];
    }
    UNROLLED for (int i = 1; i <= WALL_REACH; i++) {
        one = max_int(one, cost[-i * across]);
        other = max_int(other, cost[i * across]);
    }
    const bool is_enclosed = min_int(one, other) >= THICK_WALL && min_int(one_ground, other_ground) >= DEEP_GROUND;
    return max_int(*cost, is_enclosed ? WALL_TOLL : 0);
}

static void descend(const int16_t *above, const int16_t *costs, int width, int16_t *depths) {
    for (int x = 0; x < width; x++) depths[x] = (int16_t)min_int(above[x] + toll(costs + x, 1), GREATEST_DEPTH);
}

static void spread_sideways(const int16_t *costs, ptrdiff_t pitch, int width, int16_t *depths) {
    for (int x = 1; x < width; x++)
        if (depths[x] > depths[x - 1] + SIDEWAYS + costs[x - 1])
            depths[x] = (int16_t)min_int(depths[x], depths[x - 1] + SIDEWAYS + toll(costs + x - 1, pitch));
    for (int x = width - 2; x >= 0; x--)
        if (depths[x] > depths[x + 1] + SIDEWAYS + costs[x + 1])
            depths[x] = (int16_t)min_int(depths[x], depths[x + 1] + SIDEWAYS + toll(costs + x + 1, pitch));
}

static void find_depths(const DepthMap *map, Costs costs) {
    const int width = map->width;
    int16_t *depths = memset(map->blocks.items, 0, (size_t)width * sizeof(int16_t));
    for (int row = 1; row < map->height; row++, depths += width) {
        descend(depths, costs.first + (row - 1) * costs.pitch, width, depths + width);
        spread_sideways(costs.first + row * costs.pitch, costs.pitch, width, depths + width);
    }
    for (int row = map->height - 1; row > 0; row--, depths -= width)
        for (int x = 0; x < width; x++)
            depths[x - width] =
                (int16_t)min_int(depths[x - width], depths[x] + UPWARD + costs.first[row * costs.pitch + x]);
}

/* Matter is deeper than the way up to it, or the sky would shine under every ceiling. */
static void add_own_costs(const DepthMap *map, Costs costs) {
    for (int row = 0; row < map->height; row++) {
        int16_t *depths = map->blocks.items + (ptrdiff_t)row * map->width;
        for (int x = 0; x < map->width; x++)
            depths[x] = (int16_t)(depths[x] + costs.first[row * costs.pitch + x] * 5 / 8);
    }
}

bool depth_map_find(DepthMap *map, const Sand *sand, const silt_allocator *allocator, silt_error *error) {
    map->shift = FINEST_SHIFT - 1;
    do {
        map->shift++;
        map->width = ((sand_width(sand) - 1) >> map->shift) + 1;
        map->height = ((sand_height(sand) - 1) >> map->shift) + 1;
    } while (map->width * map->height > MOST_BLOCKS);
    const size_t count = (size_t)map->width * (size_t)map->height, pitch = (size_t)map->width + GROUND_REACH;
    const size_t bordered = pitch * ((size_t)map->height + 2 * (size_t)GROUND_REACH);
    if (!list_reserve(allocator, &map->blocks, count + bordered, error)) return false;
    uint8_t by_rank[SILT_MAX_MATERIALS];
    for (size_t rank = 0; rank < sand->materials.count; rank++) by_rank[rank] = cost_of(&sand->materials.by_rank[rank]);

    int16_t *border = memset(map->blocks.items + count, 0, bordered * sizeof(int16_t));
    const Costs costs = {border + GROUND_REACH * pitch, (ptrdiff_t)pitch};
    for (int row = 0; row < map->height; row++) sample_row(map, sand, by_rank, row, costs.first + row * costs.pitch);
    for (int16_t *below = costs.first + map->height * costs.pitch; below < border + bordered; below++)
        *below = THICK_WALL;
    find_depths(map, costs);
    add_own_costs(map, costs);
    return true;
}

/* The two rows of blocks that a row of cells lies between. */
typedef struct Between {
    const int16_t *upper, *lower;
    int share, shift; /* the lower has this share of 2^shift */
} Between;

static Between rows_around(const DepthMap *map, int y) {
    const int side = 1 << map->shift, place = y + side / 2, row = place >> map->shift;
    return (Between){map->blocks.items + (ptrdiff_t)max_int(row - 1, 0) * map->width,
                     map->blocks.items + (ptrdiff_t)min_int(row, map->height - 1) * map->width, place & (side - 1),
                     map->shift};
}

INLINE int depth_between(Between rows, int column) {
    return (rows.upper[column] * ((1 << rows.shift) - rows.share) + rows.lower[column] * rows.share) * DEPTH_UNIT >>
           rows.shift;
}

void depth_row(const DepthMap *map, int y, int32_t *row) {
    const Between rows = rows_around(map, y);
    const int width = map->width;
    for (int i = 0; i < width; i++) row[i + 1] = depth_between(rows, i);
    row[0] = row[1];
    row[width + 1] = row[width];
}

int depth_at(const DepthMap *map, int x, int y) {
    x = clamp_int(x, 0, (map->width << map->shift) - 1);
    y = clamp_int(y, 0, (map->height << map->shift) - 1);
    const int side = 1 << map->shift, block = (x + side / 2) >> map->shift;
    const Between rows = rows_around(map, y);
    const int32_t pair[] = {depth_between(rows, max_int(block - 1, 0)),
                            depth_between(rows, min_int(block, map->width - 1))};
    return depth_along(pair, map->shift, x - block * side);
}
