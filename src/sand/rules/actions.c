#include "sand/rules/actions.h"

#include "sand/cells.h"
#include "sand/random.h"
#include "sand/rays/rays.h"

/* In cells a second, for what is launched by a rule that gives no `push`. */
static const double launching_speed = 60;

Actions *actions_create(const Sand *sand, silt_error *error) {
    return memory_get(&sand->runtime.allocator, 1, sizeof(Actions), "rules", error);
}

void actions_destroy(Actions *actions, const silt_allocator *allocator) {
    if (!actions) return;
    flood_release(&actions->flood, allocator);
    memory_release(allocator, actions->pending.items);
    memory_release(allocator, actions->outlets.items);
    memory_release(allocator, actions);
}

GridPoint act_far_side(const Act *act) {
    const int side = side_opposite(act->side);
    GridPoint at = act->at;
    while (sand_material(act->sand, sand_rank(act->sand, at.x, at.y)) == act->info)
        at = point_add(at, point_at(side_x[side], side_y[side]));
    return at;
}

/* What is less than a unit of Temperature counts by chance. */
static void warm(Sand *sand, GridPoint at, double degrees, uint64_t bits) {
    Cell cell = sand_cell(sand, at.x, at.y);
    if (degrees == 0 || sand_material(sand, cell.rank)->cooling_rate == HOLDS_TEMPERATURE) return;
    const double units = cell.temperature + degrees * UNITS_PER_DEGREE + random_unit(bits);
    cell.temperature = (Temperature)floor_int(
        clamp_double(units, SILT_MIN_TEMPERATURE * UNITS_PER_DEGREE, SILT_MAX_TEMPERATURE * UNITS_PER_DEGREE));
    sand_set(sand, at.x, at.y, cell);
}

/* What is launched is new matter, so it is left out while more cells fly than the grid could hold. */
static bool launch(const Act *act) {
    Sand *sand = act->sand;
    const silt_rule *source = act->rule->source;
    const MaterialInfo *made = sand_material(sand, act->rule->emits);
    const int count = max_int(source->count, 1);
    if (sand->flying.count >= (size_t)sand_width(sand) * (size_t)sand_height(sand)) return true;
    if (!flight_reserve(sand, (size_t)count, act->error)) return false;
    const GridPoint from = made->ray_speed && !act->info->ray_speed ? act->at : act->other;
    const double speed = made->ray_speed ? ray_full_speed(made)
                                         : (source->push != 0 ? source->push : launching_speed) / SILT_TICKS_PER_SECOND;
    for (int i = 0; i < count && flight_has_room(sand); i++) {
        const uint64_t bits = random_at(~act->bits, (uint64_t)i);
        Cell cell = cell_spawn(&sand->materials, act->rule->emits, bits);
        if (act->info->is_directed && made->is_directed) cell.data.aux = act->aux;
        const bool is_aimed = act->info->is_directed || made->is_directed;
        const Vec2 way =
            is_aimed ? facing_of(act->info->is_directed ? act->aux : cell.data.aux) : random_direction(~bits);
        flight_launch(sand, cell, from.x, from.y, vec2_scale(way, speed));
    }
    return true;
}

bool act_on_surroundings(const Act *act) {
    const silt_rule *source = act->rule->source;
    warm(act->sand, act->other, source->warms_other, random_at(act->bits, 1));
    if (act->rule->emits && !launch(act)) return false;
    return source->explodes == 0 ||
           sand_blast(act->sand, (silt_blast){act->at.x, act->at.y, source->explodes}, act->bits, act->error);
}

static bool perform(const Act *act) {
    const Rule *rule = act->rule;
    warm(act->sand, act->at, rule->source->warms, random_at(act->bits, 0));
    if (!act_on_surroundings(act)) return false;
    if (!rule->touching ||
        !(rule->writes_other || rank_set_has(rule->touching, sand_rank(act->sand, act->other.x, act->other.y))))
        return true;
    if (rule->source->has_carries) return act_carry(act);
    if (rule->sends_to) return act_send(act);
    return rule->source->push == 0 || rule->emits || act_push(act);
}

static bool take_off(Sand *sand, const Action *action, uint64_t bits, silt_error *error) {
    const Cell cell = sand_cell(sand, action->x, action->y);
    const MaterialInfo *info = sand_material(sand, cell.rank);
    if (!info->ray_speed) return true;
    if (!flight_reserve(sand, 1, error)) return false;
    const Vec2 way = info->is_directed ? facing_of(cell.data.aux) : random_direction(bits);
    if (!flight_throw(sand, action->x, action->y, vec2_scale(way, ray_full_speed(info))))
        grid_mark_dirty(&sand->grid, column_of(action->x), action->y);
    return true;
}

/* Only if it belongs to this trip through the list. */
static bool perform_in_turn(Sand *sand, size_t index, bool is_backward, silt_error *error) {
    const Action *action = &sand->actions->pending.items[index];
    const Deed deed = action->deed;
    const uint64_t bits = random_at(sand_row_key(sand->key, RANDOM_ACTIONS, 0), index);
    if (deed.rule == TAKE_OFF) return is_backward || take_off(sand, action, bits, error);
    const MaterialInfo *info = sand_material(sand, deed.rank);
    const Act act = {.sand = sand,
                     .rule = &info->rules[deed.rule],
                     .info = info,
                     .at = {action->x, action->y},
                     .other = point_at(action->x + side_x[deed.side], action->y + side_y[deed.side]),
                     .side = deed.side,
                     .aux = deed.aux,
                     .bits = bits,
                     .error = error};
    return act_goes_backward(&act) != is_backward || perform(&act);
}

bool actions_perform(Sand *sand, silt_error *error) {
    const size_t count = sand->actions->pending.count;
    sand->actions->has_outlets = false;
    for (size_t i = 0; i < count; i++)
        if (!perform_in_turn(sand, i, false, error)) return false;
    for (size_t i = count; i-- > 0;)
        if (!perform_in_turn(sand, i, true, error)) return false;
    return true;
}
