/* Materials and scenes as JSON arrays, with one item on each line. */
#include <assert.h>
#include <stdio.h>

#include "io/output/format.h"
#include "silt/scene.h"

static void begin_item(silt_output *output, size_t index, const char *name) {
    put_literal(output, index ? ",\n {\"name\": " : "{\"name\": ");
    put_json_text(output, name);
}

static void put_key(silt_output *output, const char *key) {
    put_literal(output, ", ");
    put_json_text(output, key);
    put_literal(output, ": ");
}

static void put_text_member(silt_output *output, const char *key, const char *text) {
    put_key(output, key);
    put_json_text(output, text);
}

static void put_number_member(silt_output *output, const char *key, double value) {
    put_key(output, key);
    put_json_number(output, value);
}

static void put_material_members(silt_output *output, const silt_material *material) {
    char text[FORMAT_NUMBER_ROOM];
    put_text_member(output, "family", silt_family_name(material->family));
    snprintf(text, sizeof text, "#%02x%02x%02x", material->color.r, material->color.g, material->color.b);
    put_text_member(output, "color", text);
    snprintf(text, sizeof text, "[%d, %d]", material->shade[0], material->shade[1]);
    put_key(output, "shade");
    put_literal(output, text);
    put_number_member(output, "density", material->density);
    put_number_member(output, "spread", material->spread);
    put_key(output, "traits");
    put_literal(output, "[");
    for (size_t i = 0; i < material->trait_count; i++) {
        put_literal(output, i ? ", " : "");
        put_json_text(output, material->traits[i]);
    }
    put_literal(output, "]");
    put_number_member(output, "temperature", material->temperature);
    put_text_member(output, "group", material->group);
    put_text_member(output, "help", material->help);
}

bool silt_write_material_list(silt_output *output, const silt_material *materials, size_t count, silt_error *error) {
    assert(output && (materials || !count));
    put_literal(output, "[");
    for (size_t i = 0; i < count; i++) {
        begin_item(output, i, materials[i].name);
        put_material_members(output, &materials[i]);
        put_literal(output, "}");
    }
    put_literal(output, "]\n");
    return stream_ok(output, error);
}

bool silt_write_scene_list(silt_output *output, silt_error *error) {
    assert(output);
    const silt_scene_options options = {.allocator = output->allocator};
    put_literal(output, "[");
    for (size_t i = 0; silt_builtin_scene_name(i) && stream_ok(output, NULL); i++) {
        silt_scene *scene = silt_scene_load(silt_builtin_scene_name(i), &options, &output->failure);
        if (!scene) break;
        begin_item(output, i, silt_builtin_scene_name(i));
        put_text_member(output, "title", silt_scene_title(scene));
        put_text_member(output, "about", silt_scene_about(scene));
        put_literal(output, "}");
        silt_scene_destroy(scene);
    }
    put_literal(output, "]\n");
    return stream_ok(output, error);
}
