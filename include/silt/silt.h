/* Silt: a 2D sandbox and simulation engine. This header brings in all the others, and what it says holds in all.
 *
 * Units. x grows to the right and y downward from (0, 0). Temperatures are in degrees Celsius. 60 ticks are one second.
 *
 * Defaults. A zeroed field of a description means its default, and so does a null `runtime`.
 *
 * Errors. A function that can fail has `error` as its last argument. It then returns false or null, and fills `error`
 * unless that is null; silt_status says which failures come from where. A wrong value is such a failure. A broken
 * contract is not: a null pointer where none is offered, too small an array or an index past the last is undefined,
 * and the library asserts what it can.
 *
 * Ownership. An object that a function makes is yours, until you give it to its _destroy. A const pointer that a
 * function returns is lent: for as long as its comment says or, if it is not asked of an object, for ever. The library
 * copies what it keeps, so nothing that you pass has to outlive the call, except what a `user` points to, the world of
 * a history, and the output of a video. No callback may call the library on the object that called it.
 *
 * Threads. There is no global state, so different objects are independent, and any thread may use any of them. But one
 * object is for one thread at a time, even through a const pointer: reading, hashing, saving or drawing a world may
 * fill its caches. A history counts as a part of its world, and a video of its output. Callbacks run on the thread that
 * called the library, except for hooks.
 *
 * Versions. A program that follows the manual compiles with later versions. A release that changes the layout of a
 * struct has a new soname, so a program never runs against a library that does not match its headers.
 * - A struct may get more fields at its end, with zero as their default. Start it from zero and fill it by name, as in
 *   `(silt_runtime){.threads = 2}`. Small ones, such as silt_rect and silt_color, never change.
 * - An enum or a set of bits keeps its values, and may get more. A _COUNT is that of the header, not of the library
 *   that runs: give a switch a default, and check a value from the library against it before you index with it.
 * - A SILT_MAX_ may rise. Size an array by the count that the library gives.
 * - The same start and commands give the same result for as long as SILT_SIMULATION_VERSION stays. */
#ifndef SILT_SILT_H
#define SILT_SILT_H

#include "silt/base.h"
#include "silt/body.h"
#include "silt/command.h"
#include "silt/creature.h"
#include "silt/dot.h"
#include "silt/dots.h"
#include "silt/event.h"
#include "silt/goal.h"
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
#include "silt/sign.h"
#include "silt/sound.h"
#include "silt/tunable.h"
#include "silt/world.h"

#endif
