/* What the tests of the scene reader share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "silt/scene.h"

static inline silt_scene *accepted_with(const char *text, const silt_scene_options *options) {
    silt_error error = {0};
    silt_scene *scene = silt_scene_parse(text, strlen(text), options, &error);
    assert_string_equal(error.message, "");
    assert_non_null(scene);
    return scene;
}

static inline silt_scene *accepted(const char *text) { return accepted_with(text, NULL); }

typedef struct Text {
    char text[4096];
} Text;

static inline void add_line(void *user, const char *line) {
    Text *text = user;
    size_t used = strlen(text->text);
    snprintf(text->text + used, sizeof text->text - used, "%s\n", line);
}

static inline Text warnings_of(const char *scene) {
    Text warnings = {""};
    silt_scene_destroy(accepted_with(scene, &(silt_scene_options){.warn = add_line, .user = &warnings}));
    return warnings;
}

/* The message must begin with `place` and hold `cause`. */
static inline void refused_with(const char *text, const silt_scene_options *options, const char *place,
                                const char *cause) {
    silt_error error = {0};
    silt_scene *scene = silt_scene_parse(text, strlen(text), options, &error);
    if (scene || strncmp(error.message, place, strlen(place)) != 0 || !strstr(error.message, cause))
        fail_msg("%.200s\ngave \"%s\", not \"%s ... %s\"", text, error.message, place, cause);
}

static inline void refused(const char *text, const char *place, const char *cause) {
    refused_with(text, NULL, place, cause);
}

static inline silt_material_id id_of(const silt_scene *scene, const char *name) {
    const silt_world_desc *desc = silt_scene_desc(scene);
    size_t id = 0;
    while (id < desc->material_count && strcmp(desc->materials[id].name, name) != 0) id++;
    assert_true(id < desc->material_count);
    return (silt_material_id)id;
}

static inline const silt_material *material_of(const silt_scene *scene, const char *name) {
    return &silt_scene_desc(scene)->materials[id_of(scene, name)];
}

static inline const silt_stroke *stroke_of(const silt_scene *scene, size_t index) {
    assert_true(index < silt_scene_desc(scene)->start_count);
    return &silt_scene_desc(scene)->start[index].as.paint;
}

/* One number of a setting, or -1 if the scene does not give it. */
static inline double setting_of(const silt_scene *scene, const char *key, int index) {
    const silt_world_desc *desc = silt_scene_desc(scene);
    for (size_t i = 0; i < desc->setting_count; i++)
        if (!strcmp(desc->settings[i].key, key)) return desc->settings[i].value[index];
    return -1;
}
