/* Levelling one pool: its highest sources go to its lowest openings. */
#include <math.h>

#include "sand/automaton/jet.h"
#include "sand/flight/flight.h"

/* In cells of height. A head must be over the first to move anything. The others only break ties: a place beside liquid
 * is filled before one on top of it, so that a new layer grows in one piece. */
static const double least_head = 0.02, sideways_first = 0.005, shuffle = 0.004;

/* Cells that pass an opening in a step, for each cell of `spread`, at a head of one cell. As Torricelli found, it grows
 * with the root of the head. Only through an opening in a pool's side can more than one pass. */
static const double flow_at_unit_head = 0.07;
enum { MOST_SPREAD = 8, LONGEST_JET = 16 };

static uint64_t bits_for(const Pressure *pressure, Spot spot) {
    return random_at(pressure->key,
                     (uint64_t)(uint16_t)spot.x << 32 | (uint64_t)(uint16_t)spot.y << 16 | (uint16_t)spot.dx);
}

static void sift_down(Spots *heap, size_t at) {
    Spot spot = heap->items[at];
    for (size_t child = 2 * at + 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && heap->items[child + 1].priority < heap->items[child].priority;
        if (spot.priority <= heap->items[child].priority) break;
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = spot;
}

static Spot pop(Spots *heap) {
    Spot first = heap->items[0];
    heap->items[0] = heap->items[--heap->count];
    sift_down(heap, 0);
    return first;
}

/* `sign` is 1 to put the lowest first, and -1 the highest. Drops the spots that are not well before `limit`. */
static void make_heap(Pressure *pressure, Spots *heap, const Stretches *stretches, double sign, double limit) {
    heap->count = 0;
    for (size_t i = 0; i < stretches->count; i++) {
        Stretch stretch = stretches->items[i];
        if (sign * (limit - stretch.first.head) <= least_head) continue;
        pressure->failed |=
            !list_reserve(&pressure->sand->runtime.allocator, heap, heap->count + TILE, pressure->error);
        while (stretch.cells && !pressure->failed) {
            Spot spot = stretch.first;
            spot.x = (int16_t)(spot.x + take_bit(&stretch.cells));
            spot.priority =
                sign * spot.head + shuffle * random_unit(bits_for(pressure, spot)) - (spot.dx ? sideways_first : 0);
            heap->items[heap->count++] = spot;
        }
    }
    for (size_t i = heap->count / 2; i-- > 0;) sift_down(heap, i);
}

static double least_of(const Stretches *stretches, double sign) {
    double least = INFINITY;
    for (size_t i = 0; i < stretches->count; i++) least = min_double(least, sign * stretches->items[i].first.head);
    return least;
}

static double head_over(const Pressure *pressure, Spot opening) {
    return pressure->sources.count ? pressure->sources.items[0].head - opening.head : 0;
}

/* The cell that will be filled: for a covered opening, the one above the cover. */
static bool claim(Pressure *pressure, Spot opening) {
    Tile *tile = grid_tile(&pressure->sand->grid, column_of(opening.x), opening.y - opening.cover);
    if ((tile->is[FILLED] | tile->taken) & bit_of(opening.x)) return false;
    pressure_take(pressure, tile, bit_of(opening.x));
    return true;
}

/* A nozzle passes more than an opening that only flows, since nothing stands in its way. */
static void plan_opening(Pressure *pressure, Spot opening, double flow) {
    const Sand *sand = pressure->sand;
    double head = head_over(pressure, opening);
    uint64_t bits = bits_for(pressure, opening);
    double cells = flow * sqrt(head) + random_unit(random_at(bits, 0));
    Jet jet = cells >= 1 ? jet_find(pressure, opening, head) : (Jet){0};
    double thinness = 1 - (double)sand->materials.by_rank[pressure->rank].viscosity * 0x1p-32;
    Chance flies = chance_of(jet.is_nozzle ? 1 : jet.dx ? sand->settings.spray * thinness : 0);
    Transfer flight = {.to = opening,
                       .rank = pressure->rank,
                       .is_from_nozzle = jet.is_nozzle,
                       .scatter = jet.is_nozzle ? (jet.dx ? 0.025F : 0.06F) : 0.3F};
    flight.to.x = (int16_t)(opening.x + jet.dx * jet.ahead),
    flight.to.y = (int16_t)(opening.y + jet.dy * jet.ahead - jet.above);
    int count = (int)min_double(cells, opening.dx || jet.is_nozzle ? LONGEST_JET : 1);
    for (; count > 0 && head_over(pressure, opening) > least_head; count--) {
        if (flies && random_hits(random_at(bits, (uint64_t)count), flies)) {
            flight.speed = (float)(sqrt(2 * flight_gravity(sand) * head * thinness));
            flight.from = pop(&pressure->sources);
            pressure_push(pressure, transfers, flight);
            continue;
        }
        if (!claim(pressure, opening)) return;
        Transfer transfer = {.from = pop(&pressure->sources), .to = opening, .rank = pressure->rank};
        pressure_push(pressure, transfers, transfer);
        opening.x = (int16_t)(opening.x + opening.dx);
    }
}

void level_plan(Pressure *pressure) {
    const MaterialInfo *info = &pressure->sand->materials.by_rank[pressure->rank];
    double highest = -least_of(&pressure->surfaces, -1), lowest = least_of(&pressure->gaps, 1);
    double flow = flow_at_unit_head * min_int(info->spread, MOST_SPREAD) * (1 - (double)info->viscosity * 0x1p-32);
    if (highest - lowest <= least_head || flow == 0) return;
    make_heap(pressure, &pressure->sources, &pressure->surfaces, -1, lowest);
    make_heap(pressure, &pressure->openings, &pressure->gaps, 1, highest);
    if (pressure->failed) return;
    grid_mark_dirty(&pressure->sand->grid, column_of(pressure->sources.items[0].x), pressure->sources.items[0].y);

    while (pressure->openings.count && head_over(pressure, pressure->openings.items[0]) > least_head)
        plan_opening(pressure, pop(&pressure->openings), flow);
}

/* Empties the opening by lifting each layer on it by one cell: the layer's lowest cell goes to its top. An earlier
 * transfer may have changed the cover, and then this one waits. */
static bool make_room(Sand *sand, Spot opening) {
    Grid *grid = &sand->grid;
    int x = opening.x, hole = opening.y - opening.cover;
    if (grid_is(grid, x, hole, FILLED)) return false;
    for (int y = hole + 1; y <= opening.y; y++)
        if (!grid_is(grid, x, y, FLUID)) return false;
    for (int y = hole + 1; y <= opening.y; y++) {
        if (y < opening.y && grid->rank[grid_index(grid, x, y)] == grid->rank[grid_index(grid, x, y + 1)]) continue;
        grid_carry(grid, &sand->materials, x, y, x, hole);
        hole = y;
    }
    return true;
}

/* The reverse, so that no gap shows under a liquid. A powder keeps its grains in order, and falls in the next step. */
static void close_gap(Sand *sand, int x, int hole) {
    Grid *grid = &sand->grid;
    for (int y = hole - 1; grid_is(grid, x, y, FLUID) && grid_is(grid, x, y, FALLS); y--) {
        if (grid->rank[grid_index(grid, x, y)] == grid->rank[grid_index(grid, x, y - 1)]) continue;
        grid_carry(grid, &sand->materials, x, y, x, hole);
        hole = y;
    }
}

void level_carry_out(Pressure *pressure) {
    Sand *sand = pressure->sand;
    for (size_t i = 0; i < pressure->transfers.count; i++) {
        const Transfer *transfer = &pressure->transfers.items[i];
        Spot from = transfer->from, to = transfer->to;
        if (sand->grid.rank[grid_index(&sand->grid, from.x, from.y)] != transfer->rank) continue;
        if (transfer->speed > 0) {
            pressure->failed |= !flight_reserve(sand, TILE, pressure->error);
            if (!flight_has_room(sand)) continue;
            jet_launch(sand, transfer, random_at(~pressure->key, i));
            if (transfer->is_from_nozzle) jet_take_trickle(sand, transfer, random_at(~pressure->key, i));
        } else {
            if (!make_room(sand, to)) continue;
            grid_carry(&sand->grid, &sand->materials, from.x, from.y, to.x, to.y);
        }
        if (from.cover) close_gap(sand, from.x, from.y);
    }
}
