/* The spatial tree that the N-body solver, the collisions and the senses share. It is a bounding volume hierarchy over
 * the dots in Morton (Z) order: a quadtree whose every split is made as two binary ones.
 *
 * The dots are sorted into a grid over their bounds, and a cell that is still crowded gets a grid of its own. In Morton
 * order each half, quarter and so on of a grid is one range of the points, and those ranges are the nodes. A node's box
 * covers whole discs, not just their centres, so one huge dot slows only the searches near it. */
#pragma once

#include "core/simd.h"
#include "dots/dots.h"

enum {
    LEAF_POINTS = 12,
    GROUP_POINTS = 48,  /* at most; a group's points walk the tree together */
    REGION_POINTS = 384 /* at most; a region's groups share one far field */
};

typedef struct Point {
    Vec2 at;
    float radius;
    float strength; /* the source of the N-body field: the mass, the charge or the moment */
    uint32_t dot;   /* an index into the arrays of dots */
    uint32_t cell;  /* the Morton code of its cell in the innermost grid */
} Point;

typedef struct Box {
    double left, top, right, bottom;
} Box;

/* Nodes are stored depth first. A node's first child is the next node, and `after` is the index past its subtree. It
 * holds `count` points from `first` on. */
typedef struct TreeNode {
    Box box;
    uint32_t first, count, after;
} TreeNode;

typedef struct Tree {
    LIST(Point) points;
    LIST(TreeNode) nodes;
    LIST(uint32_t) groups, regions; /* indices of nodes, in the order of their points */
    LIST(Point) unsorted;
    LIST(uint32_t) cell_ends; /* of the grids that are being split */
} Tree;

bool tree_build(Tree *tree, const Dots *dots, silt_error *error);

/* Builds the tree of the first `count` points of `tree->unsorted`. */
bool tree_build_from_unsorted(Tree *tree, uint32_t count, const silt_allocator *allocator, silt_error *error);

void tree_release(Tree *tree, const silt_allocator *allocator);

static inline bool node_is_leaf(const TreeNode *node) { return node->count <= LEAF_POINTS; }

static inline Box box_union(Box a, Box b) {
    return (Box){min_double(a.left, b.left), min_double(a.top, b.top), max_double(a.right, b.right),
                 max_double(a.bottom, b.bottom)};
}

static inline Box box_around(Vec2 at, double radius) {
    return (Box){at.x - radius, at.y - radius, at.x + radius, at.y + radius};
}

static inline bool boxes_overlap(Box a, Box b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

/* The bounding box of the points' centres. `count` is at least 1. */
static inline Box points_box(const Point *points, size_t count) {
    CHECK(count > 0);
    Box box = box_around(points->at, 0);
    for (size_t i = 1; i < count; i++) box = box_union(box, box_around(points[i].at, 0));
    return box;
}

/* A broadphase query: for each point of a group, finds the discs within `reach` of its centre. */
typedef struct Search {
    const Dots *dots;
    const Tree *tree;
    const TreeNode *group;
    float reach[GROUP_POINTS];
    uint32_t max_hits; /* a point stops searching after this many hits */

    /* The narrow phase. It gets indices of points, for each `own` in increasing order of `other`, including a few pairs
     * that are just out of reach. It returns whether the pair is a hit. */
    bool (*visit)(void *context, uint32_t own, uint32_t other);
    void *context;
} Search;

typedef void BroadphaseSearch(const Search *search);
SIMD_DECLARE(BroadphaseSearch, broadphase_search);
