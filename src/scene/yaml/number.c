#include "scene/yaml/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 400, MAX_EXPONENT = 9999 };

#define UNICODE_MINUS "\xe2\x88\x92"

int number_digit(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    return (c | ' ') >= 'a' && (c | ' ') <= 'f' ? (c | ' ') - 'a' + 10 : -1;
}

static bool is_decimal(char c) { return c >= '0' && c <= '9'; }

/* Steps over a sign, and says whether it was a minus. */
static bool take_sign(const char **text) {
    size_t minus = strncmp(*text, UNICODE_MINUS, 3) ? **text == '-' : 3;
    *text += minus + (**text == '+');
    return minus > 0;
}

/* Nothing but digits, decimal or after 0x, with a value that fits. */
static bool parse_digits(const char *text, uint64_t *value) {
    uint64_t base = text[0] == '0' && (text[1] | ' ') == 'x' ? 16 : 10;
    if (base == 16) text += 2;
    if (number_digit(*text) < 0) return false;
    for (*value = 0; *text; text++) {
        if (*text == '_') continue;
        uint64_t digit = (uint64_t)number_digit(*text);
        if (digit >= base || *value > (UINT64_MAX - digit) / base) return false;
        *value = *value * base + digit;
    }
    return true;
}

/* The decimal point is all that strtod takes from the locale, so it is given none: 1.25 goes in as 125e-2. */
static bool parse_decimal(const char *text, double *value) {
    char plain[MAX_DIGITS + 16];
    size_t length = 0;
    int exponent = 0;
    for (bool after_point = false; length < MAX_DIGITS; text++) {
        if (is_decimal(*text)) {
            plain[length++] = *text;
            exponent -= after_point;
        } else if (*text == '.' && !after_point) {
            after_point = true;
        } else if (*text != '_' || !length) {
            break;
        }
    }
    if (*text == 'e' || *text == 'E') {
        text++;
        int sign = take_sign(&text) ? -1 : 1, written = 0;
        if (!is_decimal(*text)) return false;
        for (; is_decimal(*text); text++)
            if (written < MAX_EXPONENT) written = 10 * written + (*text - '0');
        exponent += sign * written;
    }
    if (!length || *text) return false;
    snprintf(plain + length, sizeof plain - length, "e%d", exponent);
    *value = strtod(plain, NULL);
    return true;
}

bool number_parse(const char *text, double *value) {
    bool negative = take_sign(&text);
    uint64_t whole;
    if (parse_digits(text, &whole))
        *value = (double)whole;
    else if (!parse_decimal(text, value))
        return false;
    if (negative && *value != 0) *value = -*value;
    return true;
}

bool number_parse_unsigned(const char *text, uint64_t *value) {
    if (parse_digits(text + (*text == '+'), value)) return true;
    double real;
    if (!number_parse(text, &real) || real < 0 || real >= 0x1p53 || real != floor(real)) return false;
    *value = (uint64_t)real;
    return true;
}
