#include "save/state.h"

#include "core/error.h"
#include "world/encoding/records.h"
#include "world/fields.h"
#include "world/goal.h"
#include "world/signs.h"
#include "world/world.h"

/* Leaves room for any number of further ticks to be counted. */
static const uint64_t max_ticks = (uint64_t)1 << 46;

static void write_description(Codec *codec, const silt_world *world) {
    silt_setting *settings = arena_get(&codec->arena, silt_tunable_count(), sizeof *settings, codec->error);
    silt_timed_command *timeline = arena_get(&codec->arena, world->timeline.count, sizeof *timeline, codec->error);
    if (!codec_check(codec, settings && timeline) || !settings || !timeline) return;
    for (size_t i = 0; i < silt_tunable_count(); i++) settings[i] = settings_get(&world->settings, silt_tunable_at(i));
    for (size_t i = 0; i < world->timeline.count; i++) timeline[i] = *world->timeline.pending[i];
    silt_world_desc desc = {.seed = world->seed,
                            .sand = world->sand != NULL,
                            .dots = world->dots != NULL,
                            .settings = settings,
                            .setting_count = silt_tunable_count(),
                            .materials = silt_material_get(world, 0),
                            .material_count = silt_material_count(world),
                            .types = silt_dot_type_get(world, 0),
                            .type_count = silt_dot_type_count(world),
                            .probes = world->probes,
                            .probe_count = world->probe_count,
                            .timeline = timeline,
                            .timeline_count = world->timeline.count};
    code_description(codec, &desc);
}

static const silt_hook *hook_of(const silt_world *world, size_t id) {
    if (id >= silt_material_count(world)) return NULL;
    const MaterialTable *table = &world->sand->materials;
    const silt_hook *hook = &table->by_rank[table->rank_of[id]].hook;
    return hook->run ? hook : NULL;
}

static const silt_hook *find_hook(Codec *codec, const silt_load_options *options, const char *name,
                                  const char *material) {
    for (size_t i = 0; i < options->hook_count; i++)
        if (options->hooks[i].name && names_equal(options->hooks[i].name, name)) return &options->hooks[i];
    codec_check(codec, fail(codec->error, SILT_ERROR_UNSUPPORTED,
                            "its material '%s' needs the hook '%s', which only the program that saved it has", material,
                            name));
    return NULL;
}

static void read_hooks(Codec *codec, silt_world *world, const silt_load_options *options,
                       const silt_world *hook_source) {
    for (silt_material_id id = 1; id < silt_material_count(world) && !codec->failed; id++) {
        const char *name = codec_text(codec, NULL);
        const silt_hook *hook = NULL;
        if (hook_source)
            hook = hook_of(hook_source, id);
        else if (name)
            hook = find_hook(codec, options, name, silt_material_get(world, id)->name);
        if (hook) codec_check(codec, silt_world_set_hook(world, id, hook, codec->error));
    }
}

static void code_fields(Codec *codec, silt_world *world) {
    size_t count = (size_t)codec_varint(codec, world->fields.count, SILT_MAX_FIELDS, "the number of fields");
    for (size_t i = 0; i < count; i++) {
        silt_field field = codec->reading ? (silt_field){0} : world->fields.items[i];
        code_field(codec, &field);
        if (codec->reading && !codec->failed)
            codec_check(codec, field_check(world, &field, codec->error) &&
                                   list_push(&world->runtime.allocator, &world->fields, field, codec->error));
    }
}

static void code_contents(Codec *codec, silt_world *world) {
    uint64_t counters[2 + SILT_EVENT_KIND_COUNT] = {world->tick, world->commands_this_tick};
    for (int kind = 0; kind < SILT_EVENT_KIND_COUNT; kind++) counters[2 + kind] = world->log.totals[kind];
    size_t count = (size_t)codec_varint(codec, LENGTH(counters), LENGTH(counters), "the number of counters");
    for (size_t i = 0; i < count; i++) CODE_VARINT(codec, counters[i], i ? UINT64_MAX : max_ticks);
    if (codec->reading) {
        world->tick = counters[0];
        world->commands_this_tick = counters[1];
        for (int kind = 0; kind < SILT_EVENT_KIND_COUNT; kind++) world->log.totals[kind] = counters[2 + kind];
    }
    if (world->sand) code_cells(codec, world);
    if (world->dots || codec->version >= 3) code_fields(codec, world);
    if (world->dots) code_dots(codec, world);
    if (codec->version < 3) return;
    signs_code(codec, world);
    goal_code(codec, world);
}

void state_write(Codec *codec, const silt_world *world) {
    write_description(codec, world);
    for (size_t id = 1; id < silt_material_count(world); id++)
        codec_text(codec, hook_of(world, id) ? hook_of(world, id)->name : NULL);
    code_contents(codec, (silt_world *)world);
}

/* Each cell takes two bytes at least, so a grid that is only claimed is refused before it is made. */
static void require_room_for_cells(Codec *codec, const silt_world_desc *desc) {
    for (size_t i = 0; desc->sand && i < desc->setting_count; i++) {
        const silt_setting *setting = &desc->settings[i];
        if (setting->key && names_equal(setting->key, "sand.size"))
            codec_require(codec, 2 * setting->value[0] * setting->value[1] <= (double)codec->left, "the grid's size");
    }
}

static void add_settings(Codec *codec, silt_world_desc *desc, const silt_setting *added, size_t count) {
    silt_setting *all = arena_get(&codec->arena, desc->setting_count + count, sizeof *all, codec->error);
    if (!codec_check(codec, all != NULL) || !all) return;
    for (size_t i = 0; i < desc->setting_count; i++) all[i] = desc->settings[i];
    for (size_t i = 0; i < count; i++) all[desc->setting_count++] = added[i];
    desc->settings = all;
}

/* Worlds of format 1 were built without jets or coupling. Before format 3, hunters had the gain and the upkeep of any
 * other dot, and a world that was balanced for that might not feed them. */
static void migrate_settings(Codec *codec, silt_world_desc *desc) {
    const silt_setting before_2[] = {{.key = "sand.jets"}, {.key = "coupling.enabled"}};
    const silt_setting before_3[] = {{"dots.energy.hunter_gain", {1}}, {"dots.energy.hunter_upkeep", {1}}};
    if (codec->version < 2) add_settings(codec, desc, before_2, LENGTH(before_2));
    if (codec->version < 3) add_settings(codec, desc, before_3, LENGTH(before_3));
}

silt_world *state_read(Codec *codec, const silt_load_options *options, const silt_world *hook_source) {
    silt_world_desc desc = {0};
    code_description(codec, &desc);
    migrate_settings(codec, &desc);
    require_room_for_cells(codec, &desc);
    silt_world *world = codec->failed ? NULL : world_create_bare(&desc, options->runtime, codec->error);
    if (!world) {
        codec->failed = true;
        return NULL;
    }
    read_hooks(codec, world, options, hook_source);
    code_contents(codec, world);
    if (!codec->failed) return world;
    silt_world_destroy(world);
    return NULL;
}
