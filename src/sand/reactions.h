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
