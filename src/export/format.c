#include "export/format.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/number_text.h"

CsvField csv_field(const char *name) {
    /* Where the comma is the decimal mark, spreadsheets split at semicolons. */
    bool quoted = strpbrk(name, ",;\"\t\r\n") != NULL;
    char first = name[strspn(name, " \t\r\n")];
    bool looks_like_formula = first && strchr("=+-@", first);

    CsvField field;
    char *at = field.text;
    if (quoted) *at++ = '"';
    if (looks_like_formula) *at++ = '\'';
    for (size_t i = 0; i < SILT_MAX_NAME && name[i]; i++) {
        if (name[i] == '"') *at++ = '"';
        *at++ = name[i];
    }
    if (quoted) *at++ = '"';
    *at = '\0';
    return field;
}

void put_literal(silt_output *output, const char *text) { output_put(output, text, strlen(text)); }

void put_whole(silt_output *output, uint64_t value) {
    NumberText number;
    snprintf(number.text, sizeof number.text, "%" PRIu64, value);
    put_literal(output, number.text);
}

void put_double(silt_output *output, double value) { put_literal(output, format_double_exact(value).text); }

void put_csv_whole(silt_output *output, uint64_t value) {
    put_literal(output, ",");
    put_whole(output, value);
}

void put_csv_double(silt_output *output, double value) {
    put_literal(output, ",");
    put_double(output, value);
}

void put_csv_name(silt_output *output, const char *name) {
    put_literal(output, ",");
    put_literal(output, csv_field(name).text);
}

void put_json_number(silt_output *output, double value) {
    if (isfinite(value))
        put_double(output, value);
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
