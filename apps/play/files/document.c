#include "play/files/document.h"

#include <stdio.h>
#include <string.h>

#include "common/errors.h"
#include "common/mods.h"

#include "host/source_file.h"

#include "play/files/open_source.h"
#include "play/files/user_data/folder_storage.h"

static const double seconds_between_watches = 0.25;

bool document_report_failure(Document *document, const silt_error *error) {
    session_notify(document->session, true, "%s", error->message);
    return false;
}

void document_add_to_recent(Document *document, const char *path) {
    recent_add(document->autosave.folder.text, &document->recent, path);
}

bool document_is_unsaved(const Document *document) { return document->session->unsaved || document->tuning.unsaved; }

static bool adopt_draft(Document *document) {
    Draft *draft = &document->draft;
    bool adopted = session_adopt(document->session, draft->world, draft->history, draft->title);
    draft->world = NULL;
    draft->history = NULL;
    if (adopted) document->worlds++;
    if (adopted && draft->warning_count)
        session_notify(document->session, true, "%s%s", draft->warning,
                       draft->warning_count > 1 ? "\nThere are more warnings, which `silt check` lists." : "");
    return adopted;
}

static void finish_opening(Document *document) {
    if (!adopt_draft(document)) return;
    world_source_release(&document->source);
    document->source = document->next_source;
    document->next_source.bytes = NULL;
    document->tuning = document->next_tuning;
    document->watcher = document->next_watcher;
    const WorldSource *source = &document->source;
    document->save_path =
        source->is_file && source->kind == SOURCE_SAVE ? path_absolute(source->name.text) : path_of("");
    if (source->is_file) document_add_to_recent(document, source->name.text);
    document->session->paused &= source->kind == SOURCE_SAVE; /* a scene or a replay is opened to be watched */
}

/* A reset keeps the user's look, added materials and settings. A scene's draft already has the settings, and a save
 * gets them here. A recording does not, because a command would cut off its future. */
static void finish_reset(Document *document) {
    Session *session = document->session;
    const Session before = *session;
    Tuning *tuning = &document->tuning;
    for (int i = 0; i < tuning->count; i++) tuning->settings[i] = tuning_get(tuning, session, tuning->settings[i].key);
    if (!adopt_draft(document)) return;
    for (int i = 0; document->source.kind == SOURCE_SAVE && i < tuning->count; i++)
        session_set(session, &tuning->settings[i]);
    for (int i = 0; i < before.override_count; i++) session_set(session, &before.overrides[i]);
    for (int i = 0; document->source.kind != SOURCE_RECORDING && i < document->watcher.count; i++) {
        const char *path = document->watcher.files[i].path.text;
        if (!document->watcher.files[i].is_added) continue;
        mods_apply_file(session, path, silt_scene_load);
        file_watcher_add(&document->next_watcher, path, true);
    }
    document->watcher = document->next_watcher;
    tuning->preset_in_use = tuning->preset;
    document->save_path = path_of(""); /* or the next Ctrl+S would put a fresh world in the place of saved work */
    session->unsaved = false;
}

void document_cancel(Document *document) {
    draft_release(&document->draft);
    world_source_release(&document->next_source);
    document->pending = PENDING_NONE;
}

void document_confirm(Document *document) {
    if (document->pending == PENDING_OPEN) finish_opening(document);
    if (document->pending == PENDING_RESET) finish_reset(document);
    document->may_quit |= document->pending == PENDING_QUIT;
    document_cancel(document);
}

static void request(Document *document, PendingAction next) {
    document->pending = next;
    bool would_lose_work = next == PENDING_RESET ? document->session->unsaved : document_is_unsaved(document);
    if (!would_lose_work) document_confirm(document);
}

static void begin_opening(Document *document) {
    document_cancel(document);
    document->next_tuning = (Tuning){0};
}

static void watch_material_file(void *watcher, const char *path) { file_watcher_add(watcher, path, false); }

static bool make_draft(Document *document, const WorldSource *source, const Tuning *tuning, silt_error *error) {
    OpenOptions options = source_open_options(document->session->runtime);
    options.uses_materials = watch_material_file;
    options.user = &document->next_watcher;
    document->next_watcher.count = 0;
    return draft_make(&document->draft, source, tuning, document->session, &options, error);
}

static bool draft_next(Document *document, silt_error *error) {
    return make_draft(document, &document->next_source, &document->next_tuning, error);
}

static bool add_materials(Document *document, const char *path) {
    if (!file_watcher_has_room(&document->watcher, path)) { /* or a reset would drop its materials */
        session_notify(document->session, true,
                       "A world can follow %d files of materials. Merge some of them, and open the scene again.",
                       MAX_WATCHED);
        return false;
    }
    if (!mods_apply_file(document->session, path, silt_scene_load)) return false;
    file_watcher_add(&document->watcher, path, true);
    document_add_to_recent(document, path);
    return true;
}

bool document_open(Document *document, const char *path) {
    begin_opening(document);
    silt_error error;
    if (!open_source(&document->next_source, path, &error) || !draft_next(document, &error))
        return document_report_failure(document, &error);
    if (!document->draft.world) return add_materials(document, document->next_source.name.text);
    request(document, PENDING_OPEN);
    return true;
}

bool document_open_builtin(Document *document, const char *name, double shape) {
    begin_opening(document);
    document->next_source = world_source_builtin(name);
    Tuning *tuning = &document->next_tuning;
    if (world_source_is_preset(&document->next_source))
        tuning->settings[tuning->count++] = world_source_default_size("dots.size", shape, 1);
    silt_error error;
    if (!draft_next(document, &error)) return document_report_failure(document, &error);
    request(document, PENDING_OPEN);
    return true;
}

