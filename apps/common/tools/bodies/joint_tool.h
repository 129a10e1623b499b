/* The tool that places and removes joints. A drag that begins or ends on a body joins it to the body at the other end
 * or, if there is none, to the world. Each is one undoable action. */
#pragma once

#include "common/tools/bodies/bodies.h"

typedef struct JointTool {
    Session *session;
    uint64_t generation; /* of the world that it was last fitted to */

    silt_joint_kind kind;
    bool has_motor;
    double motors[SILT_JOINT_KIND_COUNT]; /* the speed for a hinge, and for a slider */
    double strength;
    bool has_stops; /* a slider goes only from the start of the drag to its end */
    double frequency, damping;

    GridPoint pointer, anchor;
    double tolerance; /* how far the pointer may miss, or slip in a click, in cells */
    bool dragging;

    /* The body that was pressed on, as it then was. The anchor moves with it. */
    silt_body pressed;
} JointTool;

JointTool joint_tool_start(Session *session);

/* Call it before any other, whenever the session may have changed. */
void joint_tool_refresh(JointTool *tool);

/* Where a joint's end would go. Near a body's centre of mass it goes there, so that a wheel runs true. */
typedef struct JointEnd {
    GridPoint point;
    silt_body_id body;
} JointEnd;

JointEnd joint_tool_end_at_pointer(const JointTool *tool);

/* What the drag would make if it were let go now, with both of its ends filled in. Its `body` is SILT_NO_BODY if it
 * would make nothing. */
silt_joint joint_tool_dragged(const JointTool *tool);

void joint_tool_press(JointTool *tool);
void joint_tool_release(JointTool *tool);

/* The index of the nearest joint within the tolerance, or SILT_NO_INDEX. */
size_t joint_tool_hovered(const JointTool *tool);

/* With SILT_NO_INDEX it does nothing. */
void joint_tool_remove(JointTool *tool, size_t index);

/* The name of a body, or of the world. */
Name joint_end_label(const silt_world *world, silt_body_id id);
