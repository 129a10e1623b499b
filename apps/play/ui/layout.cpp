/* What holds widgets: lines, panels, dialogs and tooltips; and text. */
#include "play/ui/theme.hpp"

constexpr ImGuiWindowFlags fixed =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;

float ui_height(void) { return ImGui::GetContentRegionAvail().y / layer.scale; }

float ui_width(void) { return ImGui::GetContentRegionAvail().x / layer.scale; }
float ui_share(int count) { return ImFloor((ui_width() - float(UI_GAP * (count - 1))) / float(count)); }
void ui_same_line(void) { ImGui::SameLine(); }
void ui_next_width(float width) { ImGui::SetNextItemWidth(chosen_width(width, px(100))); }
void ui_space(float height) { ImGui::Dummy({0, px(height)}); }
void ui_rule(void) { ImGui::Separator(); }
void ui_begin_gaps(float gap) { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(gap, gap)); }
void ui_end_gaps(void) { ImGui::PopStyleVar(); }
void ui_push(int id) { ImGui::PushID(id); }
void ui_pop(void) { ImGui::PopID(); }
void ui_begin_disabled(bool disabled) { ImGui::BeginDisabled(disabled); }
void ui_end_disabled(void) { ImGui::EndDisabled(); }

void ui_flow(float next_width) {
    float end = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    float next = ImGui::GetCurrentWindow()->DC.CursorPosPrevLine.x + ImGui::GetStyle().ItemSpacing.x;
    if (next + next_width * layer.scale <= end + px(2)) ImGui::SameLine();
}

void ui_keep_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImMax(ImGui::GetContentRegionAvail().x - px(width), 0.0F));
}

void ui_begin_columns(void) { ImGui::Columns(2, nullptr, false); }
void ui_next_column(void) { ImGui::NextColumn(); }
void ui_end_columns(void) { ImGui::Columns(1); }

bool ui_section(const char *title, bool starts_open) {
    ImGuiID id = ImGui::GetID(title);
    ClickArea area = add_click_area(title, {ImGui::GetContentRegionAvail().x, px(control_height)});
    bool open = ImGui::GetStateStorage()->GetBool(id, starts_open) != area.clicked;
    ImGui::GetStateStorage()->SetBool(id, open);
    paint_box({{area.box.Min.x, area.box.Max.y - 1}, area.box.Max}, shade::line, 0);
    theme_push_font(UI_HEADING);
    paint_text({area.box.Min, area.box.Max - px(20, 0)}, area.hovered ? shade::bright : shade::text, title, 0);
    paint_text({area.box.Min, area.box.Max - px(4, 0)}, shade::dim, open ? "▾" : "▸", 1);
    ImGui::PopFont();
    return open;
}

void ui_begin_scroll(const char *id, float height) {
    ImGui::BeginChild(id, {0, px(height)}, 0, ImGuiWindowFlags_NoBackground);
    ImGui::PushItemWidth(-FLT_MIN);
}

void ui_end_scroll(void) {
    ImGui::PopItemWidth();
    ImGui::EndChild();
}

static void begin_fixed(const char *id, ImVec2 at, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(at);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::Begin(id, nullptr, fixed | flags);
    ImGui::PopStyleVar(2);
}

