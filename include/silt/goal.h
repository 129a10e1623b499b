/* Goals: what makes a scene a challenge. */
#ifndef SILT_GOAL_H
#define SILT_GOAL_H

#include "silt/world.h"

SILT_BEGIN

typedef struct silt_goal silt_goal;

SILT_END

#endif
