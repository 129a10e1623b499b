#include "export/format.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *format_whole(char *at, uint64_t value) {
    char digits[20];
    size_t count = 0;
    do {
        digits[count++] = (char)('0' + value % 10);
        value /= 10;
    } while (value);
    while (count) *at++ = digits[--count];
    return at;
}

char *format_sixteenths(char *at, float value) {
    uint32_t sixteenths = (uint32_t)(fabsf(value) * 16);
    if (value < 0) *at++ = '-';
    at = format_whole(at, sixteenths / 16);
    if (sixteenths % 16) *at++ = '.';
    for (uint32_t rest = sixteenths % 16; rest; rest = rest * 10 % 16) *at++ = (char)('0' + rest * 10 / 16);
    return at;
}

static char *format_by_printf(char *at, double value) {
    char text[2 * FORMAT_NUMBER_ROOM];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) break;
    }
    /* Whatever is not part of a number is the locale's decimal mark, which can be several bytes. */
    static const char parts[] = "0123456789e+-infa";
    for (const char *c = text; *c;) {
        size_t mark = strcspn(c, parts);
        *at++ = (char)(mark ? '.' : *c);
        c += mark ? mark : 1;
    }
    return at;
}

__extension__ typedef unsigned __int128 Wide;

/* Steele and White's method: digits are peeled off the exact fraction until what is left is less than half the gap to
 * the next double. All is counted in quarters of that gap, since below a power of two it is half as wide. */
char *format_real(char *at, double value) {
    double size = fabs(value);
    if (size != 0 && !(size >= 1e-4 && size < 1e15)) return format_by_printf(at, value); /* with an exponent */
    if (signbit(value)) *at++ = '-';
    at = format_whole(at, (uint64_t)size);
    int exponent;
    uint64_t significand = (uint64_t)(frexp(size, &exponent) * 0x1p53);
    int point = DBL_MANT_DIG + 2 - exponent;
    Wide one = (Wide)1 << point, rest = (Wide)significand * 4 & (one - 1);
    if (!rest) return at;
    *at++ = '.';
    for (Wide above = 2, below = significand == 1ULL << (DBL_MANT_DIG - 1) ? 1 : 2;;) {
        rest *= 10, above *= 10, below *= 10;
        int digit = (int)(rest >> point);
        rest &= one - 1;
        bool down_will_do = rest < below;
        bool up_will_do = rest + above > one;
        bool up_is_nearer = 2 * rest + (unsigned)digit % 2 > one; /* a tie goes to the even digit */
        *at++ = (char)('0' + digit + (up_will_do && (!down_will_do || up_is_nearer)));
        if (down_will_do || up_will_do) return at;
    }
}

char *format_csv_field(char *at, const char *name) {
    /* Where the comma is the decimal mark, spreadsheets split at semicolons. */
    bool quoted = strpbrk(name, ",;\"\t\r\n") != NULL;
    char first = name[strspn(name, " \t\r\n")];
    if (quoted) *at++ = '"';
    if (first && strchr("=+-@", first)) *at++ = '\'';
    for (size_t i = 0; i < SILT_MAX_NAME && name[i]; i++) {
        if (name[i] == '"') *at++ = '"';
        *at++ = name[i];
    }
    if (quoted) *at++ = '"';
    return at;
}

void put_literal(silt_output *output, const char *text) { stream_put(output, text, strlen(text)); }

void put_whole(silt_output *output, uint64_t value) {
    char text[FORMAT_NUMBER_ROOM];
    stream_put(output, text, (size_t)(format_whole(text, value) - text));
}

void put_json_number(silt_output *output, double value) {
    char text[FORMAT_NUMBER_ROOM];
    if (isfinite(value))
        stream_put(output, text, (size_t)(format_real(text, value) - text));
    else
        put_literal(output, "null");
}

void put_json_text(silt_output *output, const char *text) {
    put_literal(output, "\"");
    for (; text && *text; text++) {
        unsigned char byte = (unsigned char)*text;
        char escaped[8];
        if (byte < ' ')
            snprintf(escaped, sizeof escaped, "\\u%04x", byte);
        else
            snprintf(escaped, sizeof escaped, "%s%c", byte == '"' || byte == '\\' ? "\\" : "", byte);
        put_literal(output, escaped);
    }
    put_literal(output, "\"");
}

void put_json_pair(silt_output *output, double first, double second) {
    put_literal(output, "[");
    put_json_number(output, first);
    put_literal(output, ", ");
    put_json_number(output, second);
    put_literal(output, "]");
}

void put_json_default(silt_output *output, const silt_tunable *tunable) {
    const double *value = tunable->initial;
    switch (tunable->type) {
    case SILT_TUNABLE_SWITCH: put_literal(output, value[0] != 0 ? "true" : "false"); break;
    case SILT_TUNABLE_CHOICE: put_json_text(output, tunable->choices[(size_t)value[0]]); break;
    case SILT_TUNABLE_INTEGER:
    case SILT_TUNABLE_NUMBER: put_json_number(output, value[0]); break;
    case SILT_TUNABLE_SIZE:
    case SILT_TUNABLE_RANGE: put_json_pair(output, value[0], value[1]); break;
    }
}
