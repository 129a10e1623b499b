/* Silt in a window of your own: the library steps and draws, and SDL shows the pixels. The mouse pours sand. */
#include <SDL3/SDL.h>
#include <silt/silt.h>

enum { WIDTH = 200, HEIGHT = 150, ZOOM = 4 };

static const char scene[] = "sand: {size: [200, 150], paint: [{rect: [0, 120, 200, 30], material: water}]}";

/* These return false with SDL_GetError set, whichever library failed. */

static bool advance(silt_world *world) {
    silt_error error;
    float x, y;
    if (SDL_GetMouseState(&x, &y) & SDL_BUTTON_LMASK) {
        silt_stroke pour = {.shape = SILT_SHAPE_CIRCLE, .x = (int32_t)x / ZOOM, .y = (int32_t)y / ZOOM, .radius = 4};
        pour.material = silt_material_find(world, "sand");
        if (!silt_world_paint(world, &pour, &error)) return SDL_SetError("%s", error.message);
    }
    return silt_world_step(world, &error) || SDL_SetError("%s", error.message);
}

/* Silt draws straight into the texture's memory. */
static bool draw(silt_renderer *painter, const silt_world *world, SDL_Texture *texture) {
    void *pixels;
    int pitch;
    if (!SDL_LockTexture(texture, NULL, &pixels, &pitch)) return false;
    silt_error error;
    silt_image image = {.pixels = pixels, .width = texture->w, .height = texture->h, .stride = (size_t)pitch};
    bool drawn = silt_draw(painter, world, NULL, &image, &error);
    SDL_UnlockTexture(texture);
    return drawn || SDL_SetError("%s", error.message);
}

static bool asked_to_quit(void) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_EVENT_QUIT || (event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_ESCAPE))
            return true;
    return false;
}

static bool play(silt_world *world, silt_renderer *painter, SDL_Renderer *screen) {
    SDL_Texture *texture =
        SDL_CreateTexture(screen, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, WIDTH * ZOOM, HEIGHT * ZOOM);
    bool ok = texture != NULL;
    while (ok && !asked_to_quit()) {
        Uint64 due = SDL_GetTicksNS() + SDL_NS_PER_SECOND / SILT_TICKS_PER_SECOND;
        ok = advance(world) && draw(painter, world, texture) && SDL_RenderTexture(screen, texture, NULL, NULL) &&
             SDL_RenderPresent(screen);
        Uint64 now = SDL_GetTicksNS();
        if (now < due) SDL_DelayNS(due - now);
    }
    if (texture) SDL_DestroyTexture(texture);
    return ok;
}

int main(void) {
    silt_error error;
    silt_world *world = silt_world_from_text(scene, NULL, &error);
    silt_renderer *painter = world ? silt_renderer_create(NULL, &error) : NULL;

    SDL_Window *window = NULL;
    SDL_Renderer *screen = NULL;
    bool ok =
        painter && SDL_Init(SDL_INIT_VIDEO) &&
        SDL_CreateWindowAndRenderer("Hold the button to pour", WIDTH * ZOOM, HEIGHT * ZOOM, 0, &window, &screen) &&
        play(world, painter, screen);
    if (!ok) SDL_Log("%s", painter ? SDL_GetError() : error.message);

    SDL_DestroyRenderer(screen);
    SDL_DestroyWindow(window);
    SDL_Quit();
    silt_renderer_destroy(painter);
    silt_world_destroy(world);
    return ok ? 0 : 1;
}
