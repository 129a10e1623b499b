#include "scene/materials/given.h"

#include <string.h>

#include "core/error.h"
#include "scene/files.h"
#include "silt/output.h"

typedef struct YamlBuffer {
    Reader *reader;
    char *bytes;
    size_t size, capacity;
} YamlBuffer;

static bool append(void *user, const void *bytes, size_t size) {
    YamlBuffer *text = user;
    if (!memory_reserve(&text->reader->scratch.allocator, &text->bytes, &text->capacity, text->size + size, 1, NULL))
        return false;
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    return true;
}

const Node *given_materials_parse(Reader *reader) {
    const silt_scene_options *options = reader->options;
    YamlBuffer text = {.reader = reader};
    silt_output *output = silt_output_open_sink(&(silt_sink){append, &text}, &options->allocator, reader->error);
    bool written = output && silt_write_materials(output, options->materials, options->material_count, reader->error) &&
                   silt_output_commit(output, reader->error);
    silt_output_destroy(output);
    if (!written) fail(reader->error, SILT_ERROR_MEMORY, "there is not enough memory for the given materials");
    Source source = {.name = "the given materials", .folder = "", .is_builtin = true};
    const Node *root = written ? file_parse_bytes(reader, source, text.bytes, text.size) : NULL;
    memory_release(&options->allocator, text.bytes);
    return root;
}
