#include "scene/yaml/encoding.h"

#include <iconv.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { END_OF_DOS_FILE = 0x1a, ANY = -1 };

typedef struct Encoding {
    const char *name;
    size_t prefix_length;
    int prefix[4];
} Encoding;

/* YAML 1.2, section 5.2: the encoding follows from the byte order mark, or else from the zero bytes of the first
 * character, which is ASCII. The first row that matches wins, and the last matches everything. */
static const Encoding encodings[] = {
    {"UTF-32BE", 4, {0x00, 0x00, 0xfe, 0xff}},
    {"UTF-32BE", 4, {0x00, 0x00, 0x00, ANY}},
    {"UTF-32LE", 4, {0xff, 0xfe, 0x00, 0x00}},
    {"UTF-32LE", 4, {ANY, 0x00, 0x00, 0x00}},
    {"UTF-16BE", 2, {0xfe, 0xff}},
    {"UTF-16BE", 2, {0x00, ANY}},
    {"UTF-16LE", 2, {0xff, 0xfe}},
    {"UTF-16LE", 2, {ANY, 0x00}},
    {"UTF-8", 0, {0}},
};

static bool has_prefix(const Encoding *encoding, const unsigned char *bytes, size_t size) {
    if (size < encoding->prefix_length) return false;
    for (size_t i = 0; i < encoding->prefix_length; i++)
        if (encoding->prefix[i] != ANY && encoding->prefix[i] != bytes[i]) return false;
    return true;
}

static const char *encoding_name(const unsigned char *bytes, size_t size) {
    const Encoding *encoding = encodings;
    while (!has_prefix(encoding, bytes, size)) encoding++;
    return encoding->name;
}

static bool is_continuation_byte(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

uint32_t utf8_next(const char **text) {
    uint32_t packed = (unsigned char)*(*text)++;
    for (int i = 1; i < 4 && is_continuation_byte(**text); i++) packed = packed << 8 | (unsigned char)*(*text)++;
    return packed;
}

static bool is_control_code(char c) { return (unsigned char)c < ' ' && c != '\t' && c != '\n' && c != '\r'; }

static bool has_control_code(const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (is_control_code(bytes[i])) return true;
    return false;
}

static bool reject_binary(Reader *reader, SourceLocation location) {
    return reject(reader, location, "this is not YAML or JSON text: it holds a control code");
}

/* Makes every line end an LF, in place, and drops the marks that editors leave: a byte order mark at the start of a
 * line, and a final Ctrl-Z. `text` has a zero after its `size` bytes. `end` becomes the location where it stopped. */
static bool normalize_lines(Reader *reader, char *text, size_t *size, SourceLocation *end) {
    const size_t mark_length = strlen(BYTE_ORDER_MARK);
    if (*size && text[*size - 1] == END_OF_DOS_FILE) --*size;
    size_t kept = 0;
    size_t next = 0;
    while (next < *size) {
        if (end->column == 1 && !strncmp(text + next, BYTE_ORDER_MARK, mark_length)) {
            next += mark_length;
            continue;
        }
        char c = text[next++];
        if (is_control_code(c)) return reject_binary(reader, *end);
        if (c == '\r' && text[next] == '\n') next++;
        if (c == '\r' || c == '\n') {
            text[kept++] = '\n';
            end->line++;
            end->column = 1;
        } else {
            text[kept++] = c;
            end->column += !is_continuation_byte(c);
        }
    }
    text[kept] = '\0';
    *size = kept;
    return true;
}

static bool starts_with(const char *bytes, size_t size, const char *prefix) {
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

/* A save whose signature is damaged is taken for a scene, and so comes here. Returns what is wrong with it, or null if
 * the bytes are not such a save. */
static const char *describe_damaged_save(const char *name, const char *bytes, size_t size) {
    const char *extension = strrchr(name, '.');
    if (!size && extension && (names_equal(extension, ".silt") || names_equal(extension, ".rec")))
        return "it is cut short: it has no bytes at all";
    if (starts_with(bytes, size, "\x89SILT\n\x1a") || starts_with(bytes, size, "\x89SILT\r\r\n"))
        return "it is a save or a recording whose line ends were changed, as if it were text; copy it again as binary";
    return NULL;
}

static bool decode(Reader *reader, Source *source, const void *bytes, size_t size) {
    SourceLocation location = {source, 1, 1};
    const char *encoding = encoding_name(bytes, size);
    bool is_utf8 = !strcmp(encoding, "UTF-8");
    size_t room = is_utf8 ? size : size + size / 2; /* two bytes of UTF-16 make at most three of UTF-8 */
    char *text = arena_get(&reader->scratch, room + 1, 1, reader->error);
    if (!text) return false;

    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return reject(reader, location, "this system's iconv could not start on %s text", encoding);
    char *input = (char *)bytes;
    char *output = text;
    size_t undecoded = size;
    iconv(converter, &input, &undecoded, &output, &room);
    iconv_close(converter);

    source->text = text;
    source->size = (size_t)(output - text);
    if (!normalize_lines(reader, text, &source->size, &location)) return false;
    if (!undecoded) return true;
    if (is_utf8 && has_control_code(input, undecoded - 1)) return reject_binary(reader, location);
    return reject(reader, location, "this is not valid %s text; save it as UTF-8", encoding);
}

bool encoding_decode(Reader *reader, Source *source, const void *bytes, size_t size) {
    SourceLocation start = {source, 1, 1};
    if (size > SILT_MAX_SCENE_BYTES - reader->text_bytes)
        return reject(reader, start, "too much text: a scene and its files may hold %d MB in all",
                      SILT_MAX_SCENE_BYTES / 1000000);
    const char *damage = source->is_override ? NULL : describe_damaged_save(source->name, bytes, size);
    if (damage) return reject(reader, start, "%s", damage);
    reader->text_bytes += size;
    return decode(reader, source, size ? bytes : "", size);
}
