/* Reads the description of a plant. */
#include "scene/landscape/feature.h"
#include "scene/landscape/landscape.h"

enum { MATERIAL, LENGTH, WIDTH, ANGLE, COUNT, FROM, DROOP, WIGGLE, SHRINK, SHOOTS, KEY_COUNT };

static bool read_material(const Owner *owner, const Node *node, const Field *field, void *target) {
    return value_material(owner->reader, node, field->key, &((Stem *)target)->material);
}

static bool read_width(const Owner *owner, const Node *node, const Field *field, void *target) {
    double *width = ((Stem *)target)->width;
    if (node->kind == NODE_SCALAR) return value_range(owner->reader, node, field->key, field->bounds, width);
    return value_numbers(owner->reader, node, field->key, "[base, tip]", 2, field->bounds, width);
}

/* clang-format off */
#define AT(member) offsetof(Stem, member)

static const Field fields[KEY_COUNT] = {
    [MATERIAL] = {"material", "By default, that of its parent.", SHAPE_MATERIAL, .read = read_material},
    [LENGTH] = {"length", "In cells. With 0, it is a ball.", SHAPE_RANGE, .offset = AT(length), {0, 256, false}, .read = real_range_read},
    [WIDTH] = {"width", "In cells: one number, or [base, tip].", SHAPE_RANGE, .offset = AT(width), {0, 64, false}, .read = read_width},
    [ANGLE] = {"angle", "Degrees from its parent, to each side in turn.", SHAPE_RANGE, .offset = AT(angle), {0, 180, false}, .read = real_range_read},
    [COUNT] = {"count", "How many of this shoot its parent has.", SHAPE_RANGE, .offset = AT(count), {0, 64, true}, .read = real_range_read},
    [FROM] = {"from", "The stretch of its parent that it grows from: 0 is the base, and 1 the tip.", SHAPE_RANGE, .offset = AT(from), {0, 1, false}, .read = real_range_read},
    [DROOP] = {"droop", "How fast it bends down; below 0, up.", SHAPE_REAL, .offset = AT(droop), {-1, 1, false}},
    [WIGGLE] = {"wiggle", "How much it bends by chance.", SHAPE_REAL, .offset = AT(wiggle), {0, 1, false}},
    [SHRINK] = {"shrink", "The share by which the last of these shoots is smaller than the first.", SHAPE_REAL, .offset = AT(shrink), {0, 1, false}},
    [SHOOTS] = {"shoots", "What grows from it.", SHAPE_RECORDS, .record = &stem_record},
};
/* clang-format on */

const Record stem_record = {"a stem", fields, KEY_COUNT};

/* `copies` is the most times that the parent can occur in one plant, and `total` counts all stems likewise. */
static bool read_stem(Reader *reader, const Node *map, const Stem *parent, size_t copies, size_t *total, Stem *stem) {
    const Node *values[KEY_COUNT];
    if (!record_match_keys(reader, map, &stem_record, values)) return false;
    if (!parent && !values[MATERIAL]) return reject(reader, map->location, "a plant needs the key 'material'");
    *stem = (Stem){.material = parent ? parent->material : 0, .width = {1, 1}, .count = {1, 1}, .from = {1, 1}};
    for (size_t key = 0; key < SHOOTS; key++) {
        if (!values[key]) continue;
        if (!parent && (key == COUNT || key == FROM || key == SHRINK))
            return reject(reader, values[key]->location, "'%s' is for shoots, and this is the trunk", fields[key].key);
        if (!field_read(&(Owner){.reader = reader}, values[key], &fields[key], stem)) return false;
    }
    if (stem->count[1] > 1) copies *= (size_t)stem->count[1];
    *total += copies;
    if (*total > MAX_STEMS) return reject(reader, map->location, "a plant has at most %d stems in all", MAX_STEMS);
    stem->shoot_count = item_count(values[SHOOTS]);
    stem->shoots = arena_get(&reader->scratch, stem->shoot_count, sizeof *stem->shoots, reader->error);
    if (!stem->shoots) return false;
    for (size_t i = 0; i < stem->shoot_count; i++)
        if (!read_stem(reader, item_at(values[SHOOTS], i), stem, copies, total, &stem->shoots[i])) return false;
    return true;
}

bool stem_read(Reader *reader, const Node *map, Stem *stem) {
    size_t total = 0;
    return read_stem(reader, map, NULL, 1, &total, stem);
}
