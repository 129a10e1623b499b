/* One picture in the making: all that a look needs, and what the looks agree on. */
#pragma once

#include "silt/render.h"
#include "world/world.h"

typedef struct Frame {
    const silt_world *world;
    LookSettings look;  /* the world's, under the renderer's overrides */
    silt_view view;     /* never zeroed */
    Vec2 origin, scale; /* a place in the world is at (place - origin) * scale in the picture */
    Vec2 masses;        /* from frame_mass_range, if the look colours dots by mass */
    silt_image image;   /* with its stride filled in */
    Workers *workers;   /* the renderer's */
    silt_simd simd;
    const silt_allocator *allocator;
} Frame;

static inline bool frame_is_coupled(const Frame *frame) {
    return frame->world->sand && frame->world->dots && frame->world->settings.coupling.enabled;
}

static inline Vec2 frame_place(const Frame *frame, Vec2 place) {
    return (Vec2){(place.x - frame->origin.x) * frame->scale.x, (place.y - frame->origin.y) * frame->scale.y};
}

/* Whether any of a box, grown by `margin`, lies in the picture. All are in its pixels. */
static inline bool frame_shows(const Frame *frame, Vec2 centre, Vec2 half, double margin) {
    const Vec2 middle = {frame->image.width / 2.0, frame->image.height / 2.0};
    return fabs(centre.x - middle.x) < middle.x + half.x + margin &&
           fabs(centre.y - middle.y) < middle.y + half.y + margin;
}

/* The legend's colour for a dot or an event: its type's or, by mass, from blue for the light to red for the heavy. The
 * world has dots. */
silt_color frame_dot_color(const Frame *frame, uint32_t type, double mass);

/* The colour at a share, from 0 to 1, of the way from light to heavy. */
silt_color frame_mass_color(double share);

/* The masses at the two ends of that scale, which is logarithmic. Among the living they are the settings', so that a
 * colour keeps its meaning as dots come and go. Otherwise it reads every dot. */
Vec2 frame_mass_range(const Frame *frame);

/* Between the rules of the grid, in the world's units. They pass through (0, 0), and thin out in a far view. */
double frame_grid_spacing(const Frame *frame);

/* An energy bar above a dot, in the picture's pixels. */
typedef struct Bar {
    Vec2 corner, size; /* the top left one */
    double share;      /* that is filled, from the left */
    silt_color color;
} Bar;

#define BAR_GREEN_ABOVE 0.6
#define BAR_YELLOW_ABOVE 0.3

/* False if the dot with this index has no energy to show, or is too small in the picture to carry a bar. */
bool frame_bar(const Frame *frame, size_t dot, Bar *bar);
