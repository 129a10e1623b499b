/* The inputs for drawing one picture, and the rules that all looks share. */
#pragma once

#include "silt/render.h"
#include "world/world.h"

typedef struct Frame {
    const silt_world *world;
    LookSettings look;  /* the world's settings, with the renderer's overrides applied */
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

/* Whether the colours of the cells are measurements. Such a look is Classic in all else. */
static inline bool frame_is_map(const Frame *frame) {
    return frame->look.style != SILT_LOOK_CLASSIC && frame->look.style != SILT_LOOK_LUMINOUS;
}

/* Such an event of a dot gets none of the rings and sparks of a disc's. */
static inline bool frame_is_of_creature(const Frame *frame, const silt_event *event) {
    return frame->world->sand && frame->world->dots->types[event->type].creature;
}

static inline Vec2 frame_to_pixels(const Frame *frame, Vec2 place) {
    return (Vec2){(place.x - frame->origin.x) * frame->scale.x, (place.y - frame->origin.y) * frame->scale.y};
}

/* Whether any of a box, grown by `margin`, lies in the picture. All are in its pixels. */
static inline bool frame_shows(const Frame *frame, Vec2 centre, Vec2 half, double margin) {
    const Vec2 middle = {frame->image.width / 2.0, frame->image.height / 2.0};
    return fabs(centre.x - middle.x) < middle.x + half.x + margin &&
           fabs(centre.y - middle.y) < middle.y + half.y + margin;
}

/* The base colour of a dot or an event: that of its type or, when colouring by mass, from blue for light to red for
 * heavy. The world must have dots. */
silt_color frame_dot_color(const Frame *frame, uint32_t type, double mass);

/* The colour on the scale of mass, where 0 is the lightest and 1 the heaviest. */
silt_color frame_mass_color(double share);

/* The masses at the two ends of that scale, which is logarithmic. In an ecosystem they come from the settings, so
 * that a colour keeps its meaning as dots come and go. Otherwise they come from the dots that exist. */
Vec2 frame_mass_range(const Frame *frame);

/* The distance between the lines of the grid overlay, in the world's units. The lines pass through (0, 0), and lie
 * further apart when the view is zoomed out. */
double frame_grid_spacing(const Frame *frame);

/* An energy bar above a dot, in the picture's pixels. */
typedef struct Bar {
    Vec2 corner, size; /* `corner` is the top left */
    double share;      /* how much of the bar is filled, from the left */
    silt_color color;
} Bar;

#define BAR_GREEN_ABOVE 0.6
#define BAR_YELLOW_ABOVE 0.3

/* False if the dot with this index has no energy to show, or is too small in the picture to carry a bar. */
bool frame_bar(const Frame *frame, size_t index, Bar *bar);
