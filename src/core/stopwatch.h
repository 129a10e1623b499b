/* Timing the phases of a tick by the host's clock, if it lent one. */
#pragma once

#include "silt/world.h"

typedef enum Phase {
    PHASE_COMMANDS,
    PHASE_WAKE,
    PHASE_HEAT,
    PHASE_MOVE,
    PHASE_PRESSURE,
    PHASE_RULES,
    PHASE_SORT,
    PHASE_FORCES,
    PHASE_LIFE,
    PHASE_CONTACTS,
    PHASE_TRAVEL,
    PHASE_FLIGHT,
    PHASE_COUPLING,
    PHASE_COUNT
} Phase;

typedef struct Stopwatch {
    double (*clock)(void);
    double last;
    silt_phase phases[PHASE_COUNT];
} Stopwatch;

static inline Stopwatch stopwatch_make(double (*clock)(void)) {
    return (Stopwatch){.clock = clock,
                       .phases = {{"commands", 0},
                                  {"wake", 0},
                                  {"heat", 0},
                                  {"move", 0},
                                  {"pressure", 0},
                                  {"rules", 0},
                                  {"sort", 0},
                                  {"forces", 0},
                                  {"life", 0},
                                  {"contacts", 0},
                                  {"travel", 0},
                                  {"flight", 0},
                                  {"coupling", 0}}};
}

static inline void stopwatch_start(Stopwatch *watch) {
    if (watch->clock) watch->last = watch->clock();
}

/* Books the time since the start, or the last lap, to `phase`. */
static inline void stopwatch_lap(Stopwatch *watch, Phase phase) {
    double before = watch->last;
    stopwatch_start(watch);
    watch->phases[phase].seconds += watch->last - before;
}
