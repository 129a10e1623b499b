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
static silt_color hue_of(Vec2 heading) {
    static const silt_color up = {255, 200, 56}, down = {72, 132, 255}, left = {48, 226, 160}, right = {255, 76, 150};
    return color_mix(heading.x < 0 ? left : right, heading.y < 0 ? up : down, min_double(heading.y * heading.y, 1));
}

silt_color velocity_map_color(Vec2 heading, double share) {
    return color_mix(BACKGROUND_COLOR, hue_of(heading), share * (0.45 + 0.55 * share));
}

Pixel velocity_map_color_of(const Sand *sand, silt_family family, Vec2 velocity) {
    const double speed = vec2_length(velocity);
    if (speed == 0) return pixel_of(plain_color_of(family));
    const silt_color moving = velocity_map_color(vec2_scale(velocity, 1 / speed), velocity_map_share(sand, speed));
    return pixel_of(tinted_by_family(moving, family));
}

void velocity_map_color_row(const Sand *sand, int first, int y, int count, uint8_t *out) {
    const DensityRank *ranks = sand_row(sand, first, y).rank;
    for (int i = 0; i < count; i++) {
        const silt_family family = sand_material(sand, ranks[i])->family;
        const Pixel color = velocity_map_color_of(sand, family, velocity_map_read(sand, first + i, y));
        memcpy(out + (size_t)i * CHANNELS, &color, sizeof color);
    }
}
