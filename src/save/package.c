#include "save/package.h"

#include <stdio.h>
#include <string.h>

#include <xxhash.h>
#define ZSTD_STATIC_LINKING_ONLY /* for the host's allocator */
#include <zstd.h>
#include <zstd_errors.h>

#include "core/error.h"

/* No text begins so, and a transfer that changes line ends or drops the top bit spoils it. */
static const uint8_t signature[8] = {0x89, 'S', 'I', 'L', 'T', '\r', '\n', 0x1a};

/* Where the header's numbers lie. All are little-endian. */
enum { FORMAT_AT = 8, KIND_AT = 12, SIMULATION_AT = 16, UNPACKED_AT = 20, PACKED_AT = 28, HEADER = 36, CHECKSUM = 8 };

enum { HASTY_LEVEL = 1, LEVEL = 3, WINDOW_BITS = 23, FIRST_ROOM = 1 << 20 };

static void put(uint8_t *at, int size, uint64_t value) {
    for (int i = 0; i < size; i++) at[i] = (uint8_t)(value >> 8 * i);
}

static uint64_t get(const uint8_t *at, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++) value |= (uint64_t)at[i] << 8 * i;
    return value;
}

void silt_bytes_release(silt_bytes *bytes) {
    memory_release(&bytes->allocator, bytes->data);
    *bytes = (silt_bytes){0};
}

silt_file_kind silt_identify(const void *data, size_t size) {
    const uint8_t *bytes = data;
    size_t length = size < sizeof signature ? size : sizeof signature, wrong = 0;
    for (size_t i = 0; i < length; i++) wrong += bytes[i] != signature[i];
    if (!length || wrong > (length == sizeof signature)) return SILT_FILE_OTHER;
    return size > KIND_AT && bytes[KIND_AT] == SILT_FILE_RECORDING ? SILT_FILE_RECORDING : SILT_FILE_SAVE;
}

static void *lend(void *allocator, size_t size) { return memory_get(allocator, size, 1, "packing", NULL); }
static void take_back(void *allocator, void *memory) { memory_release(allocator, memory); }

bool package_wrap(const Codec *contents, silt_file_kind kind, bool hastily, silt_bytes *bytes, silt_error *error) {
    *bytes = (silt_bytes){.allocator = contents->arena.allocator};
    if (contents->failed) return false;
    size_t size = contents->written.count, room = ZSTD_compressBound(size), packed = (size_t)-1;
    if (size > SILT_MAX_SAVE_BYTES)
        return fail(error, SILT_ERROR_INVALID, "a save holds at most %u bytes, and this would be %zu",
                    SILT_MAX_SAVE_BYTES, size);
    uint8_t *roomy = memory_get(&bytes->allocator, HEADER + room, 1, "a save", error);
    ZSTD_CCtx *packer = roomy ? ZSTD_createCCtx_advanced((ZSTD_customMem){lend, take_back, &bytes->allocator}) : NULL;
    if (packer)
        packed = ZSTD_compressCCtx(packer, roomy + HEADER, room, contents->written.items, size,
                                   hastily ? HASTY_LEVEL : LEVEL);
    ZSTD_freeCCtx(packer);
    if (roomy && packer && !ZSTD_isError(packed))
        bytes->data = memory_get(&bytes->allocator, HEADER + packed + CHECKSUM, 1, "a save", error);
    if (roomy && bytes->data) {
        memcpy(roomy, signature, sizeof signature);
        put(roomy + FORMAT_AT, 4, contents->version);
        put(roomy + KIND_AT, 4, kind);
        put(roomy + SIMULATION_AT, 4, SILT_SIMULATION_VERSION);
        put(roomy + UNPACKED_AT, 8, size);
        put(roomy + PACKED_AT, 8, packed);
        memcpy(bytes->data, roomy, HEADER + packed);
        put(bytes->data + HEADER + packed, CHECKSUM, XXH64(roomy, HEADER + packed, 0));
        bytes->size = HEADER + packed + CHECKSUM;
    }
    memory_release(&bytes->allocator, roomy);
    return bytes->data || fail_memory(error, room, "a save");
}

/* Every format begins with the signature and its version, and ends with the checksum, so a damaged file can be told
 * from a newer one. */
