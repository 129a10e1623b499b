/* Numbers within the words of a command line, spelled as in scenes. Each function moves `*text` past what it reads.
 * A number ends at a space, at one of , : / or "..", or at the x between a width and a height. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool scan_unsigned(const char **text, uint64_t *value);
bool scan_double(const char **text, double *value);
