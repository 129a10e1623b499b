#include <string.h>

#include "sand/flow/windows.h"
#include "sand/grid/invariants.h"

enum {
    STEPS_PER_REVIEW = 4,   /* of a window's extent. Its margin is more than liquid can cross in that time. */
    STEPS_PER_SHRINK = 128, /* a new size costs as much as a few steps */
    STILL_STEPS = 120,      /* after which a window closes: longer than a slow wave stands still at its height */
    RESTING_STEPS = 300,
    STALLED_RESTING_STEPS = 900 /* after a window in which nothing ever moved, as in an air lock */
};

Flow *flow_create(const Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Flow *flow = memory_get(allocator, 1, sizeof *flow, "the flow", error);
    if (!flow) return NULL;
    const size_t blocks = (size_t)(sand->grid.height / BLOCK_ROWS + 1) * (size_t)sand->grid.columns;
    flow->refused_in_step = memory_get(allocator, blocks, sizeof(uint64_t), "the flow", error);
    if (flow->refused_in_step) return flow;
    flow_destroy(flow, allocator);
    return NULL;
}

void flow_destroy(Flow *flow, const silt_allocator *allocator) {
    if (!flow) return;
    for (size_t i = 0; i < flow->windows.count; i++) window_destroy(flow->windows.items[i]);
    memory_release(allocator, (void *)flow->windows.items);
    memory_release(allocator, flow->resting.items);
    memory_release(allocator, flow->refused_in_step);
    memory_release(allocator, flow);
}

size_t flow_window_count(const Sand *sand) { return sand->flow->windows.count; }

bool flow_begin_step(Sand *sand) {
    Flow *flow = sand->flow;
    size_t kept = 0;
    for (size_t i = 0; i < flow->resting.count; i++)
        if (flow->resting.items[i].until_step > sand->steps) flow->resting.items[kept++] = flow->resting.items[i];
    flow->resting.count = kept;
    return flow->windows.count > 0;
}

BlockBox flow_bounds(const Sand *sand) {
    const int beyond = sand->settings.edges == SILT_EDGES_OPEN;
    const int rows = (sand->grid.height + BLOCK_ROWS - 1) / BLOCK_ROWS;
    return (BlockBox){-beyond, -beyond, sand->grid.columns + beyond, rows + beyond};
}

static BlockBox box_intersection(BlockBox a, BlockBox b) {
    return (BlockBox){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                      min_int(a.bottom, b.bottom)};
}

static int box_area(BlockBox box) { return (box.right - box.left) * (box.bottom - box.top); }

static void mark_box(Sand *sand, BlockBox box, bool in_window) {
    Grid *grid = &sand->grid;
    for (int y = max_int(box.top * BLOCK_ROWS, 0); y < min_int(box.bottom * BLOCK_ROWS, grid->height); y++)
        for (int column = max_int(box.left, 0); column < min_int(box.right, grid->columns); column++) {
            grid_motion(grid, column, y)->in_window = in_window ? UINT64_MAX : 0;
            if (grid_tile(grid, column, y)->is[FALLS]) grid_mark_dirty(grid, column, y);
        }
}

/* Takes the velocities from the cells of a box that are no longer in any window. */
static void stop_cells(Sand *sand, BlockBox box) {
    const Grid *grid = &sand->grid;
    for (int y = max_int(box.top * BLOCK_ROWS, 0); y < min_int(box.bottom * BLOCK_ROWS, grid->height); y++)
        for (int column = max_int(box.left, 0); column < min_int(box.right, grid->columns); column++) {
            const TileMotion *motion = grid_motion(grid, column, y);
            const ptrdiff_t at = grid_index(grid, column * TILE, y);
            if (motion->in_window) continue;
            if (motion->airborne) {
                grid_zero_velocities(grid, column, y, ~motion->airborne);
            } else {
                memset(grid->vx + at, 0, TILE * sizeof *grid->vx);
                memset(grid->vy + at, 0, TILE * sizeof *grid->vy);
            }
        }
}

static void remove_window(Sand *sand, size_t index) {
    Flow *flow = sand->flow;
    mark_box(sand, flow->windows.items[index]->box, false);
    window_destroy(flow->windows.items[index]);
    flow->windows.count--;
    for (size_t i = index; i < flow->windows.count; i++) flow->windows.items[i] = flow->windows.items[i + 1];
}