bool document_new(Document *document, const NewWorld *world) {
    begin_opening(document);
    silt_error error;
    if (!new_world_describe(world, &document->next_source, &document->next_tuning, &error) ||
        !draft_next(document, &error))
        return document_report_failure(document, &error);
    request(document, PENDING_OPEN);
    return true;
}

static bool check_has_layer(const Draft *draft, const WorldSource *source, silt_error *error) {
    return draft->world || set_error(error, SILT_ERROR_INVALID,
                                     "%s: there is nothing to play; the key `sand: {}` gives a scene an empty grid, "
                                     "and `dots: {}` an ecosystem",
                                     source->name.text);
}

bool document_reset(Document *document) {
    document_cancel(document);
    const silt_goal *goal = silt_world_goal(document->session->world);
    if (goal && goal->allow)
        document->tuning = (Tuning){.unsaved = document->tuning.unsaved}; /* they would get round its limits */
    silt_error error;
    if (!make_draft(document, &document->source, &document->tuning, &error) ||
        !check_has_layer(&document->draft, &document->source, &error))
        return document_report_failure(document, &error);
    request(document, PENDING_RESET);
    return true;
}

void document_quit(Document *document) {
    document_cancel(document);
    request(document, PENDING_QUIT);
}

bool document_recover(Document *document) {
    begin_opening(document);
    silt_error error;
    WorldSource *source = &document->next_source;
    bool opened = open_source(source, document->orphan.save_path.text, &error) &&
                  (source->kind == SOURCE_SAVE || set_error(&error, SILT_ERROR_INVALID, "it is damaged")) &&
                  draft_next(document, &error);
    if (!opened) {
        session_notify(document->session, true, "The autosave cannot be recovered: %s", error.message);
        if (error.status == SILT_ERROR_INVALID) slot_discard(&document->orphan);
        slot_unlock(&document->orphan);
        return false;
    }
    source->is_file = false;
    source->name = path_of("Recovered");
    snprintf(document->draft.title, sizeof document->draft.title, "Recovered");
    uint64_t worlds = document->worlds;
    document->pending = PENDING_OPEN;
    document_confirm(document);
    bool recovered = document->worlds != worlds;
    document->session->unsaved |= recovered;
    document->session->paused |= recovered;
    if (recovered && autosave_write(&document->autosave, document->session)) slot_discard(&document->orphan);
    slot_unlock(&document->orphan);
    return recovered;
}

/* The changes apply to a save or a recording only this once: a reset goes back to the file as it is. */
static bool begin_with_saved(Document *document, SourceChanges changes, OpenFault *fault, silt_error *error) {
    WorldSource changed = document->next_source;
    changed.changes = changes;
    const OpenOptions options = source_open_options(document->session->runtime);
    OpenedWorld opened;
    bool is_open = opened_world_open(&opened, &changed, &options, error);
    *fault = opened.fault;
    if (is_open) {
        document->draft = (Draft){.world = opened.world, .history = opened.history};
        snprintf(document->draft.title, sizeof document->draft.title, "%.255s", path_name(changed.name.text));
        opened.world = NULL;
        opened.history = NULL;
        finish_opening(document);
        for (size_t i = 0; document->worlds && i < opened.held_count; i++)
            session_set(document->session, &opened.held_settings[i]);
    }
    opened_world_close(&opened);
    return is_open;
}

static bool begin_with_scene(Document *document, SourceChanges changes, OpenFault *fault, silt_error *error) {
    document->next_source.changes = changes;
    if (!draft_next(document, error) || !check_has_layer(&document->draft, &document->next_source, error)) {
        *fault = scene_fault(error);
        return false;
    }
    finish_opening(document);
    return true;
}

bool document_begin(Document *document, Session *session, const char *data_folder, const char *path,
                    SourceChanges changes, OpenFault *fault, silt_error *error) {
    document->session = session;
    document->autosave.folder = path_of(data_folder);
    document->library_folder = library_folder(data_folder);
    document->library.storage = folder_storage(&document->library_folder);
    recent_read(data_folder, &document->recent);
    *fault = FAULT_SOURCE;
    if (!open_source(&document->next_source, path, error)) return false;
    bool is_open = world_source_is_scene(&document->next_source) ? begin_with_scene(document, changes, fault, error)
                                                                 : begin_with_saved(document, changes, fault, error);
    if (!is_open) return false;
    if (!document->worlds) {
        *fault = FAULT_SOURCE;
        return set_no_memory(error);
    }
    autosave_find_orphan(&document->autosave, &document->orphan);
    return true;
}

/* If the window ends without the user asking for it, as when its display is lost, the autosave stays. */
void document_end(Document *document) {
    bool is_needed = document->worlds && !document->may_quit && document_is_unsaved(document);
    autosave_finish(&document->autosave, document->session);
    if (!is_needed) slot_discard(&document->autosave.own);
    slot_unlock(&document->autosave.own);
    slot_unlock(&document->orphan);
    document_cancel(document);
    world_source_release(&document->source);
    library_release(&document->library);
}

void document_update(Document *document, double seconds) {
    autosave_update(&document->autosave, document->session, document_is_unsaved(document), seconds);
    document->since_watch += seconds;
    if (document->since_watch < seconds_between_watches) return;
    document->since_watch = 0;
    const char *changed = file_watcher_next_changed(&document->watcher);
    if (changed) mods_apply_file(document->session, changed, silt_scene_load);
}
