/* The dashes are contours of the distance from a source, found by a breadth-first search that never climbs to a higher
 * voltage. The voltage's own contours would not do: nearly all of them lie in the loads, and none in the wires. */
#include "render/common/maps/voltage_map.h"

#include <stdlib.h>

#include "render/common/maps/scale.h"

enum { DASH_SPACING = 8, DASH_LENGTH = 2, TICKS_A_CELL = 3 };

#define LEAST_CURRENT 1e-6 /* amperes; less has no dashes */
#define DIMMEST 0.5        /* the brightness of a cell with no current */

const double voltage_marks[VOLTAGE_MARKS] = {-100, -12, 0, 3, 6, 12, 24, 100, 1000};
const double current_marks[CURRENT_MARKS] = {0, 0.1, 1, 10, 100, 1000};

silt_color voltage_map_color(double share) {
    static const silt_color colors[VOLTAGE_MARKS] = {{255, 130, 240}, {160, 80, 255}, {56, 120, 255},
                                                     {30, 200, 220},  {70, 220, 90},  {255, 214, 40},
                                                     {255, 136, 30},  {255, 56, 48},  {255, 190, 190}};
    return color_along(colors, VOLTAGE_MARKS, share);
}

static silt_color lit_by_current(silt_color color, double share) {
    return color_mix((silt_color){0}, color, DIMMEST + (1 - DIMMEST) * share);
}

silt_color current_map_color(double share) {
    return lit_by_current(voltage_map_color(share_of_scale(voltage_marks, VOLTAGE_MARKS, 12)), share);
}

/* Null outside the box. */
static uint8_t *phase_at(const VoltageMap *map, int x, int y) {
    if (x < map->left || x >= map->right || y < map->top || y >= map->bottom) return NULL;
    return map->phases.items + (ptrdiff_t)(y - map->top) * (map->right - map->left) + (x - map->left);
}

static LiveCell live_cell_at(const Sand *sand, int x, int y) {
    return (LiveCell){x, y, sand_electricity(sand, x, y).voltage};
}

/* Sets the box, lists the sources, and makes room in the queue for every live cell. */
static bool survey(VoltageMap *map, const Sand *sand, const silt_allocator *allocator, silt_error *error) {
    size_t live_count = 0;
    for (int y = 0; y < sand_height(sand); y++)
        for (int column = 0; column < sand_columns(sand); column++)
            for (uint64_t live = sand_live_cells(sand, column, y); live; live_count++) {
                const int x = column * TILE + take_bit(&live);
                const silt_material *material = sand_definition(sand, sand_rank(sand, x, y));
                map->left = min_int(map->left, x);
                map->right = max_int(map->right, x + 1);
                map->top = min_int(map->top, y);
                map->bottom = y + 1;
                const LiveCell cell = live_cell_at(sand, x, y);
                if ((material->has_voltage || material->motor != 0) &&
                    !list_push(allocator, &map->sources, cell, error))
                    return false;
            }
    return list_reserve(allocator, &map->queue, live_count, error);
}

static void reach(VoltageMap *map, LiveCell cell, int distance) {
    *phase_at(map, cell.x, cell.y) = (uint8_t)(1 + distance % DASH_SPACING);
    map->queue.items[map->queue.count++] = cell;
}

static bool is_crossing(const VoltageMap *map, const Sand *sand, int x, int y) {
    return phase_at(map, x, y) && sand_definition(sand, sand_rank(sand, x, y))->crosses;
}

/* A crossing has two voltages, so the search goes straight over it. */
static void step_from(VoltageMap *map, const Sand *sand, LiveCell from, int dx, int dy) {
    int distance = *phase_at(map, from.x, from.y), x = from.x + dx, y = from.y + dy;
    if (dx && dy && is_crossing(map, sand, x, y)) return;
    for (; is_crossing(map, sand, x, y); x += dx, y += dy, distance++)
        if (!*phase_at(map, x, y)) *phase_at(map, x, y) = (uint8_t)(1 + distance % DASH_SPACING);
    if (!phase_at(map, x, y) || *phase_at(map, x, y)) return;
    const Electricity next = sand_electricity(sand, x, y);
    if (next.is_live && next.current > LEAST_CURRENT && next.voltage <= from.voltage)
        reach(map, (LiveCell){x, y, next.voltage}, distance);
}

