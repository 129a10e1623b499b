#include "play/window/loop.h"

#include "play/ui/host.h"
#include "play/window/bars.h"
#include "play/window/input.h"
#include "play/window/signals.h"

/* Where the display does not hold frames back, a fast mouse would ask for a thousand a second. */
#define SHORTEST_FRAME (NANOSECONDS_PER_SECOND / 144)
#define SHORTEST_BATCH (NANOSECONDS_PER_SECOND / 80)
#define LONGEST_BATCH (NANOSECONDS_PER_SECOND / 20)
#define LINGER (NANOSECONDS_PER_SECOND * 3 / 5) /* after the last event: time for a tooltip to appear */

enum { LINGER_MILLISECONDS = 100, IDLE_MILLISECONDS = 500 };

typedef struct Loop {
    Window *window;
    uint64_t frame_start, last_event; /* nanoseconds */
    uint64_t read_up_to;              /* the time of the last pointer event that was read */
    uint64_t drawing_time;            /* of the last frame */
    int due, ran;                     /* ticks of this batch */
    bool slow;                        /* the last batch kept the user waiting */
    bool behind;                      /* the last frame left keys or clicks unread */
} Loop;

/* Runs on the worker thread. A batch may last as long as a frame takes to draw, so that the world still gets half of
 * the time on a slow display. */
static void run_batch(void *context) {
    Loop *loop = context;
    Window *window = loop->window;
    uint64_t end = SDL_GetTicksNS() + SDL_clamp(loop->drawing_time, SHORTEST_BATCH, LONGEST_BATCH);
    while (loop->ran < loop->due && !window->session.paused && session_step(&window->session)) {
        loop->ran++;
        if (SDL_GetTicksNS() >= end || SDL_GetAtomicInt(&window->interrupted)) return;
    }
}

/* Where ticks are slow, none begins while a widget is held or clicks are waiting: it would hold up each of them. */
static void run_ticks(Loop *loop, uint64_t nanoseconds) {
    Session *session = &loop->window->session;
    if (session->paused) return;
    loop->ran = 0;
    loop->due = pace_advance(&session->pace, nanoseconds, session->speed);
    if (loop->slow) SDL_PumpEvents();
    bool user_first =
        loop->slow && (loop->behind || window_will_pause(loop->window) || (ui_is_grabbed() && !ui_is_typing()));
    if (loop->due && !user_first) loop->slow = window_await(loop->window, run_batch, loop);
    pace_measure(&session->pace, nanoseconds, loop->ran, &session->ticks_per_second);
}

static void begin_action(void *session) { session_begin_action(session); }

/* In a slow world, the start of an action takes a key frame. The worker does that ahead of the click that begins one.
 */
static void prepare_for_click(const Loop *loop) {
    Window *window = loop->window;
    if (loop->slow && !window->pointer.held && SDL_HasEvent(SDL_EVENT_MOUSE_BUTTON_DOWN) && !ui_is_grabbed())
        window_await(window, begin_action, &window->session);
}

static void read_events(Loop *loop) {
    SDL_PumpEvents();
    ink_follow_queue(loop->window);
    prepare_for_click(loop);
    const uint64_t began = SDL_GetTicksNS();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) == 1) {
        input_handle(loop->window, &event);
        loop->last_event = SDL_GetTicksNS();
        if (event.type >= SDL_EVENT_MOUSE_MOTION && event.type <= SDL_EVENT_MOUSE_BUTTON_UP)
            loop->read_up_to = event.common.timestamp;
        if (loop->last_event - began > LONGEST_BATCH / 2) window_keep_alive(loop->window); /* a wide brush is slow */
        if (input_may_move_focus(loop->window, &event)) break;
    }
    loop->behind = SDL_HasEvents(SDL_EVENT_KEY_DOWN, SDL_EVENT_MOUSE_WHEEL);
}

