/* The sand tools on a world, for their tests. */
#pragma once

#include "common/tools/cells/selection.h"
#include "tool_fixture.h"

typedef struct Fixture {
    Session session;
    SandTools tools;
} Fixture;

/* With a brush of one cell. */
static inline SandTools *start(Fixture *fixture, silt_world *world, Tool tool, const char *material) {
    *fixture = (Fixture){session_of(world), {.session = &fixture->session}};
    sand_tools_refresh(&fixture->tools);
    fixture->tools.brush.radius = 0;
    sand_tools_choose(&fixture->tools, id_of(world, material));
    sand_tools_select_tool(&fixture->tools, tool);
    return &fixture->tools;
}

static inline void finish(Fixture *fixture) {
    sand_tools_destroy(&fixture->tools);
    session_release(&fixture->session);
}

static inline void point(SandTools *tools, CellPoint cell) {
    sand_tools_point(tools, (WorldPoint){cell.x + 0.5, cell.y + 0.5});
}

static inline void drag(SandTools *tools, CellPoint from, CellPoint to, bool erases) {
    point(tools, from);
    sand_tools_press(tools, erases, false);
    point(tools, to);
    sand_tools_release(tools);
}

static inline void click(SandTools *tools, int x, int y) { drag(tools, (CellPoint){x, y}, (CellPoint){x, y}, false); }
