/* Starts and stops the widget layer, runs its frames, and gives Dear ImGui the clipboard, text input and cursors. */
#include "play/ui/theme.hpp"

#include <implot.h>

#include "play/ui/text/wide_characters.hpp"

Layer layer;

static SDL_Cursor *cursors[SDL_SYSTEM_CURSOR_COUNT];
static Uint64 last_frame;

static const char *read_clipboard(ImGuiContext * /*context*/) {
    char *pasted = SDL_GetClipboardText();
    const char *split = wide_characters_split(pasted ? pasted : "");
    SDL_free(pasted);
    return split;
}

static void write_clipboard(ImGuiContext * /*context*/, const char *text) { SDL_SetClipboardText(text); }

/* Text input is on only while a field wants it, so that an input method never swallows a shortcut. */
static void follow_caret(ImGuiContext * /*context*/, ImGuiViewport * /*viewport*/, ImGuiPlatformImeData *caret) {
    if (!caret->WantVisible && !caret->WantTextInput) {
        SDL_StopTextInput(layer.window);
        return;
    }
    float density = SDL_GetWindowPixelDensity(layer.window);
    SDL_Rect area = {int(caret->InputPos.x / density), int(caret->InputPos.y / density), 1,
                     int(caret->InputLineHeight / density)};
    SDL_SetTextInputArea(layer.window, &area, 0);
    if (SDL_TextInputActive(layer.window)) return;
    SDL_FlushEvent(SDL_EVENT_TEXT_INPUT); /* some of the waiting keys may have text from an earlier field */
    layer.textless_keys = SDL_PeepEvents(nullptr, 0, SDL_PEEKEVENT, SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_DOWN);
    SDL_StartTextInput(layer.window);
}

static void show_cursor() {
    SDL_SystemCursor shape = SDL_SYSTEM_CURSOR_DEFAULT;
    switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_TextInput: shape = SDL_SYSTEM_CURSOR_TEXT; break;
    case ImGuiMouseCursor_Hand: shape = SDL_SYSTEM_CURSOR_POINTER; break;
    case ImGuiMouseCursor_ResizeEW: shape = SDL_SYSTEM_CURSOR_EW_RESIZE; break;
    default:
        if (!ImGui::GetIO().WantCaptureMouse) shape = SDL_SYSTEM_CURSOR_CROSSHAIR;
    }
    if (!cursors[shape]) cursors[shape] = SDL_CreateSystemCursor(shape);
    if (cursors[shape] && cursors[shape] != SDL_GetCursor()) SDL_SetCursor(cursors[shape]);
}

void ui_open(SDL_Window *window, SDL_Renderer *renderer) {
    layer = {window, renderer, nullptr, nullptr, 1, {}, -1, 0};
    ImGui::CreateContext();
    ImPlot::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors | ImGuiBackendFlags_RendererHasTextures |
                       ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigDebugHighlightIdConflicts = false;
    io.ConfigInputTextCursorBlink = false; /* a blink would keep a paused window awake */
    GImGui->ConfigNavWindowingKeyNext = GImGui->ConfigNavWindowingKeyPrev = 0;
    ImGuiPlatformIO &platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = read_clipboard;
    platform.Platform_SetClipboardTextFn = write_clipboard;
    platform.Platform_SetImeDataFn = follow_caret;
    theme_load_fonts();
}

void ui_close(void) {
    if (!layer.window) return;
    textures_release();
    ImPlot::DestroyContext();
    ImGui::DestroyContext();
    for (SDL_Cursor *&cursor : cursors) {
        SDL_DestroyCursor(cursor);
        cursor = nullptr;
    }
    layer = {};
}

void ui_begin_frame(float scale, silt_rect view) {
    layer.scale = scale;
    layer.view = view;
    textures_free_discarded();
    theme_apply();
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(layer.window, &width, &height);
    Uint64 now = SDL_GetTicksNS();
    ImGuiIO &io = ImGui::GetIO();
    io.DisplaySize = {float(width), float(height)};
    /* Bounded, or a key that is down for one slow frame would repeat. */
    io.DeltaTime = ImClamp(float(now - last_frame) * 1e-9F, 1e-4F, 0.1F);
    last_frame = now;
    ImGui::NewFrame();
}

silt_rect ui_last_place(void) {
    const ImVec2 at = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    return {int(at.x), int(at.y), int(size.x), int(size.y)};
}

void ui_end_frame(void) {
    show_cursor();
    ImGui::Render();
}
