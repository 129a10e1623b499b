#include "io/output/format.h"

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
    if (!isfinite(value)) {
        put_literal(output, "null");
        return;
    }
    char text[2 * FORMAT_NUMBER_ROOM];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) break;
    }
    /* Whatever is not part of a number is the locale's decimal mark, which can be several bytes. */
    static const char parts[] = "0123456789e+-";
    size_t whole = strspn(text, parts);
    stream_put(output, text, whole);
    if (!text[whole]) return;
    put_literal(output, ".");
    put_literal(output, text + whole + strcspn(text + whole, parts));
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
