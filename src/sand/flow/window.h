/* One window of the flow. Within it, positions count from its top left corner.
 *
 *     a cell       one cell of the grid
 *     an element   4 x 4 cells: the unit of the solver, which has an unknown psi at each *node*, or corner, of one
 *     a chunk      16 x 4 cells: the unit in which work is skipped where there is only air
 */
#pragma once

#include "core/simd.h"
#include "sand/flow/solver/system.h"
#include "sand/grid/motion.h"
#include "sand/sand.h"

#include <math.h>

enum { CHUNK = 16, CHUNKS_PER_TILE = TILE / CHUNK, ELEMENTS_PER_TILE = TILE / ELEMENT };

/* Columns of tiles and rows of blocks. `right` and `bottom` are past the end. Beyond an open edge of the grid, a box
 * reaches one block further, into air that takes whatever leaves. */
typedef struct BlockBox {
    int left, top, right, bottom;
} BlockBox;

/* What the cells of one tile are to the flow. The rest are empty. */
typedef struct TileClasses {
    uint64_t carried; /* they move with it: all that is heavy, and gas */
    uint64_t heavy;   /* they have weight and momentum: liquid, and the powder that lies on or in it */
    uint64_t pinned;  /* filled, and not carried: walls, and all that contours skip over */
    uint64_t wall;
    uint64_t porous; /* pinned, but taken to be like the liquid around them: obstacles, and specks of wall */
    uint64_t vent;   /* where air may pass through walls; see classify.c */
} TileClasses;

/* An island's psi, kept by a cell of its wall, because islands are numbered afresh when walls change. */
typedef struct IslandMemory {
    int32_t x, y; /* in the grid */
    float psi, previous;
} IslandMemory;

/* Wall cells in a row, from `first` to before `end`. A root of the union-find describes its whole wall. */
typedef struct WallRun {
    int32_t first, end, y, parent;
    int32_t left, right, bottom;
    int32_t island; /* or SPECK */
    bool encloses;  /* it is a ring, or touches the rim */
} WallRun;

enum { SPECK = -1 };

/* One row of a chunk, where its moved cells wait until all have been read. */
typedef struct StagedRow {
#define DECLARE_PLANE(Type, name, format) Type name[CHUNK];
    CELL_PLANES(DECLARE_PLANE)
#undef DECLARE_PLANE
    int16_t vx[CHUNK], vy[CHUNK];
} StagedRow;

typedef struct FlowWindow {
    /* Saved state, with the vectors `psi`, `previous` and `modes` of the system. */
    BlockBox box;
    uint32_t age;         /* in steps */
    uint32_t calm_steps;  /* it counts up while nothing in it is fast, and otherwise falls quickly */
    uint32_t still_steps; /* since anything in it moved */
    LIST(IslandMemory) island_memory;

    Sand *sand;
    int x0, y0, width, height; /* in cells of the grid */
    int columns, chunks;       /* tiles, and chunks, in a row */
    System system;

    /* The walls. These are a cache: they follow from the cells, and are worked out again when those change. */
    uint64_t *known_walls, *specks; /* for each tile */
    bool has_walls;                 /* whether the cache is filled */
    LIST(WallRun) runs;
    int16_t *labels; /* the island of each corner of a wall cell, `stride` to a row */
    ShapeCache shapes;

    /* Scratch. */
    TileClasses *classes;  /* with a margin of pinned tiles: one column and two rows */
    uint8_t *active;       /* for each chunk: whether something carried is near */
    int stride;            /* of the planes below */
    int16_t *fine_psi;     /* at each corner of a cell, in 256ths of a contour, modulo 256 contours */
    int16_t *origins[2];   /* see contours.simd.c */
    uint64_t *crowded;     /* for each tile: the cells that several contours cross */
    int32_t *carried_sums; /* for each row of elements */
    StagedRow *staged;     /* for each row of each chunk */
    uint8_t *changed;      /* likewise */
    bool needs_review;
    int substeps;
    float pace; /* 1, unless psi is too steep for a step: then the flow runs slow */
    LIST(int32_t) surface[16];

    void *memory;
} FlowWindow;

/* The window starts at rest. */
FlowWindow *window_create(Sand *sand, BlockBox box, silt_error *error);

/* Accepts null. */
void window_destroy(FlowWindow *window);

/* Takes over the state of a window that it replaces, where the two overlap. */
bool window_inherit(FlowWindow *window, const FlowWindow *old, silt_error *error);

/* `column` may be one, and `y` two, outside the window. */
static inline TileClasses *window_classes(const FlowWindow *window, int column, int y) {
    CHECK(column >= -1 && column <= window->columns && y >= -2 && y < window->height + 2);
    return &window->classes[(y + 2) * (window->columns + 2) + column + 1];
}

static inline bool window_tile_in_grid(const FlowWindow *window, int column, int y) {
    return grid_contains(&window->sand->grid, window->x0 + column * TILE, window->y0 + y);
}

static inline ptrdiff_t window_grid_index(const FlowWindow *window, int x, int y) {
    return grid_index(&window->sand->grid, window->x0 + x, window->y0 + y);
}

/* The chunks of a row of elements. Those at -1 and at `chunks`, and the row at -1, exist and are not active. */
static inline uint8_t *window_active_row(const FlowWindow *window, int element_row) {
    return window->active + (ptrdiff_t)(element_row + 1) * (window->chunks + 2) + 1;
}

size_t window_rows_per_job(const FlowWindow *window);

/* Runs a job on the rows of elements, on as many threads as the window is worth. */
void window_for_rows(FlowWindow *window, RangeJob *job);

/* The stages of a step, in their order. */

/* In classify.c. Returns whether the walls differ from those in the cache. */
bool window_classify(FlowWindow *window);

/* In islands.c. Fills the cache of walls, and the geometry of the system. */
bool window_find_islands(FlowWindow *window, silt_error *error);

/* Takes each island's psi from the memory, and puts it back. */
void window_recall_islands(FlowWindow *window);
bool window_remember_islands(FlowWindow *window, silt_error *error);

/* In classify.c. The chunks within `rows` of anything carried, or all of them if that is negative. */
void window_find_active(FlowWindow *window, int rows);

typedef void WindowStage(FlowWindow *window);
SIMD_DECLARE(WindowStage, gather_momentum);
SIMD_DECLARE(WindowStage, scatter_velocity);

typedef bool FallibleStage(FlowWindow *window, silt_error *error);
SIMD_DECLARE(FallibleStage, sharpen_surface);
SIMD_DECLARE(FallibleStage, step_window);

void window_scour(FlowWindow *window);
void window_run_nozzles(FlowWindow *window);

/* Speeds that matter are in proportion to those of a fall, and so to the root of gravity. This is 1 by default. */
static inline double speed_scale(const Sand *sand) { return sqrt(sand->gravity * 24); }
