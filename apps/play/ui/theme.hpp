/* The colours, measures and state that the layer's files share. */
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_internal.h>

#include "play/ui/host.h"

constexpr ImU32 rgb(ImU32 hex, ImU32 alpha = 255) { return IM_COL32(hex >> 16, hex >> 8 & 255, hex & 255, alpha); }

namespace shade {
constexpr ImU32 none = 0;
constexpr ImU32 well = rgb(0x131419);
constexpr ImU32 panel = rgb(0x1b1d24);
constexpr ImU32 raised = rgb(0x23262f);
constexpr ImU32 line = rgb(0x30333f);
constexpr ImU32 control = rgb(0x2b2e39);
constexpr ImU32 hovered = rgb(0x383c4a);
constexpr ImU32 held = rgb(0x444959);
constexpr ImU32 text = rgb(0xe9e7e2);
constexpr ImU32 dim = rgb(0x9a9eab);
constexpr ImU32 accent = rgb(0xf2b05a);
constexpr ImU32 bright = rgb(0xffc679);
constexpr ImU32 glow = rgb(0x4b3b27);
constexpr ImU32 fill = rgb(0x6b5030);
constexpr ImU32 on_accent = rgb(0x20160a);
constexpr ImU32 error = rgb(0xff8a7a);
} // namespace shade

/* In points. */
constexpr float text_size = 15, small_size = 13, control_height = 28, rounding = 6;

/* Dear ImGui has one context for the whole program, and so has this. */
struct Layer {
    SDL_Window *window;
    SDL_Renderer *renderer;
    ImFont *regular, *medium;
    float scale;
    silt_rect view;
    int dialog_frame;  /* the last that showed a dialog */
    int textless_keys; /* presses that were queued before text input began, and so have no text of their own */
};
extern Layer layer;

inline float px(float points) { return ImFloor(points * layer.scale + 0.5F); }
inline ImVec2 px(float x, float y) { return {px(x), px(y)}; }
inline ImU32 packed(UiColor color) { return IM_COL32(color.r, color.g, color.b, color.a); }
inline ImU32 packed(silt_color color) { return IM_COL32(color.r, color.g, color.b, 255); }

void theme_load_fonts();
void theme_apply();

/* Sets the font, and gives the colour. End with ImGui::PopFont. */
ImU32 theme_push_font(UiText style);

/* These dim with a disabled widget. */
void paint_box(const ImRect &box, ImU32 color, float radius = rounding);
void paint_border(const ImRect &box, ImU32 color);
void paint_text(const ImRect &box, ImU32 color, const char *text, float align); /* one line; 0 is left, 1 right */

float text_width(const char *text);

/* A place that can be clicked, for a widget that paints itself. */
struct ClickArea {
    ImRect box;
    bool clicked, hovered, held;
};
ClickArea add_click_area(const char *label, ImVec2 size);
ImU32 face_of(const ClickArea &area, ImU32 at_rest);

/* Pixels for a width as ui_button takes it. */
float chosen_width(float points, float fitting);

SDL_Texture *texture_of(const UiImage *image);
void textures_free_discarded();
void textures_renew_atlases(); /* after the render device has lost their pixels */
void textures_release();
