#include "sand/flow/window.h"

#include <string.h>

/* A thread is worth waking for this many cells. A step wakes them a dozen times. */
enum { MIN_JOB_CELLS = 200000 };

static void lay_out(FlowWindow *window, Layout *layout) {
    const size_t tiles = (size_t)window->columns * (size_t)window->height;
    const size_t rows = (size_t)window->height / ELEMENT;
    const size_t stride = (size_t)window->stride;
    const size_t plane = stride * ((size_t)window->height + 1);
    system_lay_out(&window->system, window->width / ELEMENT, window->height / ELEMENT, layout);
    window->known_walls = layout_take(layout, tiles, sizeof(uint64_t), 0);
    window->specks = layout_take(layout, tiles, sizeof(uint64_t), 0);
    window->crowded = layout_take(layout, tiles, sizeof(uint64_t), 0);
    window->classes =
        layout_take(layout, ((size_t)window->columns + 2) * ((size_t)window->height + 4), sizeof(TileClasses), 0);
    window->active = layout_take(layout, ((size_t)window->chunks + 2) * (rows + 2), 1, 0);
    window->changed = layout_take(layout, (size_t)window->chunks * (size_t)window->height, 1, 0);
    window->carried_sums = layout_take(layout, rows, sizeof(int32_t), 0);
    window->labels = layout_take(layout, plane, sizeof(int16_t), 0);
    window->fine_psi = layout_take(layout, plane, sizeof(int16_t), 0);
    for (int i = 0; i < 2; i++) window->origins[i] = layout_take(layout, plane, sizeof(int16_t), stride);
    window->staged = layout_take(layout, (size_t)window->chunks * (size_t)window->height, sizeof(StagedRow), 0);
}

FlowWindow *window_create(Sand *sand, BlockBox box, silt_error *error) {
    assert(box.left < box.right && box.top < box.bottom);
    const silt_allocator *allocator = &sand->runtime.allocator;
    FlowWindow *window = memory_get(allocator, 1, sizeof *window, "the flow", error);
    if (!window) return NULL;
    window->sand = sand;
    window->box = box;
    window->x0 = box.left * TILE;
    window->y0 = box.top * BLOCK_ROWS;
    window->columns = box.right - box.left;
    window->chunks = window->columns * CHUNKS_PER_TILE;
    window->width = window->columns * TILE;
    window->height = (box.bottom - box.top) * BLOCK_ROWS;
    window->stride = window->width + 2 * CHUNK;

    Layout sizing = {0};
    lay_out(window, &sizing);
    window->memory = memory_get(allocator, 1, sizing.size, "the flow", error);
    if (!window->memory) {
        window_destroy(window);
        return NULL;
    }
    lay_out(window, &(Layout){.base = window->memory});
    for (int y = -2; y < window->height + 2; y++)
        for (int column = -1; column <= window->columns; column++)
            window_classes(window, column, y)->pinned = UINT64_MAX;
    return window;
}

void window_destroy(FlowWindow *window) {
    if (!window) return;
    const silt_allocator *allocator = &window->sand->runtime.allocator;
    system_release(&window->system, allocator);
    shape_cache_release(&window->shapes, allocator);
    for (size_t i = 0; i < LENGTH(window->surface); i++) memory_release(allocator, window->surface[i].items);
    memory_release(allocator, window->island_memory.items);
    memory_release(allocator, window->runs.items);
    memory_release(allocator, window->memory);
    memory_release(allocator, window);
}

bool window_inherit(FlowWindow *window, const FlowWindow *old, silt_error *error) {
    System *system = &window->system;
    const System *before = &old->system;
    const int dx = (old->x0 - window->x0) / ELEMENT, dy = (old->y0 - window->y0) / ELEMENT;
    const int left = max_int(dx, 1), right = min_int(dx + before->width, system->width);
    for (int y = max_int(dy, 1); y < min_int(dy + before->height, system->height) && left < right; y++)
        for (int i = 0; i < SAVED_VECTORS; i++)
            memcpy(system_saved_vector(system, i) + y * system->stride + left,
                   system_saved_vector(before, i) + (y - dy) * before->stride + left - dx,
                   (size_t)(right - left) * sizeof(float));
    for (size_t i = 0; i < old->island_memory.count; i++)
        if (!list_push(&window->sand->runtime.allocator, &window->island_memory, old->island_memory.items[i], error))
            return false;
    return true;
}

size_t window_rows_per_job(const FlowWindow *window) { return MIN_JOB_CELLS / ((size_t)window->width * ELEMENT) + 1; }

void window_for_rows(FlowWindow *window, RangeJob *job) {
    workers_for(window->sand->workers, (size_t)window->system.height, window_rows_per_job(window), job, window);
}
