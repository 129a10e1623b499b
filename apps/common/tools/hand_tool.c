#include "common/tools/hand_tool.h"

static void forget(HandTool *tool) {
    tool->body = SILT_NO_BODY;
    tool->has_grabbed = false;
}

void hand_tool_refresh(HandTool *tool) {
    if (tool->generation != tool->session->generation) forget(tool);
    tool->generation = tool->session->generation;
}

silt_body_id hand_tool_target(const HandTool *tool) {
    return tool->body != SILT_NO_BODY ? tool->body : body_near(tool->session->world, tool->pointer, tool->tolerance);
}

void hand_tool_press(HandTool *tool) {
    tool->anchor = tool->pointer;
    tool->body = hand_tool_target(tool);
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

/* While a recorded future lies ahead, the hand that was recorded is still at work. */
static void drop_leftover(Session *session) {
    if (!world_holds_a_body(session) || silt_history_describe(session->history).has_future) return;
    const bool was_unsaved = session->unsaved;
    let_go(session);
    session->unsaved = was_unsaved;
}

void hand_tool_tick(HandTool *tool) {
    Session *session = tool->session;
    if (tool->body == SILT_NO_BODY) {
        drop_leftover(session);
        return;
    }
    if (!tool->has_grabbed) {
        session_begin_action(session);
        let_go(session);
        tool->has_grabbed = grab(session, tool->body, tool->anchor);
    }
    /* When a body breaks, the hand keeps the part that it holds, which may have a new id. */
    const silt_grab hand = silt_world_hand(session->world);
    tool->body = hand.body;
    if (hand.body == SILT_NO_BODY)
        forget(tool);
    else if (hand.x != tool->pointer.x || hand.y != tool->pointer.y)
        grab(session, hand.body, tool->pointer);
}
