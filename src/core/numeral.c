#include "core/numeral.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

Numeral numeral(double value) {
    Numeral result;
    snprintf(result.text, sizeof result.text, "%.15g", value);
    char *point = result.text + strspn(result.text, "-0123456789");
    size_t point_length = strcspn(point, "e0123456789"); /* the locale's, of any length */
    if (point_length && isfinite(value)) {
        *point = '.';
        memmove(point + 1, point + point_length, strlen(point + point_length) + 1);
    }
    return result;
}
