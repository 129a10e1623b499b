/* Formats errors and warnings, each of which begins with its file, line and column. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "scene/reader.h"

enum { MAX_QUOTED = 160 };

/* Drops a character that a full buffer has cut in two. */
static void drop_partial_character(char *text, size_t size) {
    size_t length = strlen(text);
    if (length + 1 < size) return;
    while (length && ((unsigned char)text[length - 1] & 0xc0) == 0x80) length--;
    if (length && (unsigned char)text[length - 1] >= 0xc0) length--;
    text[length] = '\0';
}

__attribute__((format(FORMAT_DIALECT, 4, 0))) static void
format_message(silt_error *out, SourceLocation location, const char *label, const char *format, va_list arguments) {
    const size_t size = sizeof out->message;
    const char *name = location.source->name;
    int written;
    if (location.source->is_override || !location.line)
        written = snprintf(out->message, size, "%s: %s", name, label);
    else
        written = snprintf(out->message, size, "%s:%d:%d: %s", name, location.line, location.column, label);
    if (written >= 0 && (size_t)written < size)
        vsnprintf(out->message + written, size - (size_t)written, format, arguments);
    drop_partial_character(out->message, size);
    for (char *c = out->message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f) *c = ' '; /* keeps it one line, with no terminal escapes */
}

bool reject(Reader *reader, SourceLocation location, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    reader->error->status = SILT_ERROR_INVALID;
    format_message(reader->error, location, "", format, arguments);
    va_end(arguments);
    return false;
}

void warn_at(Reader *reader, SourceLocation location, const char *format, ...) {
    if (!reader->options->warn) return;
    silt_error warning;
    va_list arguments;
    va_start(arguments, format);
    format_message(&warning, location, "warning: ", format, arguments);
    va_end(arguments);
    reader->options->warn(reader->options->user, warning.message);
}

Phrase quote(const char *text) {
    size_t length = strnlen(text, MAX_QUOTED);
    while (length && ((unsigned char)text[length] & 0xc0) == 0x80) length--;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "'%.*s%s'", (int)length, text, text[length] ? "..." : "");
    return phrase;
}

Phrase describe(const Node *node) {
    if (node->kind == NODE_MAP) return (Phrase){"a map"};
    if (node->kind == NODE_SCALAR) return *node->word ? quote(node->word) : (Phrase){"nothing"};
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "a list of %zu", node->count);
    return phrase;
}