static int compare_sources(const void *one, const void *other) {
    const LiveCell *a = one, *b = other;
    if (a->voltage != b->voltage) return a->voltage > b->voltage ? -1 : 1;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* The highest sources go first, so that a wire whose fall is lost in rounding is entered from its upper end. */
static void spread(VoltageMap *map, const Sand *sand) {
    const LiveCell *source = map->sources.items, *end = list_end(&map->sources);
    for (size_t next = 0; source < end;) {
        for (const float voltage = source->voltage; source < end && source->voltage == voltage; source++)
            if (!*phase_at(map, source->x, source->y)) reach(map, *source, 0);
        for (; next < map->queue.count; next++)
            for (int dy = -1; dy <= 1; dy++)
                for (int dx = -1; dx <= 1; dx++)
                    if (dx || dy) step_from(map, sand, map->queue.items[next], dx, dy);
    }
}

bool voltage_map_find(VoltageMap *map, const Sand *sand, uint64_t tick, const silt_allocator *allocator,
                      silt_error *error) {
    map->left = map->top = INT32_MAX;
    map->right = map->bottom = 0;
    map->sources.count = map->queue.count = 0;
    map->travel = (int)(tick / TICKS_A_CELL % DASH_SPACING);
    if (!survey(map, sand, allocator, error)) return false;
    if (!map->right) return true;
    const size_t area = (size_t)(map->right - map->left) * (size_t)(map->bottom - map->top);
    if (!list_reserve(allocator, &map->phases, area, error)) return false;
    memset(map->phases.items, 0, area);
    if (!map->sources.count) return true;
    qsort(map->sources.items, map->sources.count, sizeof *map->sources.items, compare_sources);
    spread(map, sand);
    return true;
}

void voltage_map_release(VoltageMap *map, const silt_allocator *allocator) {
    memory_release(allocator, map->phases.items);
    memory_release(allocator, map->sources.items);
    memory_release(allocator, map->queue.items);
}

static bool has_dash(const VoltageMap *map, int x, int y) {
    const int phase = *phase_at(map, x, y);
    return phase && (phase - 1 + DASH_SPACING - map->travel) % DASH_SPACING < DASH_LENGTH;
}

Pixel voltage_map_color_at(const VoltageMap *map, const Sand *sand, DensityRank rank, int x, int y) {
    const Pixel dead_conductor = pixel_of((silt_color){56, 72, 104});
    const silt_material *material = sand_definition(sand, rank);
    if (material->resistance == 0 && !material->has_voltage) return plain_color_of(material->family);
    const Electricity electricity = phase_at(map, x, y) ? sand_electricity(sand, x, y) : (Electricity){0};
    if (!electricity.is_live) return pixel_mix(plain_color_of(material->family), dead_conductor, FULL_COVERAGE / 2);
    const double share = share_of_scale(current_marks, CURRENT_MARKS, 1000 * electricity.current);
    const silt_color color =
        lit_by_current(voltage_map_color(share_of_scale(voltage_marks, VOLTAGE_MARKS, electricity.voltage)), share);
    if (material->has_voltage || electricity.current <= LEAST_CURRENT || !has_dash(map, x, y)) return pixel_of(color);
    return pixel_of(color_mix(color, (silt_color){UINT8_MAX, UINT8_MAX, UINT8_MAX}, 0.35 + 0.6 * share));
}

void voltage_map_color_row(const VoltageMap *map, const Sand *sand, int first, int y, int count, uint8_t *out) {
    const DensityRank *ranks = sand_row(sand, first, y).rank;
    for (int i = 0; i < count; i++) {
        const Pixel color = voltage_map_color_at(map, sand, ranks[i], first + i, y);
        memcpy(out + (size_t)i * CHANNELS, &color, sizeof color);
    }
}
