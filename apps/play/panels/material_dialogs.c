/* The dialogs for the chosen material's text, a copy and a file, and the buttons that open them. */
#include <stdio.h>
#include <string.h>

#include "play/panels/toolbox.h"

#include "play/files/material_file.h"

static void open_dialog(MaterialPage *page, bool *dialog) {
    *dialog = page->just_opened = true;
    page->may_replace = page->typed = false;
    page->mistake.message[0] = 0;
}

static void suggest_path(MaterialPage *page, const char *name) {
    const char *home = SDL_GetUserFolder(SDL_FOLDER_HOME);
    Name stem;
    snprintf(stem.text, sizeof stem.text, "%s", name);
    for (char *c = stem.text; *c; c++)
        if (strchr(" /\\:", *c)) *c = '-';
    snprintf(page->path, sizeof page->path, "%s%s.yaml", home ? home : "", stem.text);
}

void material_buttons(Toolbox *toolbox) {
    MaterialPage *page = &toolbox->page;
    float width = ui_share(3);
    if (ui_button("As text…", width)) {
        if (mods_write_text(material_chosen(toolbox), page->definition, sizeof page->definition))
            open_dialog(page, &page->writing);
        else
            session_notify(toolbox->session, true, "This material is too long to edit here; export it.");
    }
    ui_help("Edit the whole definition, with its rules, as YAML.");
    ui_same_line();
    if (ui_button("Copy…", width)) {
        page->new_name.text[0] = 0;
        open_dialog(page, &page->copying);
    }
    ui_help("Make a new material that starts as this one.");
    ui_same_line();
    if (ui_button("Export…", width)) {
        suggest_path(page, material_chosen(toolbox)->name);
        open_dialog(page, &page->exporting);
    }
    ui_help("Write it to a YAML file, for a scene to include or to drop on a window.");
}

/* The end of a dialog: any mistake, and its two buttons. Returns whether the first was pressed. */
static bool confirm(MaterialPage *page, const char *label, bool *open) {
    const float width = 96;
    if (*page->mistake.message) ui_text(UI_ERROR, page->mistake.message);
    bool pressed = ui_primary_button(label, width);
    ui_same_line();
    if (ui_button("Cancel", width)) *open = false;
    return pressed;
}

static void text_dialog(Toolbox *toolbox) {
    MaterialPage *page = &toolbox->page;
    ui_text(UI_DIM, "A key that you leave out gets its default. A new name makes a new material.");
    page->typed |= ui_text_area("definition", page->definition, sizeof page->definition, 400);
    if (!page->writing && page->typed) { /* Esc or the cross */
        page->writing = true;
        snprintf(page->mistake.message, sizeof page->mistake.message, "Apply your changes, or Cancel to drop them.");
    }
    if (!confirm(page, "Apply", &page->writing)) return;
    size_t before = silt_material_count(toolbox->session->world);
    page->writing = !mods_apply_text(toolbox->session, page->definition, &page->mistake);
    sand_tools_choose(&toolbox->tools->sand, (silt_material_id)before);
}

static void copy_dialog(Toolbox *toolbox) {
    MaterialPage *page = &toolbox->page;
    ui_print(UI_DIM, "It starts as a copy of %s.", material_chosen(toolbox)->name);
    if (page->just_opened) ui_focus_next();
    ui_field("name", "Name", page->new_name.text, sizeof page->new_name.text);
    bool entered = ui_just_entered();
    if (!confirm(page, "Create", &page->copying) && !entered) return;
    silt_material_id id =
        mods_copy(toolbox->session, toolbox->tools->sand.material, page->new_name.text, &page->mistake);
    if (id == SILT_NO_MATERIAL) return;
    sand_tools_choose(&toolbox->tools->sand, id);
    page->copying = false;
    page->editing = true;
}

static void export_dialog(Toolbox *toolbox) {
    MaterialPage *page = &toolbox->page;
    ui_print(UI_DIM, "The file holds %s, and any of this world's own materials that it needs.",
             material_chosen(toolbox)->name);
    if (page->just_opened) ui_focus_next();
    if (ui_field("path", "Path of the file", page->path, sizeof page->path)) {
        page->may_replace = false;
        page->mistake.message[0] = 0;
    }
    bool entered = ui_just_entered();
    if (!confirm(page, page->may_replace ? "Replace" : "Export", &page->exporting) && !entered) return;
    if (!page->may_replace && SDL_GetPathInfo(page->path, NULL)) {
        page->may_replace = true;
        snprintf(page->mistake.message, sizeof page->mistake.message, "There is a file of that name already.");
    } else if (material_file_export(toolbox->session->world, toolbox->tools->sand.material, page->path,
                                    &page->mistake)) {
        session_notify(toolbox->session, false, "Wrote %s.", page->path);
        page->exporting = false;
    }
}

static void show_dialog(Toolbox *toolbox, const char *title, bool *open, float width, void (*fill)(Toolbox *)) {
    if (!ui_begin_dialog(title, open, width, 0)) return;
    fill(toolbox);
    toolbox->page.just_opened = false;
    ui_end_dialog();
}

void material_dialogs(Toolbox *toolbox) {
    MaterialPage *page = &toolbox->page;
    show_dialog(toolbox, "Edit as text", &page->writing, 760, text_dialog);
    show_dialog(toolbox, "New material", &page->copying, 400, copy_dialog);
    show_dialog(toolbox, "Export as YAML", &page->exporting, 560, export_dialog);
}
