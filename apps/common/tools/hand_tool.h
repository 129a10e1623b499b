/* The hand, which drags and throws rigid bodies. From the press to the release is one undoable action. */
#pragma once

#include "common/tools/bodies.h"

/* Start it zeroed, but for `session`. */
typedef struct HandTool {
    Session *session;
    uint64_t generation; /* of the world that it was last fitted to */

    GridPoint pointer, anchor;
    double tolerance; /* how far the pointer may miss a body, in cells */

    /* The body that was pressed on. The world hears of it only at the next tick, so a click while time is stopped
     * changes nothing. */
    silt_body_id body;
    bool has_grabbed;
} HandTool;

/* Call it before any other, whenever the session may have changed. */
void hand_tool_refresh(HandTool *tool);

/* The body that it holds, or else the one that a press would take. */
silt_body_id hand_tool_target(const HandTool *tool);

void hand_tool_press(HandTool *tool);
void hand_tool_release(HandTool *tool);

/* Call it before each tick, whichever tool is in use: it also lets go of what a save or a rewind left in the hand. */
void hand_tool_tick(HandTool *tool);
