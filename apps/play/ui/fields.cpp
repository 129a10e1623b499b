/* The widgets that hold a value. */
#include "play/ui/theme.hpp"

#include "play/ui/text/wide_characters.hpp"

namespace {
/* Gives the widgets in its scope an id that is never shown. */
struct Named {
    explicit Named(const char *id) { ImGui::PushID(id); }
    ~Named() { ImGui::PopID(); }
    Named(const Named &) = delete;
    Named &operator=(const Named &) = delete;
};
} // namespace

static ImRect next_box() {
    ImVec2 at = ImGui::GetCursorScreenPos();
    return {at, at + ImVec2(ImGui::CalcItemWidth(), ImGui::GetFrameHeight())};
}

/* For a widget whose face is painted here. End with ImGui::PopStyleColor(3). */
static void push_clear_face() {
    ImGui::PushStyleColor(ImGuiCol_FrameBg, shade::none);
    ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, rgb(0xffffff, 14));
    ImGui::PushStyleColor(ImGuiCol_FrameBgActive, rgb(0xffffff, 20));
}

static bool outlined(bool edited) {
    paint_border({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()},
                 ImGui::IsItemActive() ? shade::accent : shade::line);
    return edited;
}

bool ui_slider(const char *id, double *value, double least, double most, bool logarithmic, const char *format) {
    Named named(id);
    ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
    ImRect box = next_box();
    ImRect grip;
    /* Under an id that is never active, this only tells where the grip belongs. */
    ImGui::SliderBehavior(box, ImGui::GetID("grip"), ImGuiDataType_Double, value, &least, &most, format, flags, &grip);
    paint_box(box, shade::control);
    ImRect filled(box.Min, {ImMax(grip.Max.x + 2, box.Min.x + px(10)), box.Max.y});
    paint_box(filled, shade::fill);
    if (!*format || *format == ' ' || filled.Max.x < box.GetCenter().x - px(40) ||
        filled.Max.x > box.GetCenter().x + px(46))
        paint_box({{filled.Max.x - px(6), box.Min.y + px(7)}, filled.Max - px(4, 7)}, shade::accent,
                  0); /* clear of the text */
    push_clear_face();
    bool edited = ImGui::SliderScalar("##slider", ImGuiDataType_Double, value, &least, &most, format, flags);
    ImGui::PopStyleColor(3);
    return edited;
}

bool ui_number(const char *id, double *value, const char *format) {
    Named named(id);
    /* What is being typed waits here, since the caller may give the old value anew in each frame. */
    static ImGuiID edited_id;
    static double typed;
    double shown = *value;
    if (outlined(ImGui::InputDouble("##number", &shown, 0, 0, format))) {
        edited_id = ImGui::GetItemID();
        typed = shown;
    }
    if (edited_id != ImGui::GetItemID() || ImGui::IsItemActive()) return false;
    edited_id = 0;
    *value = typed;
    return true;
}

bool ui_combo(const char *id, int *choice, const char *const *choices, int count) {
    Named named(id);
    ImRect box = next_box();
    paint_box(box, shade::control);
    if (*choice >= 0 && *choice < count)
        paint_text({box.Min + px(9, 0), box.Max - px(20, 0)}, shade::text, choices[*choice], 0);
    paint_text({box.Min, box.Max - px(8, 0)}, shade::dim, "▾", 1);
    ImGui::SetNextWindowSizeConstraints({box.GetWidth(), 0}, {box.GetWidth(), px(420)});
    push_clear_face();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(4));
    bool open = ImGui::BeginCombo("##combo", nullptr, ImGuiComboFlags_NoArrowButton);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor(3);
    if (!open) return false;
    bool chose = false;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(2));
    for (int i = 0; i < count; i++)
        if (ui_row(choices[i], i == *choice)) {
            *choice = i;
            chose = true;
        }
    ImGui::PopStyleVar();
    if (chose || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
    return chose;
}

bool ui_field(const char *id, const char *hint, char *text, size_t capacity) {
    Named named(id);
    return outlined(ImGui::InputTextWithHint("##field", hint, text, capacity, ImGuiInputTextFlags_CallbackAlways,
                                             wide_characters_join));
}

bool ui_text_area(const char *id, char *text, size_t capacity, float height) {
    Named named(id);
    /* Esc only leaves the field: Dear ImGui would take back all that was typed. */
    if (ImGui::GetActiveID() == ImGui::GetID("##area") && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::ClearActiveID();
    return outlined(ImGui::InputTextMultiline("##area", text, capacity, {-FLT_MIN, height != 0 ? px(height) : -FLT_MIN},
                                              ImGuiInputTextFlags_CallbackAlways, wide_characters_join));
}

bool ui_note(const char *id, char *text, size_t capacity) {
    Named named(id);
    const float lines = 3;
    ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_EnterReturnsTrue;
    if (!ImGui::GetIO().KeyShift) flags |= ImGuiInputTextFlags_CtrlEnterForNewLine;
    return outlined(ImGui::InputTextMultiline("##note", text, capacity, {-FLT_MIN, px(lines * text_size + 16)}, flags,
                                              wide_characters_join));
}

bool ui_color(const char *id, silt_color *color) {
    Named named(id);
    ImVec4 parts = ImColor(packed(*color));
    ImGuiColorEditFlags flags = ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop |
                                ImGuiColorEditFlags_NoSidePreview;
    if (!ImGui::ColorEdit3("##color", &parts.x, flags)) return false;
    *color = {uint8_t(IM_F32_TO_INT8_SAT(parts.x)), uint8_t(IM_F32_TO_INT8_SAT(parts.y)),
              uint8_t(IM_F32_TO_INT8_SAT(parts.z))};
    return true;
}

bool ui_is_active(void) { return ImGui::IsItemActive(); }

bool ui_just_released(void) { return ImGui::IsItemDeactivated(); }

bool ui_is_double_click(void) {
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
}

bool ui_just_entered(void) {
    return ImGui::IsItemDeactivated() &&
           (ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter));
}

void ui_focus_next(void) { ImGui::SetKeyboardFocusHere(); }
