/* A world being played with: what the pointer, the keys and passing time do to it. It knows cells, and no window.
 * Without sand, the tools work on dots, and a cell is a pixel of their world. */
#pragma once

#include "logic/brush.h"
#include "logic/pace.h"
#include "silt/silt.h"

enum { PLAY_MOST_SLOTS = 9 };

typedef enum Tool { TOOL_NONE, TOOL_PAINT, TOOL_ERASE } Tool;

typedef struct Play {
    silt_world *world;                           /* borrowed */
    bool (*step)(void *user, silt_error *error); /* takes a tick, as of a recording; null: silt_world_step */
    void *step_user;
    bool has_sand;
    Extent grid;
    Pace pace;
    bool paused;
    bool changed; /* the picture may have changed; whoever draws it clears it */

    uint16_t slots[PLAY_MOST_SLOTS]; /* the materials, or the types of dot, on the keys from 1 up */
    int slot_count, slot;

    Brush brush;
    Point pointer;
    Tool tool; /* the one that is held down */
} Play;

/* Starts running, with the first slot chosen. The world has at least one layer. */
Play play_start(silt_world *world);

/* A material, or a type of dot. */
typedef struct Label {
    const char *name;
    silt_color color;
} Label;

Label play_label(const Play *play, int slot);

/* A slot that holds nothing leaves the choice as it is. */
void play_choose(Play *play, int slot);

/* Takes up a tool where the pointer is, or with TOOL_NONE puts it down. On dots, it works once for each press. */
bool play_hold(Play *play, Tool tool, silt_error *error);

/* Moves the pointer, and drags the held tool along the whole way. */
bool play_point(Play *play, Point cell, silt_error *error);

/* Runs the ticks that this much real time brings due. A held tool works once before each of them. */
bool play_advance(Play *play, uint64_t nanoseconds, silt_error *error);
