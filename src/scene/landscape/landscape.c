#include "scene/landscape/landscape.h"

#include "scene/landscape/scatter.h"
#include "scene/landscape/terrain.h"
#include "scene/sand/pattern.h"
#include "scene/timeline.h"

#define LANDSCAPE_PURPOSE 0x6c616e64 /* keeps its random numbers apart from those of strokes and dots */

enum { MIRROR, WARP, TALLEST, FEATURES, KEY_COUNT };

/* clang-format off */
static const Field fields[KEY_COUNT] = {
    [MIRROR] = {"mirror", "Whether half of all seeds swap left and right.", SHAPE_SWITCH, .offset = offsetof(Layout, mirror)},
    [WARP] = {"warp", "The most by which a seed widens or narrows each fifth of it.", SHAPE_REAL, .offset = offsetof(Layout, warp), {0, 0.9, false}},
    [TALLEST] = {"tallest", "The most height for its width. A taller grid gets more sky and more ground.", SHAPE_REAL, .offset = offsetof(Layout, tallest), {0.01, 100, false}},
    [FEATURES] = {"features", "What is drawn, in order.", SHAPE_RECORDS, .record = &feature_record, .required = true},
};
/* clang-format on */

const Record landscape_record = {"a landscape", fields, KEY_COUNT};

static bool draw_feature(Canvas *canvas, const Feature *feature, uint64_t key) {
    static void (*const terrains[FEATURE_KIND_COUNT])(Canvas *) = {
        [FEATURE_GROUND] = terrain_ground,   [FEATURE_FILL] = terrain_fill,   [FEATURE_STRATA] = terrain_strata,
        [FEATURE_PATCHES] = terrain_patches, [FEATURE_VEINS] = terrain_veins, [FEATURE_COVER] = terrain_cover,
        [FEATURE_COAT] = terrain_coat,       [FEATURE_HEAP] = terrain_heap,   [FEATURE_STRAYS] = terrain_strays};
    if (!random_hits(random_at(key, FOR_CHANCE), chance_of(feature->chance))) return true;
    canvas_begin(canvas, feature, key);
    if (terrains[feature->kind])
        terrains[feature->kind](canvas);
    else if (!scatter_things(canvas))
        return false;
    canvas_settle(canvas);
    return true;
}

static double starting_temperature(const silt_material *material, double ambient) {
    if (material->holds) return material->temperature;
    for (size_t i = 0; i < material->threshold_count; i++) {
        const silt_threshold *threshold = &material->thresholds[i];
        if (threshold->below ? ambient < threshold->temperature : ambient > threshold->temperature)
            return material->temperature;
    }
    return ambient;
}

/* Cells start at the ambient temperature, so that no heat flows, unless they hold their own or would change there. */
static bool add_stroke(const Canvas *canvas, double ambient) {
    Reader *reader = canvas->reader;
    const size_t cells = canvas_index(canvas, 0, canvas->height);
    float *temperatures = arena_get(&reader->scene->arena, cells, sizeof *temperatures, reader->error);
    if (!temperatures) return false;
    for (size_t i = 0; i < cells; i++) {
        silt_material_id *id = &canvas->now.material[i];
        temperatures[i] = (float)starting_temperature(&reader->scene->desc.materials[*id], ambient);
        if (*id == SILT_EMPTY) *id = SILT_KEEP;
    }
    const silt_stroke stroke = {.shape = SILT_SHAPE_PATTERN,
                                .width = canvas->width,
                                .height = canvas->height,
                                .pattern = canvas->now.material,
                                .shade_pattern = canvas->now.shade,
                                .aux_pattern = canvas->now.aux,
                                .temperature_pattern = temperatures};
    return timeline_add(reader, NULL, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}});
}

static Feature *read_features(Reader *reader, const Node *list) {
    if (item_count(list) > MAX_FEATURES) {
        reject(reader, item_at(list, MAX_FEATURES)->location,
               "a landscape has at most %d features, and this is one more", MAX_FEATURES);
        return NULL;
    }
    Feature *features = arena_get(&reader->scratch, item_count(list), sizeof *features, reader->error);
    for (size_t i = 0; features && i < item_count(list); i++)
        if (!feature_read(reader, item_at(list, i), &features[i])) return NULL;
    return features;
}

static bool check_size(Reader *reader, SourceLocation location, size_t width, size_t height) {
    const size_t given = reader->options->max_cells;
    const size_t most = given && given < MAX_LANDSCAPE_CELLS ? given : MAX_LANDSCAPE_CELLS;
    if (width * height > most)
        return reject(reader, location, "a landscape has at most %zu cells, and sand.size is %zu x %zu", most, width,
                      height);
    return pattern_count(reader, location, width, height, &reader->pattern_cells);
}

bool landscape_read(Reader *reader, const Node *node, const GivenSettings *given) {
    if (node_is_blank(node)) return true;
    const Node *values[KEY_COUNT];
    Layout layout = {.tallest = SILT_MAX_GRID};
    if (!record_match_keys(reader, node, &landscape_record, values)) return false;
    for (size_t i = 0; i < FEATURES; i++)
        if (values[i] && !field_read(&(Owner){.reader = reader}, values[i], &fields[i], &layout)) return false;
    const Feature *features = read_features(reader, values[FEATURES]);
    if (!features) return false;

    const double *size = settings_value(given, "sand.size");
    Canvas canvas;
    if (!check_size(reader, node->location, (size_t)size[0], (size_t)size[1]) ||
        !canvas_create(reader, (int)size[0], (int)size[1], &canvas))
        return false;
    const uint64_t key = random_at(random_key(reader->scene->desc.seed, STREAM_GENERATION, 0), LANDSCAPE_PURPOSE);
    canvas_lay_out(&canvas, layout, random_at(key, MAX_FEATURES));
    for (size_t i = 0; i < item_count(values[FEATURES]); i++)
        if (!draw_feature(&canvas, &features[i], random_at(key, i))) return false;
    return add_stroke(&canvas, *settings_value(given, "sand.ambient"));
}
