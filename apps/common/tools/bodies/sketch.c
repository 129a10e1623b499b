#include "common/tools/bodies/sketch.h"

#include <stdlib.h>
#include <string.h>

static int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }
static int32_t most(int32_t a, int32_t b) { return a > b ? a : b; }

static size_t index_of(const Sketch *sketch, int32_t x, int32_t y) {
    return (size_t)y * (size_t)sketch->grid.width + (size_t)x;
}

static void tell_of_memory(Session *session) {
    session_notify(session, true, "There is not enough memory to draw this.");
}

bool sketch_begin(Sketch *sketch, Session *session) {
    sketch_release(sketch);
    sketch->grid = silt_sand_bounds(session->world);
    sketch->cells = calloc((size_t)sketch->grid.width, (size_t)sketch->grid.height);
    if (!sketch->cells) tell_of_memory(session);
    return sketch->cells != NULL;
}

void sketch_release(Sketch *sketch) {
    free(sketch->cells);
    *sketch = (Sketch){0};
}

static silt_rect enclose(silt_rect a, silt_rect b) {
    const int32_t left = least(a.x, b.x);
    const int32_t top = least(a.y, b.y);
    return (silt_rect){left, top, most(a.x + a.width, b.x + b.width) - left,
                       most(a.y + a.height, b.y + b.height) - top};
}

void sketch_add_row(Sketch *sketch, int32_t left, int32_t right, int32_t y) {
    left = most(left, 0);
    right = least(right, sketch->grid.width - 1);
    if (left > right || y < 0 || y >= sketch->grid.height) return;
    const silt_rect row = {left, y, right - left + 1, 1};
    memset(sketch->cells + index_of(sketch, left, y), 1, (size_t)row.width);
    sketch->bounds = sketch->bounds.width ? enclose(sketch->bounds, row) : row;
}

static void add_dab(Sketch *sketch, const Brush *brush, CellPoint at) {
    for (int32_t row = -brush->radius; row <= brush->radius; row++) {
        const int32_t half = brush_half_width(brush, row);
        sketch_add_row(sketch, at.x - half, at.x + half, at.y + row);
    }
}

/* It steps along one axis at a time, so that the cells of the thinnest line are joined by their sides. */
void sketch_add_stroke(Sketch *sketch, const Brush *brush, CellPoint from, CellPoint to) {
    const int64_t run = abs(to.x - from.x);
    const int64_t rise = abs(to.y - from.y);
    CellPoint at = from;
    add_dab(sketch, brush, at);
    for (int64_t across = 0, down = 0; across < run || down < rise;) {
        if ((2 * across + 1) * rise < (2 * down + 1) * run) {
            at.x += to.x > from.x ? 1 : -1;
            across++;
        } else {
            at.y += to.y > from.y ? 1 : -1;
            down++;
        }
        add_dab(sketch, brush, at);
    }
}

bool sketch_has(const Sketch *sketch, int32_t x, int32_t y) { return sketch->cells[index_of(sketch, x, y)]; }

static void paint_body(const Sketch *sketch, Session *session, silt_stroke paint) {
    const silt_rect at = sketch->bounds;
    silt_material_id *pattern = calloc((size_t)at.width * (size_t)at.height, sizeof *pattern);
    if (!pattern) {
        tell_of_memory(session);
        return;
    }
    silt_material_id *cell = pattern;
    for (int32_t y = at.y; y < at.y + at.height; y++)
        for (int32_t x = at.x; x < at.x + at.width; x++)
            *cell++ = sketch_has(sketch, x, y) ? paint.material : SILT_KEEP;
    const silt_stroke stroke = {SILT_SHAPE_PATTERN,
                                at.x,
                                at.y,
                                at.width,
                                at.height,
                                .pattern = pattern,
                                .body = "",
                                .welds = true,
                                .has_aux = paint.has_aux,
                                .aux = paint.aux,
                                .dye = paint.dye};
    session_begin_action(session);
    session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}});
    free(pattern);
}

void sketch_commit(Sketch *sketch, Session *session, silt_stroke paint) {
    if (sketch->bounds.width) paint_body(sketch, session, paint);
    sketch_release(sketch);
}
