/* Labelling the walls of a window, by union-find over their runs, and from that the geometry of the linear system.
 * Cells that touch even at a corner are one wall. */
#include <string.h>

#include "sand/flow/window.h"

/* A wall that fits in a square of this side and encloses nothing is a speck. It is no island: contours skip over it. */
enum { MAX_SPECK = 4 };

static int32_t find_root(WallRun *runs, int32_t index) {
    while (runs[index].parent != index) {
        runs[index].parent = runs[runs[index].parent].parent;
        index = runs[index].parent;
    }
    return index;
}

/* The earlier run becomes the root, so a root is in the top row of its wall. Run 0 is the rim. */
static void join(WallRun *runs, int32_t a, int32_t b) {
    a = find_root(runs, a);
    b = find_root(runs, b);
    WallRun *root = &runs[min_int(a, b)], *other = &runs[max_int(a, b)];
    root->encloses |= other->encloses || a == b;
    root->left = min_int(root->left, other->left);
    root->right = max_int(root->right, other->right);
    root->bottom = max_int(root->bottom, other->bottom);
    other->parent = min_int(a, b);
}

static bool list_runs_of_row(FlowWindow *window, int y, silt_error *error) {
    if (!list_reserve(&window->sand->runtime.allocator, &window->runs,
                      window->runs.count + (size_t)window->width / 2 + 1, error))
        return false;
    uint64_t before = 0;
    int first = 0;
    for (int column = 0; column <= window->columns; column++) {
        const uint64_t walls = window_classes(window, column, y)->wall;
        for (uint64_t changes = walls ^ (walls << 1 | before); changes;) {
            const int x = column * TILE + take_bit(&changes);
            if (walls & bit_of(x)) {
                first = x;
                continue;
            }
            const int32_t index = (int32_t)window->runs.count++;
            window->runs.items[index] =
                (WallRun){.first = first, .end = x, .y = y, .parent = index, .left = first, .right = x, .bottom = y};
        }
        before = walls >> 63;
    }
    return true;
}

static bool find_walls(FlowWindow *window, silt_error *error) {
    window->runs.count = 0;
    if (!list_push(&window->sand->runtime.allocator, &window->runs, ((WallRun){.encloses = true}), error)) return false;
    int32_t above = 1;
    for (int y = 0; y < window->height; y++) {
        const int32_t first = (int32_t)window->runs.count;
        if (!list_runs_of_row(window, y, error)) return false;
        WallRun *runs = window->runs.items;
        for (int32_t i = first; i < (int32_t)window->runs.count; i++) {
            if (y == 0 || y == window->height - 1 || runs[i].first == 0 || runs[i].end == window->width)
                join(runs, 0, i);
            while (above < first && runs[above].end < runs[i].first) above++;
            for (int32_t other = above; other < first && runs[other].first <= runs[i].end; other++)
                join(runs, other, i);
        }
        above = first;
    }
    return true;
}

static bool number_wall(FlowWindow *window, WallRun *root, silt_error *error) {
    System *system = &window->system;
    const int size = max_int(root->right - root->left, root->bottom - root->y + 1);
    root->island = !root->encloses && size <= MAX_SPECK ? SPECK : 0;
    if (root->island == SPECK || system->islands.count == (size_t)system->max_islands) return true;
    root->island = (int32_t)system->islands.count;
    return list_push(&window->sand->runtime.allocator, &system->islands, ((Island){.size = size}), error);
}

static void mark_run(const FlowWindow *window, const WallRun *run) {
    if (run->island == SPECK) {
        for (int x = run->first; x < run->end; x++)
            window->specks[run->y * window->columns + column_of(x)] |= bit_of(x);
        return;
    }
    int16_t *top = window->labels + (ptrdiff_t)run->y * window->stride;
    const ShortQuad label = (ShortQuad){0} + (int16_t)run->island;
    int x = run->first;
    for (; x + 3 <= run->end; x += 4) short_quad_store(top + x, label);
    for (; x <= run->end; x++) top[x] = (int16_t)run->island;
    memcpy(top + window->stride + run->first, top + run->first, (size_t)(run->end - run->first + 1) * sizeof *top);
    Island *island = &window->system.islands.items[run->island];
    island->x = (run->first + run->end) / 2;
    island->y = run->y;
}

static bool number_islands(FlowWindow *window, silt_error *error) {
    System *system = &window->system;
    system->islands.count = 0;
    if (!list_push(&window->sand->runtime.allocator, &system->islands, (Island){0}, error)) return false;
    memset(window->specks, 0, (size_t)window->columns * (size_t)window->height * sizeof *window->specks);
    WallRun *runs = window->runs.items;
    for (int32_t i = 1; i < (int32_t)window->runs.count; i++) {
        const int32_t root = find_root(runs, i);
        if (root == i && !number_wall(window, &runs[i], error)) return false;
        runs[i].island = runs[root].island;
        mark_run(window, &runs[i]);
    }
    return true;
}

