/* How brightly the sky lights gas. Close to, the side of a billow that faces the light is bright. On a larger scale,
 * gas shades the gas below it. The light comes from the upper left, as it does on dots. */
#include <stdlib.h>

#include "render/common/bodies/backdrop.h"
#include "render/luminous/gas/gas.h"

enum { RELIEF_X = 1, RELIEF_Y = 2 }; /* texels toward the light, over which a billow's slope is taken */

enum { FURTHEST_STAND_IN = 2 }; /* texels */

#define RELIEF 1.5F          /* how much the steepest slope brightens or darkens */
#define RELIEF_DEPTH 0.6F    /* gas that is much thinner than this has no relief */
#define EXTINCTION 0.2F      /* of the light that crosses one texel of the shadows, for each unit of depth */
#define RECOVERY 0.1F        /* the share of a shadow that light from the sides fills in over that distance */
#define DEEPEST_SHADOW 0.22F /* the share of the light that reaches everywhere */

_Static_assert(BLUR_REACH + 1 + RELIEF_Y <= PATCH_MARGIN, "a patch depends only on its own work area");

static int shadows_pitch(const Gas *gas) { return interval_length(gas->columns.patches) * SHADOWS_IN_PATCH; }
static int shadows_height(const Gas *gas) { return interval_length(gas->rows.patches) * SHADOWS_IN_PATCH; }

/* A wall has the depth of the gas beside it, so that it makes no slope. */
static float depth_toward(const PatchWork *work, int x, int y, int dx, int dy) {
    return is_clear_between(work, x, y, x + dx, y + dy) ? work->texels[y + dy][x + dx].is[DEPTH]
                                                        : work->texels[y][x].is[DEPTH];
}

static float relief_of(float toward, float away) {
    const float relief = 1 + RELIEF * (away - toward) / (away + toward + RELIEF_DEPTH);
    return relief > 0 ? relief : 0;
}

static float relief_near_walls(const PatchWork *work, int x, int y) {
    if (!is_clear_between(work, x, y, x, y)) return -1;
    return relief_of(depth_toward(work, x, y, -RELIEF_X, -RELIEF_Y), depth_toward(work, x, y, RELIEF_X, RELIEF_Y));
}

/* `kept` takes the first of the columns. */
static void keep_row(const PatchWork *work, Interval columns, int y, Texel *kept) {
    const bool is_clear =
        is_clear_between(work, columns.first - RELIEF_X, y - RELIEF_Y, columns.end - 1 + RELIEF_X, y + RELIEF_Y);
    const Texel *above = work->texels[y - RELIEF_Y], *below = work->texels[y + RELIEF_Y];
    for (int x = columns.first; x < columns.end; x++, kept++) {
        *kept = work->texels[y][x];
        kept->is[SKY] = is_clear ? relief_of(above[x - RELIEF_X].is[DEPTH], below[x + RELIEF_X].is[DEPTH])
                                 : relief_near_walls(work, x, y);
    }
}

/* Where a position of a body has a stand-in close by, it shows the gas of that. Texels are cells here. */
static void keep_stand_ins(const CellPicture *cells, const PatchWork *work, Box box, Patch *patch) {
    const int left = patch->column * PATCH - PATCH_MARGIN, top = patch->row * PATCH - PATCH_MARGIN;
    for (int y = box.y.first - 1; y <= box.y.end; y++)
        for (int x = box.x.first - 1; x <= box.x.end; x++) {
            Texel *kept = &patch->texels[y - PATCH_MARGIN + 1][x - PATCH_MARGIN + 1];
            if (kept->is[SKY] >= 0) continue;
            const GridPoint stand_in = backdrop_at(cells, left + x, top + y);
            const int from_x = stand_in.x - left, from_y = stand_in.y - top;
            if (abs(from_x - x) > FURTHEST_STAND_IN || abs(from_y - y) > FURTHEST_STAND_IN) continue;
            *kept = work->texels[from_y][from_x];
            kept->is[SKY] = relief_near_walls(work, from_x, from_y);
        }
}

