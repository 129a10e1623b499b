/* Only sizes are checked here. A stroke with any other fault is passed over, and is reported when it is read. */
#include "scene/sand/limits.h"

#include <png.h>

#include "scene/files.h"
#include "scene/sand/pattern.h"
#include "scene/yaml/value.h"

enum { PNG_WIDTH_OFFSET = 16, PNG_HEIGHT_OFFSET = 20, PNG_HEADER_BYTES = 24, MAX_ALL_IMAGE_BYTES = 1000000000 };

typedef struct Totals {
    Reader *reader;
    size_t cells;
    size_t image_bytes;
} Totals;

/* The value of `key`, or null if `map` is null, is not a map or lacks that key. */
static const Node *value_of(const Node *map, const char *key) {
    if (!map || map->kind != NODE_MAP) return NULL;
    size_t index = node_find(map, key);
    return index < map->count ? map->children[index].value : NULL;
}

static bool add_cells(Totals *totals, const Node *node, size_t width, size_t height) {
    return pattern_count(totals->reader, node->location, width, height, &totals->cells);
}

static bool add_rows(Totals *totals, const Node *rows) {
    size_t width = 0;
    size_t height = 0;
    return pattern_measure_rows(totals->reader, rows, &width, &height) && add_cells(totals, rows, width, height);
}

static bool read_png_header(const char *path, png_byte header[PNG_HEADER_BYTES]) {
    const char *cause = NULL;
    InputFile *file = input_file_open(path, &cause);
    if (!file) return false;
    size_t count = input_file_read(file, header, PNG_HEADER_BYTES, &cause);
    input_file_close(file);
    return count == PNG_HEADER_BYTES && png_sig_cmp(header, 0, PNG_HEADER_BYTES) == 0;
}

/* A pipe is left alone, because it can be read only once. */
static bool add_image(Totals *totals, const Node *name) {
    const char *path = file_path(totals->reader, name);
    if (!path) return false;
    FileInfo info;
    if (!input_file_info(path, &info) || !info.is_regular || info.size > MAX_IMAGE_BYTES) return true;
    totals->image_bytes += (size_t)info.size;
    if (totals->image_bytes > MAX_ALL_IMAGE_BYTES)
        return reject(totals->reader, name->location, "the image files of a scene hold at most %d MB in all",
                      MAX_ALL_IMAGE_BYTES / 1000000);
    png_byte header[PNG_HEADER_BYTES];
    if (!read_png_header(path, header)) return true;
    return add_cells(totals, name, png_get_uint_32(header + PNG_WIDTH_OFFSET),
                     png_get_uint_32(header + PNG_HEIGHT_OFFSET));
}

/* `owner` is the scene's `sand`, or an event. */
static bool add_strokes(Totals *totals, const Node *owner) {
    const Node *strokes = value_of(owner, "paint");
    for (size_t i = 0; i < item_count(strokes); i++) {
        const Node *rows = value_of(item_at(strokes, i), "rows");
        const Node *image = value_of(item_at(strokes, i), "image");
        if (rows && !node_is_blank(rows) && !add_rows(totals, rows)) return false;
        if (image && !node_is_blank(image) && !add_image(totals, image)) return false;
    }
    return true;
}

bool limits_check_patterns(Reader *reader, const Node *root) {
    Totals totals = {.reader = reader};
    if (!add_strokes(&totals, value_of(root, "sand"))) return false;
    const Node *events = value_of(root, "events");
    for (size_t i = 0; i < item_count(events); i++)
        if (!add_strokes(&totals, item_at(events, i))) return false;
    return true;
}

bool limits_check_grid(Reader *reader, SourceLocation location, const double size[2]) {
    const size_t limit = reader->options->max_cells;
    return !limit || size[0] * size[1] <= (double)limit ||
           reject(reader, location, "this grid is %d x %d, and the limit here is %zu cells", (int)size[0], (int)size[1],
                  limit);
}
