/* The built-in scenes and presets, as cards whose pictures arrive one by one. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "play/workspace/state.h"

#include "host/clock.h"

static const double min_seconds_of_work = 0.012;
static const double max_seconds_of_work = 0.15;
static const float min_card_width = 160;

static void add_cards(Gallery *gallery, const char *(*name_at)(size_t), bool is_preset) {
    for (size_t i = 0; name_at(i) && gallery->count < MAX_SCENE_CARDS; i++) {
        SceneCard *card = &gallery->cards[gallery->count++];
        *card = (SceneCard){.name = name_at(i), .is_preset = is_preset};
        silt_scene *scene = silt_scene_builtin(card->name, NULL, NULL);
        bool has_title = scene && *silt_scene_title(scene);
        snprintf(card->title, sizeof card->title, "%s", has_title ? silt_scene_title(scene) : card->name);
        snprintf(card->about, sizeof card->about, "%s", scene ? silt_scene_about(scene) : "");
        silt_scene_destroy(scene);
    }
}

/* Works for half of each frame's time, so that the thumbnails advance on a slow display and a fast one stays smooth. */
static void render_thumbnails(Gallery *gallery, double frame_seconds) {
    double end = clock_seconds() + fmin(max_seconds_of_work, fmax(min_seconds_of_work, frame_seconds / 2));
    Thumbnail *thumbnail = &gallery->thumbnail;
    if (gallery->finished < gallery->count) workspace_wake();
    while (gallery->finished < gallery->count && clock_seconds() < end) {
        SceneCard *card = &gallery->cards[gallery->finished];
        if (!thumbnail_advance(thumbnail, card->name, end - clock_seconds(), clock_seconds)) continue;
        if (thumbnail->is_drawn) card->image = ui_image_create(thumbnail->pixels, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        gallery->finished++;
    }
}

static const SceneCard *show_cards(const Gallery *gallery, bool presets) {
    int columns = (int)fmaxf(1, (ui_width() + UI_GAP) / (min_card_width + UI_GAP));
    int shown = 0;
    float width = ui_share(columns);
    const SceneCard *chosen = NULL;
    for (int i = 0; i < gallery->count; i++) {
        const SceneCard *card = &gallery->cards[i];
        if (card->is_preset != presets) continue;
        if (shown++ % columns) ui_same_line();
        ui_push(i);
        if (ui_card(card->image, card->title, width, width * THUMBNAIL_HEIGHT / THUMBNAIL_WIDTH)) chosen = card;
        ui_help(card->about);
        ui_pop();
    }
    return chosen;
}

void workspace_gallery_dialog(Workspace *workspace) {
    Gallery *gallery = &workspace->gallery;
    if (!gallery->count) {
        add_cards(gallery, silt_builtin_scene_name, false);
        add_cards(gallery, silt_preset_name, true);
    }
    render_thumbnails(gallery, workspace->frame_seconds);
    bool open = true;
    if (ui_begin_dialog("Scenes", &open, 1080, 640)) {
        ui_begin_scroll("cards", 0);
        const SceneCard *scene = show_cards(gallery, false);
        ui_space(UI_GAP);
        ui_text(UI_HEADING, "Presets of the ecosystem");
        const SceneCard *preset = show_cards(gallery, true);
        ui_end_scroll();
        const SceneCard *chosen = scene ? scene : preset;
        if (chosen && document_open_builtin(&workspace->document, chosen->name, workspace->display_shape)) open = false;
        ui_end_dialog();
    }
    if (!open) workspace->dialog = DIALOG_NONE;
}

void workspace_release_gallery(Workspace *workspace) {
    for (int i = 0; i < workspace->gallery.count; i++)
        if (workspace->gallery.cards[i].image) ui_image_destroy(workspace->gallery.cards[i].image);
    thumbnail_release(&workspace->gallery.thumbnail);
    memset(&workspace->gallery, 0, sizeof workspace->gallery);
}
