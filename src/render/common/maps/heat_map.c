#include "render/common/maps/heat_map.h"

#include "core/memory.h"
#include "core/numbers.h"

enum { COLDEST = -50, HOTTEST = 2000 };

const int heat_marks[HEAT_MARKS] = {COLDEST, 0, 20, 100, 300, 600, 1200, HOTTEST};

silt_color heat_map_color(double share) {
    static const silt_color colors[HEAT_MARKS] = {{150, 225, 255}, {50, 115, 220}, {52, 46, 112},  {146, 42, 138},
                                                  {218, 62, 84},   {248, 132, 40}, {252, 214, 80}, {255, 255, 240}};
    return color_along(colors, HEAT_MARKS, share);
}

Pixel *heat_map_create(const silt_allocator *allocator, silt_error *error) {
    Pixel *map = memory_get(allocator, (HOTTEST - COLDEST) * UNITS_PER_DEGREE + 1, sizeof *map, "a heat map", error);
    if (!map) return NULL;
    for (int mark = 0; mark + 1 < HEAT_MARKS; mark++) {
        int start = (heat_marks[mark] - COLDEST) * UNITS_PER_DEGREE;
        int steps = (heat_marks[mark + 1] - heat_marks[mark]) * UNITS_PER_DEGREE;
        for (int step = 0; step <= steps; step++)
            map[start + step] = pixel_of(heat_map_color((mark + (double)step / steps) / (HEAT_MARKS - 1)));
    }
    return map;
}

void heat_map_color_row(const Pixel *map, const DensityRank *rank, const Temperature *temperature, size_t count,
                        uint8_t *out) {
    const Pixel empty = pixel_of(BACKGROUND_COLOR);
    for (size_t x = 0; x < count; x++) {
        Pixel pixel = map[clamp_int(temperature[x], COLDEST * UNITS_PER_DEGREE, HOTTEST * UNITS_PER_DEGREE) -
                          COLDEST * UNITS_PER_DEGREE];
        pixel = rank[x] ? pixel : empty;
        memcpy(out + x * CHANNELS, &pixel, sizeof pixel);
    }
}
