/* Hands the pointer and the keys to the tools of the layer in use. */
#include "play/panels/toolbox.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/tools/readout.h"

const KeyHelp toolbox_keys[] = {
    {"Left button", "Paint, or flip a switch; add or throw a dot"},
    {"Right button", "Erase; remove a dot, field or joint"},
    {"Middle button", "Pick a material; inspect a dot"},
    {"Shift + drag", "Draw a straight line"},
    {"Wheel, [ and ]", "Size of the brush; mass of a dot"},
    {"1 to 9", "Choose a material or a type"},
    {"Ctrl+F", "Search the materials"},
    {"B, Y, U, G", "Brush, spray, rectangle, fill"},
    {"E, H, C", "Replace, heat, cool"},
    {"K, V, W", "Blast, select, draw fields"},
    {"O", "Draw bodies; make the selection one"},
    {"P, J", "The hand, joints"},
    {"Q", "Round or square brush"},
    {"Ctrl+A, C, X, V", "Select all, copy, cut, paste"},
    {"T, X", "Rotate or mirror the selection, or a facing"},
    {"Delete", "Erase the selection"},
    {"A, I, W", "Add dots, inspect them, draw fields"},
    {"D", "Sand tools or dot tools"},
    {NULL, NULL},
};

static bool has_both_layers(const Toolbox *toolbox) {
    return silt_world_has_sand(toolbox->session->world) && silt_world_has_dots(toolbox->session->world);
}

static bool on_dots(const Toolbox *toolbox) {
    return has_both_layers(toolbox) ? toolbox->prefers_dots : silt_world_has_dots(toolbox->session->world);
}

static bool on_sand(const Toolbox *toolbox) {
    return silt_world_has_sand(toolbox->session->world) && !on_dots(toolbox);
}

static bool on_sand_tool(const Toolbox *toolbox, SandTool tool) {
    return on_sand(toolbox) && toolbox->sand.tool == tool && !toolbox->sand.pasting;
}

static bool on_fields(const Toolbox *toolbox) {
    return on_dots(toolbox) ? toolbox->dots.tool == DOT_FIELD : on_sand_tool(toolbox, SAND_FIELD);
}

static bool is_dragging(const Toolbox *toolbox) {
    return toolbox->sand.drag != DRAG_NONE || toolbox->dots.dragging || toolbox->field.dragging ||
           toolbox->joint.dragging || toolbox->hand.body != SILT_NO_BODY;
}

static void refresh(Toolbox *toolbox) {
    if (toolbox->sand.generation != toolbox->session->generation) toolbox->page.unapplied = false;
    sand_tools_refresh(&toolbox->sand);
    dot_tools_refresh(&toolbox->dots);
    field_tool_refresh(&toolbox->field, on_sand(toolbox));
    toolbox->field.dragging &= on_fields(toolbox);
    joint_tool_refresh(&toolbox->joint);
    toolbox->joint.dragging &= on_sand_tool(toolbox, SAND_JOINT);
    hand_tool_refresh(&toolbox->hand);
    if (!on_sand_tool(toolbox, SAND_HAND)) hand_tool_release(&toolbox->hand);
}

static void before_tick(Session *session, void *user) {
    (void)session;
    Toolbox *toolbox = user;
    refresh(toolbox);
    sand_tools_tick(&toolbox->sand);
    hand_tool_tick(&toolbox->hand);
}

Toolbox *toolbox_create(Session *session) {
    Toolbox *toolbox = calloc(1, sizeof *toolbox);
    if (!toolbox) return NULL;
    toolbox->session = toolbox->sand.session = toolbox->dots.session = session;
    toolbox->hand.session = session;
    toolbox->field = field_tool_start(session);
    toolbox->joint = joint_tool_start(session);
    session->before_tick = (TickHook){before_tick, toolbox};
    return toolbox;
}

void toolbox_destroy(Toolbox *toolbox) {
    if (!toolbox) return;
    toolbox->session->before_tick = (TickHook){0};
    sand_tools_destroy(&toolbox->sand);
    free(toolbox);
}

void toolbox_move(Toolbox *toolbox, WorldPoint place) {
    refresh(toolbox);
    toolbox->dots.pointer = place;
    toolbox->field.pointer = place;
    const double cell_size = sand_tools_cell_size(&toolbox->sand);
    toolbox->hand.pointer = (GridPoint){place.x / cell_size, place.y / cell_size};
    toolbox->joint.pointer = toolbox->hand.pointer;
    sand_tools_point(&toolbox->sand, place);
}

void toolbox_set_throw(Toolbox *toolbox, WorldPoint velocity) { toolbox->sand.throw_velocity = velocity; }

