/* The JSON Schema of a scene. Materials and tunables come from the tables that the reader itself goes by. It describes
 * the plain way to write each value, which is what an editor should offer; the reader takes more. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "export/definitions.h"
#include "scene/dots/commands.h"
#include "scene/dots/creatures.h"
#include "scene/dots/spawn.h"
#include "scene/dots/types.h"
#include "scene/force_fields.h"
#include "scene/goal.h"
#include "scene/landscape/landscape.h"
#include "scene/materials/material.h"
#include "scene/materials/rule.h"
#include "scene/sand/blast.h"
#include "scene/sand/joints.h"
#include "scene/signs.h"
#include "silt/reference.h"

/* Writes JSON from this file, in which ' stands for " to save escaping it. */
static void put(silt_output *output, const char *json) {
    for (; *json; json++) output_put(output, *json == '\'' ? "\"" : json, 1);
}

#define REF(name) "{'$ref': '#/definitions/" name "'}"
#define ONE_OR_LIST(item) "'anyOf': [" item ", {'type': ['array', 'null'], 'items': " item "}]"
#define NUMBERS(count) "'type': 'array', 'items': {'type': 'number'}, 'minItems': " #count ", 'maxItems': " #count
#define NO_OTHER_KEYS "'additionalProperties': false, 'patternProperties': {'^(x-|\\\\$schema$)': {}}"

/* clang-format off */
static const char scene_keys[] =
    "{'$schema': 'http://json-schema.org/draft-07/schema#',\n"
    " 'title': 'A Silt scene, or a file of materials',\n"
    " 'type': 'object', " NO_OTHER_KEYS ", 'properties': {\n"
    "  'silt': {'description': 'The version of the format.', 'const': 1},\n"
    "  'seed': {'description': 'Decides every random choice.', 'type': 'integer', 'minimum': 0},\n"
    "  'title': {'description': 'A name, for lists.', 'type': 'string'},\n"
    "  'about': {'description': 'A sentence, for lists.', 'type': 'string'},\n"
    "  'materials': {'description': 'Definitions, and paths of files of them.', "
        ONE_OR_LIST("{'anyOf': [{'type': 'string'}, " REF("material") "]}") "},\n"
    "  'events': {'description': 'Changes that arrive later.', " ONE_OR_LIST(REF("event")) "},\n"
    "  'types': " REF("types") ",\n"
    "  'creatures': {'description': 'Changes to creatures, new ones, and paths of files of them.', "
        ONE_OR_LIST("{'anyOf': [{'type': 'string'}, " REF("creature") "]}") "},\n"
    "  'signs': {'description': 'Text that stands in the world.', " ONE_OR_LIST(REF("sign")) "},\n"
    "  'goal': {'description': 'What makes it a challenge.', 'allOf': [" REF("goal") "]},\n"
    "  'sand': {'description': 'The grid.', 'type': ['object', 'null'], " NO_OTHER_KEYS ", 'properties': {\n"
    "   'landscape': {'description': 'Terrain that the seed shapes, under the strokes.', 'allOf': [" REF("landscape") "]},\n"
    "   'paint': " REF("paint") ",\n"
    "   'fields': " REF("fields") ",\n"
    "   'joints': " REF("joints") ",\n"
    "   'spawn': " REF("spawns") ",\n"
    "   'probes': {'description': 'Named cells, each [x, y], whose temperatures are columns of --stats.', "
        "'type': 'object', 'additionalProperties': {" NUMBERS(2) "}}";

static const char dots_keys[] =
    "}},\n"
    "  'dots': {'description': 'The dots.', 'type': ['object', 'null'], " NO_OTHER_KEYS ", 'properties': {\n"
    "   'types': " REF("types") ",\n"
    "   'place': " REF("place") ",\n"
    "   'fields': " REF("fields") ",\n"
    "   'preset': {'description': 'Settings that lie under those given here.', 'enum': [";

