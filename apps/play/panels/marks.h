/* What the tools draw over the world with. */
#pragma once

#include <math.h>

#include "play/panels/toolbox.h"

static const UiColor bright = {255, 255, 255, 210};
static const UiColor faint = {255, 255, 255, 90};
static const UiColor wash = {255, 255, 255, 24};
static const UiColor accent = {255, 200, 110, 255};

static const float ring_gap = 4;    /* pixels */
static const float arrow_head = 10; /* pixels */

static inline UiPoint pixel_of(const Camera *camera, WorldPoint place) {
    ScreenPoint pixel = camera_to_screen(camera, place);
    return (UiPoint){(float)pixel.x, (float)pixel.y};
}

/* A dark outline keeps the ring visible on sand. */
static inline void mark_ring(UiPoint centre, float radius, UiColor color) {
    ui_mark_circle(centre, radius + 1, (UiColor){0, 0, 0, color.a / 2}, false);
    ui_mark_circle(centre, radius, color, false);
}

static inline void mark_arrow(UiPoint from, UiPoint to) {
    const float spread = 0.45F;
    float angle = atan2f(from.y - to.y, from.x - to.x);
    if (hypotf(from.x - to.x, from.y - to.y) < arrow_head) return;
    ui_mark_line(from, to, bright);
    for (int side = -1; side <= 1; side += 2) {
        float barb = angle + (float)side * spread;
        ui_mark_line(to, (UiPoint){to.x + arrow_head * cosf(barb), to.y + arrow_head * sinf(barb)}, bright);
    }
}

typedef struct CellView {
    const Camera *camera;
    double cell_size;
} CellView;

/* The top left corner of a cell. */
static inline UiPoint corner_of(CellView view, double x, double y) {
    return pixel_of(view.camera, (WorldPoint){x * view.cell_size, y * view.cell_size});
}

static inline void mark_cells(CellView view, silt_rect cells, UiColor color, bool filled) {
    ui_mark_rect(corner_of(view, cells.x, cells.y), corner_of(view, cells.x + cells.width, cells.y + cells.height),
                 color, filled);
}

void mark_brush(CellView view, const Brush *brush, CellPoint at, UiColor color);
void toggle_marks(const SandTools *tools, CellView view);
void sand_marks(const SandTools *tools, CellView view, bool hovered);
