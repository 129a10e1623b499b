/* Reads numbers in the forms that a scene may use, whatever the host's locale is. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Accepts 12, -0.5, +.5, 1e3, 1_000, 0xff, 0o17, .inf and .nan. A number that is too large for a double comes back
 * infinite, so the caller checks the range. */
bool number_parse(const char *text, double *value);

/* Accepts the same forms. Whole numbers in plain digits, of any base, keep all 64 bits. */
bool number_parse_unsigned(const char *text, uint64_t *value);
