/* A number for a message, with a decimal point whatever the locale. */
#pragma once

/* Returned by value so that it can be an argument: `fail(..., "%s", numeral(x).text)`. */
typedef struct Numeral {
    char text[48];
} Numeral;

Numeral numeral(double value);
