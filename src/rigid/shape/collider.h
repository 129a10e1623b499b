/* What cells are to a collision: polygons, with their stairs smoothed into slopes, or a disc. Each has a thin skin, so
 * that the polygons of two bodies stay apart even where those press on each other. */
#pragma once

#include "rigid/shape/outline.h"

/* In cells. With it, a side that runs along the grid lies just where its cells end. */
#define SKIN 0.1

/* A convex corner. */
typedef struct Vertex {
    Vec2 at;
    Vec2 sides[2]; /* unit vectors along the two edges that leave it */
    Vec2 outward;  /* between their normals, of any length */
} Vertex;

/* It is solid on its right. */
typedef struct Edge {
    Vec2 from, along; /* the latter is a unit vector */
    double length;
} Edge;

static inline Vec2 edge_normal(const Edge *edge) { return (Vec2){edge->along.y, -edge->along.x}; }

/* An axis-aligned bounding box. */
typedef struct Aabb {
    Vec2 least, most;
} Aabb;

static inline Aabb aabb_of(Vec2 a, Vec2 b, double margin) {
    return (Aabb){{min_double(a.x, b.x) - margin, min_double(a.y, b.y) - margin},
                  {max_double(a.x, b.x) + margin, max_double(a.y, b.y) + margin}};
}

static inline Aabb aabb_join(Aabb a, Aabb b) {
    return (Aabb){{min_double(a.least.x, b.least.x), min_double(a.least.y, b.least.y)},
                  {max_double(a.most.x, b.most.x), max_double(a.most.y, b.most.y)}};
}

static inline bool aabb_overlap(Aabb a, Aabb b) {
    return a.least.x <= b.most.x && b.least.x <= a.most.x && a.least.y <= b.most.y && b.least.y <= a.most.y;
}

/* Start one zeroed. */
typedef struct Collider {
    LIST(Vertex) vertices;
    LIST(Edge) edges;
    Vec2 disc_centre;
    double disc_radius; /* with the skin; 0 if the outside is not round. A hollow in a disc has edges. */
    Aabb bounds;        /* with the skin */
} Collider;

/* The lists that building one needs. Start it zeroed. */
typedef struct ColliderScratch {
    GridPoints corners;
    LIST(uint32_t) kept;
    LIST(Vec2) polygon;
} ColliderScratch;

/* For a body. It is a disc if the cells are those of a circle. */
bool collider_build(Collider *collider, const Outline *outline, ColliderScratch *scratch,
                    const silt_allocator *allocator, silt_error *error);

/* For the ground: adds what lies in `within` of one loop. It leaves the bounds to the caller. */
bool collider_add_loop(Collider *collider, const Outline *outline, Loop loop, Aabb within, ColliderScratch *scratch,
                       const silt_allocator *allocator, silt_error *error);

void collider_release(Collider *collider, const silt_allocator *allocator);
void collider_scratch_release(ColliderScratch *scratch, const silt_allocator *allocator);
