#include "core/utf8.h"

#include <stdbool.h>

static int utf8_length(uint8_t lead) {
    if (lead < 0x80) return 1;
    if (lead < 0xc0) return 0;
    if (lead < 0xe0) return 2;
    if (lead < 0xf0) return 3;
    return lead < 0xf8 ? 4 : 0;
}

uint32_t utf8_take(const char **text) {
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000}; /* a smaller one is overlong */
    const uint8_t *bytes = (const uint8_t *)*text;
    if (!bytes[0]) return 0;
    *text += 1;
    const int length = utf8_length(bytes[0]);
    if (length == 0) return NOT_UTF8;
    if (length == 1) return bytes[0];

    uint32_t character = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[length] || character > 0x10ffff || is_surrogate) return NOT_UTF8;
    *text += length - 1;
    return character;
}
