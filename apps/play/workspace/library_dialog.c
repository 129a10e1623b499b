/* The library of the user's own worlds and stamps. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/clock.h"
#include "play/files/saving.h"
#include "play/files/user_data/old_stamps.h"
#include "play/ui/host.h"
#include "play/workspace/state.h"

static const float min_card_width = 160;
static const float button_width = 130;
static const double seconds_between_listings = 0.5;

void workspace_show_library(Workspace *workspace) {
    workspace->dialog = DIALOG_LIBRARY;
    workspace->library_dialog = (LibraryDialog){.wants_focus = true};
    silt_error error;
    if (!old_stamps_move(workspace->document.autosave.folder.text, &workspace->document.library, &error))
        snprintf(workspace->library_dialog.problem, NOTICE_BYTES, "%s", error.message);
}

static void ask(LibraryDialog *dialog, Question question, const LibraryEntry *entry) {
    *dialog = (LibraryDialog){.question = question, .wants_focus = true};
    if (entry) dialog->entry = *entry;
    if (question == QUESTION_RENAME) dialog->typed = entry->title;
}

static void show_problem(LibraryDialog *dialog, const char *text) {
    snprintf(dialog->problem, sizeof dialog->problem, "%s", text);
    dialog->wants_focus = true;
}

/* A failure is moved from the notices into the dialog. */
static void conclude(Workspace *workspace, bool succeeded) {
    Session *session = workspace->session;
    if (succeeded)
        ask(&workspace->library_dialog, QUESTION_NONE, NULL);
    else if (session->notice_count)
        show_problem(&workspace->library_dialog, session->notices[--session->notice_count].text);
}

static bool keep_selection(Workspace *workspace, const char *file) {
    char *text = toolbox_selection_text(workspace->toolbox);
    if (!text) return false;
    silt_error error;
    bool done = library_keep_stamp(&workspace->document.library, file, text, &error);
    free(text);
    return done || document_report_failure(&workspace->document, &error);
}

static void keep(Workspace *workspace, EntryKind kind, FileName file) {
    conclude(workspace, kind == ENTRY_STAMP ? keep_selection(workspace, file.text)
                                            : document_keep(&workspace->document, file.text));
}

static void keep_as_typed(Workspace *workspace, EntryKind kind) {
    LibraryDialog *dialog = &workspace->library_dialog;
    Library *library = &workspace->document.library;
    FileName file;
    silt_error error;
    if (!library_file_for(kind, dialog->typed.text, &file, &error) || !library_refresh(library, &error))
        show_problem(dialog, error.message);
    else if (library_find(library, file.text))
        ask(dialog, QUESTION_REPLACE, library_find(library, file.text));
    else
        keep(workspace, kind, file);
}

/* Leaves room on its line for two buttons. Returns whether Enter was pressed in it. */
static bool name_field(LibraryDialog *dialog) {
    if (dialog->wants_focus) ui_focus_next();
    dialog->wants_focus = false;
    ui_next_width(ui_width() - 2 * (button_width + UI_GAP));
    if (ui_field("name", "Type a name", dialog->typed.text, sizeof dialog->typed.text)) *dialog->problem = '\0';
    const bool entered = ui_just_entered();
    ui_same_line();
    return entered;
}

static void offer_to_keep(Workspace *workspace) {
    const bool entered = name_field(&workspace->library_dialog);
    if (ui_primary_button("Keep this world", button_width) || entered) keep_as_typed(workspace, ENTRY_WORLD);
    ui_help("Saves the whole world here, under that name (Enter)");
    ui_same_line();
    ui_begin_disabled(!toolbox_has_selection(workspace->toolbox));
    if (ui_button("Keep as a stamp", button_width)) keep_as_typed(workspace, ENTRY_STAMP);
    ui_help("Keeps what you have selected, to paste into any world");
    ui_end_disabled();
}

static bool confirm(LibraryDialog *dialog, const char *verb) {
    const bool is_confirmed = ui_primary_button(verb, button_width);
    ui_same_line();
    if (ui_button("Cancel", button_width)) ask(dialog, QUESTION_NONE, NULL);
    return is_confirmed;
}

static bool confirm_loss(LibraryDialog *dialog, const char *verb) {
    char question[FILE_NAME_BYTES + 64];
    snprintf(question, sizeof question, "%s “%s”? This cannot be undone.", verb, dialog->entry.title.text);
    ui_label(UI_ACCENT, question, ui_width() - 2 * (button_width + UI_GAP));
    ui_same_line();
    return confirm(dialog, verb) && !ui_is_double_click();
}

static void offer_to_rename(Workspace *workspace) {
    LibraryDialog *dialog = &workspace->library_dialog;
    const bool entered = name_field(dialog);
    FileName renamed;
    if (confirm(dialog, "Rename") || entered)
        conclude(workspace,
                 document_rename_kept(&workspace->document, dialog->entry.file.text, dialog->typed.text, &renamed));
}

