/* The cells of a landscape while it is drawn, one feature after another. */
#pragma once

#include "core/vec2.h"
#include "scene/landscape/feature.h"

/* What a feature draws random numbers for. */
typedef enum Purpose { FOR_CHANCE, FOR_GRAIN, FOR_SIZE, FOR_SHAPE, FOR_TONE, FOR_LEVELS, FOR_COUNT, FOR_SITES } Purpose;

typedef struct Cells {
    silt_material_id *material;
    uint8_t *shade, *aux;
} Cells;

enum { WARP_PARTS = 5 };

typedef struct Canvas {
    Reader *reader;
    int width, height;
    double knots[WARP_PARTS + 1]; /* the columns of x = 0, of x = 1 and of even steps between; mirrored, they fall */
    double span;                  /* the rows from y = 0 to y = 1, which lie in the middle of the grid */
    Cells now;
    uint64_t effort; /* cells that scattered things may still visit */

    /* Of the feature that is being drawn. */
    const Feature *feature;
    uint64_t key;
    Cells before;
    int left, right, top, bottom; /* its region; `right` and `bottom` lie just outside */
    double margin, fade;          /* cells */
    double slope;                 /* degrees */
    uint16_t *clearance;          /* with a margin: the distances to what it is not in */

    /* For any use within one feature. */
    uint16_t *spare;  /* one for each cell */
    uint32_t *places; /* likewise */
    double *rows[2];  /* one for each column */
} Canvas;

/* Its memory is the reader's. */
bool canvas_create(Reader *reader, int width, int height, Canvas *canvas);

typedef struct Layout {
    bool mirror;
    double warp, tallest;
} Layout;

/* Decides where each share of the width and of the height lies. */
void canvas_lay_out(Canvas *canvas, Layout layout, uint64_t key);

static inline double canvas_row_at(const Canvas *canvas, double share) {
    return (canvas->height - canvas->span) / 2 + share * canvas->span;
}

/* The share of the width that lies at the middle of a column. */
double canvas_share_at(const Canvas *canvas, int x);

void canvas_begin(Canvas *canvas, const Feature *feature, uint64_t key);

/* Takes back each new cell that would fall, slide or flow, and each hollow in a wall that would let another. */
void canvas_settle(Canvas *canvas);

static inline size_t canvas_index(const Canvas *canvas, int x, int y) {
    return (size_t)y * (size_t)canvas->width + (size_t)x;
}

static inline bool canvas_holds(const Canvas *canvas, int x, int y) {
    return x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
}

/* Whether the cell was in the set before this feature. Past an edge, the cells of the edge go on. */
static inline bool canvas_was(const Canvas *canvas, MaterialSet set, int x, int y) {
    const size_t at = canvas_index(canvas, clamp_int(x, 0, canvas->width - 1), clamp_int(y, 0, canvas->height - 1));
    return set[canvas->before.material[at]];
}

static inline uint64_t canvas_random(const Canvas *canvas, Purpose purpose) { return random_at(canvas->key, purpose); }

/* A length in cells. */
double canvas_length(const Canvas *canvas, double length);
double canvas_length_between(const Canvas *canvas, const double range[2], double share);

/* Whether the feature's `in` and `margin` allow this cell, with `extra` cells of margin more. */
bool canvas_has_room(const Canvas *canvas, int x, int y, double extra);

/* From 0 at the edge of the feature's region or margin, to 1 where it has faded in. */
double canvas_strength(const Canvas *canvas, int x, int y);

/* Whether the top of the ground at (x, y) is no steeper than `slope`, out to `reach` cells on each side. */
bool canvas_is_level(const Canvas *canvas, MaterialSet above, int x, int y, int reach);

/* `tone` picks from the material's shades: 0 is the darkest, and 1 the lightest. */
void canvas_set(Canvas *canvas, int x, int y, silt_material_id id, double tone);

/* The same, if there is room. */
void canvas_paint(Canvas *canvas, int x, int y, silt_material_id material, double tone);

/* Takes from the effort that is left. It is false if that has run out. */
bool canvas_spend(Canvas *canvas, double cells);

enum { DISTANCE_UNIT = 5 }; /* to a cell */

/* Fills in each cell's distance to the nearest one for which the set gives `wanted`. */
void canvas_measure(const Canvas *canvas, MaterialSet set, bool wanted, uint16_t *distances);
