/* How hard a moving pointer throws what it paints. It is judged on the screen and by the clock, so the same movement of
 * the hand throws at any zoom and at any speed of play. */
#pragma once

#include "common/session/camera.h"

/* In points a second. A slower pointer throws nothing, and from the second speed it gives its whole velocity. */
enum { THROW_FROM = 600, THROW_FULL = 1500 };

/* Start one zeroed, but for where and when the pointer is. */
typedef struct Throw {
    ScreenPoint from;     /* in points: where the present measurement began */
    double since;         /* in seconds: when it began */
    ScreenPoint velocity; /* in points a second */
} Throw;

/* Call it whenever the pointer moves, and in every frame, so that it also learns that the pointer has stopped. */
void throw_follow(Throw *measured, ScreenPoint point, double seconds);
