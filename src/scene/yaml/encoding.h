/* Turns the bytes of a file into UTF-8 text with LF line ends. */
#pragma once

#include "scene/reader.h"

/* Sets the text of `source` from bytes in UTF-8, UTF-16 or UTF-32, with any line ends. */
bool encoding_decode(Reader *reader, Source *source, const void *bytes, size_t size);

/* Steps over one character of UTF-8 text that is not at its end, and returns its bytes packed into one number. That
 * number differs for each character, and for ASCII it is the character itself. */
uint32_t utf8_next(const char **text);
