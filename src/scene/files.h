/* Finds, reads and parses the files that make up a scene, within the limits on their size. */
#pragma once

#include "core/embedded.h"
#include "scene/file_access.h"
#include "scene/reader.h"

/* Returns false if there is no such file, or if it is a folder. */
bool file_identify(const char *path, FileIdentity *identity);

/* The path of the file that the scalar `name` names. A relative name starts from the folder of the file that has it. */
const char *file_path(Reader *reader, const Node *name);

/* Returns all the bytes of a file, to be freed with memory_release. A failure is reported at `named_at`. */
unsigned char *file_read(Reader *reader, SourceLocation named_at, const char *path, size_t limit, size_t *size);

/* Parses a file into a tree. `name` is the scalar that names it, or null for the scene's own file. */
const Node *file_parse(Reader *reader, const Node *name, const char *path);

const Node *file_parse_bytes(Reader *reader, Source source, const void *bytes, size_t size);
const Node *file_parse_builtin(Reader *reader, const EmbeddedFile *file);
