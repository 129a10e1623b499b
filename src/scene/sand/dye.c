#include "scene/sand/dye.h"

#include "scene/yaml/value.h"

/* The square of the "redmean" distance, times 512. It is whole, so every machine chooses the same dye. */
static int distance_between(silt_color a, silt_color b) {
    const int reds = a.r + b.r, r = a.r - b.r, g = a.g - b.g, blue = a.b - b.b;
    return (1024 + reds) * r * r + 2048 * g * g + (1534 - reds) * blue * blue;
}

static uint8_t nearest_dye(silt_color color) {
    uint8_t best = 1;
    for (uint8_t dye = 2; dye <= SILT_DYE_COUNT; dye++)
        if (distance_between(color, silt_dye_color(dye)) < distance_between(color, silt_dye_color(best))) best = dye;
    return best;
}

bool dye_read(Reader *reader, const Node *node, uint8_t *dye) {
    if (node->kind != NODE_SCALAR || !*node->word || *node->word == '#') {
        silt_color color;
        if (!value_color(reader, node, "dye", &color)) return false;
        *dye = nearest_dye(color);
        return true;
    }
    const char *names[SILT_DYE_COUNT + 2] = {[SILT_NO_DYE] = "none"};
    for (uint8_t i = 1; i <= SILT_DYE_COUNT; i++) names[i] = silt_dye_name(i);
    size_t index;
    if (!value_choice(reader, node, "dye", names, &index)) return false;
    *dye = (uint8_t)index;
    return true;
}
