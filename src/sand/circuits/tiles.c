/* The records of the tiles that have conductors. */
#include <string.h>

#include "sand/cells.h"
#include "sand/circuits/circuits.h"

enum { SET_COUNT = 5 };

static void list_sets(Circuits *circuits, TileSet *sets[SET_COUNT]) {
    TileSet *const all[SET_COUNT] = {&circuits->stale, &circuits->hot, &circuits->parts, &circuits->light_sensors,
                                     &circuits->windings};
    for (int i = 0; i < SET_COUNT; i++) sets[i] = all[i];
}

static size_t place_count(const Grid *grid) { return (size_t)(grid->height + 2) * (size_t)grid->tile_stride; }

Circuits *circuits_create(const Sand *sand, silt_error *error) {
    return memory_get(&sand->runtime.allocator, 1, sizeof(Circuits), "circuits", error);
}

void circuits_destroy(Circuits *circuits, const silt_allocator *allocator) {
    if (!circuits) return;
    TileSet *sets[SET_COUNT];
    list_sets(circuits, sets);
    for (int i = 0; i < SET_COUNT; i++) tileset_destroy(sets[i], allocator);
    flood_release(&circuits->flood, allocator);
    mesh_release(&circuits->mesh, allocator);
    void *owned[] = {circuits->places,        circuits->tiles.items,   circuits->free_places.items,
                     circuits->network.items, circuits->changes.items, circuits};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

bool circuits_prepare(Sand *sand, silt_error *error) {
    Circuits *circuits = sand->circuits;
    const silt_allocator *allocator = &sand->runtime.allocator;
    if (circuits->places) return true;
    TileSet *sets[SET_COUNT];
    list_sets(circuits, sets);
    for (int i = 0; i < SET_COUNT; i++)
        if (!sets[i]->bits && !grid_create_set(&sand->grid, sets[i], allocator, error)) return false;
    if (!list_reserve(allocator, &circuits->tiles, 1, error)) return false;
    circuits->tiles.count = 1;
    circuits->is_blind = true;
    circuits->places = memory_get(allocator, place_count(&sand->grid), sizeof *circuits->places, "circuits", error);
    return circuits->places != NULL;
}

void circuits_reset(Sand *sand) {
    Circuits *circuits = sand->circuits;
    if (!circuits->places) return;
    memset(circuits->places, 0, place_count(&sand->grid) * sizeof *circuits->places);
    circuits->tiles.count = 1;
    circuits->free_places.count = 0;
    circuits->is_blind = true;
}

CircuitTile *circuit_open_tile(Sand *sand, int column, int y, silt_error *error) {
    Circuits *circuits = sand->circuits;
    int32_t *place = circuit_place(sand, column, y);
    if (*place) return &circuits->tiles.items[*place];
    if (!list_reserve(&sand->runtime.allocator, &circuits->tiles, circuits->tiles.count + 1, error)) return NULL;
    *place = circuits->free_places.count ? circuits->free_places.items[--circuits->free_places.count]
                                         : (int32_t)circuits->tiles.count++;
    return memset(&circuits->tiles.items[*place], 0, sizeof(CircuitTile));
}

void circuit_classify(Sand *sand, int column, int y) {
    Circuits *circuits = sand->circuits;
    CircuitTile *tile = circuit_tile(sand, column, y);
    uint64_t active = 0, sources = 0, windings = 0, parts = 0, light_sensors = 0, alike = 0;
    for (uint64_t cells = tile->members; cells;) {
        const int i = take_bit(&cells);
        const MaterialInfo *info = sand_material(sand, tile->rank[i]);
        const uint64_t cell = bit_of(i);
        if (info->is_part) parts |= cell;
        if (info->is_part && info->senses_light) light_sensors |= cell;
        if (!info->conducts || (info->is_part && !tile->state[i])) continue;
        active |= cell;
        if (info->holds_voltage || info->motor != 0) sources |= cell;
        if (info->motor != 0) windings |= cell;
        if (active << 1 & cell && tile->rank[i] && tile->rank[i - 1] == tile->rank[i] && !info->crosses &&
            !info->is_one_way && info->motor == 0)
            alike |= cell;
    }
    tile->active = active;
    tile->sources = sources;
    tile->windings = windings;
    tile->parts = parts;
    tile->light_sensors = light_sensors;
    tile->alike = alike;
    if (parts) tileset_add(&circuits->parts, column, y);
    if (light_sensors) tileset_add(&circuits->light_sensors, column, y);
    if (windings) tileset_add(&circuits->windings, column, y);
}

/* A change matters only to a network that was live, or has a source now. */
static void mark_seeds(Sand *sand, Span span) {
    CircuitTile *tile = circuit_tile(sand, span.column, span.y);
    const uint64_t seeds = span.cells & (tile->live | tile->sources);
    if (!seeds) return;
    tile->stale |= seeds;
    tileset_add(&sand->circuits->stale, span.column, span.y);
    sand->circuits->has_stale = true;
}

void circuit_mark_stale(Sand *sand, Span changed) {
    CircuitTile *tile = circuit_tile(sand, changed.column, changed.y);
    tile->live &= ~changed.cells;
    tile->hot &= ~changed.cells;
    tile->stale &= ~changed.cells;
    mark_seeds(sand, changed);
    Span around[MAX_SPANS_AROUND];
    const int count = spans_around(sand, changed, true, around);
    for (int i = 0; i < count; i++) mark_seeds(sand, around[i]);
}

Electricity sand_electricity(const Sand *sand, int x, int y) {
    if (!(circuit_live_cells(sand, column_of(x), y) & bit_of(x))) return (Electricity){0};
    const CircuitTile *tile = circuit_tile(sand, column_of(x), y);
    const int i = x % TILE;
    return tile->rank[i] && tile->rank[i] == sand_rank(sand, x, y)
               ? (Electricity){tile->voltage[i], tile->current[i], true}
               : (Electricity){0};
}

uint64_t sand_live_cells(const Sand *sand, int column, int y) { return circuit_live_cells(sand, column, y); }

bool sand_has_windings(const Sand *sand) {
    return sand->circuits->places && !tileset_is_empty(&sand->circuits->windings);
}

void sand_winding_columns(const Sand *sand, int y, Columns *columns) {
    tileset_list(&sand->circuits->windings, y, columns);
}

uint64_t sand_windings(const Sand *sand, int column, int y) { return circuit_tile(sand, column, y)->windings; }

double sand_winding_current(const Sand *sand, int x, int y) {
    const Electricity electricity = sand_electricity(sand, x, y);
    const double own = winding_voltage(circuit_tile(sand, column_of(x), y)->state[x % TILE]);
    return electricity.voltage < own ? -electricity.current : electricity.current;
}

void sand_turn_winding(Sand *sand, int x, int y, double spin) {
    Cell cell = sand_cell(sand, x, y);
    const double steps = clamp_double(sand_material(sand, cell.rank)->motor * spin * WINDING_STEPS_PER_VOLT, -127, 127);
    const uint8_t aux = (uint8_t)floor_int(steps + 0.5);
    if (aux == cell.data.aux) return;
    cell.data.aux = aux;
    sand_set(sand, x, y, cell);
}
