#include "render/common/bodies/backdrop.h"

#include "core/workers.h"

enum {
    REACH = 2, /* cells: of the search for a stand-in, */
    SIDE = 2 * REACH + 1,
    FURTHEST_ALONG_SEAM = 48, /* and of that along a seam */
    MIN_ROWS_PER_JOB = 64
};

/* The nearest first, and among those the ones in the same row, because liquids lie level. */
static const GridPoint nearby[] = {{-1, 0}, {1, 0},  {0, -1},  {0, 1},  {-1, -1}, {1, -1},  {-1, 1},
                                   {1, 1},  {-2, 0}, {2, 0},   {0, -2}, {0, 2},   {-2, -1}, {2, -1},
                                   {-2, 1}, {2, 1},  {-1, -2}, {1, -2}, {-1, 2},  {1, 2}};

typedef struct Search {
    const Backdrop *backdrop;
    const Cutouts *cutouts;
    const Bodies *bodies;
} Search;

/* The open positions within two of a tile's, by row: those in it, and those of the tiles on either side. */
typedef struct OpenRows {
    uint64_t left[SIDE], own[SIDE], right[SIDE];
} OpenRows;

static uint64_t open_in(const Sand *sand, int column, int y) {
    if (column < 0 || column >= sand_columns(sand) || y < 0 || y >= sand_height(sand)) return 0;
    return sand_open_positions(sand, column, y) & cells_between(column, 0, sand_width(sand) - 1);
}

static OpenRows open_rows_round(const Sand *sand, int column, int y) {
    OpenRows rows;
    for (int i = 0; i < SIDE; i++) {
        rows.left[i] = open_in(sand, column - 1, y + i - REACH);
        rows.own[i] = open_in(sand, column, y + i - REACH);
        rows.right[i] = open_in(sand, column + 1, y + i - REACH);
    }
    return rows;
}

/* A bit for each position of the square round one of the tile's, row by row. */
static uint32_t open_round(const OpenRows *rows, int bit) {
    uint32_t open = 0;
    UNROLLED for (int i = 0; i < SIDE; i++) {
        uint64_t row = rows->own[i] << REACH >> bit | rows->left[i] >> (TILE - REACH) >> bit;
        if (bit >= TILE / 2) row = rows->own[i] >> (bit - REACH) | rows->right[i] << (TILE - 1 - bit) << (REACH + 1);
        open |= (uint32_t)(row & ((1 << SIDE) - 1)) << (i * SIDE);
    }
    return open;
}

/* The way down the slope of a texel's neighbours, when they are smoothed by a quadratic B-spline. `within` is a place
 * in the middle one, from 0 to 1. */
static Vec2 way_out(unsigned cells, Vec2 within) {
    const double x = within.x, y = within.y;
    const double across[] = {(1 - x) * (1 - x) / 2, 0.5 + x * (1 - x), x * x / 2};
    const double down[] = {(1 - y) * (1 - y) / 2, 0.5 + y * (1 - y), y * y / 2};
    const double across_slope[] = {x - 1, 1 - 2 * x, x}, down_slope[] = {y - 1, 1 - 2 * y, y};
    Vec2 way = {0, 0};
    UNROLLED for (int row = 0; row < 3; row++) {
        const double left = cells >> (3 * row) & 1, middle = cells >> (3 * row + 1) & 1,
                     right = cells >> (3 * row + 2) & 1;
        way.x -= down[row] * (left * across_slope[0] + middle * across_slope[1] + right * across_slope[2]);
        way.y -= down_slope[row] * (left * across[0] + middle * across[1] + right * across[2]);
    }
    return vec2_unit(way);
}

INLINE bool is_open(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && sand_open_positions(sand, column_of(x), y) & bit_of(x);
}

/* In the seam between two solids there is whatever lies at its mouth. Returns `at` if that is too far. */
static GridPoint mouth_of_seam(const Sand *sand, GridPoint at, Vec2 out) {
    const Vec2 along = vec2_perpendicular(out);
    for (int distance = REACH + 1; distance <= FURTHEST_ALONG_SEAM; distance *= 2)
        for (int side = -1; side <= 1; side += 2) {
            const GridPoint mouth = point_under(vec2_add_scaled(point_centre(at), along, side * distance));
            if (is_open(sand, mouth.x, mouth.y)) return mouth;
        }
    return at;
}

/* The nearest open position that lies outward or, failing that, to the side. Null if there is none. */
static const GridPoint *step_outward(uint32_t open, Vec2 out) {
    const GridPoint *sideways = NULL;
    for (const GridPoint *step = nearby; open && step < nearby + LENGTH(nearby); step++) {
        if (!(open >> ((step->y + REACH) * SIDE + step->x + REACH) & 1)) continue;
        const double outward = step->x * out.x + step->y * out.y;
        if (outward > 0.4) return step;
        if (outward > -0.3 && !sideways) sideways = step;
    }
    return sideways;
}

