/* Thresholds with their names looked up, as the passes read them. */
#pragma once

#include "sand/materials/table.h"

typedef struct Threshold {
    bool below;
    Temperature temperature;
    DensityRank becomes;
    Chance chance;
    Heat latent; /* toward its own side: taken up above, and given off below */
} Threshold;

/* Changes a cell by the furthest threshold that it is past, if chance allows. Returns whether it did. This is for a
 * material with no latent heat; heat/latent.c has the others. */
static inline bool threshold_cross(const MaterialTable *table, Cell *cell, uint64_t bits) {
    const MaterialInfo *info = &table->by_rank[cell->rank];
    const Threshold *furthest = NULL;
    for (const Threshold *next = info->thresholds; next < info->thresholds + info->threshold_count; next++) {
        bool passed = next->below ? cell->temperature < next->temperature : cell->temperature > next->temperature;
        if (passed && (!furthest || (next->below ? next->temperature < furthest->temperature
                                                 : next->temperature > furthest->temperature)))
            furthest = next;
    }
    if (!furthest || !random_hits(bits, furthest->chance)) return false;
    Temperature temperature = cell->temperature;
    *cell = cell_spawn(table, furthest->becomes, bits);
    if (cell->rank) cell->temperature = temperature;
    return true;
}

/* The rank of a material that `owner` names. `name` may be null, which gives `otherwise`. */
bool material_find_rank(const MaterialTable *table, const silt_material *owner, const char *name, DensityRank otherwise,
                        DensityRank *rank, silt_error *error);

/* The temperature that a cell must be strictly beyond, to be beyond so many degrees. */
Temperature temperature_limit(double degrees, bool below);

/* Fills in what each material leaves, its rubble and its thresholds. Those with no chance are left out. */
bool reactions_compile(MaterialTable *table, silt_error *error);
