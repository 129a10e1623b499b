/* The line that says what the tool would do, and what is under the pointer. */
#pragma once

#include "common/tools/tools.h"

typedef struct Status {
    char text[1024];
} Status;

/* `hovered`: the pointer is over the world's view. */
Status tools_status(const Tools *tools, bool hovered);
