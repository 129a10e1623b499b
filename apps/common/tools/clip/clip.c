/* Whatever a clip is made from first becomes a world, which silt_write_scene then writes. So pasting meets only the few
 * commands that the writer uses, and nothing of a clip lies outside its bounds. */
#include "common/tools/clip/clip.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/errors.h"
#include "common/tools/clip/old_stamp.h"
#include "common/tools/clip/placement.h"
#include "common/tools/clip/preview.h"
#include "common/tools/clip/text.h"

static const silt_runtime one_thread = {.threads = 1};

/* How often the strokes of a stranger's scene may paint over the largest clip. */
enum { MAX_COATS = 4 };

void clip_release(Clip *clip) {
    free(clip->text);
    silt_scene_destroy(clip->scene);
    free(clip->preview);
    *clip = (Clip){0};
}

bool clip_is_empty(const Clip *clip) { return !clip->scene; }

const char *clip_text(const Clip *clip) { return clip->text ? clip->text : ""; }

const char *clip_title(const Clip *clip) { return clip->scene ? silt_scene_title(clip->scene) : ""; }

static silt_scene *parse(const char *text, size_t size, size_t max_cells, silt_error *error) {
    return silt_scene_parse(text, size, &(silt_scene_options){.name = "text", .no_files = true, .max_cells = max_cells},
                            error);
}

static bool refuse_size(silt_error *error, const char *what, int limit) {
    return set_error(error, SILT_ERROR_INVALID, "This is too large: a clip holds at most %d %s.", limit, what);
}

typedef struct Text {
    char *bytes;
    size_t size;
    bool is_too_long;
} Text;

static bool append(void *user, const void *bytes, size_t size) {
    Text *text = user;
    text->is_too_long = text->size + size > MAX_CLIP_BYTES;
    char *grown = text->is_too_long ? NULL : realloc(text->bytes, text->size + size + 1);
    if (!grown) return false;
    memcpy(grown + text->size, bytes, size);
    text->bytes = grown;
    text->size += size;
    grown[text->size] = 0;
    return true;
}

static bool write_text(Clip *clip, const silt_world *world, const silt_write_scene_options *options,
                       silt_error *error) {
    Text text = {0};
    silt_output *output = silt_output_open_sink(&(silt_sink){append, &text}, NULL, error);
    const bool done = output && silt_write_scene(output, world, options, error) && silt_output_commit(output, error);
    silt_output_destroy(output);
    clip->text = text.bytes;
    if (text.is_too_long) return refuse_size(error, "MB of text", MAX_CLIP_BYTES / 1000000);
    return done || (error->status == SILT_ERROR_FILE && set_no_memory(error));
}

static double setting_of(const silt_world_desc *desc, const char *key, int index) {
    for (size_t i = 0; i < desc->setting_count; i++)
        if (strcmp(desc->settings[i].key, key) == 0) return desc->settings[i].value[index];
    return silt_tunable_find(key)->initial[index];
}

/* That of its box, or of the grid if that is less. */
static double area_of(const silt_stroke *stroke, double grid) {
    const bool is_line = stroke->shape == SILT_SHAPE_LINE;
    if (!is_line && stroke->shape != SILT_SHAPE_CIRCLE) return fmin((double)stroke->width * stroke->height, grid);
    const double side = 2 * stroke->radius + 1;
    const double length = is_line ? fabs((double)stroke->to_x - stroke->x) + fabs((double)stroke->to_y - stroke->y) : 0;
    return fmin(side * (side + length), grid);
}

/* A few bytes of a scene can ask for much work. */
static bool check_work(const silt_world_desc *desc, silt_error *error) {
    const double grid = setting_of(desc, "sand.size", 0) * setting_of(desc, "sand.size", 1);
    double cells = 0, dots = desc->dots ? setting_of(desc, "dots.count", 0) : 0;
    for (const silt_command *command = desc->start; desc->start && command < desc->start + desc->start_count;
         command++) {
        if (command->kind == SILT_COMMAND_PAINT) cells += area_of(&command->as.paint, grid);
        if (command->kind == SILT_COMMAND_PLACE) dots += fmax(command->as.place.count, 1);
    }
    if (dots > MAX_CLIP_DOTS) return refuse_size(error, "dots", MAX_CLIP_DOTS);
    return cells <= (double)MAX_COATS * MAX_CLIP_CELLS ||
           refuse_size(error, "painted cells", MAX_COATS * MAX_CLIP_CELLS);
}

