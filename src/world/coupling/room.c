/* Room for the bodies. While the sand moves, the empty cells of their footprints count as filled, so that powder piles
 * on a dot and water flows round it. Between ticks they are empty again, and nothing else need know. */

#include "world/coupling/footprint.h"

/* A mask for each tile, and the tiles whose masks are not 0. */
typedef struct Holding {
    uint64_t *cells;
    LIST(uint32_t) tiles; /* each as y * MAX_COLUMNS + its column */
} Holding;

typedef struct Room {
    Holding now, before;
    uint64_t
        *blocks; /* for has_cells: its answer in the lowest bit, and above that the step, from 1, for which it holds */
} Room;

Room *room_create(const Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    size_t tiles = (size_t)sand->grid.height * (size_t)sand->grid.columns;
    Room *room = memory_get(allocator, 1, sizeof *room, "the coupling", error);
    if (!room) return NULL;
    room->now.cells = memory_get(allocator, tiles, sizeof(uint64_t), "the coupling", error);
    room->before.cells = room->now.cells ? memory_get(allocator, tiles, sizeof(uint64_t), "the coupling", error) : NULL;
    size_t blocks = (size_t)(sand->grid.height / BLOCK_ROWS + 1) * (size_t)sand->grid.columns;
    room->blocks = room->before.cells ? memory_get(allocator, blocks, sizeof(uint64_t), "the coupling", error) : NULL;
    if (room->blocks) return room;
    room_destroy(room, allocator);
    return NULL;
}

void room_destroy(Room *room, const silt_allocator *allocator) {
    if (!room) return;
    void *owned[] = {room->now.cells,          room->now.tiles.items, room->before.cells,
                     room->before.tiles.items, room->blocks,          room};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

static int column_in(uint32_t tile) { return (int)(tile % MAX_COLUMNS); }
static int row_in(uint32_t tile) { return (int)(tile / MAX_COLUMNS); }

static uint64_t *held_in(const Holding *holding, const Grid *grid, uint32_t tile) {
    return &holding->cells[row_in(tile) * grid->columns + column_in(tile)];
}

static bool hold(Sand *sand, Holding *now, Footprint print, bool *is_crowded, silt_error *error) {
    const Grid *grid = &sand->grid;
    for (FootprintWalk walk = footprint_walk(grid, print); footprint_walk_on(&walk, grid, print);) {
        uint64_t *filled = &grid_tile(grid, walk.column, walk.y)->is[FILLED], cells = walk.cells & ~*filled;
        uint32_t tile = (uint32_t)walk.y * MAX_COLUMNS + (uint32_t)walk.column;
        uint64_t *held = held_in(now, grid, tile);
        if (cells && !*held && !list_push(&sand->runtime.allocator, &now->tiles, tile, error)) return false;
        *is_crowded |= (walk.cells & grid_tile(grid, walk.column, walk.y)->is[FALLS]) != 0;
        *held |= cells, *filled |= cells;
    }
    return true;
}

static void stir_what_differs(Grid *grid, const Holding *holding, const Holding *other) {
    for (size_t i = 0; i < holding->tiles.count; i++) {
        uint32_t tile = holding->tiles.items[i];
        if (*held_in(holding, grid, tile) != *held_in(other, grid, tile))
            grid_mark_dirty(grid, column_in(tile), row_in(tile));
    }
}

/* Whether any loose cell lies in a block, or in the rows just above and below it. */
static bool has_cells(Room *room, const Sand *sand, int column, int row) {
    const Grid *grid = &sand->grid;
    uint64_t *known = &room->blocks[row * grid->columns + column], edition = (sand->steps + 1) << 1;
    if ((*known & ~(uint64_t)1) == edition) return *known & 1;
    uint64_t filled = 0;
    for (int y = max_int(row * BLOCK_ROWS - 1, 0); y <= min_int((row + 1) * BLOCK_ROWS, grid->height - 1) && !filled;
         y++) {
        const Tile *tile = grid_tile(grid, column, y);
        filled = tile->is[FALLS] | tile->is[FLUID];
    }
    *known = edition | (filled != 0);
    return filled != 0;
}

/* A small dot with nothing loose near it needs no room. Should a cell come from the side, it is pushed out in the next
 * tick. */
static bool needs_room(Room *room, const Sand *sand, Footprint print) {
    const Grid *grid = &sand->grid;
    int left = print.x - print.rows, right = print.x + print.rows, top = print.y - print.rows,
        bottom = print.y + print.rows;
    if (print.rows >= BLOCK_ROWS / 2 || !grid_contains(grid, left, top) || !grid_contains(grid, right, bottom))
        return true;
    return has_cells(room, sand, column_of(left), top / BLOCK_ROWS) ||
           has_cells(room, sand, column_of(right), bottom / BLOCK_ROWS) ||
           has_cells(room, sand, column_of(left), bottom / BLOCK_ROWS) ||
           has_cells(room, sand, column_of(right), top / BLOCK_ROWS);
}

/* Only a place that was not held in the last tick, or is no longer, wakes the sand. */
bool room_hold(Coupling *coupling, silt_error *error) {
    Room *room = coupling->room;
    Grid *grid = &coupling->sand->grid;
    const Dots *dots = coupling->dots;
    bool done = true;
    for (size_t i = 0; i < dots->count && done && coupling->settings.displacement; i++) {
        Footprint print = footprint_of(coupling, dots->items[i].at, dots->items[i].radius);
        dots->extras[i].is_crowded = false;
        if (print.rows >= 0 && needs_room(room, coupling->sand, print))
            done = hold(coupling->sand, &room->now, print, &dots->extras[i].is_crowded, error);
    }
    stir_what_differs(grid, &room->now, &room->before);
    stir_what_differs(grid, &room->before, &room->now);
    return done;
}

/* A hook can write where a body is. That cell stays, and is pushed aside in its turn. */
static uint64_t still_empty(const Sand *sand, int column, int y, uint64_t cells) {
    for (uint64_t left = sand->materials.has_hooks ? cells : 0; left;) {
        int i = take_bit(&left);
        if (sand->grid.rank[grid_index(&sand->grid, column * TILE + i, y)]) cells ^= bit_of(i);
    }
    return cells;
}

void room_give_up(Coupling *coupling) {
    Room *room = coupling->room;
    const Grid *grid = &coupling->sand->grid;
    for (size_t i = 0; i < room->now.tiles.count; i++) {
        uint32_t tile = room->now.tiles.items[i];
        int column = column_in(tile), y = row_in(tile);
        grid_tile(grid, column, y)->is[FILLED] &=
            ~still_empty(coupling->sand, column, y, *held_in(&room->now, grid, tile));
    }
    Holding old = room->before;
    for (; old.tiles.count; old.tiles.count--) *held_in(&old, grid, old.tiles.items[old.tiles.count - 1]) = 0;
    room->before = room->now;
    room->now = old;
}

uint64_t room_was_held(const Coupling *coupling, int column, int y) {
    const Grid *grid = &coupling->sand->grid;
    return column < 0 || column >= grid->columns ? 0 : coupling->room->before.cells[y * grid->columns + column];
}
