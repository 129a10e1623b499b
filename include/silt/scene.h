/* Scenes: YAML or JSON, read and checked into the description of a world.
 *
 * A fault in a scene is SILT_ERROR_INVALID, and its message names the place. A text that a callback gets lasts only for
 * the call. */
#ifndef SILT_SCENE_H
#define SILT_SCENE_H

#include "silt/output.h"
#include "silt/world.h"

SILT_BEGIN

/* The most text that a scene and its files of materials may hold in all. */
#define SILT_MAX_SCENE_BYTES 64000000

/* Owns a description and all that it points to. */
typedef struct silt_scene silt_scene;

typedef struct silt_scene_options {
    const char *name;   /* for text in memory: the file name in messages; zeroed: "scene" */
    const char *folder; /* for text in memory: where the files that it names lie; zeroed: the working folder */

    const char *const *overrides; /* each "KEY=VALUE" replaces one value of the scene, as in "sand.size=[64, 64]" */
    size_t override_count;

    bool has_seed; /* whether `seed` replaces the scene's */
    uint64_t seed;

    /* Called for what is allowed but probably a mistake, with a message in the form of an error's. */
    void (*warn)(void *user, const char *message);
    void *user;

    silt_allocator allocator;

    /* Called, with `user`, for each file of materials that the scene names: what to watch for changes. */
    void (*uses_materials)(void *user, const char *path);

    /* Called, with `user`, for each file that is read: the scene's own, and those that it names. */
    void (*on_file)(void *user, const char *path);

    /* In place of the built-in materials, such as those of a running world, which then keep their ids. */
    const silt_material *materials;
    size_t material_count;

    /* For text from a stranger. */
    bool no_files;    /* a scene that names a file is refused, and the file is not looked for */
    size_t max_cells; /* in its grid, and in its rows in all; zeroed: the usual limits */
} silt_scene_options;

/* A file of materials is a scene too: one with no layer. `options` may be null. */
silt_scene *silt_scene_parse(const char *text, size_t size, const silt_scene_options *options, silt_error *error);

/* `source` is the path of a file or, where no such file exists, the name of a built-in scene or a preset. */
silt_scene *silt_scene_load(const char *source, const silt_scene_options *options, silt_error *error);

/* A built-in scene or a preset, whatever files there are. */
silt_scene *silt_scene_builtin(const char *name, const silt_scene_options *options, silt_error *error);

/* Accepts null. */
void silt_scene_destroy(silt_scene *scene);

/* Valid until the scene is destroyed. Its materials are the built-in ones, and then the scene's own. */
const silt_world_desc *silt_scene_desc(const silt_scene *scene);

/* The scene's `title` and `about` keys; "" where it has none. Valid until the scene is destroyed. */
const char *silt_scene_title(const silt_scene *scene);
const char *silt_scene_about(const silt_scene *scene);

/* The built-in scenes, in the order of their names. Null past the last. */
const char *silt_builtin_scene_name(size_t index);

/* Likewise the presets of the dots layer, each of which is a scene too. */
const char *silt_preset_name(size_t index);

/* Each reads a whole text as a scene reads a number, such as -0.5, 1e3, 1_000 or 0xff, whatever the locale is. They
 * return false if it is not a finite number, or not a whole one from 0 to UINT64_MAX. */
bool silt_parse_number(const char *text, double *value);
bool silt_parse_unsigned(const char *text, uint64_t *value);

/* Reads a scene from zero-terminated text, and makes its world. */
silt_world *silt_world_from_text(const char *text, const silt_runtime *runtime, silt_error *error);

typedef struct silt_write_scene_options {
    const char *title, *about; /* null or "" for none */

    /* The part to write, in cells or, without sand, in pixels; zeroed: the whole world. It becomes a world of its own
     * size, with only the materials and types that it uses, and with no events and no goal. */
    silt_rect region;
} silt_write_scene_options;

/* YAML: a scene that starts as the world is now. It keeps less than a save does; docs/scenes.md says what. `options`
 * may be null. Fails as SILT_ERROR_INVALID if the region lies outside the world, or the text would pass
 * SILT_MAX_SCENE_BYTES. */
bool silt_write_scene(silt_output *output, const silt_world *world, const silt_write_scene_options *options,
                      silt_error *error);

SILT_END

#endif
