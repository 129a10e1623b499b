/* Text and lists of text, for the parts of a sweep. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sweep/sweep.h"

void text_add(Text *text, const char *bytes, size_t length) {
    if (text->failed) return;
    size_t needed = text->length + length + 1;
    if (!text->bytes || needed > text->capacity) {
        char *larger = realloc(text->bytes, 2 * needed);
        text->failed = !larger;
        if (!larger) return;
        text->bytes = larger;
        text->capacity = 2 * needed;
    }
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_put(Text *text, const char *string) { text_add(text, string, strlen(string)); }

void text_put_integer(Text *text, uint64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    text_put(text, digits);
}

void text_put_field(Text *text, const char *bytes, size_t length) {
    char *end;
    (void)strtod(bytes, &end);
    bool is_number = end == bytes + length && strspn(bytes, "+-.eE0123456789") >= length;
    bool quoted = strcspn(bytes, ",;\"\t") < length;
    if (quoted) text_put(text, "\"");
    if (length && !is_number && strchr("=+-@", bytes[0])) text_put(text, "'");
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '"') text_put(text, "\"");
        text_add(text, bytes[i] == '\n' || bytes[i] == '\r' ? " " : bytes + i, 1);
    }
    if (quoted) text_put(text, "\"");
}

bool strings_add(Strings *strings, const char *bytes, size_t length) {
    bool full = (strings->count & (strings->count - 1)) == 0; /* there is room up to the next power of two */
    if (full) {
        char **items = (char **)realloc((void *)strings->items, (2 * strings->count + 1) * sizeof *items);
        if (!items) return false;
        strings->items = items;
    }
    char *copy = strndup(bytes, length);
    if (copy) strings->items[strings->count++] = copy;
    return copy != NULL;
}

void strings_release(Strings *strings) {
    for (size_t i = 0; i < strings->count; i++) free(strings->items[i]);
    free((void *)strings->items);
    *strings = (Strings){0};
}
