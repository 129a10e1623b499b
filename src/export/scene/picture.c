#include "export/scene/picture.h"

#include "export/scene/legend.h"
#include "scene/sand/layers.h"

static const char inner_indent[] = "\n        ";

bool picture_crop(Picture *picture) {
    Area box = {0};
    silt_cell cell;
    for (int y = picture->box.top; y < picture->box.bottom; y++)
        for (int x = picture->box.left; x < picture->box.right; x++)
            if (picture->read(picture->source, x, y, &cell))
                box = area_is_empty(box) ? area_at(x, y) : area_join(box, area_at(x, y));
    picture->box = box;
    return !area_is_empty(box);
}

Entries stroke_begin(Entries *strokes) {
    entry_begin(strokes, NULL);
    return (Entries){strokes->output, true, "", "\n      ", ""};
}

static bool count_cells(const Picture *picture, Legend *legend, silt_error *error) {
    for (int y = picture->box.top; y < picture->box.bottom; y++) {
        silt_cell left = {0}, cell;
        for (int x = picture->box.left; x < picture->box.right; x++) {
            if (!picture->read(picture->source, x, y, &cell))
                cell = (silt_cell){0};
            else if (!legend_count(legend, cell, left, error))
                return false;
            left = cell;
        }
    }
    return true;
}

/* The character for a cell, or null for a point. */
typedef const char *Glyph(const Legend *legend, silt_cell cell);

static const char *symbol_of(const Legend *legend, silt_cell cell) { return legend_find(legend, cell)->text; }

static const char *digit_of(const Legend *legend, silt_cell cell) {
    static const char digits[SHADE_DIGITS][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    if (!legend_find(legend, cell)->has_texture) return NULL;
    const uint8_t *range = silt_material_get(legend->world, cell.material)->shade;
    return digits[clamp_int((cell.shade - range[0]) * SHADE_DIGITS / (range[1] - range[0] + 1), 0, SHADE_DIGITS - 1)];
}

/* It ends with its last character, and one that has none is a single point. */
static void put_row(silt_output *output, const Picture *picture, const Legend *legend, Glyph *glyph, int y) {
    int written = picture->box.left;
    silt_cell cell;
    for (int x = picture->box.left; x < picture->box.right; x++) {
        const char *text = picture->read(picture->source, x, y, &cell) ? glyph(legend, cell) : NULL;
        if (!text) continue;
        for (; written < x; written++) output_put(output, ".", 1);
        put_literal(output, text);
        written++;
    }
    if (written == picture->box.left) put_literal(output, ".");
}

static void entry_rows(Entries *map, const char *key, const Picture *picture, const Legend *legend, Glyph *glyph) {
    const bool is_one_row = picture->box.bottom - picture->box.top == 1;
    entry_begin(map, key);
    put_literal(map->output, is_one_row ? "\"" : "|");
    for (int y = picture->box.top; y < picture->box.bottom && output_ok(map->output, NULL); y++) {
        if (!is_one_row) put_literal(map->output, inner_indent);
        put_row(map->output, picture, legend, glyph, y);
    }
    if (is_one_row) put_literal(map->output, "\"");
}

static bool has_texture(const Legend *legend) {
    for (size_t i = 0; i < legend->symbols.count; i++)
        if (legend->symbols.items[i].has_texture) return true;
    return false;
}

/* A number for each cell, which is USUAL where the legend says all. */
typedef struct Layer {
    const char *heading;
    double (*value)(const Legend *legend, silt_cell cell);
    bool has_begun;
} Layer;

#define USUAL ((double)INFINITY)

static double temperature_of(const Legend *legend, silt_cell cell) {
    const bool is_usual = cell.material == SILT_EMPTY || cell.temperature == legend_find(legend, cell)->temperature;
    return is_usual ? USUAL : cell.temperature;
}

static double life_of(const Legend *legend, silt_cell cell) {
    (void)legend;
    return cell.life ? cell.life : USUAL;
}

typedef struct Run {
    double value;
    int length;
} Run;

static void put_run(silt_output *output, Run run) {
    put_literal(output, " ");
    if (run.length > 1) {
        put_whole(output, (uint64_t)run.length);
        put_literal(output, "x");
    }
    if (run.value == USUAL)
        put_literal(output, ".");
    else
        put_double(output, run.value);
}

static void begin_layer_row(Entries *map, Layer *layer, int row) {
    if (!layer->has_begun) {
        entry_begin(map, NULL);
        put_literal(map->output, layer->heading);
    }
    layer->has_begun = true;
    put_literal(map->output, inner_indent);
    put_whole(map->output, (uint64_t)row);
    put_literal(map->output, ":");
}

/* A row that is all usual is left out, and so is the usual end of any other. */
static void put_layer_row(Entries *map, Layer *layer, const Picture *picture, const Legend *legend, int y) {
    Run run = {USUAL, 0};
    bool has_begun = false;
    silt_cell cell;
    for (int x = picture->box.left; x < picture->box.right; x++) {
        const double value = picture->read(picture->source, x, y, &cell) ? layer->value(legend, cell) : USUAL;
        if (value != run.value) {
            if (!has_begun) begin_layer_row(map, layer, y - picture->box.top);
            has_begun = true;
            if (run.length) put_run(map->output, run);
            run = (Run){value, 0};
        }
        run.length++;
    }
    if (run.value != USUAL) put_run(map->output, run);
}

bool put_picture(Writer *writer, Entries *map, const Picture *picture) {
    Legend legend = {.world = writer->world, .allocator = &writer->scratch.allocator};
    const bool done = count_cells(picture, &legend, writer->error) && legend_settle(&legend, writer->error);
    if (done) {
        entry_legend(map, &legend);
        entry_rows(map, "rows", picture, &legend, symbol_of);
        if (has_texture(&legend)) entry_rows(map, "shades", picture, &legend, digit_of);
        Layer layers[] = {{"temperatures:", temperature_of, false}, {"lives:", life_of, false}};
        for (size_t i = 0; i < LENGTH(layers); i++)
            for (int y = picture->box.top; y < picture->box.bottom && output_ok(map->output, NULL); y++)
                put_layer_row(map, &layers[i], picture, &legend, y);
    }
    memory_release(legend.allocator, legend.symbols.items);
    return done;
}
