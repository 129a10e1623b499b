/* Every tool, described once. An interface makes its buttons, tooltips and list of keys from this table. */
#pragma once

#include "common/tools/sprite.h"
#include "silt/silt.h"

/* In the order of their buttons. */
typedef enum Tool {
    TOOL_BRUSH,
    TOOL_SPRAY,
    TOOL_BOX,
    TOOL_FILL,
    TOOL_REPLACE,
    TOOL_ERASE,
    TOOL_HAND,
    TOOL_WIND,
    TOOL_HEAT,
    TOOL_COOL,
    TOOL_BLAST,
    TOOL_COLOUR,
    TOOL_SELECT,
    TOOL_SIGN,
    TOOL_INSPECT,
    TOOL_JOINT,
    TOOL_FIELD,
    TOOL_CLEAR, /* acts at once, and is never the tool in use */
    TOOL_COUNT
} Tool;

typedef enum ToolTrait {
    TOOL_NEEDS_SAND = 1 << 0, /* the others apply to any world */
    TOOL_PAINTS = 1 << 1,     /* with what is chosen in the palette */
    TOOL_HAS_BRUSH = 1 << 2   /* the wheel sizes it */
} ToolTrait;

typedef struct ToolInfo {
    const char *name;
    char key;        /* a small letter; 0 for none */
    unsigned traits; /* ToolTrait bits */
    const char *help;
} ToolInfo;

extern const ToolInfo tool_table[TOOL_COUNT];

static inline bool tool_has(Tool tool, ToolTrait trait) { return tool_table[tool].traits & trait; }

/* Whether the world has the layer for it; and whether, besides, no challenge forbids it now. */
bool tool_applies(Tool tool, const silt_world *world);
bool tool_is_allowed(Tool tool, const silt_world *world);

void tool_icon(Tool tool, Sprite *sprite);
