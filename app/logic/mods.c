#include "logic/mods.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char text_name[] = "text";

static bool refuse(silt_error *error, silt_status status, const char *message) {
    error->status = status;
    snprintf(error->message, sizeof error->message, "%s", message);
    return false;
}

static bool lack_memory(silt_error *error) { return refuse(error, SILT_ERROR_MEMORY, "There is not enough memory."); }

silt_material *mods_list(const silt_world *world) {
    size_t count = silt_material_count(world);
    silt_material *materials = calloc(count + 1, sizeof *materials);
    for (size_t id = 0; materials && id < count; id++) materials[id] = *silt_material_get(world, (silt_material_id)id);
    return materials;
}

static bool install(Session *session, const silt_material *materials, size_t count) {
    return session_apply(session, &(silt_command){SILT_COMMAND_MATERIALS, {.materials = {materials, count}}});
}

static void pass_warning(void *session, const char *message) { session_tell(session, false, "%s", message); }

/* `source` is the path of a file, or the text itself. */
static silt_scene *read_over(Session *session, const char *source, bool is_path, silt_error *error) {
    if (!silt_world_has_sand(session->world)) {
        refuse(error, SILT_ERROR_INVALID, "This world has no sand, so it has no use for materials.");
        return NULL;
    }
    silt_material *present = mods_list(session->world);
    if (!present) {
        lack_memory(error);
        return NULL;
    }
    silt_scene_options options = {.name = text_name,
                                  .warn = pass_warning,
                                  .user = session,
                                  .materials = present,
                                  .material_count = silt_material_count(session->world)};
    silt_scene *scene =
        is_path ? silt_scene_load(source, &options, error) : silt_scene_parse(source, strlen(source), &options, error);
    free(present);
    return scene;
}

/* Read on its own, a file shows what it leaves out of its materials: a rule that was deleted since it was last read. */
static void take_whole_definitions(const silt_world *world, const char *path, silt_material *materials,
                                   silt_scene **alone) {
    silt_scene *built_in = silt_scene_parse("", 0, NULL, NULL);
    *alone = built_in ? silt_scene_load(path, NULL, NULL) : NULL;
    if (*alone) {
        const silt_world_desc *desc = silt_scene_desc(*alone);
        for (size_t i = silt_scene_desc(built_in)->material_count; i < desc->material_count; i++) {
            silt_material_id id = silt_material_find(world, desc->materials[i].name);
            if (id != SILT_NO_MATERIAL) materials[id] = desc->materials[i];
        }
    }
    silt_scene_destroy(built_in);
}

static bool install_file(Session *session, const char *path, const silt_world_desc *desc) {
    silt_material *materials = malloc(desc->material_count * sizeof *materials);
    if (!materials) {
        session_tell(session, true, "There is not enough memory.");
        return false;
    }
    memcpy(materials, desc->materials, desc->material_count * sizeof *materials);
    silt_scene *alone;
    take_whole_definitions(session->world, path, materials, &alone);
    session_begin_action(session);
    bool done = install(session, materials, desc->material_count);
    silt_scene_destroy(alone);
    free(materials);
    return done;
}

bool mods_apply_file(Session *session, const char *path) {
    silt_error error;
    size_t before = silt_material_count(session->world);
    silt_scene *scene = read_over(session, path, true, &error);
    if (!scene) session_tell(session, true, "%s", error.message);
    bool done = scene && install_file(session, path, silt_scene_desc(scene));
    silt_scene_destroy(scene);
    if (!done) return false;
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    size_t added = silt_material_count(session->world) - before;
    if (added)
        session_tell(session, false, "Read %s: %zu new material%s.", name, added, added == 1 ? "" : "s");
    else
        session_tell(session, false, "Read the materials of %s.", name);
    return true;
}

/* Text in a box has no numbers beside its lines, so `text:3:5: cause` becomes the cause and the line itself. */
static void quote_line(const char *text, silt_error *error) {
    enum { MOST_QUOTED = 200 };
    const silt_error plain = *error;
    const char *cause = strstr(plain.message, ": ");
    if (!cause || strncmp(plain.message, text_name, strlen(text_name)) != 0) return;
    long line = strtol(plain.message + sizeof text_name, NULL, 10);
    if (line < 1) return;
    for (long at = 1; at < line && *text; text++) at += *text == '\n';
    text += strspn(text, " ");
    size_t length = strcspn(text, "\r\n");
    snprintf(error->message, sizeof error->message, "Line %ld: %.700s\n%.*s", line, cause + 2,
             length <= MOST_QUOTED ? (int)length : 0, text);
}

