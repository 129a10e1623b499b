/* The choice of a tool and of what it paints. pointer.c hands the pointer to that tool. */
#include "common/tools/tools.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/tools/eraser.h"

static void before_tick(Session *session, void *user) {
    (void)session;
    Tools *tools = user;
    tools_refresh(tools);
    sand_tools_tick(&tools->sand);
    dot_brush_tick(&tools->dot_brush);
    hand_tool_tick(&tools->hand);
    wind_tool_tick(&tools->wind);
    steering_tick(&tools->steering);
}

Tools *tools_create(Session *session) {
    const uint8_t red = 9;
    Tools *tools = calloc(1, sizeof *tools);
    if (!tools) return NULL;
    tools->session = session;
    tools->sand = (SandTools){.session = session, .dye = red};
    tools->dots.session = session;
    tools->dot_brush = (DotBrush){.session = session, .palette = &tools->palette, .discs = &tools->dots};
    tools->hand.session = session;
    tools->wind = wind_tool_start(session);
    tools->sign.session = session;
    tools->field = field_tool_start(session);
    tools->joint = joint_tool_start(session);
    tools->steering.session = session;
    session->before_tick = (TickHook){before_tick, tools};
    return tools;
}

void tools_destroy(Tools *tools) {
    if (!tools) return;
    tools->session->before_tick = (TickHook){0};
    sand_tools_destroy(&tools->sand);
    palette_release(&tools->palette);
    free(tools->shared_text);
    free(tools);
}

Tool tools_current(const Tools *tools) { return tools->sand.pasting ? TOOL_SELECT : tools->sand.tool; }

const PaletteItem *tools_chosen(const Tools *tools) {
    if (tools->sand.paints_dots) return palette_find(&tools->palette, tools->dot_brush.kind, tools->dot_brush.name);
    return palette_find(&tools->palette, ITEM_MATERIAL, tools->sand.material_name.text);
}

bool tools_throw_discs(const Tools *tools) {
    return tools_current(tools) == TOOL_BRUSH && tools->sand.paints_dots && tools->dot_brush.kind == ITEM_DISC;
}

/* It leaves the tool as it is. */
static void take_item(Tools *tools, const PaletteItem *item) {
    const Tool tool = tools->sand.tool;
    const bool was_pasting = tools->sand.pasting;
    if (item->kind == ITEM_MATERIAL) {
        sand_tools_choose(&tools->sand, (silt_material_id)item->id);
        tools->sand.tool = tool;
        tools->sand.pasting = was_pasting;
        return;
    }
    tools->sand.paints_dots = true;
    tools->dot_brush.kind = item->kind;
    snprintf(tools->dot_brush.name, sizeof tools->dot_brush.name, "%s", item->name);
    if (item->kind == ITEM_DISC) tools->dots.type = item->id;
}

static const PaletteItem *default_item(const Tools *tools) {
    const silt_world *world = tools->session->world;
    const Palette *palette = &tools->palette;
    const PaletteItem *item = palette->digits[0];
    if (!silt_world_has_sand(world) && silt_world_has_dots(world))
        item = palette_find(palette, ITEM_DISC, silt_dot_type_get(world, tools->dots.type)->name);
    return item || !palette->count ? item : palette->items;
}

static bool can_paint(Tool tool, bool paints_dots) {
    return tool_has(tool, TOOL_PAINTS) && !(paints_dots && tool_has(tool, TOOL_NEEDS_SAND));
}

/* A challenge opens with the first of what it hands out. */
static bool begins_challenge(const Tools *tools) {
    const silt_history_info history = silt_history_describe(tools->session->history);
    return tools->palette.has_limits && !history.can_undo && !history.has_future;
}