static void show_question(Workspace *workspace) {
    LibraryDialog *dialog = &workspace->library_dialog;
    ui_push((int)dialog->question);
    switch (dialog->question) {
    case QUESTION_NONE: offer_to_keep(workspace); break;
    case QUESTION_RENAME: offer_to_rename(workspace); break;
    case QUESTION_REPLACE:
        if (confirm_loss(dialog, "Replace")) keep(workspace, dialog->entry.kind, dialog->entry.file);
        break;
    case QUESTION_DELETE:
        if (confirm_loss(dialog, "Delete"))
            conclude(workspace, document_remove_kept(&workspace->document, dialog->entry.file.text));
    }
    ui_pop();
}

static void use(Workspace *workspace, const LibraryEntry *entry) {
    const Path path = path_join(workspace->document.library_folder.text, entry->file.text);
    if (workspace_open(workspace, path.text))
        workspace->dialog = DIALOG_NONE;
    else
        conclude(workspace, false);
}

static const Preview *preview_of(Workspace *workspace, const LibraryEntry *entry) {
    return previews_get(&workspace->previews, &(Subject){SUBJECT_FILE, entry->file, .version = entry->version});
}

/* The dialog names the folder already. Returns null if there is no problem, or none is known yet. */
static const char *problem_of(Workspace *workspace, const LibraryEntry *entry) {
    const Preview *preview = preview_of(workspace, entry);
    if (!preview || !*preview->error.message) return NULL;
    const Path folder = path_append(workspace->document.library_folder.text, "/");
    const size_t length = strlen(folder.text);
    return preview->error.message + (strncmp(preview->error.message, folder.text, length) == 0 ? length : 0);
}

static void show_card(Workspace *workspace, const LibraryEntry *entry, float width) {
    const char *problem = problem_of(workspace, entry);
    char title[FILE_NAME_BYTES + 8];
    snprintf(title, sizeof title, "%s%s", problem ? "⚠ " : "", problem ? entry->file.text : entry->title.text);
    if (preview_card(preview_of(workspace, entry), title, width, CARD_SHAPE)) use(workspace, entry);
    ui_help(problem ? problem : entry->file.text);
}

static void show_buttons(LibraryDialog *dialog, const LibraryEntry *entry, float width) {
    if (ui_quiet_button("Rename", (width - UI_GAP) / 2)) ask(dialog, QUESTION_RENAME, entry);
    ui_same_line();
    if (ui_quiet_button("Delete", (width - UI_GAP) / 2)) ask(dialog, QUESTION_DELETE, entry);
}

/* Up to `columns` entries of a kind from `first` on, as cards or as their buttons. Returns the index after the last. */
static size_t show_row(Workspace *workspace, EntryKind kind, size_t first, bool as_buttons) {
    const Library *library = &workspace->document.library;
    const int columns = cards_in_a_row(min_card_width);
    const float width = ui_share(columns);
    size_t index = first;
    for (int shown = 0; index < library->count && shown < columns; index++) {
        const LibraryEntry *entry = &library->entries[index];
        if (entry->kind != kind) continue;
        if (shown++) ui_same_line();
        ui_push((int)(2 * index) + as_buttons);
        if (as_buttons)
            show_buttons(&workspace->library_dialog, entry, width);
        else
            show_card(workspace, entry, width);
        ui_pop();
    }
    return index;
}

static void show_section(Workspace *workspace, EntryKind kind, const char *title, const char *if_empty) {
    const Library *library = &workspace->document.library;
    ui_text(UI_HEADING, title);
    bool is_empty = true;
    for (size_t i = 0; i < library->count; i++) is_empty &= library->entries[i].kind != kind;
    if (is_empty) ui_text(UI_DIM, if_empty);
    for (size_t first = 0; first < library->count;) {
        show_row(workspace, kind, first, false);
        first = show_row(workspace, kind, first, true);
    }
    for (size_t i = 0; i < library->count; i++) {
        const char *problem = library->entries[i].kind == kind ? problem_of(workspace, &library->entries[i]) : NULL;
        if (problem) ui_text(UI_ERROR, problem);
    }
    ui_space(UI_GAP);
}

/* Files may be put into the folder while the dialog is open. */
static void list_now_and_then(Workspace *workspace) {
    LibraryDialog *dialog = &workspace->library_dialog;
    if (clock_seconds() < dialog->next_listing) return;
    dialog->next_listing = clock_seconds() + seconds_between_listings;
    silt_error error;
    if (!library_refresh(&workspace->document.library, &error))
        snprintf(dialog->problem, sizeof dialog->problem, "%s", error.message);
}

void workspace_library_dialog(Workspace *workspace) {
    LibraryDialog *dialog = &workspace->library_dialog;
    list_now_and_then(workspace);
    bool open = true;
    if (ui_begin_dialog("Library", &open, 1080, 640)) {
        show_question(workspace);
        if (*dialog->problem) ui_text(UI_ERROR, dialog->problem);
        ui_print(UI_SMALL, "All is kept in %s. Files that you put there show up here.",
                 workspace->document.library_folder.text);
        ui_begin_scroll("cards", 0);
        show_section(workspace, ENTRY_WORLD, "Worlds", "None yet. Type a name, and keep this one.");
        show_section(workspace, ENTRY_STAMP, "Stamps", "None yet. Select a part of the world, and keep it here.");
        ui_end_scroll();
        ui_end_dialog();
    }
    if (!open && dialog->question != QUESTION_NONE)
        ask(dialog, QUESTION_NONE, NULL);
    else if (!open)
        workspace->dialog = DIALOG_NONE;
}
