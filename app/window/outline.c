#include "window/outline.h"

/* A line along the edges of cells, between two of their corners, `gap` pixels further from the brush's middle. */
static void draw_edge(const Window *window, Point middle, Point from, Point to, int32_t gap) {
    Point ends[2] = {from, to};
    for (int i = 0; i < 2; i++) {
        Point pixel = camera_corner(&window->camera, ends[i]);
        pixel.x += ends[i].x > middle.x ? gap : -gap - window->unit;
        pixel.y += ends[i].y > middle.y ? gap : -gap - window->unit;
        ends[i] = pixel;
    }
    SDL_FRect line = {(float)SDL_min(ends[0].x, ends[1].x), (float)SDL_min(ends[0].y, ends[1].y),
                      (float)(SDL_abs(ends[1].x - ends[0].x) + window->unit),
                      (float)(SDL_abs(ends[1].y - ends[0].y) + window->unit)};
    SDL_RenderFillRect(window->canvas, &line);
}

/* Walks down the right side a row at a time, and mirrors each edge on the left. */
static void trace(const Window *window, const Play *play, int32_t gap) {
    Point middle = play->pointer;
    for (int32_t row = -play->brush.reach; row <= play->brush.reach + 1; row++) {
        int32_t above = brush_half_width(&play->brush, row - 1), here = brush_half_width(&play->brush, row);
        int32_t y = middle.y + row;
        Point left = {middle.x - here, y}, right = {middle.x + here + 1, y};
        if (above != here) {
            draw_edge(window, middle, (Point){middle.x - above, y}, left, gap);
            draw_edge(window, middle, (Point){middle.x + above + 1, y}, right, gap);
        }
        if (here < 0) continue;
        draw_edge(window, middle, left, (Point){left.x, y + 1}, gap);
        draw_edge(window, middle, right, (Point){right.x, y + 1}, gap);
    }
}

/* A light line in a dark one shows on any material. */
void outline_draw(const Window *window, const Play *play) {
    silt_rect picture = window->camera.picture;
    SDL_SetRenderClipRect(window->canvas, &(SDL_Rect){picture.x, picture.y, picture.width, picture.height});
    SDL_SetRenderDrawColor(window->canvas, 0x14, 0x16, 0x1c, SDL_ALPHA_OPAQUE);
    trace(window, play, window->unit);
    SDL_SetRenderDrawColor(window->canvas, 0xd8, 0xdc, 0xe4, SDL_ALPHA_OPAQUE);
    trace(window, play, 0);
    SDL_SetRenderClipRect(window->canvas, NULL);
}
