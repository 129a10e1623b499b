/* Zoomed into a heap, thousands of discs may each fill the picture. Those that newer ones hide need no painting. The
 * picture is cut into 64 x 64 tiles, so that a word says which tiles of a row are hidden. */
#include "render/common/dots/discs.h"
#include "render/common/dots/marks.h"

enum { TILES = 64, WORTHWHILE_DEPTH = 4 /* discs over an average pixel, below which culling does not pay */ };

static uint64_t bits_of(Interval interval) {
    return interval.first < interval.end ? ~UINT64_C(0) >> (TILES - (interval.end - interval.first)) << interval.first
                                         : 0;
}

/* Here and below, places are in tiles. */
static bool is_hidden(const uint64_t *hidden, Vec2 at, Vec2 reach) {
    const Interval all = {0, TILES}, rows = interval_around(at.y, reach.y + 0.5, all);
    const uint64_t columns = bits_of(interval_around(at.x, reach.x + 0.5, all));
    for (int32_t row = rows.first; row < rows.end; row++)
        if (columns & ~hidden[row]) return false;
    return true;
}

static void hide(uint64_t *hidden, Vec2 at, Vec2 radii) {
    if (radii.x < 0.5 || radii.y < 0.5) return;
    const Interval all = {0, TILES}, rows = interval_around(at.y, radii.y, all);
    for (int32_t row = rows.first; row < rows.end; row++) {
        double height = (fabs(row + 0.5 - at.y) + 0.5) / radii.y;
        hidden[row] |= bits_of(interval_around(at.x, sqrt(max_double(1 - height * height, 0)) * radii.x - 0.5, all));
    }
}

void discs_drop_hidden(Discs *discs, const silt_image *image) {
    if (discs->area < (double)WORTHWHILE_DEPTH * image->width * image->height) return;
    const Vec2 tile = {(double)TILES / image->width, (double)TILES / image->height};
    uint64_t hidden[TILES] = {0};
    Disc *items = discs->list.items;
    size_t kept = discs->list.count;
    for (size_t i = discs->list.count; i-- > 0;) {
        const Vec2 at = {items[i].at.x * tile.x, items[i].at.y * tile.y};
        const Vec2 radii = discs_radii(discs, &items[i]);
        const double beyond = discs->alive ? marks_reach(min_double(radii.x, radii.y)) : 1;
        if (is_hidden(hidden, at, (Vec2){(radii.x + beyond) * tile.x, (radii.y + beyond) * tile.y})) continue;
        hide(hidden, at, (Vec2){(radii.x - 1) * tile.x, (radii.y - 1) * tile.y});
        items[--kept] = items[i];
    }
    discs->list.count -= kept;
    memmove(items, items + kept, discs->list.count * sizeof *items);
}
