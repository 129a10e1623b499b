/* The built-in scenes and presets, as cards whose pictures arrive one by one. */
#include <math.h>
#include <stdio.h>

#include "play/panels/desk.h"

static const double least_seconds_of_work = 0.012, most_seconds_of_work = 0.15;
static const float least_card_width = 160;

static void list_exhibits(Gallery *gallery, const char *(*name_at)(size_t), bool is_preset) {
    for (size_t i = 0; name_at(i) && gallery->count < MOST_EXHIBITS; i++) {
        Exhibit *exhibit = &gallery->exhibits[gallery->count++];
        *exhibit = (Exhibit){.name = name_at(i), .is_preset = is_preset};
        silt_scene *scene = silt_scene_builtin(exhibit->name, NULL, NULL);
        bool has_title = scene && *silt_scene_title(scene);
        snprintf(exhibit->title, sizeof exhibit->title, "%s", has_title ? silt_scene_title(scene) : exhibit->name);
        snprintf(exhibit->about, sizeof exhibit->about, "%s", scene ? silt_scene_about(scene) : "");
        silt_scene_destroy(scene);
    }
}

/* For half of each frame, so that a slow display does not starve the work, nor the work a fast display. */
static void develop(Gallery *gallery, double frame_seconds) {
    double end = launch_clock() + fmin(most_seconds_of_work, fmax(least_seconds_of_work, frame_seconds / 2));
    Thumbnail *thumbnail = &gallery->thumbnail;
    if (gallery->finished < gallery->count) desk_wake();
    while (gallery->finished < gallery->count && launch_clock() < end) {
        Exhibit *exhibit = &gallery->exhibits[gallery->finished];
        if (!thumbnail_advance(thumbnail, exhibit->name, end - launch_clock())) continue;
        if (thumbnail->is_drawn) exhibit->image = ui_image_create(thumbnail->pixels, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        gallery->finished++;
    }
}

static const Exhibit *show_cards(const Gallery *gallery, bool presets) {
    int columns = (int)fmaxf(1, (ui_width() + UI_GAP) / (least_card_width + UI_GAP)), shown = 0;
    float width = ui_share(columns);
    const Exhibit *chosen = NULL;
    for (int i = 0; i < gallery->count; i++) {
        const Exhibit *exhibit = &gallery->exhibits[i];
        if (exhibit->is_preset != presets) continue;
        if (shown++ % columns) ui_same_line();
        ui_push(i);
        if (ui_card(exhibit->image, exhibit->title, width, width * THUMBNAIL_HEIGHT / THUMBNAIL_WIDTH))
            chosen = exhibit;
        ui_help(exhibit->about);
        ui_pop();
    }
    return chosen;
}

void desk_gallery_dialog(Desk *desk) {
    Gallery *gallery = &desk->gallery;
    if (!gallery->count) {
        list_exhibits(gallery, silt_builtin_scene_name, false);
        list_exhibits(gallery, silt_preset_name, true);
    }
    develop(gallery, desk->frame_seconds);
    bool open = true;
    if (ui_begin_dialog("Scenes", &open, 1080, 640)) {
        ui_begin_scroll("cards", 0);
        const Exhibit *scene = show_cards(gallery, false);
        ui_space(UI_GAP);
        ui_text(UI_HEADING, "Presets of the ecosystem");
        const Exhibit *preset = show_cards(gallery, true);
        ui_end_scroll();
        const Exhibit *chosen = scene ? scene : preset;
        if (chosen && work_open_builtin(&desk->work, chosen->name, desk->display_shape)) open = false;
        ui_end_dialog();
    }
    if (!open) desk->dialog = DIALOG_NONE;
}

void desk_release_gallery(Desk *desk) {
    for (int i = 0; i < desk->gallery.count; i++)
        if (desk->gallery.exhibits[i].image) ui_image_destroy(desk->gallery.exhibits[i].image);
    thumbnail_release(&desk->gallery.thumbnail);
}
