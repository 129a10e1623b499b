/* The substeps. Psi is rounded down to whole contours, after adding a dither that is the same everywhere. A contour
 * enters a cell by the side along which psi falls, going round clockwise, and the cell takes the origin of its
 * neighbour on that side. A lane is one cell:
 *
 *      a --- b        top = b - a      right = d - b
 *      |     |
 *      c --- d        bottom = c - d   left = a - c
 *
 * A cell that several contours cross is *crowded*. One of them, drawn by lot, owns it, and the others skip over it. */
#include <stdlib.h>

#include "core/vector.h"
#include "sand/flow/advection/advection.h"
#include "sand/random.h"

typedef struct Substep {
    FlowWindow *window;
    const int16_t *from;
    int16_t *to;
    int16_t dither;
    uint64_t key;
    bool went_too_far;
} Substep;

enum { SIDES_OF_CELL = 4 };
static const int edge_x[SIDES_OF_CELL] = {0, 1, 0, -1}, edge_y[SIDES_OF_CELL] = {-1, 0, 1, 0};

INLINE void start_chunk(const FlowWindow *window, int x, int y) {
    static const int16_t lanes[CHUNK] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const TileClasses *classes = window_classes(window, column_of(x), y);
    const uint64_t carried = classes->carried >> x % TILE, pinned = classes->pinned >> x % TILE;
    const int16_t position = (int16_t)((y & POSITION_MASK) << POSITION_BITS | (x & POSITION_MASK));
    int16_t *origins = window->origins[0] + (ptrdiff_t)y * window->stride + x;
    UNROLLED for (int i = 0; i < CHUNK; i += SHORTS) {
        const Shorts own = shorts_load(lanes + i) + position;
        shorts_store(origins + i, (shorts_from_bits(carried, i) & (own | ORIGIN_CARRIED)) |
                                      (shorts_from_bits(pinned, i) & (own | ORIGIN_PINNED)));
    }
}

static void start_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const FlowWindow *window = context;
    for (int y = (int)first * ELEMENT; y < (int)end * ELEMENT; y++)
        for (int x = 0; x < window->width; x += CHUNK)
            if (chunk_is_active(window, x, y)) start_chunk(window, x, y);
}

INLINE Shorts contours_at(const int16_t *psi, UShorts dither) {
    return (Shorts)((UShorts)shorts_load(psi) + dither) & -CONTOUR;
}
INLINE Shorts wrapped_difference(Shorts a, Shorts b) { return (Shorts)((UShorts)a - (UShorts)b); }

INLINE void shift_column(const Substep *substep, int x, int top, UShorts dither) {
    const FlowWindow *window = substep->window;
    const ptrdiff_t stride = window->stride, start = top * stride + x;
    const int16_t *psi = window->fine_psi + start, *from = substep->from + start;
    int16_t *to = substep->to + start;
    const Shorts zero = {0};
    Shorts a = contours_at(psi, dither), b = contours_at(psi + 1, dither), crowded[ELEMENT], any = zero;
    UNROLLED for (int y = 0; y < ELEMENT; y++, psi += stride, from += stride, to += stride) {
        const Shorts c = contours_at(psi + stride, dither), d = contours_at(psi + stride + 1, dither);
        const Shorts upper = wrapped_difference(b, a), right = wrapped_difference(d, b);
        const Shorts lower = wrapped_difference(c, d), left = wrapped_difference(a, c);
        Shorts origin = shorts_select(upper < 0, shorts_load(from - stride), shorts_load(from));
        origin = shorts_select(right < 0, shorts_load(from + 1), origin);
        origin = shorts_select(lower < 0, shorts_load(from + stride), origin);
        shorts_store(to, shorts_select(left < 0, shorts_load(from - 1), origin));
        const UShorts entering = ((UShorts)shorts_min(upper, zero) + (UShorts)shorts_min(right, zero)) +
                                 ((UShorts)shorts_min(lower, zero) + (UShorts)shorts_min(left, zero));
        crowded[y] = (Shorts)entering < -CONTOUR;
        any |= crowded[y];
        a = c;
        b = d;
    }
    if (!shorts_to_bits(any, zero)) return;
    for (int y = 0; y < ELEMENT; y++)
        window->crowded[(top + y) * window->columns + column_of(x)] |= shorts_to_bits(crowded[y], zero) << x % TILE;
}

static void shift_rows(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Substep substep = *(const Substep *)context;
    const UShorts dither = (UShorts)shorts_of(substep.dither);
    for (int row = (int)first; row < (int)end; row++) {
        const uint8_t *active = window_active_row(substep.window, row);
        for (int chunk = 0; chunk < substep.window->chunks; chunk++)
            for (int i = 0; active[chunk] && i < CHUNK; i += SHORTS)
                shift_column(&substep, chunk * CHUNK + i, row * ELEMENT, dither);
    }
}

/* The contours round one cell. Heights are modulo 256. Side k runs from corner k to corner k + 1, clockwise from the
 * top left. */
typedef struct Crossing {
    int8_t heights[SIDES_OF_CELL + 1];
    int count;
} Crossing;