static void begin_part(const char *id, silt_rect place, ImVec2 padding) {
    ImVec2 at(float(place.x), float(place.y)), size(float(place.width), float(place.height));
    begin_fixed(id, at, size, padding, ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImDrawList *list = ImGui::GetWindowDrawList();
    list->PushClipRect(at, at + size);
    /* One line, on the side that faces the world. */
    if (place.x > 0)
        list->AddRectFilled(at, {at.x + 1, at.y + size.y}, shade::line);
    else if (place.y > 0)
        list->AddRectFilled(at, {size.x, at.y + 1}, shade::line);
    else
        list->AddRectFilled({0, size.y - 1}, size, shade::line);
    list->PopClipRect();
    ImGui::PushItemWidth(-FLT_MIN);
}

void ui_begin_bar(const char *id, silt_rect place) { begin_part(id, place, px(10, 8)); }
void ui_begin_panel(const char *id, silt_rect place) { begin_part(id, place, px(12, 8)); }

bool ui_floating_button(const char *label, silt_rect place) {
    const ImVec2 size(float(place.width), float(place.height));
    begin_fixed(label, {float(place.x), float(place.y)}, size, {0, 0},
                ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                    ImGuiWindowFlags_NoFocusOnAppearing);
    const bool clicked = ui_button(label, -1);
    ImGui::End();
    return clicked;
}

void ui_end_panel(void) {
    ImGui::PopItemWidth();
    ImGui::End();
}

/* A dialog is a child of a window that covers all, and so takes every click. It needs no opening or closing. */
bool ui_begin_dialog(const char *title, bool *open, float width, float height) {
    if (open && !*open) return false;
    bool menu_was_open = ui_has_menu();
    layer.dialog_frame = ImGui::GetFrameCount();
    ImVec2 whole = ImGui::GetIO().DisplaySize;
    ImVec2 most = whole - px(32, 32);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, rgb(0x07080b, 170));
    begin_fixed(title, {0, 0}, whole, {0, 0}, 0);
    ImGui::PopStyleColor();
    bool escaped = ImGui::IsWindowFocused(ImGuiFocusedFlags_RootAndChildWindows) && !ImGui::IsWindowAppearing() &&
                   !menu_was_open && ImGui::IsKeyPressed(ImGuiKey_Escape, false);

    ImVec2 size = ImMin(px(width, height), most);
    float shown = height > 0 ? size.y : ImGui::GetStateStorage()->GetFloat(ImGui::GetID("height"), most.y / 2);
    ImGui::SetCursorPos(ImFloor((whole - ImVec2(size.x, shown)) / 2));
    ImGui::SetNextWindowSizeConstraints({0, 0}, most);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, shade::panel);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 16));
    ImGui::BeginChild("dialog", size,
                      ImGuiChildFlags_Borders |
                          (height > 0 ? 0 : ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize));
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::PushItemWidth(-FLT_MIN);

    ui_label(UI_TITLE, title, ui_width() - 40);
    if (open) {
        ui_keep_right(control_height);
        if (ui_quiet_button("✖", control_height) || escaped) *open = false;
    }
    ui_space(0);
    return true;
}

void ui_end_dialog(void) {
    ImGui::PopItemWidth();
    ImGui::EndChild();
    ImGui::GetStateStorage()->SetFloat(ImGui::GetID("height"), ImGui::GetItemRectSize().y);
    ImGui::End();
}

/* Dear ImGui also wraps after a full stop, which would split 0.1 or scene.yaml; so lines are broken here, at spaces. */
static void break_lines(ImGuiTextBuffer &text, float width) {
    char *line = text.Buf.begin();
    char *space = nullptr;
    for (char *at = line; at != text.Buf.end(); at++) {
        if (*at && *at != ' ' && *at != '\n') continue;
        if (space && ImGui::CalcTextSize(line, at).x > width) {
            *space = '\n';
            line = space + 1;
        }
        space = *at == ' ' ? at : nullptr;
        if (!space) line = at + 1;
    }
}

