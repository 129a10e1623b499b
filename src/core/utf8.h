/* Decodes UTF-8. The C library's decoders would depend on the host's locale. */
#pragma once

#include <stdint.h>

enum { NOT_UTF8 = 0x110000 }; /* past the last code point */

/* Returns the first code point of a text and moves past it, or returns 0 at the end. A byte that begins no valid
 * character is taken alone, as NOT_UTF8. */
uint32_t utf8_take(const char **text);

static inline uint32_t utf8_peek(const char *text) { return utf8_take(&text); }
