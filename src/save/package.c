#include "save/package.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include <xxhash.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/error.h"
#include "save/picture.h"

/* No text file begins with these bytes, and a transfer that changes line ends or drops the top bit alters them. */
static const uint8_t signature[8] = {0x89, 'S', 'I', 'L', 'T', '\r', '\n', 0x1a};

/* The offsets of the header's numbers, all of which are little-endian. */
enum { FORMAT_AT = 8, KIND_AT = 12, SIMULATION_AT = 16, UNPACKED_AT = 20, PACKED_AT = 28 };
enum { HEADER_SIZE = 36, CHECKSUM_SIZE = 8 };

enum { FAST_LEVEL = 1, DEFAULT_LEVEL = 3, WINDOW_BITS = 23, FIRST_CAPACITY = 1 << 20, PIECE_SIZE = 1 << 14 };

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

static silt_file_kind identify_package(const uint8_t *bytes, size_t size) {
    size_t length = size < sizeof signature ? size : sizeof signature;
    size_t wrong = 0;
    for (size_t i = 0; i < length; i++) wrong += bytes[i] != signature[i];
    /* A whole signature with one wrong byte is taken for a damaged save, which gets a clearer message. */
    size_t tolerated = length == sizeof signature ? 1 : 0;
    if (!length || wrong > tolerated) return SILT_FILE_OTHER;
    return size > KIND_AT && bytes[KIND_AT] == SILT_FILE_RECORDING ? SILT_FILE_RECORDING : SILT_FILE_SAVE;
}

silt_file_kind silt_identify(const void *data, size_t size) {
    const uint8_t *start;
    size_t length;
    if (!picture_find_package(data, size, &start, &length)) return identify_package(data, size);
    return identify_package(start, length) == SILT_FILE_RECORDING ? SILT_FILE_RECORDING : SILT_FILE_SAVE;
}

/* Compresses contents as a codec writes them. With neither `memory` nor `output`, it only finds the two sizes. */
typedef struct Packer {
    Codec *memory;
    silt_output *output;
    XXH64_state_t *checksum; /* of what went to the output */
    ZSTD_CCtx *compressor;
    uint64_t unpacked, packed;
    silt_error *error;
} Packer;

static bool emit(Packer *packer, const uint8_t *bytes, size_t size) {
    if (packer->memory) {
        codec_put(packer->memory, bytes, size);
        return !packer->memory->failed;
    }
    if (!packer->output) return true;
    XXH64_update(packer->checksum, bytes, size);
    return silt_output_write(packer->output, bytes, size, packer->error);
}

static bool compress(Packer *packer, ZSTD_inBuffer input, ZSTD_EndDirective directive) {
    for (;;) {
        uint8_t piece[PIECE_SIZE];
        ZSTD_outBuffer output = {piece, sizeof piece, 0};
        size_t pending = ZSTD_compressStream2(packer->compressor, &output, &input, directive);
        if (ZSTD_isError(pending)) return fail_memory(packer->error, (size_t)1 << WINDOW_BITS, "packing");
        packer->packed += output.pos;
        if (!emit(packer, piece, output.pos)) return false;
        if (directive == ZSTD_e_end ? !pending : input.pos == input.size) return true;
    }
}

static bool take_contents(void *user, const uint8_t *bytes, size_t size) {
    Packer *packer = user;
    packer->unpacked += size;
    if (packer->unpacked > SILT_MAX_SAVE_BYTES)
        return fail(packer->error, SILT_ERROR_INVALID, "a save holds at most %u bytes, and this would be more",
                    SILT_MAX_SAVE_BYTES);
    return compress(packer, (ZSTD_inBuffer){bytes, size, 0}, ZSTD_e_continue);
}

static bool pack(Packer *packer, const PackageSource *source, int level) {
    packer->compressor = ZSTD_createCCtx();
    if (!packer->compressor) return fail_memory(packer->error, FIRST_CAPACITY, "packing");
    ZSTD_CCtx_setParameter(packer->compressor, ZSTD_c_compressionLevel, level);
    Codec codec = codec_writer(source->allocator, SILT_FORMAT_VERSION, packer->error);
    codec.sink = (CodecSink){take_contents, packer};
    source->write(&codec, source->subject);
    bool done = codec_flush(&codec) && compress(packer, (ZSTD_inBuffer){0}, ZSTD_e_end);
    codec_release(&codec);
    ZSTD_freeCCtx(packer->compressor);
    return done;
}

static void fill_header(uint8_t *header, silt_file_kind kind, const Packer *packer) {
    memcpy(header, signature, sizeof signature);
    store_little_endian(header + FORMAT_AT, 4, SILT_FORMAT_VERSION);
    store_little_endian(header + KIND_AT, 4, kind);
    store_little_endian(header + SIMULATION_AT, 4, SILT_SIMULATION_VERSION);
    store_little_endian(header + UNPACKED_AT, 8, packer->unpacked);
    store_little_endian(header + PACKED_AT, 8, packer->packed);
}