INLINE int entering_by(const Crossing *crossing, int side) {
    return max_int((int8_t)(crossing->heights[side] - crossing->heights[side + 1]), 0);
}

INLINE Crossing crossing_at(const Substep *substep, int x, int y) {
    const ptrdiff_t stride = substep->window->stride;
    const int16_t *psi = substep->window->fine_psi + y * stride + x;
    const int16_t corners[SIDES_OF_CELL + 1] = {psi[0], psi[1], psi[stride + 1], psi[stride], psi[0]};
    Crossing crossing = {0};
    UNROLLED for (int i = 0; i <= SIDES_OF_CELL; i++) crossing.heights[i] =
        (int8_t)((corners[i] + substep->dither) >> 8);
    UNROLLED for (int side = 0; side < SIDES_OF_CELL; side++) crossing.count += entering_by(&crossing, side);
    return crossing;
}

/* One contour, as it enters a cell. It has the corners of at least its height on its left. */
typedef struct Contour {
    int side;
    int8_t height;
} Contour;

INLINE Contour owner_of(const Substep *substep, const Crossing *crossing, int x, int y) {
    int lot = (int)random_below(random_at(substep->key, (uint64_t)y << 32 | (uint64_t)x), (uint32_t)crossing->count);
    int side = 0;
    for (; lot >= entering_by(crossing, side); side++) lot -= entering_by(crossing, side);
    return (Contour){side, (int8_t)(crossing->heights[side] - lot)};
}

INLINE bool enters_by(const Crossing *crossing, int side, int8_t height) {
    return (int8_t)(crossing->heights[side] - height) >= 0 && (int8_t)(crossing->heights[side + 1] - height) < 0;
}

/* Gives a cell the origin of the last cell upstream that its contour owns. */
static void draw_from_upstream(Substep *substep, int to_x, int to_y, Contour contour) {
    int x = to_x, y = to_y;
    for (;;) {
        x += edge_x[contour.side];
        y += edge_y[contour.side];
        if (!chunk_is_active(substep->window, x, y)) break;
        const Crossing crossing = crossing_at(substep, x, y);
        if (crossing.count == 1) break;
        /* At a saddle a contour could have come by either of two sides, and always turns the same way. */
        contour.side = (contour.side + SIDES_OF_CELL - 1) % SIDES_OF_CELL;
        while (!enters_by(&crossing, contour.side, contour.height)) contour.side = (contour.side + 1) % SIDES_OF_CELL;
        const Contour owner = owner_of(substep, &crossing, x, y);
        if (owner.side == contour.side && owner.height == contour.height) break;
    }
    const ptrdiff_t stride = substep->window->stride;
    const int16_t origin = substep->from[y * stride + x];
    substep->to[to_y * stride + to_x] = origin;
    const int dx = origin_offset(origin, x) + x - to_x, dy = origin_offset(origin >> POSITION_BITS, y) + y - to_y;
    substep->went_too_far |= origin && max_int(abs(dx), abs(dy)) > MAX_TRAVEL - MAX_SUBSTEPS;
}

/* Corrects a crowded cell, and the plain cells that it feeds. */
static void mend(Substep *substep, int x, int y) {
    const Crossing crossing = crossing_at(substep, x, y);
    draw_from_upstream(substep, x, y, owner_of(substep, &crossing, x, y));
    for (int side = 0; side < SIDES_OF_CELL; side++) {
        const int next_x = x + edge_x[side], next_y = y + edge_y[side];
        if ((int8_t)(crossing.heights[side + 1] - crossing.heights[side]) != 1 ||
            !chunk_is_active(substep->window, next_x, next_y))
            continue;
        if (crossing_at(substep, next_x, next_y).count == 1)
            draw_from_upstream(substep, next_x, next_y, (Contour){side ^ 2, crossing.heights[side + 1]});
    }
}

static void mend_crowded_cells(Substep *substep) {
    const FlowWindow *window = substep->window;
    for (int tile = 0; tile < window->columns * window->height; tile++)
        while (window->crowded[tile])
            mend(substep, tile % window->columns * TILE + take_bit(&window->crowded[tile]), tile / window->columns);
}

bool SIMD_NAME(trace_contours)(FlowWindow *window) {
    const Sand *sand = window->sand;
    window_for_rows(window, start_rows);
    Substep substep = {.window = window};
    for (int i = 0; i < window->substeps; i++) {
        /* Multiples of an irrational number spread evenly, so a slow flow moves its true distance. */
        const uint64_t dither =
            sand->steps * 0x9e3779b97f4a7c15U + (uint64_t)i * (UINT64_MAX / (uint64_t)window->substeps);
        substep.dither = (int16_t)(dither >> 56);
        substep.key = sand_row_key(sand->key, RANDOM_CONTOUR, i);
        substep.from = window->origins[0];
        substep.to = window->origins[1];
        workers_for(sand->workers, (size_t)window->system.height, window_rows_per_job(window), shift_rows, &substep);
        mend_crowded_cells(&substep);
        window->origins[1] = window->origins[0];
        window->origins[0] = substep.to;
    }
    return !substep.went_too_far;
}
