/* The public functions of silt/scene.h. */
#include "silt/scene.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "scene/content.h"
#include "scene/files.h"
#include "scene/materials/traits.h"
#include "scene/override.h"
#include "scene/sand/limits.h"
#include "scene/yaml/number.h"
#include "scene/yaml/suggest.h"
#include "silt/creature.h"

extern const EmbeddedFiles embedded_scenes, embedded_presets, embedded_creatures;

/* `unused_error` stands in for an error that the caller does not want. */
static Reader reader_create(const silt_scene_options *options, silt_error *error, silt_error *unused_error) {
    static const silt_scene_options defaults = {0};
    if (!options) options = &defaults;
    Reader reader = {.options = options,
                     .error = error ? error : unused_error,
                     .scratch = {.allocator = options->allocator},
                     .material_ids = {.allocator = options->allocator},
                     .synonym_ids = {.allocator = options->allocator},
                     .type_ids = {.allocator = options->allocator},
                     .body_definitions = {.allocator = options->allocator}};
    reader.scene = memory_get(&options->allocator, 1, sizeof *reader.scene, "a scene", reader.error);
    if (reader.scene) reader.scene->arena.allocator = options->allocator;
    return reader;
}

/* `root` is null if the parsing failed. */
static silt_scene *reader_finish(Reader *reader, const Node *root, const char *path) {
    const char *folder = root ? root->location.source->folder : "";
    for (size_t i = 0; root && i < reader->options->override_count; i++)
        root = override_apply(reader, root, reader->options->overrides[i], folder);
    bool ok = root && limits_check_patterns(reader, root) && content_read(reader, root, path);
    names_release(&reader->material_ids);
    names_release(&reader->synonym_ids);
    names_release(&reader->type_ids);
    names_release(&reader->body_definitions);
    memory_release(&reader->scratch.allocator, reader->body_mentions.items);
    memory_release(&reader->scratch.allocator, reader->parsed.items);
    memory_release(&reader->scratch.allocator, reader->diet_names.items);
    memory_release(&reader->scratch.allocator, reader->spawns.items);
    memory_release(&reader->scratch.allocator, reader->rules_awaiting_aux.items);
    traits_release(reader);
    arena_release(&reader->scratch);
    if (ok) return reader->scene;
    silt_scene_destroy(reader->scene);
    return NULL;
}

silt_scene *silt_scene_parse(const char *text, size_t size, const silt_scene_options *options, silt_error *error) {
    assert(text || !size);
    silt_error unused_error;
    Reader reader = reader_create(options, error, &unused_error);
    if (!reader.scene) return NULL;
    Source source = {.name = reader.options->name ? reader.options->name : "scene",
                     .folder = reader.options->folder ? reader.options->folder : ""};
    return reader_finish(&reader, file_parse_bytes(&reader, source, text, size), NULL);
}

static const Node *parse_builtin_scene(Reader *reader, const char *name) {
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < embedded_scenes.count + embedded_presets.count; i++) {
        bool is_preset = i >= embedded_scenes.count;
        const EmbeddedFile *file =
            is_preset ? &embedded_presets.files[i - embedded_scenes.count] : &embedded_scenes.files[i];
        if (names_equal(name, file->stem)) return file_parse_builtin(reader, file);
        suggest_candidate(&suggestion, file->stem);
    }
    Source source = {.name = name};
    reject(reader, (SourceLocation){.source = &source}, "there is no such file or built-in scene; %s",
           suggest_advice(&suggestion).text);
    reader->error->status = SILT_ERROR_FILE;
    return NULL;
}

silt_scene *silt_scene_load(const char *source, const silt_scene_options *options, silt_error *error) {
    assert(source);
    silt_error unused_error;
    Reader reader = reader_create(options, error, &unused_error);
    if (!reader.scene) return NULL;
    FileIdentity file;
    if (file_identify(source, &file) || strpbrk(source, "./"))
        return reader_finish(&reader, file_parse(&reader, NULL, source), source);
    return reader_finish(&reader, parse_builtin_scene(&reader, source), NULL);
}

silt_scene *silt_scene_builtin(const char *name, const silt_scene_options *options, silt_error *error) {
    assert(name);
    silt_error unused_error;
    Reader reader = reader_create(options, error, &unused_error);
    return reader.scene ? reader_finish(&reader, parse_builtin_scene(&reader, name), NULL) : NULL;
}

silt_scene *silt_builtin_creatures(const silt_allocator *allocator, silt_error *error) {
    const silt_scene_options options = {.allocator = allocator ? *allocator : (silt_allocator){0}};
    silt_error unused_error;
    Reader reader = reader_create(&options, error, &unused_error);
    return reader.scene ? reader_finish(&reader, file_parse_builtin(&reader, &embedded_creatures.files[0]), NULL)
                        : NULL;
}

void silt_scene_destroy(silt_scene *scene) {
    if (!scene) return;
    silt_allocator allocator = scene->arena.allocator;
    memory_release(&allocator, scene->start);
    memory_release(&allocator, scene->timeline);
    arena_release(&scene->arena);
    memory_release(&allocator, scene);
}

const silt_world_desc *silt_scene_desc(const silt_scene *scene) { return &scene->desc; }

const char *silt_scene_title(const silt_scene *scene) { return scene->title; }

const char *silt_scene_about(const silt_scene *scene) { return scene->about; }

const char *silt_builtin_scene_name(size_t index) {
    return index < embedded_scenes.count ? embedded_scenes.files[index].stem : NULL;
}

const char *silt_preset_name(size_t index) {
    return index < embedded_presets.count ? embedded_presets.files[index].stem : NULL;
}

bool silt_parse_number(const char *text, double *value) { return number_parse(text, value) && isfinite(*value); }

bool silt_parse_unsigned(const char *text, uint64_t *value) { return number_parse_unsigned(text, value); }

silt_world *silt_world_from_text(const char *text, const silt_runtime *runtime, silt_error *error) {
    assert(text);
    silt_scene_options options = {0};
    if (runtime) options.allocator = runtime->allocator;
    silt_scene *scene = silt_scene_parse(text, strlen(text), &options, error);
    silt_world *world = scene ? silt_world_create(&scene->desc, runtime, error) : NULL;
    silt_scene_destroy(scene);
    return world;
}
