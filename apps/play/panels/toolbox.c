/* Holds the tools for the window, and does for them what needs the system. */
#include "play/panels/toolbox.h"

#include <stdlib.h>
#include <string.h>

Toolbox *toolbox_create(Session *session) {
    Toolbox *toolbox = calloc(1, sizeof *toolbox);
    if (!toolbox) return NULL;
    toolbox->session = session;
    toolbox->tools = tools_create(session);
    if (toolbox->tools) return toolbox;
    free(toolbox);
    return NULL;
}

void toolbox_destroy(Toolbox *toolbox) {
    if (!toolbox) return;
    tools_destroy(toolbox->tools);
    free(toolbox);
}

Tools *toolbox_tools(const Toolbox *toolbox) { return toolbox->tools; }

bool toolbox_serve(Toolbox *toolbox) {
    Tools *tools = toolbox->tools;
    const unsigned requests = tools->requests;
    tools->requests = 0;
    if (requests & REQUEST_COPY && !SDL_SetClipboardText(tools->shared_text))
        session_notify(toolbox->session, true, "The system's clipboard did not take the copy: %s", SDL_GetError());
    if (requests & REQUEST_PASTE) {
        char *text = SDL_GetClipboardText();
        tools_paste_shared(tools, text);
        SDL_free(text);
    }
    if (requests & (REQUEST_SEARCH | REQUEST_PAGE)) {
        toolbox->page.open = requests & REQUEST_PAGE;
        toolbox->wants_search = !toolbox->page.open;
        toolbox->shows_tints = false;
    }
    return requests & (REQUEST_SEARCH | REQUEST_PAGE | REQUEST_INSPECTOR);
}

void toolbox_overlay(Toolbox *toolbox, Camera *camera, bool hovered) {
    tools_view(toolbox->tools, camera);
    tool_marks(toolbox->tools, camera, hovered);
    toolbox->status = tools_status(toolbox->tools, hovered);
    if (silt_world_has_sand(toolbox->session->world)) material_dialogs(toolbox);
    sign_dialog(toolbox);
}

const char *toolbox_status(const Toolbox *toolbox) { return toolbox->status.text; }

bool toolbox_has_selection(const Toolbox *toolbox) { return toolbox->tools->sand.selection.width > 0; }

char *toolbox_selection_text(Toolbox *toolbox) {
    tools_refresh(toolbox->tools);
    SandTools *sand = &toolbox->tools->sand;
    return selection_copy(sand) ? strdup(clip_text(&sand->clip)) : NULL;
}

bool toolbox_paste_text(Toolbox *toolbox, const char *text, size_t size) {
    return tools_paste_text(toolbox->tools, text, size);
}

bool toolbox_ink(const Toolbox *toolbox, double *width, silt_color *color) {
    const SandTools *sand = &toolbox->tools->sand;
    if (sand->generation != toolbox->session->generation) return false;
    if (!sand_tools_paints(sand) || !sand_tools_uses_brush(sand) || sand->draws_lines ||
        !silt_world_has_sand(toolbox->session->world))
        return false;
    *width = (2 * sand->brush.radius + 1) * cell_size_of(toolbox->session->world);
    *color = sand_tools_color(sand);
    return true;
}