static void age_notices(Window *window, double seconds) {
    Session *session = &window->session;
    int kept = 0;
    for (int i = 0; i < session->notice_count; i++) {
        session->notices[i].seconds_left -= seconds;
        if (session->notices[i].seconds_left > 0) session->notices[kept++] = session->notices[i];
    }
    if (kept < session->notice_count) window->frames_pending++;
    session->notice_count = kept;
}

static bool is_lingering(const Loop *loop) {
    return loop->window->session.notice_count || SDL_GetTicksNS() - loop->last_event < LINGER;
}

/* The widgets take in one click or key a frame. Their frames are cheap, so they catch up before anything is drawn. */
static void settle_widgets(Window *window) {
    const int max_frames = 32;
    for (int frame = 0; frame < max_frames && (!frame || window->frames_pending); frame++) {
        if (window->frames_pending) window->frames_pending--;
        window_lay_out(window);
        bars_show(window);
        if (ui_is_behind()) window->frames_pending = FRAMES_TO_SETTLE;
    }
}

static void draw(Loop *loop) {
    Window *window = loop->window;
    uint64_t start = SDL_GetTicksNS();
    settle_widgets(window);
    window_show_title(window, window->session.title, window->session.paused);
    window_lay_out(window);
    if (!(SDL_GetWindowFlags(window->frame) & SDL_WINDOW_MINIMIZED)) window_draw_world(window);
    window->picture_time = loop->read_up_to;
    ink_dry(&window->ink, window->picture_time);
    window_present(window);
    loop->drawing_time = SDL_GetTicksNS() - start;
}

static void autosave(void *workspace) { workspace_autosave(workspace); }

/* Ticks run before the events are read, so that the time spent paused is not added when an event ends the pause. */
static void run_frame(Loop *loop) {
    Window *window = loop->window;
    uint64_t now = SDL_GetTicksNS();
    uint64_t nanoseconds = now - loop->frame_start;
    double seconds = (double)nanoseconds / 1e9;
    loop->frame_start = now;
    age_notices(window, SDL_min(seconds, 1));
    run_ticks(loop, nanoseconds);
    read_events(loop);
    if (workspace_may_quit(window->workspace)) return;
    silt_view view = camera_view(&window->camera);
    workspace_update(window->workspace, window->frame, &view, seconds);
    window_lay_out(window);
    /* The camera or the world may have moved under a pointer that has not. */
    if (window->pointer.inside || window->pointer.held) input_follow_pointer(window);
    if (window->session.changed || window->frames_pending || is_lingering(loop) || ui_has_dialog()) draw(loop);
    speaker_follow(&window->speaker, &window->session, window->preferences.muted);
    if (workspace_autosave_is_due(window->workspace)) window_await(window, autosave, window->workspace);
}

/* Sleeps until there is an event, or a tick or a frame is due. */
static void wait_for_work(const Loop *loop) {
    const Session *session = &loop->window->session;
    if (!session->paused && session->speed >= FASTEST_SPEED) return;
    uint64_t spent = SDL_GetTicksNS() - loop->frame_start;
    if (spent < SHORTEST_FRAME) SDL_DelayNS(SHORTEST_FRAME - spent);
    if (loop->window->frames_pending) return;
    if (session->paused) {
        SDL_WaitEventTimeout(NULL, is_lingering(loop) || ui_has_dialog() ? LINGER_MILLISECONDS : IDLE_MILLISECONDS);
        return;
    }
    spent = SDL_GetTicksNS() - loop->frame_start;
    uint64_t due = pace_wait(&session->pace, session->speed);
    if (spent < due) SDL_WaitEventTimeout(NULL, (Sint32)SDL_NS_TO_MS(due - spent + SDL_NS_PER_MS - 1));
}

void loop_run(Window *window) {
    Loop loop = {.window = window, .frame_start = SDL_GetTicksNS()};
    run_frame(&loop);
    /* After the first frame, since a sound server can be slow to answer. */
    speaker_open(&window->speaker, &window->session.runtime.allocator);
    while (!workspace_may_quit(window->workspace) && !signals_ask_to_end() && !window->has_lost_device) {
        wait_for_work(&loop);
        run_frame(&loop);
    }
}
