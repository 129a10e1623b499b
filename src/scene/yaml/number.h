/* Reads numbers in the forms that a scene may use, whatever the host's locale is. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Accepts 12, -0.5, +.5, 1e3, 1_000 and 0xff. A number that is too large for a double comes back infinite. */
bool number_parse(const char *text, double *value);

/* Accepts the same forms. Plain and hexadecimal digits keep all 64 bits. */
bool number_parse_unsigned(const char *text, uint64_t *value);
