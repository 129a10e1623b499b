/* The keys of the random numbers of a step. */
#pragma once

#include "core/random.h"

/* What a random number is for. Each purpose has numbers of its own. */
typedef enum RandomPurpose {
    RANDOM_PARITY,
    RANDOM_SINK,
    RANDOM_RISE,
    RANDOM_SPREAD,
    RANDOM_PUSH,
    RANDOM_THRESHOLD,
    RANDOM_LEAVES,
    RANDOM_RULES,
    RANDOM_ORDER,
    RANDOM_LEVELLING,
    RANDOM_FLIGHT,
    RANDOM_BLAST,
    RANDOM_ROLL,
    RANDOM_TAKEOFF,
    RANDOM_COLLISION,
    RANDOM_IMPACT,
    RANDOM_CONTOUR,
    RANDOM_SURFACE,
    RANDOM_SCOUR,
    RANDOM_CRUMBLE,
    RANDOM_NOZZLE,
    RANDOM_CONVECTION,
    RANDOM_SETTLE,
    RANDOM_WANDER,
    RANDOM_LIFT,
    RANDOM_PUMP,
    RANDOM_BURST,

    RANDOM_RAYS,
    RANDOM_ACTIONS
} RandomPurpose;

/* The key for one purpose in one row of a step. */
static inline uint64_t sand_row_key(uint64_t step_key, RandomPurpose purpose, int y) {
    return random_at(step_key, (uint64_t)purpose << 32 | (uint32_t)y);
}
