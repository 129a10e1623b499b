#include "common/tools/clip/text.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "common/tools/clip/old_stamp.h"

static const char byte_order_mark[] = "\xef\xbb\xbf", no_break_space[] = "\xc2\xa0", fence[] = "```";
static const char margin_characters[] = " \t>";

static bool begins_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static char *next_line(char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

/* A page of the web keeps indentation as no-break spaces. */
static void mend_lines(char *text) {
    const char *from = begins_with(text, byte_order_mark) ? text + strlen(byte_order_mark) : text;
    char *to = text;
    while (*from) {
        char *const line = to;
        while (begins_with(from, no_break_space) || (*from && strchr(margin_characters, *from))) {
            const bool is_space = begins_with(from, no_break_space);
            *to++ = (char)(is_space ? ' ' : *from);
            from += is_space ? strlen(no_break_space) : 1;
        }
        while (*from && *from != '\n' && *from != '\r') *to++ = *from++;
        while (to > line && (to[-1] == ' ' || to[-1] == '\t')) to--;
        if (!*from) break;
        from += begins_with(from, "\r\n") ? 2 : 1;
        if (to > text) *to++ = '\n';
    }
    *to = 0;
}

/* Keeps what the first fence holds. The fence may name a language, or share its lines with the text. */
static void take_out_of_fence(char *text) {
    char *line = text;
    while (*line && !begins_with(line + strspn(line, margin_characters), fence)) line = next_line(line);
    if (!*line) return;
    char *start = line + strspn(line, margin_characters);
    start += strspn(start, "`");
    if (start + strcspn(start, ":#\n") + 1 >= next_line(start) && !begins_with(start, "silt "))
        start = next_line(start);
    for (line = start; *line; line = next_line(line)) {
        char *end = line + strcspn(line, "\n"), *ticks = end;
        while (ticks > line && ticks[-1] == '`') ticks--;
        if ((size_t)(end - ticks) < strlen(fence)) continue;
        *ticks = 0;
        break;
    }
    memmove(text, start, strlen(start) + 1);
}

static size_t common_length(const char *a, const char *b, size_t most) {
    size_t length = 0;
    while (length < most && a[length] == b[length]) length++;
    return length;
}

/* Blank lines and comments do not count: a selection often misses the indentation of the first line, which is one. */
static void remove_margin(char *text) {
    const char *model = NULL;
    size_t width = 0;
    for (char *line = text; *line; line = next_line(line)) {
        const size_t own = strspn(line, margin_characters);
        if (!line[own] || line[own] == '\n' || line[own] == '#') continue;
        width = model ? common_length(model, line, width) : own;
        model = line;
    }
    char *to = text;
    for (char *line = text; width && *line;) {
        char *const next = next_line(line);
        const size_t own = strspn(line, margin_characters);
        line += own < width ? own : width;
        memmove(to, line, (size_t)(next - line));
        to += next - line;
        line = next;
    }
    if (width) *to = 0;
}

char *clip_text_clean(const char *text, size_t size) {
    char *clean = calloc(size + 1, 1);
    if (!clean) return NULL;
    if (size) memcpy(clean, text, size);
    mend_lines(clean);
    if (!is_old_stamp(clean)) take_out_of_fence(clean);
    remove_margin(clean);
    return clean;
}
