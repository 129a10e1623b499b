#include "common/tools/cells/selection.h"

#include "common/tools/bodies/bodies.h"

bool selection_copy(SandTools *tools) {
    if (!tools->selection.width) return false;
    silt_error error;
    if (clip_copy_titled(&tools->clip, tools->session->world, tools->selection, NULL, &error)) return true;
    session_notify(tools->session, true, "This cannot be copied: %s", error.message);
    return false;
}

bool selection_delete(SandTools *tools) {
    return tools->selection.width && clip_erase(tools->session, tools->selection);
}

bool selection_cut(SandTools *tools) { return selection_copy(tools) && selection_delete(tools); }

void selection_paste(SandTools *tools) {
    if (clip_is_empty(&tools->clip)) return;
    sand_tools_select_tool(tools, tools->tool);
    tools->selection = (silt_rect){0};
    tools->pasting = true;
}

void selection_make_body(SandTools *tools) {
    if (!tools->selection.width) return;
    if (body_make_from(tools->session, tools->selection))
        tools->selection = (silt_rect){0};
    else
        session_notify(
            tools->session, false,
            "Nothing here can be a body. That takes static cells which are not fixed, such as stone or wood.");
}

void selection_fix_bodies(SandTools *tools) {
    if (tools->selection.width && !body_fix_within(tools->session, tools->selection))
        session_notify(tools->session, false, "There is no body in the selection.");
}

static bool cut_for_paste(SandTools *tools) {
    if (!selection_cut(tools)) return tools->pasting;
    selection_paste(tools);
    session_notify(tools->session, false, "The selection is lifted. Click to put it down, or undo to put it back.");
    return tools->pasting;
}

void selection_rotate(SandTools *tools, bool finely) {
    const int fine_step = FULL_TURN / 64;
    if (cut_for_paste(tools)) {
        clip_rotate(&tools->clip);
    } else if (aux_is_facing(tools->aux_use)) {
        tools->aux = (uint8_t)(tools->aux + (finely && tools->aux_use == AUX_ANGLE ? fine_step : QUARTER_TURN));
    }
}

void selection_mirror(SandTools *tools) {
    if (cut_for_paste(tools))
        clip_mirror(&tools->clip);
    else if (aux_is_facing(tools->aux_use))
        tools->aux = (uint8_t)(SILT_FACING_LEFT - tools->aux);
}
