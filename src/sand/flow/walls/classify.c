/* What each cell of a window is to the flow, and where there is work to do. */
#include <string.h>

#include "sand/cells.h"
#include "sand/flow/window.h"
#include "sand/pockets/pockets.h"

/* The rim of a window stops air as a wall does, so an open tank whose sides it cuts would be sealed. Along a stretch of
 * rim that has only air near it, walls are therefore left out, to this depth. Nothing is ever carried there. The wall
 * of a sealed pocket stays. */
enum { VENT_ROWS = ELEMENT, VENT_DRY_ROWS = 2 * ELEMENT };

static TileClasses classify_tile(const FlowWindow *window, int column, int y) {
    const Sand *sand = window->sand;
    if (!window_tile_in_grid(window, column, y)) {
        const uint64_t wall = sand->settings.edges == SILT_EDGES_WALL ? UINT64_MAX : 0;
        return (TileClasses){.pinned = wall, .wall = wall};
    }
    const int grid_column = window->box.left + column, grid_y = window->y0 + y;
    const Tile *tile = grid_tile(&sand->grid, grid_column, grid_y);
    if (!tile->is[FILLED]) return (TileClasses){0};
    const uint64_t airborne = grid_motion(&sand->grid, grid_column, grid_y)->airborne & tile->is[FALLS];
    const uint64_t obstacles =
        sand->obstacles.current.cells ? sand->obstacles.current.cells[grid_y * sand->grid.columns + grid_column] : 0;
    const uint64_t suspended = tile_powder(tile) & window_classes(window, column, y + 1)->heavy;
    const uint64_t heavy = (tile_liquid(tile) | suspended) & ~airborne;
    const uint64_t carried = heavy | ((tile->is[FLUID] | tile->is[DISPLACEABLE]) & ~tile->is[FALLS]);
    const uint64_t pinned = tile->is[FILLED] & ~carried;
    return (TileClasses){.carried = carried,
                         .heavy = heavy,
                         .pinned = pinned,
                         .wall = pinned & ~airborne & ~obstacles,
                         .porous = pinned & obstacles};
}

static bool is_dry(const FlowWindow *window, int left, int right, int top, int bottom) {
    for (int y = max_int(top, 0); y < min_int(bottom, window->height); y++)
        for (int column = left; column < right; column++)
            if (window_classes(window, column, y)->carried) return false;
    return true;
}

static void open_vent(const FlowWindow *window, int column, int top, int bottom, uint64_t cells) {
    const uint64_t near = cells | cells << 1 | cells >> 1;
    if (pockets_divide(window->sand, window->box.left + column, near, window->y0 + top - 1, window->y0 + bottom))
        return;
    for (int y = top; y < bottom; y++) {
        TileClasses *classes = window_classes(window, column, y);
        classes->vent |= cells;
        classes->wall &= ~cells;
    }
}

static void open_side_vents(const FlowWindow *window, int column, uint64_t cells) {
    for (int top = 0; top < window->height; top += BLOCK_ROWS)
        if (is_dry(window, column, column + 1, top - BLOCK_ROWS, top + 2 * BLOCK_ROWS))
            open_vent(window, column, top, top + BLOCK_ROWS, cells);
}

/* The top of the world is sky to the air, so a tank whose walls reach it is open too. */
static void open_top_vents(const FlowWindow *window) {
    for (int column = 0; column < window->columns; column++) {
        uint64_t walls = 0, wet = 0;
        for (int y = 0; y < VENT_ROWS; y++) walls |= window_classes(window, column, y)->wall;
        for (int y = 0; walls && y < VENT_DRY_ROWS; y++) {
            const TileClasses *classes = window_classes(window, column, y);
            wet |= classes->carried | classes[-1].carried >> (TILE - ELEMENT) | classes[1].carried << (TILE - ELEMENT);
            wet |= classes->carried << ELEMENT | classes->carried >> ELEMENT;
        }
        for (uint64_t chunk = bit_of(CHUNK) - 1; chunk; chunk <<= CHUNK)
            if (walls & chunk && !(wet & chunk)) open_vent(window, column, 0, VENT_ROWS, chunk);
    }
}

