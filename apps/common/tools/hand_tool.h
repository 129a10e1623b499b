/* The hand, which drags and throws a dot, a rigid body, or a handful of liquid and powder. From the press to the
 * release is one undoable action. */
#pragma once

#include "common/tools/bodies/bodies.h"

typedef enum HoldKind { HOLD_NOTHING, HOLD_DOT, HOLD_BODY, HOLD_CELLS } HoldKind;

typedef struct Hold {
    HoldKind kind;
    silt_dot_id dot;
    silt_body_id body;
} Hold;

/* Start it zeroed, but for `session`. */
typedef struct HandTool {
    Session *session;
    uint64_t generation; /* of the world that it was last fitted to */

    GridPoint pointer, anchor;
    double tolerance; /* how far the pointer may miss a dot or a body, in cells */
    double radius;    /* of a handful, in cells */

    /* What was pressed on. The world hears of it only at the next tick, so a click while time is stopped changes
     * nothing. */
    Hold held;
    bool has_grabbed;
    GridPoint grip; /* where the cells or the creature are, on their way to the pointer */
} HandTool;

/* Call it before any other, whenever the session may have changed. */
void hand_tool_refresh(HandTool *tool);

/* What it holds, or else what a press would take. */
Hold hand_tool_target(const HandTool *tool);

void hand_tool_press(HandTool *tool);
void hand_tool_move(HandTool *tool, GridPoint point); /* a dot follows even while time is stopped */
void hand_tool_release(HandTool *tool);

/* Call it before each tick, whichever tool is in use: it also lets go of what a save or a rewind left in the hand. */
void hand_tool_tick(HandTool *tool);
