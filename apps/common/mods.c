#include "common/mods.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/errors.h"

static const char text_name[] = "text";

silt_material *mods_list(const silt_world *world) {
    size_t count = silt_material_count(world);
    silt_material *materials = calloc(count + 1, sizeof *materials);
    for (size_t id = 0; materials && id < count; id++) materials[id] = *silt_material_get(world, (silt_material_id)id);
    return materials;
}

static bool install(Session *session, const silt_material *materials, size_t count) {
    return session_apply(session, &(silt_command){SILT_COMMAND_MATERIALS, {.materials = {materials, count}}});
}

static void pass_warning(void *session, const char *message) { session_notify(session, false, "%s", message); }

/* `source` is a path for `load` to read or, if `load` is null, the text itself. */
static silt_scene *read_over(Session *session, const char *source, SceneLoader *load, silt_error *error) {
    if (!silt_world_has_sand(session->world)) {
        set_error(error, SILT_ERROR_INVALID, "This world has no sand, so it has no use for materials.");
        return NULL;
    }
    silt_material *present = mods_list(session->world);
    if (!present) {
        set_no_memory(error);
        return NULL;
    }
    silt_scene_options options = {.name = text_name,
                                  .warn = pass_warning,
                                  .user = session,
                                  .materials = present,
                                  .material_count = silt_material_count(session->world)};
    silt_scene *scene =
        load ? load(source, &options, error) : silt_scene_parse(source, strlen(source), &options, error);
    free(present);
    return scene;
}

static bool install_scene(Session *session, const silt_scene *scene) {
    session_begin_action(session);
    return install(session, silt_scene_desc(scene)->materials, silt_scene_desc(scene)->material_count);
}

bool mods_apply_file(Session *session, const char *path, SceneLoader *load) {
    silt_error error;
    size_t before = silt_material_count(session->world);
    silt_scene *scene = read_over(session, path, load, &error);
    if (!scene) session_notify(session, true, "%s", error.message);
    bool done = scene && install_scene(session, scene);
    silt_scene_destroy(scene);
    if (!done) return false;
    const char *name = path_name(path);
    size_t added = silt_material_count(session->world) - before;
    if (added)
        session_notify(session, false, "Read %s: %zu new material%s.", name, added, added == 1 ? "" : "s");
    else
        session_notify(session, false, "Read the materials of %s.", name);
    return true;
}

/* The editor shows no line numbers, so `text:3:5: cause` is rewritten as the cause followed by the line itself. */
static void quote_line(const char *text, silt_error *error) {
    enum { MAX_QUOTED = 200 };
    const silt_error plain = *error;
    const char *cause = strstr(plain.message, ": ");
    if (!cause || strncmp(plain.message, text_name, strlen(text_name)) != 0) return;
    long line = strtol(plain.message + sizeof text_name, NULL, 10);
    if (line < 1) return;
    for (long at = 1; at < line && *text; text++) at += *text == '\n';
    text += strspn(text, " ");
    size_t length = strcspn(text, "\r\n");
    snprintf(error->message, sizeof error->message, "Line %ld: %.700s\n%.*s", line, cause + 2,
             length <= MAX_QUOTED ? (int)length : 0, text);
}

bool mods_apply_text(Session *session, const char *text, silt_error *error) {
    silt_scene *scene = read_over(session, text, NULL, error);
    if (!scene) {
        quote_line(text, error);
        return false;
    }
    bool done = install_scene(session, scene) ||
                set_error(error, SILT_ERROR_INVALID, "The world could not take these materials.");
    silt_scene_destroy(scene);
    return done;
}

bool mods_change(Session *session, silt_material_id id, const silt_material *material) {
    silt_material *materials = mods_list(session->world);
    if (!materials) return false;
    materials[id] = *material;
    bool done = install(session, materials, silt_material_count(session->world));
    free(materials);
    return done;
}

enum { QUOTED_BYTES = 2 * SILT_MAX_NAME };

/* Escapes a name for a single-quoted YAML string. */
static void double_quotes(const char *name, char quoted[QUOTED_BYTES]) {
    for (size_t i = 0; name[i] && i < SILT_MAX_NAME - 1; i++) {
        if (name[i] == '\'') *quoted++ = '\'';
        *quoted++ = name[i];
    }
    *quoted = 0;
}

silt_material_id mods_copy(Session *session, silt_material_id original, const char *name, silt_error *error) {
    char new_name[QUOTED_BYTES], old_name[QUOTED_BYTES], text[3 * QUOTED_BYTES];
    double_quotes(name, new_name);
    double_quotes(silt_material_get(session->world, original)->name, old_name);
    snprintf(text, sizeof text, "materials: [{name: '%s', like: '%s', group: custom}]", new_name, old_name);
    bool done = false;
    if (!name[strspn(name, " ")])
        set_error(error, SILT_ERROR_INVALID, "The new material needs a name.");
    else if (silt_material_find(session->world, name) != SILT_NO_MATERIAL)
        set_error(error, SILT_ERROR_INVALID, "There is a material of that name already.");
    else
        done = mods_apply_text(session, text, error);
    return done ? (silt_material_id)(silt_material_count(session->world) - 1) : SILT_NO_MATERIAL;
}
