/* Where the dots are: the one structure that gravity, collisions and sight share.
 *
 * The dots are sorted into a grid over their bounds, and a cell that is still crowded gets a grid of its own. Cells are
 * taken in Z order, so that halves, quarters and so on of a grid are each one stretch of the list; those are the nodes.
 * A node's box covers its discs, not just their centres, so one giant slows only the search of those near it. */
#pragma once

#include "core/simd.h"
#include "dots/dots.h"

enum {
    LEAF_POINTS = 12,
    GROUP_POINTS = 48,  /* at most. A group looks for its neighbours, and its pull, as one. */
    REGION_POINTS = 384 /* likewise; the groups of a region share the pull of what is remote */
};

typedef struct Point {
    Vec2 at;
    float radius;
    float strength; /* the mass, or what else is pulling at the time */
    uint32_t dot, cell;
} Point;

typedef struct Box {
    double left, top, right, bottom;
} Box;

/* Nodes lie depth first: a node's first child is the next, and `after` skips all that it holds. */
typedef struct TreeNode {
    Box box;
    uint32_t first, count, after;
} TreeNode;

typedef struct Tree {
    LIST(Point) points;
    LIST(TreeNode) nodes;
    LIST(uint32_t) groups, regions; /* nodes, in order */
    LIST(Point) unsorted;
    LIST(uint32_t) cell_starts;
} Tree;

bool tree_build(Tree *tree, const Dots *dots, silt_error *error);
void tree_release(Tree *tree, const silt_allocator *allocator);

static inline bool node_is_leaf(const TreeNode *node) { return node->count <= LEAF_POINTS; }

static inline Box box_join(Box a, Box b) {
    return (Box){min_double(a.left, b.left), min_double(a.top, b.top), max_double(a.right, b.right),
                 max_double(a.bottom, b.bottom)};
}

static inline Box box_around(Vec2 at, double radius) {
    return (Box){at.x - radius, at.y - radius, at.x + radius, at.y + radius};
}

static inline bool boxes_meet(Box a, Box b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

/* The box of some points' centres. There is at least one. */
static inline Box points_box(const Point *points, size_t count) {
    Box box = box_around(points->at, 0);
    for (size_t i = 1; i < count; i++) box = box_join(box, box_around(points[i].at, 0));
    return box;
}

/* A search for the discs that come within some reach of each centre of a group. */
typedef struct Search {
    const Dots *dots;
    const Tree *tree;
    const TreeNode *group;
    float reach[GROUP_POINTS];
    uint32_t most; /* finds for each point, after which it stops looking */

    /* Called with places in the tree, for each `own` in the order of `other`, and for a few that are just out of reach.
     * Returns whether that was a find. */
    bool (*visit)(void *context, uint32_t own, uint32_t other);
    void *context;
} Search;

typedef void RunSearch(const Search *search);
SIMD_DECLARE(RunSearch, search_near);
