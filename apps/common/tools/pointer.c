/* Hands the pointer to the tool in use. */
#include <math.h>

#include "common/challenge.h"
#include "common/tools/tools.h"

/* In cells. Less would hold or blow next to nothing. */
static const double least_handful = 4, least_gust = 8;

bool tools_are_dragging(const Tools *tools) {
    return tools->sand.drag != DRAG_NONE || tools->dots.dragging || tools->dot_brush.dragging ||
           tools->hand.held.kind != HOLD_NOTHING || tools->wind.dragging || tools->sign.dragging ||
           tools->field.dragging || tools->joint.dragging;
}

void tools_move(Tools *tools, WorldPoint place) {
    tools_refresh(tools);
    const double size = cell_size_of(tools->session->world);
    const GridPoint point = {place.x / size, place.y / size};
    const double radius = fmin(tools->sand.brush.radius + 0.5, SILT_MAX_STIR);
    tools->dots.pointer = tools->field.pointer = tools->sign.pointer = place;
    tools->joint.pointer = point;
    tools->hand.radius = fmax(radius, least_handful);
    tools->wind.radius = fmin(fmax(2 * radius, least_gust), SILT_MAX_STIR);
    sand_tools_point(&tools->sand, place);
    hand_tool_move(&tools->hand, point);
    wind_tool_move(&tools->wind, point);
    dot_brush_move(&tools->dot_brush, point);
}

/* A creature is picked like a material. A disc is taken into the inspector. */
static void pick(Tools *tools) {
    const silt_world *world = tools->session->world;
    const size_t index = dot_tools_hovered(&tools->dots);
    const silt_dot dot = index == SILT_NO_DOT ? (silt_dot){0} : silt_dot_at(world, index);
    if (dot.state & SILT_DOT_CREATURE) {
        tools_choose(tools, palette_find(&tools->palette, ITEM_CREATURE, silt_dot_type_get(world, dot.type)->name));
    } else if (index != SILT_NO_DOT) {
        dot_tools_select(&tools->dots);
        tools_select(tools, TOOL_INSPECT);
        tools->requests |= REQUEST_INSPECTOR;
    } else {
        sand_tools_pick(&tools->sand);
    }
}

static void inspect(Tools *tools) {
    const silt_world *world = tools->session->world;
    dot_tools_press(&tools->dots);
    if (tools->dots.has_selection) tools->requests |= REQUEST_INSPECTOR;
    const silt_material_id under = silt_sand_cell(world, tools->sand.pointer.x, tools->sand.pointer.y).material;
    if (tools->dots.has_selection || under == SILT_EMPTY || !challenge_allows_material(world, under)) return;
    sand_tools_pick(&tools->sand);
    sand_tools_select_tool(&tools->sand, TOOL_INSPECT);
    tools->requests |= REQUEST_PAGE;
}

static void press_left(Tools *tools, bool shift) {
    const Tool tool = tools_current(tools);
    switch (tool) {
    case TOOL_HAND:
        if (!sand_tools_toggle(&tools->sand, tools->sand.pointer) &&
            challenge_allows_tool(tools->session->world, SILT_TOOL_HAND))
            hand_tool_press(&tools->hand);
        break;
    case TOOL_WIND: wind_tool_press(&tools->wind); break;
    case TOOL_SIGN: sign_tool_press(&tools->sign); break;
    case TOOL_INSPECT: inspect(tools); break;
    case TOOL_JOINT: joint_tool_press(&tools->joint); break;
    case TOOL_FIELD: field_tool_press(&tools->field); break;
    default:
        if (tools_throw_discs(tools))
            dot_tools_press(&tools->dots);
        else if (tools->sand.paints_dots && tool_has(tool, TOOL_PAINTS))
            dot_brush_press(&tools->dot_brush, tool, tools->sand.brush.radius + 0.5);
        else
            sand_tools_press(&tools->sand, false, shift);
    }
}

static void press_right(Tools *tools, bool shift) {
    const Hold target = hand_tool_target(&tools->hand);
    switch (tools_current(tools)) {
    case TOOL_HAND:
        if (target.kind == HOLD_BODY) body_fix(tools->session, target.body);
        break;
    case TOOL_SIGN: sign_tool_remove(&tools->sign, sign_tool_hovered(&tools->sign)); break;
    case TOOL_INSPECT: dot_tools_remove(&tools->dots); break;
    case TOOL_JOINT: joint_tool_remove(&tools->joint, joint_tool_hovered(&tools->joint)); break;
    case TOOL_FIELD: field_tool_remove(&tools->field, field_tool_hovered(&tools->field)); break;
    default:
        if (tools_throw_discs(tools))
            dot_tools_remove(&tools->dots);
        else
            sand_tools_press(&tools->sand, true, shift);
    }
}

void tools_press(Tools *tools, Button button, bool shift) {
    tools_refresh(tools);
    if (tools_are_dragging(tools) || !tool_is_allowed(tools_current(tools), tools->session->world)) return;
    tools->held = button;
    if (button == BUTTON_LEFT) press_left(tools, shift);
    if (button == BUTTON_MIDDLE) pick(tools);
    if (button == BUTTON_RIGHT) press_right(tools, shift);
}

void tools_release(Tools *tools, Button button) {
    tools_refresh(tools);
    if (button != tools->held) return;
    sand_tools_release(&tools->sand);
    dot_tools_release(&tools->dots);
    dot_brush_release(&tools->dot_brush);
    hand_tool_release(&tools->hand);
    tools->wind.dragging = false;
    sign_tool_release(&tools->sign);
    field_tool_release(&tools->field);
    joint_tool_release(&tools->joint);
}

void tools_wheel(Tools *tools, double notches) {
    const double growth = 1.25;
    tools_refresh(tools);
    if (tools_throw_discs(tools))
        tools->dots.mass = fmin(fmax(tools->dots.mass * pow(growth, notches), SILT_MIN_MASS), SILT_MAX_MASS);
    else
        sand_tools_turn_wheel(&tools->sand, notches);
}

bool tools_cancel(Tools *tools) {
    tools_refresh(tools);
    if (tools_are_dragging(tools)) {
        tools->sand.drag = DRAG_NONE;
        tools->dots.dragging = tools->dot_brush.dragging = tools->wind.dragging = false;
        tools->sign.dragging = tools->field.dragging = tools->joint.dragging = false;
        hand_tool_release(&tools->hand);
        return true;
    }
    if (sand_tools_cancel(&tools->sand)) return true;
    const bool had_selection =
        dot_tools_selected(&tools->dots) != SILT_NO_DOT || joint_tool_chosen(&tools->joint) != SILT_NO_INDEX;
    joint_tool_choose(&tools->joint, SILT_NO_INDEX);
    tools->dots.has_selection = false;
    return had_selection;
}
