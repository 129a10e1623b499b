/* SDL's events, in Dear ImGui's terms. Its coordinates are the window's pixels. */
#include "play/ui/theme.hpp"

#include "play/ui/text/wide_characters.hpp"

static ImGuiKey nth_after(ImGuiKey first, unsigned steps) { return ImGuiKey(unsigned(first) + steps); }

static ImGuiKey key_of(const SDL_KeyboardEvent &event) {
    static const struct {
        SDL_Keycode symbol;
        ImGuiKey key;
    } keys[] = {
        {SDLK_TAB, ImGuiKey_Tab},
        {SDLK_LEFT, ImGuiKey_LeftArrow},
        {SDLK_RIGHT, ImGuiKey_RightArrow},
        {SDLK_UP, ImGuiKey_UpArrow},
        {SDLK_DOWN, ImGuiKey_DownArrow},
        {SDLK_PAGEUP, ImGuiKey_PageUp},
        {SDLK_PAGEDOWN, ImGuiKey_PageDown},
        {SDLK_HOME, ImGuiKey_Home},
        {SDLK_END, ImGuiKey_End},
        {SDLK_INSERT, ImGuiKey_Insert},
        {SDLK_DELETE, ImGuiKey_Delete},
        {SDLK_BACKSPACE, ImGuiKey_Backspace},
        {SDLK_SPACE, ImGuiKey_Space},
        {SDLK_RETURN, ImGuiKey_Enter},
        {SDLK_ESCAPE, ImGuiKey_Escape},
        {SDLK_APOSTROPHE, ImGuiKey_Apostrophe},
        {SDLK_COMMA, ImGuiKey_Comma},
        {SDLK_MINUS, ImGuiKey_Minus},
        {SDLK_PERIOD, ImGuiKey_Period},
        {SDLK_SLASH, ImGuiKey_Slash},
        {SDLK_SEMICOLON, ImGuiKey_Semicolon},
        {SDLK_EQUALS, ImGuiKey_Equal},
        {SDLK_LEFTBRACKET, ImGuiKey_LeftBracket},
        {SDLK_BACKSLASH, ImGuiKey_Backslash},
        {SDLK_RIGHTBRACKET, ImGuiKey_RightBracket},
        {SDLK_GRAVE, ImGuiKey_GraveAccent},
        {SDLK_CAPSLOCK, ImGuiKey_CapsLock},
        {SDLK_SCROLLLOCK, ImGuiKey_ScrollLock},
        {SDLK_NUMLOCKCLEAR, ImGuiKey_NumLock},
        {SDLK_PRINTSCREEN, ImGuiKey_PrintScreen},
        {SDLK_PAUSE, ImGuiKey_Pause},
        {SDLK_APPLICATION, ImGuiKey_Menu},
        {SDLK_LCTRL, ImGuiKey_LeftCtrl},
        {SDLK_LSHIFT, ImGuiKey_LeftShift},
        {SDLK_LALT, ImGuiKey_LeftAlt},
        {SDLK_LGUI, ImGuiKey_LeftSuper},
        {SDLK_RCTRL, ImGuiKey_RightCtrl},
        {SDLK_RSHIFT, ImGuiKey_RightShift},
        {SDLK_RALT, ImGuiKey_RightAlt},
        {SDLK_RGUI, ImGuiKey_RightSuper},
        {SDLK_KP_0, ImGuiKey_Keypad0},
        {SDLK_KP_PERIOD, ImGuiKey_KeypadDecimal},
        {SDLK_KP_DIVIDE, ImGuiKey_KeypadDivide},
        {SDLK_KP_MULTIPLY, ImGuiKey_KeypadMultiply},
        {SDLK_KP_MINUS, ImGuiKey_KeypadSubtract},
        {SDLK_KP_PLUS, ImGuiKey_KeypadAdd},
        {SDLK_KP_ENTER, ImGuiKey_KeypadEnter},
        {SDLK_KP_EQUALS, ImGuiKey_KeypadEqual},
    };
    SDL_Keycode symbol = event.key;
    if (symbol >= SDLK_A && symbol <= SDLK_Z) return nth_after(ImGuiKey_A, symbol - SDLK_A);
    if (symbol >= SDLK_0 && symbol <= SDLK_9) return nth_after(ImGuiKey_0, symbol - SDLK_0);
    if (symbol >= SDLK_F1 && symbol <= SDLK_F12) return nth_after(ImGuiKey_F1, symbol - SDLK_F1);
    if (symbol >= SDLK_KP_1 && symbol <= SDLK_KP_9) return nth_after(ImGuiKey_Keypad1, symbol - SDLK_KP_1);
    for (const auto &entry : keys)
        if (entry.symbol == symbol) return entry.key;
    return ImGuiKey_None;
}

