#include "render/common/figures.h"

#include <stdlib.h>

#include "world/creatures/creatures.h"

/* How much of the colour of a liquid lies over what is in it, and of red over what is about to die of its wounds. */
static const double liquid_tint = 0.22, injury_tint = 0.7;

static Vec2 corner_in_picture(const Frame *frame, int x, int y) {
    return frame_to_pixels(frame, vec2_scale((Vec2){x, y}, world_cell_size(frame->world)));
}

static int by_id(const void *left, const void *right) {
    const Figure *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

bool figures_gather(Figures *figures, const Frame *frame, silt_error *error) {
    const Dots *dots = frame->world->dots;
    figures->count = 0;
    if (!dots || !dots->creature_count) return true;
    if (!list_reserve(frame->allocator, figures, dots->creature_count, error)) return false;
    const Vec2 largest = vec2_scale(frame->scale, SILT_MAX_CREATURE_SIZE * world_cell_size(frame->world));
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (!dot_is_creature(dot) || !frame_shows(frame, frame_to_pixels(frame, dot->at), largest, 1)) continue;
        figures->items[figures->count++] = (Figure){.id = dot->id,
                                                    .creature = dots->types[dot->type].creature,
                                                    .pose = creature_pose(frame->world->coupling, i),
                                                    .injury = (double)dots->lives[i].creature.injury / FATAL_INJURY};
    }
    qsort(figures->items, figures->count, sizeof(Figure), by_id);
    return true;
}

/* A cell covers the pixels whose centres lie in it, as those of the grid do, unless it is smaller than a pixel. */
static void paint_cell(const Frame *frame, const Canvas *canvas, int x, int y, silt_color color) {
    const Vec2 from = corner_in_picture(frame, x, y), to = corner_in_picture(frame, x + 1, y + 1);
    if (to.x - from.x < 1 || to.y - from.y < 1) {
        canvas_box(canvas, from, vec2_sub(to, from), (Ink){color, 1});
        return;
    }
    const Interval columns = interval_between(from.x, to.x, canvas_columns(canvas));
    const Interval rows = interval_between(from.y, to.y, canvas->rows);
    for (int32_t row = rows.first; row < rows.end; row++)
        pixels_fill(canvas_at(canvas, 0, row), (size_t)columns.first, (size_t)columns.end, pixel_of(color));
}

static void paint_figure(const Figure *figure, const Frame *frame, const CellPicture *cells, const Canvas *canvas) {
    const Sand *sand = frame->world->sand;
    const silt_pose *pose = &figure->pose;
    for (int y = pose->y; y < pose->y + pose->height; y++)
        for (int x = pose->x; x < pose->x + pose->width; x++) {
            const silt_creature_color *own = silt_pose_color(figure->creature, pose, x - pose->x, y - pose->y);
            if (!own || !sand_contains(sand, x, y)) continue;
            silt_color color = color_mix(own->color, (silt_color){255, 40, 30}, injury_tint * figure->injury);
            if (sand_is(sand, x, y, LIQUID_CELLS) && !frame_is_map(frame))
                color = color_mix(color, color_of_pixel(cells_color_of(cells, sand_cell(sand, x, y))), liquid_tint);
            paint_cell(frame, canvas, x, y, color);
        }
}

void figures_paint(const Figures *figures, const Frame *frame, const CellPicture *cells, const Canvas *canvas) {
    for (size_t i = 0; i < figures->count; i++) {
        const silt_pose *pose = &figures->items[i].pose;
        const double top = corner_in_picture(frame, 0, pose->y).y;
        const double bottom = corner_in_picture(frame, 0, pose->y + pose->height).y;
        if (bottom >= canvas->rows.first && top <= canvas->rows.end)
            paint_figure(&figures->items[i], frame, cells, canvas);
    }
}
