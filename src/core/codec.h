/* Serialisation. One function describes a structure for both writing and reading, so the two cannot drift apart. It
 * passes each field to the codec. A writer returns the value unchanged, and a reader returns the value that it read.
 *
 * After a failure every call does nothing and returns a harmless value, so `failed` needs checking only at the end. */
#pragma once

#include "core/memory.h"

/* Takes a writer's bytes as they come. `write` reports its failure in the codec's error. */
typedef struct CodecSink {
    bool (*write)(void *user, const uint8_t *bytes, size_t size);
    void *user;
} CodecSink;

typedef struct Codec {
    bool reading, hashing, failed;
    uint64_t hash;    /* when hashing */
    uint32_t version; /* of the format */
    silt_error *error;
    Arena arena; /* holds texts and lists */

    LIST(uint8_t) written;
    CodecSink sink;      /* if there is one, `written` holds only what has not been passed to it yet */
    const uint8_t *next; /* when reading */
    size_t left;
} Codec;

Codec codec_writer(const silt_allocator *allocator, uint32_t version, silt_error *error);
Codec codec_reader(const silt_allocator *allocator, uint32_t version, const void *bytes, size_t size,
                   silt_error *error);

/* A writer that joins each value to `hash` and keeps no bytes. It needs no memory and cannot fail. It does not copy
 * lists, so they must be writable, though they end as they were. It has no codec_bytes. */
Codec codec_hasher(uint32_t version, uint64_t hash);

void codec_release(Codec *codec);

/* Fails with a message that names `what`, unless `holds` is true. Returns whether nothing has failed so far. */
bool codec_require(Codec *codec, bool holds, const char *what);

/* Records the result of a call that was given the codec's error. Returns whether nothing has failed so far. */
static inline bool codec_check(Codec *codec, bool succeeded) {
    codec->failed |= !succeeded;
    return !codec->failed;
}

/* The next `size` bytes: space to fill when writing, and read-only when reading. Null on failure. Fill the
 * space before the next call, and ask for little at a time, because a sink gets the bytes between calls. */
uint8_t *codec_bytes(Codec *codec, size_t size);

/* Writes bytes as they are. */
void codec_put(Codec *codec, const uint8_t *bytes, size_t size);

/* Passes all that is written so far to the sink. Returns whether nothing has failed so far. */
bool codec_flush(Codec *codec);

/* Unsigned varint (LEB128): seven bits in each byte, lowest first, with the top bit set if more bytes follow. */
uint64_t codec_varint(Codec *codec, uint64_t value, uint64_t max, const char *what);

/* Zigzag varint: 0, -1, 1, -2 are stored as 0, 1, 2, 3. */
int32_t codec_zigzag(Codec *codec, int32_t value, const char *what);

/* Eight bytes, little-endian. */
uint64_t codec_uint64(Codec *codec, uint64_t value);

/* The IEEE 754 bits of a double, in eight bytes. A value outside `min` to `max` fails. */
double codec_double(Codec *codec, double value, double min, double max, const char *what);

/* Those of a float, as a varint, with -0 as 0. A value that is read outside `min` to `max` fails. */
float codec_float(Codec *codec, float value, float min, float max, const char *what);

/* A varint that is 0 for null and otherwise the length plus 1, followed by the bytes. */
const char *codec_text(Codec *codec, const char *text);

/* Codes a list's length. Returns a writable array in which the caller codes each item: a copy when writing, and zeroed
 * when reading. */
void *codec_list(Codec *codec, const void *items, size_t *count, size_t size, size_t max, const char *what);

/* These assign to `field`, so what is being written must be a copy. */
#define CODE_VARINT(codec, field, max)                                                                                 \
    ((field) = (__typeof__(field))codec_varint(codec, (uint64_t)(field), max, #field))
#define CODE_FLAG(codec, field) ((field) = codec_varint(codec, field, 1, #field) != 0)
#define CODE_ZIGZAG(codec, field) ((field) = codec_zigzag(codec, field, #field))
#define CODE_DOUBLE_WITHIN(codec, field, min, max)                                                                     \
    ((field) = (__typeof__(field))codec_double(codec, field, min, max, #field))
#define CODE_DOUBLE(codec, field) CODE_DOUBLE_WITHIN(codec, field, -1e30, 1e30)
#define CODE_TEXT(codec, field) ((field) = codec_text(codec, field))
#define CODE_LIST(codec, items, count, max)                                                                            \
    ((void *)((items) = codec_list(codec, items, &(count), sizeof(__typeof__(*(items))), max, #count)))
