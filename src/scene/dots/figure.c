#include "scene/dots/figure.h"

#include <string.h>

#include "scene/yaml/keys.h"

static bool read_entry(Reader *reader, const Node *value, silt_creature_color *entry) {
    enum { COLOR, GLOW, COUNT };
    static const char *const names[COUNT] = {"color", "glow"};
    const Node *values[COUNT] = {value};
    *entry = (silt_creature_color){0};
    if (value->kind == NODE_MAP && !keys_read(reader, value, (Keys){"a colour", names, COUNT}, values)) return false;
    if (!values[COLOR]) return reject(reader, value->location, "this needs the key 'color'");
    return value_color(reader, values[COLOR], "a colour of a legend", &entry->color) &&
           (!values[GLOW] || value_number(reader, values[GLOW], "glow", (Bounds){0, 10, false}, &entry->glow));
}

bool figure_read_legend(Reader *reader, const Node *map, CreatureDraft *draft) {
    silt_creature *creature = &draft->creature;
    if (!keys_expect_map(reader, map, "legend")) return false;
    silt_creature_color *colors =
        arena_get(&reader->scene->arena, SILT_MAX_CREATURE_COLORS, sizeof *colors, reader->error);
    if (!colors) return false;
    for (size_t i = 0; i < creature->color_count; i++) colors[i] = creature->colors[i];
    creature->colors = colors;
    for (size_t i = 0; i < map->count; i++) {
        const Node *key = map->children[i].key;
        if (key->kind != NODE_SCALAR || strlen(key->word) != 1 || key->word[0] == '.' || key->word[0] == ' ')
            return reject(reader, key->location, "a key of a legend is one ASCII character; '.' is always clear");
        const size_t index = strcspn(draft->symbols, key->word);
        if (index == SILT_MAX_CREATURE_COLORS)
            return reject(reader, key->location, "a creature has at most %d colours", SILT_MAX_CREATURE_COLORS);
        draft->symbols[index] = key->word[0];
        creature->color_count = strlen(draft->symbols);
        if (!read_entry(reader, map->children[i].value, &colors[index])) return false;
    }
    return true;
}

/* The rows of a frame are the words of one text, or a list of texts. */
typedef struct Rows {
    struct {
        const char *text;
        size_t length;
    } items[SILT_MAX_CREATURE_SIZE];
    size_t count;
} Rows;

static bool split_rows(Reader *reader, const Node *frame, Rows *rows) {
    static const char spaces[] = " \t\r\n";
    rows->count = 0;
    for (size_t i = 0; i < item_count(frame); i++) {
        const Node *item = item_at(frame, i);
        if (item->kind != NODE_SCALAR)
            return reject(reader, item->location, "a frame is rows of characters, not %s", describe(item).text);
        for (const char *text = item->word + strspn(item->word, spaces); *text; text += strspn(text, spaces)) {
            const size_t length = strcspn(text, spaces);
            if (rows->count == SILT_MAX_CREATURE_SIZE || length > SILT_MAX_CREATURE_SIZE)
                return reject(reader, item->location, "a frame has at most %d cells along either side",
                              SILT_MAX_CREATURE_SIZE);
            rows->items[rows->count].text = text;
            rows->items[rows->count++].length = length;
            text += length;
        }
    }
    return rows->count || reject(reader, frame->location, "this frame has no rows");
}

static bool read_frame(Reader *reader, const Node *frame, const CreatureDraft *draft, uint8_t *cells) {
    const size_t width = (size_t)draft->creature.width, height = (size_t)draft->creature.height;
    Rows rows;
    if (!split_rows(reader, frame, &rows)) return false;
    if (rows.count != height)
        return reject(reader, frame->location, "this frame has %zu rows, and the first has %zu", rows.count, height);
    for (size_t y = 0; y < height; y++) {
        if (rows.items[y].length != width)
            return reject(reader, frame->location, "row %zu of this frame has %zu cells, and the first row has %zu",
                          y + 1, rows.items[y].length, width);
        for (size_t x = 0; x < width; x++) {
            const char symbol = rows.items[y].text[x], *known = strchr(draft->symbols, symbol);
            if (!known && symbol != '.')
                return reject(reader, frame->location, "cell %zu of row %zu of this frame is not in the legend", x + 1,
                              y + 1);
            *cells++ = (uint8_t)(known ? known - draft->symbols + 1 : 0);
        }
    }
    return true;
}

bool figure_read_frames(Reader *reader, const Node *list, CreatureDraft *draft) {
    silt_creature *creature = &draft->creature;
    const size_t count = item_count(list);
    if (count < 1 || count > SILT_MAX_CREATURE_FRAMES)
        return reject(reader, list->location, "a creature has from 1 to %d frames", SILT_MAX_CREATURE_FRAMES);
    Rows first = {0};
    if (!split_rows(reader, item_at(list, 0), &first)) return false;
    const size_t area = first.items[0].length * first.count;
    uint8_t *frames = arena_get(&reader->scene->arena, count, area, reader->error);
    if (!frames) return false;
    creature->width = (int)first.items[0].length;
    creature->height = (int)first.count;
    creature->frame_count = (int)count;
    creature->frames = frames;
    for (size_t i = 0; i < count; i++)
        if (!read_frame(reader, item_at(list, i), draft, frames + i * area)) return false;
    return true;
}
