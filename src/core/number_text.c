#include "core/number_text.h"

#include <float.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

/* The library keeps no global state, so each call asks for the C locale anew. glibc and musl answer with a static
 * object, which costs next to nothing. */
#if defined(_WIN32)

static NumberText format_digits(double value, int digits) {
    NumberText number = {0};
    _locale_t c_locale = _create_locale(LC_ALL, "C");
    _snprintf_l(number.text, sizeof number.text - 1, "%.*g", c_locale, digits, value);
    _free_locale(c_locale);
    return number;
}

static double parse_prefix(const char *text, char **end) {
    _locale_t c_locale = _create_locale(LC_ALL, "C");
    double value = _strtod_l(text, end, c_locale);
    _free_locale(c_locale);
    return value;
}

#else

/* Changes the locale of the calling thread only, and returns the one to restore. */
static locale_t enter_c_locale(void) { return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0)); }

static void leave_c_locale(locale_t host) {
    locale_t c_locale = uselocale(host);
    if (c_locale != host) freelocale(c_locale); /* they are the same if newlocale failed */
}

static NumberText format_digits(double value, int digits) {
    NumberText number;
    locale_t host = enter_c_locale();
    snprintf(number.text, sizeof number.text, "%.*g", digits, value);
    leave_c_locale(host);
    return number;
}

static double parse_prefix(const char *text, char **end) {
    locale_t host = enter_c_locale();
    double value = strtod(text, end);
    leave_c_locale(host);
    return value;
}

#endif

NumberText format_double(double value) { return format_digits(value, DBL_DIG); }

NumberText format_double_exact(double value) {
    for (int digits = DBL_DIG; digits < DBL_DECIMAL_DIG; digits++) {
        NumberText number = format_digits(value, digits);
        if (parse_prefix(number.text, NULL) == value) return number;
    }
    return format_digits(value, DBL_DECIMAL_DIG);
}

bool parse_double(const char *text, double *value) {
    char *end;
    *value = parse_prefix(text, &end);
    return end != text && *end == '\0';
}
