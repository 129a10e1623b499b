/* One square of the gas field, and the steps that make it. A texel is one cell, or a square of them where cells are
 * smaller than pixels. Each patch is blurred on its own, inside a margin as wide as the blur reaches, so it does not
 * matter which thread makes it or which other patches there are. */
#pragma once

#include "core/simd.h"
#include "render/common/canvas.h"

enum {
    PATCH = 64,        /* texels along a side */
    PATCH_MARGIN = 16, /* likewise, on each side of it while it is made */
    WORK = PATCH + 2 * PATCH_MARGIN,
    KEPT = PATCH + 2,    /* what is kept has a border of one texel, to interpolate toward */
    AIR_SAMPLE = 4,      /* texels along a side of the squares that share one velocity */
    LONGEST_STRETCH = 5, /* texels */
    BLUR_REACH = LONGEST_STRETCH * 3 / 2 + 6
};

/* The members of a texel. All but the last are sums over cells, and so can be blurred. */
enum {
    DEPTH,           /* optical */
    TINT,            /* three primaries: the albedo, times the depth */
    GLOW = TINT + 3, /* three primaries: the light that it gives */
    SKY = GLOW + 3,  /* how brightly the sky lights it; negative in what is not air or gas */
    TEXEL_MEMBERS
};

typedef struct Texel {
    float is[TEXEL_MEMBERS];
} Texel;

typedef struct Box {
    Interval x, y;
} Box;

static inline Interval interval_grown(Interval interval, int by, Interval within) {
    return (Interval){max_int(interval.first - by, within.first), min_int(interval.end + by, within.end)};
}

static inline bool box_is_empty(Box box) { return box.x.first >= box.x.end || box.y.first >= box.y.end; }

/* Grows a box of the work area, and then leaves out what lies within `inset` texels of that area's edge. */
static inline Box box_grown(Box box, int by, int inset) {
    const Interval within = {inset, WORK - inset};
    return (Box){interval_grown(box.x, by, within), interval_grown(box.y, by, within)};
}

typedef struct Offset {
    int8_t x, y;
} Offset;

/* One thread's scratch. Start it zeroed: between patches, all texels are 0. */
typedef struct PatchWork {
    Texel texels[WORK][WORK], spare[WORK][WORK];
    Box filled;                         /* the texels that hold gas before the blur */
    uint16_t walls[WORK + 1][WORK + 1]; /* a summed-area table of the texels that are not air or gas */
    Offset stretch[WORK / AIR_SAMPLE][WORK / AIR_SAMPLE];
} PatchWork;

/* Whether the texels from one corner to the opposite one, inclusive, are all air or gas. */
INLINE bool is_clear_between(const PatchWork *work, int x, int y, int to_x, int to_y) {
    const int left = min_int(x, to_x), right = max_int(x, to_x) + 1;
    const int top = min_int(y, to_y), bottom = max_int(y, to_y) + 1;
    return work->walls[bottom][right] - work->walls[bottom][left] == work->walls[top][right] - work->walls[top][left];
}

/* Stretches `texels` along the air's velocity, and blurs them, but never across a wall. The result is right from
 * BLUR_REACH texels inside the work area. `strength` is from 0 to 1. */
typedef void PatchBlur(PatchWork *work, float strength);
SIMD_DECLARE(PatchBlur, patch_blur);

typedef struct Patch {
    int column, row; /* in patches, from the grid's corner */
    Box shown;       /* the texels that may show gas, from the patch's corner. Only they and their border are set. */
    Texel texels[KEPT][KEPT];
} Patch;
