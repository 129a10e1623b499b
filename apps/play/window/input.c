#include "play/window/input.h"

#include "play/ui/host.h"
#include "play/window/actions.h"
#include "play/window/bars.h"

/* In points. */
enum { ARROW_STRIDE = 48, CLICK_TOLERANCE = 4 };

static const double zoom_step = 1.4142135623730951; /* two steps double */

const KeyHelp input_keys[] = {
    {"Space", "Start or stop"},
    {".", "One tick"},
    {"Page Up, Page Down", "Faster, slower"},
    {"Ctrl+Z", "Undo"},
    {"Ctrl+Y, Ctrl+Shift+Z", "Redo"},
    {"Ctrl+wheel, + and -", "Zoom at the pointer"},
    {"Middle drag, arrows", "Pan; with Shift while the arrows steer"},
    {"Home", "Show the whole world"},
    {"L", "The next look"},
    {"M", "Sound off or on"},
    {"F11", "Full screen; Esc leaves it"},
    {"Tab", "The tools, also in full screen"},
    {"Ctrl+Q", "Quit"},
    {"? or F1", "This list"},
    {NULL, NULL},
};

static bool pointer_is_in(const Window *window, silt_rect place) {
    ScreenPoint pixel = window->pointer.pixel;
    return window->pointer.inside && pixel.x >= place.x && pixel.x < place.x + place.width && pixel.y >= place.y &&
           pixel.y < place.y + place.height;
}

static bool pointer_in_viewport(const Window *window) {
    if (window->full_screen && pointer_is_in(window, bars_drawer_handle(window))) return false;
    if (window->full_screen && window->drawer != DRAWER_SHUT && pointer_is_in(window, bars_sidebar(window)))
        return false;
    return pointer_is_in(window, window->camera.viewport);
}

static Tools *tools_of(const Window *window) { return toolbox_tools(window->toolbox); }

static void pan(Window *window, ScreenPoint pixels) {
    tools_of(window)->follows = false;
    camera_pan(&window->camera, pixels);
}

static bool world_is_in_reach(const Window *window) {
    return pointer_in_viewport(window) && !ui_has_dialog() && !ui_has_menu();
}

bool input_on_world(const Window *window) {
    return window->pointer.held || (world_is_in_reach(window) && !ui_is_grabbed());
}

static WorldPoint pointer_in_world(const Window *window) {
    return camera_to_world(&window->camera, window->pointer.pixel);
}

static void zoom(Window *window, double steps) {
    Camera *camera = &window->camera;
    ScreenPoint pixel = pointer_in_viewport(window) ? window->pointer.pixel : camera_to_screen(camera, camera->centre);
    camera_zoom_at(camera, pixel, SDL_pow(zoom_step, steps));
}

static ScreenPoint pointer_in_points(const Window *window) {
    return (ScreenPoint){window->pointer.pixel.x / window->scale, window->pointer.pixel.y / window->scale};
}

static double seconds_now(void) { return (double)SDL_GetTicksNS() / SDL_NS_PER_SECOND; }

void input_follow_pointer(Window *window) {
    Throw *measured = &window->pointer.throwing;
    throw_follow(measured, pointer_in_points(window), seconds_now());
    const double units_per_point = window->scale / camera_scale(&window->camera);
    tools_of(window)->sand.throw_velocity =
        (WorldPoint){measured->velocity.x * units_per_point, measured->velocity.y * units_per_point};
    tools_move(tools_of(window), pointer_in_world(window));
}

static void move_pointer(Window *window, float x, float y) {
    Pointer *pointer = &window->pointer;
    double density = SDL_GetWindowPixelDensity(window->frame);
    ScreenPoint from = pointer->panning ? pointer->pixel : pointer->pan_start;
    pointer->pixel = (ScreenPoint){x * density + 0.5, y * density + 0.5}; /* the middle of that pixel */
    pointer->inside = true;
    pointer->moved_at = SDL_GetTicks();
    ScreenPoint moved = {pointer->pixel.x - from.x, pointer->pixel.y - from.y};
    if (pointer->held & 1U << BUTTON_MIDDLE && SDL_fabs(moved.x) + SDL_fabs(moved.y) > CLICK_TOLERANCE * window->scale)
        pointer->panning = true;
    if (pointer->panning) pan(window, moved);
    input_follow_pointer(window);
}

/* The way to the press is no part of the stroke, or a pen or a finger that lands would throw. */
static void give_press(Window *window, Button button) {
    window->pointer.throwing = (Throw){.from = pointer_in_points(window), .since = seconds_now()};
    input_follow_pointer(window);
    if (window->drawer == DRAWER_BRIEF) window->drawer = DRAWER_SHUT;
    tools_press(tools_of(window), button, SDL_GetModState() & SDL_KMOD_SHIFT);
}

