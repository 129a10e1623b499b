/* The tool that places, changes and removes joints. A drag that begins or ends on a body joins it to the body at the
 * other end or, if there is none, to the world. Each is one undoable action. */
#pragma once

#include "common/tools/bodies/bodies.h"

typedef struct Motor {
    bool is_on;
    double speed, strength;
} Motor;

typedef struct JointTool {
    Session *session;
    uint64_t generation; /* of the world that it was last fitted to */

    /* The options are those of the next joint, and of the chosen one while there is one. */
    silt_joint_id chosen;
    silt_joint_kind kind;
    Motor motors[SILT_JOINT_KIND_COUNT]; /* for a hinge, and for a slider */
    bool has_stops;                      /* a slider goes only from the start of the drag to its end */
    bool reverses;                       /* its motor turns back at those stops */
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

/* The index of the nearest joint at the pointer, or SILT_NO_INDEX. */
size_t joint_tool_hovered(const JointTool *tool);

/* The index of the chosen joint, or SILT_NO_INDEX. Placing a joint chooses it, and so does a click on one. */
size_t joint_tool_chosen(const JointTool *tool);

/* The options become that joint's. SILT_NO_INDEX chooses none. */
void joint_tool_choose(JointTool *tool, size_t index);

/* Gives the options to the chosen joint, if there is one. It keeps its ends and stops, and gets a new id. */
void joint_tool_change(JointTool *tool);

/* With SILT_NO_INDEX it does nothing. */
void joint_tool_remove(JointTool *tool, size_t index);

/* The name of a body, or of the world. */
Name joint_end_label(const silt_world *world, silt_body_id id);
