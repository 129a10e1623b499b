#include "common/tools/cells/wind_tool.h"

#include <math.h>

enum { MOST_GUSTS = 8, MOST_DOTS = 256 }; /* in one tick */

static const double tail_length = 3; /* cells */
static const double dot_drag = 0.08; /* the share of its difference from the wind that a dot loses in a tick */

WindTool wind_tool_start(Session *session) { return (WindTool){.session = session, .speed = 180}; }

void wind_tool_refresh(WindTool *tool) {
    if (tool->generation != tool->session->generation) tool->dragging = false;
    tool->generation = tool->session->generation;
}

void wind_tool_press(WindTool *tool) {
    tool->dragging = true;
    tool->has_blown = false;
    tool->last = tool->pointer;
    tool->tail = tool->pointer;
    tool->direction = (Vector2){0, 0};
}

void wind_tool_move(WindTool *tool, GridPoint point) {
    tool->pointer = point;
    const double length = hypot(point.x - tool->tail.x, point.y - tool->tail.y);
    if (!tool->dragging || length <= tail_length) return;
    tool->direction = (Vector2){(point.x - tool->tail.x) / length, (point.y - tool->tail.y) / length};
    tool->tail = (GridPoint){point.x - tail_length * tool->direction.x, point.y - tail_length * tool->direction.y};
}

static void blow_dots(Session *session, silt_stir gust) {
    const silt_world *world = session->world;
    const double size = cell_size_of(world);
    const WorldPoint at = {gust.x * size, gust.y * size};
    const double reach = gust.radius * size;
    size_t near[MOST_DOTS];
    const size_t count = silt_dots_within(world, at.x - reach, at.y - reach, 2 * reach, 2 * reach, near, MOST_DOTS);
    for (size_t i = 0; i < count && i < MOST_DOTS; i++) {
        const silt_dot dot = silt_dot_at(world, near[i]);
        if (dot.state & SILT_DOT_STATIC || hypot(dot.x - at.x, dot.y - at.y) > reach + dot.radius) continue;
        const silt_dot_change push = {
            .id = dot.id, .vx = dot_drag * (gust.vx * size - dot.vx), .vy = dot_drag * (gust.vy * size - dot.vy)};
        const silt_command command = {SILT_COMMAND_PUSH, {.dot = push}};
        if (!silt_goal_allows(world, &command, NULL) || !session_apply(session, &command)) return;
    }
}

/* Gusts lie a radius apart along the way, so that a fast drag leaves no gaps. */
void wind_tool_tick(WindTool *tool) {
    if (!tool->dragging || (tool->direction.x == 0 && tool->direction.y == 0)) return;
    if (!tool->has_blown) session_begin_action(tool->session);
    tool->has_blown = true;
    const Vector2 way = {tool->pointer.x - tool->last.x, tool->pointer.y - tool->last.y};
    const int gusts = (int)fmin(1 + hypot(way.x, way.y) / tool->radius, MOST_GUSTS);
    for (int i = 1; i <= gusts && tool->dragging; i++) {
        const silt_stir gust = {tool->last.x + way.x * i / gusts, tool->last.y + way.y * i / gusts, tool->radius,
                                tool->speed * tool->direction.x, tool->speed * tool->direction.y};
        if (silt_world_has_sand(tool->session->world))
            tool->dragging = session_apply(tool->session, &(silt_command){SILT_COMMAND_BLOW, {.stir = gust}});
        blow_dots(tool->session, gust);
    }
    tool->last = tool->pointer;
}