static uint64_t island_cells(const FlowWindow *window, int column, int y) {
    if (column < 0 || column >= window->columns || y < 0 || y >= window->height) return 0;
    return window->known_walls[y * window->columns + column] & ~window->specks[y * window->columns + column];
}

/* The corners in one row of a tile that belong to an island: those of its cells' top left, and the one after them. */
typedef struct CornerRow {
    uint64_t own;
    bool next;
} CornerRow;

static CornerRow island_corners(const FlowWindow *window, int column, int y) {
    const uint64_t before = island_cells(window, column - 1, y - 1) | island_cells(window, column - 1, y);
    const uint64_t own = island_cells(window, column, y - 1) | island_cells(window, column, y);
    const uint64_t after = island_cells(window, column + 1, y - 1) | island_cells(window, column + 1, y);
    return (CornerRow){own | own << 1 | before >> 63, (own >> 63 | after) & 1};
}

/* The five corners of an element in one row. */
static unsigned corners_of(CornerRow row, int element) {
    const uint64_t last = element == ELEMENTS_PER_TILE - 1 ? (uint64_t)row.next << ELEMENT : 0;
    return (unsigned)((row.own >> element * ELEMENT | last) & 31);
}

/* The corners in one row of an element that lie on the rim of the window. */
static unsigned rim_corners(const FlowWindow *window, const Cut *cut, int dy) {
    const int left = cut->x * ELEMENT, y = cut->y * ELEMENT + dy;
    if (y == 0 || y == window->height) return (1U << CORNERS) - 1;
    return (unsigned)(left == 0) | (unsigned)(left + ELEMENT == window->width) << ELEMENT;
}

/* Returns the place of an unknown among those of the element, from 1; or 0 if there is no room for it. */
static uint8_t add_unknown(Cut *cut, int32_t unknown) {
    int slot = 0;
    while (slot < cut->count && cut->unknowns[slot] != unknown) slot++;
    if (slot == MAX_UNKNOWNS) return 0;
    cut->unknowns[slot] = unknown;
    cut->count = max_int(cut->count, slot + 1);
    return (uint8_t)(slot + 1);
}

/* A corner has an unknown if it is on the rim, on a wall or at a node, and is otherwise interpolated. Returns false if
 * the element has more than fit. */
static bool list_unknowns(const FlowWindow *window, const unsigned corners[CORNERS], Cut *cut, ShapeKey *key) {
    const System *system = &window->system;
    int32_t last = -1;
    uint8_t slot = 0;
    for (int dy = 0; dy < CORNERS; dy++) {
        const int y = cut->y * ELEMENT + dy;
        const int16_t *labels = window->labels + (ptrdiff_t)y * window->stride + cut->x * ELEMENT;
        const unsigned rim = rim_corners(window, cut, dy), nodes = dy % ELEMENT ? 0 : 1 | 1 << ELEMENT;
        for (uint64_t left = rim | corners[dy] | nodes; left;) {
            const int dx = take_bit(&left);
            int32_t unknown = system->nodes;
            if (!(rim >> dx & 1))
                unknown =
                    corners[dy] >> dx & 1 ? unknown + labels[dx] : y / ELEMENT * system->stride + cut->x + dx / ELEMENT;
            if (unknown != last) slot = add_unknown(cut, unknown);
            if (!slot) return false;
            last = unknown;
            key->corners[dy][dx] = slot;
        }
    }
    key->count = (uint8_t)cut->count;
    return true;
}

/* Makes one island of all that an element touches. That stops the flow between them, and leaks nothing. */
static void merge_islands_of(FlowWindow *window, const Cut *cut) {
    WallRun *runs = window->runs.items;
    const int left = cut->x * ELEMENT, top = cut->y * ELEMENT;
    int32_t last = -1;
    for (int32_t i = 1; i < (int32_t)window->runs.count && runs[i].y <= top + ELEMENT; i++) {
        if (runs[i].y < top - 1 || runs[i].end < left || runs[i].first > left + ELEMENT || runs[i].island == SPECK)
            continue;
        if (last >= 0) join(runs, last, i);
        last = i;
    }
}

static bool add_element(FlowWindow *window, int x, int y, const unsigned corners[CORNERS], bool *has_merged,
                        silt_error *error) {
    System *system = &window->system;
    const silt_allocator *allocator = &window->sand->runtime.allocator;
    const int node = y * system->stride + x;
    system->regular[node] = 0;
    if (corners[0] & 1)
        system->node_island[node] = window->labels[(ptrdiff_t)y * ELEMENT * window->stride + x * ELEMENT];
    uint64_t cells = UINT64_MAX;
    for (int dy = 0; dy < ELEMENT; dy++) cells &= island_cells(window, x / ELEMENTS_PER_TILE, y * ELEMENT + dy);
    if ((cells >> x % ELEMENTS_PER_TILE * ELEMENT & 15) == 15) {
        system->solid_island[node] = system->node_island[node];
        return true;
    }
    Cut cut = {.x = x, .y = y};
    ShapeKey key = {0};
    if (!list_unknowns(window, corners, &cut, &key)) {
        merge_islands_of(window, &cut);
        *has_merged = true;
        return true;
    }
    return shape_find(&window->shapes, &key, allocator, &cut.first_basis, error) &&
           list_push(allocator, &system->cuts, cut, error);
}

