/* Keys that need or exclude each other. The scene reader and material_check give the same messages from here. */
#pragma once

#include "sand/materials/rule_keys.h"

typedef struct Conflict {
    char cause[160];
    RuleKeyId key;   /* the key at fault; RULE_KEY_COUNT if no rule is */
    size_t rule;     /* in a material: the index of the rule that has that key */
    size_t property; /* in a material: the place in the property table of the other key at fault */
} Conflict;

/* Each returns whether there is one. The first looks within a rule. The second looks between the properties of a
 * material, and between them and its rules. */
bool conflict_in_rule(const silt_rule *rule, Conflict *conflict);
bool conflict_in_material(const silt_material *material, Conflict *conflict);