bool package_make(const PackageSource *source, bool fast, silt_bytes *bytes, silt_error *error) {
    *bytes = (silt_bytes){.allocator = *source->allocator};
    Codec packed = codec_writer(source->allocator, SILT_FORMAT_VERSION, error);
    Packer packer = {.memory = &packed, .error = error};
    bool is_packed = pack(&packer, source, fast ? FAST_LEVEL : DEFAULT_LEVEL);

    /* The result is copied into a block of its exact size, since a history keeps many saves. */
    size_t end = HEADER_SIZE + packed.written.count;
    if (is_packed) bytes->data = memory_get(source->allocator, end + CHECKSUM_SIZE, 1, "a save", error);
    if (bytes->data) {
        fill_header(bytes->data, source->kind, &packer);
        memcpy(bytes->data + HEADER_SIZE, packed.written.items, packed.written.count);
        store_little_endian(bytes->data + end, CHECKSUM_SIZE, XXH64(bytes->data, end, 0));
        bytes->size = end + CHECKSUM_SIZE;
    }
    codec_release(&packed);
    return bytes->data != NULL;
}

/* The header holds both sizes, and a pipe cannot go back to fill them in. So a first pass only measures. */
static bool stream(Packer *packer, const PackageSource *source) {
    Packer measured = {.error = packer->error};
    if (!pack(&measured, source, DEFAULT_LEVEL)) return false;
    uint8_t header[HEADER_SIZE];
    fill_header(header, source->kind, &measured);
    XXH64_reset(packer->checksum, 0);
    if (!emit(packer, header, sizeof header) || !pack(packer, source, DEFAULT_LEVEL)) return false;
    assert(packer->packed == measured.packed);
    uint8_t checksum[CHECKSUM_SIZE];
    store_little_endian(checksum, CHECKSUM_SIZE, XXH64_digest(packer->checksum));
    return emit(packer, checksum, sizeof checksum);
}

bool package_write(const PackageSource *source, silt_output *output, silt_error *error) {
    silt_error cause = {0};
    Packer packer = {.output = output, .checksum = XXH64_createState(), .error = &cause};
    bool done = packer.checksum ? stream(&packer, source) : fail_memory(&cause, PIECE_SIZE, "packing");
    XXH64_freeState(packer.checksum);
    if (!done) silt_output_fail(output, &cause);
    return silt_output_ok(output, error);
}

static void write_codec(Codec *codec, const void *subject) {
    const Codec *contents = subject;
    codec_check(codec, !contents->failed);
    codec_put(codec, contents->written.items, contents->written.count);
}

bool package_wrap(const Codec *contents, silt_file_kind kind, bool fast, silt_bytes *bytes, silt_error *error) {
    return package_make(&(PackageSource){kind, &contents->arena.allocator, write_codec, contents}, fast, bytes, error);
}

/* The package is known to be whole, so zstd can fail only for want of memory. */
void package_copy_contents(const silt_bytes *package, Codec *codec) {
    ZSTD_DCtx *decompressor = ZSTD_createDCtx();
    ZSTD_inBuffer input = {package->data + HEADER_SIZE, package->size - HEADER_SIZE - CHECKSUM_SIZE, 0};
    for (size_t state = 1; state && !codec->failed;) {
        uint8_t piece[PIECE_SIZE];
        ZSTD_outBuffer output = {piece, sizeof piece, 0};
        if (decompressor) state = ZSTD_decompressStream(decompressor, &output, &input);
        if (!decompressor || ZSTD_isError(state))
            codec_check(codec, fail_memory(codec->error, (size_t)1 << WINDOW_BITS, "unpacking"));
        codec_put(codec, piece, output.pos);
    }
    ZSTD_freeDCtx(decompressor);
}

/* Every format begins with the signature and its version, and ends with the checksum, so a damaged file can be told
 * from a newer one. */
static bool check_container(const uint8_t *bytes, size_t size, silt_error *error) {
    if (size && identify_package(bytes, size) == SILT_FILE_OTHER)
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

static bool unpack(const uint8_t *bytes, size_t size, Package *package, silt_error *error) {
    if (!check_container(bytes, size, error)) return false;
    package->kind = (silt_file_kind)load_little_endian(bytes + KIND_AT, 4);
    package->format_version = (uint32_t)load_little_endian(bytes + FORMAT_AT, 4);
    package->simulation_version = (uint32_t)load_little_endian(bytes + SIMULATION_AT, 4);
    ZSTD_DCtx *decompressor = ZSTD_createDCtx();
    if (!decompressor) return fail_memory(error, FIRST_CAPACITY, "unpacking");
    ZSTD_DCtx_setParameter(decompressor, ZSTD_d_windowLogMax, WINDOW_BITS);
    bool done = decompress(decompressor, (ZSTD_inBuffer){bytes + HEADER_SIZE, size - HEADER_SIZE - CHECKSUM_SIZE, 0},
                           (size_t)load_little_endian(bytes + UNPACKED_AT, 8), &package->contents, error);
    ZSTD_freeDCtx(decompressor);
    return done;
}

bool package_open(const void *data, size_t size, const silt_allocator *allocator, Package *package, silt_error *error) {
    *package = (Package){.contents.allocator = *allocator};
    if (!picture_is_png(data, size)) return unpack(data, size, package, error);
    silt_bytes carried = {.allocator = *allocator};
    if (!picture_extract_package(data, size, &carried, error)) return false;
    bool done = identify_package(carried.data, carried.size) == SILT_FILE_OTHER
                    ? fail(error, SILT_ERROR_INVALID, "it is damaged: its signature is wrong")
                    : unpack(carried.data, carried.size, package, error);
    if (!done) package_prefix_error(error, "the world in this picture");
    silt_bytes_release(&carried);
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
