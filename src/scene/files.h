/* The files that a scene is read from. */
#pragma once

#include "core/embedded.h"
#include "scene/reader.h"

/* The same for every path to one file. */
typedef struct FileIdentity {
    uint64_t device, number;
} FileIdentity;

/* False if there is no such file, or it is a folder. */
bool file_identify(const char *path, FileIdentity *identity);

/* The path of the file that a scalar names, relative to the file that it stands in. */
const char *file_path(Reader *reader, const Node *name);

/* All the bytes of a file, for memory_release. `named_at` is the place that a failure is reported at. */
unsigned char *file_read(Reader *reader, SourceLocation named_at, const char *path, size_t limit, size_t *size);

/* The tree of a file. `name` is the scalar that names it, or null for the scene itself. */
const Node *file_parse(Reader *reader, const Node *name, const char *path);

const Node *file_parse_bytes(Reader *reader, Source source, const void *bytes, size_t size);
const Node *file_parse_builtin(Reader *reader, const EmbeddedFile *file);