/* The middle button also pans, so its click is passed on only at release. */
static void press(Window *window, Button button) {
    if (!world_is_in_reach(window)) return;
    window->pointer.held |= 1U << button;
    if (button == BUTTON_MIDDLE)
        window->pointer.pan_start = window->pointer.pixel;
    else
        give_press(window, button);
}

static void release(Window *window, Button button) {
    Pointer *pointer = &window->pointer;
    if (!(pointer->held & 1U << button)) return;
    pointer->held &= ~(1U << button);
    if (button == BUTTON_MIDDLE && pointer->panning) {
        pointer->panning = false;
        return;
    }
    if (button == BUTTON_MIDDLE) give_press(window, button);
    tools_release(tools_of(window), button);
}

static void handle_button(Window *window, const SDL_MouseButtonEvent *event) {
    if (event->button > SDL_BUTTON_RIGHT) return;
    move_pointer(window, event->x, event->y);
    Button button = (Button)(event->button - SDL_BUTTON_LEFT);
    if (event->down)
        press(window, button);
    else
        release(window, button);
}

static void handle_wheel(Window *window, float notches) {
    if (!world_is_in_reach(window)) return;
    if (SDL_GetModState() & (SDL_KMOD_CTRL | SDL_KMOD_GUI))
        zoom(window, notches);
    else
        tools_wheel(tools_of(window), notches);
}

/* ARROW_COUNT for any other key. */
static Arrow arrow_of(SDL_Keycode symbol) {
    static const SDL_Keycode symbols[ARROW_COUNT] = {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN};
    Arrow arrow = ARROW_LEFT;
    while (arrow < ARROW_COUNT && symbols[arrow] != symbol) arrow++;
    return arrow;
}

static void arrow_key(Window *window, Arrow arrow, bool shift) {
    static const ScreenPoint ways[ARROW_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const double stride = ARROW_STRIDE * window->scale;
    if (!shift && steering_applies(window->session.world))
        steering_hold(&tools_of(window)->steering, arrow, true);
    else
        pan(window, (ScreenPoint){stride * ways[arrow].x, stride * ways[arrow].y});
}

static void let_go_of_arrow(Window *window, Arrow arrow) {
    if (arrow < ARROW_COUNT) steering_hold(&tools_of(window)->steering, arrow, false);
}

/* The keys that repeat while they are held. */
static bool repeating_key(Window *window, Key key) {
    if (key.control) {
        if (key.symbol != SDLK_Z && key.symbol != SDLK_Y) return false;
        if (key.symbol == SDLK_Y || key.shift)
            action_redo(window);
        else
            action_undo(window);
        return true;
    }
    switch (key.symbol) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
    case SDLK_UP:
    case SDLK_DOWN: arrow_key(window, arrow_of(key.symbol), key.shift); return true;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: zoom(window, 1); return true;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: zoom(window, -1); return true;
    case SDLK_PERIOD: action_step(window); return true;
    default: return false;
    }
}

static void single_key(Window *window, SDL_Keycode symbol) {
    switch (symbol) {
    case SDLK_SPACE: window->session.paused = !window->session.paused; break;
    case SDLK_PAGEUP: action_set_speed(window, action_speed(window) + 1); break;
    case SDLK_PAGEDOWN: action_set_speed(window, action_speed(window) - 1); break;
    case SDLK_HOME:
        tools_of(window)->follows = false;
        camera_show_all(&window->camera);
        break;
    case SDLK_TAB: action_show_tools(window); break;
    case SDLK_ESCAPE:
        if (window->full_screen) window_set_full_screen(window, false);
        break;
    case SDLK_L: action_next_look(window); break;
    case SDLK_M: window->preferences.muted = !window->preferences.muted; break;
    default: break;
    }
}

static void ask_to_quit(Window *window) {
    workspace_ask_to_quit(window->workspace);
    if (!workspace_may_quit(window->workspace)) SDL_ShowWindow(window->frame); /* window_await may have hidden it */
}

/* An event's key is the one without Shift or AltGr, but many layouts need those for a sign, or put it on a digit's key.
 * So a sign that is a shortcut goes by what was typed. */
static Key key_of(const SDL_KeyboardEvent *event) {
    Key key = {event->scancode, event->key, event->mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI), event->mod & SDL_KMOD_SHIFT};
    SDL_Keycode typed = SDL_GetKeyFromScancode(event->scancode, event->mod, false);
    if (typed && typed < 128 && SDL_strchr("[]+=-.?", (int)typed)) {
        key.place = SDL_SCANCODE_UNKNOWN;
        key.symbol = typed;
    }
    return key;
}

/* The keys that come before any tool's. */
static bool window_key(Window *window, Key key) {
    if (key.symbol == SDLK_F1 || key.symbol == SDLK_QUESTION)
        window->keys_shown = !window->keys_shown;
    else if (key.symbol == SDLK_Q && key.control)
        ask_to_quit(window);
    else if (key.symbol == SDLK_F11)
        window_set_full_screen(window, !window->full_screen);
    else
        return false;
    return true;
}

