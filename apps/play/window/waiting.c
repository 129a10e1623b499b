#include "play/ui/host.h"
#include "play/window/bars.h"

enum { POLL_MILLISECONDS = 8, MAX_EVENTS = 512 };

/* A job that ends within the first needs no frames of its own. */
#define QUICK_JOB SDL_MS_TO_NS(20)
#define SLOW_JOB SDL_MS_TO_NS(40)
#define BUSY_JOB SDL_MS_TO_NS(200)

/* Between frames, with and without something new to show. */
#define SHORT_GAP SDL_MS_TO_NS(16)
#define LONG_GAP SDL_MS_TO_NS(48)

/* What is needed of the session, copied before the worker takes it. */
typedef struct Wait {
    Uint64 began;
    char title[TITLE_BYTES];
    bool was_paused, shows_paused;
    bool may_hide;      /* quitting would ask nothing */
    SDL_Texture *still; /* the last frame, which is slow to paint again without a graphics card */
} Wait;

static bool is_plain_space(const SDL_KeyboardEvent *key) {
    return key->key == SDLK_SPACE && !(key->mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI | SDL_KMOD_LALT));
}

static bool is_within(const Window *window, const SDL_MouseButtonEvent *click, silt_rect place) {
    const float density = SDL_GetWindowPixelDensity(window->frame);
    const SDL_Point pixel = {(int)(click->x * density), (int)(click->y * density)};
    return SDL_PointInRect(&pixel, &(SDL_Rect){place.x, place.y, place.width, place.height});
}

bool window_click_is_on_world(const Window *window, const SDL_MouseButtonEvent *click) {
    const bool is_in_drawer = window->drawer != DRAWER_SHUT && is_within(window, click, bars_sidebar(window));
    return is_within(window, click, window->camera.viewport) && !is_in_drawer && !ui_has_dialog() && !ui_has_menu();
}

/* It looks no further than an event that might open a field or a dialog, for which a space is only a space. */
static bool foresee_pause(const Window *window, bool paused) {
    static SDL_Event events[MAX_EVENTS];
    if (ui_is_typing() || ui_has_dialog() || ui_has_menu()) return paused;
    const int count = SDL_PeepEvents(events, MAX_EVENTS, SDL_PEEKEVENT, SDL_EVENT_KEY_DOWN, SDL_EVENT_MOUSE_BUTTON_UP);
    for (int i = 0; i < count; i++) {
        const SDL_Event *event = &events[i];
        if (event->type == SDL_EVENT_KEY_DOWN && !event->key.repeat) {
            if (!is_plain_space(&event->key)) break;
            paused = !paused;
        } else if (event->type == SDL_EVENT_MOUSE_BUTTON_DOWN) {
            if (event->button.button == SDL_BUTTON_LEFT && is_within(window, &event->button, window->pause_button))
                paused = !paused;
            else if (!window_click_is_on_world(window, &event->button))
                break;
        }
    }
    return paused;
}

bool window_will_pause(const Window *window) { return foresee_pause(window, window->session.paused); }

static void fill(const Window *window, SDL_FRect place, SDL_Color color) {
    SDL_SetRenderDrawColor(window->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(window->renderer, &place);
}

static const SDL_Color accent = {0xf2, 0xb0, 0x5a, SDL_ALPHA_OPAQUE};

static void draw_busy_light(const Window *window) {
    const silt_rect view = window->camera.viewport;
    const float length = (float)view.width / 6;
    const float swing = (float)(1 + SDL_sin((double)SDL_GetTicks() / 400)) / 2;
    fill(window, (SDL_FRect){swing * 5 * length, (float)view.y, length, 3 * window->scale}, accent);
}

static void draw_pause_sign(const Window *window) {
    const silt_rect view = window->camera.viewport;
    const float unit = 8 * window->scale;
    const SDL_FPoint corner = {(float)view.x + (float)view.width / 2 - 3.5F * unit, (float)view.y + 2 * unit};
    fill(window, (SDL_FRect){corner.x, corner.y, 7 * unit, 7 * unit}, (SDL_Color){0x13, 0x14, 0x19, SDL_ALPHA_OPAQUE});
    fill(window, (SDL_FRect){corner.x + 2 * unit, corner.y + 1.75F * unit, unit, 3.5F * unit}, accent);
    fill(window, (SDL_FRect){corner.x + 4 * unit, corner.y + 1.75F * unit, unit, 3.5F * unit}, accent);
}

static SDL_Texture *make_still(const Window *window) {
    SDL_Texture *still = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_TARGET,
                                           window->width, window->height);
    if (!still) return NULL;
    SDL_SetRenderTarget(window->renderer, still);
    window_paint(window);
    SDL_SetRenderTarget(window->renderer, NULL);
    return still;
}

