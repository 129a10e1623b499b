/* Painting creatures, and scattering discs. Everything between a press and its release is one undoable action. */
#pragma once

#include "common/tools/cells/brush.h"
#include "common/tools/dots/dot_tools.h"
#include "common/tools/palette/palette.h"

/* Start it zeroed, but for the three pointers. */
typedef struct DotBrush {
    Session *session;
    Palette *palette;      /* it is refreshed when a creature brings its type into the world */
    const DotTools *discs; /* the settings of a new disc */
    uint64_t generation;   /* of the world that it was last fitted to */

    ItemKind kind;
    char name[SILT_MAX_NAME]; /* of the item that it paints */

    bool dragging;
    Tool tool;     /* Brush, Spray or Box */
    double radius; /* of the spray, in cells */
    GridPoint pointer, anchor;
    GridPoint last;  /* where the pointer was for the last one */
    int ticks;       /* since then */
    uint32_t placed; /* ever, so that no two are scattered alike */
} DotBrush;

/* Call it before any other, whenever the session may have changed. */
void dot_brush_refresh(DotBrush *brush);

void dot_brush_press(DotBrush *brush, Tool tool, double radius);
void dot_brush_move(DotBrush *brush, GridPoint point);
void dot_brush_release(DotBrush *brush);
void dot_brush_tick(DotBrush *brush); /* a held spray goes on */
