#include "render/common/maps/pressure_map.h"

#include "render/common/maps/scale.h"

const double pressure_marks[PRESSURE_MARKS] = {-100, -30, -10, -2, 0, 2, 10, 30, 100, 300, 1000};

INLINE Pixel color_at(double share) {
    static const silt_color colors[PRESSURE_MARKS] = {{190, 240, 255}, {70, 180, 240},  {40, 110, 200}, {28, 56, 120},
                                                      {16, 18, 24},    {104, 30, 56},   {190, 52, 50},  {232, 104, 36},
                                                      {250, 170, 44},  {255, 226, 120}, {255, 255, 240}};
    const double place = share * (PRESSURE_MARKS - 1);
    const int below = min_int((int)place, PRESSURE_MARKS - 2);
    return pixel_mix(pixel_of(colors[below]), pixel_of(colors[below + 1]), coverage_of(place - below));
}

silt_color pressure_map_color(double share) { return color_of_pixel(color_at(share)); }

static double pressure_at(const Sand *sand, const LiquidPressure *liquid, silt_family family, int x, int y) {
    if (family == SILT_FAMILY_LIQUID) return liquid_pressure_at(liquid, x, y);
    return sand_air_is_disturbed(sand, column_of(x), y) ? sand_air_pressure(sand, x, y) : 0;
}

void pressure_map_color_row(const Sand *sand, const LiquidPressure *liquid, int first, int y, int count, uint8_t *out) {
    const DensityRank *ranks = sand_row(sand, first, y).rank;
    for (int i = 0; i < count; i++) {
        const silt_family family = sand_material(sand, ranks[i])->family;
        const double pressure = pressure_at(sand, liquid, family, first + i, y);
        Pixel pixel = plain_color_of(family);
        if (pressure != 0)
            pixel = tinted_by_family(color_at(share_of_scale(pressure_marks, PRESSURE_MARKS, pressure)), family);
        memcpy(out + (size_t)i * CHANNELS, &pixel, sizeof pixel);
    }
}
