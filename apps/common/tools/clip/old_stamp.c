#include "common/tools/clip/old_stamp.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/errors.h"
#include "common/tools/clip/clip.h"

static const char first_heading[] = "silt stamp 1\n", second_heading[] = "silt stamp 2\n";

typedef struct OldStamp {
    char *rest; /* of the text */
    int line;   /* the last that was taken, from 1 */
    bool has_aux;
    int32_t width, height;
    size_t name_count, material_count, builtin_count;
    silt_material materials[SILT_MAX_MATERIALS];
    silt_material_id ids[SILT_MAX_MATERIALS + 1]; /* by the numbers of the runs */
    silt_material_id *pattern;
    uint8_t *aux, *shades;
} OldStamp;

bool is_old_stamp(const char *text) {
    return strncmp(text, first_heading, strlen(first_heading)) == 0 ||
           strncmp(text, second_heading, strlen(second_heading)) == 0;
}

/* Past the end, lines are empty. */
static char *take_line(OldStamp *stamp) {
    char *line = stamp->rest, *end = line + strcspn(line, "\n");
    stamp->rest = *end ? end + 1 : end;
    stamp->line++;
    *end = 0;
    return line;
}

static bool refuse(const OldStamp *stamp, const char *expected, silt_error *error) {
    return set_error(error, SILT_ERROR_INVALID, "This stamp is damaged: line %d should be %s.", stamp->line, expected);
}

static bool take_numbers(OldStamp *stamp, long *numbers, int count) {
    char *next = take_line(stamp);
    for (int i = 0; i < count; i++) {
        const char *start = next;
        numbers[i] = strtol(start, &next, 10);
        if (next == start || numbers[i] < 0) return false;
    }
    return true;
}

static bool read_size(OldStamp *stamp, silt_error *error) {
    long size[3];
    if (!take_numbers(stamp, size, 3) || !size[0] || !size[1] || size[0] > SILT_MAX_GRID || size[1] > SILT_MAX_GRID ||
        size[2] > SILT_MAX_MATERIALS)
        return refuse(stamp, "a width, a height and a number of materials", error);
    if (size[0] * size[1] > MAX_CLIP_CELLS)
        return set_error(error, SILT_ERROR_INVALID, "This is too large: a clip holds at most %d cells.",
                         MAX_CLIP_CELLS);
    stamp->width = (int32_t)size[0];
    stamp->height = (int32_t)size[1];
    stamp->name_count = (size_t)size[2];
    return true;
}

static silt_material stand_in(const char *name) {
    silt_material material = silt_material_default(SILT_FAMILY_STATIC);
    material.name = name;
    material.help = "It stands in for a material that an old stamp names and does not define.";
    material.color = (silt_color){128, 128, 128};
    return material;
}

/* `builtin` finds a name as any world does, whatever its letter case. */
static bool read_names(OldStamp *stamp, const silt_world *builtin, silt_error *error) {
    stamp->builtin_count = silt_material_count(builtin);
    stamp->material_count = stamp->builtin_count;
    for (size_t id = 0; id < stamp->builtin_count; id++)
        stamp->materials[id] = *silt_material_get(builtin, (silt_material_id)id);
    for (size_t number = 1; number <= stamp->name_count; number++) {
        const char *name = take_line(stamp);
        if (!*name || strlen(name) >= SILT_MAX_NAME || stamp->material_count == SILT_MAX_MATERIALS)
            return refuse(stamp, "the name of a material", error);
        stamp->ids[number] = silt_material_find(builtin, name);
        if (stamp->ids[number] != SILT_NO_MATERIAL) continue;
        stamp->ids[number] = (silt_material_id)stamp->material_count;
        stamp->materials[stamp->material_count++] = stand_in(name);
    }
    return true;
}

/* A cell has a shade only if it remembers an id of the stamp's world, and only the built-in ids are known. */
static silt_cell cell_of_run(const OldStamp *stamp, const long run[4]) {
    silt_cell cell = {stamp->ids[run[1]], .aux = (uint8_t)run[2], .shade = (uint8_t)run[3]};
    if (cell.shade && silt_cell_remembered(cell) >= stamp->builtin_count) silt_cell_remember(&cell, SILT_EMPTY);
    return cell;
}

static bool read_runs(OldStamp *stamp, silt_error *error) {
    const size_t area = (size_t)stamp->width * (size_t)stamp->height;
    assert(area);
    stamp->pattern = malloc(area * sizeof *stamp->pattern);
    stamp->aux = malloc(area);
    stamp->shades = malloc(area);
    if (!stamp->pattern || !stamp->aux || !stamp->shades) return set_no_memory(error);
    for (size_t done = 0; done < area;) {
        long run[4] = {0};
        if (!take_numbers(stamp, run, stamp->has_aux ? 4 : 2) || (size_t)run[0] > area - done ||
            (size_t)run[1] > stamp->name_count || run[2] > UINT8_MAX || run[3] > UINT8_MAX)
            return refuse(stamp, "a run of cells that fits it", error);
        const silt_cell cell = cell_of_run(stamp, run);
        for (const size_t end = done + (size_t)run[0]; done < end; done++) {
            stamp->pattern[done] = cell.material;
            stamp->aux[done] = cell.aux;
            stamp->shades[done] = cell.shade;
        }
    }
    return true;
}

static silt_world *create_world(const OldStamp *stamp, const silt_runtime *runtime, silt_error *error) {
    const silt_stroke stroke = {.shape = SILT_SHAPE_PATTERN,
                                .width = stamp->width,
                                .height = stamp->height,
                                .pattern = stamp->pattern,
                                .aux_pattern = stamp->has_aux ? stamp->aux : NULL,
                                .shade_pattern = stamp->shades};
    const silt_world_desc desc = {.sand = true,
                                  .settings = &(silt_setting){"sand.size", {stamp->width, stamp->height}},
                                  .setting_count = 1,
                                  .materials = stamp->materials,
                                  .material_count = stamp->material_count,
                                  .start = &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}},
                                  .start_count = 1};
    return silt_world_create(&desc, runtime, error);
}

silt_world *old_stamp_open(char *text, const silt_runtime *runtime, const char **title, silt_error *error) {
    OldStamp *stamp = calloc(1, sizeof *stamp);
    if (!stamp) {
        set_no_memory(error);
        return NULL;
    }
    stamp->has_aux = strncmp(text, second_heading, strlen(second_heading)) == 0;
    stamp->rest = text;
    take_line(stamp);
    *title = take_line(stamp);
    silt_world *builtin = read_size(stamp, error) ? silt_world_from_text("sand: {size: [1, 1]}", runtime, error) : NULL;
    const bool is_read = builtin && read_names(stamp, builtin, error) && read_runs(stamp, error);
    silt_world *world = is_read ? create_world(stamp, runtime, error) : NULL;
    silt_world_destroy(builtin);
    free(stamp->pattern);
    free(stamp->aux);
    free(stamp->shades);
    free(stamp);
    return world;
}
