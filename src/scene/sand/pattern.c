#include "scene/sand/pattern.h"

#include <stdlib.h>
#include <string.h>

#include "scene/yaml/encoding.h"
#include "scene/yaml/keys.h"
#include "scene/yaml/value.h"
#include "silt/sand.h"

#define MAX_PATTERN_CELLS ((size_t)SILT_MAX_GRID * SILT_MAX_GRID)

typedef struct Symbol {
    uint32_t character;
    silt_material_id material;
    const Child *child;
} Symbol;

/* Sorted by character, with each character once. */
typedef struct Legend {
    Symbol *symbols;
    size_t count;
} Legend;

bool pattern_count(Reader *reader, SourceLocation location, size_t width, size_t height, size_t *total) {
    if (width > SILT_MAX_GRID || height > SILT_MAX_GRID)
        return reject(reader, location, "this is %zu x %zu, and the limit is %d along either side", width, height,
                      SILT_MAX_GRID);
    *total += width * height;
    return *total <= MAX_PATTERN_CELLS ||
           reject(reader, location, "the rows and images of a scene hold at most %zu cells in all", MAX_PATTERN_CELLS);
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

static int by_character(const void *a, const void *b) {
    const Symbol *left = a;
    const Symbol *right = b;
    return (left->character > right->character) - (left->character < right->character);
}

static int by_character_then_position(const void *a, const void *b) {
    const Symbol *left = a;
    const Symbol *right = b;
    if (left->character != right->character) return by_character(a, b);
    return (left->child > right->child) - (left->child < right->child);
}

static bool read_symbol(Reader *reader, const Child *child, Symbol *symbol) {
    const char *rest = *child->key->word ? child->key->word : child->key->text;
    symbol->child = child;
    symbol->character = *rest ? utf8_next(&rest) : 0;
    if (!symbol->character || *rest)
        return reject(reader, child->key->location, "a key of a legend is one character, not %s",
                      describe(child->key).text);
    return value_material(reader, child->value, "a legend's value", &symbol->material);
}

static bool read_legend(Reader *reader, const Node *map, Legend *legend) {
    if (!keys_expect_map(reader, map, "legend")) return false;
    Symbol *symbols = arena_get(&reader->scratch, map->count, sizeof *symbols, reader->error);
    if (!symbols) return false;
    for (size_t i = 0; i < map->count; i++)
        if (!read_symbol(reader, &map->children[i], &symbols[i])) return false;
    qsort(symbols, map->count, sizeof *symbols, by_character_then_position);
    *legend = (Legend){symbols, 0};
    for (size_t i = 0; i < map->count; i++)
        if (!legend->count || by_character(&symbols[legend->count - 1], &symbols[i]))
            symbols[legend->count++] = symbols[i];
        else if (!keys_claim(reader, &symbols[legend->count - 1].child, symbols[i].child))
            return false;
    return true;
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

/* Fills one row of cells from one line of `text`, and steps past it. */
static bool fill_row(Reader *reader, SourceLocation location, const char **text, Legend legend,
                     silt_material_id *cells) {
    for (; **text; cells++) {
        const char *start = *text;
        Symbol wanted = {.character = utf8_next(text)};
        if (wanted.character == '\n') break;
        const Symbol *symbol =
            legend.count ? bsearch(&wanted, legend.symbols, legend.count, sizeof wanted, by_character) : NULL;
        if (symbol)
            *cells = symbol->material;
        else if (wanted.character != '.' && wanted.character != ' ')
            return reject(reader, location, "the legend has no material for '%.*s'", (int)(*text - start), start);
    }
    return true;
}

bool pattern_from_rows(Reader *reader, const Node *rows, const Node *legend_map, silt_stroke *stroke) {
    Legend legend = {0};
    size_t width = 0;
    size_t height = 0;
    if ((legend_map && !read_legend(reader, legend_map, &legend)) ||
        !pattern_measure_rows(reader, rows, &width, &height))
        return false;
    silt_material_id *cells = pattern_create(reader, rows->location, width, height, stroke);
    if (!cells) return false;
    for (size_t i = 0; i < width * height; i++) cells[i] = SILT_KEEP;
    for (size_t i = 0; i < item_count(rows); i++) {
        const Node *row = item_at(rows, i);
        const char *rest = row->text;
        do {
            if (!fill_row(reader, row->location, &rest, legend, cells)) return false;
            cells += width;
        } while (*rest);
    }
    return true;
}
