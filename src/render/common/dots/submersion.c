#include "render/common/dots/submersion.h"

enum { MAX_BOUNDARY_DISTANCE = 40 }; /* cells past a dot's rim; enough to cross the hollows of a whole shoal */

#define MIN_HOLLOW_RADIUS 1.0  /* cells of radius */
#define MIN_VISIBLE_RADIUS 1.5 /* pixels of radius; a smaller dot is not worth the search */

/* A dot's position and radius, measured in cells. */
typedef struct DotInCells {
    const Sand *sand;
    Vec2 at;
    double radius;
} DotInCells;

static DotInCells dot_in_cells(const Frame *frame, const Disc *disc) {
    const Dot *dot = &frame->world->dots->items[disc->dot];
    const double per_unit = 1.0 / world_cell_size(frame->world);
    return (DotInCells){frame->world->sand, vec2_scale(dot->at, per_unit), dot->radius * per_unit};
}

/* The first cell from x on, toward `side`, that is neither empty nor gas. It may be none, and past `last`. */
static int find_boundary(const Sand *sand, int x, int y, int side, int last) {
    last = clamp_int(last, 0, sand_width(sand) - 1);
    while ((last - x) * side >= 0) {

        const uint64_t boundaries =
            sand_select(sand, column_of(x), y, FILLED_CELLS) & ~sand_select(sand, column_of(x), y, GAS_CELLS);
        const uint64_t ahead = side > 0 ? boundaries >> x % TILE : boundaries << (TILE - 1 - x % TILE);
        if (ahead) return x + (side > 0 ? trailing_zeros(ahead) : -leading_zeros(ahead));
        x = side > 0 ? (x | (TILE - 1)) + 1 : (x & -TILE) - 1;
    }
    return x;
}

typedef struct Boundary {
    Cell cell;
    int x;
    bool is_found, is_near, is_liquid, is_powder;
} Boundary;

/* Finds the cell that bounds the hollow on one side of a row. The edge of the grid counts as one. */
static Boundary boundary_of(const DotInCells *dot, int y, int side) {
    const Sand *sand = dot->sand;
    const int middle = (int)clamp_double(dot->at.x, 0, sand_width(sand) - 1);
    const int reach = (int)min_double(dot->radius, sand_width(sand)) + MAX_BOUNDARY_DISTANCE;
    const int x = clamp_int(find_boundary(sand, middle, y, side, middle + side * reach), -1, sand_width(sand));
    if ((x - middle) * side > reach) return (Boundary){0};
    const bool is_loose = sand_is(sand, x, y, FALLING_CELLS);
    const bool is_fluid = sand_is(sand, x, y, FLUID_CELLS);
    return (Boundary){sand_cell(sand, x, y),
                      x,
                      true,
                      fabs(x + 0.5 - dot->at.x) < dot->radius + HOLLOW_MARGIN + 1,
                      is_loose && is_fluid,
                      is_loose && !is_fluid};
}

/* The cell that would be in one row if the dot were not there: a liquid that reaches it or lies on both sides, or a
 * powder that holds it from both sides. Otherwise it is an empty cell. */
static Boundary filling_of(const DotInCells *dot, int y) {
    const Boundary left = boundary_of(dot, y, -1);
    if (!left.is_found) return (Boundary){0};
    const Boundary right = boundary_of(dot, y, 1);
    if (!right.is_found) return (Boundary){0};
    if (left.is_liquid && left.is_near) return left;
    if (right.is_liquid && right.is_near) return right;
    if (left.is_near && right.is_near) {
        if (left.is_powder) return left;
        return right.is_powder ? right : (Boundary){0};
    }
    return left.is_liquid && right.is_liquid ? left : (Boundary){0};
}

static bool is_liquid(const Sand *sand, Cell cell) {
    return sand_definition(sand, cell.rank)->family == SILT_FAMILY_LIQUID;
}

