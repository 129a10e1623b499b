#include "save/package.h"

#include <stdio.h>
#include <string.h>

#include <xxhash.h>
#define ZSTD_STATIC_LINKING_ONLY /* for the host's allocator */
#include <zstd.h>
#include <zstd_errors.h>

#include "core/error.h"

/* No text file begins with these bytes, and a transfer that changes line ends or drops the top bit alters them. */
static const uint8_t signature[8] = {0x89, 'S', 'I', 'L', 'T', '\r', '\n', 0x1a};

/* The offsets of the header's numbers, all of which are little-endian. */
enum { FORMAT_AT = 8, KIND_AT = 12, SIMULATION_AT = 16, UNPACKED_AT = 20, PACKED_AT = 28 };
enum { HEADER_SIZE = 36, CHECKSUM_SIZE = 8 };

enum { FAST_LEVEL = 1, DEFAULT_LEVEL = 3, WINDOW_BITS = 23, FIRST_CAPACITY = 1 << 20 };

static void store_little_endian(uint8_t *at, int size, uint64_t value) {
    for (int i = 0; i < size; i++) at[i] = (uint8_t)(value >> 8 * i);
}

static uint64_t load_little_endian(const uint8_t *at, int size) {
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
    size_t length = size < sizeof signature ? size : sizeof signature;
    size_t wrong = 0;
    for (size_t i = 0; i < length; i++) wrong += bytes[i] != signature[i];
    /* A whole signature with one wrong byte is taken for a damaged save, which gets a clearer message. */
    size_t tolerated = length == sizeof signature ? 1 : 0;
    if (!length || wrong > tolerated) return SILT_FILE_OTHER;
    return size > KIND_AT && bytes[KIND_AT] == SILT_FILE_RECORDING ? SILT_FILE_RECORDING : SILT_FILE_SAVE;
}

static void *zstd_allocate(void *allocator, size_t size) { return memory_get(allocator, size, 1, "packing", NULL); }
static void zstd_release(void *allocator, void *memory) { memory_release(allocator, memory); }

/* Returns the compressed size, or 0 if memory ran out. */
static size_t compress_contents(const Codec *contents, bool fast, uint8_t *to, size_t capacity) {
    silt_allocator allocator = contents->arena.allocator;
    ZSTD_CCtx *compressor = ZSTD_createCCtx_advanced((ZSTD_customMem){zstd_allocate, zstd_release, &allocator});
    if (!compressor) return 0;
    size_t size = ZSTD_compressCCtx(compressor, to, capacity, contents->written.items, contents->written.count,
                                    fast ? FAST_LEVEL : DEFAULT_LEVEL);
    ZSTD_freeCCtx(compressor);
    return ZSTD_isError(size) ? 0 : size;
}

/* Fills in the header and the checksum around `packed` bytes of compressed contents. */
static void write_container(uint8_t *data, const Codec *contents, silt_file_kind kind, size_t packed) {
    memcpy(data, signature, sizeof signature);
    store_little_endian(data + FORMAT_AT, 4, contents->version);
    store_little_endian(data + KIND_AT, 4, kind);
    store_little_endian(data + SIMULATION_AT, 4, SILT_SIMULATION_VERSION);
    store_little_endian(data + UNPACKED_AT, 8, contents->written.count);
    store_little_endian(data + PACKED_AT, 8, packed);
    store_little_endian(data + HEADER_SIZE + packed, CHECKSUM_SIZE, XXH64(data, HEADER_SIZE + packed, 0));
}

bool package_wrap(const Codec *contents, silt_file_kind kind, bool fast, silt_bytes *bytes, silt_error *error) {
    *bytes = (silt_bytes){.allocator = contents->arena.allocator};
    if (contents->failed) return false;
    size_t size = contents->written.count;
    if (size > SILT_MAX_SAVE_BYTES)
        return fail(error, SILT_ERROR_INVALID, "a save holds at most %u bytes, and this would be %zu",
                    SILT_MAX_SAVE_BYTES, size);

    /* zstd needs space for the worst case. The result is copied out, since a history keeps many saves. */
    size_t capacity = ZSTD_compressBound(size);
    uint8_t *scratch = memory_get(&bytes->allocator, capacity, 1, "a save", error);
    size_t packed = scratch ? compress_contents(contents, fast, scratch, capacity) : 0;
    size_t total = HEADER_SIZE + packed + CHECKSUM_SIZE;
    uint8_t *data = packed ? memory_get(&bytes->allocator, total, 1, "a save", error) : NULL;
    if (data) memcpy(data + HEADER_SIZE, scratch, packed);
    memory_release(&bytes->allocator, scratch);
    if (!data) return fail_memory(error, capacity, "a save");

    write_container(data, contents, kind, packed);
    bytes->data = data;
    bytes->size = total;
    return true;
}

/* Every format begins with the signature and its version, and ends with the checksum, so a damaged file can be told
 * from a newer one. */