static bool check_outside(const uint8_t *bytes, size_t size, silt_error *error) {
    if (size && silt_identify(bytes, size) == SILT_FILE_OTHER)
        return fail(error, SILT_ERROR_INVALID, "it is not a Silt save or recording");
    if (size < HEADER + CHECKSUM)
        return fail(error, SILT_ERROR_INVALID, "it is cut short: it has only %zu bytes", size);
    uint64_t format = get(bytes + FORMAT_AT, 4), packed = get(bytes + PACKED_AT, 8), kind = get(bytes + KIND_AT, 4);
    bool intact = get(bytes + size - CHECKSUM, CHECKSUM) == XXH64(bytes, size - CHECKSUM, 0);
    if (format > SILT_FORMAT_VERSION)
        return fail(error, SILT_ERROR_UNSUPPORTED,
                    "it is %sin a newer format, version %u; this Silt reads up to version %d",
                    intact ? "" : "damaged, or ", (unsigned)format, SILT_FORMAT_VERSION);
    if (!intact && packed > size - HEADER - CHECKSUM)
        return fail(error, SILT_ERROR_INVALID,
                    "it is cut short or damaged: it has %zu bytes, fewer than its header says", size);
    if (!intact) return fail(error, SILT_ERROR_INVALID, "it is damaged: its checksum does not match");
    if (memcmp(bytes, signature, sizeof signature) != 0 || !format || packed != size - HEADER - CHECKSUM ||
        (kind != SILT_FILE_SAVE && kind != SILT_FILE_RECORDING))
        return fail(error, SILT_ERROR_INVALID, "it is damaged: its header is impossible");
    if (get(bytes + UNPACKED_AT, 8) > SILT_MAX_SAVE_BYTES)
        return fail(error, SILT_ERROR_INVALID, "it claims to hold more than the limit of %u bytes",
                    SILT_MAX_SAVE_BYTES);
    return true;
}

/* Room is made as the contents come, so a size that is only claimed costs nothing. */
static bool unpack(ZSTD_DCtx *unpacker, ZSTD_inBuffer input, size_t claimed, silt_bytes *contents, silt_error *error) {
    size_t room = 0;
    for (size_t state = 1; state;) {
        size_t wanted = room ? 4 * room : FIRST_ROOM, before = input.pos + contents->size;
        if (contents->size == room && !memory_reserve(&contents->allocator, &contents->data, &room,
                                                      wanted > claimed ? claimed + 1 : wanted, 1, error))
            return false;
        ZSTD_outBuffer output = {contents->data, room, contents->size};
        state = ZSTD_decompressStream(unpacker, &output, &input);
        if (ZSTD_getErrorCode(state) == ZSTD_error_memory_allocation)
            return fail_memory(error, (size_t)1 << WINDOW_BITS, "unpacking");
        contents->size = output.pos;
        if (ZSTD_isError(state) || contents->size > claimed || (state && input.pos + contents->size == before))
            return fail(error, SILT_ERROR_INVALID, "it is damaged: it cannot be unpacked");
    }
    return (contents->size == claimed && input.pos == input.size) ||
           fail(error, SILT_ERROR_INVALID, "it is damaged: it is not the size that it claims");
}

bool package_open(const void *data, size_t size, const silt_allocator *allocator, Package *package, silt_error *error) {
    const uint8_t *bytes = data;
    *package = (Package){.contents.allocator = *allocator};
    if (!check_outside(bytes, size, error)) return false;
    package->kind = (silt_file_kind)get(bytes + KIND_AT, 4);
    package->format_version = (uint32_t)get(bytes + FORMAT_AT, 4);
    package->simulation_version = (uint32_t)get(bytes + SIMULATION_AT, 4);
    ZSTD_DCtx *unpacker = ZSTD_createDCtx_advanced((ZSTD_customMem){lend, take_back, &package->contents.allocator});
    if (!unpacker) return fail_memory(error, FIRST_ROOM, "unpacking");
    ZSTD_DCtx_setParameter(unpacker, ZSTD_d_windowLogMax, WINDOW_BITS);
    bool done = unpack(unpacker, (ZSTD_inBuffer){bytes + HEADER, size - HEADER - CHECKSUM, 0},
                       (size_t)get(bytes + UNPACKED_AT, 8), &package->contents, error);
    ZSTD_freeDCtx(unpacker);
    return done;
}

silt_load_options package_options(const silt_load_options *given, silt_allocator *allocator) {
    silt_load_options options = given ? *given : (silt_load_options){0};
    if (!options.name) options.name = "save";
    *allocator = options.runtime ? options.runtime->allocator : (silt_allocator){0};
    return options;
}

void package_blame(silt_error *error, const char *name) {
    if (!error) return;
    silt_error plain = *error;
    fail(error, plain.status, "%s: %s", name, plain.message);
}
