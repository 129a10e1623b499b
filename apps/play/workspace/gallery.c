/* The built-in scenes, challenges and presets, as cards. */
#include <stdio.h>

#include "play/workspace/state.h"

static const float min_card_width = 160;

static bool offer_card(Workspace *workspace, const SceneCard *card, float width) {
    Subject subject = {.kind = SUBJECT_SCENE};
    snprintf(subject.name.text, sizeof subject.name.text, "%s", card->name);
    char title[TITLE_BYTES + 8];
    snprintf(title, sizeof title, "%s%s", solved_has(&workspace->solved, card->name) ? "✔ " : "", card->title);
    const bool is_chosen = preview_card(previews_get(&workspace->previews, &subject), title, width, CARD_SHAPE);
    ui_help(card->about);
    return is_chosen && document_open_builtin(&workspace->document, card->name, workspace->display_shape);
}

static bool offer_cards(Workspace *workspace) {
    const Gallery *gallery = &workspace->gallery;
    const int columns = cards_in_a_row(min_card_width);
    const float width = ui_share(columns);
    int shown = 0;
    bool is_opened = false;
    for (int i = 0; i < gallery->catalogue.count; i++) {
        const SceneCard *card = &gallery->catalogue.cards[i];
        if (card->section != gallery->section) continue;
        if (shown++ % columns) ui_same_line();
        ui_push(i);
        is_opened |= offer_card(workspace, card, width);
        ui_pop();
    }
    return is_opened;
}

void workspace_gallery_dialog(Workspace *workspace) {
    static const char *const titles[SECTION_COUNT] = {"Scenes", "Challenges", "Presets of dots"};
    Gallery *gallery = &workspace->gallery;
    if (!gallery->catalogue.count) catalogue_fill(&gallery->catalogue);
    bool open = true;
    if (ui_begin_dialog("Gallery", &open, 1080, 640)) {
        for (Section section = 0; section < SECTION_COUNT; section++) {
            if (section) ui_same_line();
            if (ui_choice_button(titles[section], section == gallery->section, 140)) gallery->section = section;
        }
        if (gallery->section == SECTION_CHALLENGES) {
            ui_same_line();
            ui_print(UI_DIM, "  %zu of %zu solved", solved_count(&workspace->solved), challenge_count());
        }
        ui_space(0);
        ui_begin_scroll(titles[gallery->section], 0);
        if (offer_cards(workspace)) open = false;
        ui_end_scroll();
        ui_end_dialog();
    }
    if (!open) workspace->dialog = DIALOG_NONE;
}