static const char dots_definitions[] =
    ",\n"
    "  'types': {'description': 'Changes to the types of dot, and new ones.', 'anyOf': ["
        "{'type': 'object', 'additionalProperties': {'anyOf': [{'type': 'null'}, " REF("type") "]}}, "
        "{" ONE_OR_LIST("{'anyOf': [{'type': 'string'}, " REF("type") "]}") "}]},\n"
    "  'place': {'description': 'Dots, swarms and CSV files of dots. Ids count up in this order.', "
        ONE_OR_LIST("{'anyOf': [{'type': 'string'}, " REF("dot") "]}") "},\n"
    "  'fields': {'description': 'Forces that act in a circle or a rectangle.', " ONE_OR_LIST(REF("field")) "}";

static const char definitions[] =
    "}}},\n"
    " 'definitions': {\n"
    "  'color': {'anyOf': [{'type': 'string', 'pattern': '^(#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})$'}, "
        "{'type': 'array', 'items': {'type': 'integer', 'minimum': 0, 'maximum': 255}, 'minItems': 3, 'maxItems': 3}]},\n"
    "  'ramp': {'type': 'object', " NO_OTHER_KEYS ", 'required': ['over', 'stops'], 'properties': {\n"
    "   'over': {'description': 'Life runs from 0 to 1, and aux to 255. The others are in degrees, volts and amperes.', "
        "'enum': ['life', 'temperature', 'aux', 'voltage', 'current']},\n"
    "   'stops': {'description': 'A colour for each of some points.', 'type': ['object', 'array'], "
        "'additionalProperties': " REF("color") ", "
        "'items': {'type': 'array', 'items': [{'type': 'number'}, " REF("color") "], 'minItems': 2, 'maxItems': 2}}}},\n"
    "  'paint': {'description': 'Strokes, in order.', " ONE_OR_LIST(REF("stroke")) "},\n"
    "  'joints': {'description': 'Hinges, sliders, springs and ropes, which hold bodies.', " ONE_OR_LIST(REF("joint")) "},\n"
    "  'spawns': {'description': 'Creatures, at places in cells.', " ONE_OR_LIST(REF("spawn")) "},\n"
    "  'stroke': {'type': 'object', " NO_OTHER_KEYS ",\n"
    "   'anyOf': [{'required': ['body']}, {'required': ['rect', 'material']}, {'required': ['circle', 'material']}, "
        "{'required': ['dye']}, {'required': ['line', 'material']}, {'required': ['rows']}, {'required': ['image']}], 'properties': {\n"
    "   'rect': {'description': '[x, y, width, height]', " NUMBERS(4) "},\n"
    "   'circle': {'description': '[x, y, radius]', " NUMBERS(3) "},\n"
    "   'line': {'description': '[x1, y1, x2, y2]', " NUMBERS(4) "},\n"
    "   'rows': {'description': 'A cell for each character.', " ONE_OR_LIST("{'type': 'string'}") "},\n"
    "   'image': {'description': 'A PNG file, with a cell for each pixel.', 'type': 'string'},\n"
    "   'palette': {'description': 'The materials of an image: a list, all, or a map from colours to materials.', "
        "'type': ['string', 'array', 'object'], 'items': {'type': 'string'}, 'additionalProperties': {'type': 'string'}},\n"
    "   'material': {'description': 'What to paint; empty erases.', 'type': 'string'},\n"
    "   'radius': {'description': 'Of a line.', 'type': 'number', 'minimum': 0},\n"
    "   'at': {'description': 'The top left of rows or an image: [x, y].', " NUMBERS(2) "},\n"
    "   'legend': {'description': 'The material for each character of rows, or a map that says more.', 'type': 'object', "
        "'additionalProperties': {'type': ['string', 'object']}},\n"
    "   'temperatures': {'description': 'Of the cells of rows, by the number of the row.', 'type': 'object'},\n"
    "   'lives': {'description': 'Likewise, the ticks that they have left.', 'type': 'object'},\n"
    "   'shades': {'description': 'A digit for each cell of rows, from dark to light.', " ONE_OR_LIST("{'type': 'string'}") "},\n"
    "   'dye': {'description': 'A dye or a colour. With no material, it dyes what is there.', 'type': ['string', 'array']},\n"
    "   'loose': {'description': 'Static and organic cells are crumbs, which fall.', 'type': 'boolean'},\n"
    "   'angle': {'description': 'Turns the body of rows or an image, in radians, clockwise.', 'type': 'number'},\n"
    "   'offset': {'description': 'Then moves it by [dx, dy] cells.', " NUMBERS(2) "},\n"
    "   'raster': {'description': 'How that body lay in the grid when the scene was written.', 'type': 'array'},\n"
    "   'fill': {'description': 'The chance for each cell.', 'type': 'number', 'minimum': 0, 'maximum': 1},\n"
    "   'temperature': {'description': 'Of the new cells.', 'type': 'number'},\n"
    "   'aux': {'description': 'Of the new cells.', 'type': 'integer', 'minimum': 0, 'maximum': 255},\n"
    "   'facing': {'description': 'The way that directed cells face: a word, or degrees clockwise from right.', "
        "'anyOf': [{'enum': ['right', 'down', 'left', 'up']}, {'type': 'number', 'minimum': -360, 'maximum': 360}]},\n"
    "   'velocity': {'description': 'In cells a second, at which powder, liquid or a body is thrown.', 'type': 'array', 'items': {'type': 'number'}, 'minItems': 2, 'maxItems': 2},\n"
    "   'body': {'description': 'Strokes with one name make one rigid body; true makes one with no name.', 'type': ['string', 'number', 'boolean']},\n"
    "   'spin': {'description': 'Of the body, in radians a second, clockwise.', 'type': 'number'},\n"
    "   'welds': {'description': 'With body: true, joins the bodies that it overlaps.', 'type': 'boolean'},\n"
    "   'only_empty': {'description': 'Leaves the cells that hold something.', 'type': 'boolean'}}},\n"
    "  'event': {'type': 'object', " NO_OTHER_KEYS ", 'required': ['tick'], 'properties': {\n"
    "   'tick': {'description': 'It is applied before the step that leaves this tick.', 'type': 'integer', 'minimum': 0},\n"
    "   'paint': " REF("paint") ",\n"
    "   'place': " REF("place") ",\n"
    "   'joints': " REF("joints") ",\n"
    "   'spawn': " REF("spawns") ",\n"
    "   'every': {'description': 'It comes again after so many ticks, for ever.', 'type': 'integer', 'minimum': 1},\n"
    "   'unless_edited': {'description': 'It is dropped once a player has built in the world.', 'type': 'boolean'},\n"
    "   'blast': {'description': 'Explosions.', " ONE_OR_LIST(REF("blast")) "},\n"
    "   'toggle': {'description': 'Turns the switch at [x, y] on or off, or each of a list.', "
        "'anyOf': [{" NUMBERS(2) "}, {'type': 'array', 'items': {" NUMBERS(2) "}}]},\n"
    "   'push': {'description': 'Changes of velocity.', " ONE_OR_LIST(REF("push")) "},\n"
    "   'remove': {'description': 'Ids of dots.', " ONE_OR_LIST("{'type': 'integer', 'minimum': 0}") "},\n"
    "   'fields': " REF("fields") ",\n"
    "   'remove_fields': {'description': 'Indices of fields.', " ONE_OR_LIST("{'type': 'integer', 'minimum': 0}") "},\n"
    "   'set': {'description': 'New values of tunables.', 'type': 'object', " NO_OTHER_KEYS ", 'properties': {\n"
    "   'sand': {'type': 'object'}, 'dots': {'type': 'object'}, 'look': {'type': ['object', 'string']}, "
        "'sound': {'type': 'object'}, 'coupling': {'type': ['object', 'boolean']}";
