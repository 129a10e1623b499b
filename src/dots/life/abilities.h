/* The table of abilities, in order of priority. An ability NAME is one row here and the file abilities/NAME.c, which
 * defines `ability_NAME` (see ability.h). The row gives it its four tunables. Saves store its number, so that never
 * changes. */
#pragma once

/* clang-format off */
#define ABILITIES(X)                                                                                                   \
    /* name   NAME   number  share  cost  its unit             cooldown */                                             \
    X(burst,  BURST,  4,     0.4,   0.2,  "of capacity",        7)                                                     \
    X(phase,  PHASE,  3,     0.2,   0.4,  "of capacity",       10)                                                     \
    X(flee,   FLEE,   6,     0.5,   0.15, "energy a second",    0)                                                     \
    X(eat,    EAT,    0,     0.7,   0,    "energy",             0.5)                                                   \
    X(chase,  CHASE,  5,     0.6,   0.1,  "energy a second",    0)                                                     \
    X(breed,  BREED,  1,     0.7,   0.35, "of capacity",        5)                                                     \
    X(split,  SPLIT,  2,     0.9,   0.25, "of capacity",        3)
/* clang-format on */

#define ABILITY_NUMBER(name, NAME, number, ...) ABILITY_##NAME = (number),
typedef enum AbilityNumber { NO_ABILITY = -1, ABILITIES(ABILITY_NUMBER) } AbilityNumber;

#define ABILITY_PRIORITY(name, ...) PRIORITY_OF_##name,
enum { ABILITIES(ABILITY_PRIORITY) ABILITY_COUNT };
