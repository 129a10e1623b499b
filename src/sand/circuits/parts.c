/* Parts: see SILT_AUX_ON. All are looked at in one state, and then changed. Light comes from afar, so a part that
 * senses it is looked at only as a slow pass. */
#include "sand/circuits/circuits.h"
#include "sand/grid/sleep.h"
#include "sand/pass.h"
#include "sand/rules/conditions.h"
#include "sand/solids.h"

enum { OFF = 0, ON = UINT8_MAX };

static uint64_t cells_of_part(const Sand *sand, int column, int y) {
    const DensityRank *ranks = grid_ranks(&sand->grid, column, y);
    uint64_t cells = 0;
    for (uint64_t walls = tile_stationary(grid_tile(&sand->grid, column, y)); walls;) {
        const int i = take_bit(&walls);
        cells |= (uint64_t)(ranks[i] == sand->circuits->part_rank) << i;
    }
    return cells;
}

/* Leaves its cells in the flood's `region`. */
static bool find_part(Sand *sand, int x, int y, silt_error *error) {
    Flood *flood = &sand->circuits->flood;
    sand->circuits->part_rank = sand_rank(sand, x, y);
    flood->within = cells_of_part;
    flood->box = sand_box(sand);
    flood->order = DOWNWARD_FIRST;
    flood->crosses_corners = true;
    flood_begin(flood, sand, span_at(x, y), error);
    for (Span span; flood_next(flood, &span);) continue;
    return flood_end(flood);
}

/* Where a part's cells differ, as when more has been painted on to it, the one that is most on counts. */
static uint8_t aux_of(const Sand *sand, const Spans *part) {
    int most = 0;
    for (const Span *span = part->items; span < list_end(part); span++)
        for (uint64_t cells = span->cells; cells;)
            most = max_int(most, sand_cell(sand, span->column * TILE + take_bit(&cells), span->y).data.aux);
    return (uint8_t)most;
}

static void set_aux(Sand *sand, Span span, uint8_t aux) {
    while (span.cells) {
        const int x = span.column * TILE + take_bit(&span.cells);
        Cell cell = sand_cell(sand, x, span.y);
        if (cell.data.aux == aux) continue;
        cell.data.aux = aux;
        sand_set(sand, x, span.y, cell);
    }
}

static bool is_turned_on(const Sand *sand, const MaterialInfo *info, int x, int y) {
    for (const Rule *rule = info->switches; rule < info->switches + info->switch_count; rule++)
        for (uint64_t sides = rule->sides; sides;)
            if (rule_holds(sand, rule, x, y, take_bit(&sides))) return true;
    return false;
}

static bool should_be_on(const Sand *sand, const MaterialInfo *info, const Spans *part) {
    for (const Span *span = part->items; span < list_end(part); span++)
        for (uint64_t cells = span->cells; cells;)
            if (is_turned_on(sand, info, span->column * TILE + take_bit(&cells), span->y)) return true;
    return false;
}

static uint8_t next_aux(const MaterialInfo *info, uint8_t aux, bool wants_on) {
    const bool is_on = aux >= SILT_AUX_ON;
    const int waited = (is_on ? ON - aux : aux) + (info->senses_light ? SLOW_PASS_STEPS : 1);
    if (is_on == wants_on || waited > info->delay) return wants_on ? ON : OFF;
    return (uint8_t)(is_on ? ON - waited : waited);
}

static bool review_part(Sand *sand, int x, int y, silt_error *error) {
    Circuits *circuits = sand->circuits;
    const MaterialInfo *info = sand_material(sand, sand_rank(sand, x, y));
    const Spans *part = &circuits->flood.region;
    if (!find_part(sand, x, y, error)) return false;
    const uint8_t aux = aux_of(sand, part);
    const uint8_t next = next_aux(info, aux, info->switch_count ? should_be_on(sand, info, part) : aux >= SILT_AUX_ON);
    for (const Span *span = part->items; span < list_end(part); span++) {
        if (!list_push(&sand->runtime.allocator, &circuits->changes, ((PartChange){*span, next}), error)) return false;
        if (*circuit_place(sand, span->column, span->y))
            circuit_tile(sand, span->column, span->y)->marked |= span->cells;
    }
    return true;
}

static bool review_tiles(Sand *sand, const TileSet *tiles, bool senses_light, silt_error *error) {
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(tiles, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            const CircuitTile *tile = circuit_tile(sand, columns.at[i], y);
            uint64_t cells = senses_light ? tile->light_sensors : tile->parts & ~tile->light_sensors;
            while ((cells &= ~tile->marked)) {
                const int x = columns.at[i] * TILE + take_bit(&cells);
                if (sand_rank(sand, x, y) == tile->rank[x % TILE] && !review_part(sand, x, y, error)) return false;
            }
        }
    }
    return true;
}

bool sand_switch_parts(Sand *sand, silt_error *error) {
    Circuits *circuits = sand->circuits;
    if (!circuits->places) return true;
    circuits->changes.count = 0;
    const bool done = (!pass_choose(sand, &circuits->parts, 0, 2) || review_tiles(sand, &sand->chosen, false, error)) &&
                      (sand->steps % SLOW_PASS_STEPS || review_tiles(sand, &circuits->light_sensors, true, error));
    for (const PartChange *change = circuits->changes.items; change < list_end(&circuits->changes); change++) {
        circuit_tile(sand, change->span.column, change->span.y)->marked = 0;
        set_aux(sand, change->span, change->aux);
    }
    return done;
}

bool sand_toggle(Sand *sand, int x, int y, silt_error *error) {
    if (!sand_contains(sand, x, y) || !sand_definition(sand, sand_rank(sand, x, y))->toggles) return true;
    if (!find_part(sand, x, y, error)) return false;
    const Spans *part = &sand->circuits->flood.region;
    const uint8_t aux = aux_of(sand, part) >= SILT_AUX_ON ? OFF : ON;
    for (const Span *span = part->items; span < list_end(part); span++) set_aux(sand, *span, aux);
    return true;
}
