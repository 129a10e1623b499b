/* Values to bytes and back. One function describes a thing for both directions, so the two cannot drift apart: it hands
 * each field to the codec, which returns it as it was when writing, and returns what it read when reading.
 *
 * After a failure every call does nothing and returns a harmless value, so only the end need look at `failed`. */
#pragma once

#include "core/memory.h"

typedef struct Codec {
    bool reading, failed;
    uint32_t version; /* of the format */
    silt_error *error;
    Arena arena; /* holds texts and lists */

    LIST(uint8_t) written;
    const uint8_t *next; /* when reading */
    size_t left;
} Codec;

Codec codec_writer(const silt_allocator *allocator, uint32_t version, silt_error *error);
Codec codec_reader(const silt_allocator *allocator, uint32_t version, const void *bytes, size_t size,
                   silt_error *error);
void codec_release(Codec *codec);

/* Fails, naming `what`, unless `holds`. Returns whether all is still well. */
bool codec_require(Codec *codec, bool holds, const char *what);

/* Takes in the outcome of a call that filled the codec's error. Returns whether all is still well. */
static inline bool codec_check(Codec *codec, bool succeeded) {
    codec->failed |= !succeeded;
    return !codec->failed;
}

/* The next `size` bytes: room to fill when writing, and not to be changed when reading. Null on failure. */
uint8_t *codec_bytes(Codec *codec, size_t size);

/* Seven bits a byte, the lowest first; the top bit says that more follow. */
uint64_t codec_varint(Codec *codec, uint64_t value, uint64_t most, const char *what);

/* As a whole number: 0, -1, 1, -2 are 0, 1, 2, 3. */
int32_t codec_zigzag(Codec *codec, int32_t value, const char *what);

/* Eight bytes, the lowest first. */
uint64_t codec_uint64(Codec *codec, uint64_t value);

/* The bits of a double, as a fixed number. It must lie within the bounds. */
double codec_double(Codec *codec, double value, double least, double most, const char *what);

/* 0 for null, or the length plus 1 and then the bytes. */
const char *codec_text(Codec *codec, const char *text);

/* The number of items. Returns an array of them that may be changed: a copy when writing, and zeroed when reading. */
void *codec_list(Codec *codec, const void *items, size_t *count, size_t size, size_t most, const char *what);

/* These assign to `field`, so what is being written must be a copy. */
#define CODE_VARINT(codec, field, most)                                                                                \
    ((field) = (__typeof__(field))codec_varint(codec, (uint64_t)(field), most, #field))
#define CODE_FLAG(codec, field) ((field) = codec_varint(codec, field, 1, #field) != 0)
#define CODE_ZIGZAG(codec, field) ((field) = codec_zigzag(codec, field, #field))
#define CODE_DOUBLE_WITHIN(codec, field, least, most)                                                                  \
    ((field) = (__typeof__(field))codec_double(codec, field, least, most, #field))
#define CODE_DOUBLE(codec, field) CODE_DOUBLE_WITHIN(codec, field, -1e30, 1e30)
#define CODE_TEXT(codec, field) ((field) = codec_text(codec, field))
#define CODE_LIST(codec, items, count, most)                                                                           \
    ((void *)((items) = codec_list(codec, items, &(count), sizeof(__typeof__(*(items))), most, #count)))
