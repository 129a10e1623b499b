/* Finds the patches that hold gas, and makes them. */
#include "render/luminous/gas/gas.h"

enum { MAX_SHIFT = 6 }; /* a texel is no wider than a tile */

static int shift_for(const Frame *frame) {
    const double pixels = world_cell_size(frame->world) * min_double(frame->scale.x, frame->scale.y);
    int shift = 0;
    while (shift < MAX_SHIFT && pixels * (1 << shift) < 0.99) shift++;
    return shift;
}

/* `start` and `step` are in cells: the place of the picture's edge, and the size of a pixel. The texel comes from the
 * axis, so that gas ends at the very pixel at which a wall is drawn. */
static bool map_axis(GasAxis *mapped, const Axis *axis, int shift, double start, double step, const Frame *frame,
                     silt_error *error) {
    if (!list_reserve(frame->allocator, &mapped->samples, axis->end, error)) return false;
    Sample *samples = mapped->samples.items;
    for (size_t i = axis->first; i < axis->end; i++) {
        const int32_t texel = (int32_t)((axis->spans[i].from + axis->spans[i].to) / (2 * CELL_PARTS)) >> shift;
        const double place = (start + ((double)i + 0.5) * step) / (1 << shift);
        samples[i] = (Sample){texel, (float)clamp_double(place - texel - 0.5, -0.5, 0.5)};
    }
    mapped->pixels = (Interval){(int32_t)axis->first, (int32_t)axis->end};
    return true;
}

static Interval patches_around(const Axis *axis, int shift, int cells) {
    const int first = (int)axis->first_cell, last = first + (int)axis->cell_count - 1, size = PATCH << shift;
    return interval_grown((Interval){first / size, last / size + 1}, 1, (Interval){0, (cells - 1) / size + 1});
}

/* The patches that gas in some cells reaches. */
static Interval patches_reached(const GasAxis *axis, int shift, int first_cell, int last_cell) {
    const Interval reached = {max_int((first_cell >> shift) - PATCH_MARGIN, 0) / PATCH,
                              ((last_cell >> shift) + PATCH_MARGIN) / PATCH + 1};
    return interval_grown(reached, 0, axis->patches);
}

static void mark_needed(Gas *gas, int left, int right, int y) {
    const Interval columns = patches_reached(&gas->columns, gas->shift, left, right);
    const Interval rows = patches_reached(&gas->rows, gas->shift, y, y);
    const int pitch = interval_length(gas->columns.patches);
    for (int row = rows.first; row < rows.end; row++)
        for (int column = columns.first; column < columns.end; column++)
            gas->is_needed.items[(row - gas->rows.patches.first) * pitch + column - gas->columns.patches.first] = true;
}

static void find_gas_in_grid(Gas *gas, const Sand *sand) {
    const int size = PATCH << gas->shift;
    const int bottom = min_int(gas->rows.patches.end * size, sand_height(sand));
    const int end_column = min_int(gas->columns.patches.end * size / TILE, sand_columns(sand));
    for (int y = gas->rows.patches.first * size; y < bottom; y++)
        for (int column = gas->columns.patches.first * size / TILE; column < end_column; column++) {
            const uint64_t cells = sand_select(sand, column, y, GAS_CELLS);
            if (cells)
                mark_needed(gas, column * TILE + trailing_zeros(cells), column * TILE + TILE - 1 - leading_zeros(cells),
                            y);
        }
}

static bool find_gas_in_flight(Gas *gas, const Frame *frame, silt_error *error) {
    const Sand *sand = frame->world->sand;
    gas->flying.count = gas->flying_bins.rows.count = 0;
    for (uint32_t i = 0; i < sand->flying.count; i++) {
        const FlyingCell *flying = &sand->flying.items[i];
        const MaterialInfo *info = sand_material(sand, flying->cell.rank);
        if (info->family != SILT_FAMILY_GAS || info->ray_speed) continue;
        const Interval rows = patches_reached(&gas->rows, gas->shift, flying_y(flying), flying_y(flying));
        if (rows.first >= rows.end) continue;
        mark_needed(gas, flying_x(flying), flying_x(flying), flying_y(flying));
        const Interval strips = {rows.first * STRIP_ROWS, rows.end * STRIP_ROWS};
        if (!list_push(frame->allocator, &gas->flying, i, error) ||
            !list_push(frame->allocator, &gas->flying_bins.rows, strips, error))
            return false;
    }
    return !gas->flying.count ||
           strip_bins_sort(&gas->flying_bins, gas->rows.patches.end * STRIP_ROWS, frame->allocator, error);
}

static size_t count_places(const Gas *gas) {
    return (size_t)interval_length(gas->columns.patches) * (size_t)interval_length(gas->rows.patches);
}

