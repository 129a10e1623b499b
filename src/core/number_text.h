/* Doubles to text and back, by the C library under the C locale. The decimal mark is therefore a point, whatever locale
 * the host has set. Any thread may call these, and they leave the host's locale as it was. */
#pragma once

#include <stdbool.h>

/* Returned by value so that it can be an argument: `fail(..., "%s", format_double(x).text)`. */
typedef struct NumberText {
    char text[32];
} NumberText;

/* For people to read. It rounds to 15 significant digits, so that 0.1 + 0.2 is written as 0.3. */
NumberText format_double(double value);

/* For programs to read. It has the fewest of 15, 16 or 17 digits that read back as exactly `value`. */
NumberText format_double_exact(double value);

/* Reads `text` as strtod does, and returns whether all of it was one number. Like strtod, it accepts leading white
 * space, hexadecimal, "inf" and "nan", and gives an infinity for a number that is too large. */
bool parse_double(const char *text, double *value);
