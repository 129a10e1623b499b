/* The chunks' CRCs are not read, since a package has a checksum of its own. */
#include "save/picture.h"

#include <string.h>

#include "core/error.h"
#include "core/memory.h"

static const uint8_t png_signature[8] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

/* A chunk is the length of its data, its name, the data and a CRC. */
enum { NAME_AT = 4, NAME_SIZE = 4, DATA_AT = 8, CRC_SIZE = 4 };

typedef struct Chunks {
    const uint8_t *next;
    size_t left;
} Chunks;

bool picture_is_png(const uint8_t *bytes, size_t size) {
    return size >= sizeof png_signature && memcmp(bytes, png_signature, sizeof png_signature) == 0;
}

static Chunks chunks_of(const uint8_t *bytes, size_t size) {
    return (Chunks){bytes + sizeof png_signature, size - sizeof png_signature};
}

static size_t take(Chunks *chunks, size_t wanted) {
    size_t taken = wanted < chunks->left ? wanted : chunks->left;
    chunks->next += taken;
    chunks->left -= taken;
    return taken;
}

static bool next_piece(Chunks *chunks, const uint8_t **data, size_t *length) {
    while (chunks->left >= DATA_AT) {
        const uint8_t *head = chunks->next;
        take(chunks, DATA_AT);
        *data = chunks->next;
        *length = take(chunks, (size_t)head[0] << 24 | (size_t)head[1] << 16 | (size_t)head[2] << 8 | head[3]);
        take(chunks, CRC_SIZE);
        if (memcmp(head + NAME_AT, SILT_PNG_CHUNK, NAME_SIZE) == 0) return true;
    }
    return false;
}

bool picture_find_package(const uint8_t *bytes, size_t size, const uint8_t **start, size_t *length) {
    if (!picture_is_png(bytes, size)) return false;
    Chunks chunks = chunks_of(bytes, size);
    return next_piece(&chunks, start, length);
}

bool picture_extract_package(const uint8_t *bytes, size_t size, silt_bytes *package, silt_error *error) {
    const uint8_t *data;
    size_t length;
    if (!picture_find_package(bytes, size, &data, &length))
        return fail(error, SILT_ERROR_INVALID, "it is a picture with no world in it");
    package->data = memory_get(&package->allocator, size, 1, "the world in a picture", error);
    if (!package->data) return false;
    for (Chunks chunks = chunks_of(bytes, size); next_piece(&chunks, &data, &length); package->size += length)
        memcpy(package->data + package->size, data, length);
    return true;
}
