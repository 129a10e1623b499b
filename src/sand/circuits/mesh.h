/* A network as the solver sees it. An *element* is a rectangle of one conductor, with a node at its middle. Most are
 * one cell. A straight run of thin wire is one element, which loses nothing. So is each block deep inside a very large
 * conductor, where the voltage is nearly linear. */
#pragma once

#include "sand/circuits/nodal.h"
#include "sand/sand.h"

enum { ACROSS, DOWN, SLANTING };

typedef struct Element {
    const MaterialInfo *info;
    int16_t x, y;
    uint8_t size[2];
    uint8_t state;
    int32_t node[2]; /* by which it conducts across and down. They differ only in a crossing. A source has HELD. */

    /* Sums over its links, after a solve. */
    double squares;         /* of the current squared, times the length that it runs in the element */
    double flow[2];         /* of the current to the right, and downward */
    double inflow, outflow; /* of the current that enters, and of that which leaves */
} Element;

enum { HELD = -1 };

/* One face of a cell, or a corner, between two elements. `a` is on the left or above. */
typedef struct Link {
    int32_t a, b;
    double conductance;
    uint8_t axis;
    int8_t only; /* 1 if current can go only from a to b; -1 for the other way; 0 if it goes both */
    bool is_blocked;
} Link;

typedef struct Mesh {
    LIST(Element) elements;
    LIST(Link) links;
    size_t cells;
    bool has_diodes;
    Nodal nodal;
} Mesh;

/* Fills in the elements, the links and the places of the nodes, for the cells of `sand->circuits->network`. */
bool mesh_build(Sand *sand, silt_error *error);

void mesh_release(Mesh *mesh, const silt_allocator *allocator);