bool flow_open(Sand *sand, BlockBox box, silt_error *error) {
    Flow *flow = sand->flow;
    FlowWindow *window = window_create(sand, box, error);
    bool done = window && memory_reserve(&sand->runtime.allocator, (void *)&flow->windows.items,
                                         &flow->windows.capacity, flow->windows.count + 1, sizeof(void *), error);
    bool is_first = true;
    for (size_t i = 0; done && i < flow->windows.count; i++) {
        const FlowWindow *old = flow->windows.items[i];
        if (!boxes_overlap(old->box, box)) continue;
        done = window_inherit(window, old, error);
        if (is_first || old->calm_steps < window->calm_steps) {
            window->age = old->age;
            window->calm_steps = old->calm_steps;
        }
        is_first = false;
    }
    if (!done) {
        window_destroy(window);
        return false;
    }
    for (size_t i = flow->windows.count; i-- > 0;)
        if (boxes_overlap(flow->windows.items[i]->box, box)) remove_window(sand, i);
    flow->windows.items[flow->windows.count++] = window;
    mark_box(sand, box, true);
    return true;
}

bool flow_cover(Sand *sand, BlockBox box, silt_error *error) {
    const Flow *flow = sand->flow;
    box = box_intersection(box, flow_bounds(sand));
    for (int area = 0; area != box_area(box);) {
        area = box_area(box);
        for (size_t i = 0; i < flow->windows.count; i++)
            if (boxes_overlap(flow->windows.items[i]->box, box)) box = box_union(box, flow->windows.items[i]->box);
    }
    return flow_open(sand, box, error);
}

static void close_window(Sand *sand, size_t index) {
    const BlockBox box = sand->flow->windows.items[index]->box;
    remove_window(sand, index);
    stop_cells(sand, box);
}

void flow_close_all(Sand *sand) {
    while (sand->flow->windows.count) close_window(sand, 0);
    sand->flow->resting.count = 0;
}

/* Closes, grows or shrinks a window. Sets `is_replaced` if the list of windows has changed. */
static bool review(Sand *sand, size_t index, bool *is_replaced, silt_error *error) {
    FlowWindow *window = sand->flow->windows.items[index];
    const BlockBox box = window->box;
    const WindowActivity activity = SIMD_PICK(sand->runtime.simd, measure_activity)(window);
    window->calm_steps = activity.is_fast ? window->calm_steps * 15 / 16 : window->calm_steps + STEPS_PER_REVIEW;
    window->still_steps = activity.is_moving ? 0 : window->still_steps + STEPS_PER_REVIEW;
    *is_replaced = true;
    if (!activity.has_liquid || window->still_steps * clamp_double(speed_scale(sand), 0.25, 1) >= STILL_STEPS) {
        const bool has_stalled = window->still_steps >= window->age;
        close_window(sand, index);
        const RestingBox resting = {box, sand->steps + (has_stalled ? STALLED_RESTING_STEPS : RESTING_STEPS)};
        return !activity.has_liquid || list_push(&sand->runtime.allocator, &sand->flow->resting, resting, error);
    }
    const BlockBox wanted = box_union(box, box_intersection(activity.wanted, flow_bounds(sand)));
    if (box_area(wanted) > box_area(box)) return flow_cover(sand, wanted, error);
    const BlockBox enough = box_intersection(box_with_margin(activity.wet), box);
    *is_replaced = window->age % STEPS_PER_SHRINK == 0 && 4 * box_area(enough) < 3 * box_area(box);
    if (!*is_replaced) return true;
    if (!flow_open(sand, enough, error)) return false;
    stop_cells(sand, box);
    return true;
}

bool sand_flow(Sand *sand, silt_error *error) {
    const Flow *flow = sand->flow;
    if (!flow->windows.count) return true;
    const uint64_t before = CHECKS_ARE_ON ? cells_checksum(sand) : 0;
    for (size_t i = 0; i < flow->windows.count; i++) {
        if (!SIMD_PICK(sand->runtime.simd, step_window)(flow->windows.items[i], error)) return false;
        flow->windows.items[i]->needs_review = flow->windows.items[i]->age % STEPS_PER_REVIEW == 0;
    }
    CHECK(sand->settings.edges == SILT_EDGES_OPEN || cells_checksum(sand) == before);
    for (size_t i = 0; i < flow->windows.count;) {
        bool is_replaced = false;
        const bool is_due = flow->windows.items[i]->needs_review;
        flow->windows.items[i]->needs_review = false;
        if (is_due && !review(sand, i, &is_replaced, error)) return false;
        i = is_replaced ? 0 : i + 1;
    }
    return true;
}
