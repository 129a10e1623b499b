/* The pages of the manual that are made from data, as Markdown. */
#include <assert.h>
#include <string.h>

#include "core/names.h"
#include "export/format.h"
#include "silt/reference.h"
#include "silt/tunable.h"

/* Text that stays text, on one line. An underscore within a word means nothing to Markdown. */
static void put_escaped(silt_output *output, const char *text) {
    for (const char *c = text; c && *c; c++) {
        bool in_word = c > text && c[-1] >= 'a' && c[-1] <= 'z';
        if (strchr("\\`*[]<>|#&~", *c) || (*c == '_' && !in_word)) put_literal(output, "\\");
        output_put(output, (unsigned char)*c < ' ' ? " " : c, 1);
    }
}

typedef struct Entry {
    silt_output *output;
    silt_fact_kind last;
} Entry;

/* The numbers run on as a paragraph, and the rest is a list. */
static void put_fact(void *user, silt_fact_kind kind, const char *sentence) {
    Entry *entry = user;
    if (kind != SILT_FACT_NUMBERS) put_literal(entry->output, entry->last == SILT_FACT_NUMBERS ? "\n- " : "- ");
    put_escaped(entry->output, sentence);
    put_literal(entry->output, "\n");
    entry->last = kind;
}

static void put_entry(silt_output *output, const silt_material *materials, size_t count, size_t id) {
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
    silt_describe_material(materials, count, (silt_material_id)id, put_fact, &(Entry){output, SILT_FACT_NUMBERS});
}

static const char *group_of(const silt_material *material) {
    return material->group && *material->group ? material->group : "custom";
}

/* Groups come in the order of their first materials. The empty one does not count, or its group would lead. */
static bool opens_group(const silt_material *materials, size_t count, size_t id) {
    for (size_t other = SILT_EMPTY + 1; other < (id == SILT_EMPTY ? count : id); other++)
        if (names_equal(group_of(&materials[other]), group_of(&materials[id]))) return false;
    return true;
}

bool silt_write_material_reference(silt_output *output, const silt_material *materials, size_t count,
                                   silt_error *error) {
    assert(output && (materials || !count));
    put_literal(output, "# Material reference\n\nMade from the materials' data by `silt list materials --markdown`. "
                        "[Writing materials](materials.md) explains the terms.\nA chance holds for each neighbour "
                        "that a rule fits, and 60 ticks are one second.\n");
    for (size_t first = 0; first < count; first++) {
        if (!opens_group(materials, count, first)) continue;
        const char *group = group_of(&materials[first]);
        put_literal(output, "\n## ");
        put_escaped(output, group);
        put_literal(output, "\n");
        for (size_t id = 0; id < count; id++)
            if (names_equal(group_of(&materials[id]), group)) put_entry(output, materials, count, id);
    }
    return output_ok(output, error);
}

static void put_values(silt_output *output, const silt_tunable *tunable) {
    if (tunable->type == SILT_TUNABLE_SWITCH) {
        put_literal(output, "true, false");
    } else if (tunable->type == SILT_TUNABLE_CHOICE) {
        for (size_t i = 0; tunable->choices[i]; i++) {
            put_literal(output, i ? ", " : "");
            put_literal(output, tunable->choices[i]);
        }
    } else {
        put_json_number(output, tunable->min);
        put_literal(output, " to ");
        put_json_number(output, tunable->max);
        put_literal(output, *tunable->unit ? " " : "");
        put_escaped(output, tunable->unit);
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
        put_values(output, tunable);
        put_literal(output, " | `");
        put_json_default(output, tunable);
        put_literal(output, "` |\n");
    }
    return output_ok(output, error);
}
