/* Whether liquid is worth a window, and how much of it to take in. */
#include "sand/flow/windows.h"

enum {
    MIN_CELLS = 12,        /* of liquid in a block */
    BLOCKS_FOR_HEAD = 192, /* of the pool, the nearest first */
    BLOCKS_FOR_SPLASH = 6
};

typedef struct BlockPosition {
    int column, row;
} BlockPosition;

static int bottom_of(const Grid *grid, int row) { return min_int((row + 1) * BLOCK_ROWS, grid->height); }

/* A fine mixture of liquids, powder and air is left to the automaton until it has parted. It is told by how often a
 * cell of liquid has something else that is loose beside it. */
static bool has_body(const Grid *grid, BlockPosition block, bool counts_airborne) {
    int cells = 0, borders = 0;
    for (int y = block.row * BLOCK_ROWS; y < bottom_of(grid, block.row); y++) {
        const Tile *tile = grid_tile(grid, block.column, y);
        const uint64_t liquid = counts_airborne ? tile_liquid(tile) : standing_liquid(grid, block.column, y),
                       loose = ~tile_stationary(tile);
        const DensityRank *ranks = grid_ranks(grid, block.column, y);
        cells += count_bits(liquid);
        borders += count_bits((liquid ^ liquid >> 1) & loose & loose >> 1);
        for (uint64_t pairs = liquid & liquid >> 1; pairs;) {
            const int i = take_bit(&pairs);
            borders += ranks[i] != ranks[i + 1];
        }
        if (borders > TILE * BLOCK_ROWS / 4) return false;
    }
    return cells >= MIN_CELLS && 4 * borders <= cells;
}

static bool has_body_of_liquid(const Grid *grid, BlockPosition block, FlowReason reason) {
    return has_body(grid, block, false) || (reason == FLOW_FOR_SPLASH && has_body(grid, block, true));
}

/* Whether liquid joins a block to the next one in a direction. */
static bool is_joined(const Grid *grid, BlockPosition block, int dx, int dy) {
    const int top = block.row * BLOCK_ROWS, bottom = bottom_of(grid, block.row);
    if (dy) {
        const int y = dy < 0 ? top : bottom - 1;
        return standing_liquid(grid, block.column, y) & standing_liquid(grid, block.column, y + dy);
    }
    const int left = min_int(block.column, block.column + dx);
    for (int y = top; y < bottom; y++)
        if (standing_liquid(grid, left, y) >> (TILE - 1) & standing_liquid(grid, left + 1, y)) return true;
    return false;
}

static bool is_listed(const BlockPosition *blocks, int count, BlockPosition block) {
    while (count--)
        if (blocks[count].column == block.column && blocks[count].row == block.row) return true;
    return false;
}

/* The box round the nearest blocks of a pool, by breadth-first search. */
static BlockBox extent_of_pool(const Grid *grid, BlockPosition first, int max_blocks) {
    static const int dxs[] = {0, 1, 0, -1}, dys[] = {1, 0, -1, 0};
    BlockPosition blocks[BLOCKS_FOR_HEAD] = {first};
    BlockBox box = box_of_block(first.column, first.row);
    for (int i = 0, count = 1; i < count; i++)
        for (int side = 0; side < 4 && count < max_blocks; side++) {
            const BlockPosition next = {blocks[i].column + dxs[side], blocks[i].row + dys[side]};
            if (!is_joined(grid, blocks[i], dxs[side], dys[side]) || is_listed(blocks, count, next)) continue;
            blocks[count++] = next;
            box = box_union(box, box_of_block(next.column, next.row));
        }
    return box;
}

static bool is_resting(const Flow *flow, BlockPosition block) {
    for (size_t i = 0; i < flow->resting.count; i++)
        if (boxes_overlap(flow->resting.items[i].box, box_of_block(block.column, block.row))) return true;
    return false;
}

bool flow_request(Sand *sand, int x, int y, FlowReason reason, silt_error *error) {
    const Grid *grid = &sand->grid;
    BlockPosition block = {column_of(x), y / BLOCK_ROWS};
    uint64_t *refused = &sand->flow->refused_in_step[block.row * grid->columns + block.column];
    if (*refused == sand->steps || grid_motion(grid, block.column, y)->in_window) return true;
    *refused = sand->steps;
    if (reason == FLOW_FOR_HEAD && is_resting(sand->flow, block)) return true;
    if (!has_body_of_liquid(grid, block, reason)) {
        block.row++;
        if (reason == FLOW_FOR_HEAD || block.row * BLOCK_ROWS >= grid->height ||
            !has_body_of_liquid(grid, block, reason))
            return true;
    }
    const BlockBox pool = extent_of_pool(grid, block, reason == FLOW_FOR_HEAD ? BLOCKS_FOR_HEAD : BLOCKS_FOR_SPLASH);
    return flow_cover(sand, box_with_margin(pool), error);
}

static FlowWindow *window_around(const Flow *flow, BlockBox box) {
    for (size_t i = 0; i < flow->windows.count; i++) {
        const BlockBox own = flow->windows.items[i]->box;
        if (own.left <= box.left && own.top <= box.top && own.right >= box.right && own.bottom >= box.bottom)
            return flow->windows.items[i];
    }
    return NULL;
}

bool flow_stir(Sand *sand, Area area, silt_error *error) {
    const BlockBox box = box_union(box_of_block(column_of(area.left), area.top / BLOCK_ROWS),
                                   box_of_block(column_of(area.right - 1), (area.bottom - 1) / BLOCK_ROWS));
    if (!window_around(sand->flow, box) && !flow_cover(sand, box_with_margin(box), error)) return false;
    FlowWindow *window = window_around(sand->flow, box);
    window->calm_steps = 0;
    window->still_steps = 0;
    return true;
}

void flow_note_edit(Sand *sand, int x, int y) {
    Flow *flow = sand->flow;
    const int column = column_of(clamp_int(x, 0, sand->grid.width - 1)),
              row = clamp_int(y, 0, sand->grid.height - 1) / BLOCK_ROWS;
    const BlockBox near = box_with_margin(box_of_block(column, row));
    size_t kept = 0;
    for (size_t i = 0; i < flow->resting.count; i++)
        if (!boxes_overlap(flow->resting.items[i].box, near)) flow->resting.items[kept++] = flow->resting.items[i];
    flow->resting.count = kept;
}
