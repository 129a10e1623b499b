/* The widgets that show a picture or a colour. */
#include "play/ui/theme.hpp"

static ImU32 packed(SpritePixel pixel) { return IM_COL32(pixel.r, pixel.g, pixel.b, pixel.a); }

/* As large as fits, by a whole number where it can, so that the pixels stay square and sharp. */
static void paint_sprite(const ImRect &box, const Sprite &sprite) {
    float side = ImMin(box.GetWidth() / float(sprite.width), box.GetHeight() / float(sprite.height));
    if (side >= 1) side = ImMin(ImFloor(side), px(9));
    const ImVec2 corner = ImFloor(box.GetCenter() - ImVec2(float(sprite.width), float(sprite.height)) * side / 2);
    ImDrawList *list = ImGui::GetWindowDrawList();
    for (int y = 0; y < sprite.height; y++) {
        const SpritePixel *row = sprite.pixels + ptrdiff_t(y) * sprite.width;
        for (int x = 0, end = 0; x < sprite.width; x = end) {
            while (end < sprite.width && packed(row[end]) == packed(row[x])) end++;
            list->AddRectFilled(corner + ImVec2(float(x), float(y)) * side,
                                corner + ImVec2(float(end), float(y + 1)) * side, ImGui::GetColorU32(packed(row[x])));
        }
    }
}

static void paint_face(const ClickArea &area, ImU32 at_rest, bool chosen) {
    paint_box(area.box, chosen ? shade::glow : face_of(area, at_rest));
    if (chosen) paint_border(area.box, shade::accent);
}

/* A long name gets smaller letters before it is cut. */
static void paint_name(const ImRect &box, const char *name, ImU32 color) {
    const float sizes[] = {small_size, 12, 11};
    for (const float &size : sizes) {
        ImGui::PushFont(layer.regular, size);
        const bool is_last = text_width(name) <= box.GetWidth() || &size == &sizes[2];
        if (is_last) paint_text(box, color, name, 0.5F);
        ImGui::PopFont();
        if (is_last) return;
    }
}

/* More than a digit would run into the picture, so it gets a plate. */
static void paint_corner(const ImRect &box, const char *text) {
    ImGui::PushFont(layer.regular, 11);
    const ImRect plate({box.Max.x - text_width(text) - px(7), box.Min.y + px(2)},
                       {box.Max.x - px(1), box.Min.y + px(14)});
    if (text[1]) paint_box(plate, shade::well, 4);
    paint_text(plate, text[1] ? shade::text : shade::dim, text, 0.5F);
    ImGui::PopFont();
}

bool ui_tile(const UiTile *tile, float width, float height) {
    const ClickArea area = add_click_area(tile->name, {chosen_width(width, 0), px(height)});
    if (!ImGui::IsItemVisible()) return area.clicked;
    paint_face(area, tile->is_tool ? shade::control : shade::raised, tile->is_chosen);
    const float foot = tile->hides_name ? 3 : 16;
    const ImRect &box = area.box;
    paint_sprite({box.Min + px(3, 3), box.Max - px(3, foot)}, *tile->sprite);
    if (!tile->hides_name)
        paint_name({{box.Min.x + px(1), box.Max.y - px(foot + 1)}, box.Max - px(1, 2)}, tile->name,
                   tile->is_chosen ? shade::bright : shade::text);
    if (tile->corner && *tile->corner) paint_corner(box, tile->corner);
    return area.clicked;
}

void ui_sprite(const Sprite *sprite, float width, float height) {
    ImGui::Dummy(px(width, height));
    paint_sprite({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, *sprite);
}

bool ui_swatch_tab(const char *label, silt_color color, bool chosen) {
    const float gap = 3, swatch_width = 15;
    const float width = ImMin(ui_text_width(UI_SMALL, label) + swatch_width + 5, ui_width());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(gap, gap));
    ui_flow(width + 2);
    theme_push_font(UI_SMALL);
    const ClickArea area = add_click_area(label, {px(width + 1), px(21)});
    paint_face(area, shade::control, chosen);
    const ImVec2 swatch = area.box.Min + px(5, 7);
    paint_box({swatch, swatch + px(7, 7)}, packed(color), 2);
    paint_text({area.box.Min + px(swatch_width, 0), area.box.Max}, chosen ? shade::bright : shade::text, label, 0);
    ImGui::PopFont();
    ImGui::PopStyleVar();
    return area.clicked;
}

bool ui_color_button(const silt_color *color, bool chosen, float width) {
    const ClickArea area = add_click_area("colour", {chosen_width(width, 0), px(control_height)});
    paint_face(area, shade::control, chosen);
    const ImRect inside(area.box.Min + px(4, 4), area.box.Max - px(4, 4));
    if (color) paint_box(inside, packed(*color), 3);
    const ImU32 samples[] = {rgb(0xe85442), rgb(0xf4c870), rgb(0x488ee2), rgb(0x68c464)};
    for (int i = 0; !color && i < 4; i++)
        ImGui::GetWindowDrawList()->AddCircleFilled(inside.GetCenter() + px(i % 2 ? 4 : -4, i < 2 ? -4 : 4), px(3),
                                                    ImGui::GetColorU32(samples[i]));
    return area.clicked;
}
