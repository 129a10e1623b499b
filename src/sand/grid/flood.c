#include "sand/grid/flood.h"

int spans_around(const Sand *sand, Span span, bool with_corners, Span around[MAX_SPANS_AROUND]) {
    const Grid *grid = &sand->grid;
    const uint64_t inside = grid_inside(grid, span.column, span.y, 0),
                   beside = (span.cells << 1 | span.cells >> 1) & inside;
    int count = 0;
    for (int y = max_int(span.y - 1, 0); y <= min_int(span.y + 1, grid->height - 1); y++) {
        const bool widens = with_corners || y == span.y;
        around[count++] = (Span){(y == span.y ? 0 : span.cells) | (widens ? beside : 0), span.column, (int16_t)y};
        if (widens && span.cells & 1 && span.column > 0) around[count++] = span_at(span.column * TILE - 1, y);
        if (widens && span.cells >> 63 && span.column + 1 < grid->columns)
            around[count++] = span_at((span.column + 1) * TILE, y);
    }
    return count;
}

static uint64_t open_cells(const Flood *flood, int column, int y) {
    const Area box = flood->box;
    if (y < box.top || y >= box.bottom || column < column_of(box.left) || column > column_of(box.right - 1)) return 0;
    return flood->within(flood->sand, column, y) & cells_between(column, box.left, box.right - 1) &
           ~grid_tile(&flood->sand->grid, column, y)->taken;
}

static void reach(Flood *flood, Span span) {
    const uint64_t cells = span.cells & open_cells(flood, span.column, span.y);
    flood->failed |= !spans_add(flood->sand, &flood->fronts, span.column, span.y, cells, flood->error);
}

void flood_begin(Flood *flood, Sand *sand, Span seed, silt_error *error) {
    flood->sand = sand;
    flood->error = error;
    flood->failed = false;
    flood->box = area_clip(flood->box, (Area){0, 0, sand->grid.width, sand->grid.height});
    flood->region.count = 0;
    flood->fronts.count = 0;
    flood->next_front = 0;
    reach(flood, seed);
}

static void spread_from(Flood *flood, Span span) {
    Span around[MAX_SPANS_AROUND];
    const int count = spans_around(flood->sand, span, flood->crosses_corners, around);
    for (int i = 0; i < count; i++) {
        const Span near = around[flood->order == UPWARD_FIRST ? count - 1 - i : i];
        if (near.y != span.y || near.column != span.column) reach(flood, near);
    }
}

bool flood_next(Flood *flood, Span *span) {
    Spans *fronts = &flood->fronts;
    while (flood->next_front < fronts->count && !flood->failed) {
        *span = fronts->items[flood->order == NEAREST_FIRST ? flood->next_front++ : --fronts->count];
        uint64_t *taken = &grid_tile(&flood->sand->grid, span->column, span->y)->taken;
        if (!(span->cells & ~*taken)) continue;
        span->cells = whole_runs(span->cells & ~*taken, open_cells(flood, span->column, span->y));
        flood->failed = !spans_add(flood->sand, &flood->region, span->column, span->y, span->cells, flood->error);
        if (flood->failed) break;
        *taken |= span->cells;
        spread_from(flood, *span);
        return true;
    }
    return false;
}

bool flood_end(Flood *flood) {
    for (const Span *span = flood->region.items; span < list_end(&flood->region); span++)
        grid_tile(&flood->sand->grid, span->column, span->y)->taken = 0;
    return !flood->failed;
}

void flood_release(Flood *flood, const silt_allocator *allocator) {
    memory_release(allocator, flood->region.items);
    memory_release(allocator, flood->fronts.items);
}
