#include "play/files/saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/errors.h"
#include "common/session/snapshot.h"

/* Refuses a name that suggests text or a picture. Saving under it could overwrite a scene that the user wrote. */
static bool check_extension(const char *path, silt_error *error) {
    static const char *const endings[] = {".yaml", ".yml", ".json", ".png", ".gif", ".mp4", ".webm"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (path_has_ending(path, endings[i]))
            return set_error(error, SILT_ERROR_INVALID,
                             "%s: this is not a %s file; end a save's name with .silt, and a replay's with .replay",
                             path, endings[i]);
    return true;
}

static bool write_save(const Session *session, const char *path, silt_error *error) {
    silt_bytes bytes = {0};
    bool done = check_extension(path, error) && session_save(session, &bytes, error) &&
                disk_write(path, bytes.data, bytes.size, error);
    silt_bytes_release(&bytes);
    return done;
}

static bool write_picture(const Session *session, const char *path, silt_error *error) {
    Blob png = {0};
    bool done = snapshot_make(session, NULL, COVER_WIDTH, COVER_HEIGHT, &png, error) &&
                disk_write(path, png.bytes, png.size, error);
    free(png.bytes);
    return done;
}

static void note_written(Document *document, const char *path) {
    document_add_to_recent(document, path);
    session_notify(document->session, false, "Saved %s", path);
}

static void note_work_is_safe(Document *document) { document->session->unsaved = document->tuning.unsaved = false; }

static void set_save_path(Document *document, const char *path) {
    document->save_path = path_absolute(path);
    snprintf(document->session->title, sizeof document->session->title, "%.255s", path_name(document->save_path.text));
}

bool document_save(Document *document, const char *path) {
    silt_error error;
    bool done = path_has_ending(path, ".png") ? write_picture(document->session, path, &error)
                                              : write_save(document->session, path, &error);
    if (!done) return document_report_failure(document, &error);
    note_written(document, path);
    note_work_is_safe(document);
    set_save_path(document, path);
    return true;
}

bool document_save_replay(Document *document, const char *path) {
    silt_error error;
    silt_bytes bytes = {0};
    bool done = check_extension(path, &error) && silt_history_save(document->session->history, &bytes, &error) &&
                disk_write(path, bytes.data, bytes.size, &error);
    silt_bytes_release(&bytes);
    if (!done) return document_report_failure(document, &error);
    note_written(document, path);
    note_work_is_safe(document);
    return true;
}

bool document_write_scene(Document *document, const char *path) {
    silt_error error;
    silt_output *output = silt_output_open(path, NULL, &error);
    bool done = output && session_write_scene(document->session, output, &error) && silt_output_commit(output, &error);
    silt_output_destroy(output);
    if (!done) return document_report_failure(document, &error);
    note_written(document, path);
    return true;
}

static Path path_in_library(const Document *document, const char *file) {
    const Path path = path_join(document->library_folder.text, file);
    return path_absolute(path.text);
}

static bool is_saved_as(const Document *document, const char *file) {
    const Path path = path_in_library(document, file);
    return strcmp(path.text, document->save_path.text) == 0;
}

bool document_keep(Document *document, const char *file) {
    const Path path = path_in_library(document, file);
    silt_error error;
    if (!library_keep_world(&document->library, file, document->session, &error))
        return document_report_failure(document, &error);
    note_work_is_safe(document);
    set_save_path(document, path.text);
    return true;
}

bool document_rename_kept(Document *document, const char *file, const char *title, FileName *renamed) {
    const bool is_open = is_saved_as(document, file);
    silt_error error;
    if (!library_rename(&document->library, file, title, renamed, &error))
        return document_report_failure(document, &error);
    const Path path = path_in_library(document, renamed->text);
    if (is_open) set_save_path(document, path.text);
    return true;
}

bool document_remove_kept(Document *document, const char *file) {
    const bool is_open = is_saved_as(document, file);
    silt_error error;
    if (!library_remove(&document->library, file, &error)) return document_report_failure(document, &error);
    if (!is_open) return true;
    document->save_path = path_of("");
    document->session->unsaved = true;
    return true;
}