static bool is_seen(const Frame *frame, const Disc *disc) {
    return disc->radius * max_double(frame->scale.x, frame->scale.y) >= MIN_VISIBLE_RADIUS;
}

/* The waterline is the top of the deepest unbroken wet rows, so that a splash above a dot does not submerge it. */
Submersion submersion_of(const Frame *frame, const CellPicture *picture, const Disc *disc) {
    Submersion submersion = {INFINITY, 0, frame->world->dots->attributes[disc->dot].buried_ticks > 0};
    if (!is_seen(frame, disc)) return submersion;
    const DotInCells dot = dot_in_cells(frame, disc);
    const Interval rows = interval_around(dot.at.y, dot.radius + 0.5, (Interval){0, sand_height(dot.sand)});
    for (int y = rows.end - 1; y >= rows.first; y--) {
        const Boundary filling = filling_of(&dot, y);
        const Cell cell = filling.cell;
        if (is_liquid(dot.sand, cell)) {
            submersion.waterline = frame_to_pixels(frame, (Vec2){0, (double)y * world_cell_size(frame->world)}).y;
            const Cell plain = {
                .rank = cell.rank, .temperature = cell.temperature, .data = {128, 0, data_life(cell.data)}};
            submersion.liquid = cells_color_as_at(picture, plain, filling.x, y);
        } else if (submersion.liquid || y < dot.at.y) {
            break;
        }
    }
    return submersion;
}

/* The pixels of `within` that show a cell, along one axis. They are exactly those that axis_map gives it. */
static Interval pixels_of(int cell, double corner, double size, Interval within) {
    return (Interval){(int32_t)ceil(clamp_double(corner + cell * size - 0.5, within.first, within.end)),
                      (int32_t)ceil(clamp_double(corner + (cell + 1) * size - 0.5, within.first, within.end))};
}

void submersion_fill_hollow(const Frame *frame, const CellPicture *picture, const Disc *disc, const Canvas *canvas,
                            const HollowCallback *callback) {
    const DotInCells dot = dot_in_cells(frame, disc);
    if (dot.radius < MIN_HOLLOW_RADIUS || !is_seen(frame, disc)) return;
    const Sand *sand = dot.sand;
    const Vec2 corner = frame_to_pixels(frame, (Vec2){0, 0});
    const Vec2 size = vec2_scale(frame->scale, world_cell_size(frame->world));
    const double reach = dot.radius + HOLLOW_MARGIN;
    const Interval cell_rows = interval_around(dot.at.y, reach, (Interval){0, sand_height(sand)});
    for (int y = cell_rows.first; y < cell_rows.end; y++) {
        const Interval rows = pixels_of(y, corner.y, size.y, canvas->rows);
        const Boundary filling = rows.first < rows.end ? filling_of(&dot, y) : (Boundary){0};
        Cell cell = filling.cell;
        if (!cell.rank) continue;
        const double height = y + 0.5 - dot.at.y;
        const double half = sqrt(max_double(reach * reach - height * height, 0));
        for (Interval cells = interval_around(dot.at.x, half, (Interval){0, sand_width(sand)}); cells.first < cells.end;
             cells.first++) {
            if (sand_rank(sand, cells.first, y)) continue;
            const uint64_t bits = random_at(0, sand_position_key(sand, cells.first, y));
            cell.data.shade = cell_spawn(&sand->materials, cell.rank, bits).data.shade;
            cell_set_dye(&sand->materials, &cell, shade_dye(&sand->materials, filling.cell.data.shade), bits);
            const Interval columns = pixels_of(cells.first, corner.x, size.x, canvas_columns(canvas));
            const Pixel color = cells_color_as_at(picture, cell, filling.x, y);
            for (int32_t row = rows.first; row < rows.end; row++)
                pixels_fill(canvas_at(canvas, 0, row), (size_t)columns.first, (size_t)columns.end, color);
            if (callback) callback->filled(callback->context, cell, columns, rows);
        }
    }
}
