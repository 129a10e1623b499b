#include "common/tools/hand_tool.h"

#include <math.h>

#include "common/challenge.h"
#include "common/tools/dots/dot_tools.h"
#include "common/tools/dots/inspector.h"

/* The pointer moves in bursts, and what follows it at this rate each second moves smoothly. */
static const double following_rate = 15;
static const double fastest_grip = 360; /* cells a second */

static void forget(HandTool *tool) {
    tool->held = (Hold){0};
    tool->has_grabbed = false;
}

void hand_tool_refresh(HandTool *tool) {
    if (tool->generation != tool->session->generation) forget(tool);
    tool->generation = tool->session->generation;
}

static WorldPoint pointer_in_world(const HandTool *tool) {
    const double size = cell_size_of(tool->session->world);
    return (WorldPoint){tool->pointer.x * size, tool->pointer.y * size};
}

Hold hand_tool_target(const HandTool *tool) {
    const silt_world *world = tool->session->world;
    if (tool->held.kind != HOLD_NOTHING) return tool->held;
    const size_t dot = dot_near(world, pointer_in_world(tool), tool->tolerance * cell_size_of(world));
    if (dot != SILT_NO_DOT) return (Hold){HOLD_DOT, .dot = silt_dot_at(world, dot).id};
    const silt_body_id body = body_near(world, tool->pointer, tool->tolerance);
    if (body != SILT_NO_BODY) return (Hold){HOLD_BODY, .body = body};
    return (Hold){.kind = silt_world_has_sand(world) ? HOLD_CELLS : HOLD_NOTHING};
}

void hand_tool_press(HandTool *tool) {
    tool->anchor = tool->pointer;
    tool->grip = tool->pointer;
    tool->held = hand_tool_target(tool);
}

static bool grab(Session *session, silt_body_id body, GridPoint at) {
    return session_apply(session, &(silt_command){SILT_COMMAND_GRAB, {.grab = {body, at.x, at.y}}});
}

static bool world_holds_a_body(const Session *session) { return silt_world_hand(session->world).body != SILT_NO_BODY; }

static void let_go(Session *session) {
    if (world_holds_a_body(session)) grab(session, SILT_NO_BODY, (GridPoint){0, 0});
}

void hand_tool_release(HandTool *tool) {
    if (tool->has_grabbed) let_go(tool->session);
    forget(tool);
}

static void begin_hold(HandTool *tool) {
    if (tool->has_grabbed) return;
    session_begin_action(tool->session);
    let_go(tool->session);
    tool->has_grabbed = true;
    if (tool->held.kind == HOLD_BODY) grab(tool->session, tool->held.body, tool->anchor);
}

static void put_dot(HandTool *tool, silt_dot dot, GridPoint at) {
    const double size = cell_size_of(tool->session->world);
    const silt_rect cells = cell_bounds_of(tool->session->world);
    dot.x = size * fmin(fmax(at.x, 0), cells.width);
    dot.y = size * fmin(fmax(at.y, 0), cells.height);
    begin_hold(tool);
    if (!inspector_apply(tool->session, &dot)) forget(tool);
}

/* No push moves a fixed dot, nor any while time is stopped. */
void hand_tool_move(HandTool *tool, GridPoint point) {
    const silt_world *world = tool->session->world;
    const bool has_moved = point.x != tool->pointer.x || point.y != tool->pointer.y;
    tool->pointer = point;
    const size_t index = has_moved && tool->held.kind == HOLD_DOT ? silt_dot_find(world, tool->held.dot) : SILT_NO_DOT;
    if (index == SILT_NO_DOT) return;
    const silt_dot dot = silt_dot_at(world, index);
    if (!tool->session->paused && !(dot.state & SILT_DOT_STATIC)) return;
    tool->grip = point;
    if (challenge_allows_tool(world, SILT_TOOL_DOTS)) put_dot(tool, dot, point);
}

/* Moves the grip for one tick. Returns where it was, and its velocity. */
static silt_stir advance_grip(HandTool *tool) {
    const Vector2 gap = {tool->pointer.x - tool->grip.x, tool->pointer.y - tool->grip.y};
    const double rate = fmin(following_rate, fastest_grip / hypot(gap.x, gap.y));
    const silt_stir stir = {tool->grip.x, tool->grip.y, tool->radius, rate * gap.x, rate * gap.y};
    tool->grip.x += stir.vx / SILT_TICKS_PER_SECOND;
    tool->grip.y += stir.vy / SILT_TICKS_PER_SECOND;
    return stir;
}

/* A creature sets its own velocity, so it is put where the grip is. */
static void carry_creature(HandTool *tool, silt_dot dot) {
    const silt_stir stir = advance_grip(tool);
    dot.vx = stir.vx * cell_size_of(tool->session->world);
    dot.vy = stir.vy * cell_size_of(tool->session->world);
    put_dot(tool, dot, (GridPoint){stir.x, stir.y});
}

static void pull_dot(HandTool *tool) {
    const size_t index = silt_dot_find(tool->session->world, tool->held.dot);
    if (index == SILT_NO_DOT) {
        forget(tool);
        return;
    }
    const silt_dot dot = silt_dot_at(tool->session->world, index);
    if (dot.state & SILT_DOT_CREATURE && challenge_allows_tool(tool->session->world, SILT_TOOL_DOTS)) {
        carry_creature(tool, dot);
        return;
    }
    const WorldPoint pointer = pointer_in_world(tool);
    const silt_dot_change push = {.id = dot.id,
                                  .vx = following_rate * (pointer.x - dot.x) - dot.vx,
                                  .vy = following_rate * (pointer.y - dot.y) - dot.vy};
    if (!session_apply(tool->session, &(silt_command){SILT_COMMAND_PUSH, {.dot = push}})) forget(tool);
}

/* When a body breaks, the hand keeps the part that it holds, which may have a new id. */
static void pull_body(HandTool *tool) {
    const silt_grab hand = silt_world_hand(tool->session->world);
    tool->held.body = hand.body;
    if (hand.body == SILT_NO_BODY)
        forget(tool);
    else if (hand.x != tool->pointer.x || hand.y != tool->pointer.y)
        grab(tool->session, hand.body, tool->pointer);
}

static void carry_cells(HandTool *tool) {
    const silt_stir stir = advance_grip(tool);
    if (!session_apply(tool->session, &(silt_command){SILT_COMMAND_CARRY, {.stir = stir}})) forget(tool);
}

/* While a recorded future lies ahead, the hand that was recorded is still at work. */
static void drop_leftover(Session *session) {
    if (!world_holds_a_body(session) || silt_history_describe(session->history).has_future) return;
    const bool was_unsaved = session->unsaved;
    let_go(session);
    session->unsaved = was_unsaved;
}

void hand_tool_tick(HandTool *tool) {
    if (tool->held.kind != HOLD_NOTHING) begin_hold(tool);
    switch (tool->held.kind) {
    case HOLD_NOTHING: drop_leftover(tool->session); break;
    case HOLD_DOT: pull_dot(tool); break;
    case HOLD_BODY: pull_body(tool); break;
    case HOLD_CELLS: carry_cells(tool); break;
    }
}
