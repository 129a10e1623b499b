/* Materials, types, scenes and tunables as JSON arrays, with one item on each line. */
#include <assert.h>
#include <stdio.h>

#include "core/memory.h"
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

static void put_switch_member(silt_output *output, const char *key, bool value) {
    put_key(output, key);
    put_literal(output, value ? "true" : "false");
}

static void put_range_member(silt_output *output, const char *key, int least, int most) {
    put_key(output, key);
    put_json_pair(output, least, most);
}

static void put_color(silt_output *output, silt_color color) {
    char text[FORMAT_NUMBER_ROOM];
    snprintf(text, sizeof text, "#%02x%02x%02x", color.r, color.g, color.b);
    put_json_text(output, text);
}

static void put_ramp(silt_output *output, const silt_ramp *ramp) {
    put_literal(output, ramp->over == SILT_RAMP_LIFE ? "{\"over\": \"life\"" : "{\"over\": \"temperature\"");
    put_literal(output, ", \"stops\": [");
    for (size_t i = 0; i < ramp->stop_count; i++) {
        put_literal(output, i ? ", [" : "[");
        put_json_number(output, ramp->stops[i].at);
        put_literal(output, ", ");
        put_color(output, ramp->stops[i].color);
        put_literal(output, "]");
    }
    put_literal(output, "]}");
}

static void begin_with_chance(silt_output *output, size_t index, double chance) {
    put_literal(output, index ? ", {\"chance\": " : "{\"chance\": ");
    put_json_number(output, chance);
}

static void put_sides(silt_output *output, unsigned sides) {
    static const char *const names[] = {"up", "down", "left", "right"};
    put_literal(output, ", \"side\": [");
    for (size_t i = 0, listed = 0; i < LENGTH(names); i++) {
        if (!(sides >> i & 1)) continue;
        put_literal(output, listed++ ? ", " : "");
        put_json_text(output, names[i]);
    }
    put_literal(output, "]");
}

static void put_rule_members(silt_output *output, const silt_rule *rule) {
    if (rule->touching) put_text_member(output, "touching", rule->touching);
    if (rule->sides) put_sides(output, rule->sides);
    if (rule->has_above) put_number_member(output, "above", rule->above);
    if (rule->has_below) put_number_member(output, "below", rule->below);
    if (rule->has_aux) put_range_member(output, "aux", rule->aux[0], rule->aux[1]);
    if (rule->crowd.of) {
        put_literal(output, ", \"crowd\": {\"of\": ");
        put_json_text(output, rule->crowd.of);
        put_range_member(output, "count", rule->crowd.count[0], rule->crowd.count[1]);
        put_text_member(output, "around", rule->crowd.around_other ? "other" : "self");
        put_literal(output, "}");
    }
    if (rule->becomes) put_text_member(output, "becomes", rule->becomes);
    if (rule->other_becomes) put_text_member(output, "other_becomes", rule->other_becomes);
    if (rule->swap) put_switch_member(output, "swap", true);
    if (rule->has_temperature) put_number_member(output, "temperature", rule->temperature);
    if (rule->has_add_aux) put_number_member(output, "add_aux", rule->add_aux);
}

static void put_changes(silt_output *output, const silt_material *material) {
    put_range_member(output, "life", material->life[0], material->life[1]);
    if (material->leaves) put_text_member(output, "leaves", material->leaves);
    put_literal(output, ", \"heat\": [");
    for (size_t i = 0; i < material->threshold_count; i++) {
        const silt_threshold *threshold = &material->thresholds[i];
        begin_with_chance(output, i, threshold->chance);
        put_number_member(output, threshold->below ? "below" : "above", threshold->temperature);
        put_text_member(output, "becomes", threshold->becomes);
        put_literal(output, "}");
    }
    put_literal(output, "], \"rules\": [");
    for (size_t i = 0; i < material->rule_count; i++) {
        begin_with_chance(output, i, material->rules[i].chance);
        put_rule_members(output, &material->rules[i]);
        put_literal(output, "}");
    }
    put_literal(output, "]");
}

