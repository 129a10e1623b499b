#include "scene/sand/layers.h"

#include <math.h>
#include <string.h>

#include "core/number_text.h"
#include "sand/materials/dyes.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/number.h"
#include "scene/yaml/value.h"

static const char spaces[] = " \t\n";

typedef struct Layer {
    const char *name;
    Bounds bounds;
    float *temperatures; /* one of these two is null */
    uint16_t *lives;
} Layer;

typedef struct Run {
    size_t length;
    bool has_value;
    double value;
} Run;

static bool parse_run(const char *text, Bounds bounds, Run *run) {
    const size_t digits = strspn(text, "0123456789");
    *run = (Run){.length = 1};
    if (digits && (text[digits] == 'x' || text[digits] == 'X')) {
        run->length = 0;
        for (size_t i = 0; i < digits && run->length <= SILT_MAX_GRID; i++)
            run->length = 10 * run->length + (size_t)(text[i] - '0');
        text += digits + 1;
    }
    run->has_value = strcmp(text, ".") != 0;
    if (!run->length || !run->has_value) return run->length != 0;
    return number_parse(text, &run->value) && run->value >= bounds.min && run->value <= bounds.max &&
           (!bounds.whole || run->value == floor(run->value));
}

/* Reads the run at the start of `text`, and steps to the next. */
static bool read_run(Reader *reader, const Layer *layer, const Node *row, const char **text, Run *run) {
    char word[64] = {0};
    const size_t length = strcspn(*text, spaces);
    memcpy(word, *text, length < sizeof word ? length : sizeof word - 1);
    *text += length;
    *text += strspn(*text, spaces);
    return (length < sizeof word && parse_run(word, layer->bounds, run)) ||
           reject(reader, row->location,
                  "%s takes %snumbers from %s to %s, points, and runs such as 12x30, with spaces between; not %s",
                  layer->name, layer->bounds.whole ? "whole " : "", format_double(layer->bounds.min).text,
                  format_double(layer->bounds.max).text, quote(word).text);
}

static bool read_row(Reader *reader, const Layer *layer, const Node *row, size_t first, size_t width) {
    if (row->kind != NODE_SCALAR)
        return reject(reader, row->location, "a row of %s is text, as in 12x. 20 4x21, not %s", layer->name,
                      describe(row).text);
    size_t x = 0;
    for (const char *text = row->word; *text;) {
        Run run = {0};
        if (!read_run(reader, layer, row, &text, &run)) return false;
        for (size_t i = x; run.has_value && i < x + run.length && i < width; i++)
            if (layer->lives)
                layer->lives[first + i] = (uint16_t)run.value;
            else if (layer->temperatures)
                layer->temperatures[first + i] = (float)run.value;
        if (x <= width) x += run.length;
    }
    if (x > width)
        warn_at(reader, row->location, "these %s go on past the longest row, which has %zu cells", layer->name, width);
    return true;
}

static bool read_layer(Reader *reader, const Layer *layer, const Node *map, const silt_stroke *stroke) {
    if (!keys_expect_map(reader, map, layer->name)) return false;
    const Child **rows =
        (const Child **)arena_get(&reader->scratch, (size_t)stroke->height, sizeof(Child *), reader->error);
    if (!rows) return false;
    for (const Child *child = map->children; map->count && child < map->children + map->count; child++) {
        double y;
        if (!value_number(reader, child->key, "the number of a row", (Bounds){0, stroke->height - 1, true}, &y) ||
            !keys_claim(reader, &rows[(size_t)y], child))
            return false;
        const size_t width = (size_t)stroke->width;
        if (rows[(size_t)y] == child && !read_row(reader, layer, child->value, (size_t)y * width, width)) return false;
    }
    return true;
}

bool layer_read_temperatures(Reader *reader, const Node *map, const silt_stroke *stroke, float *temperatures) {
    return read_layer(reader, &(Layer){"temperatures", TEMPERATURES, temperatures, NULL}, map, stroke);
}

bool layer_read_lives(Reader *reader, const Node *map, const silt_stroke *stroke, uint16_t *lives) {
    return read_layer(reader, &(Layer){"lives", {1, SILT_MAX_LIFE, true}, NULL, lives}, map, stroke);
}

static uint8_t shade_of_digit(const silt_material *material, int digit) {
    if (!material->shade[1] || silt_material_remembers(material)) return 0;
    const int count = material->shade[1] - material->shade[0] + 1;
    return (uint8_t)min_int(material->shade[0] + (2 * digit + 1) * count / (2 * SHADE_DIGITS), FIRST_DYE_SHADE - 1);
}

bool layer_read_shades(Reader *reader, const Node *rows, const silt_stroke *stroke, uint8_t *shades) {
    if (rows->kind != NODE_SCALAR)
        return reject(reader, rows->location, "shades is a block of text, not %s", describe(rows).text);
    size_t x = 0, y = 0;
    for (const char *at = rows->text; *at; at++) {
        if (!strchr("0123456789. \n", *at))
            return reject(reader, rows->location, "row %zu of shades has something other than digits and points", y);
        const size_t index = y * (size_t)stroke->width + x;
        if (*at >= '0' && x < (size_t)stroke->width && y < (size_t)stroke->height && !shades[index] &&
            stroke->pattern[index] != SILT_KEEP)
            shades[index] = shade_of_digit(&reader->scene->desc.materials[stroke->pattern[index]], *at - '0');
        y += *at == '\n';
        x = *at == '\n' ? 0 : x + 1;
    }
    return true;
}
