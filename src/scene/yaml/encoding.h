/* Text however it was saved, brought to one form. */
#pragma once

#include "scene/reader.h"

/* Sets the text of `source` from bytes in UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends. */
bool encoding_decode(Reader *reader, Source *source, const void *bytes, size_t size);

/* Takes one character from the front of a decoded text, which is not at its end. */
uint32_t encoding_next(const char **text);
