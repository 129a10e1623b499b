/* The legend of a pattern of rows: what kind of cell each character stands for. */
#pragma once

#include "scene/reader.h"

typedef struct LegendEntry {
    uint32_t character;
    const Child *child;
    silt_material_id material, remembered;
    bool has_temperature, has_aux;
    double temperature;
    uint8_t aux, dye;
} LegendEntry;

/* Sorted by character, with each character once. */
typedef struct LegendEntries {
    LegendEntry *items;
    size_t count;
} LegendEntries;

bool legend_read(Reader *reader, const Node *map, LegendEntries *legend);

/* Null if it has no such character. */
const LegendEntry *legend_look_up(LegendEntries legend, uint32_t character);

/* Reads `aux` or `facing`, of which either may be null. `material` is null if the cells are of several. */
bool aux_read(Reader *reader, const Node *aux, const Node *facing, const silt_material *material, uint8_t *value);
