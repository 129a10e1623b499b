/* Thresholds and rules with their names looked up, as the passes read them. */
#pragma once

#include "sand/palette.h"

enum { STAYS = -1 }; /* in place of a kind */

typedef struct Threshold {
    bool below;
    Heat heat;
    Kind becomes;
    Chance chance;
} Threshold;

/* Changes a cell by the furthest threshold that it is past, if chance allows. Returns whether it did. */
static inline bool threshold_cross(const Palette *palette, Cell *cell, uint64_t bits) {
    const KindInfo *info = &palette->kinds[cell->kind];
    const Threshold *furthest = NULL;
    for (const Threshold *next = info->thresholds; next < info->thresholds + info->threshold_count; next++) {
        bool passed = next->below ? cell->heat < next->heat : cell->heat > next->heat;
        if (passed && (!furthest || (next->below ? next->heat < furthest->heat : next->heat > furthest->heat)))
            furthest = next;
    }
    if (!furthest || !random_hits(bits, furthest->chance)) return false;
    Heat heat = cell->heat;
    *cell = palette_spawn(palette, furthest->becomes, bits);
    if (cell->kind) cell->heat = heat;
    return true;
}

/* A bit for each kind. */
typedef const uint64_t *KindSet;

static inline bool kinds_have(KindSet set, Kind kind) { return set[kind >> 6] >> (kind & 63) & 1; }

typedef struct Rule {
    const silt_rule *source;
    KindSet touching, crowd; /* null where the source names none */

    bool is_conditional; /* on its heat, its aux or a crowd */
    Chance chance;
    Heat above, below;
    Kind becomes, other_becomes;
} Rule;

/* Fills in what each kind leaves, its thresholds and its rules. Those with no chance are left out. */
bool reactions_compile(Palette *palette, silt_error *error);
