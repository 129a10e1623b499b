/* Dear ImGui's textures and triangles, through SDL's renderer. */
#include "play/ui/theme.hpp"

static ImVector<SDL_Texture *> discarded; /* the frame on show may still use them */
static ImVector<SDL_FColor> colors;

static SDL_Texture *make_texture(const void *pixels, int width, int height) {
    SDL_Texture *texture =
        SDL_CreateTexture(layer.renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    if (!texture) return nullptr;
    SDL_UpdateTexture(texture, nullptr, pixels, 4 * width);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

UiImage *ui_image_create(const uint8_t *pixels, int width, int height) {
    return reinterpret_cast<UiImage *>(make_texture(pixels, width, height));
}

SDL_Texture *texture_of(const UiImage *image) { return reinterpret_cast<SDL_Texture *>(const_cast<UiImage *>(image)); }

void ui_image_destroy(UiImage *image) {
    if (image) discarded.push_back(texture_of(image));
}

void textures_free_discarded() {
    for (SDL_Texture *texture : discarded) SDL_DestroyTexture(texture);
    discarded.clear();
}

static SDL_Texture *texture_of(ImTextureID id) {
    return reinterpret_cast<SDL_Texture *>(id); /* NOLINT(performance-no-int-to-ptr): Dear ImGui keeps it as a number */
}

static void drop_atlas(ImTextureData &atlas) {
    if (atlas.TexID) SDL_DestroyTexture(texture_of(atlas.TexID));
    atlas.SetTexID(ImTextureID_Invalid);
    atlas.SetStatus(ImTextureStatus_Destroyed);
}

void textures_release() {
    textures_free_discarded();
    for (ImTextureData *atlas : ImGui::GetPlatformIO().Textures) drop_atlas(*atlas);
    colors.clear();
}

void textures_renew_atlases() {
    for (ImTextureData *atlas : ImGui::GetPlatformIO().Textures) {
        if (atlas->Status != ImTextureStatus_OK && atlas->Status != ImTextureStatus_WantUpdates) continue;
        SDL_DestroyTexture(texture_of(atlas->TexID));
        atlas->SetTexID(reinterpret_cast<ImTextureID>(make_texture(atlas->GetPixels(), atlas->Width, atlas->Height)));
    }
}

/* Glyphs are drawn into an atlas when they are first needed, at the size that is needed. */
static void tend_atlas(ImTextureData &atlas) {
    if (atlas.Status == ImTextureStatus_WantCreate) {
        atlas.SetTexID(reinterpret_cast<ImTextureID>(make_texture(atlas.GetPixels(), atlas.Width, atlas.Height)));
        atlas.SetStatus(ImTextureStatus_OK);
    } else if (atlas.Status == ImTextureStatus_WantUpdates) {
        SDL_Rect part = {atlas.UpdateRect.x, atlas.UpdateRect.y, atlas.UpdateRect.w, atlas.UpdateRect.h};
        SDL_UpdateTexture(texture_of(atlas.TexID), &part, atlas.GetPixelsAt(part.x, part.y), atlas.GetPitch());
        atlas.SetStatus(ImTextureStatus_OK);
    } else if (atlas.Status == ImTextureStatus_WantDestroy) {
        drop_atlas(atlas);
    }
}

static void draw_list(const ImDrawList &list) {
    colors.resize(list.VtxBuffer.Size);
    for (int i = 0; i < colors.Size; i++) {
        ImVec4 color = ImGui::ColorConvertU32ToFloat4(list.VtxBuffer[i].col);
        colors[i] = {color.x, color.y, color.z, color.w};
    }
    for (const ImDrawCmd &command : list.CmdBuffer) {
        const ImVec4 &edges = command.ClipRect;
        SDL_Rect clip = {int(edges.x), int(edges.y), int(edges.z - edges.x), int(edges.w - edges.y)};
        if (!command.ElemCount || SDL_RectEmpty(&clip)) continue;
        SDL_SetRenderClipRect(layer.renderer, &clip);
        const ImDrawVert *first = list.VtxBuffer.Data + command.VtxOffset;
        SDL_RenderGeometryRaw(
            layer.renderer,
            texture_of(command.TexRef._TexData ? command.TexRef._TexData->TexID : command.TexRef._TexID), &first->pos.x,
            sizeof *first, colors.Data + command.VtxOffset, sizeof(SDL_FColor), &first->uv.x, sizeof *first,
            colors.Size - int(command.VtxOffset), list.IdxBuffer.Data + command.IdxOffset, int(command.ElemCount),
            sizeof(ImDrawIdx));
    }
}

void ui_draw(void) {
    const ImDrawData *frame = ImGui::GetDrawData();
    if (!frame) return;
    for (ImTextureData *atlas : *frame->Textures) tend_atlas(*atlas);
    for (const ImDrawList *list : frame->CmdLists) draw_list(*list);
    SDL_SetRenderClipRect(layer.renderer, nullptr);
}

static ImDrawList *begin_mark() {
    ImDrawList *list = ImGui::GetBackgroundDrawList();
    const silt_rect &view = layer.view;
    list->PushClipRect({float(view.x), float(view.y)}, {float(view.x + view.width), float(view.y + view.height)});
    return list;
}

/* It keeps a light line in sight against a bright sky. */
static ImU32 shadow_of(UiColor color) { return IM_COL32(0, 0, 0, color.a / 2); }

void ui_mark_line(UiPoint from, UiPoint to, UiColor color) {
    ImDrawList *list = begin_mark();
    list->AddLine(ImVec2(from.x, from.y) + px(1, 1), ImVec2(to.x, to.y) + px(1, 1), shadow_of(color), px(1));
    list->AddLine({from.x, from.y}, {to.x, to.y}, packed(color), px(1));
    list->PopClipRect();
}

void ui_mark_circle(UiPoint centre, float radius, UiColor color, bool filled) {
    ImDrawList *list = begin_mark();
    if (filled)
        list->AddCircleFilled({centre.x, centre.y}, radius, packed(color));
    else
        list->AddCircle({centre.x, centre.y}, radius, packed(color), 0, px(1));
    list->PopClipRect();
}

void ui_mark_rect(UiPoint from, UiPoint to, UiColor color, bool filled) {
    ImDrawList *list = begin_mark();
    ImVec2 one(from.x, from.y), other(to.x, to.y);
    if (filled) {
        list->AddRectFilled(ImMin(one, other), ImMax(one, other), packed(color));
    } else {
        list->AddRect(ImMin(one, other) - px(1, 1), ImMax(one, other) + px(1, 1), shadow_of(color), 0, 0, px(1));
        list->AddRect(ImMin(one, other), ImMax(one, other), packed(color), 0, 0, px(1));
    }
    list->PopClipRect();
}

void ui_show_hand_cursor(void) { ImGui::SetMouseCursor(ImGuiMouseCursor_Hand); }
