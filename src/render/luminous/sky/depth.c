#include "render/luminous/sky/depth.h"

#include <string.h>

enum { SAMPLES = 4, FINEST_SHIFT = 2, MOST_BLOCKS = 20000 }; /* a block costs the sum of its samples */

/* What it costs to cross a cell, beyond the cost of air. */
static uint8_t cost_of(const MaterialInfo *info) {
    enum { CLEAR = 1, LEAFY = 1, MURKY = 2, SOLID = 5, EARTH = 10 };
    if (info->is_airy || info->family == SILT_FAMILY_EMPTY) return 0;
    if (info->refraction > 0) return CLEAR;
    if (info->family == SILT_FAMILY_ORGANIC) return LEAFY;
    if (info->family == SILT_FAMILY_LIQUID) return MURKY;
    return info->family == SILT_FAMILY_POWDER ? EARTH : SOLID;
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

static void relax_sideways(const int16_t *costs, int width, int16_t *depths) {
    for (int x = 1, depth = depths[0]; x < width; x++) {
        depth = min_int(depths[x], depth + SAMPLES + (costs[x - 1] + costs[x]) / 2);
        depths[x] = (int16_t)depth;
    }
    for (int x = width - 2, depth = depths[width - 1]; x >= 0; x--) {
        depth = min_int(depths[x], depth + SAMPLES + (costs[x + 1] + costs[x]) / 2);
        depths[x] = (int16_t)depth;
    }
}

/* The way down also pays for what lies beside it, or the sky would fill every narrow shaft. A block pays for the one
 * above it and not for itself, which keeps the air over the ground clear. */
static void descend(const int16_t *above, const int16_t *costs_above, int width, int16_t *depths) {
    for (int x = 0; x < width; x++) {
        const int walls = min_int(costs_above[max_int(x - 1, 0)], costs_above[min_int(x + 1, width - 1)]);
        depths[x] = (int16_t)min_int(above[x] + max_int(costs_above[x], walls / 2), GREATEST_DEPTH);
    }
}

bool depth_map_find(DepthMap *map, const Sand *sand, const silt_allocator *allocator, silt_error *error) {
    map->shift = FINEST_SHIFT - 1;
    do {
        map->shift++;
        map->width = ((sand_width(sand) - 1) >> map->shift) + 1;
        map->height = ((sand_height(sand) - 1) >> map->shift) + 1;
    } while (map->width * map->height > MOST_BLOCKS);
    const int width = map->width, count = width * map->height;
    if (!list_reserve(allocator, &map->blocks, 2 * (size_t)count, error)) return false;
    uint8_t by_rank[SILT_MAX_MATERIALS];
    for (size_t rank = 0; rank < sand->materials.count; rank++) by_rank[rank] = cost_of(&sand->materials.by_rank[rank]);

    int16_t *depths = memset(map->blocks.items, 0, (size_t)width * sizeof(int16_t)), *costs = depths + count;
    for (int row = 0, at = 0; row < map->height; row++, at += width) {
        sample_row(map, sand, by_rank, row, costs + at);
        if (row) descend(depths + at - width, costs + at - width, width, depths + at);
        relax_sideways(costs + at, width, depths + at);
    }
    for (int at = count - width - 1; at >= 0; at--)
        depths[at] = (int16_t)min_int(depths[at], depths[at + width] + SAMPLES + costs[at]);
    return true;
}

static int depth_in_column(const DepthMap *map, int column, int y) {
    const int side = 1 << map->shift, place = y + side / 2, row = place >> map->shift, share = place & (side - 1);
    const int16_t *depths = map->blocks.items + clamp_int(column, 0, map->width - 1);
    return (depths[(ptrdiff_t)max_int(row - 1, 0) * map->width] * (side - share) +
            depths[(ptrdiff_t)min_int(row, map->height - 1) * map->width] * share) >>
           map->shift;
}

void depth_row(const DepthMap *map, int y, int32_t *row) {
    for (int i = 0; i < map->width + 2; i++) row[i] = depth_in_column(map, i - 1, y);
}

int depth_at(const DepthMap *map, int x, int y) {
    const int side = 1 << map->shift, block = (x + side / 2) >> map->shift;
    const int32_t pair[] = {depth_in_column(map, block - 1, y), depth_in_column(map, block, y)};
    return depth_along(pair, map->shift, x - block * side);
}
