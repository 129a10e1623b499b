#include "common/tools/tool_table.h"

#include "common/challenge.h"

const ToolInfo tool_table[TOOL_COUNT] = {
    [TOOL_BRUSH] = {"Brush", 'b', TOOL_PAINTS | TOOL_HAS_BRUSH,
                    "Paints, and pours while it is held. With Shift it draws a straight line."},
    [TOOL_SPRAY] = {"Spray", 'y', TOOL_PAINTS | TOOL_HAS_BRUSH, "Scatters a few at a time."},
    [TOOL_BOX] = {"Box", 'u', TOOL_PAINTS, "Fills the rectangle that you drag out."},
    [TOOL_FILL] = {"Fill", 'g', TOOL_NEEDS_SAND | TOOL_PAINTS,
                   "Floods all of one material that is joined to the cell you click."},
    [TOOL_REPLACE] = {"Replace", 'e', TOOL_NEEDS_SAND | TOOL_PAINTS | TOOL_HAS_BRUSH,
                      "Paints over only the material on which the stroke begins."},
    [TOOL_ERASE] = {"Erase", 'r', TOOL_HAS_BRUSH,
                    "Rubs out all that is under the brush. So does the right button while you paint."},
    [TOOL_HAND] = {"Hand", 'p', TOOL_HAS_BRUSH,
                   "Picks up a body, a creature, a dot, or a handful of water or powder. Let go as you move to throw "
                   "it."},
    [TOOL_WIND] = {"Wind", 'n', TOOL_HAS_BRUSH, "Blows the way that you drag, and goes on while you hold it."},
    [TOOL_HEAT] = {"Heat", 'h', TOOL_NEEDS_SAND | TOOL_HAS_BRUSH, "Warms what is under the brush."},
    [TOOL_COOL] = {"Cool", 'c', TOOL_NEEDS_SAND | TOOL_HAS_BRUSH, "Chills what is under the brush."},
    [TOOL_BLAST] = {"Blast", 'k', TOOL_NEEDS_SAND | TOOL_HAS_BRUSH,
                    "Sets off an explosion, which throws what is loose and breaks what is weak."},
    [TOOL_COLOUR] = {"Colour", 'd', TOOL_NEEDS_SAND | TOOL_HAS_BRUSH,
                     "Dyes what is under the brush, and changes nothing else. The right button washes the dye out."},
    [TOOL_SELECT] = {"Select", 'v', TOOL_NEEDS_SAND, "Drag out a part to copy, rotate, mirror or keep as a stamp."},
    [TOOL_SIGN] = {"Sign", 's', 0,
                   "Click to write a sign, or click one to change it. A drag moves it, and the right button removes "
                   "it."},
    [TOOL_INSPECT] = {"Inspect", 'i', 0,
                      "Click a creature or a dot to watch, change or clone it. Click a cell to read about its "
                      "material."},
    [TOOL_JOINT] = {"Joint", 'j', TOOL_NEEDS_SAND,
                    "Holds bodies with a hinge, a slider, a spring or a rope. The right button removes one."},
    [TOOL_FIELD] = {"Field", 'w', 0, "Drag out a lasting wind or another force field. The right button removes one."},
    [TOOL_CLEAR] = {"Clear", 0, 0, "Empties the whole world. Undo brings it back."},
};

bool tool_applies(Tool tool, const silt_world *world) {
    return silt_world_has_sand(world) || (silt_world_has_dots(world) && !tool_has(tool, TOOL_NEEDS_SAND));
}

bool tool_is_allowed(Tool tool, const silt_world *world) {
    if (!tool_applies(tool, world)) return false;
    if (!challenge_has_limits(world)) return true;
    const bool has_supplies = challenge_material(world, 0) != SILT_NO_MATERIAL;
    const bool has_dots = challenge_allows_tool(world, SILT_TOOL_DOTS);
    switch (tool) {
    case TOOL_BRUSH:
    case TOOL_SPRAY:
    case TOOL_BOX: return has_supplies || has_dots;
    case TOOL_FILL:
    case TOOL_REPLACE: return has_supplies;
    case TOOL_ERASE: return challenge_allows_material(world, SILT_EMPTY) || has_dots;
    case TOOL_HAND:
        return challenge_allows_tool(world, SILT_TOOL_HAND) || challenge_allows_tool(world, SILT_TOOL_SWITCH);
    case TOOL_WIND: return challenge_allows_tool(world, SILT_TOOL_WIND);
    case TOOL_HEAT: return challenge_allows_tool(world, SILT_TOOL_HEAT);
    case TOOL_COOL: return challenge_allows_tool(world, SILT_TOOL_COOL);
    case TOOL_BLAST: return challenge_allows_tool(world, SILT_TOOL_BLAST);
    case TOOL_JOINT: return challenge_allows_tool(world, SILT_TOOL_JOINT);
    case TOOL_FIELD: return challenge_allows_tool(world, SILT_TOOL_FIELD);
    case TOOL_SELECT:
    case TOOL_CLEAR: return false;
    default: return true;
    }
}
