#include "render/common/maps/velocity_map.h"

#include "render/common/maps/scale.h"

const double speed_marks[SPEED_MARKS] = {0, 5, 20, 50, 100, 300};

Vec2 velocity_map_read(const Sand *sand, int x, int y) {
    if (sand_is(sand, x, y, MOVING_CELLS)) return sand_velocity(sand, x, y);
    return sand_air_is_disturbed(sand, column_of(x), y) ? sand_air_velocity(sand, x, y) : (Vec2){0, 0};
}

double velocity_map_share(const Sand *sand, double speed) {
    return share_of_scale(speed_marks, SPEED_MARKS, speed * SILT_TICKS_PER_SECOND * sand->settings.speed);
}

/* The squares of a heading's parts add up to 1, so they share it between the two nearest hues. */
INLINE Pixel color_toward(Vec2 heading, double share) {
    const Pixel up = pixel_of((silt_color){255, 200, 56}), down = pixel_of((silt_color){72, 132, 255});
    const Pixel left = pixel_of((silt_color){48, 226, 160}), right = pixel_of((silt_color){255, 76, 150});
    const Pixel hue =
        pixel_mix(heading.x < 0 ? left : right, heading.y < 0 ? up : down, coverage_of(heading.y * heading.y));
    return pixel_mix(pixel_of(BACKGROUND_COLOR), hue, coverage_of(share * (0.6 + 0.4 * share)));
}

silt_color velocity_map_color(Vec2 heading, double share) { return color_of_pixel(color_toward(heading, share)); }

Pixel velocity_map_color_of(const Sand *sand, silt_family family, Vec2 velocity) {
    if (velocity.x == 0 && velocity.y == 0) return plain_color_of(family);
    const double speed = vec2_length(velocity);
    return tinted_by_family(color_toward(vec2_scale(velocity, 1 / speed), velocity_map_share(sand, speed)), family);
}

void velocity_map_color_row(const Sand *sand, int first, int y, int count, uint8_t *out) {
    const DensityRank *ranks = sand_row(sand, first, y).rank;
    for (int i = 0; i < count; i++) {
        const silt_family family = sand_material(sand, ranks[i])->family;
        const Pixel color = velocity_map_color_of(sand, family, velocity_map_read(sand, first + i, y));
        memcpy(out + (size_t)i * CHANNELS, &color, sizeof color);
    }
}