/* Shows the last frame again, stretched to the window's current size. */
static void present(Window *window, Wait *wait) {
    window_show_title(window, wait->title, wait->shows_paused);
    if (!wait->still) wait->still = make_still(window);
    int width = window->width;
    int height = window->height;
    SDL_GetWindowSizeInPixels(window->frame, &width, &height);
    SDL_SetRenderScale(window->renderer, (float)width / (float)window->width, (float)height / (float)window->height);
    if (wait->still)
        SDL_RenderTexture(window->renderer, wait->still, NULL,
                          &(SDL_FRect){0, 0, (float)window->width, (float)window->height});
    else
        window_paint(window);
    ink_draw(window);
    if (SDL_GetTicksNS() - wait->began >= BUSY_JOB) draw_busy_light(window);
    if (wait->shows_paused && !wait->was_paused) draw_pause_sign(window);
    SDL_SetRenderScale(window->renderer, 1, 1);
    SDL_RenderPresent(window->renderer);
    window->presented_at = SDL_GetTicksNS();
}

/* Returns whether it showed a frame. */
static bool answer_input(Window *window, Wait *wait) {
    SDL_PumpEvents();
    const bool quitting = SDL_HasEvent(SDL_EVENT_QUIT);
    if (quitting || SDL_HasEvents(SDL_EVENT_KEY_DOWN, SDL_EVENT_MOUSE_WHEEL)) SDL_SetAtomicInt(&window->interrupted, 1);
    if (quitting && wait->may_hide) SDL_HideWindow(window->frame);
    ink_follow_queue(window);
    const Uint64 now = SDL_GetTicksNS();
    if (now - wait->began < QUICK_JOB) return false;
    const bool paused = foresee_pause(window, wait->was_paused);
    const bool has_news = paused != wait->shows_paused || window->ink.is_down;
    if (now - window->presented_at < (has_news ? SHORT_GAP : LONG_GAP)) return false;
    wait->shows_paused = paused;
    present(window, wait);
    return true;
}

static void choose_ink(Window *window) {
    double width = 0;
    const bool paints = toolbox_ink(window->toolbox, &width, &window->ink.color);
    window->ink.width = paints ? (float)(width * camera_scale(&window->camera)) : 0;
}

bool window_await(Window *window, Job *job, void *user) {
    const Session *session = &window->session;
    Wait wait = {.began = SDL_GetTicksNS(),
                 .was_paused = session->paused,
                 .shows_paused = session->paused,
                 .may_hide = !session->unsaved && !window->pointer.held};
    SDL_memcpy(wait.title, session->title, sizeof wait.title);
    choose_ink(window);
    SDL_SetAtomicInt(&window->interrupted, 0);
    worker_start(&window->worker, job, user);
    bool has_shown_frames = false;
    while (!worker_wait(&window->worker, POLL_MILLISECONDS)) has_shown_frames |= answer_input(window, &wait);
    if (wait.still) SDL_DestroyTexture(wait.still);
    if (has_shown_frames) window->frames_pending = SDL_max(window->frames_pending, 1);
    return SDL_GetTicksNS() - wait.began >= SLOW_JOB;
}

void window_keep_alive(Window *window) {
    if (SDL_GetTicksNS() - window->presented_at >= LONG_GAP) window_present(window);
}