void toolbox_press(Toolbox *toolbox, Button button, WorldPoint place, bool shift) {
    toolbox_move(toolbox, place);
    if (is_dragging(toolbox)) return;
    toolbox->held = button;
    if (on_fields(toolbox) && button != BUTTON_MIDDLE) {
        if (button == BUTTON_LEFT) field_tool_press(&toolbox->field);
        if (button == BUTTON_RIGHT) field_tool_remove(&toolbox->field, field_tool_hovered(&toolbox->field));
    } else if (on_dots(toolbox)) {
        if (button == BUTTON_LEFT) dot_tools_press(&toolbox->dots);
        if (button == BUTTON_MIDDLE) dot_tools_select(&toolbox->dots);
        if (button == BUTTON_RIGHT) dot_tools_remove(&toolbox->dots);
    } else if (button == BUTTON_MIDDLE) {
        sand_tools_pick(&toolbox->sand);
    } else if (on_sand_tool(toolbox, SAND_HAND)) {
        if (button == BUTTON_LEFT && !sand_tools_toggle(&toolbox->sand, toolbox->sand.pointer))
            hand_tool_press(&toolbox->hand);
        if (button == BUTTON_RIGHT) body_fix(toolbox->session, hand_tool_target(&toolbox->hand));
    } else if (on_sand_tool(toolbox, SAND_JOINT)) {
        if (button == BUTTON_LEFT) joint_tool_press(&toolbox->joint);
        if (button == BUTTON_RIGHT) joint_tool_remove(&toolbox->joint, joint_tool_hovered(&toolbox->joint));
    } else if (on_sand(toolbox)) {
        sand_tools_press(&toolbox->sand, button == BUTTON_RIGHT, shift);
    }
}

void toolbox_release(Toolbox *toolbox, Button button) {
    refresh(toolbox);
    if (button != toolbox->held) return;
    sand_tools_release(&toolbox->sand);
    dot_tools_release(&toolbox->dots);
    field_tool_release(&toolbox->field);
    joint_tool_release(&toolbox->joint);
    hand_tool_release(&toolbox->hand);
}

void toolbox_wheel(Toolbox *toolbox, float notches) {
    const double growth = 1.25;
    refresh(toolbox);
    if (on_dots(toolbox))
        toolbox->dots.mass = fmin(fmax(toolbox->dots.mass * pow(growth, notches), SILT_MIN_MASS), SILT_MAX_MASS);
    else
        sand_tools_turn_wheel(&toolbox->sand, notches);
}

/* From 0 for the key 1; -1 for a key that is no digit. */
static int digit_of(Key key) {
    if (key.place >= SDL_SCANCODE_1 && key.place <= SDL_SCANCODE_9) return (int)key.place - SDL_SCANCODE_1;
    if (key.place >= SDL_SCANCODE_KP_1 && key.place <= SDL_SCANCODE_KP_9) return (int)key.place - SDL_SCANCODE_KP_1;
    return -1;
}

static int tool_of(Key key, const ToolLabel *labels, int count) {
    for (int i = 0; i < count; i++)
        if (labels[i].key == key.symbol) return i;
    return -1;
}

static bool sand_control_key(Toolbox *toolbox, Key key) {
    SandTools *tools = &toolbox->sand;
    switch (key.symbol) {
    case SDLK_A:
        sand_tools_select_tool(tools, SAND_SELECT);
        tools->selection = tools->grid;
        return true;
    case SDLK_C:
        if (sand_tools_copy(tools)) session_notify(toolbox->session, false, "Copied. Ctrl+V pastes.");
        return true;
    case SDLK_X: sand_tools_cut(tools); return true;
    case SDLK_V: sand_tools_paste(tools); return true;
    case SDLK_F:
        if (tools->tool >= SAND_SELECT || tools->pasting) sand_tools_select_tool(tools, SAND_BRUSH);
        toolbox->page.open = false;
        toolbox->wants_search = true;
        return true;
    default: return false;
    }
}

static bool sand_key(SandTools *tools, Key key) {
    int digit = digit_of(key);
    int tool = tool_of(key, sand_tool_labels, SAND_TOOL_COUNT);
    if (digit >= 0)
        sand_tools_choose(tools, tools->digits[digit]);
    else if (tool >= 0)
        sand_tools_select_tool(tools, (SandTool)tool);
    if (digit >= 0 || tool >= 0) return true;
    switch (key.symbol) {
    case SDLK_Q: tools->brush.square = !tools->brush.square; return true;
    case SDLK_O:
        if (tools->selection.width)
            sand_tools_make_body(tools);
        else
            tools->draws_bodies = !tools->draws_bodies;
        return true;
    case SDLK_T: sand_tools_rotate(tools, key.shift); return true;
    case SDLK_X: sand_tools_mirror(tools); return true;
    case SDLK_DELETE: return sand_tools_delete(tools);
    case SDLK_ESCAPE: return sand_tools_cancel(tools);
    default: return false;
    }
}