void ui_text(UiText style, const char *text) {
    ImGui::PushStyleColor(ImGuiCol_Text, theme_push_font(style));
    ImGuiWindow *window = ImGui::GetCurrentWindow();
    /* Beside a widget that paints itself, text is centred on it. */
    if (window->DC.IsSameLine)
        window->DC.CurrLineTextBaseOffset = ImFloor(
            ImClamp(window->DC.CurrLineSize.y - ImGui::GetFontSize(), 0.0F, px(control_height) - ImGui::GetFontSize()) /
            2);
    ImGuiTextBuffer lines;
    lines.append(text);
    break_lines(lines, ImGui::GetContentRegionAvail().x);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(lines.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    ImGui::PopStyleColor();
}

void ui_print(UiText style, const char *format, ...) { /* NOLINT(cert-dcl50-cpp): it is called from C */
    ImGuiTextBuffer text;
    va_list arguments;
    va_start(arguments, format);
    text.appendfv(format, arguments);
    va_end(arguments);
    ui_text(style, text.c_str());
}

void ui_label(UiText style, const char *text, float width) {
    ImU32 color = theme_push_font(style);
    ImGui::Dummy(
        {chosen_width(width, text_width(text)), style == UI_SMALL ? ImGui::GetFontSize() : px(control_height)});
    paint_text({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, color, text, 0);
    ImGui::PopFont();
}

float ui_text_width(UiText style, const char *text) {
    theme_push_font(style);
    float width = text_width(text) / layer.scale;
    ImGui::PopFont();
    return width;
}

void ui_fact(const char *name, const char *value) {
    ImGui::BeginGroup();
    ui_text(UI_DIM, name);
    ImGui::SameLine(0, px(12));
    float spare = ImGui::GetContentRegionAvail().x - text_width(value) - 1;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImMax(spare, 0.0F));
    ui_text(UI_PLAIN, value);
    ImGui::EndGroup();
}

void ui_key_line(const char *keys, const char *does) {
    float start = ImGui::GetCursorPosX();
    float column = px(160);
    ImGui::PushStyleColor(ImGuiCol_Text, shade::accent);
    ImGui::PushTextWrapPos(start + column - px(10));
    ImGui::TextUnformatted(keys);
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + column);
    ImGui::TextWrapped("%c%s", SDL_toupper(does[0]), does + 1);
}

static void begin_tooltip(float width) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::SetNextWindowSize({width + 2 * ImGui::GetStyle().WindowPadding.x, 0});
    ImGui::BeginTooltip();
}

void ui_begin_tooltip(void) { begin_tooltip(px(190)); }

void ui_end_tooltip(void) {
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

/* At the foot of the window there is no room below, so a tooltip would cover what is beside its widget. */
static void keep_tooltip_above(float width) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    if (ImGui::GetItemRectMax().y < display.y - px(80)) return;
    const float furthest = display.x - width - 2 * ImGui::GetStyle().WindowPadding.x;
    ImGui::SetNextWindowPos({ImMin(ImGui::GetMousePos().x, furthest), ImGui::GetItemRectMin().y - px(UI_GAP)},
                            ImGuiCond_Always, {0, 1});
}

void ui_help(const char *text) {
    if (!text || !*text || ImGui::IsAnyMouseDown() || !ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip)) return;
    const float width = ImMin(text_width(text) + 1, px(300));
    keep_tooltip_above(width);
    begin_tooltip(width);
    ui_text(UI_PLAIN, text);
    ui_end_tooltip();
}

void ui_caption(const char *text, bool at_foot) {
    if (!*text) return;
    ImVec2 at = ImVec2(float(layer.view.x), float(layer.view.y)) + px(12, 12);
    ImVec2 padding = px(10, 6);
    if (at_foot) at.y += float(layer.view.height) - px(24) - 2 * padding.y - ImGui::GetFontSize();
    ImDrawList *list = ImGui::GetBackgroundDrawList();
    list->AddRectFilled(at, at + ImGui::CalcTextSize(text) + padding * 2, ImGui::GetColorU32(shade::raised, 0.85F),
                        px(6));
    list->AddText(at + padding, shade::text, text);
}

float ui_toast(const char *text, bool is_error, float opacity, float rise) {
    const silt_rect &view = layer.view;
    ImVec2 padding = px(16, 10);
    float wrap = ImMin(px(620), float(view.width) - px(64));
    ImVec2 size = ImGui::CalcTextSize(text, nullptr, false, wrap) + padding * 2;
    ImVec2 at = ImFloor(
        ImVec2(float(view.x) + (float(view.width) - size.x) / 2, float(view.y + view.height) - px(rise) - size.y));
    ImDrawList *list = ImGui::GetForegroundDrawList();
    list->AddRectFilled(at, at + size, ImGui::GetColorU32(shade::raised, opacity * 0.96F), px(8));
    list->AddRect(at, at + size, ImGui::GetColorU32(is_error ? shade::error : shade::held, opacity), px(8), 0, px(1));
    list->AddText(nullptr, 0, at + padding, ImGui::GetColorU32(shade::text, opacity), text, nullptr, wrap);
    return size.y / layer.scale;
}