/* clang-format on */

static void put_number(silt_output *output, Bounds bounds) {
    put(output, bounds.whole ? "'type': 'integer', 'minimum': " : "'type': 'number', 'minimum': ");
    put_json_number(output, bounds.min);
    put(output, ", 'maximum': ");
    put_json_number(output, bounds.max);
}

static void put_tuple(silt_output *output, size_t length, Bounds bounds) {
    put(output, "'type': 'array', 'minItems': ");
    put_whole(output, length);
    put(output, ", 'maxItems': ");
    put_whole(output, length);
    put(output, ", 'items': {");
    put_number(output, bounds);
    put(output, "}");
}

static void put_range(silt_output *output, Bounds bounds) {
    put(output, "'anyOf': [{");
    put_number(output, bounds);
    put(output, "}, {");
    put_tuple(output, 2, bounds);
    put(output, "}]");
}

static void put_optional_number(silt_output *output, Bounds bounds) {
    put(output, "'anyOf': [{'type': 'null'}, {");
    put_number(output, bounds);
    put(output, "}]");
}

static void put_interval(silt_output *output, Bounds bounds) {
    put(output, "'type': 'object', " NO_OTHER_KEYS ", 'anyOf': [{'required': ['above']}, {'required': ['below']}], "
                "'properties': {'above': {'description': 'It must be more than this.', ");
    put_number(output, bounds);
    put(output, "}, 'below': {'description': 'It must be less than this.', ");
    put_number(output, bounds);
    put(output, "}}");
}

