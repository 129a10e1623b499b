/* Opens, resets and saves the session's world, and never discards unsaved work without asking.
 *
 * A new world is made in full before the old one is touched. If the old one has unsaved work, the new one waits for
 * document_confirm or document_cancel. Failures are shown as notices. */
#pragma once

#include "common/library/library.h"
#include "common/session/draft.h"
#include "common/source/new_world.h"
#include "play/files/user_data/autosave.h"
#include "play/files/user_data/preferences.h"

#include "play/files/file_watcher.h"

typedef enum PendingAction { PENDING_NONE, PENDING_OPEN, PENDING_RESET, PENDING_QUIT } PendingAction;

typedef struct Document {
    Session *session;
    WorldSource source;
    Tuning tuning;
    FileWatcher watcher;
    double since_watch; /* seconds */
    Path save_path;     /* where a plain Save goes; empty if that must be asked */
    uint64_t worlds;    /* how many the session has been given */
    Recent recent;
    Path library_folder;
    Library library;
    Autosave autosave;
    AutosaveSlot orphan; /* held while the work of a crashed window is on offer */

    PendingAction pending; /* what waits for an answer */
    WorldSource next_source;
    Tuning next_tuning;
    FileWatcher next_watcher;
    Draft draft;
    bool may_quit;
} Document;

/* Gives the session its first world, from `path`: a file, "-" or a built-in scene's name. `document` starts zeroed, and
 * must be ended even if this fails. The overrides of `changes` must last as long as the document. */
bool document_begin(Document *document, Session *session, const char *data_folder, const char *path,
                    SourceChanges changes, OpenFault *fault, silt_error *error);
void document_end(Document *document);
void document_update(Document *document, double seconds);

/* A scene, save, recording or PNG takes the world's place; a file of materials joins it. */
bool document_open(Document *document, const char *path);

/* `shape` is the display's width over its height. Presets take it; other scenes have a size of their own. */
bool document_open_builtin(Document *document, const char *name, double shape);
bool document_new(Document *document, const NewWorld *world);
bool document_reset(Document *document);
void document_quit(Document *document);

void document_confirm(Document *document);
void document_cancel(Document *document);

bool document_is_unsaved(const Document *document);

/* Opens the autosave that a crash left behind. */
bool document_recover(Document *document);

void document_add_to_recent(Document *document, const char *path);

/* Shows the error as a notice, and returns false. */
bool document_report_failure(Document *document, const silt_error *error);
