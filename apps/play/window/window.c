#include "play/window/window.h"

#include "play/ui/host.h"
#include "play/window/signals.h"

/* In points. The interface is never scaled so far that the window holds less than the smallest. */
enum { SMALLEST_WIDTH = 880, SMALLEST_HEIGHT = 480, FIRST_WIDTH = 1600, FIRST_HEIGHT = 900, TITLE_BAR_HEIGHT = 40 };

static bool fail_sdl(silt_error *error, const char *task) {
    error->status = SILT_ERROR_UNSUPPORTED;
    SDL_snprintf(error->message, sizeof error->message, "cannot %s: %s", task, SDL_GetError());
    return false;
}

#ifdef SDL_PLATFORM_LINUX
static void choose_video_drivers(void) {
    const char *desktop = SDL_getenv("XDG_CURRENT_DESKTOP");
    if (!SDL_getenv("WAYLAND_DISPLAY") && !SDL_getenv("XDG_RUNTIME_DIR")) {
        /* Wayland cannot be running, and its library would complain on standard error if it were tried. */
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm");
    } else if (desktop && (SDL_strcasestr(desktop, "GNOME") || SDL_strcasestr(desktop, "Pantheon"))) {
        /* These draw a title bar only for an X11 window, and SDL cannot draw its own if it was built without libdecor.
         */
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,wayland");
    }
}
#else
static void choose_video_drivers(void) {}
#endif

/* With no display, SDL falls back on a driver that shows nothing. That is accepted only if the user chose it. */
static bool start_video(silt_error *error) {
    SDL_SetAppMetadata("Silt", silt_version(), "silt");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    const char *wanted = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    bool chosen = wanted && *wanted;
    if (!chosen) choose_video_drivers();
    if (SDL_Init(SDL_INIT_VIDEO)) {
        const char *driver = SDL_GetCurrentVideoDriver();
        if (chosen || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0)) return true;
    } else if (chosen) {
        return fail_sdl(error, "open a window");
    }
    SDL_SetError("there is no display; `silt run SCENE --png FILE` draws a picture without one");
    return fail_sdl(error, "open a window");
}

bool window_open(Window *window, silt_error *error) {
    signals_catch();
    if (!start_video(error)) return false;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY | SDL_WINDOW_HIDDEN;
    if (!SDL_CreateWindowAndRenderer("Silt", SMALLEST_WIDTH, SMALLEST_HEIGHT, flags, &window->frame,
                                     &window->renderer) ||
        !worker_open(&window->worker))
        return fail_sdl(error, "open a window");
    SDL_SetRenderVSync(window->renderer, 1);
    ui_open(window->frame, window->renderer);
    return true;
}

void window_close(Window *window) {
    speaker_close(&window->speaker);
    worker_close(&window->worker);
    ui_close();
    if (window->renderer) SDL_DestroyRenderer(window->renderer); /* and its textures */
    SDL_free(window->pixels);
    if (window->frame) SDL_DestroyWindow(window->frame);
    SDL_Quit();
}

double window_display_shape(void) {
    SDL_Rect bounds;
    bool known = SDL_GetDisplayBounds(SDL_GetPrimaryDisplay(), &bounds) && !SDL_RectEmpty(&bounds);
    return known ? (double)bounds.w / bounds.h : 16.0 / 9;
}

/* Sizes here are the window system's, which are pixels on some systems and points on others. */
void window_show(Window *window) {
    float unit = SDL_max(SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay()), 1);
    SDL_Rect desktop = {0, 0, FIRST_WIDTH, FIRST_HEIGHT};
    SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), &desktop);
    int width = window->preferences.window_width;
    int height = window->preferences.window_height;
    if (width <= 0 || height <= 0) {
        width = (int)(FIRST_WIDTH * unit);
        height = SDL_min((int)(FIRST_HEIGHT * unit), desktop.h - (int)(TITLE_BAR_HEIGHT * unit));
    }
    SDL_SetWindowMinimumSize(window->frame, 640, 400);
    SDL_SetWindowSize(window->frame, SDL_min(width, desktop.w), SDL_min(height, desktop.h));
    SDL_SetWindowPosition(window->frame, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    SDL_ShowWindow(window->frame);
    window_lay_out(window);
}

void window_set_full_screen(Window *window, bool full_screen) {
    SDL_SetWindowFullscreen(window->frame, full_screen);
    window_note_full_screen(window, full_screen);
}

void window_note_full_screen(Window *window, bool full_screen) {
    if (full_screen == window->full_screen) return;
    window->full_screen = full_screen;
    static const char hint[] = "Esc leaves full screen, and ? lists the keys";
    Session *session = &window->session;
    for (int i = 0; i < session->notice_count; i++)
        if (SDL_strcmp(session->notices[i].text, hint) == 0) session->notices[i].seconds_left = 0;
    if (full_screen) session_notify(session, false, "%s", hint);
    window_lay_out(window);
}

