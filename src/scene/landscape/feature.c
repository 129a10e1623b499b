#include "scene/landscape/feature.h"

#include <string.h>

#include "scene/landscape/landscape.h"
#include "scene/materials/traits.h"
#include "scene/sand/pattern.h"

/* The keys that give the kind come first. */
enum {
    IN = FEATURE_KIND_COUNT,
    X,
    Y,
    CHANCE,
    MARGIN,
    RELIEF,
    AUX,
    UPON,
    UNDER,
    FADE,
    PROFILE,
    SIZE,
    DEPTH,
    COUNT,
    ROUGH,
    STRETCH,
    SHARE,
    SLOPE,
    SPACING,
    SINK,
    RIDGED,
    HANGS,
    LEGEND,
    KEY_COUNT
};

bool real_range_read(const Owner *owner, const Node *node, const Field *field, void *target) {
    void *member = (char *)target + field->offset;
    return value_range(owner->reader, node, field->key, field->bounds, member);
}

static bool check_list(Reader *reader, const Node *list, const Field *field) {
    return (item_count(list) >= 1 && item_count(list) <= MAX_FEATURE_LIST) ||
           reject(reader, list->location, "%s takes from 1 to %d items, not %zu", field->key, MAX_FEATURE_LIST,
                  item_count(list));
}

static bool read_material(const Owner *owner, const Node *node, const Field *field, void *target) {
    Feature *feature = target;
    return value_material(owner->reader, node, field->key, &feature->materials[feature->material_count++]);
}

static bool read_materials(const Owner *owner, const Node *list, const Field *field, void *target) {
    if (!check_list(owner->reader, list, field)) return false;
    for (size_t i = 0; i < item_count(list); i++)
        if (!read_material(owner, item_at(list, i), field, target)) return false;
    return true;
}

static bool read_profile(const Owner *owner, const Node *list, const Field *field, void *target) {
    Feature *feature = target;
    if (!check_list(owner->reader, list, field)) return false;
    feature->profile_count = item_count(list);
    for (size_t i = 0; i < item_count(list); i++)
        if (!value_range(owner->reader, item_at(list, i), "a level of a profile", field->bounds, feature->profile[i]))
            return false;
    return true;
}

static void add_to_set(const Reader *reader, const char *name, bool *set) {
    const silt_world_desc *desc = &reader->scene->desc;
    const size_t id = names_find(&reader->material_ids, name);
    if (id != NAME_UNKNOWN) {
        set[id] = true;
        return;
    }
    const silt_family family = family_named(name);
    for (size_t i = SILT_EMPTY + 1; i < desc->material_count; i++)
        set[i] |= !strcmp(name, SILT_ANYTHING) || desc->materials[i].family == family ||
                  silt_material_has_trait(&desc->materials[i], name);
}

static bool *create_set(Reader *reader) {
    return arena_get(&reader->scratch, reader->scene->desc.material_count, sizeof(bool), reader->error);
}

static bool read_set(const Owner *owner, const Node *list, const Field *field, void *target) {
    bool *set = create_set(owner->reader);
    if (!set || !check_list(owner->reader, list, field)) return false;
    for (size_t i = 0; i < item_count(list); i++) {
        const char *name;
        if (!selector_read(owner, item_at(list, i), field->key, &name)) return false;
        add_to_set(owner->reader, name, set);
    }
    memcpy((char *)target + field->offset, (const void *)&set, sizeof set);
    return true;
}

static bool read_plant(const Owner *owner, const Node *node, const Field *field, void *target) {
    (void)field;
    return stem_read(owner->reader, node, &((Feature *)target)->plant);
}

static bool read_creature(const Owner *owner, const Node *node, const Field *field, void *target) {
    ((Feature *)target)->creature = node;
    return value_name(owner->reader, node, field->key);
}

/* clang-format off */
#define AT(member) offsetof(Feature, member)
#define SHARES {0, 1, false}
#define LENGTHS {0, MAX_FEATURE_LENGTH, false}

