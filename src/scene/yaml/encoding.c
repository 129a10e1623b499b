#include "scene/yaml/encoding.h"

#include <string.h>
#include <strings.h>

enum { BYTE_ORDER_MARK = 0xfeff, END_OF_DOS_FILE = 0x1a, MALFORMED = 0x110000 };

typedef struct Decoder {
    const unsigned char *at, *end;
    size_t unit; /* bytes: 1, 2 or 4 */
    bool big_endian, windows_1252;
} Decoder;

/* Where Windows-1252 parts from Latin-1: the bytes from 0x80 to 0x9f. */
static const uint16_t windows_1252[32] = {0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                          0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                          0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                          0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};

/* By the byte order mark or else, as YAML prescribes, by the zero bytes of the first character. */
static Decoder decoder_for(const unsigned char *bytes, size_t size) {
    Decoder decoder = {bytes, bytes + size, 1, false, false};
    if (size < 2) return decoder;
    bool big = !bytes[0] || (bytes[0] == 0xfe && bytes[1] == 0xff);
    bool little = !bytes[1] || (bytes[0] == 0xff && bytes[1] == 0xfe);
    if (big || little) decoder.unit = 2;
    if (size >= 4 && (big ? little : little && !bytes[2] && !bytes[3])) decoder.unit = 4;
    decoder.big_endian = big;
    return decoder;
}

static uint32_t take_unit(Decoder *decoder) {
    if ((size_t)(decoder->end - decoder->at) < decoder->unit) return MALFORMED;
    uint32_t value = 0;
    for (size_t i = 0; i < decoder->unit; i++)
        value = value << 8 | decoder->at[decoder->big_endian ? i : decoder->unit - 1 - i];
    decoder->at += decoder->unit;
    return value;
}

static uint32_t finish_utf8(Decoder *decoder, uint32_t first) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    if (first < 0xc0 || first >= 0xf8) return MALFORMED;
    int more = 1 + (first >= 0xe0) + (first >= 0xf0);
    uint32_t code = first & 0x3fU >> more;
    for (int i = 0; i < more; i++) {
        uint32_t next = take_unit(decoder);
        if ((next & ~0x3fU) != 0x80) return MALFORMED;
        code = code << 6 | (next & 0x3f);
    }
    return code < smallest[more] ? MALFORMED : code;
}

static uint32_t take_character(Decoder *decoder) {
    uint32_t code = take_unit(decoder);
    if (code < 0x80) return code;
    if (decoder->windows_1252) return code < 0xa0 ? windows_1252[code - 0x80] : code;
    if (decoder->unit == 1) code = finish_utf8(decoder, code);
    if (decoder->unit == 2 && code >> 10 == 0x36) {
        uint32_t low = take_unit(decoder);
        code = low >> 10 == 0x37 ? 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff)) : MALFORMED;
    }
    return code >= MALFORMED || code >> 11 == 0x1b ? MALFORMED : code;
}

uint32_t encoding_next(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    Decoder decoder = {.at = bytes, .end = bytes + strnlen(*text, 4), .unit = 1};
    uint32_t code = take_character(&decoder);
    *text = (const char *)decoder.at;
    return code;
}

/* Writes at `out[size]`, unless `out` is null, and returns the new size. */
static size_t put_utf8(char *out, size_t size, uint32_t code) {
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = 0; out && i <= more; i++) {
        uint32_t bits = code >> 6 * (more - i);
        out[size + i] = (char)(i ? 0x80 | (bits & 0x3f) : leads[more] | bits);
    }
    return size + more + 1;
}

typedef struct Outcome {
    size_t size;
    SourceLocation stop;
    bool malformed, binary;
} Outcome;

/* With a null `out` it only measures. */
static Outcome transcode(Decoder decoder, const Source *source, char *out) {
    Outcome outcome = {.stop = {source, 1, 1}};
    for (uint32_t code = 0; decoder.at < decoder.end;) {
        bool after_return = code == '\r';
        code = take_character(&decoder);
        if ((code == '\n' && after_return) || (code == BYTE_ORDER_MARK && outcome.stop.column == 1)) continue;
        if (code == END_OF_DOS_FILE && decoder.at == decoder.end) break;
        bool ends_line = code == '\n' || code == '\r';
        outcome.malformed = code == MALFORMED;
        outcome.binary = code < ' ' && code != '\t' && !ends_line;
        if (outcome.malformed || outcome.binary) break;
        outcome.size = put_utf8(out, outcome.size, ends_line ? '\n' : code);
        outcome.stop.line += ends_line;
        outcome.stop.column = ends_line ? 1 : outcome.stop.column + 1;
    }
    return outcome;
}

/* Most files need no decoding, and a large one is read the sooner for it. */
static bool is_plain_ascii(const unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (bytes[i] >= 0x80 || (bytes[i] < ' ' && bytes[i] != '\n')) return false;
    return true;
}

/* A save that has lost its signature comes here as text. Null if this is no such thing. */
static const char *ruin_of_a_save(const char *name, const char *bytes, size_t size) {
    static const char without_return[] = "\x89SILT\n\x1a", with_two_returns[] = "\x89SILT\r\r\n";
    const char *extension = strrchr(name, '.');
    if (!size && extension && (strcasecmp(extension, ".silt") == 0 || strcasecmp(extension, ".rec") == 0))
        return "it is cut short: it has no bytes at all";
    if (size >= strlen(with_two_returns) && (memcmp(bytes, without_return, strlen(without_return)) == 0 ||
                                             memcmp(bytes, with_two_returns, strlen(with_two_returns)) == 0))
        return "it is a save or a recording whose line ends were changed, as if it were text; copy it again as binary";
    return NULL;
}

bool encoding_decode(Reader *reader, Source *source, const void *bytes, size_t size) {
    if (size > SILT_MAX_SCENE_BYTES - reader->text_bytes)
        return reject(reader, (SourceLocation){source, 1, 1},
                      "too much text: a scene and its files may hold %d MB in all", SILT_MAX_SCENE_BYTES / 1000000);
    const char *ruin = source->is_override ? NULL : ruin_of_a_save(source->name, bytes, size);
    if (ruin) return reject(reader, (SourceLocation){source, 1, 1}, "%s", ruin);
    reader->text_bytes += size;
    if (is_plain_ascii(bytes, size)) {
        source->size = size;
        source->text = arena_text(&reader->scratch, bytes, size, reader->error);
        return source->text != NULL;
    }
    Decoder decoder = decoder_for(bytes, size);
    Outcome outcome = transcode(decoder, source, NULL);
    SourceLocation first_stop = outcome.stop;
    if (outcome.malformed && decoder.unit == 1) {
        decoder.windows_1252 = true;
        outcome = transcode(decoder, source, NULL);
    }
    if (outcome.binary) return reject(reader, outcome.stop, "this is not YAML or JSON text: it holds a control code");
    if (outcome.malformed)
        return reject(reader, outcome.stop, "this is not valid UTF-%zu text; save it as UTF-8", 8 * decoder.unit);
    if (decoder.windows_1252) warn_at(reader, first_stop, "this is not UTF-8, so it is read as Windows-1252");
    char *text = arena_get(&reader->scratch, outcome.size + 1, 1, reader->error);
    if (!text) return false;
    source->size = transcode(decoder, source, text).size;
    source->text = text;
    return true;
}
