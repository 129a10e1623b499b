#include "common/source/memory_need.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/errors.h"

enum {
    MEGABYTE = 1000000,
    BYTES_PER_CELL = 14, /* eight of its own, four of velocity, and its share of its tile */
    BYTES_PER_DOT = 400
};

uint64_t memory_for_grid(int32_t width, int32_t height) { return (uint64_t)width * (uint64_t)height * BYTES_PER_CELL; }

uint64_t memory_for_dots(uint64_t count) { return count * BYTES_PER_DOT; }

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

uint64_t memory_for_world(const silt_world_desc *desc) {
    const double *size = setting_of(desc, "sand.size");
    uint64_t grid = desc->sand ? memory_for_grid((int32_t)size[0], (int32_t)size[1]) : 0;
    return grid + memory_for_dots(starting_dots(desc));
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
