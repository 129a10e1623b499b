/* The system's fonts for Chinese, Japanese and Korean, which are too large to compile in. */
#pragma once

#include "play/ui/text/fonts.h"

SILT_BEGIN

enum { MAX_SYSTEM_FONTS = 3 };

typedef struct SystemFont {
    FontFile file; /* stays mapped until the program ends */
    int face;      /* a file may hold several */
} SystemFont;

/* Returns how many it found. */
int system_fonts_find(SystemFont fonts[MAX_SYSTEM_FONTS]);

SILT_END
