/* A new world, chosen by its picture. */
#include <inttypes.h>
#include <math.h>

#include "play/workspace/state.h"

enum { COLUMNS = 4 };

static const float dialog_width = 900;

static bool offer_kind(Workspace *workspace, NewWorld world, float width) {
    const WorldKind *kind = &world_kinds[world.kind];
    const Preview *preview = previews_get(&workspace->previews, &(Subject){SUBJECT_NEW_WORLD, .new_world = world});
    const bool is_chosen = preview_card(preview, kind->title, width, fmin(fmax(world.shape, 1.5), 2.4));
    ui_help(preview && *preview->error.message ? preview->error.message : kind->about);
    return is_chosen && document_new(&workspace->document, &world);
}

static bool offer_kinds(Workspace *workspace) {
    const float width = ui_share(COLUMNS);
    NewWorld world = workspace->new_world;
    bool is_made = false;
    for (world.kind = 0; world.kind < WORLD_KIND_COUNT; world.kind++) {
        if (world.kind % COLUMNS) ui_same_line();
        is_made |= offer_kind(workspace, world, width);
    }
    return is_made;
}

static void offer_changes(NewWorld *world) {
    if (ui_primary_button("Another one", 130)) world->seed++;
    ui_help("Other landscapes of the same kinds");
    for (int i = 0; i < WORLD_SIZE_COUNT; i++) {
        ui_same_line();
        if (ui_choice_button(world_sizes[i].title, world->size == i, 80)) world->size = i;
    }
    ui_help("The World tab takes any other size");
    const silt_setting size = new_world_size(world);
    ui_same_line();
    ui_print(UI_DIM, "  %.0f × %.0f cells  ·  seed %" PRIu64, size.value[0], size.value[1], world->seed);
}

void workspace_new_dialog(Workspace *workspace) {
    bool open = true;
    if (ui_begin_dialog("New world", &open, dialog_width, 0)) {
        if (offer_kinds(workspace)) open = false;
        ui_space(2);
        offer_changes(&workspace->new_world);
        ui_end_dialog();
    }
    if (!open) workspace->dialog = DIALOG_NONE;
}