bool mods_apply_text(Session *session, const char *text, silt_error *error) {
    silt_scene *scene = read_over(session, text, false, error);
    if (!scene) {
        quote_line(text, error);
        return false;
    }
    session_begin_action(session);
    bool done = install(session, silt_scene_desc(scene)->materials, silt_scene_desc(scene)->material_count) ||
                refuse(error, SILT_ERROR_INVALID, "The world could not take these materials.");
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

/* For between single quotes, where YAML has one escape. */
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
        refuse(error, SILT_ERROR_INVALID, "The new material needs a name.");
    else if (silt_material_find(session->world, name) != SILT_NO_MATERIAL)
        refuse(error, SILT_ERROR_INVALID, "There is a material of that name already.");
    else
        done = mods_apply_text(session, text, error);
    return done ? (silt_material_id)(silt_material_count(session->world) - 1) : SILT_NO_MATERIAL;
}

typedef struct Room {
    char *next;
    size_t left;
} Room;

static bool fill_room(void *user, const void *bytes, size_t size) {
    Room *room = user;
    if (size > room->left) return false;
    memcpy(room->next, bytes, size);
    room->next += size, room->left -= size;
    return true;
}

bool mods_write_text(const silt_material *material, char *text, size_t capacity) {
    Room room = {text, capacity - 1};
    silt_output *output = silt_output_open_sink(&(silt_sink){fill_room, &room}, NULL, NULL);
    bool done = output && silt_write_materials(output, material, 1, NULL) && silt_output_commit(output, NULL);
    silt_output_destroy(output);
    text[done ? capacity - 1 - room.left : 0] = 0;
    return done;
}

/* The materials that a file must hold. */
typedef struct Needs {
    const silt_world *world;
    size_t built_in_count, count;
    silt_material *materials;
    bool held[SILT_MAX_MATERIALS];
} Needs;

static void hold(Needs *needs, size_t id) {
    if (!needs->held[id]) needs->materials[needs->count++] = *silt_material_get(needs->world, (silt_material_id)id);
    needs->held[id] = true;
}

static bool is_carried_by(const Needs *needs, size_t id, const char *trait) {
    return silt_material_has_trait(silt_material_get(needs->world, (silt_material_id)id), trait);
}

/* A trait is known only where something carries it, so it needs its first carrier. */
static void need(Needs *needs, const char *name) {
    if (!name) return;
    size_t id = silt_material_find(needs->world, name), count = silt_material_count(needs->world);
    if (id == SILT_NO_MATERIAL)
        for (id = 0; id < count && !is_carried_by(needs, id, name);) id++;
    if (id >= needs->built_in_count && id < count) hold(needs, id);
}

static void need_all_named_by(Needs *needs, const silt_material *material) {
    need(needs, material->leaves);
    need(needs, material->rubble);
    for (size_t i = 0; i < material->threshold_count; i++) need(needs, material->thresholds[i].becomes);
    for (size_t i = 0; i < material->rule_count; i++) {
        const silt_rule *rule = &material->rules[i];
        need(needs, rule->touching);
        need(needs, rule->crowd.of);
        need(needs, rule->becomes);
        need(needs, rule->other_becomes);
    }
}

bool mods_export(const silt_world *world, silt_material_id id, const char *path, silt_error *error) {
    silt_scene *built_in = silt_scene_parse("", 0, NULL, error);
    if (!built_in) return false;
    size_t built_in_count = silt_scene_desc(built_in)->material_count;
    silt_scene_destroy(built_in);
    silt_material *room = calloc(silt_material_count(world), sizeof *room);
    if (!room) return lack_memory(error);
    Needs needs = {world, built_in_count, .materials = room};
    hold(&needs, id);
    for (size_t i = 0; i < needs.count; i++) need_all_named_by(&needs, &needs.materials[i]);
    silt_output *output = silt_output_open(path, NULL, error);
    bool done = output && silt_write_materials(output, needs.materials, needs.count, error) &&
                silt_output_commit(output, error);
    silt_output_destroy(output);
    free(room);
    return done;
}
