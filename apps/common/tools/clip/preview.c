#include "common/tools/clip/preview.h"

#include <math.h>
#include <stdlib.h>

/* In cells. A larger dot is shown at this size, so that many of them cost little. */
static const double largest_radius = 24;

static void set_color(ClipColor *preview, silt_rect bounds, double x, double y, silt_color color) {
    if (x >= 0 && y >= 0 && x < bounds.width && y < bounds.height)
        preview[(size_t)y * (size_t)bounds.width + (size_t)x] = (ClipColor){color, true};
}

static void add_disc(ClipColor *preview, const silt_world *world, size_t index) {
    const silt_dot dot = silt_dot_at(world, index);
    const double scale = silt_world_setting(world, "dots.scale").value[0];
    const int reach = (int)fmin(dot.radius / scale, largest_radius);
    const silt_color color = silt_dot_type_get(world, dot.type)->color;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            if (dx * dx + dy * dy <= reach * (reach + 1))
                set_color(preview, silt_sand_bounds(world), dot.x / scale + dx, dot.y / scale + dy, color);
}

static void add_dot(ClipColor *preview, const silt_world *world, size_t index) {
    silt_pose pose;
    if (!silt_dot_pose(world, index, &pose)) {
        add_disc(preview, world, index);
        return;
    }
    const silt_creature *creature = silt_dot_type_get(world, silt_dot_at(world, index).type)->creature;
    for (int32_t y = 0; y < pose.height; y++)
        for (int32_t x = 0; x < pose.width; x++) {
            const silt_creature_color *color = silt_pose_color(creature, &pose, x, y);
            if (color) set_color(preview, silt_sand_bounds(world), pose.x + x, pose.y + y, color->color);
        }
}

ClipColor *preview_create(const silt_world *world) {
    const silt_rect bounds = silt_sand_bounds(world);
    ClipColor *preview = calloc((size_t)bounds.width * (size_t)bounds.height, sizeof *preview);
    if (!preview) return NULL;
    for (int32_t y = 0; y < bounds.height; y++)
        for (int32_t x = 0; x < bounds.width; x++) {
            const silt_cell cell = silt_sand_cell(world, x, y);
            if (cell.material == SILT_EMPTY) continue;
            const uint8_t dye = silt_cell_dye(world, cell);
            set_color(preview, bounds, x, y,
                      dye ? silt_dye_color(dye) : silt_material_get(world, cell.material)->color);
        }
    for (size_t i = 0; i < silt_dot_count(world); i++) add_dot(preview, world, i);
    return preview;
}
