/* Materials as the YAML that the scene reader takes. Every key is written, since one that is left out would keep the
 * value of a built-in material of the same name. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "io/output/format.h"

/* A map in braces, or a material's own lines. */
typedef struct Entries {
    silt_output *output;
    const char *next, *between; /* what goes before the next key, and before each one after it */
} Entries;

static Entries in_braces(silt_output *output) { return (Entries){output, "{", ", "}; }

static void put_key(Entries *entries, const char *key) {
    put_literal(entries->output, entries->next);
    put_literal(entries->output, key);
    put_literal(entries->output, ": ");
    entries->next = entries->between;
}

/* Bare where no reader of YAML could take it for anything but text. */
static void put_words(silt_output *output, const char *text) {
    static const char *const reserved[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
    size_t length = strlen(text);
    bool bare = *text >= 'a' && strspn(text, "abcdefghijklmnopqrstuvwxyz_ ") == length && text[length - 1] != ' ';
    for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++) bare = bare && strcmp(text, reserved[i]) != 0;
    (bare ? put_literal : put_json_text)(output, text);
}

static void text_entry(Entries *entries, const char *key, const char *text) {
    if (!text) return;
    put_key(entries, key);
    put_words(entries->output, text);
}

static void number_entry(Entries *entries, const char *key, double value) {
    put_key(entries, key);
    put_json_number(entries->output, value);
}

static void pair_entry(Entries *entries, const char *key, int least, int most) {
    put_key(entries, key);
    put_json_pair(entries->output, least, most);
}

static void switch_entry(Entries *entries, const char *key, bool value) {
    put_key(entries, key);
    put_literal(entries->output, value ? "true" : "false");
}

static void put_color(silt_output *output, silt_color color) {
    char text[sizeof "#rrggbb"];
    snprintf(text, sizeof text, "#%02x%02x%02x", color.r, color.g, color.b);
    put_json_text(output, text);
}

static void put_ramp(silt_output *output, const silt_ramp *ramp) {
    put_literal(output, ramp->over == SILT_RAMP_LIFE ? "{over: life, stops: [" : "{over: temperature, stops: [");
    for (size_t i = 0; i < ramp->stop_count; i++) {
        put_literal(output, i ? ",\n      [" : "\n      [");
        put_json_number(output, ramp->stops[i].at);
        put_literal(output, ", ");
        put_color(output, ramp->stops[i].color);
        put_literal(output, "]");
    }
    put_literal(output, "]}");
}

static void put_traits(silt_output *output, const silt_material *material) {
    const char *before = "";
    put_literal(output, "[");
    for (size_t i = 0; i < material->trait_count; i++) {
        if (strcmp(material->traits[i], SILT_TRAIT_DISPLACEABLE) == 0) continue;
        put_literal(output, before);
        put_words(output, material->traits[i]);
        before = ", ";
    }
    put_literal(output, "]");
}

static void put_threshold(silt_output *output, const silt_threshold *threshold) {
    Entries entries = in_braces(output);
    number_entry(&entries, threshold->below ? "below" : "above", threshold->temperature);
    text_entry(&entries, "becomes", threshold->becomes);
    if (threshold->chance != 1) number_entry(&entries, "chance", threshold->chance);
    put_literal(output, "}");
}

static void put_sides(silt_output *output, unsigned sides) {
    static const char *const names[] = {"up", "down", "left", "right"};
    const char *before = "[";
    for (unsigned i = 0; i < sizeof names / sizeof *names; i++) {
        if (!(sides >> i & 1)) continue;
        put_literal(output, before);
        put_literal(output, names[i]);
        before = ", ";
    }
    put_literal(output, "]");
}

static void put_crowd(silt_output *output, const silt_crowd *crowd) {
    Entries entries = in_braces(output);
    text_entry(&entries, "of", crowd->of);
    pair_entry(&entries, "count", crowd->count[0], crowd->count[1]);
    if (crowd->around_other) text_entry(&entries, "around", "other");
    put_literal(output, "}");
}

