#include "common/source/memory_need.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/errors.h"
#include "silt/dots.h"
#include "silt/sand.h"

enum {
    MEGABYTE = 1000000,
    BYTES_PER_CELL = 17,        /* eight of its own, four of velocity, and its share of its tile */
    HEAT_BYTES_PER_CELL = 6,    /* its next temperature, and its remainder of heat */
    AIR_BYTES_PER_CELL = 4,     /* its share of an element of the air, and of a block */
    BYTES_PER_WINDOW_CELL = 32, /* in the box round liquid that flows */
    WINDOW_CELLS_PER_LIQUID = 2,
    BYTES_PER_DOT = 650
};

static uint64_t memory_for_grid(silt_rect grid, bool has_flow, double liquid_cells) {
    const uint64_t cells = (uint64_t)grid.width * (uint64_t)grid.height;
    const uint64_t bytes = cells * (BYTES_PER_CELL + HEAT_BYTES_PER_CELL);
    if (!has_flow) return bytes;
    const uint64_t window_cells = (uint64_t)fmin(WINDOW_CELLS_PER_LIQUID * liquid_cells, (double)cells);
    return bytes + cells * AIR_BYTES_PER_CELL + window_cells * BYTES_PER_WINDOW_CELL;
}

uint64_t memory_for_running_world(const silt_world *world) {
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    double liquid_cells = 0;
    for (size_t id = 0; id < silt_material_count(world); id++)
        if (silt_material_get(world, (silt_material_id)id)->family == SILT_FAMILY_LIQUID)
            liquid_cells += (double)counts[id];
    const bool has_flow = silt_world_setting(world, "sand.flow").value[0] != 0;
    return memory_for_grid(silt_sand_bounds(world), has_flow, liquid_cells) + silt_dot_count(world) * BYTES_PER_DOT;
}

static const double *setting_of(const silt_world_desc *desc, const char *key) {
    for (size_t i = 0; i < desc->setting_count; i++)
        if (strcmp(desc->settings[i].key, key) == 0) return desc->settings[i].value;
    return silt_tunable_find(key)->initial;
}

static uint64_t starting_dots(const silt_world_desc *desc) {
    uint64_t count = desc->dots ? (uint64_t)*setting_of(desc, "dots.count") : 0;
    for (size_t i = 0; i < desc->start_count; i++)
        if (desc->start[i].kind == SILT_COMMAND_PLACE) count += desc->start[i].as.place.count;
    return count;
}

static bool is_liquid(const silt_world_desc *desc, silt_material_id id) {
    return id < desc->material_count && desc->materials[id].family == SILT_FAMILY_LIQUID;
}

/* How much of a span lies from 0 to `size`. */
static double length_within(double from, double length, double size) {
    return fmax(fmin(from + length, size) - fmax(from, 0), 0);
}

/* About how many cells of liquid a stroke paints. A circle counts as its square. */
static double liquid_painted(const silt_world_desc *desc, const silt_stroke *stroke, silt_rect grid) {
    const double across = 2 * stroke->radius + 1;
    if (stroke->shape == SILT_SHAPE_PATTERN) {
        double count = 0;
        for (size_t i = 0; i < (size_t)stroke->width * (size_t)stroke->height; i++)
            count += is_liquid(desc, stroke->pattern[i]);
        return count;
    }
    if (!is_liquid(desc, stroke->material)) return 0;
    if (stroke->shape == SILT_SHAPE_LINE)
        return across * (across + hypot((double)stroke->to_x - stroke->x, (double)stroke->to_y - stroke->y));
    if (stroke->shape == SILT_SHAPE_CIRCLE)
        return length_within(stroke->x - stroke->radius, across, grid.width) *
               length_within(stroke->y - stroke->radius, across, grid.height);
    return length_within(stroke->x, stroke->width, grid.width) * length_within(stroke->y, stroke->height, grid.height);
}

uint64_t memory_for_world(const silt_world_desc *desc) {
    const double *size = setting_of(desc, "sand.size");
    const silt_rect grid = desc->sand ? (silt_rect){0, 0, (int32_t)size[0], (int32_t)size[1]} : (silt_rect){0};
    double liquid_cells = 0;
    for (size_t i = 0; i < desc->start_count; i++)
        if (desc->start[i].kind == SILT_COMMAND_PAINT)
            liquid_cells += liquid_painted(desc, &desc->start[i].as.paint, grid);
    const bool has_flow = *setting_of(desc, "sand.flow") != 0;
    return memory_for_grid(grid, has_flow, liquid_cells) + starting_dots(desc) * BYTES_PER_DOT;
}

bool memory_need_fits(uint64_t bytes, uint64_t limit, const char *what, silt_error *error) {
    if (!limit || bytes <= limit) return true;
    return set_error(error, SILT_ERROR_MEMORY,
                     "%s needs about %" PRIu64 " MB of memory, and this machine allows %" PRIu64 " MB", what,
                     (bytes - 1) / MEGABYTE + 1, limit / MEGABYTE);
}

bool memory_need_fits_world(const silt_world_desc *desc, uint64_t limit, const char *name, silt_error *error) {
    const double *size = setting_of(desc, "sand.size");
    char grid[64] = "a world";
    if (desc->sand) snprintf(grid, sizeof grid, "a grid of %d x %d cells", (int)size[0], (int)size[1]);
    uint64_t dot_count = starting_dots(desc);
    char dots[64] = "";
    if (dot_count) snprintf(dots, sizeof dots, " with %" PRIu64 " dots", dot_count);
    char what[640];
    snprintf(what, sizeof what, "%.400s: %s%s", name, grid, dots);
    return memory_need_fits(memory_for_world(desc), limit, what, error);
}