static const Field fields[KEY_COUNT] = {
    [FEATURE_GROUND] = {"ground", "The material of all that lies below a profile.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_FILL] = {"fill", "The material of the whole region, such as a sea.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_STRATA] = {"strata", "The materials of folded bands, in turn.", SHAPE_NAMES, .read = read_materials},
    [FEATURE_PATCHES] = {"patches", "The material of patches of noise. Those of empty are caves.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_VEINS] = {"veins", "The material of winding lines. Those of empty are tunnels.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_STRAYS] = {"strays", "The material that replaces each piece that is joined to no edge.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_COVER] = {"cover", "The material of the top of the ground.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_COAT] = {"coat", "The material of the skin of the ground, on every side.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_HEAP] = {"heap", "The material of a layer on top of the ground.", SHAPE_MATERIAL, .read = read_material},
    [FEATURE_BLOBS] = {"blobs", "The materials of round lumps, from the outside in.", SHAPE_NAMES, .read = read_materials},
    [FEATURE_PLANT] = {"plant", "The trunk of a branching thing.", SHAPE_RECORD, .read = read_plant, .record = &stem_record},
    [FEATURE_ROWS] = {"rows", "A picture, with a cell for each character.", .shape = SHAPE_NAMES},
    [FEATURE_CREATURE] = {"creature", "The name of what lives there.", SHAPE_TEXT, .read = read_creature},
    [IN] = {"in", "The materials, families or traits whose place it takes.", SHAPE_NAMES, .offset = AT(in), .read = read_set},
    [X] = {"x", "Its region, in shares of the width.", SHAPE_RANGE, .offset = AT(x), SHARES, .read = real_range_read},
    [Y] = {"y", "Its region, in shares of the height, from the top.", SHAPE_RANGE, .offset = AT(y), SHARES, .read = real_range_read},
    [CHANCE] = {"chance", "The share of seeds that have it.", SHAPE_REAL, .offset = AT(chance), SHARES},
    [MARGIN] = {"margin", "The length that it keeps from all that it is not in.", SHAPE_REAL, .offset = AT(margin), LENGTHS},
    [RELIEF] = {"relief", "How far the shades of its cells follow its form, rather than chance.", SHAPE_REAL, .offset = AT(relief), SHARES},
    [AUX] = {"aux", "Of the new cells.", SHAPE_INTEGER, .offset = AT(aux), {0, UINT8_MAX, true}},
    [UPON] = {"upon", "The materials, families or traits that it stands on.", SHAPE_NAMES, .offset = AT(upon), .read = read_set},
    [UNDER] = {"under", "What lies over a cover or a coat. By default, empty.", SHAPE_NAMES, .offset = AT(under), .read = read_set},
    [FADE] = {"fade", "The length over which it thins out toward the edge of its region, and its margin.", SHAPE_REAL, .offset = AT(fade), LENGTHS},
    [PROFILE] = {"profile", "Levels from left to right, in shares of the height, from the top. Each may be a range.", SHAPE_RANGES, .bounds = {-1, 2, false}, .read = read_profile},
    [SIZE] = {"size", "The length of its noise, the thickness of a band, or the height of a blob.", SHAPE_RANGE, .offset = AT(size), LENGTHS, .read = real_range_read},
    [DEPTH] = {"depth", "The length that it is thick, at its thinnest and its thickest.", SHAPE_RANGE, .offset = AT(depth), LENGTHS, .read = real_range_read},
    [COUNT] = {"count", "How many there are, if there is room.", SHAPE_RANGE, .offset = AT(count), {0, MAX_FEATURE_COUNT, true}, .read = real_range_read},
    [ROUGH] = {"rough", "How far noise bends it, as a share of its size.", SHAPE_REAL, .offset = AT(rough), {0, 10, false}},
    [STRETCH] = {"stretch", "How many times wider than high it is.", SHAPE_REAL, .offset = AT(stretch), {0.05, 50, false}},
    [SHARE] = {"share", "About how much of its region it takes.", SHAPE_REAL, .offset = AT(share), SHARES},
    [SLOPE] = {"slope", "The steepest ground that it lies on, in degrees.", SHAPE_REAL, .offset = AT(slope), {0, 90, false}},
    [SPACING] = {"spacing", "The least length between two.", SHAPE_REAL, .offset = AT(spacing), LENGTHS},
    [SINK] = {"sink", "The cells by which it is sunk into the ground.", SHAPE_REAL, .offset = AT(sink), {0, MAX_FEATURE_LENGTH, true}},
    [RIDGED] = {"ridged", "Whether its noise has sharp crests.", SHAPE_SWITCH, .offset = AT(ridged)},
    [HANGS] = {"hangs", "Whether it grows down from a ceiling.", SHAPE_SWITCH, .offset = AT(hangs)},
    [LEGEND] = {"legend", "The material for each character of rows.", .shape = SHAPE_LEGEND},
};

#define KEY(key) ((uint64_t)1 << (key))
#define ANY_KIND (KEY(IN) | KEY(X) | KEY(Y) | KEY(CHANCE) | KEY(MARGIN))
#define PAINTED (KEY(RELIEF) | KEY(AUX))
#define NOISY (PAINTED | KEY(SIZE) | KEY(STRETCH))
#define LAYERED (PAINTED | KEY(DEPTH) | KEY(SIZE) | KEY(FADE))
#define SCATTERED (KEY(COUNT) | KEY(SPACING) | KEY(UPON) | KEY(SLOPE))

static const struct {
    uint64_t takes, needs;
} kinds[FEATURE_KIND_COUNT] = {
    [FEATURE_GROUND] = {PAINTED | KEY(SIZE) | KEY(ROUGH) | KEY(RIDGED), KEY(PROFILE)},
    [FEATURE_FILL] = {KEY(AUX), 0},
    [FEATURE_STRATA] = {NOISY | KEY(ROUGH), 0},
    [FEATURE_PATCHES] = {NOISY | KEY(FADE), KEY(SHARE)},
    [FEATURE_VEINS] = {NOISY | KEY(FADE), KEY(SHARE)},
    [FEATURE_STRAYS] = {KEY(AUX), 0},
    [FEATURE_COVER] = {LAYERED | KEY(UNDER) | KEY(SLOPE), KEY(DEPTH)},
    [FEATURE_COAT] = {LAYERED | KEY(UNDER), KEY(DEPTH)},
    [FEATURE_HEAP] = {LAYERED | KEY(SLOPE), KEY(DEPTH) | KEY(UPON)},
    [FEATURE_BLOBS] = {NOISY | SCATTERED | KEY(ROUGH), KEY(SIZE)},
    [FEATURE_PLANT] = {PAINTED | SCATTERED | KEY(HANGS), KEY(UPON)},
    [FEATURE_ROWS] = {KEY(AUX) | SCATTERED | KEY(SINK), KEY(LEGEND)},
    [FEATURE_CREATURE] = {SCATTERED, 0},
};
/* clang-format on */

const Record feature_record = {"a feature", fields, KEY_COUNT};

static bool check_keys(Reader *reader, const Node *map, const Node *const *values, size_t kind) {
    if (kind == FEATURE_KIND_COUNT)
        return reject(reader, map->location,
                      "a feature needs one of ground, fill, strata, patches, veins, strays, cover, coat, heap, blobs, "
                      "plant, rows and creature");
    const uint64_t known = ANY_KIND | kinds[kind].takes | kinds[kind].needs;
    for (size_t key = kind + 1; key < KEY_COUNT; key++) {
        if (values[key] && !(known & KEY(key)))
            return reject(reader, map->children[node_find(map, fields[key].key)].key->location,
                          "'%s' does not go with '%s'", fields[key].key, fields[kind].key);
        if (!values[key] && kinds[kind].needs & KEY(key))
            return reject(reader, map->location, "'%s' needs the key '%s'", fields[kind].key, fields[key].key);
    }
    if (kinds[kind].takes & KEY(COUNT) && !values[COUNT] && !values[SPACING])
        return reject(reader, map->location, "'%s' needs a count, a spacing or both", fields[kind].key);
    for (size_t key = SLOPE; key <= SINK; key += SINK - SLOPE)
        if (values[key] && known & KEY(UPON) && !values[UPON])
            return reject(reader, values[key]->location, "'%s' needs the key 'upon'", fields[key].key);
    return true;
}

/* What changes the ground is in all of it by default, and what stands on the ground is in the air. */
static bool set_default_places(Reader *reader, Feature *feature) {
    bool *air = create_set(reader), *matter = create_set(reader);
    if (!air || !matter) return false;
    air[SILT_EMPTY] = true;
    add_to_set(reader, SILT_ANYTHING, matter);
    feature->under = air;
    feature->in = feature->kind >= FEATURE_STRATA && feature->kind <= FEATURE_COAT ? matter : air;
    return true;
}

bool feature_read(Reader *reader, const Node *map, Feature *feature) {
    const Node *values[KEY_COUNT];
    if (!record_match_keys(reader, map, &feature_record, values)) return false;
    size_t kind = 0;
    while (kind < FEATURE_KIND_COUNT && !values[kind]) kind++;
    if (!check_keys(reader, map, values, kind)) return false;
    *feature = (Feature){.kind = (FeatureKind)kind,
                         .location = map->location,
                         .x = {0, 1},
                         .y = {0, 1},
                         .chance = 1,
                         .relief = 0.7,
                         .aux = -1,
                         .size = {0.1, 0.1},
                         .count = {MAX_FEATURE_COUNT, MAX_FEATURE_COUNT},
                         .rough = 0.1,
                         .stretch = 1,
                         .slope = 90};
    if (!set_default_places(reader, feature)) return false;
    for (size_t key = 0; key < KEY_COUNT; key++)
        if (values[key] && key != FEATURE_ROWS && key != LEGEND &&
            !field_read(&(Owner){.reader = reader}, values[key], &fields[key], feature))
            return false;
    return kind != FEATURE_ROWS ||
           pattern_from_rows(reader, &(RowKeys){.rows = values[FEATURE_ROWS], .legend = values[LEGEND]},
                             &feature->picture);
}
