/* A surface of cells is a staircase. Its true slope is found from the open space before it: the middle of as much of
 * that as lies in a small disc is straight out from the surface. */
#include <math.h>

#include "sand/cells.h"
#include "sand/rays/rays.h"

enum { LARGEST_RADIUS = 8, DISC_ROWS = 2 * LARGEST_RADIUS + 1 };

/* With more of the disc than this, the open space has got round an end of the surface. */
static const double most_open = 0.56;

static bool is_beyond(const Sand *sand, Surface surface, int x, int y) {
    const DensityRank rank =
        sand_rank(sand, clamp_int(x, 0, sand_width(sand) - 1), clamp_int(y, 0, sand_height(sand) - 1));
    if (surface.beyond) return rank_set_has(surface.beyond, rank);
    return sand_material(sand, rank)->refraction ==
           sand_material(sand, sand_rank(sand, surface.to.x, surface.to.y))->refraction;
}

static void flood_rows(uint64_t reached[DISC_ROWS], const uint64_t open[DISC_ROWS]) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int row = 0; row < DISC_ROWS; row++) {
            const uint64_t near =
                reached[row] | (row > 0 ? reached[row - 1] : 0) | (row + 1 < DISC_ROWS ? reached[row + 1] : 0);
            const uint64_t cells = whole_runs(near & open[row], open[row]);
            has_grown |= cells != reached[row];
            reached[row] = cells;
        }
    }
}

/* The sum of the offsets of the open cells. Returns whether the surface goes right across the disc. */
static bool sum_open_space(const Sand *sand, Surface surface, int radius, Vec2 *sum) {
    uint64_t open[DISC_ROWS] = {0}, reached[DISC_ROWS] = {0};
    int cells = 0, open_cells = 0;
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++) {
            if (dx * dx + dy * dy > radius * radius + radius) continue;
            cells++;
            if (!is_beyond(sand, surface, surface.to.x + dx, surface.to.y + dy))
                open[dy + radius] |= bit_of(dx + radius);
        }
    const int first_row = surface.from.y - surface.to.y + radius;
    reached[first_row] = bit_of(surface.from.x - surface.to.x + radius) & open[first_row];
    flood_rows(reached, open);
    *sum = (Vec2){0, 0};
    for (int row = 0; row <= 2 * radius; row++)
        for (; reached[row]; open_cells++)
            *sum = vec2_add(*sum, (Vec2){take_bit(&reached[row]) - radius, row - radius});
    return open_cells <= most_open * cells && (sum->x != 0 || sum->y != 0);
}

Vec2 surface_normal(const Sand *sand, Surface surface) {
    Vec2 sum;
    for (int radius = LARGEST_RADIUS; radius > 1; radius /= 2)
        if (sum_open_space(sand, surface, radius, &sum)) return vec2_unit(sum);
    return (Vec2){surface.from.x - surface.to.x, surface.from.y - surface.to.y};
}

bool refract(Vec2 *way, Vec2 normal, double ratio) {
    const double cosine = -vec2_dot(*way, normal), squared = 1 - ratio * ratio * (1 - cosine * cosine);
    if (squared < 0) return false;
    *way = vec2_add_scaled(vec2_scale(*way, ratio), normal, ratio * cosine - sqrt(squared));
    return true;
}
