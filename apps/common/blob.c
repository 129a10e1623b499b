#include "common/blob.h"

#include <stdlib.h>
#include <string.h>

static bool append(void *user, const void *bytes, size_t size) {
    Blob *blob = user;
    if (size > blob->capacity - blob->size) {
        size_t capacity = 2 * blob->capacity + size;
        char *grown = realloc(blob->bytes, capacity);
        if (!grown) return false;
        blob->bytes = grown;
        blob->capacity = capacity;
    }
    if (size) memcpy(blob->bytes + blob->size, bytes, size);
    blob->size += size;
    return true;
}

silt_output *blob_open_output(Blob *blob, silt_error *error) {
    return silt_output_open_sink(&(silt_sink){append, blob}, NULL, error);
}