static int pixels(const Window *window, int points) { return (int)SDL_lroundf((float)points * window->scale); }

void window_lay_out(Window *window) {
    SDL_GetWindowSizeInPixels(window->frame, &window->width, &window->height);
    float wanted = SDL_GetWindowDisplayScale(window->frame) * (float)window->preferences.interface_scale;
    float most = SDL_min((float)window->width / SMALLEST_WIDTH, (float)window->height / SMALLEST_HEIGHT);
    window->scale = SDL_max(SDL_min(wanted, most), 0.5F);

    silt_rect viewport = {0, 0, window->width, window->height};
    if (!window->full_screen) {
        viewport.y = pixels(window, TOP_BAR_HEIGHT);
        viewport.width -= pixels(window, SIDEBAR_WIDTH);
        viewport.height -= viewport.y + pixels(window, BOTTOM_BAR_HEIGHT);
    }
    const int banner = SDL_min(pixels(window, (int)workspace_banner_height(window->workspace)), viewport.height / 2);
    window->banner = (silt_rect){0, viewport.y, viewport.width, banner};
    viewport.y += banner;
    viewport.height -= banner;
    Camera *camera = &window->camera;
    camera->viewport = (silt_rect){viewport.x, viewport.y, SDL_max(viewport.width, 1), SDL_max(viewport.height, 1)};
    camera_follow_world(camera, window->session.world);
}

void window_drop_textures(Window *window) {
    if (window->picture) SDL_DestroyTexture(window->picture);
    window->picture = NULL;
    workspace_drop_pictures(window->workspace);
}

static bool same_view(silt_view a, silt_view b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

typedef struct Drawing {
    const Session *session;
    silt_view view;
    silt_image image;
    bool succeeded;
    silt_error error;
} Drawing;

/* Runs on the worker. */
static void draw_world(void *context) {
    Drawing *drawing = context;
    const Session *session = drawing->session;
    drawing->succeeded = silt_draw(session->renderer, session->world, &drawing->view, &drawing->image, &drawing->error);
}

static bool picture_fits(const Window *window) {
    const silt_rect viewport = window->camera.viewport;
    return window->picture && window->picture->w == viewport.width && window->picture->h == viewport.height;
}

static bool upload_picture(Window *window, const silt_image *image) {
    if (!picture_fits(window)) {
        if (window->picture) SDL_DestroyTexture(window->picture);
        window->picture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                            image->width, image->height);
        if (!window->picture || !SDL_SetTextureBlendMode(window->picture, SDL_BLENDMODE_NONE)) return false;
    }
    return SDL_UpdateTexture(window->picture, NULL, image->pixels, 4 * image->width);
}

static bool renew_picture(Window *window, Drawing *drawing) {
    const silt_rect viewport = window->camera.viewport;
    uint8_t *pixels = SDL_realloc(window->pixels, 4 * (size_t)viewport.width * (size_t)viewport.height);
    if (!pixels) return fail_sdl(&drawing->error, "make room for the picture");
    window->pixels = pixels;
    drawing->image = (silt_image){.pixels = pixels, .width = viewport.width, .height = viewport.height};
    window_await(window, draw_world, drawing);
    return drawing->succeeded &&
           (upload_picture(window, &drawing->image) || fail_sdl(&drawing->error, "show the world"));
}

void window_draw_world(Window *window) {
    Session *session = &window->session;
    Drawing drawing = {.session = session, .view = camera_view(&window->camera)};
    if (picture_fits(window) && !session->changed && same_view(drawing.view, window->picture_view)) return;
    session->changed = false;
    window->picture_view = drawing.view;
    if (!renew_picture(window, &drawing)) session_notify(session, true, "%s", drawing.error.message);
}

void window_paint(const Window *window) {
    SDL_SetRenderDrawColor(window->renderer, 0x13, 0x14, 0x19, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    silt_rect viewport = window->camera.viewport;
    SDL_FRect place = {(float)viewport.x, (float)viewport.y, (float)viewport.width, (float)viewport.height};
    if (window->picture) SDL_RenderTexture(window->renderer, window->picture, NULL, &place);
    ui_draw();
}

void window_present(Window *window) {
    window_paint(window);
    ink_draw(window);
    SDL_RenderPresent(window->renderer);
    window->presented_at = SDL_GetTicksNS();
}

void window_show_title(const Window *window, const char *scene, bool paused) {
    char whole_characters[TITLE_BYTES - 4], title[TITLE_BYTES + 32];
    SDL_utf8strlcpy(whole_characters, scene, sizeof whole_characters);
    SDL_snprintf(title, sizeof title, "Silt: %s%s%s", whole_characters, paused ? " (paused)" : "",
                 window->preferences.muted ? " (muted)" : "");
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->frame)) != 0) SDL_SetWindowTitle(window->frame, title);
}
