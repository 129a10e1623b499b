#include "window/input.h"

#include "window/strip.h"

static bool move_pointer(Window *window, Play *play, float x, float y, silt_error *error) {
    float density = SDL_GetWindowPixelDensity(window->frame);
    window->pointer = (Point){(int32_t)SDL_floorf(x * density), (int32_t)SDL_floorf(y * density)};
    window->hovered = true;
    return play_point(play, camera_cell(&window->camera, window->pointer), error);
}

static Tool tool_of(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return TOOL_PAINT;
    return button == SDL_BUTTON_RIGHT ? TOOL_ERASE : TOOL_NONE;
}

static bool use_button(Window *window, Play *play, const SDL_MouseButtonEvent *event, silt_error *error) {
    Tool tool = tool_of(event->button);
    if (tool == TOOL_NONE) return true;
    if (!move_pointer(window, play, event->x, event->y, error)) return false;
    if (!event->down) return tool != play->tool || play_hold(play, TOOL_NONE, error);
    if (window->pointer.y < window->size.height - STRIP_HEIGHT * window->unit) return play_hold(play, tool, error);
    play_choose(play, strip_slot_at(window, play, window->pointer));
    return true;
}

/* Digits go by the place of the key, since some layouts need Shift to type them. */
static bool press_key(Window *window, Play *play, const SDL_KeyboardEvent *event, silt_error *error) {
    SDL_Scancode key = event->scancode;
    if (event->repeat) return true;
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9) {
        play_choose(play, (int)(key - SDL_SCANCODE_1));
    } else if (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_KP_9) {
        play_choose(play, (int)(key - SDL_SCANCODE_KP_1));
    } else if (key == SDL_SCANCODE_SPACE) {
        play->paused = !play->paused;
    } else if (event->key == SDLK_Q && (event->mod & SDL_KMOD_CTRL)) {
        window->closing = true;
    } else if (event->key == SDLK_M) {
        window->muted = !window->muted;
    } else if (event->key == SDLK_L) {
        return window_next_look(window, play, error);
    }
    return true;
}

bool input_handle(Window *window, Play *play, const SDL_Event *event, silt_error *error) {
    window->stale = true;
    switch (event->type) {
    case SDL_EVENT_MOUSE_MOTION: return move_pointer(window, play, event->motion.x, event->motion.y, error);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: return use_button(window, play, &event->button, error);
    case SDL_EVENT_MOUSE_WHEEL: brush_turn_wheel(&play->brush, event->wheel.y); break;
    case SDL_EVENT_KEY_DOWN: return press_key(window, play, &event->key, error);
    case SDL_EVENT_WINDOW_MOUSE_LEAVE: window->hovered = false; break;
    case SDL_EVENT_WINDOW_FOCUS_LOST: return play_hold(play, TOOL_NONE, error); /* the release may never arrive */
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
        window_lay_out(window, play);
        window->hovered = false; /* until the pointer says where it is now */
        return play_hold(play, TOOL_NONE, error);
    case SDL_EVENT_RENDER_DEVICE_RESET: /* textures do not survive it */
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
        break;
    case SDL_EVENT_QUIT: window->closing = true; break;
    default: break;
    }
    return true;
}
