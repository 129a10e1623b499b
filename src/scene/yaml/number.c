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

typedef struct Radix {
    int base;
    const char *digits;
    size_t prefix_length;
} Radix;

/* As in YAML 1.2, a leading zero alone does not make a number octal. */
static Radix radix_of(const char *text) {
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X')) return (Radix){16, HEX_DIGITS, 2};
    if (text[0] == '0' && text[1] == 'o') return (Radix){8, "01234567", 2};
    return (Radix){10, DIGITS, 0};
}

/* Accepts only digits, decimal or after 0x or 0o, whose value fits in 64 bits. */
static bool parse_integer(const char *text, uint64_t *value) {
    const Radix radix = radix_of(text);
    char copy[MAX_NUMBER_BYTES];
    if (!copy_in_c_spelling(text + radix.prefix_length, radix.digits, copy) || !consists_of(copy, radix.digits))
        return false;
    errno = 0;
    *value = strtoull(copy, NULL, radix.base);
    return errno != ERANGE;
}

static bool is_infinity(const char *text) {
    return !strcmp(text, ".inf") || !strcmp(text, ".Inf") || !strcmp(text, ".INF");
}

static bool is_nan(const char *text) { return !strcmp(text, ".nan") || !strcmp(text, ".NaN") || !strcmp(text, ".NAN"); }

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
    else if (is_infinity(magnitude))
        *value = INFINITY;
    else if (is_nan(text))
        *value = NAN;
    else if (!parse_decimal(magnitude, value))
        return false;
    if (is_negative && *value != 0) *value = -*value; /* -0 would hash differently from 0 */
    return true;
}

/* Accepts digits with a power of ten, as in 1e18. A double would round many such numbers above 2^53. */
static bool parse_scaled_integer(const char *text, uint64_t *value) {
    char copy[MAX_NUMBER_BYTES] = "";
    if (!copy_in_c_spelling(text, DIGITS, copy)) return false;
    char *exponent = strpbrk(copy, "eE");
    if (!exponent) return false;
    *exponent++ = '\0';
    if (*exponent == '+') exponent++;
    uint64_t power = 0;
    if (!consists_of(copy, DIGITS) || !consists_of(exponent, DIGITS)) return false;
    if (!parse_integer(copy, value) || !parse_integer(exponent, &power)) return false;
    for (; power && *value; power--)
        if (__builtin_mul_overflow(*value, 10, value)) return false;
    return true;
}

bool number_parse_unsigned(const char *text, uint64_t *value) {
    const char *magnitude = text + (*text == '+');
    if (parse_integer(magnitude, value) || parse_scaled_integer(magnitude, value)) return true;
    double real;
    if (!number_parse(text, &real) || real < 0 || real >= 0x1p53 || real != floor(real)) return false;
    *value = (uint64_t)real;
    return true;
}
