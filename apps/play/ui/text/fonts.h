/* The TrueType files that the build found, inside the program. */
#pragma once

#include "silt/base.h"

SILT_BEGIN

typedef struct FontFile {
    const char *start, *end;
} FontFile;

extern const FontFile font_regular, font_medium, font_symbols;

SILT_END
