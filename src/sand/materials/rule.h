/* A rule with its names looked up, as the passes read it. */
#pragma once

#include "sand/materials/table.h"

enum { STAYS = -1 }; /* in place of a material */

typedef struct Rule {
    const silt_rule *source;
    RankSet touching;                /* null if the cell acts alone */
    RankSet crowds[SILT_MAX_CROWDS]; /* null where the source has none */
    uint8_t touching_class;
    int16_t crowd_class; /* of a crowd that must have a member round the cell itself, or -1 */
    uint8_t sides;       /* a bit for each side that it may look to, or for ALONE */
    Chance chance;
    Temperature above, below;

    bool needs_power;    /* it holds only for a cell that is live */
    bool is_conditional; /* on more than the two materials, the side and the cell's temperature */
    bool takes_root;     /* it makes something organic */

    DensityRank becomes, other_becomes, emits, sends_to;
    bool writes_own, writes_other;
    bool acts;                  /* it does something besides */
    bool passes_on_temperature; /* it is a source's, and gives what it makes the temperature that it was painted with */
} Rule;

static inline const silt_crowd *rule_crowd(const silt_rule *rule, int index) {
    return index ? &rule->more_crowds[index - 1] : &rule->crowd;
}

/* Fills in the rules of each material. Those with no chance or no effect are left out. */
bool rules_compile(MaterialTable *table, silt_error *error);
