/* Whether a rule holds for one cell. */
#pragma once

#include "sand/cells.h"
#include "sand/materials/rule.h"

static inline bool interval_holds(const silt_interval *interval, double value) {
    return (!interval->has_above || value > interval->above) && (!interval->has_below || value < interval->below);
}

/* Its conditions on the aux of the two cells, and on the temperature and the voltage of the other, which is at (x, y).
 */
bool rule_suits_other(const Sand *sand, const Rule *rule, Cell own, int x, int y);

/* Those that make it `is_conditional`. They depend on nothing further than two cells away. The side lies in the grid.
 */
bool rule_holds_nearby(const Sand *sand, const Rule *rule, int x, int y, int side);

/* Those that depend on what lies further: on light, and on whether the ground is falling. */
bool rule_holds_afar(const Sand *sand, const Rule *rule, int x, int y, int side);

static inline bool rule_looks_afar(const Rule *rule) {
    return rule->takes_root || rule->source->light.has_above || rule->source->light.has_below;
}

/* All of them but its chance, for any side. */
bool rule_holds(const Sand *sand, const Rule *rule, int x, int y, int side);
