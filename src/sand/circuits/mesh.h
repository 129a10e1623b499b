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
    int32_t node[2]; /* for each channel. They differ only in a crossing. A source has HELD. */

    /* Of a diode or a crossing: an element of the same patch, and in the first of those, what is known of them all. */
    int32_t parent;
    struct {
        int32_t cells;
        Vec2 sum;                     /* of their positions */
        Vec2 lines[2], next_lines[2]; /* see terminals.c */
    } patch;

    /* Sums over its links, after a solve. */
    double squares;         /* of the current squared, times the length that it runs in the element */
    double flow[2];         /* of the current to the right, and downward */
    double inflow, outflow; /* of the current that enters, and of that which leaves */
} Element;

enum { HELD = -1 };

/* One face of a cell, or a corner, between two elements. The first is on the left or above. */
typedef struct Link {
    int32_t ends[2];
    double conductance; /* it may be 0 */
    uint8_t channels[2];
    uint8_t axis;
    int8_t only; /* 1 if current can go only from the first to the second; -1 for the other way; 0 if it goes both */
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

/* The last stage of that. */
void mesh_connect_terminals(Mesh *mesh);

void mesh_release(Mesh *mesh, const silt_allocator *allocator);
