/* The tool that writes, changes, moves and removes signs. Each of those is one undoable action. */
#pragma once

#include "common/session/camera.h"
#include "common/session/session.h"

enum { NO_SIGN = -1 };

/* Start it zeroed, but for `session`. */
typedef struct SignTool {
    Session *session;
    uint64_t generation; /* of the world that it was last fitted to */

    WorldPoint pointer, anchor;
    double tolerance; /* how far the pointer may miss a sign, or slip in a click, in the world's units */
    bool dragging;
    int index; /* of the sign that is dragged or written, or NO_SIGN for a new one */

    /* While it is writing, the interface lets the user type into `text`, and then commits it or clears `writing`. */
    bool writing;
    char text[SILT_MAX_SIGN_BYTES + 1];
} SignTool;

/* The world's units in one of a sign's. */
double sign_unit(const silt_world *world);

/* Call it before any other, whenever the session may have changed. */
void sign_tool_refresh(SignTool *tool);

/* The topmost sign under the pointer, or NO_SIGN. */
int sign_tool_hovered(const SignTool *tool);

/* Where a sign points, in the world's units; for the one that is dragged, where it would if it were let go now. */
WorldPoint sign_tool_place(const SignTool *tool, int index);

void sign_tool_press(SignTool *tool);
void sign_tool_release(SignTool *tool);

/* Opens the text of a sign. */
void sign_tool_write(SignTool *tool, int index);

/* A blank text removes the sign. If the world refuses the text, it stays open, and the old sign is kept. */
void sign_tool_commit(SignTool *tool);

/* With NO_SIGN it does nothing. */
void sign_tool_remove(SignTool *tool, int index);
