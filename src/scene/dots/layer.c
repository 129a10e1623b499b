#include "scene/dots/layer.h"

#include "core/number_text.h"
#include "scene/dots/commands.h"
#include "scene/dots/creatures.h"
#include "scene/dots/types.h"
#include "scene/files.h"
#include "scene/force_fields.h"

extern const EmbeddedFiles embedded_presets;

enum { PLACE, FIELDS, TYPES, PRESET, KEY_COUNT };

/* The keys that are not tunables. */
typedef struct Layer {
    const Node *values[KEY_COUNT];
} Layer;

static bool read_keys(Reader *reader, const Node *map, Layer *layer, GivenSettings *given) {
    static const char *const names[KEY_COUNT] = {"place", "fields", "types", "preset"};
    const Child *found[KEY_COUNT] = {0};
    if (!settings_read(reader, map, "dots", (Keys){"dots", names, KEY_COUNT}, found, given)) return false;
    for (size_t i = 0; i < KEY_COUNT; i++) layer->values[i] = found[i] ? found[i]->value : NULL;
    return true;
}

static const Node *parse_preset(Reader *reader, const Node *name) {
    if (!value_name(reader, name, "preset")) return NULL;
    Suggestion suggestion = {.typed = name->word};
    for (size_t i = 0; i < embedded_presets.count; i++) {
        const EmbeddedFile *file = &embedded_presets.files[i];
        if (names_equal(name->word, file->stem)) return file_parse_builtin(reader, file);
        suggest_candidate(&suggestion, file->stem);
    }
    reject(reader, name->location, "unknown preset %s; %s", quote(name->word).text, suggest_advice(&suggestion).text);
    return NULL;
}

/* Adds the preset's settings that the scene does not give itself. */
static bool read_preset(Reader *reader, const Node *name, Layer *preset, GivenSettings *given) {
    const Node *root = parse_preset(reader, name);
    GivenSettings inherited;
    if (!root || !settings_begin(reader, &inherited)) return false;
    size_t dots = node_find(root, "dots");
    if (dots < root->count && !read_keys(reader, root->children[dots].value, preset, &inherited)) return false;
    for (size_t i = 0; i < inherited.count; i++)
        if (!settings_find(given, inherited.items[i].setting.key)) given->items[given->count++] = inherited.items[i];
    return true;
}

static void warn_if_size_unused(Reader *reader, const GivenSetting *size, const GivenSettings *given) {
    const double *cells = settings_value(given, "sand.size");
    double scale = *settings_value(given, "dots.scale");
    if (size->setting.value[0] == cells[0] * scale && size->setting.value[1] == cells[1] * scale) return;
    warn_at(reader, size->child->value->location,
            "beside a sand layer, dots.size is sand.size times dots.scale, [%s, %s], so this one is not used",
            format_double(cells[0] * scale).text, format_double(cells[1] * scale).text);
}

static bool check_shares(Reader *reader, SourceLocation location) {
    const silt_world_desc *desc = &reader->scene->desc;
    for (size_t i = 0; i < desc->type_count; i++)
        if (desc->types[i].share > 0) return true;
    return reject(reader, location, "the share of every type is 0; at least one must be above 0");
}

/* A scene that places dots gets no random ones unless it asks. Placed and random dots share one limit. */
static bool resolve_count(Reader *reader, const Node *placed, GivenSettings *given) {
    const GivenSetting *count = settings_find(given, "dots.count");
    const silt_tunable *tunable = silt_tunable_find("dots.count");
    if ((placed || reader->spawns.count) && !count)
        given->items[given->count++] = (GivenSetting){{.key = tunable->key}, .tunable = tunable};
    size_t room = SILT_MAX_DOTS - reader->placed_dots;
    if (!count || count->setting.value[0] <= (double)room) return true;
    return reject(reader, count->child->value->location,
                  "dots.count must be from 0 to %zu: a world holds %d dots, and %zu are placed", room, SILT_MAX_DOTS,
                  reader->placed_dots);
}

static void note_walls(Reader *reader, const GivenSettings *given) {
    if (*settings_value(given, "dots.walls") == 0) return;
    const bool has_sand = reader->scene->desc.sand;
    const double *size = settings_value(given, has_sand ? "sand.size" : "dots.size");
    const double scale = has_sand ? *settings_value(given, "dots.scale") : 1;
    for (int axis = 0; axis < 2; axis++) reader->walled_size[axis] = size[axis] * scale;
}

bool dots_layer_read(Reader *reader, const Node *map, const Node *types, const Node *creatures, GivenSettings *given) {
    Layer own;
    Layer preset = {0};
    reader->scene->desc.dots = true;
    if (!read_keys(reader, map, &own, given)) return false;
    const GivenSetting *size = settings_find(given, "dots.size");
    if (own.values[PRESET] && !read_preset(reader, own.values[PRESET], &preset, given)) return false;
    if (size && reader->scene->desc.sand) warn_if_size_unused(reader, size, given);

    const Node *placed = own.values[PLACE] ? own.values[PLACE] : preset.values[PLACE];
    const Node *fields = own.values[FIELDS] ? own.values[FIELDS] : preset.values[FIELDS];
    const Node *last_types = own.values[TYPES] ? own.values[TYPES] : types;

    note_walls(reader, given);
    reader->only_places_dots = placed && !own.values[PRESET] && !last_types && !settings_find(given, "dots.count");

    /* Each list of types changes those before it. */
    if (!types_begin(reader) || !types_read(reader, preset.values[TYPES]) || !types_read(reader, types) ||
        !types_read(reader, own.values[TYPES]) || !creatures_read(reader, creatures))
        return false;
    if (last_types && !check_shares(reader, last_types->location)) return false;
    return dot_commands_place(reader, placed, NULL) && force_fields_read(reader, fields, LAYER_DOTS) &&
           resolve_count(reader, placed, given);
}