static bool dot_key(DotTools *tools, Key key) {
    int digit = digit_of(key);
    int tool = tool_of(key, dot_tool_labels, DOT_TOOL_COUNT);
    if (digit >= 0 && (size_t)digit < silt_dot_type_count(tools->session->world)) {
        tools->type = (uint32_t)digit;
        tool = DOT_ADD;
    }
    if (tool >= 0) {
        tools->dragging &= tools->tool == (DotTool)tool;
        tools->tool = (DotTool)tool;
    } else if (key.symbol == SDLK_DELETE) {
        dot_tools_remove_dot(tools, dot_tools_selected(tools));
    } else if (key.symbol == SDLK_ESCAPE && tools->dragging) {
        tools->dragging = false;
    } else if (key.symbol == SDLK_ESCAPE && tools->has_selection) {
        tools->has_selection = false;
    } else {
        return false;
    }
    return true;
}

bool toolbox_key(Toolbox *toolbox, Key key) {
    refresh(toolbox);
    if (key.control) return on_sand(toolbox) && sand_control_key(toolbox, key);
    if (key.symbol == SDLK_LEFTBRACKET || key.symbol == SDLK_RIGHTBRACKET) {
        toolbox_wheel(toolbox, key.symbol == SDLK_LEFTBRACKET ? -1 : 1);
        return true;
    }
    if (key.symbol == SDLK_D && has_both_layers(toolbox) && !is_dragging(toolbox)) {
        toolbox->prefers_dots = !toolbox->prefers_dots;
        return true;
    }
    if (key.symbol == SDLK_ESCAPE && (toolbox->field.dragging || toolbox->joint.dragging)) {
        toolbox->field.dragging = false;
        toolbox->joint.dragging = false;
        return true;
    }
    if (on_dots(toolbox)) return dot_key(&toolbox->dots, key);
    return on_sand(toolbox) && sand_key(&toolbox->sand, key);
}

void toolbox_panel(Toolbox *toolbox) {
    refresh(toolbox);
    if (has_both_layers(toolbox)) {
        static const ToolLabel layers[] = {{"Sand", 0, "The tools for sand. (D)"},
                                           {"Dots", 0, "The tools for dots. (D)"}};
        int pressed = toolbox_tool_buttons(layers, 2, 2, toolbox->prefers_dots);
        if (pressed >= 0) toolbox->prefers_dots = pressed;
        ui_rule();
    }
    if (on_dots(toolbox))
        dot_panel(toolbox);
    else if (on_sand(toolbox))
        sand_panel(toolbox);
    else
        ui_text(UI_DIM, "This world has neither sand nor dots.");
}

/* What the air does at a cell, if it does anything worth telling. */
static void describe_air(silt_air air, char *text, size_t size) {
    const double speed = hypot(air.vx, air.vy);
    char wind[STATUS_BYTES / 8] = "";
    char pressure[STATUS_BYTES / 8] = "";
    if (speed >= 0.5) snprintf(wind, sizeof wind, ", wind %.0f cells/s", speed);
    if (fabs(air.pressure) >= 0.05) snprintf(pressure, sizeof pressure, ", pressure %+.1f", air.pressure);
    snprintf(text, size, "%s%s", wind, pressure);
}

static void describe_body(const silt_world *world, silt_body_id id, char *text, size_t size) {
    *text = 0;
    if (id == SILT_NO_BODY) return;
    const silt_body body = silt_body_at(world, silt_body_index(world, id));
    snprintf(text, size, "   ·   %s: mass %.*f, %.0f cells/s", body_label(&body).text, body.mass < 100, body.mass,
             hypot(body.vx, body.vy));
}

static void describe_sand(Toolbox *toolbox, bool hovered) {
    const SandTools *tools = &toolbox->sand;
    const silt_world *world = toolbox->session->world;
    CellPoint at = tools->pointer;
    char under[STATUS_BYTES * 2 / 3] = "";
    if (hovered && sand_tools_is_on_grid(tools)) {
        silt_cell cell = silt_sand_cell(world, at.x, at.y);
        char air[STATUS_BYTES / 4];
        describe_air(silt_sand_air(world, at.x, at.y), air, sizeof air);
        char body[STATUS_BYTES / 4];
        describe_body(world, silt_sand_body(world, at.x, at.y), body, sizeof body);
        snprintf(under, sizeof under, "   ·   %s, %.0f °C%s at %d, %d%s%s",
                 silt_material_get(world, cell.material)->name, (double)cell.temperature,
                 readout_of_cell(world, at).text, at.x, at.y, air, body);
    }
    const char *choice = sand_tools_paints(tools) ? tools->material_name.text : "";
    if (on_fields(toolbox)) choice = silt_field_kind_name(toolbox->field.kind);
    if (on_sand_tool(toolbox, SAND_JOINT)) choice = silt_joint_kind_name(toolbox->joint.kind);
    if (hovered && sand_tools_toggles(tools)) {
        snprintf(toolbox->status, sizeof toolbox->status, "Click to flip%s", under);
        return;
    }
    const Readout aux = sand_tools_paints(tools) ? readout_of_aux(world, tools->material, tools->aux) : (Readout){""};
    snprintf(toolbox->status, sizeof toolbox->status, "%s%s%s%s%s%s",
             tools->pasting ? "Paste: T rotates, X mirrors, Esc ends" : sand_tool_labels[tools->tool].name,
             *choice ? ": " : "", choice, aux.text, sand_tools_makes_body(tools) ? ", as a body" : "", under);
}

