#include "render/common/frame.h"

#include "render/common/pixel.h"

#define GRID_SPACING 50.0   /* pixels of a world with dots */
#define GRID_CELLS 10.0     /* or cells of one without */
#define GRID_MIN_GAP 16.0   /* pixels of the picture */
#define BAR_MIN_RADIUS 1.25 /* pixels of the picture */

silt_color frame_mass_color(double share) {
    static const silt_color stops[] = {{58, 110, 255}, {70, 205, 235}, {245, 225, 110}, {255, 145, 50}, {245, 50, 50}};
    return color_along(stops, (int)LENGTH(stops), share);
}

Vec2 frame_mass_range(const Frame *frame) {
    const Dots *dots = frame->world->dots;
    Vec2 range = {dots->settings.mass[0], dots->settings.mass[1]};
    if (!dots->settings.ecosystem && dots->count) {
        range = (Vec2){INFINITY, 0};
        for (size_t i = 0; i < dots->count; i++)
            if (!dot_is_massless(&dots->items[i]))
                range = (Vec2){min_double(range.x, dots->items[i].mass), max_double(range.y, dots->items[i].mass)};
        if (range.y == 0) range = (Vec2){1, 1};
    }
    return range.y > range.x * 2 ? range : (Vec2){range.x / 2, range.y * 2};
}

/* A logarithm to base 2, good to 0.01 and, unlike the C library's, the same on every machine. */
static double approximate_log2(double ratio) {
    int exponent;
    double part = 2 * frexp(ratio, &exponent) - 1;
    return exponent - 1 + part + 0.346 * part * (1 - part);
}

silt_color frame_dot_color(const Frame *frame, uint32_t type, double mass) {
    if (frame->look.color_by == SILT_COLOR_BY_TYPE) return frame->world->dots->types[type].color;
    return frame_mass_color(approximate_log2(max_double(mass / frame->masses.x, 1)) /
                            approximate_log2(frame->masses.y / frame->masses.x));
}

double frame_grid_spacing(const Frame *frame) {
    double spacing = frame->world->dots ? GRID_SPACING : GRID_CELLS;
    while (spacing * min_double(frame->scale.x, frame->scale.y) < GRID_MIN_GAP) spacing *= 2;
    return spacing;
}

bool frame_bar(const Frame *frame, size_t index, Bar *bar) {
    static const silt_color green = {80, 220, 100};
    static const silt_color yellow = {245, 210, 60};
    static const silt_color red = {240, 70, 60};
    const Dot *dot = &frame->world->dots->items[index];
    Vec2 radii = {dot->radius * frame->scale.x, dot->radius * frame->scale.y};
    if (radii.x < BAR_MIN_RADIUS) return false;
    silt_dot described = dots_describe(frame->world->dots, index);
    if (!(described.capacity > 0) || described.state & (SILT_DOT_STATIC | SILT_DOT_CREATURE)) return false;
    Vec2 at = frame_to_pixels(frame, dot->at);
    bar->size = (Vec2){clamp_double(2 * radii.x, 10, 120), clamp_double(radii.y / 4, 2, 8)};
    bar->corner = (Vec2){at.x - bar->size.x / 2, at.y - radii.y - 2 - 2 * bar->size.y};
    bar->share = clamp_double(described.energy / described.capacity, 0, 1);
    bar->color = red;
    if (bar->share > BAR_YELLOW_ABOVE) bar->color = yellow;
    if (bar->share > BAR_GREEN_ABOVE) bar->color = green;
    return true;
}
