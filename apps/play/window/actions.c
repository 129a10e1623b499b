#include "play/window/actions.h"

const char *const speed_names[SPEED_COUNT] = {"1/8 ×", "1/4 ×", "1/2 ×", "1 ×",     "2 ×",
                                              "4 ×",   "8 ×",   "16 ×",  "Flat out"};
static const double speeds[SPEED_COUNT] = {SLOWEST_SPEED, 0.25, 0.5, 1, 2, 4, 8, 16, FASTEST_SPEED};

int action_speed(const Window *window) {
    int index = 0;
    while (index < SPEED_COUNT - 1 && speeds[index] < window->session.speed) index++;
    return index;
}

void action_set_speed(Window *window, int index) {
    window->session.speed = speeds[SDL_clamp(index, 0, SPEED_COUNT - 1)];
}

static void step(void *session) { session_step(session); }
static void undo(void *session) { session_undo(session); }
static void redo(void *session) { session_redo(session); }

static void seek(void *context) {
    Window *window = context;
    session_seek(&window->session, window->seek_tick);
}

void action_step(Window *window) {
    window->session.paused = true;
    window_await(window, step, &window->session);
}

void action_undo(Window *window) { window_await(window, undo, &window->session); }
void action_redo(Window *window) { window_await(window, redo, &window->session); }
void action_seek(Window *window) { window_await(window, seek, window); }

void action_next_look(Window *window) {
    const silt_tunable *style = silt_tunable_find("look.style");
    double look = session_setting(&window->session, style->key).value[0];
    session_set(&window->session, &(silt_setting){style->key, {look < style->max ? look + 1 : 0}});
}

void action_serve_tools(Window *window) {
    if (!toolbox_serve(window->toolbox)) return;
    window->tab = TAB_TOOLS;
    if (window->full_screen && window->drawer == DRAWER_SHUT) window->drawer = DRAWER_BRIEF;
}

void action_show_tools(Window *window) {
    window->tab = TAB_TOOLS;
    if (window->full_screen) window->drawer = window->drawer == DRAWER_SHUT ? DRAWER_OPEN : DRAWER_SHUT;
}
