/* Every key of a rule, once. Scene files, checks, copies, saves and the schema all read this table. */
#pragma once

#include "silt/material.h"

/* X(KEY, key, type, member, first format, flags, help, more of its row). A save holds the keys in this order, and skips
 * those that are newer than its format, so the existing rows must keep their order. */
/* clang-format off */
#define RULE_KEYS(X) \
    X(TOUCHING, touching, TOUCHING, touching, 1, 0, \
      "A material, family or trait among the four neighbours, or anything. Of a list, any will do.", UNBOUNDED) \
    X(EXCEPT, except, NAMES, except, 3, RULE_NEEDS_OTHER, \
      "Materials, families or traits that the neighbour must not be. Alone, it means anything else.", UNBOUNDED) \
    X(SIDE, side, SIDES, sides, 1, RULE_NEEDS_OTHER, \
      "Where the neighbour lies. Default: any side.", .max = 2 * SILT_SIDE_BEHIND - 1) \
    X(CHANCE, chance, NUMBER, chance, 1, 0, \
      "In each tick, for each such neighbour. Default: 1.", .max = 1) \
    X(ABOVE, above, NUMBER, above, 1, 0, \
      "Only when the cell is hotter than this.", DEGREES, GIVEN(has_above)) \
    X(BELOW, below, NUMBER, below, 1, 0, \
      "Only when the cell is colder than this.", DEGREES, GIVEN(has_below)) \
    X(AUX, aux, RANGE, aux, 1, 0, \
      "Only when the cell's aux is this, or within [least, most].", .max = 255, GIVEN(has_aux)) \
    X(CROWD, crowd, CROWDS, crowd, 1, 0, \
      "Only when so many of the eight cells around match a name. Of a list, all must hold.", .max = 8) \
    X(OTHER_AUX, other_aux, RANGE, other_aux, 3, RULE_NEEDS_OTHER, \
      "Only when the neighbour's aux is this, or within [least, most].", .max = 255, GIVEN(has_other_aux)) \
    X(OTHER_TEMPERATURE, other_temperature, INTERVAL, other_temperature, 3, RULE_NEEDS_OTHER, \
      "Only when the neighbour's temperature is within these limits.", DEGREES) \
    X(VOLTAGE, voltage, INTERVAL, voltage, 3, 0, \
      "Only when the cell's voltage is within these limits.", EITHER_WAY(SILT_MAX_VOLTAGE)) \
    X(OTHER_VOLTAGE, other_voltage, INTERVAL, other_voltage, 3, RULE_NEEDS_OTHER, \
      "Only when the neighbour's voltage is within these limits.", EITHER_WAY(SILT_MAX_VOLTAGE)) \
    X(VOLTAGE_DROP, voltage_drop, INTERVAL, voltage_drop, 3, RULE_NEEDS_OTHER, \
      "Only when the cell's voltage, less the neighbour's, is within these limits.", EITHER_WAY(2 * SILT_MAX_VOLTAGE)) \
    X(CURRENT, current, INTERVAL, current, 3, 0, \
      "Only when the amperes through the cell, in any direction, are within these limits.", .max = SILT_MAX_CURRENT) \
    X(LIGHT, light, INTERVAL, light, 3, 0, \
      "Only when the light on the cell is within these limits. Daylight is 1.", .max = 1000) \
    X(BECOMES, becomes, MATERIAL, becomes, 1, RULE_EFFECT, \
      "What the cell turns into.", UNBOUNDED) \
    X(OTHER_BECOMES, other_becomes, MATERIAL, other_becomes, 1, RULE_EFFECT | RULE_NEEDS_OTHER, \
      "What the neighbour turns into.", UNBOUNDED) \
    X(SWAP, swap, SWITCH, swap, 1, RULE_GRID_EFFECT, \
      "The two change places.", UNBOUNDED) \
    X(COPIES, copies, SWITCH, copies, 3, RULE_GRID_EFFECT, \
      "The cell turns into the neighbour's material.", UNBOUNDED) \
    X(REMEMBERS, remembers, SWITCH, remembers, 3, RULE_GRID_EFFECT, \
      "The cell notes the neighbour's material or, if that is its own, what the neighbour remembers.", UNBOUNDED) \
    X(RECALLS, recalls, SWITCH, recalls, 3, RULE_GRID_EFFECT, \
      "The neighbour turns into what the cell remembers.", UNBOUNDED) \
    X(TEMPERATURE, temperature, NUMBER, temperature, 1, 0, \
      "The temperature of the new cells, in place of their materials' own.", DEGREES, GIVEN(has_temperature)) \
    X(ADD_AUX, add_aux, INTEGER, add_aux, 1, RULE_EFFECT, \
      "The new cells, or with none the cell itself, get the cell's aux plus this.", EITHER_WAY(255), GIVEN(has_add_aux)) \
    X(SET_AUX, set_aux, INTEGER, set_aux, 3, RULE_EFFECT, \
      "The new cells, or with none the cell itself, get this aux.", .max = 255, GIVEN(has_set_aux)) \
    X(WARMS, warms, NUMBER, warms, 3, RULE_EFFECT, \
      "Degrees that the cell gains. Below 0, it cools.", EITHER_WAY(SILT_MAX_TEMPERATURE - SILT_MIN_TEMPERATURE)) \
    X(WARMS_OTHER, warms_other, NUMBER, warms_other, 3, RULE_EFFECT | RULE_NEEDS_OTHER, \
      "Degrees that the neighbour gains. Below 0, it cools.", EITHER_WAY(SILT_MAX_TEMPERATURE - SILT_MIN_TEMPERATURE)) \
    X(PUSH, push, NUMBER, push, 3, RULE_GRID_EFFECT, \
      "Cells a second, at which the neighbour, or what is emitted, is driven off.", .max = SILT_MAX_PUSH) \
    X(EXPLODES, explodes, NUMBER, explodes, 3, RULE_EFFECT, \
      "Sets off a blast at the cell, which reaches this many cells.", .max = SILT_MAX_BLAST) \
    X(EMITS, emits, MATERIAL, emits, 3, RULE_EFFECT, \
      "Launches cells of this material: the way that a directed cell faces, or else any way.", UNBOUNDED) \
    X(COUNT, count, INTEGER, count, 3, 0, \
      "How many cells it emits. Default: 1.", .min = 1, .max = SILT_MAX_EMITTED) \
    X(CARRIES, carries, NUMBER, carries, 3, RULE_GRID_EFFECT, \
      "Takes a loose neighbour through to the far side, and lifts liquid by up to this many cells.", \
      .max = SILT_MAX_LIFT, GIVEN(has_carries)) \
    X(SENDS_TO, sends_to, MATERIAL, sends_to, 3, RULE_GRID_EFFECT, \
      "A loose neighbour comes out beside a cell of this material that has the cell's aux.", UNBOUNDED) \
    X(TURNS_ON, turns_on, SWITCH, turns_on, 3, RULE_EFFECT | RULE_NOT_FOR_RAYS, \
      "The material is a part, which is on while this rule holds for any of its cells.", UNBOUNDED) \
    X(TURNS, turns, TURN, turns, 3, RULE_EFFECT | RULE_NEEDS_OTHER, \
      "How a ray changes its way.", .max = SILT_TURN_WANDER)
