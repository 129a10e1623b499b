/* A character for each kind of cell in a picture. */
#pragma once

#include "export/scene/writer.h"

typedef struct Symbol {
    /* What its cells have in common. */
    silt_material_id material, remembered;
    uint8_t aux, dye;

    float temperature; /* that of most of them or, with no majority, their material's own */
    size_t cells, votes;

    /* Its shades are not random, as in the strata of a landscape, if those of neighbours differ by little. */
    size_t pairs, differences;
    bool has_texture;

    char text[5];
    size_t next; /* 1 more than the index of another symbol of its material, or 0 */
} Symbol;

/* Start it zeroed but for `world` and `allocator`, and release its `symbols.items`. */
typedef struct Legend {
    const silt_world *world;
    const silt_allocator *allocator;
    LIST(Symbol) symbols;
    struct {
        uint32_t first; /* as `next` */
        bool remembers;
    } of_material[SILT_MAX_MATERIALS];
} Legend;

/* Give it every cell, with the one to its left, then settle it, and then look the cells up. */
bool legend_count(Legend *legend, silt_cell cell, silt_cell left, silt_error *error);
bool legend_settle(Legend *legend, silt_error *error);
const Symbol *legend_find(const Legend *legend, silt_cell cell);

void entry_legend(Entries *map, const Legend *legend);