/* Colour and Sign are always allowed, but solve nothing. */
static Tool default_tool(const silt_world *world) {
    for (Tool tool = TOOL_BRUSH; tool < TOOL_CLEAR; tool++)
        if (tool != TOOL_COLOUR && tool != TOOL_SIGN && tool != TOOL_INSPECT && tool_is_allowed(tool, world))
            return tool;
    return TOOL_INSPECT;
}

/* The choices carry over to another world, as far as that has them. */
static void fit_choices(Tools *tools) {
    const silt_world *world = tools->session->world;
    const bool lacks_sand = !silt_world_has_sand(world), afresh = begins_challenge(tools);
    if (tools->lacks_sand && !lacks_sand) tools->sand.paints_dots = false;
    tools->lacks_sand = lacks_sand;
    const PaletteItem *item = lacks_sand || afresh ? NULL : tools_chosen(tools);
    if (!item) item = default_item(tools);
    if (item) take_item(tools, item);
    tools->sand.pasting &= tool_is_allowed(TOOL_SELECT, world);
    const Tool tool = tools->sand.tool;
    const bool suits_item = !tool_has(tool, TOOL_PAINTS) || can_paint(tool, tools->sand.paints_dots);
    if (afresh || !suits_item || !tool_is_allowed(tool, world))
        sand_tools_select_tool(&tools->sand, default_tool(world));
}

/* A drag does not outlast its tool. */
static void end_stray_drags(Tools *tools) {
    const Tool tool = tools_current(tools);
    tools->dots.dragging &= tools->dots.tool == tool;
    tools->dots.tool = tool;
    tools->dot_brush.dragging &= tools->dot_brush.tool == tool && tools->sand.paints_dots;
    tools->wind.dragging &= tool == TOOL_WIND;
    tools->sign.dragging &= tool == TOOL_SIGN;
    tools->field.dragging &= tool == TOOL_FIELD;
    tools->joint.dragging &= tool == TOOL_JOINT;
    if (tool != TOOL_JOINT) tools->joint.chosen = 0;
    if (tool != TOOL_HAND) hand_tool_release(&tools->hand);
}

void tools_refresh(Tools *tools) {
    const silt_world *world = tools->session->world;
    const bool is_new = tools->sand.generation != tools->session->generation;
    sand_tools_refresh(&tools->sand);
    dot_tools_refresh(&tools->dots);
    dot_brush_refresh(&tools->dot_brush);
    hand_tool_refresh(&tools->hand);
    wind_tool_refresh(&tools->wind);
    sign_tool_refresh(&tools->sign);
    field_tool_refresh(&tools->field,
                       silt_world_has_sand(world) && !(tools->field_on_dots && silt_world_has_dots(world)));
    joint_tool_refresh(&tools->joint);
    if (palette_refresh(&tools->palette, tools->session) || is_new) fit_choices(tools);
    end_stray_drags(tools);
}

static bool check_allowed(Tools *tools, Tool tool) {
    const silt_world *world = tools->session->world;
    if (tool_is_allowed(tool, world)) return true;
    session_notify(tools->session, false,
                   tool_applies(tool, world) ? "This challenge does not allow %s." : "%s needs a world with sand.",
                   tool_table[tool].name);
    return false;
}

bool tools_select(Tools *tools, Tool tool) {
    tools_refresh(tools);
    if (!check_allowed(tools, tool)) return false;
    if (tool == TOOL_CLEAR) {
        erase_everything(tools->session);
        session_notify(tools->session, false, "The world is empty. Undo brings it back.");
        return true;
    }
    sand_tools_select_tool(&tools->sand, tool);
    if (tool_has(tool, TOOL_PAINTS) && !can_paint(tool, tools->sand.paints_dots)) tools->sand.paints_dots = false;
    end_stray_drags(tools);
    return true;
}

