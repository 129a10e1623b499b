#include "core/codec.h"

#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "core/hash.h"

enum { FLUSH_SIZE = 1 << 16 };

Codec codec_writer(const silt_allocator *allocator, uint32_t version, silt_error *error) {
    return (Codec){.version = version, .error = error, .arena.allocator = *allocator};
}

Codec codec_reader(const silt_allocator *allocator, uint32_t version, const void *bytes, size_t size,
                   silt_error *error) {
    return (Codec){.reading = true,
                   .version = version,
                   .error = error,
                   .arena.allocator = *allocator,
                   .next = bytes,
                   .left = size};
}

Codec codec_hasher(uint32_t version, uint64_t hash) {
    return (Codec){.hashing = true, .hash = hash, .version = version};
}

void codec_release(Codec *codec) {
    memory_release(&codec->arena.allocator, codec->written.items);
    arena_release(&codec->arena);
}

bool codec_require(Codec *codec, bool holds, const char *what) {
    if (codec->hashing) return true;
    if (!holds && !codec->failed) fail(codec->error, SILT_ERROR_INVALID, "it is damaged: %s is impossible", what);
    return codec_check(codec, holds);
}

bool codec_flush(Codec *codec) {
    size_t size = codec->written.count;
    codec->written.count = 0;
    return !codec->failed && codec_check(codec, codec->sink.write(codec->sink.user, codec->written.items, size));
}

uint8_t *codec_bytes(Codec *codec, size_t size) {
    assert(!codec->hashing);
    if (codec->failed) return NULL;
    if (codec->reading) {
        if (!codec_require(codec, size <= codec->left, "a length")) return NULL;
        codec->next += size;
        codec->left -= size;
        return (uint8_t *)(codec->next - size);
    }
    if (codec->sink.write && codec->written.count >= FLUSH_SIZE && !codec_flush(codec)) return NULL;
    size_t needed = codec->written.count + size + 1;
    if (!codec_check(codec, list_reserve(&codec->arena.allocator, &codec->written, needed, codec->error))) return NULL;
    codec->written.count += size;
    return codec->written.items + codec->written.count - size;
}

void codec_put(Codec *codec, const uint8_t *bytes, size_t size) {
    uint8_t *space = codec_bytes(codec, size);
    if (space && size) memcpy(space, bytes, size);
}

uint64_t codec_varint(Codec *codec, uint64_t value, uint64_t max, const char *what) {
    if (codec->hashing) return codec_uint64(codec, value);
    uint64_t read = 0;
    for (int shift = 0; codec_require(codec, shift < 64, what); shift += 7) {
        uint8_t *byte = codec_bytes(codec, 1);
        if (!byte) break;
        if (!codec->reading) *byte = (uint8_t)((value >> shift & 0x7f) | (value >> shift > 0x7f ? 0x80 : 0));
        read |= (uint64_t)(*byte & 0x7f) << shift;
        if (*byte < 0x80) break;
    }
    return codec_require(codec, read <= max, what) ? read : 0;
}

int32_t codec_zigzag(Codec *codec, int32_t value, const char *what) {
    int64_t wide = value;
    int64_t folded = wide < 0 ? -2 * wide - 1 : 2 * wide;
    folded = (int64_t)codec_varint(codec, (uint64_t)folded, UINT32_MAX, what);
    return (int32_t)(folded % 2 ? -(folded + 1) / 2 : folded / 2);
}

uint64_t codec_uint64(Codec *codec, uint64_t value) {
    if (codec->hashing) {
        codec->hash = random_at(codec->hash, value);
        return value;
    }
    uint8_t *bytes = codec_bytes(codec, sizeof value);
    if (!bytes) return 0;
    uint64_t read = 0;
    for (int i = 0; !codec->reading && i < 8; i++) bytes[i] = (uint8_t)(value >> 8 * i);
    for (int i = 0; i < 8; i++) read |= (uint64_t)bytes[i] << 8 * i;
    return read;
}

double codec_double(Codec *codec, double value, double min, double max, const char *what) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = codec_uint64(codec, bits);
    memcpy(&value, &bits, sizeof bits);
    return codec_require(codec, value >= min && value <= max, what) ? value : 0;
}

float codec_float(Codec *codec, float value, float min, float max, const char *what) {
    value += 0.0F;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = (uint32_t)codec_varint(codec, bits, UINT32_MAX, what);
    memcpy(&value, &bits, sizeof bits);
    return codec_require(codec, !codec->reading || (value >= min && value <= max), what) ? value : 0;
}

const char *codec_text(Codec *codec, const char *text) {
    size_t length =
        (size_t)codec_varint(codec, text && !codec->reading ? strlen(text) + 1 : 0, UINT32_MAX, "a text's length");
    if (codec->hashing) {
        if (text) codec->hash = hash_bytes(codec->hash, text, length - 1);
        return text;
    }
    uint8_t *bytes = length ? codec_bytes(codec, length - 1) : NULL;
    if (!bytes) return NULL;
    if (text && !codec->reading) {
        for (size_t i = 0; i + 1 < length; i++) bytes[i] = (uint8_t)text[i];
        return text;
    }
    text = arena_text(&codec->arena, (const char *)bytes, length - 1, codec->error);
    return codec_check(codec, text != NULL) ? text : NULL;
}

void *codec_list(Codec *codec, const void *items, size_t *count, size_t size, size_t max, const char *what) {
    /* Each item takes at least a byte, so a damaged count is caught before memory is allocated for it. */
    *count = (size_t)codec_varint(codec, *count, codec->reading && codec->left < max ? codec->left : max, what);
    if (codec->failed) return NULL;
    if (codec->hashing) return (void *)items;
    void *list = codec->reading ? arena_get(&codec->arena, *count, size, codec->error)
                                : arena_copy(&codec->arena, items, *count, size, codec->error);
    if (!codec_check(codec, list != NULL)) *count = 0;
    return list;
}
