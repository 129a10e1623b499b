/* Throwing new discs, and choosing a dot to inspect. A drag takes effect when the button is released, as one undoable
 * action. */
#pragma once

#include "common/session/camera.h"
#include "common/session/session.h"
#include "common/tools/tool_table.h"

typedef struct DotTools {
    Session *session;
    uint64_t generation; /* of the world that these were last fitted to */
    double masses[2];    /* that world's range */

    Tool tool;
    uint32_t type;
    double mass, charge;
    double density; /* of a new dot in a world with sand; 0 derives it from the mass */
    bool is_static;

    WorldPoint pointer, anchor;
    double tolerance; /* how far the pointer may miss a dot, or slip in a click, in the world's units */
    bool dragging;

    bool has_selection;
    silt_dot_id selected;
} DotTools;

/* Call it before any other, whenever the session may have changed. Start the tools zeroed, but for `session`. */
void dot_tools_refresh(DotTools *tools);

/* The index of the topmost dot at a point, or else of the nearest within the tolerance, or else SILT_NO_DOT. */
size_t dot_near(const silt_world *world, WorldPoint at, double tolerance);
size_t dot_tools_hovered(const DotTools *tools);

/* The index of the selected dot; SILT_NO_DOT if there is none, or it is gone. */
size_t dot_tools_selected(const DotTools *tools);

/* The velocity that the drag would give if it were let go now. */
Vector2 dot_tools_throw(const DotTools *tools);

/* Adds a disc with these settings. It begins no action. */
bool dot_tools_place(const DotTools *tools, WorldPoint at, Vector2 velocity);

void dot_tools_press(DotTools *tools);
void dot_tools_release(DotTools *tools);
void dot_tools_select(DotTools *tools);

/* Removes the dot under the pointer. */
void dot_tools_remove(DotTools *tools);
void dot_tools_remove_dot(DotTools *tools, size_t index);
