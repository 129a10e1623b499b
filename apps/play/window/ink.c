/* Shows a stroke before the world has it. */
#include "play/window/window.h"

enum { MAX_EVENTS = 512, SIDES = 16 };

static void add_point(Window *window, float x, float y, Uint64 time, bool is_joined) {
    Ink *ink = &window->ink;
    const float density = SDL_GetWindowPixelDensity(window->frame);
    if (ink->count == MAX_INK_POINTS) ink->count--;
    ink->points[ink->count++] = (InkPoint){{x * density, y * density}, time, is_joined};
}

static void follow_event(Window *window, const SDL_Event *event) {
    Ink *ink = &window->ink;
    if (event->type == SDL_EVENT_MOUSE_MOTION) {
        ink->is_down &= (event->motion.state & SDL_BUTTON_LMASK) != 0;
        if (ink->is_down) add_point(window, event->motion.x, event->motion.y, event->motion.timestamp, true);
    } else if (event->button.button == SDL_BUTTON_LEFT) {
        const bool is_straight = SDL_GetModState() & SDL_KMOD_SHIFT;
        ink->is_down = event->button.down && window_click_is_on_world(window, &event->button) && !is_straight;
        if (ink->is_down) add_point(window, event->button.x, event->button.y, event->button.timestamp, false);
    }
}

void ink_follow_queue(Window *window) {
    static SDL_Event events[MAX_EVENTS];
    const Uint64 seen = window->ink.last_time;
    const int count =
        SDL_PeepEvents(events, MAX_EVENTS, SDL_PEEKEVENT, SDL_EVENT_MOUSE_MOTION, SDL_EVENT_MOUSE_BUTTON_UP);
    for (int i = 0; i < count; i++) {
        if (events[i].common.timestamp <= seen) continue;
        follow_event(window, &events[i]);
        window->ink.last_time = events[i].common.timestamp;
    }
}

void ink_dry(Ink *ink, Uint64 time) {
    int dried = 0;
    while (dried < ink->count && ink->points[dried].time <= time) dried++;
    const bool goes_on = dried < ink->count ? ink->points[dried].is_joined : ink->is_down;
    if (dried && goes_on) dried--;
    ink->count -= dried;
    SDL_memmove(ink->points, ink->points + dried, (size_t)ink->count * sizeof *ink->points);
}

/* A line with round ends: a fan of two half circles. */
static void draw_capsule(SDL_Renderer *renderer, SDL_FPoint from, SDL_FPoint to, float radius, SDL_FColor color) {
    enum { CORNERS = SIDES + 2 };
    SDL_Vertex corners[CORNERS];
    int indices[3 * (CORNERS - 2)];
    const float start = SDL_atan2f(to.y - from.y, to.x - from.x) - SDL_PI_F / 2;
    for (int i = 0; i < CORNERS; i++) {
        const bool is_ahead = i < CORNERS / 2;
        const SDL_FPoint centre = is_ahead ? to : from;
        const float angle = start + 2 * SDL_PI_F * (float)(is_ahead ? i : i - 1) / SIDES;
        corners[i] = (SDL_Vertex){
            .position = {centre.x + radius * SDL_cosf(angle), centre.y + radius * SDL_sinf(angle)}, .color = color};
    }
    int *next = indices;
    for (int i = 2; i < CORNERS; i++) {
        *next++ = 0;
        *next++ = i - 1;
        *next++ = i;
    }
    SDL_RenderGeometry(renderer, NULL, corners, CORNERS, indices, SDL_arraysize(indices));
}

void ink_draw(const Window *window) {
    const Ink *ink = &window->ink;
    if (ink->width <= 0) return;
    const silt_rect view = window->camera.viewport;
    const SDL_FColor color = {(float)ink->color.r / 255, (float)ink->color.g / 255, (float)ink->color.b / 255, 1};
    SDL_SetRenderClipRect(window->renderer, &(SDL_Rect){view.x, view.y, view.width, view.height});
    for (int i = 0; i < ink->count; i++) {
        const InkPoint *point = &ink->points[i];
        if (point->time <= window->picture_time) continue;
        const SDL_FPoint from = i && point->is_joined ? point[-1].pixel : point->pixel;
        draw_capsule(window->renderer, from, point->pixel, SDL_max(ink->width / 2, 1), color);
    }
    SDL_SetRenderClipRect(window->renderer, NULL);
}