static GridPoint find_stand_in(const Search *search, const OpenRows *rows, GridPoint at) {
    const uint32_t number = search->cutouts->by_handle.items[*bodies_owner_at(search->bodies, at)];
    if (!number) return at;
    const Cutout *cutout = &search->cutouts->list.items[number - 1];
    const Vec2 local = pose_to_local(cutout->pose, point_centre(at));
    const int x = floor_int(local.x), y = floor_int(local.y);
    const unsigned cells =
        area_has(cutout->box, x, y) ? search->cutouts->neighbours.items[cutout_texel(cutout, x, y)] : 0;
    if (cells == ALL_NEIGHBOURS) return at;

    const Vec2 out = vec2_rotate(way_out(cells, (Vec2){local.x - x, local.y - y}), cutout->pose.rotation);
    const GridPoint *step = step_outward(open_round(rows, at.x % TILE), out);
    return step ? point_add(at, *step) : mouth_of_seam(search->bodies->sand, at, out);
}

static void search_tile(const Search *search, int column, int y) {
    const Sand *sand = search->bodies->sand;
    const Area box = search->backdrop->box;
    uint64_t cells = sand_body_cells(sand, column, y) & cells_between(column, box.left, box.right - 1);
    if (!cells) return;
    const OpenRows rows = open_rows_round(sand, column, y);
    GridPoint *row = search->backdrop->stand_ins.items + (ptrdiff_t)(y - box.top) * (box.right - box.left);
    while (cells) {
        const int x = column * TILE + take_bit(&cells);
        row[x - box.left] = find_stand_in(search, &rows, point_at(x, y));
    }
}

static void search_rows(void *context, size_t first, size_t end, int share) {
    (void)share;
    const Search *search = context;
    const Area box = search->backdrop->box;
    for (size_t i = first; i < end; i++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++)
            search_tile(search, column, box.top + (int)i);
}

bool backdrop_find(Backdrop *backdrop, const Cutouts *cutouts, const Frame *frame, const CellPicture *picture,
                   silt_error *error) {
    backdrop->box = (Area){0};
    if (!cutouts->list.count) return true;
    const size_t rows = picture->rows->cell_count;
    if (!list_reserve(frame->allocator, &backdrop->stand_ins, rows * picture->columns->cell_count, error)) return false;
    backdrop->box = cells_in_view(picture);
    workers_for(frame->workers, rows, MIN_ROWS_PER_JOB, search_rows, &(Search){backdrop, cutouts, picture->bodies});
    return true;
}

static Cell cell_beside_seal(const Bodies *bodies, GridPoint at) {
    const CellBody *body = bodies_owner(bodies, at.x, at.y);
    for (const GridPoint *step = nearby; step < nearby + LENGTH(nearby); step++) {
        const GridPoint beside = point_add(at, *step);
        if (bodies_owner(bodies, beside.x, beside.y) == body && sand_rank(bodies->sand, beside.x, beside.y))
            return sand_cell(bodies->sand, beside.x, beside.y);
    }
    return (Cell){0};
}

Cell backdrop_cell(const CellPicture *picture, int x, int y) {
    const GridPoint at = backdrop_at(picture, x, y);
    const Cell cell = sand_cell(picture->sand, at.x, at.y);
    return cell.rank || !bodies_owner(picture->bodies, at.x, at.y) ? cell : cell_beside_seal(picture->bodies, at);
}

/* One in the same row has been coloured already, with its sheen and its foam. */
static Pixel color_of_stand_in(const CellPicture *picture, GridPoint at, int y, const uint8_t *row) {
    const Area view = picture->backdrop->box;
    Pixel color;
    if (at.y == y && area_has(view, at.x, y)) {
        memcpy(&color, row + (size_t)(at.x - view.left) * CHANNELS, sizeof color);
        return color;
    }
    const bool is_hidden = picture->style == SILT_LOOK_LUMINOUS && sand_is(picture->sand, at.x, at.y, GAS_CELLS);
    return cells_color_as_at(picture, is_hidden ? (Cell){0} : sand_cell(picture->sand, at.x, at.y), at.x, at.y);
}

static void color_position(const CellPicture *picture, GridPoint at, int first, uint8_t *row) {
    const GridPoint stand_in = backdrop_at(picture, at.x, at.y);
    Pixel color;
    if (!points_equal(stand_in, at)) {
        color = color_of_stand_in(picture, stand_in, at.y, row);
    } else {
        if (sand_rank(picture->sand, at.x, at.y) && picture->style != SILT_LOOK_VELOCITY) return;
        const CellBody *body = bodies_owner(picture->bodies, at.x, at.y);
        if (!body) return;
        color = cells_color_in_body(picture, backdrop_cell(picture, at.x, at.y), &body->rigid, point_centre(at));
    }
    memcpy(row + (size_t)(at.x - first) * CHANNELS, &color, sizeof color);
}

void backdrop_color_row(const CellPicture *picture, int y, uint8_t *out) {
    const Area view = cells_in_view(picture);
    for (int column = column_of(view.left); column <= column_of(view.right - 1); column++)
        for (uint64_t cells =
                 sand_body_cells(picture->sand, column, y) & cells_between(column, view.left, view.right - 1);
             cells;)
            color_position(picture, point_at(column * TILE + take_bit(&cells), y), view.left, out);
}
