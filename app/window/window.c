#include "window/window.h"

#include "window/outline.h"
#include "window/strip.h"

/* In points. */
static const Extent SMALLEST = {640, 240}, LARGEST_AT_FIRST = {1500, 900};

/* What the library draws under dots where there is no sand. */
static const silt_color BARE_FLOOR = {0x10, 0x12, 0x18};

static bool fail_sdl(silt_error *error, const char *task) {
    error->status = SILT_ERROR_UNSUPPORTED;
    SDL_snprintf(error->message, sizeof error->message, "cannot %s: %s", task, SDL_GetError());
    return false;
}

/* With no display, SDL falls back on a driver that shows nothing. That is welcome only where it was asked for. */
static bool start_video(silt_error *error) {
    SDL_SetAppMetadata("Silt", silt_version(), "silt");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    const char *wanted = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    bool chosen = wanted && *wanted;
#ifdef SDL_PLATFORM_LINUX
    /* Wayland cannot be running, and its library would complain on standard error if it were tried. */
    if (!chosen && !SDL_getenv("WAYLAND_DISPLAY") && !SDL_getenv("XDG_RUNTIME_DIR"))
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm");
#endif
    if (SDL_Init(SDL_INIT_VIDEO)) {
        const char *driver = SDL_GetCurrentVideoDriver();
        if (chosen || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0)) return true;
    } else if (chosen) {
        return fail_sdl(error, "open a window");
    }
    SDL_SetError("there is no display; `silt run SCENE --png FILE` draws a picture without one");
    return fail_sdl(error, "open a window");
}

/* In the window system's coordinates, which are pixels on some systems and points on others. */
static Extent first_size(Extent grid, int32_t unit) {
    Extent most = {LARGEST_AT_FIRST.width * unit, LARGEST_AT_FIRST.height * unit};
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), &desktop)) {
        const int32_t margin = 48 * unit; /* for a title bar */
        most.width = SDL_min(most.width, desktop.w - margin);
        most.height = SDL_min(most.height, desktop.h - margin - STRIP_HEIGHT * unit);
    }
    Extent picture = camera_natural_size(grid, most);
    return (Extent){SDL_max(picture.width, SMALLEST.width * unit),
                    SDL_max(picture.height + STRIP_HEIGHT * unit, SMALLEST.height * unit)};
}

/* The font is a bitmap, and stays sharp only at whole multiples. */
static int32_t whole_unit(float scale) { return scale < 1 ? 1 : (int32_t)SDL_lroundf(scale); }

bool window_open(Window *window, const Play *play, const char *title, silt_error *error) {
    *window = (Window){.title = title, .look = (int)silt_world_setting(play->world, "look.style").value[0]};
    if (!start_video(error)) return false;
    window->renderer = silt_renderer_create(silt_world_runtime(play->world), error);
    if (!window->renderer) return false;

    int32_t unit = whole_unit(SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay()));
    Extent size = first_size(play->grid, unit);
    SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    if (!SDL_CreateWindowAndRenderer("Silt", size.width, size.height, flags, &window->frame, &window->canvas))
        return fail_sdl(error, "open a window");
    SDL_SetWindowMinimumSize(window->frame, SMALLEST.width * unit, SMALLEST.height * unit);
    SDL_SetRenderVSync(window->canvas, 1);
    SDL_SetRenderDrawBlendMode(window->canvas, SDL_BLENDMODE_BLEND);
    window_lay_out(window, play);
    speaker_open(&window->speaker, &silt_world_runtime(play->world)->allocator);
    return true;
}

void window_close(Window *window) {
    speaker_close(&window->speaker);
    silt_renderer_destroy(window->renderer);
    if (window->canvas) SDL_DestroyRenderer(window->canvas); /* and its texture */
    if (window->frame) SDL_DestroyWindow(window->frame);
    SDL_Quit();
}

void window_lay_out(Window *window, const Play *play) {
    SDL_GetWindowSizeInPixels(window->frame, &window->size.width, &window->size.height);
    window->unit = whole_unit(SDL_GetWindowDisplayScale(window->frame));
    Extent room = {window->size.width, window->size.height - STRIP_HEIGHT * window->unit};
    window->camera = camera_fit(play->grid, room);
    window->stale = true;
}

bool window_next_look(Window *window, Play *play, silt_error *error) {
    const silt_tunable *style = silt_tunable_find("look.style");
    window->look = window->look < style->max ? window->look + 1 : 0;
    play->changed = true;
    return silt_renderer_set(window->renderer, &(silt_setting){style->key, {window->look}}, error);
}

/* The title bar can show a material's name in any script, where the strip's font has only ASCII. */
static void show_title(const Window *window, const Play *play) {
    char scene[256], title[sizeof scene + SILT_MAX_NAME + 32];
    SDL_utf8strlcpy(scene, window->title, sizeof scene);
    SDL_snprintf(title, sizeof title, "Silt: %s - %s%s%s", scene, play_label(play, play->slot).name,
                 play->paused ? " (paused)" : "", window->muted ? " (muted)" : "");
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->frame)) != 0) SDL_SetWindowTitle(window->frame, title);
}

/* The texture has at most one pixel to the cell: the library averages a grid that is larger than its picture, and
 * the graphics card enlarges one that is smaller. Dots are smooth, and need every pixel. */
static bool fit_texture(Window *window, Play *play) {
    int width = window->camera.picture.width, height = window->camera.picture.height;
    if (!silt_world_has_dots(play->world)) {
        width = SDL_min(play->grid.width, width);
        height = SDL_min(play->grid.height, height);
    }
    if (window->texture && window->texture->w == width && window->texture->h == height) return true;
    if (window->texture) SDL_DestroyTexture(window->texture);
    window->texture =
        SDL_CreateTexture(window->canvas, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    play->changed = true;
    return window->texture && SDL_SetTextureScaleMode(window->texture, SDL_SCALEMODE_NEAREST) &&
           SDL_SetTextureBlendMode(window->texture, SDL_BLENDMODE_NONE);
}

static bool upload_picture(Window *window, const silt_world *world, silt_error *error) {
    void *pixels;
    int stride;
    if (!SDL_LockTexture(window->texture, NULL, &pixels, &stride)) return fail_sdl(error, "draw the world");
    silt_image image = {pixels, window->texture->w, window->texture->h, (size_t)stride};
    silt_view view = {0};
    silt_world_extent(world, &view.width, &view.height);
    bool drawn = silt_draw(window->renderer, world, &view, &image, error);
    SDL_UnlockTexture(window->texture);
    return drawn;
}

bool window_draw(Window *window, Play *play, silt_error *error) {
    if (!fit_texture(window, play)) return fail_sdl(error, "make room for the picture");
    if (play->changed && !upload_picture(window, play->world, error)) return false;
    play->changed = window->stale = false;

    silt_color empty = play->has_sand ? silt_material_get(play->world, SILT_EMPTY)->color : BARE_FLOOR;
    SDL_SetRenderDrawColor(window->canvas, empty.r / 2, empty.g / 2, empty.b / 2, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->canvas);
    silt_rect picture = window->camera.picture;
    SDL_FRect place = {(float)picture.x, (float)picture.y, (float)picture.width, (float)picture.height};
    SDL_RenderTexture(window->canvas, window->texture, NULL, &place);
    if (window->hovered && play->has_sand) outline_draw(window, play);
    strip_draw(window, play);
    SDL_RenderPresent(window->canvas);
    show_title(window, play);
    return true;
}
