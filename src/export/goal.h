/* A world's goal, as the key of a scene. */
#pragma once

#include "export/output.h"
#include "silt/world.h"

/* Writes the line `goal: {...}`, with what is left of the supplies and of the time. It writes nothing if there is no
 * goal, if that is won or lost, or if a body that it names is gone. */
void put_goal(silt_output *output, const silt_world *world);
