/* The pages of the manual that are made from data, as Markdown. */
#include <assert.h>
#include <string.h>

#include "core/names.h"
#include "export/definitions.h"
#include "export/reference/sentences.h"
#include "sand/materials/properties.h"
#include "silt/reference.h"
#include "silt/tunable.h"

/* Escapes what Markdown would take for markup, and keeps to one line. An underscore within a word is not markup. */
static void put_escaped(silt_output *output, const char *text) {
    for (const char *c = text; c && *c; c++) {
        bool in_word = c > text && c[-1] >= 'a' && c[-1] <= 'z';
        if (strchr("\\`*[]<>|#&~", *c) || (*c == '_' && !in_word)) put_literal(output, "\\");
        output_put(output, (unsigned char)*c < ' ' ? " " : c, 1);
    }
}

typedef struct Section {
    silt_output *output;
    silt_fact_kind last;
} Section;

/* The sentences about numbers form a paragraph, and the others a list. */
static void put_fact(void *user, silt_fact_kind kind, const char *sentence) {
    Section *section = user;
    if (kind != SILT_FACT_NUMBERS) put_literal(section->output, section->last == SILT_FACT_NUMBERS ? "\n- " : "- ");
    put_escaped(section->output, sentence);
    put_literal(section->output, "\n");
    section->last = kind;
}

static void put_section(silt_output *output, const silt_material *materials, size_t count, size_t id) {
    const char *help = materials[id].help;
    put_literal(output, "\n### ");
    put_escaped(output, materials[id].name);
    put_literal(output, "\n");
    if (help && *help) {
        put_literal(output, "\n");
        put_escaped(output, help);
        put_literal(output, "\n");
    }
    if (id != SILT_EMPTY) put_literal(output, "\n");
    describe_material_briefly(materials, count, (silt_material_id)id, put_fact, &(Section){output, SILT_FACT_NUMBERS});
}

static void put_origin(void *output, silt_fact_kind kind, const char *sentence) {
    if (kind != SILT_FACT_ORIGIN) return;
    put_literal(output, " ");
    put_escaped(output, sentence);
}

static void put_by_products(silt_output *output, const silt_material *materials, size_t count) {
    const char *heading = "\n## By-products\n\nThe palette leaves these out, but a scene can paint them. "
                          "`silt list materials --json` has their numbers and rules.\n\n";
    for (size_t id = 0; id < count; id++) {
        if (!materials[id].hidden) continue;
        put_literal(output, heading);
        heading = "";
        put_literal(output, "- **");
        put_escaped(output, materials[id].name);
        put_literal(output, materials[id].help && *materials[id].help ? "**. " : "**.");
        put_escaped(output, materials[id].help);
        describe_material_briefly(materials, count, (silt_material_id)id, put_origin, output);
        put_literal(output, "\n");
    }
}

static const char *group_of(const silt_material *material) {
    return material->group && *material->group ? material->group : "custom";
}

static bool is_in_group(const silt_material *material, const char *group) {
    return !material->hidden && names_equal(group_of(material), group);
}

/* Groups come in the order of their first materials. The empty material is skipped, or its group would come first. */
static bool is_first_in_group(const silt_material *materials, size_t count, size_t id) {
    for (size_t other = SILT_EMPTY + 1; other < (id == SILT_EMPTY ? count : id); other++)
        if (is_in_group(&materials[other], group_of(&materials[id]))) return false;
    return !materials[id].hidden;
}