static bool read_back(Clip *clip, silt_error *error) {
    clip->scene = parse(clip->text, strlen(clip->text), 0, error);
    if (!clip->scene || !check_work(silt_scene_desc(clip->scene), error)) return false;
    silt_world *world = silt_world_create(silt_scene_desc(clip->scene), &one_thread, error);
    if (!world) return false;
    clip->width = silt_sand_bounds(world).width;
    clip->height = silt_sand_bounds(world).height;
    clip->scale = silt_world_setting(world, "dots.scale").value[0];
    clip->preview = preview_create(world);
    silt_world_destroy(world);
    return clip->preview || set_no_memory(error);
}

bool clip_copy_titled(Clip *clip, const silt_world *world, silt_rect region, const char *title, silt_error *error) {
    silt_error unused;
    if (!error) error = &unused;
    if (!silt_world_has_sand(world) || region.width <= 0 || region.height <= 0)
        return set_error(error, SILT_ERROR_INVALID, "There are no cells to copy.");
    if ((int64_t)region.width * region.height > MAX_CLIP_CELLS) return refuse_size(error, "cells", MAX_CLIP_CELLS);
    Clip made = {0};
    const bool done = write_text(&made, world, &(silt_write_scene_options){.title = title, .region = region}, error) &&
                      read_back(&made, error);
    clip_release(done ? clip : &made);
    if (done) *clip = made;
    return done;
}

static bool refuse_text(silt_error *error) {
    const silt_error cause = *error;
    return cause.status == SILT_ERROR_INVALID &&
           set_error(error, SILT_ERROR_INVALID, "This text is not a clip that can be pasted.\n%.900s", cause.message);
}

static bool take_scene(Clip *clip, const char *text, size_t size, silt_error *error) {
    silt_scene *scene = parse(text, size, MAX_CLIP_CELLS, error);
    if (!scene) return refuse_text(error);
    const silt_world_desc *desc = silt_scene_desc(scene);
    silt_world *world = NULL;
    if (!desc->sand)
        set_error(error, SILT_ERROR_INVALID, "This text is not a clip that can be pasted: it has no 'sand' key.");
    else if (check_work(desc, error))
        world = silt_world_create(desc, &one_thread, error);
    const bool done = world && clip_copy_titled(clip, world, silt_sand_bounds(world), silt_scene_title(scene), error);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
    return done;
}

static bool take_old_stamp(Clip *clip, char *text, silt_error *error) {
    const char *title = NULL;
    silt_world *world = old_stamp_open(text, &one_thread, &title, error);
    const bool done = world && clip_copy_titled(clip, world, silt_sand_bounds(world), title, error);
    silt_world_destroy(world);
    return done;
}

bool clip_parse(Clip *clip, const char *text, size_t size, silt_error *error) {
    if (size > MAX_CLIP_BYTES) return refuse_size(error, "MB of text", MAX_CLIP_BYTES / 1000000);
    if (size && memchr(text, 0, size)) return take_scene(clip, text, size, error); /* UTF-16, or no text at all */
    char *clean = clip_text_clean(text, size);
    if (!clean) return set_no_memory(error);
    const bool done =
        is_old_stamp(clean) ? take_old_stamp(clip, clean, error) : take_scene(clip, clean, strlen(clean), error);
    free(clean);
    return done;
}

void clip_rotate(Clip *clip) {
    const int32_t width = clip->width;
    clip->width = clip->height;
    clip->height = width;
    clip->orientation.quarter_turns = (clip->orientation.quarter_turns + 1) % 4;
}

void clip_mirror(Clip *clip) {
    clip->orientation = (Orientation){!clip->orientation.is_mirrored, (4 - clip->orientation.quarter_turns) % 4};
}

silt_rect clip_bounds(const Clip *clip, CellPoint middle) {
    return (silt_rect){middle.x - clip->width / 2, middle.y - clip->height / 2, clip->width, clip->height};
}

bool clip_color_at(const Clip *clip, int32_t x, int32_t y, silt_color *color) {
    if (x < 0 || y < 0 || x >= clip->width || y >= clip->height) return false;
    const Placement forth = clip_placement(clip, 0, 0);
    const Placement back = {orientation_inverse(forth.orientation), forth.to, forth.from};
    const silt_point at = place_point(&back, x + 0.5, y + 0.5);
    const ClipColor cell = clip->preview[(size_t)at.y * (size_t)(2 * forth.from.x) + (size_t)at.x];
    *color = cell.color;
    return cell.is_filled;
}

bool clip_draw_thumbnail(const Clip *clip, const silt_image *image, silt_error *error) {
    silt_world *world = silt_world_create(silt_scene_desc(clip->scene), &one_thread, error);
    silt_renderer *renderer = world ? silt_renderer_create(&one_thread, error) : NULL;
    const bool done = renderer && silt_draw(renderer, world, NULL, image, error);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
    return done;
}