static bool find_elements_of_row(FlowWindow *window, int y, bool *has_merged, silt_error *error) {
    System *system = &window->system;
    system->first_cut[y] = (int32_t)system->cuts.count;
    for (int x = 0; x < system->width; x++) system->regular[y * system->stride + x] = 1;
    for (int column = 0; column < window->columns; column++) {
        CornerRow rows[CORNERS], any = {0};
        for (int dy = 0; dy < CORNERS; dy++) {
            rows[dy] = island_corners(window, column, y * ELEMENT + dy);
            any = (CornerRow){any.own | rows[dy].own, any.next || rows[dy].next};
        }
        for (int element = 0; (any.own || any.next) && element < ELEMENTS_PER_TILE; element++) {
            if (!corners_of(any, element)) continue;
            unsigned corners[CORNERS];
            for (int dy = 0; dy < CORNERS; dy++) corners[dy] = corners_of(rows[dy], element);
            if (!add_element(window, column * ELEMENTS_PER_TILE + element, y, corners, has_merged, error)) return false;
        }
    }
    system->first_cut[y + 1] = (int32_t)system->cuts.count;
    return true;
}

static void find_free_unknowns(System *system) {
    for (int y = 1; y < system->height; y++)
        for (int node = y * system->stride + 1; node < y * system->stride + system->width; node++)
            system->is_free[node] = system->node_island[node] == NO_ISLAND;
    const int islands = (int)system->islands.count;
    system->length = system->nodes + (islands + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    for (int i = 1; system->nodes + i < system->length; i++) system->is_free[system->nodes + i] = i < islands;
}

bool window_find_islands(FlowWindow *window, silt_error *error) {
    System *system = &window->system;
    window->has_walls = false;
    if (!find_walls(window, error)) return false;
    shape_cache_trim(&window->shapes);
    for (bool has_merged = true; has_merged;) {
        has_merged = false;
        if (!number_islands(window, error)) return false;
        system->cuts.count = 0;
        memset(system->solid_island, NO_ISLAND, (size_t)system->nodes * sizeof(int16_t));
        memset(system->node_island, NO_ISLAND, (size_t)system->nodes * sizeof(int16_t));
        for (int y = 0; y < system->height; y++)
            if (!find_elements_of_row(window, y, &has_merged, error)) return false;
    }
    find_free_unknowns(system);
    const size_t most_links = system->islands.count > 1 ? system->cuts.count * MAX_UNKNOWNS * MAX_UNKNOWNS / 4 : 0;
    window->has_walls = list_reserve(&window->sand->runtime.allocator, &system->links, most_links, error);
    return window->has_walls;
}

/* An island that is not remembered takes the psi of the nearest node. */
void window_recall_islands(FlowWindow *window) {
    const System *system = &window->system;
    float *psi = system->psi + system->nodes, *previous = system->previous + system->nodes;
    memset(psi, 0, (size_t)(system->length - system->nodes) * sizeof *psi);
    memset(previous, 0, (size_t)(system->length - system->nodes) * sizeof *psi);
    for (size_t i = 1; i < system->islands.count; i++) {
        const Island *island = &system->islands.items[i];
        psi[i] =
            system->psi[(island->y + ELEMENT / 2) / ELEMENT * system->stride + (island->x + ELEMENT / 2) / ELEMENT];
        previous[i] = psi[i];
    }
    for (size_t i = 0; i < window->island_memory.count; i++) {
        const IslandMemory *memory = &window->island_memory.items[i];
        const int x = memory->x - window->x0, y = memory->y - window->y0;
        if (x < 0 || !(island_cells(window, column_of(x), y) & bit_of(x))) continue;
        const int16_t island = window->labels[(ptrdiff_t)y * window->stride + x];
        if (!island) continue;
        psi[island] = memory->psi;
        previous[island] = memory->previous;
    }
}

/* The nodes inside a wall take its psi too, so that the flow goes on smoothly if the wall burns away. */
bool window_remember_islands(FlowWindow *window, silt_error *error) {
    const System *system = &window->system;
    const float *psi = system->psi + system->nodes, *previous = system->previous + system->nodes;
    for (int node = 0; window->runs.count > 1 && node < system->nodes; node++) {
        const int16_t island = system->node_island[node];
        if (island == NO_ISLAND) continue;
        system->psi[node] = psi[island];
        system->previous[node] = previous[island];
    }
    window->island_memory.count = 0;
    for (size_t i = 1; i < system->islands.count; i++) {
        const Island *island = &system->islands.items[i];
        const IslandMemory memory = {window->x0 + island->x, window->y0 + island->y, psi[i], previous[i]};
        if (!list_push(&window->sand->runtime.allocator, &window->island_memory, memory, error)) return false;
    }
    return true;
}
