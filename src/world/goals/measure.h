/* What the conditions of a goal measure. */
#pragma once

#include "silt/goal.h"

/* Sets `selected[rank]` for the materials that a name, a family, a trait or SILT_ANYTHING stands for. */
void select_materials(const silt_world *world, const char *name, bool selected[SILT_MAX_MATERIALS]);

static inline bool rect_contains(silt_rect rect, double x, double y) {
    return x >= rect.x && y >= rect.y && x < (double)rect.x + rect.width && y < (double)rect.y + rect.height;
}

/* False if there is nothing to measure. */
bool condition_measure(const silt_world *world, const silt_condition *condition, double *value);
