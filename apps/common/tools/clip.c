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

bool clip_copy(Clip *clip, const silt_world *world, silt_rect region) {
    if (!clip_create(clip, region.width, region.height, silt_material_count(world))) return false;
    uint16_t numbers[SILT_MAX_MATERIALS] = {0};
    uint16_t *cell = clip->cells;
    clip->name_count = 0;
    for (int32_t y = region.y; y < region.y + region.height; y++)
        for (int32_t x = region.x; x < region.x + region.width; x++) {
            silt_material_id id = silt_sand_cell(world, x, y).material;
            if (id != SILT_EMPTY && !numbers[id]) {
                snprintf(clip->names[clip->name_count++].text, SILT_MAX_NAME, "%s", silt_material_get(world, id)->name);
                numbers[id] = (uint16_t)clip->name_count;
            }
            *cell++ = numbers[id];
        }
    return true;
}

bool clip_rotate(Clip *clip) {
    size_t width = (size_t)clip->width;
    size_t height = (size_t)clip->height;
    uint16_t *turned = malloc(area_of(clip) * sizeof *turned);
    if (!turned) return false;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++) turned[x * height + height - 1 - y] = clip->cells[y * width + x];
    free(clip->cells);
    clip->cells = turned;
    clip->width = (int32_t)height;
    clip->height = (int32_t)width;
    return true;
}

void clip_mirror(Clip *clip) {
    for (size_t y = 0; y < (size_t)clip->height; y++) {
        uint16_t *left = clip->cells + y * (size_t)clip->width;
        uint16_t *right = left + clip->width - 1;
        for (; left < right; left++, right--) {
            uint16_t held = *left;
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
    silt_material_id *pattern = malloc(area_of(clip) * sizeof *pattern);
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
    for (size_t i = 0; i < area_of(clip); i++) pattern[i] = ids[clip->cells[i]];
    silt_rect at = clip_bounds(clip, middle);
    silt_stroke stroke = {SILT_SHAPE_PATTERN, at.x, at.y, at.width, at.height, .pattern = pattern};
    if (as_body) stroke.body = "";
    session_begin_action(session);
    bool done = session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}});
    free(pattern);
    return done;
}
