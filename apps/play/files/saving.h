/* Writes the document's world to a file or to the library. Each function shows its outcome as a notice. */
#pragma once

#include "play/files/document.h"

/* Under the name of a PNG, the save lies in a picture of the world. */
bool document_save(Document *document, const char *path);
bool document_save_replay(Document *document, const char *path);

/* A scene keeps less than a save does, so the work stays unsaved. */
bool document_write_scene(Document *document, const char *path);

/* These take the name of a file in the library. A plain Save follows the world there, and to its new name. */
bool document_keep(Document *document, const char *file);
bool document_rename_kept(Document *document, const char *file, const char *title, FileName *renamed);
bool document_remove_kept(Document *document, const char *file);
