/* The overlays of Classic, drawn as light. */
#include "dots/trails.h"
#include "render/common/force_fields.h"
#include "render/luminous/sources/sources.h"

#define LINE_LIGHT ((Rgb){0.004F, 0.006F, 0.012F})
#define LINE_HALF_WIDTH 1.4     /* pixels */
#define TRAIL_TOLERANCE 0.35    /* pixels by which a streak may stray from the points that it stands for */
#define LONGEST_STREAK 40.0     /* pixels */
#define WIDEST_RING 1e6         /* pixels of radius; floats cannot place a thin line on a wider one */
#define FULL_SIGHT_CIRCLES 60.0 /* with more dots than this, their circles of sight share the light of this many */

static void emit_world_line(Lights *lights, Vec2 from, Vec2 to) {
    const Frame *frame = lights->frame;
    lights_add_streak(lights, (Streak){frame_to_pixels(frame, from), frame_to_pixels(frame, to), LINE_HALF_WIDTH, 1, 1},
                      LINE_LIGHT);
}

/* The rim that dots bounce off, which shows wherever the view is wider than the world. */
static void emit_walls(Lights *lights, Vec2 size) {
    const Vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < LENGTH(corners); i++)
        emit_world_line(lights, corners[i], corners[(i + 1) % LENGTH(corners)]);
}

static void emit_grid(Lights *lights, Vec2 size) {
    const silt_view view = lights->frame->view;
    const double spacing = frame_grid_spacing(lights->frame);
    const Vec2 from = {max_double(view.x, 0), max_double(view.y, 0)};
    const Vec2 to = {min_double(view.x + view.width, size.x), min_double(view.y + view.height, size.y)};
    if (from.x >= to.x || from.y >= to.y) return;
    for (int i = (int)ceil(from.x / spacing); i * spacing <= to.x; i++)
        emit_world_line(lights, (Vec2){i * spacing, from.y}, (Vec2){i * spacing, to.y});
    for (int i = (int)ceil(from.y / spacing); i * spacing <= to.y; i++)
        emit_world_line(lights, (Vec2){from.x, i * spacing}, (Vec2){to.x, i * spacing});
}

/* Ink on black shows as its opacity, and light as its square root. This is fainter still, to stay behind the dots. */
static Rgb light_of_ink(Ink ink) { return rgb_scale(light_tinted(ink.color), 0.15 * ink.opacity * ink.opacity); }

static void emit_line(void *lights, Vec2 from, Vec2 to, Ink ink) {
    lights_add_streak(lights, (Streak){from, to, LINE_HALF_WIDTH, 1, 1}, light_of_ink(ink));
}

static void emit_ring(void *lights, Vec2 centre, Vec2 radii, Ink ink) {
    const double radius = sqrt(radii.x * radii.y);
    if (radius < WIDEST_RING) lights_add_ring(lights, centre, radius, LINE_HALF_WIDTH, light_of_ink(ink));
}

/* Points that lie nearly in line become one streak. The area between the path and the streak measures how nearly. */
static void emit_trail(Lights *lights, size_t index) {
    const Frame *frame = lights->frame;
    const Dot *dot = &frame->world->dots->items[index];
    silt_point points[SILT_TRAIL_POINTS];
    const size_t count = trails_read(frame->world->dots, index, points);
    if (!count) return;
    const double radius = dot->radius * lights->zoom, step_share = 1 / (double)count;
    const Rgb color =
        rgb_scale(light_tinted(frame_dot_color(frame, dot->type, dot->mass)),
                  (dot->flags & DOT_PHASING ? 0.05 : 0.2) * (frame_is_coupled(frame) ? GAIN_AMONG_SAND : 1));
    const Vec2 head = frame_to_pixels(frame, dot->at);
    Streak streak = {head, head, min_double(radius * 0.4, 2 + radius * 0.1), 1, 1};
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 next = frame_to_pixels(frame, (Vec2){points[i].x, points[i].y});
        const Vec2 chord = vec2_sub(streak.to, streak.from);
        const Vec2 step = vec2_sub(next, streak.to);
        const double length2 = vec2_dot(chord, chord);
        const double left = 1 - (double)(i + 1) * step_share;
        area += vec2_dot(vec2_perpendicular(chord), step) / 2;
        if (length2 > 1 && (area * area > TRAIL_TOLERANCE * TRAIL_TOLERANCE * length2 || vec2_dot(chord, step) < 0 ||
                            length2 > LONGEST_STREAK * LONGEST_STREAK)) {
            lights_add_streak(lights, streak, color);
            streak.from = streak.to;
            streak.first = streak.last;
            area = 0;
        }
        streak.to = next;
        streak.last = left * left;
    }
    lights_add_streak(lights, streak, color);
}

static void emit_sight(Lights *lights, size_t index) {
    const Frame *frame = lights->frame;
    const Dots *dots = frame->world->dots;
    const silt_dot dot = dots_describe(dots, index);
    if (!(dot.sight > 0)) return;
    const double strength = 0.03 * min_double(FULL_SIGHT_CIRCLES / (double)dots->count, 1);
    lights_add_glow(lights, frame_to_pixels(frame, (Vec2){dot.x, dot.y}), dot.sight * lights->zoom, FALLOFF_ORB,
                    rgb_scale(light_tinted(frame_dot_color(frame, dot.type, dot.mass)), strength));
}

static void emit_bar(Lights *lights, size_t index) {
    Bar bar;
    if (!frame_bar(lights->frame, index, &bar)) return;
    const Vec2 left = {bar.corner.x, bar.corner.y + bar.size.y / 2};
    const Vec2 filled = {left.x + bar.size.x * bar.share, left.y};
    const Vec2 right = {left.x + bar.size.x, left.y};
    const double half_width = bar.size.y * 0.75;
    lights_add_streak(lights, (Streak){left, filled, half_width, 1, 1}, light_shown_as(bar.color, 0.8));
    lights_add_streak(lights, (Streak){filled, right, half_width, 1, 1}, rgb_scale(WHITE, 0.025));
}

void emit_overlays(Lights *lights) {
    const silt_world *world = lights->frame->world;
    const LookSettings *look = &lights->frame->look;
    Vec2 size;
    silt_world_extent(world, &size.x, &size.y);
    if (look->grid) emit_grid(lights, size);
    if (world->dots && !world->sand && world->settings.dots.walls) emit_walls(lights, size);
    force_fields_trace(lights->frame, &(Pen){emit_line, emit_ring, lights, {0, lights->frame->image.height}});
    if (!world->dots) return;
    for (size_t i = 0; i < world->dots->count; i++) {
        if (look->trails && world->dots->attributes[i].trail_points) emit_trail(lights, i);
        if (look->sight) emit_sight(lights, i);
        if (look->bars) emit_bar(lights, i);
    }
}
