/* Thresholds and rules with their names looked up, as the passes read them. */
#pragma once

#include "sand/materials/table.h"

enum { STAYS = -1 }; /* in place of a material */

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

/* A bit for each material. */
typedef const uint64_t *RankSet;

static inline bool rank_set_has(RankSet set, DensityRank rank) { return set[rank >> 6] >> (rank & 63) & 1; }

typedef struct Rule {
    const silt_rule *source;
    RankSet touching, crowd;    /* null where the source names none */
    DensityRank crowd_ranks[2]; /* the least and the most in that set */
    bool passes_on_temperature; /* it is a source's, and gives what it makes the temperature that it was painted with */

    bool is_conditional; /* on its aux or a crowd */
    Chance chance;
    Temperature above, below;
    DensityRank becomes, other_becomes;
} Rule;

/* Fills in what each material leaves, its thresholds and its rules. Those with no chance are left out. */
bool reactions_compile(MaterialTable *table, silt_error *error);
