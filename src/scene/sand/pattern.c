#include "scene/sand/pattern.h"

#include "core/random.h"
#include "sand/materials/dyes.h"
#include "scene/sand/layers.h"
#include "scene/sand/legend.h"
#include "scene/yaml/encoding.h"
#include "scene/yaml/value.h"
#include "silt/sand.h"

#define MAX_PATTERN_CELLS ((size_t)SILT_MAX_GRID * SILT_MAX_GRID)

bool pattern_count(Reader *reader, SourceLocation location, size_t width, size_t height, size_t *total) {
    if (width > SILT_MAX_GRID || height > SILT_MAX_GRID)
        return reject(reader, location, "this is %zu x %zu, and the limit is %d along either side", width, height,
                      SILT_MAX_GRID);
    *total += width * height;
    const size_t wanted = reader->options->max_cells;
    const size_t limit = wanted && wanted < MAX_PATTERN_CELLS ? wanted : MAX_PATTERN_CELLS;
    return *total <= limit ||
           reject(reader, location, "the rows and images of a scene hold at most %zu cells in all", limit);
}

silt_material_id *pattern_create(Reader *reader, SourceLocation location, size_t width, size_t height,
                                 silt_stroke *stroke) {
    if (!pattern_count(reader, location, width, height, &reader->pattern_cells)) return NULL;
    silt_material_id *cells = arena_get(&reader->scene->arena, width * height, sizeof *cells, reader->error);
    stroke->width = (int32_t)width;
    stroke->height = (int32_t)height;
    stroke->pattern = cells;
    return cells;
}

bool pattern_measure_rows(Reader *reader, const Node *rows, size_t *width, size_t *height) {
    for (size_t i = 0; i < item_count(rows); i++) {
        const Node *row = item_at(rows, i);
        if (row->kind != NODE_SCALAR || (!row->quoted && !*row->text))
            return reject(reader, row->location, "a row must be text, not %s; put it in quotes, as # starts a comment",
                          describe(row).text);
        const char *rest = row->text;
        do {
            size_t length = 0;
            while (*rest && utf8_next(&rest) != '\n') length++;
            if (length > *width) *width = length;
            ++*height;
        } while (*rest);
    }
    return true;
}

/* The arrays of a stroke while they are filled. All but the first are null unless the scene has a use for them. */
typedef struct Canvas {
    const silt_stroke *stroke;
    LegendEntries legend;
    silt_material_id *materials;
    float *temperatures;
    uint8_t *aux, *shades;
} Canvas;

static bool add_array(Reader *reader, const silt_stroke *stroke, bool is_wanted, size_t size, void **array) {
    const size_t cells = (size_t)stroke->width * (size_t)stroke->height;
    *array = is_wanted ? arena_get(&reader->scene->arena, cells, size, reader->error) : NULL;
    return !is_wanted || *array;
}

static bool add_arrays(Reader *reader, Canvas *canvas, const RowKeys *keys) {
    bool has_temperatures = keys->temperatures != NULL, has_aux = false, has_shades = keys->shades != NULL;
    for (size_t i = 0; i < canvas->legend.count; i++) {
        const LegendEntry *entry = &canvas->legend.items[i];
        has_temperatures |= entry->has_temperature;
        has_aux |= entry->has_aux || entry->remembered;
        has_shades |= entry->dye || entry->remembered;
    }
    void *temperatures, *aux, *shades;
    if (!add_array(reader, canvas->stroke, has_temperatures, sizeof(float), &temperatures) ||
        !add_array(reader, canvas->stroke, has_aux, 1, &aux) ||
        !add_array(reader, canvas->stroke, has_shades, 1, &shades))
        return false;
    canvas->temperatures = temperatures;
    canvas->aux = aux;
    canvas->shades = shades;
    return true;
}

/* What the legend leaves open is the stroke's, or else the material's own. */
static void fill_cell(const Reader *reader, const Canvas *canvas, const LegendEntry *entry, size_t index) {
    const silt_stroke *stroke = canvas->stroke;
    const silt_material *material = &reader->scene->desc.materials[entry->material];
    double temperature = stroke->has_temperature ? stroke->temperature : material->temperature;
    silt_cell cell = {.aux = stroke->has_aux ? stroke->aux : (uint8_t)material->aux};
    if (entry->has_temperature) temperature = entry->temperature;
    if (entry->has_aux) cell.aux = entry->aux;
    if (entry->dye) cell.shade = shade_of_dye(entry->dye, (int)(random_at(0, index) % DYE_GRAINS));
    if (entry->remembered) silt_cell_remember(&cell, entry->remembered);
    canvas->materials[index] = entry->material;
    if (canvas->temperatures) canvas->temperatures[index] = (float)temperature;
    if (canvas->aux) canvas->aux[index] = cell.aux;
    if (canvas->shades) canvas->shades[index] = cell.shade;
}

/* Fills one row of cells from one line of `text`, and steps past it. */
static bool fill_row(Reader *reader, SourceLocation location, const char **text, const Canvas *canvas, size_t index) {
    for (; **text; index++) {
        const char *start = *text;
        const uint32_t character = utf8_next(text);
        if (character == '\n') break;
        const LegendEntry *entry = legend_look_up(canvas->legend, character);
        if (entry)
            fill_cell(reader, canvas, entry, index);
        else if (character != '.' && character != ' ')
            return reject(reader, location, "the legend has no material for '%.*s'", (int)(*text - start), start);
    }
    return true;
}

static bool fill_rows(Reader *reader, const Node *rows, const Canvas *canvas) {
    const size_t width = (size_t)canvas->stroke->width;
    for (size_t i = 0; i < width * (size_t)canvas->stroke->height; i++) canvas->materials[i] = SILT_KEEP;
    for (size_t i = 0, first = 0; i < item_count(rows); i++) {
        const Node *row = item_at(rows, i);
        const char *rest = row->text;
        do {
            if (!fill_row(reader, row->location, &rest, canvas, first)) return false;
            first += width;
        } while (*rest);
    }
    return true;
}

bool pattern_from_rows(Reader *reader, const RowKeys *keys, silt_stroke *stroke) {
    Canvas canvas = {.stroke = stroke};
    size_t width = 0;
    size_t height = 0;
    void *lives;
    if ((keys->legend && !legend_read(reader, keys->legend, &canvas.legend)) ||
        !pattern_measure_rows(reader, keys->rows, &width, &height))
        return false;
    canvas.materials = pattern_create(reader, keys->rows->location, width, height, stroke);
    if (!canvas.materials || !add_arrays(reader, &canvas, keys) ||
        !add_array(reader, stroke, keys->lives != NULL, sizeof(uint16_t), &lives) ||
        !fill_rows(reader, keys->rows, &canvas))
        return false;
    stroke->temperature_pattern = canvas.temperatures;
    stroke->aux_pattern = canvas.aux;
    stroke->shade_pattern = canvas.shades;
    stroke->life_pattern = lives;
    return (!keys->shades || layer_read_shades(reader, keys->shades, stroke, canvas.shades)) &&
           (!keys->temperatures || layer_read_temperatures(reader, keys->temperatures, stroke, canvas.temperatures)) &&
           (!keys->lives || layer_read_lives(reader, keys->lives, stroke, lives));
}
