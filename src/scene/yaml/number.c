/* This file only decides which spellings are numbers. The C library converts them. */
#include "scene/yaml/number.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/number_text.h"

#define UNICODE_MINUS "\xe2\x88\x92"
#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"

enum { MAX_NUMBER_BYTES = 512 };

static bool consists_of(const char *text, const char *characters) { return *text && !text[strspn(text, characters)]; }

/* Copies `text` in the spelling of C: with ASCII minus signs, and without the underscores that group digits. Those
 * may stand anywhere after the first of `digits`, but not in an exponent. Returns false if the text is too long. */
static bool copy_in_c_spelling(const char *text, const char *digits, char copy[MAX_NUMBER_BYTES]) {
    bool after_digit = false;
    bool in_exponent = false;
    size_t length = 0;
    for (; *text && length + 1 < MAX_NUMBER_BYTES; text++) {
        if (*text == '_' && after_digit && !in_exponent) continue;
        if (!strncmp(text, UNICODE_MINUS, strlen(UNICODE_MINUS))) {
            copy[length++] = '-';
            text += strlen(UNICODE_MINUS) - 1;
            continue;
        }
        if (strchr(digits, *text))
            after_digit = true;
        else if (*text == 'e' || *text == 'E')
            in_exponent = true;
        copy[length++] = *text;
    }
    copy[length] = '\0';
    return !*text;
}

/* Accepts only digits, decimal or after 0x, whose value fits in 64 bits. */
static bool parse_integer(const char *text, uint64_t *value) {
    bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    const char *digits = is_hex ? HEX_DIGITS : DIGITS;
    char copy[MAX_NUMBER_BYTES];
    if (!copy_in_c_spelling(is_hex ? text + 2 : text, digits, copy) || !consists_of(copy, digits)) return false;
    errno = 0;
    *value = strtoull(copy, NULL, is_hex ? 16 : 10);
    return errno != ERANGE;
}

/* Accepts no sign, and none of the other forms that strtod knows, such as "inf", "nan" and 0x1p3. */
static bool parse_decimal(const char *text, double *value) {
    char copy[MAX_NUMBER_BYTES];
    return copy_in_c_spelling(text, DIGITS, copy) && strspn(copy, DIGITS ".") > 0 &&
           consists_of(copy, DIGITS ".eE+-") && parse_double(copy, value);
}

static size_t sign_length(const char *text) {
    if (!strncmp(text, UNICODE_MINUS, strlen(UNICODE_MINUS))) return strlen(UNICODE_MINUS);
    return *text == '+' || *text == '-';
}

bool number_parse(const char *text, double *value) {
    const char *magnitude = text + sign_length(text);
    bool is_negative = magnitude != text && *text != '+';
    uint64_t integer;
    if (parse_integer(magnitude, &integer))
        *value = (double)integer;
    else if (!parse_decimal(magnitude, value))
        return false;
    if (is_negative && *value != 0) *value = -*value; /* -0 would hash differently from 0 */
    return true;
}

bool number_parse_unsigned(const char *text, uint64_t *value) {
    if (parse_integer(text + (*text == '+'), value)) return true;
    double real;
    if (!number_parse(text, &real) || real < 0 || real >= 0x1p53 || real != floor(real)) return false;
    *value = (uint64_t)real;
    return true;
}