static void open_vents(const FlowWindow *window) {
    const uint64_t first_chunk = bit_of(CHUNK) - 1;
    if (window->y0 >= 0) open_top_vents(window);
    if (window->x0 > 0) open_side_vents(window, 0, first_chunk);
    if (window->x0 + window->width < window->sand->grid.width)
        open_side_vents(window, window->columns - 1, first_chunk << (TILE - CHUNK));
}

bool window_classify(FlowWindow *window) {
    for (int y = window->height - 1; y >= 0; y--)
        for (int column = 0; column < window->columns; column++)
            *window_classes(window, column, y) = classify_tile(window, column, y);
    open_vents(window);
    uint64_t differences = !window->has_walls;
    uint64_t *known = window->known_walls;
    for (int y = 0; y < window->height; y++)
        for (int column = 0; column < window->columns; column++, known++) {
            differences |= *known ^ window_classes(window, column, y)->wall;
            *known = window_classes(window, column, y)->wall;
        }
    return differences != 0;
}

static uint64_t chunk_cells(uint64_t cells, int chunk) { return cells >> chunk * CHUNK & (bit_of(CHUNK) - 1); }

/* Marks the chunks that hold something carried, and those beside them, with bit 0. */
static void mark_occupied(const FlowWindow *window, int row) {
    uint8_t *active = window_active_row(window, row);
    memset(active, 0, (size_t)window->chunks);
    for (int column = 0; column < window->columns; column++) {
        uint64_t carried = 0;
        for (int y = row * ELEMENT; y < (row + 1) * ELEMENT; y++) carried |= window_classes(window, column, y)->carried;
        for (int chunk = 0; carried && chunk < CHUNKS_PER_TILE; chunk++)
            if (chunk_cells(carried, chunk)) memset(active + column * CHUNKS_PER_TILE + chunk - 1, 1, 3);
    }
    active[-1] = 0;
    active[window->chunks] = 0;
}

/* A chunk that is all wall has no contours, and a vent must have none that carry anything. */
static void drop_closed_chunks(const FlowWindow *window, int row) {
    uint8_t *active = window_active_row(window, row);
    for (int column = 0; column < window->columns; column++) {
        uint64_t walls = UINT64_MAX;
        for (int y = row * ELEMENT; y < (row + 1) * ELEMENT; y++) walls &= window_classes(window, column, y)->wall;
        const uint64_t closed = (walls & ~window->specks[row * ELEMENT * window->columns + column]) |
                                window_classes(window, column, row * ELEMENT)->vent;
        for (int chunk = 0; chunk < CHUNKS_PER_TILE; chunk++) {
            uint8_t *flags = &active[column * CHUNKS_PER_TILE + chunk];
            *flags = *flags >> 1 && chunk_cells(~closed, chunk);
        }
    }
}

void window_find_active(FlowWindow *window, int rows) {
    const int height = window->system.height, reach = (rows + ELEMENT - 1) / ELEMENT;
    for (int row = 0; row < height; row++) mark_occupied(window, row);
    for (int row = 0; row < height; row++) { /* bit 1 is set within reach of bit 0 */
        uint8_t *active = window_active_row(window, row);
        if (rows < 0) memset(active, 2, (size_t)window->chunks);
        for (int other = max_int(row - reach, 0); rows >= 0 && other <= min_int(row + reach, height - 1); other++) {
            const uint8_t *near = window_active_row(window, other);
            for (int chunk = 0; chunk < window->chunks; chunk += CHUNKS_PER_TILE) {
                uint32_t own, theirs;
                memcpy(&own, active + chunk, sizeof own);
                memcpy(&theirs, near + chunk, sizeof theirs);
                own |= (theirs & 0x01010101U) << 1;
                memcpy(active + chunk, &own, sizeof own);
            }
        }
    }
    for (int row = 0; row < height; row++) drop_closed_chunks(window, row);
}