static void put_choices(silt_output *output, const char *const *choices) {
    put(output, "'enum': [");
    for (size_t i = 0; choices[i]; i++) {
        put(output, i ? ", " : "");
        put_json_text(output, choices[i]);
    }
    put(output, "]");
}

static void put_families(silt_output *output) {
    const char *names[SILT_FAMILY_COUNT + 1] = {0};
    for (size_t i = 0; i < SILT_FAMILY_COUNT; i++) names[i] = silt_family_name((silt_family)i);
    put_choices(output, names + SILT_FAMILY_POWDER);
}

static void begin_property(silt_output *output, const char *key, const char *help) {
    put(output, "\n   ");
    put_json_text(output, key);
    put(output, ": {'description': ");
    put_json_text(output, help);
    put(output, ", ");
}

/* A record is defined under its name in messages, without the article. */
static const char *name_of(const Record *record) { return strchr(record->what, ' ') + 1; }

static void put_item_shape(silt_output *output, const Field *field) {
    if (field->choices) {
        put_choices(output, field->choices);
    } else if (field->record) {
        put(output, "'allOf': [{'$ref': '#/definitions/");
        put(output, name_of(field->record));
        put(output, "'}]");
    } else {
        put(output, "'type': 'string'");
    }
}

static void put_shape(silt_output *output, const Field *field) {
    switch (field->shape) {
    case SHAPE_TEXT:
    case SHAPE_MATERIAL:
    case SHAPE_SELECTOR:
    case SHAPE_CHOICE:
    case SHAPE_RECORD: put_item_shape(output, field); break;
    case SHAPE_ANY: put(output, "'type': ['object', 'array', 'string']"); break;
    case SHAPE_OPTIONAL_MATERIAL: put(output, "'type': ['string', 'null']"); break;
    case SHAPE_SWITCH: put(output, "'type': 'boolean'"); break;
    case SHAPE_REAL:
    case SHAPE_INTEGER: put_number(output, field->bounds); break;
    case SHAPE_OPTIONAL_REAL: put_optional_number(output, field->bounds); break;
    case SHAPE_INTERVAL: put_interval(output, field->bounds); break;
    case SHAPE_RANGE: put_range(output, field->bounds); break;
    case SHAPE_RANGES:
        put(output, "'type': ['number', 'array'], 'items': {");
        put_range(output, field->bounds);
        put(output, "}");
        break;
    case SHAPE_LEGEND: put(output, "'type': 'object', 'additionalProperties': {'type': 'string'}"); break;
    case SHAPE_REALS: put_tuple(output, field_length(field), field->bounds); break;
    case SHAPE_PLAIN_COLOR: put(output, "'allOf': [" REF("color") "]"); break;
    case SHAPE_FAMILY: put_families(output); break;
    case SHAPE_COLOR:
        put(output, "'anyOf': [" REF("color") ", {'type': 'array', 'items': " REF("color") "}, " REF("ramp") "]");
        break;
    case SHAPE_CHOICES:
    case SHAPE_NAMES:
    case SHAPE_RECORDS:
        put(output, "'anyOf': [{");
        put_item_shape(output, field);
        put(output, "}, {'type': ['array', 'null'], 'items': {");
        put_item_shape(output, field);
        put(output, "}}]");
        break;
    }
}