static Interval from_corner(Interval interval) {
    return (Interval){interval.first - PATCH_MARGIN, interval.end - PATCH_MARGIN};
}

void gas_keep_patch(const Gas *gas, const CellPicture *cells, const PatchWork *work, Patch *patch) {
    const Box box = box_grown(work->filled, BLUR_REACH + 1, PATCH_MARGIN);
    if (box_is_empty(box)) return;
    patch->shown = (Box){from_corner(box.x), from_corner(box.y)};
    for (int y = box.y.first - 1; y <= box.y.end; y++)
        keep_row(work, (Interval){box.x.first - 1, box.x.end + 1}, y,
                 &patch->texels[y - PATCH_MARGIN + 1][patch->shown.x.first]);
    if (cells->bodies && !gas->shift) keep_stand_ins(cells, work, box, patch);

    const int left = (patch->column - gas->columns.patches.first) * SHADOWS_IN_PATCH;
    const int top = (patch->row - gas->rows.patches.first) * SHADOWS_IN_PATCH;
    for (int y = patch->shown.y.first; y < patch->shown.y.end; y++) {
        float *row = gas->shadows.items + (ptrdiff_t)(top + y / SHADOW_TEXEL) * shadows_pitch(gas) + left;
        for (int x = patch->shown.x.first; x < patch->shown.x.end; x++)
            row[x / SHADOW_TEXEL] += patch->texels[y + 1][x + 1].is[DEPTH] / (SHADOW_TEXEL * SHADOW_TEXEL);
    }
}

void gas_cast_shadows(const Gas *gas) {
    const int pitch = shadows_pitch(gas);
    for (int y = 0; y < shadows_height(gas); y++) {
        float *row = gas->shadows.items + (ptrdiff_t)y * pitch;
        const float *above = y ? row - pitch : NULL;
        for (int x = 0; x < pitch; x++) {
            const float light =
                above ? 0.5F * above[max_int(x - 1, 0)] + 0.375F * above[x] + 0.125F * above[min_int(x + 1, pitch - 1)]
                      : 1;
            row[x] = (light + (1 - light) * RECOVERY) / (1 + EXTINCTION * row[x]);
        }
    }
}

/* The two texels of the shadows between which a texel lies, and how near it is to the second. */
typedef struct Between {
    int first, second;
    float share;
} Between;

static Between between_shadows(int texel, int count) {
    const int place = texel + SHADOW_TEXEL / 2; /* from the middle of the texel before the first */
    return (Between){clamp_int(place / SHADOW_TEXEL - 1, 0, count - 1), min_int(place / SHADOW_TEXEL, count - 1),
                     ((float)(place % SHADOW_TEXEL) + 0.5F) / SHADOW_TEXEL};
}

static float interpolate(const float *row, Between x) {
    return row[x.first] + (row[x.second] - row[x.first]) * x.share;
}

void gas_shade_patch(const Gas *gas, Patch *patch) {
    if (box_is_empty(patch->shown)) return;
    const int left = (patch->column - gas->columns.patches.first) * PATCH;
    const int top = (patch->row - gas->rows.patches.first) * PATCH;
    const int pitch = shadows_pitch(gas);
    Between columns[KEPT];
    for (int x = 0; x < KEPT; x++) columns[x] = between_shadows(left + x - 1, pitch);
    for (int y = patch->shown.y.first; y < patch->shown.y.end + 2; y++) {
        const Between rows = between_shadows(top + y - 1, shadows_height(gas));
        const float *upper = gas->shadows.items + (ptrdiff_t)rows.first * pitch;
        const float *lower = gas->shadows.items + (ptrdiff_t)rows.second * pitch;
        for (int x = patch->shown.x.first; x < patch->shown.x.end + 2; x++) {
            const float above = interpolate(upper, columns[x]);
            const float light = above + (interpolate(lower, columns[x]) - above) * rows.share;
            patch->texels[y][x].is[SKY] *= DEEPEST_SHADOW + (1 - DEEPEST_SHADOW) * light;
        }
    }
}