/* Digits go by their places, so that they work on any layout. */
static Keystroke keystroke_of(Key key, bool repeats) {
    Keystroke stroke = {key.symbol < 128 ? key.symbol : 0, key.control, key.shift, repeats};
    if (key.place >= SDL_SCANCODE_1 && key.place <= SDL_SCANCODE_9) stroke.symbol = '1' + (key.place - SDL_SCANCODE_1);
    if (key.place >= SDL_SCANCODE_KP_1 && key.place <= SDL_SCANCODE_KP_9)
        stroke.symbol = '1' + (key.place - SDL_SCANCODE_KP_1);
    return stroke;
}

static bool is_function_key(SDL_Keycode symbol) { return symbol >= SDLK_F1 && symbol <= SDLK_F12; }

/* A field keeps every key that types or edits. In a dialog, it keeps those with Ctrl too. */
static bool belongs_to_field(Key key) {
    if (is_function_key(key.symbol)) return false;
    const bool is_letter = key.symbol >= SDLK_A && key.symbol <= SDLK_Z;
    return ui_has_dialog() || !key.control || !is_letter || SDL_strchr("acvxyz", (int)key.symbol);
}

static void handle_key(Window *window, const SDL_KeyboardEvent *event) {
    Key key = key_of(event);
    if ((ui_is_typing() && belongs_to_field(key)) || ui_has_menu() || event->mod & SDL_KMOD_LALT) return;
    if (!event->repeat && (window_key(window, key) || workspace_key(window->workspace, key))) return;
    if (ui_has_dialog()) return;
    if (tools_key(tools_of(window), keystroke_of(key, event->repeat))) {
        window->pointer.moved_at = SDL_GetTicks(); /* in full screen, the caption shows what the key did */
        action_serve_tools(window);
    } else if (!repeating_key(window, key) && !event->repeat && !key.control) {
        single_key(window, key.symbol);
    }
}

bool input_may_move_focus(const Window *window, const SDL_Event *event) {
    if (event->type == SDL_EVENT_MOUSE_BUTTON_UP) return !input_on_world(window) || tools_of(window)->sign.writing;
    if (event->type != SDL_EVENT_KEY_DOWN || event->key.repeat) return false;
    const Key key = key_of(&event->key);
    return key.symbol == SDLK_ESCAPE || key.symbol == SDLK_RETURN || key.symbol == SDLK_KP_ENTER ||
           key.symbol == SDLK_QUESTION || is_function_key(key.symbol) || (key.control && key.symbol < 128);
}

static void note_size(Window *window, const SDL_WindowEvent *event) {
    if (!window->full_screen && !(SDL_GetWindowFlags(window->frame) & SDL_WINDOW_FULLSCREEN)) {
        window->preferences.window_width = event->data1;
        window->preferences.window_height = event->data2;
    }
}

void input_handle(Window *window, const SDL_Event *event) {
    ui_handle_event(event);
    window->frames_pending =
        SDL_max(window->frames_pending, event->type == SDL_EVENT_MOUSE_MOTION ? 1 : FRAMES_TO_SETTLE);
    window_lay_out(window); /* the last event may have resized it, or opened another world */
    switch (event->type) {
    case SDL_EVENT_QUIT: ask_to_quit(window); break;
    case SDL_EVENT_DROP_FILE: workspace_drop(window->workspace, event->drop.data); break;
    case SDL_EVENT_KEY_DOWN: handle_key(window, &event->key); break;
    case SDL_EVENT_KEY_UP: let_go_of_arrow(window, arrow_of(event->key.key)); break; /* also sent when the focus goes */
    case SDL_EVENT_MOUSE_MOTION: move_pointer(window, event->motion.x, event->motion.y); break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: handle_button(window, &event->button); break;
    case SDL_EVENT_MOUSE_WHEEL: handle_wheel(window, event->wheel.y); break;
    case SDL_EVENT_WINDOW_MOUSE_LEAVE: window->pointer.inside = false; break;
    case SDL_EVENT_WINDOW_RESIZED: note_size(window, &event->window); break;
    case SDL_EVENT_WINDOW_ENTER_FULLSCREEN: window_note_full_screen(window, true); break;
    case SDL_EVENT_WINDOW_LEAVE_FULLSCREEN: window_note_full_screen(window, false); break;
    case SDL_EVENT_RENDER_DEVICE_RESET: window_drop_textures(window); break;
    case SDL_EVENT_RENDER_DEVICE_LOST: window->has_lost_device = true; break;
    case SDL_EVENT_RENDER_TARGETS_RESET: window->session.changed = true; break;
    default: break;
    }
}
