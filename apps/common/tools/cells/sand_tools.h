/* The tools that work on cells, with a brush, a box or a flood. Everything between a press and its release is one
 * undoable action. */
#pragma once

#include "common/session/camera.h"
#include "common/tools/bodies/sketch.h"
#include "common/tools/cells/aux_use.h"
#include "common/tools/cells/wiring.h"
#include "common/tools/clip/clip.h"
#include "common/tools/tool_table.h"

/* A blast's radius is this many times the brush's. At the brush's own size it would do almost nothing. */
enum { BLAST_TIMES_BRUSH = 4 };

/* What a held button is doing. */
typedef enum SandDrag {
    DRAG_NONE,
    DRAG_TOGGLE, /* pressed on a switch: letting go flips it, and moving away begins to paint */
    DRAG_FREEHAND,
    DRAG_SKETCH,
    DRAG_LINE,
    DRAG_RECTANGLE,
    DRAG_SELECTION
} SandDrag;

typedef struct SandTools {
    Session *session;
    uint64_t generation; /* of the world that these were last fitted to */
    silt_rect grid;

    Tool tool;
    Brush brush;
    bool draws_lines;     /* each stroke is straight, as it is with Shift */
    bool has_wire_brush;  /* wire has a thinner brush of its own, or it would reach round the parts that it joins */
    int32_t other_radius; /* of the brush that is not in use */
    silt_material_id material;
    Name material_name; /* lets the choice carry over to another world */
    bool paints_dots;   /* the palette's choice is a creature or a disc, so the right button spares the cells */

    uint8_t dye;  /* of the Colour tool; SILT_NO_DYE washes */
    uint8_t tint; /* of the cells that are painted, until another material is chosen */

    AuxUse aux_use; /* of the material */
    uint8_t aux;    /* of the cells that are painted, unless that is AUX_UNUSED */
    Name aux_owner; /* the last material that had a use for it */

    bool draws_bodies; /* the switch */
    Sketch sketch;     /* during DRAG_SKETCH */

    CellPoint pointer, anchor;
    double tolerance;          /* cells that the pointer may stray during a click */
    WorldPoint throw_velocity; /* in units of the world a second: what a freehand stroke gives to powder and liquid */
    SandDrag drag;
    bool erasing;
    silt_material_id replaced; /* what was under the press */

    silt_rect selection; /* zeroed: none */
    Clip clip;
    bool pasting; /* the clip follows the pointer, and a press puts it down */
} SandTools;

/* Call it before any other, whenever the session may have changed. Start the tools zeroed, but for `session`. */
void sand_tools_refresh(SandTools *tools);
void sand_tools_destroy(SandTools *tools);

bool sand_tools_uses_brush(const SandTools *tools);
bool sand_tools_paints(const SandTools *tools);      /* with the chosen material */
silt_color sand_tools_color(const SandTools *tools); /* of what that paints */
void sand_tools_select_tool(SandTools *tools, Tool tool);

/* Whether the left button would make a body: the switch is on, and both the tool and the material suit it. */
bool sand_tools_makes_body(const SandTools *tools);

/* Whether a press would set off a blast, and how many cells that would reach. */
bool sand_tools_blasts(const SandTools *tools);
double sand_tools_blast_strength(const SandTools *tools);

/* Sizes the brush; for a blast, only as far as that makes a difference. */
void sand_tools_turn_wheel(SandTools *tools, double notches);

/* Also switches to the brush if the current tool uses no material. Ignores an id that the world lacks. */
void sand_tools_choose(SandTools *tools, silt_material_id material);
void sand_tools_pick(SandTools *tools); /* the material under the pointer, with its aux and its dye */

/* Whether a click would flip a switch; and a flip of the one at a cell, if there is one, as an undoable action. */
bool sand_tools_toggles(const SandTools *tools);
bool sand_tools_toggle(SandTools *tools, CellPoint at);

/* Whether a press would also paint across a wire, and where. */
bool sand_tools_splices(const SandTools *tools, Splice *splice);

void sand_tools_point(SandTools *tools, WorldPoint point);
bool sand_tools_is_on_grid(const SandTools *tools);
void sand_tools_press(SandTools *tools, bool erases, bool straight);
void sand_tools_release(SandTools *tools);
void sand_tools_tick(SandTools *tools); /* a held brush pours */

/* Cancels the drag, or else the paste, or else the selection. Returns whether there was one. */
bool sand_tools_cancel(SandTools *tools);

/* The cells from the press to the pointer, within the grid. */
silt_rect sand_tools_dragged(const SandTools *tools);