static bool list_patches(Gas *gas, const Frame *frame, silt_error *error) {
    const size_t places = count_places(gas);
    if (!list_reserve(frame->allocator, &gas->is_needed, places, error)) return false;
    memset(gas->is_needed.items, 0, places);
    find_gas_in_grid(gas, frame->world->sand);
    if (!find_gas_in_flight(gas, frame, error)) return false;
    size_t count = 0;
    for (size_t i = 0; i < places; i++) count += gas->is_needed.items[i];
    if (!list_reserve(frame->allocator, &gas->patches, count, error)) return false;
    const int pitch = interval_length(gas->columns.patches);
    for (int i = 0; i < (int)places; i++) {
        if (!gas->is_needed.items[i]) continue;
        Patch *patch = &gas->patches.items[gas->patches.count++];
        patch->column = gas->columns.patches.first + i % pitch;
        patch->row = gas->rows.patches.first + i / pitch;
    }
    return true;
}

typedef struct PatchJob {
    const Gas *gas;
    const CellPicture *cells;
} PatchJob;

static void clear_work(PatchWork *work) {
    const Box box = box_grown(work->filled, BLUR_REACH, 0);
    for (int y = box.y.first; y < box.y.end; y++) {
        memset(&work->texels[y][box.x.first], 0, (size_t)interval_length(box.x) * sizeof(Texel));
        memset(&work->spare[y][box.x.first], 0, (size_t)interval_length(box.x) * sizeof(Texel));
    }
}

static void make_patches(void *context, size_t first, size_t end, int share) {
    const PatchJob *job = context;
    PatchWork *work = &job->gas->work.items[share];
    const float strength = 1 / (float)(1 << 2 * job->gas->shift); /* a texel of many cells is smooth already */
    for (Patch *patch = job->gas->patches.items + first; patch < job->gas->patches.items + end; patch++) {
        patch->shown = (Box){0};
        gas_deposit(job->gas, job->cells, patch, work);
        if (box_is_empty(work->filled)) continue;
        SIMD_PICK(job->cells->simd, patch_blur)(work, strength);
        gas_keep_patch(job->gas, job->cells, work, patch);
        clear_work(work);
    }
}

static void shade_patches(void *context, size_t first, size_t end, int share) {
    (void)share;
    const PatchJob *job = context;
    for (size_t i = first; i < end; i++) gas_shade_patch(job->gas, &job->gas->patches.items[i]);
}

bool gas_prepare(Gas *gas, const Frame *frame, const CellPicture *cells, silt_error *error) {
    enum { MIN_TO_MAKE = 2, MIN_TO_SHADE = 16 }; /* patches for a thread */
    gas->patches.count = 0;
    if (!cells->columns->cell_count || !cells->rows->cell_count) return true;
    gas->shift = shift_for(frame);
    gas->columns.patches = patches_around(cells->columns, gas->shift, sand_width(cells->sand));
    gas->rows.patches = patches_around(cells->rows, gas->shift, sand_height(cells->sand));
    if (!list_patches(gas, frame, error)) return false;
    if (!gas->patches.count) return true;

    const double cell = world_cell_size(frame->world);
    const Vec2 start = vec2_scale(frame->origin, 1 / cell);
    const size_t shadows = count_places(gas) * SHADOWS_IN_PATCH * SHADOWS_IN_PATCH;
    const size_t shares = (size_t)workers_job_count(frame->workers, gas->patches.count, MIN_TO_MAKE);
    if (!map_axis(&gas->columns, cells->columns, gas->shift, start.x, 1 / (cell * frame->scale.x), frame, error) ||
        !map_axis(&gas->rows, cells->rows, gas->shift, start.y, 1 / (cell * frame->scale.y), frame, error) ||
        !list_reserve(frame->allocator, &gas->shadows, shadows, error) ||
        !list_reserve(frame->allocator, &gas->work, shares, error))
        return false;
    memset(gas->shadows.items, 0, shadows * sizeof(float));
    PatchJob job = {gas, cells};
    workers_for(frame->workers, gas->patches.count, MIN_TO_MAKE, make_patches, &job);
    gas_cast_shadows(gas);
    workers_for(frame->workers, gas->patches.count, MIN_TO_SHADE, shade_patches, &job);
    return true;
}

void gas_release(Gas *gas, const silt_allocator *allocator) {
    memory_release(allocator, gas->columns.samples.items);
    memory_release(allocator, gas->rows.samples.items);
    memory_release(allocator, gas->is_needed.items);
    memory_release(allocator, gas->patches.items);
    memory_release(allocator, gas->flying.items);
    strip_bins_release(&gas->flying_bins, allocator);
    memory_release(allocator, gas->shadows.items);
    memory_release(allocator, gas->work.items);
}