/* Leaves the map of its keys open. */
static void begin_record(silt_output *output, const Record *record) {
    put(output, ",\n  ");
    put_json_text(output, name_of(record));
    put(output, ": {'type': 'object', " NO_OTHER_KEYS ", 'required': [");
    const char *separator = "";
    for (size_t i = 0; i < record->count; i++) {
        if (!record->fields[i].required) continue;
        put(output, separator);
        put_json_text(output, record->fields[i].key);
        separator = ", ";
    }
    put(output, "], 'properties': {");
}

/* `property` is null unless the field is a property of a material. */
static void put_key(silt_output *output, const char *key, const Field *field, const silt_property *property) {
    char help[512];
    if (property && property->if_unset)
        snprintf(help, sizeof help, "%s %s stands for %s.", field->help,
                 property->type == SILT_PROPERTY_MATERIAL ? "Null" : "0", property->if_unset);
    else
        snprintf(help, sizeof help, "%s", field->help);
    begin_property(output, key, help);
    put_shape(output, field);
    if (property && property_has_one_default(property)) {
        put(output, ", 'default': ");
        put_property_default(output, property);
    }
    put(output, "}");
}

static void put_record(silt_output *output, const Record *record, bool is_material) {
    begin_record(output, record);
    for (size_t i = 0; i < record->count; i++) {
        const Field *field = &record->fields[i];
        const silt_property *property = is_material ? silt_property_find(field->key) : NULL;
        put(output, i ? "," : "");
        put_key(output, field->key, field, property);
        if (field->shape == SHAPE_COLOR || field->shape == SHAPE_PLAIN_COLOR) {
            put(output, ",");
            put_key(output, "colour", field, property);
        }
    }
    put(output, "}}");
}

static void put_records(silt_output *output) {
    static const Record *const records[] = {&threshold_record,   &crowd_record,     &type_record,    &dot_record,
                                            &force_field_record, &push_record,      &genes_record,   &blast_record,
                                            &joint_record,       &landscape_record, &feature_record, &stem_record,
                                            &creature_record,    &spawn_record,     &sign_record,    &goal_record,
                                            &condition_record,   &allowance_record, &supply_record,  &area_record};
    _Static_assert((int)RULE_KEY_COUNT <= MAX_MATERIAL_KEYS, "the two share an array");
    Field fields[MAX_MATERIAL_KEYS];
    const Record material = material_record(fields);
    put_record(output, &material, true);
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) fields[id] = rule_field(id);
    put_record(output, &(Record){rule_record.what, fields, RULE_KEY_COUNT}, false);
    for (size_t i = 0; i < LENGTH(records); i++) put_record(output, records[i], false);
}

static void put_tunable(silt_output *output, const char *key, const silt_tunable *tunable) {
    Bounds real = {tunable->min, tunable->max, false};
    Bounds whole = {tunable->min, tunable->max, true};
    begin_property(output, key, tunable->help);
    switch (tunable->type) {
    case SILT_TUNABLE_SWITCH: put(output, "'type': 'boolean'"); break;
    case SILT_TUNABLE_INTEGER: put_number(output, whole); break;
    case SILT_TUNABLE_NUMBER: put_number(output, real); break;
    case SILT_TUNABLE_CHOICE: put_choices(output, tunable->choices); break;
    case SILT_TUNABLE_SIZE: put_tuple(output, 2, whole); break;
    case SILT_TUNABLE_RANGE: put_range(output, real); break;
    }
    put(output, ", 'default': ");
    put_json_default(output, tunable);
    put(output, "}");
}

static bool begins_with(const char *key, const char *head, size_t length) { return !strncmp(key, head, length); }

