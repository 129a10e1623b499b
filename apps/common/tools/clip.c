#include "common/tools/clip.h"

#include <stdio.h>
#include <stdlib.h>

static size_t area_of(const Clip *clip) { return (size_t)clip->width * (size_t)clip->height; }

void clip_release(Clip *clip) {
    free(clip->cells);
    free(clip->names);
    *clip = (Clip){0};
}

bool clip_create(Clip *clip, int32_t width, int32_t height, size_t name_count) {
    Clip made = {width, height, calloc((size_t)width * (size_t)height, sizeof *made.cells),
                 calloc(name_count + 1, sizeof *made.names), name_count};
    if (!made.cells || !made.names) {
        clip_release(&made);
        return false;
    }
    Clip old = *clip;
    *clip = made;
    clip_release(&old);
    return true;
}

static bool remembers(const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++)
        if (material->rules[i].remembers) return true;
    return false;
}

bool clip_copy(Clip *clip, const silt_world *world, silt_rect region) {
    if (!clip_create(clip, region.width, region.height, silt_material_count(world))) return false;
    uint16_t numbers[SILT_MAX_MATERIALS] = {0};
    bool keeps_shade[SILT_MAX_MATERIALS] = {0};
    ClipCell *copy = clip->cells;
    clip->name_count = 0;
    for (int32_t y = region.y; y < region.y + region.height; y++)
        for (int32_t x = region.x; x < region.x + region.width; x++) {
            const silt_cell cell = silt_sand_cell(world, x, y);
            const silt_material_id id = cell.material;
            if (id != SILT_EMPTY && !numbers[id]) {
                const silt_material *material = silt_material_get(world, id);
                snprintf(clip->names[clip->name_count++].text, SILT_MAX_NAME, "%s", material->name);
                numbers[id] = (uint16_t)clip->name_count;
                keeps_shade[id] = remembers(material);
            }
            *copy++ = (ClipCell){numbers[id], cell.aux, keeps_shade[id] ? cell.shade : 0};
        }
    return true;
}

/* Gives each directed cell the facing `start + sign * facing`. */
static void turn_cells(Clip *clip, const silt_world *world, int start, int sign) {
    bool is_directed[SILT_MAX_MATERIALS + 1] = {0};
    for (size_t i = 0; i < clip->name_count; i++) {
        const silt_material *material = silt_material_get(world, silt_material_find(world, clip->names[i].text));
        is_directed[i + 1] = material && material->directed;
    }
    for (ClipCell *cell = clip->cells; cell < clip->cells + area_of(clip); cell++)
        if (is_directed[cell->material]) cell->aux = (uint8_t)(start + sign * cell->aux);
}

bool clip_rotate(Clip *clip, const silt_world *world) {
    size_t width = (size_t)clip->width;
    size_t height = (size_t)clip->height;
    ClipCell *turned = malloc(area_of(clip) * sizeof *turned);
    if (!turned) return false;
    turn_cells(clip, world, SILT_FACING_DOWN, 1);
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++) turned[x * height + height - 1 - y] = clip->cells[y * width + x];
    free(clip->cells);
    clip->cells = turned;
    clip->width = (int32_t)height;
    clip->height = (int32_t)width;
    return true;
}

void clip_mirror(Clip *clip, const silt_world *world) {
    turn_cells(clip, world, SILT_FACING_LEFT, -1);
    for (size_t y = 0; y < (size_t)clip->height; y++) {
        ClipCell *left = clip->cells + y * (size_t)clip->width;
        ClipCell *right = left + clip->width - 1;
        for (; left < right; left++, right--) {
            ClipCell held = *left;
            *left = *right;
            *right = held;
        }
    }
}

silt_rect clip_bounds(const Clip *clip, CellPoint middle) {
    return (silt_rect){middle.x - clip->width / 2, middle.y - clip->height / 2, clip->width, clip->height};
}

bool clip_paste(const Clip *clip, Session *session, CellPoint middle, bool as_body) {
    silt_material_id ids[SILT_MAX_MATERIALS + 1] = {SILT_KEEP};
    const size_t area = area_of(clip);
    silt_material_id *pattern = malloc(area * (sizeof *pattern + 2)); /* followed by the aux, and the shades */
    if (!pattern) {
        session_notify(session, true, "There is not enough memory to paste this.");
        return false;
    }
    for (size_t i = 0; i < clip->name_count; i++) {
        silt_material_id id = silt_material_find(session->world, clip->names[i].text);
        if (id == SILT_NO_MATERIAL)
            session_notify(session, true, "This world has no %s, so those cells are left out.", clip->names[i].text);
        ids[i + 1] = id == SILT_NO_MATERIAL ? SILT_KEEP : id;
    }
    uint8_t *aux = (uint8_t *)(pattern + area);
    uint8_t *shades = aux + area;
    bool has_shades = false;
    for (size_t i = 0; i < area; i++) {
        pattern[i] = ids[clip->cells[i].material];
        aux[i] = clip->cells[i].aux;
        shades[i] = clip->cells[i].shade;
        has_shades |= shades[i] != 0;
    }
    silt_rect at = clip_bounds(clip, middle);
    silt_stroke stroke = {SILT_SHAPE_PATTERN,
                          at.x,
                          at.y,
                          at.width,
                          at.height,
                          .pattern = pattern,
                          .aux_pattern = aux,
                          .shade_pattern = has_shades ? shades : NULL};
    if (as_body) stroke.body = "";
    session_begin_action(session);
    bool done = session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}});
    free(pattern);
    return done;
}