static void put_name_member(silt_output *output, const char *key, const char *name) {
    put_key(output, key);
    if (name)
        put_json_text(output, name);
    else
        put_literal(output, "null");
}

static void put_material_members(silt_output *output, const silt_material *material) {
    put_text_member(output, "family", silt_family_name(material->family));
    put_key(output, "color");
    if (material->ramp.over == SILT_RAMP_NONE)
        put_color(output, material->color);
    else
        put_ramp(output, &material->ramp);
    put_range_member(output, "shade", material->shade[0], material->shade[1]);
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
    put_switch_member(output, "displaceable", silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE));
    put_number_member(output, "viscosity", material->viscosity);
    put_number_member(output, "conductivity", material->conductivity);
    put_number_member(output, "cooling", material->cooling);
    put_switch_member(output, "holds", material->holds);
    put_number_member(output, "emission", material->emission);
    put_number_member(output, "glow", material->glow);
    put_changes(output, material);
    put_number_member(output, "explosive", material->explosive);
    put_number_member(output, "ignition", material->ignition);
    put_number_member(output, "shrapnel", material->shrapnel);
    put_number_member(output, "toughness", material->toughness);
    put_name_member(output, "rubble", material->rubble);
    put_number_member(output, "nutrition", material->nutrition);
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

bool silt_write_type_list(silt_output *output, const silt_dot_type *types, size_t count, silt_error *error) {
    assert(output && (types || !count));
    put_literal(output, "[");
    for (size_t i = 0; i < count; i++) {
        begin_item(output, i, types[i].name);
        put_key(output, "color");
        put_color(output, types[i].color);
        put_text_member(output, "help", types[i].help);
        put_number_member(output, "share", types[i].share);
        put_number_member(output, "chase", types[i].chase);
        put_number_member(output, "flee", types[i].flee);
        put_number_member(output, "sight", types[i].sight);
        put_number_member(output, "breed_cost", types[i].breed_cost);
        put_number_member(output, "cost", types[i].cost);
        put_number_member(output, "flocking", types[i].flocking);
        put_number_member(output, "diet", types[i].diet);
        put_number_member(output, "lift", types[i].lift);
        put_number_member(output, "shatters", types[i].shatters);
        put_name_member(output, "remains", types[i].remains);
        put_literal(output, "}");
    }
    put_literal(output, "]\n");
    return stream_ok(output, error);
}

static bool write_scenes(silt_output *output, const char *(*name_at)(size_t index), silt_error *error) {
    assert(output);
    const silt_scene_options options = {.allocator = output->allocator};
    put_literal(output, "[");
    for (size_t i = 0; name_at(i) && stream_ok(output, NULL); i++) {
        silt_scene *scene = silt_scene_builtin(name_at(i), &options, &output->failure);
        if (!scene) break;
        begin_item(output, i, name_at(i));
        put_text_member(output, "title", silt_scene_title(scene));
        put_text_member(output, "about", silt_scene_about(scene));
        put_literal(output, "}");
        silt_scene_destroy(scene);
    }
    put_literal(output, "]\n");
    return stream_ok(output, error);
}

bool silt_write_scene_list(silt_output *output, silt_error *error) {
    return write_scenes(output, silt_builtin_scene_name, error);
}

bool silt_write_preset_list(silt_output *output, silt_error *error) {
    return write_scenes(output, silt_preset_name, error);
}

bool silt_write_tunable_list(silt_output *output, silt_error *error) {
    assert(output);
    put_literal(output, "[");
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        put_literal(output, i ? ",\n {\"key\": " : "{\"key\": ");
        put_json_text(output, tunable->key);
        put_key(output, "default");
        put_json_default(output, tunable);
        put_text_member(output, "unit", tunable->unit);
        put_switch_member(output, "fixed", tunable->fixed);
        put_text_member(output, "help", tunable->help);
        put_literal(output, "}");
    }
    put_literal(output, "]\n");
    return stream_ok(output, error);
}
