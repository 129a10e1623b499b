#include "cli/common/scan.h"

#include <ctype.h>
#include <string.h>

#include "silt/scene.h"

enum { NUMBER_BYTES = 512 };

static bool ends_number(const char *start, const char *at) {
    if (tolower((unsigned char)*at) == 'x') {
        const char *first_digit = start + strcspn(start, "0123456789");
        bool begins_hexadecimal = *first_digit == '0' && at == first_digit + 1;
        return !begins_hexadecimal;
    }
    return !*at || isspace((unsigned char)*at) || strchr(",:/", *at) || strncmp(at, "..", 2) == 0;
}

static bool take_number(const char **text, char number[NUMBER_BYTES]) {
    size_t length = 0;
    while (!ends_number(*text, *text + length)) length++;
    if (length >= NUMBER_BYTES) return false;
    memcpy(number, *text, length);
    number[length] = '\0';
    *text += length;
    return true;
}

bool scan_unsigned(const char **text, uint64_t *value) {
    char number[NUMBER_BYTES];
    return take_number(text, number) && silt_parse_unsigned(number, value);
}

bool scan_double(const char **text, double *value) {
    char number[NUMBER_BYTES];
    return take_number(text, number) && silt_parse_number(number, value);
}