static void describe_joint_drag(Toolbox *toolbox) {
    const silt_world *world = toolbox->session->world;
    const silt_joint joint = joint_tool_dragged(&toolbox->joint);
    if (joint.body == SILT_NO_BODY) return;
    snprintf(toolbox->status, sizeof toolbox->status, "Joint: %s from %s to %s", silt_joint_kind_name(joint.kind),
             joint_end_label(world, joint.body).text, joint_end_label(world, joint.to).text);
}

static void sand_overlay(Toolbox *toolbox, const Camera *camera, bool hovered) {
    const double cell_size = sand_tools_cell_size(&toolbox->sand);
    describe_sand(toolbox, hovered);
    if (hovered && sand_tools_toggles(&toolbox->sand) && toolbox->hand.body == SILT_NO_BODY) {
        toggle_marks(&toolbox->sand, camera);
    } else if (on_sand_tool(toolbox, SAND_HAND)) {
        if (hovered) hand_marks(&toolbox->hand, camera, cell_size);
        if (hovered && !is_dragging(toolbox)) body_tooltip(toolbox->session->world, hand_tool_target(&toolbox->hand));
    } else if (on_sand_tool(toolbox, SAND_JOINT)) {
        joint_marks(&toolbox->joint, camera, cell_size, hovered);
        if (toolbox->joint.dragging) describe_joint_drag(toolbox);
    } else {
        sand_marks(&toolbox->sand, camera, hovered && !on_fields(toolbox));
    }
    material_dialogs(toolbox);
}

static void describe_dots(Toolbox *toolbox) {
    const DotTools *tools = &toolbox->dots;
    char *status = toolbox->status;
    Vector2 velocity = dot_tools_throw(tools);
    if (tools->tool == DOT_FIELD)
        snprintf(status, STATUS_BYTES, "Field: %s", silt_field_kind_name(toolbox->field.kind));
    else if (tools->dragging)
        snprintf(status, STATUS_BYTES, "Throw: %.0f px/s", hypot(velocity.x, velocity.y));
    else if (tools->tool == DOT_ADD)
        snprintf(status, STATUS_BYTES, "Add: %s of mass %.3g",
                 silt_dot_type_get(toolbox->session->world, tools->type)->name, tools->mass);
    else
        snprintf(status, STATUS_BYTES, "Inspect");
}

void toolbox_overlay(Toolbox *toolbox, Camera *camera, bool hovered) {
    const double tolerance_pixels = 6;
    refresh(toolbox);
    DotTools *dots = &toolbox->dots;
    dots->tolerance = tolerance_pixels / camera_scale(camera);
    toolbox->field.tolerance = dots->tolerance;
    toolbox->hand.tolerance = dots->tolerance / sand_tools_cell_size(&toolbox->sand);
    toolbox->joint.tolerance = toolbox->hand.tolerance;
    toolbox->sand.tolerance = toolbox->hand.tolerance;
    size_t followed = toolbox->follows && !is_dragging(toolbox) ? dot_tools_selected(dots) : SILT_NO_DOT;
    if (followed != SILT_NO_DOT) {
        silt_dot dot = silt_dot_at(toolbox->session->world, followed);
        camera_look_at(camera, (WorldPoint){dot.x, dot.y});
    }
    toolbox->status[0] = 0;
    if (on_fields(toolbox)) field_marks(&toolbox->field, camera, hovered);
    const bool points = hovered && !on_fields(toolbox);
    if (on_dots(toolbox)) {
        dot_marks(dots, camera, points);
        if (points && !dots->dragging) dot_tooltip(dots);
        describe_dots(toolbox);
    } else if (on_sand(toolbox)) {
        sand_overlay(toolbox, camera, hovered);
    }
}

const char *toolbox_status(const Toolbox *toolbox) { return toolbox->status; }
