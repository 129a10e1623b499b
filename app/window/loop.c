#include "window/loop.h"

#include "window/input.h"

/* Where the display does not hold frames back, a fast mouse would ask for a thousand a second. */
#define SHORTEST_FRAME (NANOSECONDS_PER_SECOND / 144)

/* Sleeps until there is an event or a tick is due. */
static void wait_for_work(const Play *play, uint64_t frame_start) {
    uint64_t now = SDL_GetTicksNS(), earliest = frame_start + SHORTEST_FRAME;
    if (now < earliest) SDL_DelayNS(earliest - now);
    now = SDL_GetTicksNS();
    uint64_t due = frame_start + pace_wait(&play->pace);
    if (play->paused)
        SDL_WaitEvent(NULL);
    else if (now < due)
        SDL_WaitEventTimeout(NULL, (Sint32)SDL_NS_TO_MS(due - now + SDL_NS_PER_MS - 1));
}

/* Time is spent before the events that end it are read, so none of a pause is banked. */
static bool run_frame(Window *window, Play *play, uint64_t nanoseconds, silt_error *error) {
    if (!play_advance(play, nanoseconds, error)) return false;
    SDL_Event event;
    while (SDL_PollEvent(&event))
        if (!input_handle(window, play, &event, error)) return false;
    speaker_follow(&window->speaker, play->world, play->paused, window->muted);
    return !(play->changed || window->stale) || window_draw(window, play, error);
}

bool loop_run(Play play, const char *title, silt_error *error) {
    Window window;
    bool ok = window_open(&window, &play, title, error);
    uint64_t last = SDL_GetTicksNS();
    while (ok && !window.closing) {
        uint64_t now = SDL_GetTicksNS();
        ok = run_frame(&window, &play, now - last, error);
        last = now;
        if (ok && !window.closing) wait_for_work(&play, now);
    }
    window_close(&window);
    return ok;
}
