/* A cell looks in eight directions, through all that is clear, for the sky and for what shines. */
#include "core/ramp.h"
#include "sand/cells.h"
#include "sand/rays/rays.h"

/* In cells. Nearer than the first, a light does not dim; further than the second, only the sky is seen, straight up. */
enum { UNDIMMED = 16, SIGHT = 256 };

/* In degrees: what is hot begins to shine at the first, and is at its brightest at the second. */
static const double red_heat = 700, white_heat = 1500;

/* Nothing that glows is brighter than this, so a lamp cannot run on the light that it gives to a solar cell. */
static const double brightest_glow = 0.5;

static double ramp_position(const Sand *sand, const silt_material *material, int x, int y) {
    const Cell cell = sand_cell(sand, x, y);
    switch (material->ramp.over) {
    case SILT_RAMP_LIFE: return material->life[1] ? 1 - (double)data_life(cell.data) / material->life[1] : 0;
    case SILT_RAMP_AUX: return cell.data.aux;
    case SILT_RAMP_VOLTAGE: return sand_electricity(sand, x, y).voltage;
    case SILT_RAMP_CURRENT: return sand_electricity(sand, x, y).current;
    default: return (double)cell.temperature / UNITS_PER_DEGREE;
    }
}

/* A dark colour gives next to none. */
static double brightness_of(const Sand *sand, int x, int y) {
    const Cell cell = sand_cell(sand, x, y);
    const silt_material *material = sand_definition(sand, cell.rank);
    const double heat = ((double)cell.temperature / UNITS_PER_DEGREE - red_heat) / (white_heat - red_heat);
    if (material->glow == 0) return heat;
    const silt_color color =
        material->ramp.over ? ramp_color(&material->ramp, ramp_position(sand, material, x, y)) : material->color;
    const double value = max_int(color.r, max_int(color.g, color.b)) / 255.0;
    return max_double(heat, material->glow * value * value * value * value);
}

static bool is_clear(const Sand *sand, int x, int y) {
    return sand_material(sand, sand_rank(sand, x, y))->refraction > 0;
}

/* A slanting line of sight does not pass between two cells that touch at a corner. */
static double look(const Sand *sand, int x, int y, int dx, int dy) {
    double brightest = 0;
    for (int distance = 1; distance <= SIGHT || (dx == 0 && dy < 0); distance++) {
        if (!is_clear(sand, x + dx, y) && !is_clear(sand, x, y + dy) && dx && dy) break;
        x += dx;
        y += dy;
        if (y < 0) return max_double(brightest, sand->settings.daylight);
        if (!sand_contains(sand, x, y)) break;
        if (!sand_rank(sand, x, y)) continue;
        brightest = max_double(brightest, brightest_glow * min_double(brightness_of(sand, x, y), 1) * UNDIMMED /
                                              max_int(distance, UNDIMMED));
        if (!is_clear(sand, x, y)) break;
    }
    return brightest;
}

double light_at(const Sand *sand, int x, int y) {
    const uint64_t *struck = sand->rays->struck;
    double brightest = struck && struck[y * sand->grid.columns + column_of(x)] & bit_of(x) ? 1 : 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((dx || dy) && sand_rank(sand, x + dx, y + dy) != sand_rank(sand, x, y))
                brightest = max_double(brightest, look(sand, x, y, dx, dy));
    return brightest;
}
