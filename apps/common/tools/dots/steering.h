/* The arrow keys, as the steered creatures hear them. */
#pragma once

#include "common/session/session.h"

typedef enum Arrow { ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN, ARROW_COUNT } Arrow;

/* Start it zeroed, but for `session`. */
typedef struct Steering {
    Session *session;
    uint64_t generation;      /* of the world that was last told */
    bool held[ARROW_COUNT];   /* now */
    bool tapped[ARROW_COUNT]; /* since the last tick, so that the briefest press still counts */
    silt_steering sent;
} Steering;

/* Whether the arrows steer in this world, now. Otherwise they pan. */
bool steering_applies(const silt_world *world);

void steering_hold(Steering *steering, Arrow arrow, bool is_held);

/* Call it before each tick. It tells the world only of changes. */
void steering_tick(Steering *steering);

/* The index of the oldest dot that is steered, or SILT_NO_DOT. */
size_t steered_dot(const silt_world *world);
