/* Silt: a 2D sandbox and simulation engine. This header brings in all the others.
 *
 * Conventions that hold everywhere:
 * - A zeroed field of a description means its default, and so does a null `runtime`.
 * - A function that can fail returns false or null and fills its last argument, `error`, which may be null.
 * - The library copies what it keeps: nothing that you pass has to outlive the call.
 * - There is no global state. One object is for one thread at a time; different objects are independent.
 * - x grows to the right and y downward from (0, 0). Temperatures are in degrees Celsius. 60 ticks are one second. */
#ifndef SILT_SILT_H
#define SILT_SILT_H

#include "silt/base.h"
#include "silt/command.h"
#include "silt/dot.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/history.h"
#include "silt/hook.h"
#include "silt/material.h"
#include "silt/output.h"
#include "silt/plot.h"
#include "silt/reference.h"
#include "silt/render.h"
#include "silt/sand.h"
#include "silt/save.h"
#include "silt/scene.h"
#include "silt/sound.h"
#include "silt/tunable.h"
#include "silt/world.h"

#endif