void tools_choose(Tools *tools, const PaletteItem *item) {
    if (!item) return;
    const bool paints_dots = item->kind != ITEM_MATERIAL;
    const bool keeps_tool = can_paint(tools_current(tools), paints_dots);
    if (!keeps_tool || paints_dots != tools->sand.paints_dots)
        sand_tools_select_tool(&tools->sand, keeps_tool ? tools->sand.tool : TOOL_BRUSH);
    take_item(tools, item);
    tools->dots.dragging &= tools_throw_discs(tools);
    end_stray_drags(tools);
}

/* Within the world's edges, unless that is smaller than the view. */
static double centre_for(double point, double view, double extent) {
    return view >= extent ? extent / 2 : fmin(fmax(point, view / 2), extent - view / 2);
}

/* Among cells there is nothing to see beyond the edges, so the view comes closer and stays within them. */
static void follow(Tools *tools, Camera *camera) {
    const double cells_in_view = 120; /* from top to bottom */
    const silt_world *world = tools->session->world;
    size_t index = dot_tools_selected(&tools->dots);
    if (index == SILT_NO_DOT) index = steered_dot(world);
    if (index == SILT_NO_DOT) return;
    const silt_dot dot = silt_dot_at(world, index);
    WorldPoint centre = {dot.x, dot.y};
    if (silt_world_has_sand(world)) {
        if (!tools->has_followed)
            camera->zoom *= fmax(camera_view(camera).height / (cells_in_view * cell_size_of(world)), 1);
        const silt_view view = camera_view(camera);
        centre = (WorldPoint){centre_for(dot.x, view.width, camera->extent.x),
                              centre_for(dot.y, view.height, camera->extent.y)};
    }
    tools->has_followed = true;
    camera_look_at(camera, centre);
}

void tools_view(Tools *tools, Camera *camera) {
    const double tolerance_pixels = 6;
    tools_refresh(tools);
    tools->has_followed &= tools->follows;
    if (tools->follows && !tools_are_dragging(tools)) follow(tools, camera);
    const double units = tolerance_pixels / camera_scale(camera);
    tools->dots.tolerance = tools->field.tolerance = tools->sign.tolerance = units;
    tools->sand.tolerance = tools->hand.tolerance = tools->joint.tolerance =
        units / cell_size_of(tools->session->world);
}

static void note_shared_text(Tools *tools, const char *text) {
    const size_t size = strlen(text) + 1;
    free(tools->shared_text);
    tools->shared_text = malloc(size);
    if (tools->shared_text) memcpy(tools->shared_text, text, size);
}

void tools_copy(Tools *tools, bool cuts) {
    tools_refresh(tools);
    if (!tools->sand.selection.width) {
        if (check_allowed(tools, TOOL_SELECT)) session_notify(tools->session, false, "Select something first. (V)");
        return;
    }
    if (!(cuts ? selection_cut : selection_copy)(&tools->sand)) return;
    note_shared_text(tools, clip_text(&tools->sand.clip));
    if (tools->shared_text) tools->requests |= REQUEST_COPY;
    if (!cuts) session_notify(tools->session, false, "Copied. Ctrl+V pastes it, here or in another window.");
}

bool tools_paste_text(Tools *tools, const char *text, size_t size) {
    silt_error error;
    tools_refresh(tools);
    if (!check_allowed(tools, TOOL_SELECT)) return false;
    if (!clip_parse(&tools->sand.clip, text, size, &error)) {
        session_notify(tools->session, true, "This cannot be pasted: %s", error.message);
        return false;
    }
    selection_paste(&tools->sand);
    return true;
}

void tools_paste_shared(Tools *tools, const char *text) {
    tools_refresh(tools);
    if (text && *text && (!tools->shared_text || strcmp(text, tools->shared_text) != 0)) {
        if (tools_paste_text(tools, text, strlen(text))) note_shared_text(tools, text);
    } else if (clip_is_empty(&tools->sand.clip)) {
        session_notify(tools->session, false, "There is nothing to paste. Select something, and copy it.");
    } else if (check_allowed(tools, TOOL_SELECT)) {
        selection_paste(&tools->sand);
    }
}
