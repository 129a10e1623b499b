#include "render/common/dots/submersion.h"

enum { FARTHEST_BANK = 40 }; /* cells past a dot's rim: across the hollows of a whole shoal */

#define LEAST_HOLLOWING 1.0 /* cells of radius */
#define LEAST_SEEN 1.5      /* pixels of radius; a smaller dot is not worth the search for its banks */

/* A dot, in cells. */
typedef struct Bather {
    const Sand *sand;
    Vec2 at;
    double radius;
} Bather;

static Bather bather_of(const Frame *frame, const Disc *disc) {
    const Dot *body = &frame->world->dots->items[disc->dot];
    const double per_unit = 1.0 / world_cell_size(frame->world);
    return (Bather){frame->world->sand, vec2_scale(body->at, per_unit), body->radius * per_unit};
}

/* The first cell from x on, toward `side`, that is neither empty nor gas. It may be none, and past `last`. */
static int find_bank(const Sand *sand, int x, int y, int side, int last) {
    last = clamp_int(last, 0, sand_width(sand) - 1);
    while ((last - x) * side >= 0) {

        const uint64_t banks =
            sand_select(sand, column_of(x), y, FILLED_CELLS) & ~sand_select(sand, column_of(x), y, GAS_CELLS);
        const uint64_t ahead = side > 0 ? banks >> x % TILE : banks << (TILE - 1 - x % TILE);
        if (ahead) return x + (side > 0 ? trailing_zeros(ahead) : -leading_zeros(ahead));
        x = side > 0 ? (x | (TILE - 1)) + 1 : (x & -TILE) - 1;
    }
    return x;
}

typedef struct Bank {
    Cell cell;
    bool is_found, is_near, is_liquid, is_powder;
} Bank;

/* The edge of the grid counts as a bank. */
static Bank bank_of(const Bather *dot, int y, int side) {
    const Sand *sand = dot->sand;
    const int middle = (int)clamp_double(dot->at.x, 0, sand_width(sand) - 1);
    const int reach = (int)min_double(dot->radius, sand_width(sand)) + FARTHEST_BANK;
    const int x = clamp_int(find_bank(sand, middle, y, side, middle + side * reach), -1, sand_width(sand));
    if ((x - middle) * side > reach) return (Bank){0};
    const bool is_loose = sand_is(sand, x, y, FALLING_CELLS);
    const bool is_fluid = sand_is(sand, x, y, FLUID_CELLS);
    return (Bank){sand_cell(sand, x, y), true, fabs(x + 0.5 - dot->at.x) < dot->radius + HOLLOW_MARGIN + 1,
                  is_loose && is_fluid, is_loose && !is_fluid};
}

/* What would lie at the dot in one row, were it not there: a liquid that spans it, or a powder that holds it from both
 * sides. Otherwise an empty cell. */
static Cell filling_of(const Bather *dot, int y) {
    const Bank left = bank_of(dot, y, -1);
    if (!left.is_found) return (Cell){0};
    const Bank right = bank_of(dot, y, 1);
    if (!right.is_found) return (Cell){0};
    if (left.is_liquid && left.is_near) return left.cell;
    if (right.is_liquid && right.is_near) return right.cell;
    if (left.is_near && right.is_near) return left.is_powder ? left.cell : right.is_powder ? right.cell : (Cell){0};
    return left.is_liquid && right.is_liquid ? left.cell : (Cell){0};
}

static bool is_liquid(const Sand *sand, Cell cell) {
    return sand_definition(sand, cell.rank)->family == SILT_FAMILY_LIQUID;
}

static bool is_seen(const Frame *frame, const Disc *disc) {
    return disc->radius * max_double(frame->scale.x, frame->scale.y) >= LEAST_SEEN;
}

/* The waterline is the top of the deepest run of wet rows, so that spray at a dot's head does not drown it. */
Footing footing_of(const Frame *frame, const CellPicture *picture, const Disc *disc) {
    Footing footing = {INFINITY, 0, frame->world->dots->attributes[disc->dot].buried_ticks > 0};
    if (!is_seen(frame, disc)) return footing;
    const Bather dot = bather_of(frame, disc);
    const Run rows = run_around(dot.at.y, dot.radius + 0.5, (Run){0, sand_height(dot.sand)});
    for (int y = rows.end - 1; y >= rows.first; y--) {
        const Cell cell = filling_of(&dot, y);
        if (is_liquid(dot.sand, cell)) {
            footing.waterline = frame_place(frame, (Vec2){0, (double)y * world_cell_size(frame->world)}).y;
            footing.liquid = cells_color_of(
                picture, (Cell){.rank = cell.rank, .temperature = cell.temperature, .data = {128, 0, cell.data.life}});
        } else if (footing.liquid || y < dot.at.y) {
            break;
        }
    }
    return footing;
}

/* Those of `within` that show a cell, along one direction. They are the very pixels that axis_map gives it. */
static Run pixels_of(int cell, double corner, double size, Run within) {
    return (Run){(int32_t)ceil(clamp_double(corner + cell * size - 0.5, within.first, within.end)),
                 (int32_t)ceil(clamp_double(corner + (cell + 1) * size - 0.5, within.first, within.end))};
}

void footing_fill_hollow(const Frame *frame, const CellPicture *picture, const Disc *disc, const Canvas *canvas,
                         const HollowWatcher *watcher) {
    const Bather dot = bather_of(frame, disc);
    if (dot.radius < LEAST_HOLLOWING || !is_seen(frame, disc)) return;
    const Sand *sand = dot.sand;
    const Vec2 corner = frame_place(frame, (Vec2){0, 0});
    const Vec2 size = vec2_scale(frame->scale, world_cell_size(frame->world));
    const double reach = dot.radius + HOLLOW_MARGIN;
    const Run cell_rows = run_around(dot.at.y, reach, (Run){0, sand_height(sand)});
    for (int y = cell_rows.first; y < cell_rows.end; y++) {
        const Run rows = pixels_of(y, corner.y, size.y, canvas->rows);
        Cell cell = rows.first < rows.end ? filling_of(&dot, y) : (Cell){0};
        if (!cell.rank) continue;
        const double height = y + 0.5 - dot.at.y;
        const double half = sqrt(max_double(reach * reach - height * height, 0));
        for (Run cells = run_around(dot.at.x, half, (Run){0, sand_width(sand)}); cells.first < cells.end;
             cells.first++) {
            if (sand_rank(sand, cells.first, y)) continue;
            cell.data.shade =
                cell_spawn(&dot.sand->materials, cell.rank, random_at(0, sand_position_key(sand, cells.first, y)))
                    .data.shade;
            const Run columns = pixels_of(cells.first, corner.x, size.x, canvas_columns(canvas));
            const Pixel color = cells_color_of(picture, cell);
            for (int32_t row = rows.first; row < rows.end; row++)
                pixels_fill(canvas_at(canvas, 0, row), (size_t)columns.first, (size_t)columns.end, color);
            if (watcher) watcher->filled(watcher->context, cell, columns, rows);
        }
    }
}
