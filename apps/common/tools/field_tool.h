/* The tool that draws and removes force fields, in either layer. A drag is one undoable action. */
#pragma once

#include "common/session/camera.h"
#include "common/session/session.h"

typedef struct FieldTool {
    Session *session;
    uint64_t generation; /* of the world that it was last fitted to */

    bool in_cells; /* new fields are the sand's */
    silt_field_kind kind;
    double strengths[SILT_FIELD_KIND_COUNT];
    double wind_angle; /* degrees clockwise from the right */

    WorldPoint pointer, anchor;
    double tolerance; /* how far the pointer may slip in a click, in the world's units */
    bool dragging;
} FieldTool;

FieldTool field_tool_start(Session *session);

/* Call it before any other, whenever the session or the layer in use may have changed. */
void field_tool_refresh(FieldTool *tool, bool in_cells);

/* The layer in use has the kinds below this one. */
silt_field_kind field_tool_kind_count(const FieldTool *tool);

/* A field of either layer, with its lengths in the world's units. */
silt_field field_tool_area(const FieldTool *tool, silt_field field);

/* The index of the smallest field under the pointer; -1 for none. */
int field_tool_hovered(const FieldTool *tool);

/* What the drag would make if it were let go now. */
silt_field field_tool_dragged(const FieldTool *tool);

void field_tool_press(FieldTool *tool);
void field_tool_release(FieldTool *tool);

/* With -1 it does nothing. */
void field_tool_remove(FieldTool *tool, int index);
