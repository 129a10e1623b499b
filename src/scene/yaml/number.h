/* Numbers from text, the same in every locale. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Takes 12, -0.5, +.5, 1e3, 1_000 and 0xff. A number too large for a double comes back infinite. */
bool number_parse(const char *text, double *value);

/* Takes the same forms, and keeps all 64 bits of plain or hexadecimal digits. */
bool number_parse_unsigned(const char *text, uint64_t *value);

/* The value of a hexadecimal digit, or -1. */
int number_digit(char c);