static void put_rule(silt_output *output, const silt_rule *rule) {
    Entries entries = in_braces(output);
    text_entry(&entries, "touching", rule->touching);
    if (rule->sides) {
        put_key(&entries, "side");
        put_sides(output, rule->sides);
    }
    number_entry(&entries, "chance", rule->chance);
    if (rule->has_above) number_entry(&entries, "above", rule->above);
    if (rule->has_below) number_entry(&entries, "below", rule->below);
    if (rule->has_aux) pair_entry(&entries, "aux", rule->aux[0], rule->aux[1]);
    if (rule->crowd.of) {
        put_key(&entries, "crowd");
        put_crowd(output, &rule->crowd);
    }
    text_entry(&entries, "becomes", rule->becomes);
    text_entry(&entries, "other_becomes", rule->other_becomes);
    if (rule->swap) switch_entry(&entries, "swap", true);
    if (rule->has_temperature) number_entry(&entries, "temperature", rule->temperature);
    if (rule->has_add_aux) number_entry(&entries, "add_aux", rule->add_aux);
    put_literal(output, "}");
}

static void put_numbers(Entries *entries, const silt_material *material) {
    enum { PLAIN_SHADE = 128 };
    bool shaded = material->shade[1] != 0;
    pair_entry(entries, "shade", shaded ? material->shade[0] : PLAIN_SHADE, shaded ? material->shade[1] : PLAIN_SHADE);
    number_entry(entries, "glow", material->glow);
    number_entry(entries, "density", material->density);
    number_entry(entries, "spread", material->spread);
    number_entry(entries, "viscosity", material->viscosity);
    number_entry(entries, "temperature", material->temperature);
    number_entry(entries, "conductivity", material->conductivity);
    number_entry(entries, "cooling", material->cooling);
    switch_entry(entries, "holds", material->holds);
    number_entry(entries, "emission", material->emission);
    pair_entry(entries, "life", material->life[0], material->life[1]);
    text_entry(entries, "leaves", material->leaves);
    number_entry(entries, "explosive", material->explosive);
    number_entry(entries, "ignition", material->ignition);
    number_entry(entries, "shrapnel", material->shrapnel);
    number_entry(entries, "toughness", material->toughness);
    put_key(entries, "rubble");
    (material->rubble ? put_words : put_literal)(entries->output, material->rubble ? material->rubble : "null");
    number_entry(entries, "nutrition", material->nutrition);
    switch_entry(entries, "displaceable", silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE));
}

static void put_behaviour(silt_output *output, const silt_material *material) {
    put_literal(output, "\n    traits: ");
    put_traits(output, material);
    put_literal(output, material->threshold_count ? "\n    heat:" : "\n    heat: []");
    for (size_t i = 0; i < material->threshold_count; i++) {
        put_literal(output, "\n      - ");
        put_threshold(output, &material->thresholds[i]);
    }
    put_literal(output, material->rule_count ? "\n    rules:" : "\n    rules: []");
    for (size_t i = 0; i < material->rule_count; i++) {
        put_literal(output, "\n      - ");
        put_rule(output, &material->rules[i]);
    }
}

static void put_material(silt_output *output, const silt_material *material) {
    Entries entries = {output, "  - ", "\n    "};
    text_entry(&entries, "name", material->name);
    text_entry(&entries, "family", silt_family_name(material->family));
    text_entry(&entries, "group", material->group);
    text_entry(&entries, "help", material->help);
    put_key(&entries, "color");
    if (material->ramp.over == SILT_RAMP_NONE)
        put_color(output, material->color);
    else
        put_ramp(output, &material->ramp);
    if (material->family != SILT_FAMILY_EMPTY) {
        put_numbers(&entries, material);
        put_behaviour(output, material);
    }
    put_literal(output, "\n");
}

bool silt_write_materials(silt_output *output, const silt_material *materials, size_t count, silt_error *error) {
    assert(output && (materials || !count));
    put_literal(output, count ? "materials:\n" : "materials: []\n");
    for (size_t i = 0; i < count; i++) put_material(output, &materials[i]);
    return stream_ok(output, error);
}
