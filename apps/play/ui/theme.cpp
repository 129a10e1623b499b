#include "play/ui/theme.hpp"

#include <implot.h>

#include "play/ui/text/system_fonts.h"

/* Fonts for Chinese, Japanese and Korean leave more room around a character, which would make it too small to read. */
constexpr float system_font_size = text_size * 1.25F;

static ImFont *add_font(const FontFile &file, int face, float size, bool merged) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontNo = ImU32(face);
    config.MergeMode = merged;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char *>(file.start), int(file.end - file.start), size,
                                                      &config);
}

static ImFont *add_font_with_fallbacks(const FontFile &file, const SystemFont *fallbacks, int count) {
    ImFont *font = add_font(file, 0, text_size, false);
    add_font(font_symbols, 0, text_size, true);
    ImGuiIO &io = ImGui::GetIO();
    io.ConfigErrorRecoveryEnableAssert = false; /* a font that it cannot read is left out */
    for (int i = 0; i < count; i++) add_font(fallbacks[i].file, fallbacks[i].face, system_font_size, true);
    io.ConfigErrorRecoveryEnableAssert = true;
    return font;
}

void theme_load_fonts() {
    SystemFont fallbacks[MAX_SYSTEM_FONTS];
    int count = system_fonts_find(fallbacks);
    layer.regular = add_font_with_fallbacks(font_regular, fallbacks, count);
    layer.medium = add_font_with_fallbacks(font_medium, fallbacks, count);
}

static void set_colors(ImGuiStyle &style) {
    const struct {
        ImGuiCol part;
        ImU32 color;
    } colors[] = {
        {ImGuiCol_Text, shade::text},
        {ImGuiCol_TextDisabled, shade::dim},
        {ImGuiCol_WindowBg, shade::panel},
        {ImGuiCol_ChildBg, shade::none},
        {ImGuiCol_PopupBg, shade::raised},
        {ImGuiCol_Border, shade::hovered},
        {ImGuiCol_FrameBg, shade::well},
        {ImGuiCol_FrameBgHovered, shade::control},
        {ImGuiCol_FrameBgActive, shade::control},
        {ImGuiCol_ScrollbarBg, shade::none},
        {ImGuiCol_ScrollbarGrab, shade::hovered},
        {ImGuiCol_ScrollbarGrabHovered, shade::held},
        {ImGuiCol_ScrollbarGrabActive, shade::accent},
        {ImGuiCol_SliderGrab, shade::none},
        {ImGuiCol_SliderGrabActive, shade::none},
        {ImGuiCol_CheckMark, shade::accent},
        {ImGuiCol_Button, shade::control},
        {ImGuiCol_ButtonHovered, shade::hovered},
        {ImGuiCol_ButtonActive, shade::held},
        {ImGuiCol_Header, shade::glow},
        {ImGuiCol_HeaderHovered, shade::hovered},
        {ImGuiCol_HeaderActive, shade::held},
        {ImGuiCol_Separator, shade::line},
        {ImGuiCol_TextSelectedBg, shade::fill},
        {ImGuiCol_InputTextCursor, shade::accent},
        {ImGuiCol_NavCursor, shade::none},
    };
    for (const auto &entry : colors) style.Colors[entry.part] = ImColor(entry.color);
}

static void style_plots() {
    ImPlotStyle &style = ImPlot::GetStyle();
    style.PlotPadding = px(0, 4);
    style.LabelPadding = px(4, 3);
    style.LegendPadding = style.LegendInnerPadding = px(2, 2);
    style.PlotBorderSize = 0;
    style.MinorAlpha = 0;
    style.MajorTickLen = style.MinorTickLen = {0, 0};
    style.FitPadding = {0, 0.1F};
    style.PlotMinSize = px(60, 40);
    style.Colors[ImPlotCol_FrameBg] = style.Colors[ImPlotCol_LegendBorder] = ImColor(shade::none);
    style.Colors[ImPlotCol_LegendBg] = ImColor(shade::none);
    style.Colors[ImPlotCol_PlotBg] = ImColor(shade::well);
    style.Colors[ImPlotCol_AxisText] = ImColor(shade::dim);
    style.Colors[ImPlotCol_AxisGrid] = ImColor(shade::line);
}

void theme_apply() {
    ImGuiStyle &style = ImGui::GetStyle();
    style.FontSizeBase = text_size;
    style.FontScaleDpi = layer.scale;
    style.WindowPadding = px(12, 10);
    style.FramePadding = {px(9), (px(control_height) - px(text_size)) / 2};
    style.ItemSpacing = px(UI_GAP, UI_GAP);
    style.ItemInnerSpacing = px(6, 4);
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.WindowRounding = style.ChildRounding = style.PopupRounding = px(8);
    style.FrameRounding = style.ScrollbarRounding = px(rounding);
    style.ScrollbarSize = px(11);
    style.GrabMinSize = px(4);
    style.DisabledAlpha = 0.4F;
    style.HoverStationaryDelay = 0.1F;
    style.HoverDelayShort = 0.3F;
    style.AntiAliasedLinesUseTex = false; /* SDL's software renderer cannot filter them */
    set_colors(style);
    style_plots();
}

ImU32 theme_push_font(UiText style) {
    switch (style) {
    case UI_SMALL: ImGui::PushFont(layer.regular, small_size); return shade::dim;
    case UI_HEADING: ImGui::PushFont(layer.medium, text_size); return shade::text;
    case UI_TITLE: ImGui::PushFont(layer.medium, 20); return shade::text;
    case UI_DIM: ImGui::PushFont(layer.regular, text_size); return shade::dim;
    case UI_ACCENT: ImGui::PushFont(layer.regular, text_size); return shade::accent;
    case UI_ERROR: ImGui::PushFont(layer.regular, text_size); return shade::error;
    default: ImGui::PushFont(layer.regular, text_size); return shade::text;
    }
}

void paint_box(const ImRect &box, ImU32 color, float radius) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, ImGui::GetColorU32(color), px(radius));
}

void paint_border(const ImRect &box, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max, ImGui::GetColorU32(color), px(rounding), 0,
                                        ImMax(px(1), 1.0F));
}

float text_width(const char *text) { return ImGui::CalcTextSize(text).x; }

void paint_text(const ImRect &box, ImU32 color, const char *text, float align) {
    ImVec2 size = ImGui::CalcTextSize(text);
    ImVec2 at = ImFloor(
        box.Min + ImVec2(ImMax(box.GetWidth() - size.x, 0.0F) * align, (box.GetHeight() - ImGui::GetFontSize()) / 2));
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), at, box.Max, box.Max.x, text, text + strcspn(text, "\n"),
                              &size);
    ImGui::PopStyleColor();
}

/* Two widgets may bear one label, so each is known by its label and by how many of that label came before it. */
ClickArea add_click_area(const char *label, ImVec2 size) {
    static ImGuiStorage seen;
    static int seen_frame;
    if (seen_frame != ImGui::GetFrameCount()) seen.Data.resize(0);
    seen_frame = ImGui::GetFrameCount();
    ImGui::PushID(label);
    ImGui::PushID((*seen.GetIntRef(ImGui::GetID("spot")))++);
    bool clicked = ImGui::InvisibleButton("spot", ImMax(size, ImVec2(1, 1)));
    ImGui::PopID();
    ImGui::PopID();
    return {{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, clicked, ImGui::IsItemHovered(), ImGui::IsItemActive()};
}

float chosen_width(float points, float fitting) {
    if (points < 0) return ImGui::GetContentRegionAvail().x;
    return points > 0 ? ImFloor(points * layer.scale + 0.01F) : fitting;
}
