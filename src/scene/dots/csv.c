#include "scene/dots/csv.h"

#include <string.h>

#define DIGITS "0123456789"
#define NO_BREAK_SPACE "\xc2\xa0"

static char take(CsvCursor *cursor) {
    char c = *cursor->at++;
    if (c == '\n') {
        cursor->location.line++;
        cursor->location.column = 1;
    } else if (((unsigned char)c & 0xc0) != 0x80) {
        cursor->location.column++;
    }
    return c;
}

static char *trim(char *text, char *end) {
    for (;;) {
        if (end > text && strchr(" \t\n", end[-1]))
            end--;
        else if (end - text >= 2 && !memcmp(end - 2, NO_BREAK_SPACE, 2))
            end -= 2;
        else
            break;
    }
    *end = '\0';
    for (;;) {
        text += strspn(text, " \t\n");
        if (strncmp(text, NO_BREAK_SPACE, 2) != 0) return text;
        text += 2;
    }
}

/* Copies what lies between the quotes to `out`, and returns the end of the copy. Two quotes stand for one. */
static char *copy_quoted(Csv *csv, char *out) {
    CsvCursor *cursor = &csv->cursor;
    take(cursor);
    while (*cursor->at) {
        char c = take(cursor);
        if (c == '"' && *cursor->at != '"') return out;
        if (c == '"') take(cursor);
        *out++ = c;
    }
    csv->is_unclosed = true;
    return out;
}

bool csv_read_row(Csv *csv) {
    CsvCursor *cursor = &csv->cursor;
    char *out = csv->buffer;
    csv->row.count = 0;
    csv->is_unclosed = false;
    for (;;) {
        while (*cursor->at == ' ') take(cursor);
        CsvCell cell = {out, cursor->location};
        if (*cursor->at == '"') out = copy_quoted(csv, out);
        while (*cursor->at && *cursor->at != '\n' && *cursor->at != csv->separator) *out++ = take(cursor);
        cell.text = trim(cell.text, out++);
        if (!list_push(&csv->reader->scratch.allocator, &csv->row, cell, csv->reader->error)) return false;
        if (!*cursor->at || take(cursor) == '\n') return true;
    }
}

static char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

char csv_decimal_mark(const char *number) {
    const char *first = strpbrk(number, ".,");
    if (!first) return 0;
    if (strchr(first + 1, other_mark(*first))) return other_mark(*first);
    if (strchr(first + 1, *first)) return other_mark(*first);
    const char *digits = number + strcspn(number, DIGITS ".,");
    size_t leading = (size_t)(first - digits);
    bool could_be_thousands =
        leading >= 1 && leading <= 3 && *digits != '0' && strspn(first + 1, DIGITS) == 3 && !first[4];
    return could_be_thousands ? '\0' : *first;
}

/* The length in bytes of the mark between thousands at the start of `text`; 0 if there is none. */
static size_t group_mark_length(const char *text, char decimal_mark) {
    /* The last three are a thin space, a narrow no-break space and a curly apostrophe. */
    static const char *const marks[] = {" ", "'", NO_BREAK_SPACE, "\xe2\x80\x89", "\xe2\x80\xaf", "\xe2\x80\x99"};
    if (*text >= '0' && *text <= '9') return 0;
    if (*text == other_mark(decimal_mark)) return 1;
    for (size_t i = 0; i < LENGTH(marks); i++)
        if (!strncmp(text, marks[i], strlen(marks[i]))) return strlen(marks[i]);
    return 0;
}

bool csv_normalize_number(char *number, char decimal_mark) {
    bool in_fraction = false;
    for (const char *at = number; *at; at++) {
        in_fraction |= *at == decimal_mark;
        size_t length = group_mark_length(at, decimal_mark);
        if (length && (in_fraction || at == number || strspn(at + length, DIGITS) != 3)) return false;
    }
    char *out = number;
    for (const char *at = number; *at; at++) {
        at += group_mark_length(at, decimal_mark);
        *out++ = *at == decimal_mark ? '.' : *at;
    }
    *out = '\0';
    return true;
}