static bool check_container(const uint8_t *bytes, size_t size, silt_error *error) {
    if (size && silt_identify(bytes, size) == SILT_FILE_OTHER)
        return fail(error, SILT_ERROR_INVALID, "it is not a Silt save or recording");
    if (size < HEADER_SIZE + CHECKSUM_SIZE)
        return fail(error, SILT_ERROR_INVALID, "it is cut short: it has only %zu bytes", size);
    uint64_t format = load_little_endian(bytes + FORMAT_AT, 4);
    uint64_t kind = load_little_endian(bytes + KIND_AT, 4);
    uint64_t packed = load_little_endian(bytes + PACKED_AT, 8);
    bool intact =
        load_little_endian(bytes + size - CHECKSUM_SIZE, CHECKSUM_SIZE) == XXH64(bytes, size - CHECKSUM_SIZE, 0);
    if (format > SILT_FORMAT_VERSION)
        return fail(error, SILT_ERROR_UNSUPPORTED,
                    "it is %sin a newer format, version %u; this Silt reads up to version %d",
                    intact ? "" : "damaged, or ", (unsigned)format, SILT_FORMAT_VERSION);
    if (!intact && packed > size - HEADER_SIZE - CHECKSUM_SIZE)
        return fail(error, SILT_ERROR_INVALID,
                    "it is cut short or damaged: it has %zu bytes, fewer than its header says", size);
    if (!intact) return fail(error, SILT_ERROR_INVALID, "it is damaged: its checksum does not match");
    if (memcmp(bytes, signature, sizeof signature) != 0 || !format || packed != size - HEADER_SIZE - CHECKSUM_SIZE ||
        (kind != SILT_FILE_SAVE && kind != SILT_FILE_RECORDING))
        return fail(error, SILT_ERROR_INVALID, "it is damaged: its header is impossible");
    if (load_little_endian(bytes + UNPACKED_AT, 8) > SILT_MAX_SAVE_BYTES)
        return fail(error, SILT_ERROR_INVALID, "it claims to hold more than the limit of %u bytes",
                    SILT_MAX_SAVE_BYTES);
    return true;
}

/* The buffer grows as the contents come, so a header that claims a huge size costs no memory. */
static bool decompress(ZSTD_DCtx *decompressor, ZSTD_inBuffer input, size_t claimed, silt_bytes *contents,
                       silt_error *error) {
    size_t capacity = 0;
    for (size_t state = 1; state;) { /* zstd returns 0 once it has finished */
        if (contents->size == capacity) {
            size_t wanted = capacity ? 4 * capacity : FIRST_CAPACITY;
            if (wanted > claimed) wanted = claimed + 1; /* the extra byte shows contents that are too long */
            if (!memory_reserve(&contents->allocator, &contents->data, &capacity, wanted, 1, error)) return false;
        }
        size_t before = input.pos + contents->size;
        ZSTD_outBuffer output = {contents->data, capacity, contents->size};
        state = ZSTD_decompressStream(decompressor, &output, &input);
        if (ZSTD_getErrorCode(state) == ZSTD_error_memory_allocation)
            return fail_memory(error, (size_t)1 << WINDOW_BITS, "unpacking");
        contents->size = output.pos;
        bool is_stuck = state && input.pos + contents->size == before;
        if (ZSTD_isError(state) || contents->size > claimed || is_stuck)
            return fail(error, SILT_ERROR_INVALID, "it is damaged: it cannot be unpacked");
    }
    return (contents->size == claimed && input.pos == input.size) ||
           fail(error, SILT_ERROR_INVALID, "it is damaged: it is not the size that it claims");
}

bool package_open(const void *data, size_t size, const silt_allocator *allocator, Package *package, silt_error *error) {
    const uint8_t *bytes = data;
    *package = (Package){.contents.allocator = *allocator};
    if (!check_container(bytes, size, error)) return false;
    package->kind = (silt_file_kind)load_little_endian(bytes + KIND_AT, 4);
    package->format_version = (uint32_t)load_little_endian(bytes + FORMAT_AT, 4);
    package->simulation_version = (uint32_t)load_little_endian(bytes + SIMULATION_AT, 4);
    ZSTD_DCtx *decompressor =
        ZSTD_createDCtx_advanced((ZSTD_customMem){zstd_allocate, zstd_release, &package->contents.allocator});
    if (!decompressor) return fail_memory(error, FIRST_CAPACITY, "unpacking");
    ZSTD_DCtx_setParameter(decompressor, ZSTD_d_windowLogMax, WINDOW_BITS);
    bool done = decompress(decompressor, (ZSTD_inBuffer){bytes + HEADER_SIZE, size - HEADER_SIZE - CHECKSUM_SIZE, 0},
                           (size_t)load_little_endian(bytes + UNPACKED_AT, 8), &package->contents, error);
    ZSTD_freeDCtx(decompressor);
    return done;
}

silt_load_options package_options(const silt_load_options *given, silt_allocator *allocator) {
    silt_load_options options = given ? *given : (silt_load_options){0};
    if (!options.name) options.name = "save";
    *allocator = options.runtime ? options.runtime->allocator : (silt_allocator){0};
    return options;
}

void package_prefix_error(silt_error *error, const char *name) {
    if (!error) return;
    silt_error plain = *error;
    fail(error, plain.status, "%s: %s", name, plain.message);
}
