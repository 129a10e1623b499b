#include "logic/brush.h"

#include <math.h>

/* At a whole radius a disc has a lone cell sticking out on each side; a little more rounds it off. */
static double radius(const Brush *brush) { return brush->reach ? brush->reach + 0.4 : 0; }

Brush brush_for_grid(Extent grid) {
    const int32_t reaches_across = 50;
    return (Brush){.reach = (grid.width < grid.height ? grid.width : grid.height) / reaches_across};
}

void brush_turn_wheel(Brush *brush, double notches) {
    double whole = trunc(brush->turned + notches);
    brush->turned += notches - whole;
    /* The two steps undo each other. */
    for (int i = 0; i < whole && brush->reach < BRUSH_MOST_REACH; i++) brush->reach += 1 + brush->reach / 4;
    for (int i = 0; i > whole && brush->reach > 0; i--) brush->reach -= 1 + (brush->reach - 1) / 5;
    if (brush->reach > BRUSH_MOST_REACH) brush->reach = BRUSH_MOST_REACH;
}

int32_t brush_half_width(const Brush *brush, int32_t row) {
    double squared = radius(brush) * radius(brush) - (double)row * row;
    return squared < 0 ? -1 : (int32_t)sqrt(squared);
}

silt_stroke brush_stroke(const Brush *brush, Point from, Point to, silt_material_id material) {
    return (silt_stroke){.shape = SILT_SHAPE_LINE,
                         .x = from.x,
                         .y = from.y,
                         .to_x = to.x,
                         .to_y = to.y,
                         .radius = radius(brush),
                         .material = material};
}
