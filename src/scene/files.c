#include "scene/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "scene/yaml/encoding.h"

enum { CHUNK = 65536 };

bool file_identify(const char *path, FileIdentity *identity) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode)) return false;
    *identity = (FileIdentity){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    return true;
}

const char *file_path(Reader *reader, const Node *name) {
    if (!*name->word) {
        reject(reader, name->location, "expected the name of a file, not %s", describe(name).text);
        return NULL;
    }
    const char *folder = *name->word == '/' ? "" : name->location.source->folder;
    size_t folder_length = strlen(folder), size = folder_length + strlen(name->word) + 2;
    char *path = arena_get(&reader->scratch, size, 1, reader->error);
    if (!path) return NULL;
    snprintf(path, size, "%s%s%s", folder, folder_length && folder[folder_length - 1] != '/' ? "/" : "", name->word);
    FileIdentity identity;
    if (strchr(path, '\\') && !file_identify(path, &identity)) /* written on Windows */
        for (char *c = path + folder_length; *c; c++)
            if (*c == '\\') *c = '/';
    return path;
}

/* The scene's own file has no place that names it, and its message begins with its path already. */
static bool unreadable(Reader *reader, SourceLocation named_at, const char *path, const char *cause) {
    reject(reader, named_at, "cannot read %s: %s", named_at.line ? quote(path).text : "this file", cause);
    reader->error->status = SILT_ERROR_FILE;
    return false;
}

/* Not strerror, which depends on the locale and need not be safe on two threads. */
static const char *cause_of(int code) {
    switch (code) {
    case ENOENT:
    case ENOTDIR: return "there is no such file";
    case EISDIR: return "it is a folder";
    case EACCES: return "permission is denied";
    case ENAMETOOLONG: return "its name is too long";
    case EMFILE: return "too many files are open";
    default: return "the system reports an error";
    }
}

/* Stops once `size` is past `limit`. A pipe has no size to ask for, so the buffer may have to grow. */
static bool read_stream(Reader *reader, FILE *file, size_t limit, unsigned char **bytes, size_t *size) {
    struct stat status;
    size_t capacity = 0, expected = 0;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        expected = (uint64_t)status.st_size > limit ? limit + 1 : (size_t)status.st_size;
    *size = expected > limit ? expected : 0;
    while (*size <= limit && !feof(file) && !ferror(file)) {
        size_t needed = *size < expected ? expected + 1 : *size + CHUNK;
        if (!memory_reserve(&reader->scratch.allocator, bytes, &capacity, needed, 1, reader->error)) return false;
        *size += fread(*bytes + *size, 1, needed - *size, file);
    }
    return true;
}

unsigned char *file_read(Reader *reader, SourceLocation named_at, const char *path, size_t limit, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        unreadable(reader, named_at, path, cause_of(errno));
        return NULL;
    }
    unsigned char *bytes = NULL;
    bool ok = read_stream(reader, file, limit, &bytes, size);
    if (ok && ferror(file)) ok = unreadable(reader, named_at, path, cause_of(errno));
    if (ok && *size > limit)
        ok = reject(reader, named_at, "%s is larger than the limit of %zu MB",
                    named_at.line ? quote(path).text : "this file", limit / 1000000);
    fclose(file);
    if (reader->options->on_file) reader->options->on_file(reader->options->user, path);
    if (ok) return bytes;
    memory_release(&reader->scratch.allocator, bytes);
    return NULL;
}

const Node *file_parse_bytes(Reader *reader, Source source, const void *bytes, size_t size) {
    Source *kept = arena_copy(&reader->scratch, &source, 1, sizeof source, reader->error);
    return kept && encoding_decode(reader, kept, bytes, size) ? document_parse(reader, kept) : NULL;
}

const Node *file_parse_builtin(Reader *reader, const EmbeddedFile *file) {
    Source source = {.name = file->path, .folder = "", .is_builtin = true};
    return file_parse_bytes(reader, source, file->bytes, file->size);
}

/* Like an alias, a file that is included again makes much from little, so it has a lower limit than other text. */
static bool count_repeats(Reader *reader, const Node *name, const char *path, size_t size) {
    FileIdentity file;
    if (!name || !file_identify(path, &file) || !file.number) return true;
    for (size_t i = 0; i < reader->parsed.count; i++) {
        if (reader->parsed.items[i].device != file.device || reader->parsed.items[i].number != file.number) continue;
        reader->repeated_bytes += size;
        return reader->repeated_bytes <= MAX_REPEATED_BYTES ||
               reject(reader, name->location, "%s is included again, and such repeats pass the limit of %d MB",
                      quote(path).text, MAX_REPEATED_BYTES / 1000000);
    }
    return list_push(&reader->scratch.allocator, &reader->parsed, file, reader->error);
}

const Node *file_parse(Reader *reader, const Node *name, const char *path) {
    const char *slash = strrchr(path, '/');
    size_t size = 0, folder_length = slash ? (size_t)(slash - path) + 1 : 0;
    Source source = {.name = path, .folder = arena_text(&reader->scratch, path, folder_length, reader->error)};
    if (!source.folder) return NULL;
    unsigned char *bytes =
        file_read(reader, name ? name->location : (SourceLocation){&source, 0, 0}, path, SILT_MAX_SCENE_BYTES, &size);
    const Node *root =
        bytes && count_repeats(reader, name, path, size) ? file_parse_bytes(reader, source, bytes, size) : NULL;
    memory_release(&reader->scratch.allocator, bytes);
    return root;
}
