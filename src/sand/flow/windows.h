/* The windows of a world: flow.c opens, joins and closes them, requests.c decides where one is wanted, and
 * extent.simd.c follows the motion inside one. */
#pragma once

#include "sand/flow/flow.h"
#include "sand/flow/window.h"

/* Where a window has just closed. What is left there is the automaton's to finish, or the two would take turns for
 * ever. */
typedef struct RestingBox {
    BlockBox box;
    uint64_t until_step;
} RestingBox;

struct Flow {
    LIST(FlowWindow *) windows; /* no two overlap */
    LIST(RestingBox) resting;
    uint64_t *refused_in_step; /* scratch, for each block: the last step in which it asked in vain */
};

static inline BlockBox box_union(BlockBox a, BlockBox b) {
    return (BlockBox){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                      max_int(a.bottom, b.bottom)};
}

static inline bool boxes_overlap(BlockBox a, BlockBox b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline BlockBox box_of_block(int column, int row) { return (BlockBox){column, row, column + 1, row + 1}; }

/* With room for the liquid to move into, and above it for the air to pass. */
static inline BlockBox box_with_margin(BlockBox box) {
    return (BlockBox){box.left - 1, box.top - 3, box.right + 1, box.bottom + 2};
}

/* Every block that a window may cover. */
BlockBox flow_bounds(const Sand *sand);

/* Opens one window over a box and over all the windows that it overlaps. */
bool flow_cover(Sand *sand, BlockBox box, silt_error *error);

/* Puts a window of exactly this box in the place of all that overlap it. They hand on their flow, and the liveliest its
 * age. */
bool flow_open(Sand *sand, BlockBox box, silt_error *error);

typedef struct WindowActivity {
    bool has_liquid, is_moving, is_fast;
    BlockBox wet;    /* round all its liquid, if it has any */
    BlockBox wanted; /* the box that its motion needs; it holds the window's own */
} WindowActivity;

typedef WindowActivity MeasureActivity(const FlowWindow *window);
SIMD_DECLARE(MeasureActivity, measure_activity);
