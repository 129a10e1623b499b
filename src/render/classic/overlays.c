#include "render/classic/overlays.h"

#include "render/common/dots/marks.h"

/* More of these than this would hide the dots, and take longer than all else. */
enum { MAX_SIGHTS = 512, MAX_EVENTS = 2048 };

#define TRAIL_STEP 5.0 /* pixels; nearer points of a trail are passed over */

void overlays_paint_grid(const Frame *frame, const Canvas *canvas) {
    if (!frame->look.grid) return;
    const Ink ink = {{160, 175, 205}, 0.16};
    const double spacing = frame_grid_spacing(frame);
    Vec2 extent;
    silt_world_extent(frame->world, &extent.x, &extent.y);
    const Vec2 from = frame_to_pixels(frame, (Vec2){0, 0});
    const Vec2 to = frame_to_pixels(frame, extent);
    const Interval rows = interval_between(from.y, to.y, canvas->rows);
    const Interval columns = interval_between(from.x, to.x, canvas_columns(canvas));
    const Vec2 corner = {columns.first, rows.first};
    const Vec2 size = {columns.end - columns.first, rows.end - rows.first};
    const Vec2 first = {ceil(max_double(frame->origin.x, 0) / spacing), ceil(max_double(frame->origin.y, 0) / spacing)};
    for (int rule = 0; rule < max_int(frame->image.width, frame->image.height); rule++) {
        Vec2 at = frame_to_pixels(frame, (Vec2){(first.x + rule) * spacing, (first.y + rule) * spacing});
        if (at.x >= columns.end && at.y >= rows.end) break;
        if (at.x < columns.end) canvas_box(canvas, (Vec2){floor(at.x), corner.y}, (Vec2){1, size.y}, ink);
        if (at.y < rows.end) canvas_box(canvas, (Vec2){corner.x, floor(at.y)}, (Vec2){size.x, 1}, ink);
    }
}

void overlays_paint_sight(const Frame *frame, const Canvas *canvas) {
    const Dots *dots = frame->world->dots;
    if (!frame->look.sight || !dots->settings.ecosystem) return;
    uint64_t every = 1; /* a power of two, so that the same dots are chosen from frame to frame */
    while (dots->count > every * MAX_SIGHTS) every *= 2;
    const double opacity = dots->count > MAX_SIGHTS / 4 ? 0.16 : 0.3;
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (dot->id & (every - 1)) continue;
        canvas_ring(canvas, frame_to_pixels(frame, dot->at), vec2_scale(frame->scale, dots_describe(dots, i).sight), 1,
                    (Ink){frame_dot_color(frame, dot->type, dot->mass), opacity});
    }
}

/* A trail thins and fades toward its old end. A small dot's is fainter, so that a swarm's trails do not merge. */
static void paint_trail(const Frame *frame, const Canvas *canvas, size_t index) {
    const Dot *dot = &frame->world->dots->items[index];
    silt_point points[SILT_TRAIL_POINTS];
    const size_t count = silt_dot_trail(frame->world, index, points);
    const double radius = dot->radius * min_double(frame->scale.x, frame->scale.y);
    const double width = clamp_double(radius / 2, 1, 4);
    const double opacity = clamp_double(0.07 * radius * radius, 0.1, 0.55);
    const silt_color color = frame_dot_color(frame, dot->type, dot->mass);
    Vec2 from = frame_to_pixels(frame, dot->at);
    for (size_t i = 0; i < count; i++) {
        Vec2 to = frame_to_pixels(frame, (Vec2){points[i].x, points[i].y});
        Vec2 way = vec2_sub(to, from);
        if (vec2_dot(way, way) < TRAIL_STEP * TRAIL_STEP && i + 1 < count) continue;
        double left = 1 - (double)i / (double)(count + 1);
        canvas_line(canvas, from, to, 1 + (width - 1) * left, (Ink){color, opacity * left});
        from = to;
    }
}

/* The order of painting shows where translucent trails cross, so they go in the order of their slots, which is stable.
 */
void overlays_paint_trails(const Frame *frame, const Canvas *canvas) {
    const Dots *dots = frame->world->dots;
    if (!frame->look.trails || dots->settings.trail == 0) return;
    uint32_t owners[SILT_MAX_TRAILS + 1] = {0}; /* the dot's index plus 1, or 0 for a free slot */
    for (uint32_t i = 0; i < dots->count; i++) owners[dots->attributes[i].trail] = i + 1;
    for (size_t trail = 1; trail <= SILT_MAX_TRAILS; trail++)
        if (owners[trail]) paint_trail(frame, canvas, owners[trail] - 1);
}

static bool has_mark(silt_event_kind kind) {
    return kind == SILT_EVENT_BIRTH || kind == SILT_EVENT_SPLIT || kind == SILT_EVENT_DEATH || kind == SILT_EVENT_EAT ||
           kind == SILT_EVENT_MERGE;
}

void overlays_paint_events(const Frame *frame, const Canvas *canvas) {
    const uint64_t now = frame->world->tick;
    size_t count;
    const silt_event *events =
        silt_world_events(frame->world, now > EVENT_MARK_TICKS ? now - EVENT_MARK_TICKS : 0, &count);
    int shown = 0;
    for (size_t left = count; left > 0 && shown < MAX_EVENTS; left--) {
        const silt_event *event = &events[left - 1];
        Vec2 at = frame_to_pixels(frame, (Vec2){event->x, event->y});
        Vec2 radii = vec2_scale(frame->scale, event->radius);
        double radius = min_double(radii.x, radii.y);
        if (!has_mark(event->kind) || frame_is_of_creature(frame, event) || radius < MIN_RADIUS ||
            !frame_shows(frame, at, radii, marks_reach(radius)))
            continue;
        marks_paint_event(canvas, at, radii, event->kind, (double)(now - event->tick) / EVENT_MARK_TICKS);
        shown++;
    }
}

void overlays_paint_bars(const Frame *frame, const Discs *discs, const Canvas *canvas) {
    if (!frame->look.bars || !dots_have_energy(frame->world->dots)) return;
    for (size_t i = 0; i < discs->list.count; i++) {
        Bar bar;
        if (!frame_bar(frame, discs->list.items[i].dot, &bar)) continue;
        const Vec2 corner = {round(bar.corner.x), round(bar.corner.y)};
        const Vec2 size = {round(bar.size.x), round(bar.size.y)};
        canvas_box(canvas, corner, size, (Ink){{58, 62, 76}, 0.9});
        canvas_box(canvas, corner, (Vec2){size.x * bar.share, size.y}, (Ink){bar.color, 1});
    }
}
