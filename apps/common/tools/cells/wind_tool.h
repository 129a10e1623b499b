/* The tool that blows along a drag. From the press to the release is one undoable action. */
#pragma once

#include "common/tools/cells/brush.h"

#define WIND_LEAST_SPEED 20.0
#define WIND_MOST_SPEED 360.0

typedef struct WindTool {
    Session *session;
    uint64_t generation; /* of the world that it was last fitted to */

    double speed;  /* cells a second */
    double radius; /* cells */

    bool dragging, has_blown;
    GridPoint pointer;
    GridPoint last;    /* where it blew in the last tick */
    GridPoint tail;    /* it trails the pointer, and so smooths the direction */
    Vector2 direction; /* of length 1; zeroed until the pointer has moved */
} WindTool;

WindTool wind_tool_start(Session *session);

/* Call it before any other, whenever the session may have changed. */
void wind_tool_refresh(WindTool *tool);

void wind_tool_press(WindTool *tool);
void wind_tool_move(WindTool *tool, GridPoint point);
void wind_tool_tick(WindTool *tool);
