#include "scene/files.h"

#include <stdio.h>
#include <string.h>

#include "scene/yaml/encoding.h"

enum { CHUNK_BYTES = 65536 };

bool file_identify(const char *path, FileIdentity *identity) {
    FileInfo info;
    if (!input_file_info(path, &info)) return false;
    *identity = info.identity;
    return true;
}

const char *file_path(Reader *reader, const Node *name) {
    if (!*name->word) {
        reject(reader, name->location, "expected the name of a file, not %s", describe(name).text);
        return NULL;
    }
    if (reader->options->no_files) {
        reject(reader, name->location, "this text may not name a file, and it names %s", quote(name->word).text);
        return NULL;
    }
    const char *folder = *name->word == '/' ? "" : name->location.source->folder;
    size_t folder_length = strlen(folder);
    size_t size = folder_length + strlen(name->word) + 2;
    char *path = arena_get(&reader->scratch, size, 1, reader->error);
    if (!path) return NULL;
    bool needs_slash = folder_length && folder[folder_length - 1] != '/';
    snprintf(path, size, "%s%s%s", folder, needs_slash ? "/" : "", name->word);

    /* A scene that was written on Windows may have backslashes between its folders. */
    FileInfo info;
    if (strchr(path, '\\') && !input_file_info(path, &info))
        for (char *c = path + folder_length; *c; c++)
            if (*c == '\\') *c = '/';
    return path;
}

/* A message about the scene's own file has no line, and begins with the path already. */
static Phrase file_in_message(SourceLocation named_at, const char *path) {
    return named_at.line ? quote(path) : (Phrase){"this file"};
}

static bool reject_unreadable(Reader *reader, SourceLocation named_at, const char *path, const char *cause) {
    reject(reader, named_at, "cannot read %s: %s", file_in_message(named_at, path).text, cause);
    reader->error->status = SILT_ERROR_FILE;
    return false;
}

static bool reject_too_large(Reader *reader, SourceLocation named_at, const char *path, size_t limit) {
    return reject(reader, named_at, "%s is larger than the limit of %zu MB", file_in_message(named_at, path).text,
                  limit / 1000000);
}

/* A pipe has no size to ask for, so the buffer may have to grow. */
static bool read_to_end(Reader *reader, SourceLocation named_at, const char *path, InputFile *file, size_t limit,
                        unsigned char **bytes, size_t *size) {
    FileInfo info;
    uint64_t expected = input_file_info(path, &info) ? info.size : 0;
    if (expected > limit) return reject_too_large(reader, named_at, path, limit);

    size_t capacity = 0;
    size_t wanted = expected ? (size_t)expected + 1 : CHUNK_BYTES; /* the extra byte finds the end at once */
    *size = 0;
    for (;;) {
        if (!memory_reserve(&reader->scratch.allocator, bytes, &capacity, wanted, 1, reader->error)) return false;
        const char *cause = NULL;
        *size += input_file_read(file, *bytes + *size, wanted - *size, &cause);
        if (cause) return reject_unreadable(reader, named_at, path, cause);
        if (*size > limit) return reject_too_large(reader, named_at, path, limit);
        if (*size < wanted) return true;
        wanted += CHUNK_BYTES;
    }
}

unsigned char *file_read(Reader *reader, SourceLocation named_at, const char *path, size_t limit, size_t *size) {
    const char *cause = NULL;
    InputFile *file = input_file_open(path, &cause);
    if (!file) {
        reject_unreadable(reader, named_at, path, cause);
        return NULL;
    }
    unsigned char *bytes = NULL;
    bool ok = read_to_end(reader, named_at, path, file, limit, &bytes, size);
    input_file_close(file);
    if (reader->options->on_file) reader->options->on_file(reader->options->user, path);
    if (ok) return bytes;
    memory_release(&reader->scratch.allocator, bytes);
    return NULL;
}

const Node *file_parse_bytes(Reader *reader, Source source, const void *bytes, size_t size) {
    Source *kept = arena_copy(&reader->scratch, &source, 1, sizeof source, reader->error);
    if (!kept || !encoding_decode(reader, kept, bytes, size)) return NULL;
    return document_parse(reader, kept);
}

/* Built-in text needs no decoding, unless a checkout has given it other line ends. */
const Node *file_parse_builtin(Reader *reader, const EmbeddedFile *file) {
    Source source = {.name = file->path, .folder = "", .is_builtin = true};
    if (memchr(file->bytes, '\r', file->size)) return file_parse_bytes(reader, source, file->bytes, file->size);
    source.text = (const char *)file->bytes;
    source.size = file->size;
    const Source *kept = arena_copy(&reader->scratch, &source, 1, sizeof source, reader->error);
    return kept ? document_parse(reader, kept) : NULL;
}

/* Including one file many times makes a large scene from little input, as aliases do. So repeats have a low limit. */
static bool count_repeats(Reader *reader, const Node *name, const char *path, size_t size) {
    FileIdentity file;
    if (!name || !file_identify(path, &file) || !file.number) return true;
    for (size_t i = 0; i < reader->parsed.count; i++) {
        if (reader->parsed.items[i].device != file.device || reader->parsed.items[i].number != file.number) continue;
        reader->repeated_bytes += size;
        if (reader->repeated_bytes <= MAX_REPEATED_BYTES) return true;
        return reject(reader, name->location, "%s is included again, and such repeats pass the limit of %d MB",
                      quote(path).text, MAX_REPEATED_BYTES / 1000000);
    }
    return list_push(&reader->scratch.allocator, &reader->parsed, file, reader->error);
}

const Node *file_parse(Reader *reader, const Node *name, const char *path) {
    const char *slash = strrchr(path, '/');
    size_t folder_length = slash ? (size_t)(slash - path) + 1 : 0;
    Source source = {.name = path, .folder = arena_text(&reader->scratch, path, folder_length, reader->error)};
    if (!source.folder) return NULL;

    SourceLocation named_at = name ? name->location : (SourceLocation){.source = &source};
    size_t size = 0;
    unsigned char *bytes = file_read(reader, named_at, path, SILT_MAX_SCENE_BYTES, &size);
    const Node *root = NULL;
    if (bytes && count_repeats(reader, name, path, size)) root = file_parse_bytes(reader, source, bytes, size);
    memory_release(&reader->scratch.allocator, bytes);
    return root;
}
