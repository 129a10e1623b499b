/* A world as a scene. Each key of the scene begins its own line, so a part that has nothing to say writes nothing. */
#include <assert.h>

#include "core/error.h"
#include "export/goal.h"
#include "export/scene/writer.h"
#include "silt/creature.h"

void entry_numbers(Entries *entries, const char *key, const double *values, size_t count) {
    Entries list = entries_list(entries, key);
    for (size_t i = 0; i < count; i++) entry_number(&list, NULL, values[i]);
    entries_end(&list);
}

static void put_probes(const Writer *writer) {
    Entries map = {writer->output, true, "\n  probes:\n    ", "\n    ", ""};
    for (size_t i = 0; i < writer->world->probe_count; i++) {
        const silt_probe *probe = &writer->world->probes[i];
        if (writer_has(writer, (Vec2){probe->x, probe->y}, true))
            entry_pair(&map, probe->name, probe->x - writer->region.x, probe->y - writer->region.y);
    }
}

static bool put_sand(Writer *writer) {
    silt_output *output = writer->output;
    Entries settings = entries_items(output, "\nsand:\n  ", "\n  ");
    Entries strokes = entries_items(output, "\n  paint:\n    - ", "\n    - ");
    Entries joints = entries_items(output, "\n  joints:\n    - ", "\n    - ");
    Entries fields = entries_items(output, "\n  fields:\n    - ", "\n    - ");
    put_settings(writer, &settings, "sand");
    if (!put_cells(writer, &strokes) || !put_bodies(writer, &strokes)) return false;
    put_joints(writer, &joints);
    put_fields(writer, &fields, true);
    put_probes(writer);
    return true;
}

static bool put_dots_layer(Writer *writer) {
    silt_output *output = writer->output;
    Entries settings = entries_items(output, "\ndots:\n  ", "\n  ");
    Entries fields = entries_items(output, "\n  fields:\n    - ", "\n    - ");
    Entries dots = entries_items(output, "\n  place:\n    - ", "\n    - ");
    put_settings(writer, &settings, "dots");
    put_fields(writer, &fields, false);
    return put_dots(writer, &dots);
}

static void put_sign(Entries *list, const silt_sign *sign) {
    Entries map = entries_map(list, NULL);
    entry_pair(&map, "at", sign->x, sign->y);
    entry_text(&map, "text", sign->text);
    entries_end(&map);
}

static void put_signs(const Writer *writer) {
    Entries list = entries_items(writer->output, "\nsigns:\n  - ", "\n  - ");
    for (size_t i = 0; i < silt_sign_count(writer->world); i++) {
        const silt_sign sign = silt_sign_at(writer->world, i);
        if (writer_has(writer, (Vec2){sign.x, sign.y}, true))
            put_sign(&list, &(silt_sign){sign.x - writer->region.x, sign.y - writer->region.y, sign.text});
    }
}

static void put_group(const Writer *writer, const char *group, const char *heading) {
    Entries settings = entries_items(writer->output, heading, "\n  ");
    put_settings(writer, &settings, group);
}

static bool put_scene(Writer *writer, const silt_write_scene_options *options) {
    const silt_world *world = writer->world;
    Entries top = entries_block(writer->output, "\n");
    put_literal(writer->output, "# A scene for Silt");
    if (options->title && *options->title) entry_text(&top, "title", options->title);
    if (options->about && *options->about) entry_text(&top, "about", options->about);
    entry_whole(&top, "seed", world->seed);
    put_group(writer, "look", "\nlook:\n  ");
    put_group(writer, "sound", "\nsound:\n  ");
    if (world->sand && writer->has_dots) put_group(writer, "coupling", "\ncoupling:\n  ");
    Used used;
    find_used(writer, &used);
    if ((world->sand && !put_materials(writer, &used)) || !put_types(writer, &used)) return false;
    if (world->sand && !put_sand(writer)) return false;
    if (writer->has_dots && !put_dots_layer(writer)) return false;
    put_signs(writer);
    if (writer->is_whole && !put_events(writer)) return false;
    put_literal(writer->output, "\n");
    if (writer->is_whole) put_goal(writer->output, world);
    return true;
}

static bool choose_region(Writer *writer, silt_rect wanted) {
    const silt_world *world = writer->world;
    const int *size = world->sand ? world->settings.sand.size : world->settings.dots.size;
    writer->is_whole = !wanted.x && !wanted.y && !wanted.width && !wanted.height;
    if (writer->is_whole) wanted = (silt_rect){0, 0, size[0], size[1]};
    const int left = max_int(wanted.x, 0), top = max_int(wanted.y, 0);
    const double right = min_double((double)wanted.x + wanted.width, size[0]);
    const double bottom = min_double((double)wanted.y + wanted.height, size[1]);
    if (right <= left || bottom <= top)
        return fail(writer->error, SILT_ERROR_INVALID, "the region of %d x %d at (%d, %d) has no part of the world",
                    wanted.width, wanted.height, wanted.x, wanted.y);
    writer->region = (silt_rect){left, top, (int)right - left, (int)bottom - top};
    writer->has_dots = world->dots && (writer->is_whole || !world->sand || region_has_dots(writer));
    return true;
}

/* Passes the text on, as long as the reader would take that much. */
typedef struct Meter {
    silt_output *output;
    size_t bytes;
} Meter;

static bool pass_on(void *user, const void *bytes, size_t size) {
    Meter *meter = user;
    meter->bytes += size;
    return meter->bytes <= SILT_MAX_SCENE_BYTES && silt_output_write(meter->output, bytes, size, NULL);
}

static bool put_metered(Writer *writer, silt_output *output, const silt_write_scene_options *options) {
    Meter meter = {output, 0};
    writer->output = silt_output_open_sink(&(silt_sink){pass_on, &meter}, &writer->scratch.allocator, writer->error);
    const bool done = writer->output && put_scene(writer, options) && silt_output_finish(writer->output, NULL);
    silt_output_destroy(writer->output);
    if (meter.bytes <= SILT_MAX_SCENE_BYTES) return done;
    return fail(writer->error, SILT_ERROR_INVALID, "this is too much for a scene, which holds %d MB; a save holds more",
                SILT_MAX_SCENE_BYTES / 1000000);
}

bool silt_write_scene(silt_output *output, const silt_world *world, const silt_write_scene_options *options,
                      silt_error *error) {
    assert(output && world);
    static const silt_write_scene_options defaults = {0};
    if (!options) options = &defaults;
    silt_error cause = {0};
    Writer writer = {.world = world, .scratch.allocator = world->runtime.allocator, .error = &cause};
    silt_scene *builtin =
        choose_region(&writer, options->region) ? silt_builtin_creatures(&world->runtime.allocator, &cause) : NULL;
    if (builtin) writer.builtin = silt_scene_desc(builtin);
    const bool done = builtin && put_metered(&writer, output, options);
    silt_scene_destroy(builtin);
    arena_release(&writer.scratch);
    if (done || cause.status == SILT_OK) return output_ok(output, error);
    silt_output_fail(output, &cause);
    if (error) *error = cause;
    return false;
}