/* Whether the group whose keys begin with the first `length` bytes of `head` may be given as true or false. */
static bool has_switch(const char *head, size_t length) {
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const char *key = silt_tunable_at(i)->key;
        if (begins_with(key, head, length) && !strcmp(key + length, "enabled")) return true;
    }
    return false;
}

/* Writes the map of the tunables whose keys share their first `length` bytes with tunable number `first`. Does nothing
 * unless that is the first of them, so each group is written once. */
static void put_group(silt_output *output, size_t first, size_t layer_length, size_t length) {
    const char *head = silt_tunable_at(first)->key;
    for (size_t i = 0; i < first; i++)
        if (begins_with(silt_tunable_at(i)->key, head, length)) return;
    put(output, ",\n   '");
    output_put(output, head + layer_length, length - layer_length - 1);
    put(output,
        has_switch(head, length) ? "': {'type': ['object', 'boolean', 'null'], " : "': {'type': ['object', 'null'], ");
    put(output, NO_OTHER_KEYS ", 'properties': {");
    for (size_t i = first; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        if (!begins_with(tunable->key, head, length)) continue;
        put(output, i == first ? "" : ",");
        put_tunable(output, tunable->key + length, tunable);
    }
    put(output, "}}");
}

/* A tunable in a group may be written either way: `energy.gain: 1`, or `energy: {gain: 1}`. */
static void put_layer(silt_output *output, const char *prefix, const char *separator) {
    size_t length = strlen(prefix);
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        if (!begins_with(tunable->key, prefix, length)) continue;
        put(output, separator);
        separator = ",";
        put_tunable(output, tunable->key + length, tunable);
        const char *dot = strchr(tunable->key + length, '.');
        if (dot) put_group(output, i, length, (size_t)(dot + 1 - tunable->key));
    }
}

static void put_coupling(silt_output *output) {
    put(output, "}},\n  'coupling': {'description': 'How the layers act on each other; false parts them.', "
                "'type': ['object', 'boolean', 'null'], " NO_OTHER_KEYS ", 'properties': {");
    put_layer(output, "coupling.", "");
}

static void put_look_and_sound(silt_output *output) {
    put(output, "}},\n  'look': {'description': 'How it is drawn: a style, or a map.', 'anyOf': [{");
    put_choices(output, silt_tunable_find("look.style")->choices);
    put(output, "}, {'type': ['object', 'null'], " NO_OTHER_KEYS ", 'properties': {");
    put_layer(output, "look.", "");
    put(output, "}}]},\n  'sound': {'description': 'How loud it is.', 'type': ['object', 'null'], " NO_OTHER_KEYS
                ", 'properties': {");
    put_layer(output, "sound.", "");
}

/* In an event's `set`, as in `dots.heredity: true`. The keys of the top level are among the definitions. */
static void put_short_form(silt_output *output, const silt_tunable *tunable) {
    const char *last_dot = strrchr(tunable->key, '.');
    if (strcmp(last_dot, ".enabled") != 0 || last_dot == strchr(tunable->key, '.')) return;
    put(output, ",\n   '");
    output_put(output, tunable->key, (size_t)(last_dot - tunable->key));
    put(output, "': {'type': ['object', 'boolean']}");
}

bool silt_write_schema(silt_output *output, silt_error *error) {
    assert(output);
    put(output, scene_keys);
    put_layer(output, "sand.", ",");
    put(output, dots_keys);
    for (size_t i = 0; silt_preset_name(i); i++) {
        put(output, i ? ", " : "");
        put_json_text(output, silt_preset_name(i));
    }
    put(output, "]}");
    put_layer(output, "dots.", ",");
    put_coupling(output);
    put_look_and_sound(output);
    put(output, definitions);
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        if (silt_tunable_at(i)->fixed) continue;
        put(output, ",");
        put_tunable(output, silt_tunable_at(i)->key, silt_tunable_at(i));
        put_short_form(output, silt_tunable_at(i));
    }
    put(output, "}}}}");
    put(output, dots_definitions);
    put_records(output);
    put(output, "}}\n");
    return output_ok(output, error);
}
