/* Only sizes are looked at here. A stroke with any other fault is passed over, and reading it gives the message. */
#include "scene/sand/limits.h"

#include <png.h>
#include <stdio.h>
#include <sys/stat.h>

#include "scene/files.h"
#include "scene/sand/pattern.h"
#include "scene/yaml/value.h"

enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_HEAD_BYTES = 24, MAX_ALL_IMAGE_BYTES = 1000000000 };

typedef struct Survey {
    Reader *reader;
    size_t cells, image_bytes;
} Survey;

static const Node *member(const Node *map, const char *key) {
    if (!map || map->kind != NODE_MAP) return NULL;
    size_t index = node_find(map, key);
    return index < map->count ? map->children[index].value : NULL;
}

static bool add_cells(Survey *survey, const Node *node, size_t width, size_t height) {
    return pattern_count(survey->reader, node->location, width, height, &survey->cells);
}

static bool add_rows(Survey *survey, const Node *rows) {
    size_t width = 0, height = 0;
    return pattern_measure_rows(survey->reader, rows, &width, &height) && add_cells(survey, rows, width, height);
}

/* A pipe is left alone, as it can be read only once. */
static bool add_image(Survey *survey, const Node *name) {
    const char *path = file_path(survey->reader, name);
    if (!path) return false;
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > MAX_IMAGE_BYTES) return true;
    survey->image_bytes += (size_t)status.st_size;
    if (survey->image_bytes > MAX_ALL_IMAGE_BYTES)
        return reject(survey->reader, name->location, "the image files of a scene hold at most %d MB in all",
                      MAX_ALL_IMAGE_BYTES / 1000000);
    FILE *file = fopen(path, "rb");
    if (!file) return true;
    png_byte head[PNG_HEAD_BYTES];
    bool is_png = fread(head, sizeof head, 1, file) == 1 && png_sig_cmp(head, 0, sizeof head) == 0;
    fclose(file);
    return !is_png ||
           add_cells(survey, name, png_get_uint_32(head + PNG_WIDTH_AT), png_get_uint_32(head + PNG_HEIGHT_AT));
}

static bool add_strokes(Survey *survey, const Node *owner) {
    const Node *strokes = member(owner, "paint");
    for (size_t i = 0; i < item_count(strokes); i++) {
        const Node *rows = member(item_at(strokes, i), "rows"), *image = member(item_at(strokes, i), "image");
        if (rows && !node_is_blank(rows) && !add_rows(survey, rows)) return false;
        if (image && !node_is_blank(image) && !add_image(survey, image)) return false;
    }
    return true;
}

bool limits_check_patterns(Reader *reader, const Node *root) {
    Survey survey = {.reader = reader};
    const Node *events = member(root, "events");
    bool ok = add_strokes(&survey, member(root, "sand"));
    for (size_t i = 0; ok && i < item_count(events); i++) ok = add_strokes(&survey, item_at(events, i));
    return ok;
}
