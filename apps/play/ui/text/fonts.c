#include "play/ui/text/fonts.h"

#ifdef __APPLE__
#define CONSTANTS "__TEXT,__const"
#else
#define CONSTANTS ".rodata"
#endif

/* The assembler takes in a megabyte at once, where an array of as many numbers would take the compiler seconds. */
#define EMBED(name, path)                                                                                              \
    __asm__(".pushsection " CONSTANTS "\n" #name "_start:\n.incbin \"" path "\"\n" #name "_end:\n.popsection\n");      \
    extern const char name##_start[] __asm__(#name "_start"), name##_end[] __asm__(#name "_end");                      \
    const FontFile name = {name##_start, name##_end}

EMBED(font_regular, REGULAR_FONT);
EMBED(font_medium, MEDIUM_FONT);
EMBED(font_symbols, SYMBOL_FONT);
