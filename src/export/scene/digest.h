/* Two values are the same if they are written the same. A digest takes the FNV-1a hash of what is written to it. */
#pragma once

#include <string.h>

#include "export/scene/writer.h"

typedef struct Digest {
    silt_output *output;
    uint64_t hash;
    const char *sought; /* null, or a word to look for in the text */
    bool has_found;
} Digest;

static inline bool add_to_digest(void *user, const void *bytes, size_t size) {
    Digest *digest = user;
    for (size_t i = 0; i < size; i++) digest->hash = (digest->hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
    const size_t length = digest->sought ? strlen(digest->sought) : 0;
    for (size_t i = 0; length && i + length <= size; i++)
        digest->has_found |= memcmp((const char *)bytes + i, digest->sought, length) == 0;
    return true;
}

static inline Entries digest_begin(Digest *digest) {
    digest->has_found = false;
    digest->hash = 0xcbf29ce484222325;
    return entries_block(digest->output, "");
}

static inline uint64_t digest_end(Digest *digest) {
    silt_output_checkpoint(digest->output, NULL);
    return digest->hash;
}

/* Destroy its output afterwards. */
static inline bool digest_open(Digest *digest, const Writer *writer) {
    digest->output =
        silt_output_open_sink(&(silt_sink){add_to_digest, digest}, &writer->scratch.allocator, writer->error);
    return digest->output != NULL;
}
