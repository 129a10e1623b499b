#include "common/tools/sign_tool.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/tools/cells/brush.h"

double sign_unit(const silt_world *world) { return silt_world_has_sand(world) ? cell_size_of(world) : 1; }

/* The text that was being typed is kept, as that of a new sign. */
void sign_tool_refresh(SignTool *tool) {
    if (tool->generation == tool->session->generation) return;
    tool->generation = tool->session->generation;
    tool->dragging = false;
    tool->index = NO_SIGN;
}

static bool has_sign(const SignTool *tool, int index) {
    return index >= 0 && (size_t)index < silt_sign_count(tool->session->world);
}

static bool is_click(const SignTool *tool) {
    return hypot(tool->pointer.x - tool->anchor.x, tool->pointer.y - tool->anchor.y) <= tool->tolerance;
}

static WorldPoint held_in_world(const silt_world *world, WorldPoint point) {
    WorldPoint extent;
    silt_world_extent(world, &extent.x, &extent.y);
    return (WorldPoint){fmin(fmax(point.x, 0), extent.x), fmin(fmax(point.y, 0), extent.y)};
}

WorldPoint sign_tool_place(const SignTool *tool, int index) {
    const silt_world *world = tool->session->world;
    if (!has_sign(tool, index)) return held_in_world(world, tool->anchor);
    const silt_sign sign = silt_sign_at(world, (size_t)index);
    const WorldPoint place = {sign.x * sign_unit(world), sign.y * sign_unit(world)};
    if (!tool->dragging || index != tool->index) return place;
    return held_in_world(
        world, (WorldPoint){place.x + tool->pointer.x - tool->anchor.x, place.y + tool->pointer.y - tool->anchor.y});
}

/* By its plate, as that was last drawn, or else by its point. */
int sign_tool_hovered(const SignTool *tool) {
    const size_t count = silt_sign_count(tool->session->world);
    const size_t plate = silt_renderer_sign_at(tool->session->renderer, tool->pointer.x, tool->pointer.y);
    if (plate < count) return (int)plate;
    for (int i = (int)count; i-- > 0;) {
        const WorldPoint place = sign_tool_place(tool, i);
        if (hypot(place.x - tool->pointer.x, place.y - tool->pointer.y) <= tool->tolerance) return i;
    }
    return NO_SIGN;
}

void sign_tool_press(SignTool *tool) {
    tool->index = sign_tool_hovered(tool);
    tool->anchor = tool->pointer;
    tool->dragging = true;
}

void sign_tool_write(SignTool *tool, int index) {
    tool->index = index;
    tool->writing = true;
    snprintf(tool->text, sizeof tool->text, "%s",
             has_sign(tool, index) ? silt_sign_at(tool->session->world, (size_t)index).text : "");
}

static bool send_removal(Session *session, int index) {
    return session_apply(session, &(silt_command){SILT_COMMAND_REMOVE_SIGN, {.sign_index = (uint32_t)index}});
}

static bool send_sign(Session *session, silt_sign sign) {
    return session_apply(session, &(silt_command){SILT_COMMAND_ADD_SIGN, {.sign = sign}});
}

/* The old one goes first, since the world may have no room for both. */
static bool replace(SignTool *tool, WorldPoint place) {
    Session *session = tool->session;
    const double unit = sign_unit(session->world);
    const silt_sign sign = {place.x / unit, place.y / unit, tool->text};
    session_begin_action(session);
    if (!has_sign(tool, tool->index)) return send_sign(session, sign);
    char old_text[sizeof tool->text];
    silt_sign old = silt_sign_at(session->world, (size_t)tool->index);
    snprintf(old_text, sizeof old_text, "%s", old.text);
    old.text = old_text;
    if (!send_removal(session, tool->index)) return false;
    tool->index = (int)silt_sign_count(session->world);
    if (send_sign(session, sign)) return true;
    send_sign(session, old);
    return false;
}

void sign_tool_release(SignTool *tool) {
    if (!tool->dragging) return;
    const WorldPoint place = sign_tool_place(tool, tool->index);
    tool->dragging = false;
    sign_tool_write(tool, tool->index);
    if (is_click(tool) || !has_sign(tool, tool->index)) return;
    tool->writing = false;
    replace(tool, place);
}

/* Pasted text may have tabs and Windows' line ends, which a sign cannot hold. */
static void tidy(char *text) {
    char *end = text;
    for (const char *at = text + strspn(text, " \t\r\n"); *at; at++)
        if (*at != '\r') *end++ = (char)(*at == '\t' ? ' ' : *at);
    while (end > text && isspace((unsigned char)end[-1])) end--;
    *end = 0;
}

void sign_tool_commit(SignTool *tool) {
    const silt_world *world = tool->session->world;
    tidy(tool->text);
    tool->writing = false;
    if (!*tool->text)
        sign_tool_remove(tool, tool->index);
    else if (!has_sign(tool, tool->index) || strcmp(silt_sign_at(world, (size_t)tool->index).text, tool->text) != 0)
        tool->writing = !replace(tool, sign_tool_place(tool, tool->index));
}

void sign_tool_remove(SignTool *tool, int index) {
    if (!has_sign(tool, index)) return;
    session_begin_action(tool->session);
    send_removal(tool->session, index);
}
