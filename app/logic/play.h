/* A world being played with: what the pointer, the keys and passing time do to it. It knows cells, and no window. */
#pragma once

#include "logic/brush.h"
#include "logic/pace.h"
#include "silt/silt.h"

enum { PLAY_MOST_SLOTS = 9 };

typedef enum Tool { TOOL_NONE, TOOL_PAINT, TOOL_ERASE } Tool;

typedef struct Play {
    silt_world *world; /* borrowed */
    Extent grid;
    Pace pace;
    bool paused;
    bool changed; /* cells may have changed; whoever draws them clears it */

    silt_material_id slots[PLAY_MOST_SLOTS]; /* the materials on the keys from 1 up */
    int slot_count, slot;

    Brush brush;
    Point pointer;
    Tool tool; /* the one that is held down */
} Play;

/* Starts running, with the first slot chosen. The world has a sand layer. */
Play play_start(silt_world *world);

/* The definition of the material in a slot. */
const silt_material *play_material(const Play *play, int slot);

/* A slot that holds nothing leaves the choice as it is. */
void play_choose(Play *play, int slot);

/* Takes up a tool where the pointer is, or with TOOL_NONE puts it down. */
bool play_hold(Play *play, Tool tool, silt_error *error);

/* Moves the pointer, and drags the held tool along the whole way. */
bool play_point(Play *play, Point cell, silt_error *error);

/* Runs the ticks that this much real time brings due. A held tool works once before each of them. */
bool play_advance(Play *play, uint64_t nanoseconds, silt_error *error);
