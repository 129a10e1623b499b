/* The widgets that are clicked. They paint themselves, so that a label is never taken for an id. */
#include "play/ui/theme.hpp"

#include "play/ui/host.h"

ImU32 face_of(const ClickArea &area, ImU32 at_rest) {
    if (area.held) return shade::held;
    return area.hovered ? shade::hovered : at_rest;
}

static ImRect inset(const ImRect &box, float left, float right) {
    return {box.Min + px(left, 0), box.Max - px(right, 0)};
}

static ClickArea button_spot(const char *label, float width) {
    return add_click_area(label, {chosen_width(width, text_width(label) + px(22)), px(control_height)});
}

static bool plain_button(const char *label, float width, ImU32 at_rest, bool chosen) {
    ClickArea area = button_spot(label, width);
    paint_box(area.box, chosen ? shade::glow : face_of(area, at_rest));
    if (chosen) paint_border(area.box, shade::accent);
    paint_text(inset(area.box, 2, 2), chosen ? shade::bright : shade::text, label, 0.5F);
    return area.clicked;
}

bool ui_button(const char *label, float width) { return plain_button(label, width, shade::control, false); }
bool ui_quiet_button(const char *label, float width) { return plain_button(label, width, shade::none, false); }
bool ui_choice_button(const char *label, bool chosen, float width) {
    return plain_button(label, width, shade::control, chosen);
}

bool ui_tag(const char *label, bool chosen) {
    const float width = ImMin(ui_text_width(UI_SMALL, label) + 12, ui_width());
    ui_flow(width);
    theme_push_font(UI_SMALL);
    ClickArea area = add_click_area(label, {px(width), px(20)});
    paint_box(area.box, chosen ? shade::glow : face_of(area, shade::control));
    if (chosen) paint_border(area.box, shade::accent);
    paint_text(inset(area.box, 2, 2), chosen ? shade::bright : shade::text, label, 0.5F);
    ImGui::PopFont();
    return area.clicked;
}

bool ui_primary_button(const char *label, float width) {
    theme_push_font(UI_HEADING);
    ClickArea area = button_spot(label, width);
    paint_box(area.box, area.hovered && !area.held ? shade::bright : shade::accent);
    paint_text(inset(area.box, 2, 2), shade::on_accent, label, 0.5F);
    ImGui::PopFont();
    return area.clicked;
}

bool ui_row(const char *label, bool chosen) {
    ClickArea area = add_click_area(label, {ImGui::GetContentRegionAvail().x, px(24)});
    paint_box(area.box, chosen ? shade::glow : face_of(area, shade::none));
    paint_text(inset(area.box, 8, 4), chosen ? shade::bright : shade::text, label, 0);
    return area.clicked;
}

bool ui_switch(const char *label, bool *value) {
    ClickArea area = add_click_area(label, {ImGui::CalcItemWidth(), px(24)});
    *value = *value != area.clicked;
    paint_text(inset(area.box, 0, 40), shade::text, label, 0);
    ImRect track(area.box.Max - px(34, 21), area.box.Max - px(0, 3));
    ImU32 lit = area.hovered ? shade::bright : shade::accent;
    ImU32 unlit = area.hovered ? shade::held : shade::hovered;
    paint_box(track, *value ? lit : unlit, 9);
    ImVec2 knob(*value ? track.Max.x - px(9) : track.Min.x + px(9), track.GetCenter().y);
    ImGui::GetWindowDrawList()->AddCircleFilled(knob, px(6),
                                                ImGui::GetColorU32(*value ? shade::on_accent : shade::dim));
    return area.clicked;
}

bool ui_tabs(int *choice, const char *const *names, int count) {
    int before = *choice;
    float width = ImFloor(ImGui::GetContentRegionAvail().x / float(count));
    theme_push_font(UI_HEADING);
    for (int i = 0; i < count; i++) {
        if (i) ImGui::SameLine(0, 0);
        ClickArea area = add_click_area(names[i], {width, px(32)});
        bool chosen = i == before;
        if (area.clicked) *choice = i;
        const ImU32 unchosen = area.hovered ? shade::text : shade::dim;
        paint_text(area.box, chosen ? shade::accent : unchosen, names[i], 0.5F);
        paint_box({{area.box.Min.x, area.box.Max.y - (chosen ? px(2) : 1)}, area.box.Max},
                  chosen ? shade::accent : shade::line, 0);
    }
    ImGui::PopFont();
    return *choice != before;
}

bool ui_card(const UiImage *image, const char *title, float width, float image_height) {
    ClickArea area = add_click_area(title, {chosen_width(width, px(160)), px(image_height + 30)});
    paint_box(area.box, face_of(area, shade::raised));
    ImRect frame(area.box.Min + px(4, 4), {area.box.Max.x - px(4), area.box.Min.y + px(image_height)});
    paint_box(frame, shade::well, 0);
    if (SDL_Texture *texture = texture_of(image)) {
        ImVec2 size(float(texture->w), float(texture->h));
        size *= ImMin(frame.GetWidth() / size.x, frame.GetHeight() / size.y);
        ImVec2 at = ImFloor(frame.GetCenter() - size / 2);
        ImGui::GetWindowDrawList()->AddImage(reinterpret_cast<ImTextureID>(texture), at, at + ImFloor(size));
    }
    paint_text(inset({{area.box.Min.x, frame.Max.y}, area.box.Max}, 9, 6), area.hovered ? shade::bright : shade::text,
               title, 0);
    if (area.hovered) paint_border(area.box, shade::accent);
    return area.clicked;
}

void ui_meter(double share, UiColor color, const char *label) {
    bool labelled = label && *label;
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(labelled ? 22 : 5)});
    ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()), bar({box.Min.x, box.Max.y - px(5)}, box.Max);
    paint_box(bar, shade::hovered, 2);
    if (share > 0)
        paint_box({bar.Min, {bar.Min.x + bar.GetWidth() * float(ImMin(share, 1.0)), bar.Max.y}}, packed(color), 2);
    theme_push_font(UI_SMALL);
    if (labelled) paint_text({box.Min, box.Max - px(0, 7)}, shade::text, label, 0);
    ImGui::PopFont();
}

bool ui_timeline(double *share, float width) {
    ClickArea area = add_click_area("timeline", {chosen_width(width, 0), px(control_height)});
    ImRect track({area.box.Min.x + px(8), area.box.GetCenter().y - px(2)},
                 {area.box.Max.x - px(8), area.box.GetCenter().y + px(2)});
    bool dragged = area.held && track.GetWidth() > 0 && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0);
    if (dragged) *share = ImSaturate((ImGui::GetMousePos().x - track.Min.x) / track.GetWidth());
    float x = ImLerp(track.Min.x, track.Max.x, float(*share));
    paint_box(track, shade::hovered, 2);
    paint_box({track.Min, {x, track.Max.y}}, shade::accent, 2);
    ImGui::GetWindowDrawList()->AddCircleFilled({x, track.GetCenter().y}, px(area.hovered || area.held ? 8 : 6),
                                                ImGui::GetColorU32(shade::bright));
    return dragged;
}