static void hear_key(ImGuiIO &io, const SDL_KeyboardEvent &event) {
    io.AddKeyEvent(ImGuiMod_Ctrl, event.mod & SDL_KMOD_CTRL);
    io.AddKeyEvent(ImGuiMod_Shift, event.mod & SDL_KMOD_SHIFT);
    io.AddKeyEvent(ImGuiMod_Alt, event.mod & SDL_KMOD_ALT);
    io.AddKeyEvent(ImGuiMod_Super, event.mod & SDL_KMOD_GUI);
    io.AddKeyEvent(key_of(event), event.down);
}

/* What was typed ahead, while a slow frame kept a field from opening, still reaches it. */
static void hear_textless_key(ImGuiIO &io, const SDL_KeyboardEvent &event) {
    if (layer.textless_keys <= 0) return;
    layer.textless_keys--;
    const SDL_Keycode typed = SDL_GetKeyFromScancode(event.scancode, event.mod, false);
    const bool is_character = typed >= SDLK_SPACE && typed != SDLK_DELETE && typed <= IM_UNICODE_CODEPOINT_MAX;
    if (is_character && !(event.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI | SDL_KMOD_LALT))) io.AddInputCharacter(typed);
}

static void hear_pointer(ImGuiIO &io, float x, float y) {
    float density = SDL_GetWindowPixelDensity(layer.window);
    io.AddMousePosEvent(x * density, y * density);
}

static void hear_button(ImGuiIO &io, const SDL_MouseButtonEvent &event) {
    hear_pointer(io, event.x, event.y);
    if (event.button == SDL_BUTTON_LEFT) io.AddMouseButtonEvent(ImGuiMouseButton_Left, event.down);
    if (event.button == SDL_BUTTON_RIGHT) io.AddMouseButtonEvent(ImGuiMouseButton_Right, event.down);
    if (event.button == SDL_BUTTON_MIDDLE) io.AddMouseButtonEvent(ImGuiMouseButton_Middle, event.down);
}

void ui_handle_event(const SDL_Event *event) {
    ImGuiIO &io = ImGui::GetIO();
    switch (event->type) {
    case SDL_EVENT_MOUSE_MOTION: hear_pointer(io, event->motion.x, event->motion.y); break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: hear_button(io, event->button); break;
    case SDL_EVENT_MOUSE_WHEEL: io.AddMouseWheelEvent(-event->wheel.x, event->wheel.y); break;
    case SDL_EVENT_KEY_DOWN:
        /* Dear ImGui would give the keys to the first field in sight. */
        if (event->key.key != SDLK_TAB || ui_is_typing() || ui_has_dialog()) hear_key(io, event->key);
        hear_textless_key(io, event->key);
        break;
    case SDL_EVENT_KEY_UP: hear_key(io, event->key); break;
    case SDL_EVENT_TEXT_INPUT: io.AddInputCharactersUTF8(wide_characters_split(event->text.text)); break;
    case SDL_EVENT_RENDER_DEVICE_RESET: textures_renew_atlases(); break;
    case SDL_EVENT_WINDOW_FOCUS_GAINED: io.AddFocusEvent(true); break;
    case SDL_EVENT_WINDOW_FOCUS_LOST: io.AddFocusEvent(false); break;
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        if (!ImGui::IsAnyMouseDown()) io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
        break;
    default: break;
    }
}

bool ui_is_typing(void) { return GImGui->WantTextInputNextFrame == 1; }
bool ui_has_dialog(void) { return layer.dialog_frame == ImGui::GetFrameCount(); }
bool ui_has_menu(void) { return !GImGui->OpenPopupStack.empty(); }
bool ui_is_behind(void) { return !GImGui->InputEventsQueue.empty(); }
bool ui_is_grabbed(void) { return ImGui::IsAnyItemActive(); }