/* A link to the heading that has this text, by the anchor that GitHub gives it. */
static void put_link(silt_output *output, const char *heading) {
    put_literal(output, "[");
    put_escaped(output, heading);
    put_literal(output, "](#");
    for (const char *c = heading; *c; c++) {
        const char lower = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        if (*c == ' ')
            put_literal(output, "-");
        else if ((unsigned char)*c >= 0x80 || strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", lower))
            output_put(output, &lower, 1);
    }
    put_literal(output, ")");
}

static void put_contents(silt_output *output, const silt_material *materials, size_t count) {
    put_literal(output, "\n| group | materials |\n|---|---|\n");
    for (size_t first = 0; first < count; first++) {
        if (!is_first_in_group(materials, count, first)) continue;
        const char *group = group_of(&materials[first]);
        put_literal(output, "| ");
        put_escaped(output, group);
        const char *separator = " | ";
        for (size_t id = 0; id < count; id++) {
            if (!is_in_group(&materials[id], group)) continue;
            put_literal(output, separator);
            put_link(output, materials[id].name);
            separator = ", ";
        }
        put_literal(output, " |\n");
    }
}

static void put_bounds(silt_output *output, double min, double max, const char *unit) {
    put_json_number(output, min);
    put_literal(output, " to ");
    put_json_number(output, max);
    put_literal(output, unit && *unit ? " " : "");
    put_escaped(output, unit);
}

static void put_property_values(silt_output *output, const silt_property *property) {
    switch (property->type) {
    case SILT_PROPERTY_NUMBER:
    case SILT_PROPERTY_INTEGER:
    case SILT_PROPERTY_SHADE:
    case SILT_PROPERTY_LIFE: put_bounds(output, property->min, property->max, property->unit); break;
    case SILT_PROPERTY_SWITCH: put_literal(output, "true, false"); break;
    case SILT_PROPERTY_TEXT: put_literal(output, "text"); break;
    case SILT_PROPERTY_MATERIAL: put_literal(output, "a material"); break;
    case SILT_PROPERTY_COLOR: put_literal(output, "see [colours](materials.md#colours)"); break;
    case SILT_PROPERTY_TRAITS: put_literal(output, "see [traits](materials.md#traits)"); break;
    case SILT_PROPERTY_THRESHOLDS: put_literal(output, "see [thresholds](materials.md#thresholds)"); break;
    case SILT_PROPERTY_SYNONYMS: put_literal(output, "a list of names"); break;
    case SILT_PROPERTY_RULES: put_literal(output, "see [rules](materials.md#rules)"); break;
    case SILT_PROPERTY_FAMILY:
        for (int family = SILT_FAMILY_POWDER; family < SILT_FAMILY_COUNT; family++) {
            put_literal(output, family == SILT_FAMILY_POWDER ? "" : ", ");
            put_literal(output, silt_family_name((silt_family)family));
        }
        break;
    }
}

static void put_defaults_by_family(silt_output *output, const silt_property *property) {
    const char *separator = "";
    for (int family = SILT_FAMILY_POWDER; family < SILT_FAMILY_COUNT; family++) {
        if (!property_suits_family(property, (silt_family)family)) continue;
        put_literal(output, separator);
        put_literal(output, silt_family_name((silt_family)family));
        put_literal(output, " ");
        put_json_number(output, property->initial_by_family[family]);
        separator = ", ";
    }
}

static void put_property_row(silt_output *output, const silt_property *property) {
    put_literal(output, "| `");
    put_literal(output, property->key);
    put_literal(output, "` | ");
    put_escaped(output, property->help);
    put_literal(output, " | ");
    put_property_values(output, property);
    put_literal(output, " | ");
    if (property->initial_by_family) put_defaults_by_family(output, property);
    if (property_has_one_default(property)) {
        put_literal(output, "`");
        put_property_default(output, property);
        put_literal(output, "`");
    }
    put_literal(output, property->if_unset ? ", which stands for " : "");
    put_escaped(output, property->if_unset);
    put_literal(output, " |\n");
}

bool silt_write_material_reference(silt_output *output, const silt_material *materials, size_t count,
                                   silt_error *error) {
    assert(output && (materials || !count));
    put_literal(output, "# Material reference\n\nMade from the materials' data by `silt list materials --markdown`. "
                        "[Writing materials](materials.md) explains the terms.\nA chance holds for each neighbour "
                        "that a rule fits, and 60 ticks are one second.\n");
    put_contents(output, materials, count);
    put_literal(output, "\n## Properties\n\n| key | meaning | values | default |\n|---|---|---|---|\n");
    for (size_t i = 0; i < silt_property_count(); i++) put_property_row(output, silt_property_at(i));
    for (size_t first = 0; first < count; first++) {
        if (!is_first_in_group(materials, count, first)) continue;
        const char *group = group_of(&materials[first]);
        put_literal(output, "\n## ");
        put_escaped(output, group);
        put_literal(output, "\n");
        for (size_t id = 0; id < count; id++)
            if (is_in_group(&materials[id], group)) put_section(output, materials, count, id);
    }
    put_by_products(output, materials, count);
    return output_ok(output, error);
}

static void put_tunable_values(silt_output *output, const silt_tunable *tunable) {
    if (tunable->type == SILT_TUNABLE_SWITCH) {
        put_literal(output, "true, false");
    } else if (tunable->type == SILT_TUNABLE_CHOICE) {
        for (size_t i = 0; tunable->choices[i]; i++) {
            put_literal(output, i ? ", " : "");
            put_literal(output, tunable->choices[i]);
        }
    } else {
        put_bounds(output, tunable->min, tunable->max, tunable->unit);
    }
}

bool silt_write_tunable_reference(silt_output *output, silt_error *error) {
    assert(output);
    put_literal(output,
                "# Tunables\n\nMade from the engine's own table by `silt list tunables --markdown`. Give one in a "
                "[scene](scenes.md), in an event's `set`,\nor with `--set KEY=VALUE`.\n\n"
                "| key | meaning | values | default |\n|---|---|---|---|\n");
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        put_literal(output, "| `");
        put_literal(output, tunable->key);
        put_literal(output, "` | ");
        put_escaped(output, tunable->help);
        put_literal(output, tunable->fixed ? " No event can change it. | " : " | ");
        put_tunable_values(output, tunable);
        put_literal(output, " | `");
        put_json_default(output, tunable);
        put_literal(output, "` |\n");
    }
    return output_ok(output, error);
}
