/* The keys of the tools. Each means the same in every world, whichever tool is in use. */
#pragma once

#include "common/tools/tools.h"

enum { KEY_ESCAPE = 27, KEY_DELETE = 127 };

typedef struct Keystroke {
    uint32_t symbol; /* in ASCII, with letters small */
    bool control, shift;
    bool repeats; /* it is being held down */
} Keystroke;

/* Returns whether the key was one of the tools'. */
bool tools_key(Tools *tools, Keystroke key);

/* One line of a list of keys. A list ends with a null `keys`. */
typedef struct KeyHelp {
    const char *keys, *does;
} KeyHelp;

/* The buttons, and the keys apart from those in tool_table. */
extern const KeyHelp tool_keys[];