/* clang-format on */

#define RULE_KEY_ID(id, ...) RULE_##id,
typedef enum RuleKeyId { RULE_KEYS(RULE_KEY_ID) RULE_KEY_COUNT } RuleKeyId;
#undef RULE_KEY_ID

/* The type of the member at a key's `offset`. */
typedef enum RuleKeyType {
    RULE_TYPE_NUMBER,   /* double */
    RULE_TYPE_INTEGER,  /* int */
    RULE_TYPE_SWITCH,   /* bool */
    RULE_TYPE_MATERIAL, /* const char * */
    RULE_TYPE_RANGE,    /* int[2] */
    RULE_TYPE_INTERVAL, /* silt_interval */
    RULE_TYPE_NAMES,    /* silt_names */
    /* Each of these is the type of one key only. */
    RULE_TYPE_TOUCHING, /* `touching` and `or_touching` */
    RULE_TYPE_SIDES,
    RULE_TYPE_CROWDS, /* `crowd` and `more_crowds` */
    RULE_TYPE_TURN
} RuleKeyType;

enum {
    RULE_EFFECT = 1, /* a rule with only this key does something */
    RULE_NEEDS_OTHER = 2,
    RULE_NOT_FOR_RAYS = 4,
    RULE_GRID_EFFECT = RULE_EFFECT | RULE_NEEDS_OTHER | RULE_NOT_FOR_RAYS
};

typedef struct RuleKey {
    const char *key, *help;
    RuleKeyType type;
    uint32_t since; /* the first version of the save format that holds it */
    unsigned flags;
    size_t offset;       /* of its member in silt_rule */
    size_t given_offset; /* of the bool that says that a rule has it; zeroed: a rule lacks it if its member is zeroed */
    double min, max;     /* inclusive, for each of its numbers */
} RuleKey;

extern const RuleKey rule_keys[RULE_KEY_COUNT];

/* By the number of a SILT_SIDE bit, and by silt_turn less 1. Each ends with null. */
extern const char *const rule_side_names[], *const rule_turn_names[];

static inline const void *rule_value(const silt_rule *rule, const RuleKey *key) {
    return (const char *)rule + key->offset;
}

static inline void *rule_member(silt_rule *rule, const RuleKey *key) { return (char *)rule + key->offset; }

/* For a key that has a `given_offset`. */
static inline bool *rule_given(silt_rule *rule, const RuleKey *key) { return (bool *)rule + key->given_offset; }

/* `index` is below SILT_MAX_CROWDS. A crowd with no `of` is unused. */
static inline const silt_crowd *rule_crowd(const silt_rule *rule, size_t index) {
    return index ? &rule->more_crowds[index - 1] : &rule->crowd;
}

static inline silt_crowd *rule_crowd_member(silt_rule *rule, size_t index) {
    return index ? &rule->more_crowds[index - 1] : &rule->crowd;
}

/* How many names `touching` has, and each of them. */
static inline size_t rule_touching_count(const silt_rule *rule) {
    return rule->touching ? 1 + rule->or_touching.count : 0;
}

static inline const char *rule_touching(const silt_rule *rule, size_t index) {
    return index ? rule->or_touching.items[index - 1] : rule->touching;
}

bool rule_has(const silt_rule *rule, RuleKeyId id);

/* The first key of the rule that has the flag, or RULE_KEY_COUNT. */
RuleKeyId rule_find_flag(const silt_rule *rule, unsigned flag);

bool rules_equal(const silt_rule *a, const silt_rule *b);
