/* Strokes: filling shapes with new cells. */
#include <math.h>
#include <string.h>

#include "core/error.h"
#include "sand/cells.h"
#include "sand/flow/flow.h"
#include "sand/grid/motion.h"
#include "sand/materials/dyes.h"
#include "sand/pockets/pockets.h"
#include "sand/structure/structure.h"

static bool has_size(const silt_stroke *stroke) {
    return stroke->shape == SILT_SHAPE_RECT || stroke->shape == SILT_SHAPE_PATTERN;
}

static bool check_material(const Sand *sand, silt_material_id id, silt_error *error) {
    if (id == SILT_NO_MATERIAL)
        return fail(error, SILT_ERROR_INVALID, "a stroke names SILT_NO_MATERIAL, the id of a name that was not found");
    return id < sand->materials.count ||
           fail(error, SILT_ERROR_INVALID, "a stroke names material %d, but ids run from 0 to %zu", id,
                sand->materials.count - 1);
}

static bool check_pattern(const Sand *sand, const silt_stroke *stroke, silt_error *error) {
    size_t cells = (size_t)stroke->width * (size_t)stroke->height;
    if (cells && !stroke->pattern)
        return fail(error, SILT_ERROR_INVALID, "a stroke in the shape of a pattern needs one");
    for (size_t i = 0; i < cells; i++)
        if (stroke->pattern[i] != SILT_KEEP && !check_material(sand, stroke->pattern[i], error)) return false;
    for (size_t i = 0; (stroke->temperature_pattern || stroke->life_pattern) && i < cells; i++) {
        const Bounded numbers[] = {{"a temperature", stroke->temperature_pattern ? stroke->temperature_pattern[i] : 0,
                                    SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
                                   {"a life", stroke->life_pattern ? stroke->life_pattern[i] : 0, 0, SILT_MAX_LIFE}};
        if (!check_bounds("a pattern", NULL, numbers, LENGTH(numbers), error)) return false;
    }
    return true;
}

static bool check_tilt(const silt_stroke *stroke, silt_error *error) {
    const silt_tilt *tilt = &stroke->tilt;
    if (stroke->shape != SILT_SHAPE_PATTERN || !stroke->body)
        return fail(error, SILT_ERROR_INVALID, "a stroke with a tilt needs a pattern and a body");
    const double far = SILT_MAX_GRID;
    const Bounded numbers[] = {
        {"width", stroke->width, 0, SILT_MAX_BODY_SIZE},
        {"height", stroke->height, 0, SILT_MAX_BODY_SIZE},
        {"angle", tilt->angle, -2 * PI, 2 * PI},
        {"raster_angle", tilt->raster_angle, -2 * PI, 2 * PI},
        {"dx", tilt->dx, -far, far},
        {"dy", tilt->dy, -far, far},
        {"pivot", tilt->pivot[0], -far, far},
        {"pivot", tilt->pivot[1], -far, far},
        {"pivot_shift", tilt->pivot_shift[0], -far, far},
        {"pivot_shift", tilt->pivot_shift[1], -far, far},
    };
    return check_bounds("a stroke with a tilt", NULL, numbers, LENGTH(numbers), error);
}

bool sand_check_stroke(const Sand *sand, const silt_stroke *stroke, silt_error *error) {
    const double far = SILT_MAX_COORDINATE;
    const Bounded numbers[] = {
        {"shape", stroke->shape, SILT_SHAPE_RECT, SILT_SHAPE_PATTERN},
        {"x", stroke->x, -far, far},
        {"y", stroke->y, -far, far},
        {"to_x", stroke->to_x, -far, far},
        {"to_y", stroke->to_y, -far, far},
        {"width", stroke->width, 0, far},
        {"height", stroke->height, 0, far},
        {"radius", stroke->radius, 0, far},
        {"fill", stroke->fill, 0, 1},
        {"dye", stroke->dye, 0, SILT_DYE_COUNT},
        {"vx", stroke->vx, -far, far},
        {"vy", stroke->vy, -far, far},
        {"spin", stroke->spin, -far, far},
        {"warming", stroke->warming, SILT_MIN_TEMPERATURE - SILT_MAX_TEMPERATURE,
         SILT_MAX_TEMPERATURE - SILT_MIN_TEMPERATURE},
        {"temperature", stroke->temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
    };
    if (!check_bounds("a stroke", NULL, numbers, LENGTH(numbers), error) ||
        !check_material(sand, stroke->replaces, error))
        return false;
    if (stroke->body && strlen(stroke->body) >= SILT_MAX_NAME)
        return fail(error, SILT_ERROR_INVALID, "the name of a body has at most %d bytes", SILT_MAX_NAME - 1);
    if (stroke->is_loose && (stroke->body || stroke->warming != 0))
        return fail(error, SILT_ERROR_INVALID, "a stroke that is loose can have no body and no warming");
    if (stroke->tilt.is_given && !check_tilt(stroke, error)) return false;
    if (stroke->shape == SILT_SHAPE_PATTERN) return check_pattern(sand, stroke, error);
    return ((stroke->body || stroke->only_dyes) && stroke->material == SILT_KEEP) ||
           check_material(sand, stroke->material, error);
}

/* Every shape is convex, so it meets a row in one span. Both ends count; `first` above `last` is no span. */
typedef struct RowSpan {
    double first, last;
} RowSpan;

static const RowSpan no_span = {INFINITY, -INFINITY};

static RowSpan hull(RowSpan a, RowSpan b) {
    return (RowSpan){min_double(a.first, b.first), max_double(a.last, b.last)};
}

static RowSpan disc_row(double x, double dy, double radius) {
    if (fabs(dy) > radius) return no_span;
    double half = sqrt(radius * radius - dy * dy);
    return (RowSpan){x - half, x + half};
}

/* Narrows a span to the x for which slope * x + offset lies from `least` to `most`. */
static RowSpan narrow(RowSpan span, double slope, double offset, double least, double most) {
    if (slope == 0) return offset >= least && offset <= most ? span : no_span;
    double a = (least - offset) / slope, b = (most - offset) / slope;
    span = (RowSpan){max_double(span.first, min_double(a, b)), min_double(span.last, max_double(a, b))};
    return span.first <= span.last ? span : no_span;
}

static RowSpan line_row(const silt_stroke *line, double y) {
    RowSpan ends =
        hull(disc_row(line->x, y - line->y, line->radius), disc_row(line->to_x, y - line->to_y, line->radius));
    double dx = (double)line->to_x - line->x;
    double dy = (double)line->to_y - line->y;
    double square = dx * dx + dy * dy;
    if (square == 0) return ends;
    /* The cross product, a whole number, is the distance from the line times its length. The thinnest line takes one
     * cell for each step along its longer axis; the quarter settles which, where two are equally near. */
    double thick = line->radius * sqrt(square);
    double thin = max_double(fabs(dx), fabs(dy)) / 2;
    RowSpan side = {-INFINITY, INFINITY};
    side = narrow(side, dy, -dx * (y - line->y), min_double(-thick, 0.25 - thin), max_double(thick, thin + 0.25));
    side = narrow(side, dx, dy * (y - line->y), 0, square);
    return hull(ends, (RowSpan){side.first + line->x, side.last + line->x});
}

static RowSpan row_of(const silt_stroke *stroke, int y) {
    if (has_size(stroke)) return (RowSpan){stroke->x, (double)stroke->x + stroke->width - 1};
    if (stroke->shape == SILT_SHAPE_CIRCLE) return disc_row(stroke->x, (double)y - stroke->y, stroke->radius);
    return line_row(stroke, y);
}

static RowSpan rows_of(const silt_stroke *stroke) {
    if (has_size(stroke)) return (RowSpan){stroke->y, (double)stroke->y + stroke->height - 1};
    int to_y = stroke->shape == SILT_SHAPE_LINE ? stroke->to_y : stroke->y;
    return (RowSpan){min_int(stroke->y, to_y) - stroke->radius, max_int(stroke->y, to_y) + stroke->radius};
}

static int first_cell(RowSpan span, int size) { return (int)ceil(clamp_double(span.first, 0, size)); }
static int last_cell(RowSpan span, int size) { return (int)floor(clamp_double(span.last, -1, size - 1)); }

bool sand_stroke_meets_grid(const silt_stroke *stroke, int width, int height) {
    RowSpan rows = rows_of(stroke);
    for (int y = first_cell(rows, height); y <= last_cell(rows, height); y++) {
        RowSpan row = row_of(stroke, y);
        if (first_cell(row, width) <= last_cell(row, width)) return true;
    }
    return false;
}

static void warm_cell(Sand *sand, int x, int y, double degrees) {
    Cell cell = grid_get(&sand->grid, x, y);
    if (sand->materials.by_rank[cell.rank].cooling_rate == HOLDS_TEMPERATURE) return;
    cell.temperature = temperature_from_degrees(clamp_double((double)cell.temperature / UNITS_PER_DEGREE + degrees,
                                                             SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE));
    grid_set(&sand->grid, &sand->materials, x, y, cell);
}

/* A cell that is painted with no velocity keeps that of its position, so a brush that is held does not stop its own
 * pour. */
static void throw_cell(Sand *sand, const silt_stroke *stroke, int x, int y) {
    Grid *grid = &sand->grid;
    if (!grid->has_momentum || !grid_is(grid, x, y, FALLS) || (stroke->vx == 0 && stroke->vy == 0)) return;
    const double steps_per_second = (double)SILT_TICKS_PER_SECOND * sand->settings.speed;
    grid->vx[grid_index(grid, x, y)] = velocity_from(stroke->vx / steps_per_second);
    grid->vy[grid_index(grid, x, y)] = velocity_from(stroke->vy / steps_per_second);
    grid_make_airborne(grid, column_of(x), y, bit_of(x));
}

static size_t pattern_index(const silt_stroke *stroke, int x, int y) {
    return (size_t)(y - stroke->y) * (size_t)stroke->width + (size_t)(x - stroke->x);
}

static silt_material_id material_at(const silt_stroke *stroke, int x, int y) {
    return stroke->shape == SILT_SHAPE_PATTERN ? stroke->pattern[pattern_index(stroke, x, y)] : stroke->material;
}

static void copy_data(const silt_stroke *stroke, size_t index, Cell *cell) {
    CellData *data = &cell->data;
    if (stroke->temperature_pattern) cell->temperature = temperature_from_degrees(stroke->temperature_pattern[index]);
    if (stroke->life_pattern && stroke->life_pattern[index] && data_life(*data))
        data->life = stroke->life_pattern[index];
    if (stroke->aux_pattern) data->aux = stroke->aux_pattern[index];
    if (stroke->shade_pattern && stroke->shade_pattern[index]) data->shade = stroke->shade_pattern[index];
}

static bool spares_cell(const Sand *sand, const silt_stroke *stroke, int x, int y, DensityRank rank) {
    if (stroke->shape == SILT_SHAPE_PATTERN && material_at(stroke, x, y) == SILT_KEEP) return true;
    return stroke->replaces && rank != sand->materials.rank_of[stroke->replaces];
}

static bool is_spared(const Sand *sand, const silt_stroke *stroke, int x, int y) {
    if (stroke->only_empty && grid_is(&sand->grid, x, y, FILLED)) return true;
    return spares_cell(sand, stroke, x, y, grid_rank(&sand->grid, x, y));
}

bool sand_visit_stroke(const Sand *sand, const silt_stroke *stroke, uint64_t key, PositionVisitor *visit, void *context,
                       silt_error *error) {
    const Grid *grid = &sand->grid;
    const Chance fill = chance_of(stroke->fill > 0 ? stroke->fill : 1);
    const RowSpan rows = rows_of(stroke);
    for (int y = first_cell(rows, grid->height), bottom = last_cell(rows, grid->height); y <= bottom; y++) {
        const RowSpan row = row_of(stroke, y);
        const uint64_t row_key = random_at(key, (uint64_t)y);
        for (int x = first_cell(row, grid->width), right = last_cell(row, grid->width); x <= right; x++)
            if (random_hits(random_at(row_key, (uint64_t)x), fill) && !is_spared(sand, stroke, x, y) &&
                !visit(context, x, y, error))
                return false;
    }
    return true;
}

typedef struct Painter {
    Sand *sand;
    const silt_stroke *stroke;
    uint64_t key;
} Painter;

static uint64_t bits_at(uint64_t key, int x, int y) { return random_at(random_at(key, (uint64_t)y), (uint64_t)x); }

Cell sand_stroke_cell(const Sand *sand, const silt_stroke *stroke, uint64_t key, int x, int y) {
    const silt_material_id id = material_at(stroke, x, y);
    const uint64_t bits = bits_at(key, x, y);
    Cell cell = cell_spawn(&sand->materials, sand->materials.rank_of[id], bits);
    if (id == SILT_EMPTY) return cell;
    if (stroke->has_temperature)
        cell_start_at(sand_material(sand, cell.rank), &cell, temperature_from_degrees(stroke->temperature));
    if (stroke->has_aux) cell.data.aux = stroke->aux;
    if (stroke->shape == SILT_SHAPE_PATTERN) copy_data(stroke, pattern_index(stroke, x, y), &cell);
    if (stroke->dye) cell_set_dye(&sand->materials, &cell, stroke->dye, bits);
    return cell;
}

static bool paint_cell(void *context, int x, int y, silt_error *error) {
    (void)error;
    const Painter *painter = context;
    Sand *sand = painter->sand;
    const silt_stroke *stroke = painter->stroke;
    if (stroke->warming != 0) {
        warm_cell(sand, x, y, stroke->warming);
        return true;
    }
    const Cell cell = sand_stroke_cell(sand, stroke, painter->key, x, y);
    grid_set(&sand->grid, &sand->materials, x, y, cell);
    structure_note_painted(sand, x, y);
    throw_cell(sand, stroke, x, y);
    return true;
}

static bool erases_all(const silt_stroke *stroke) {
    return stroke->shape != SILT_SHAPE_PATTERN && stroke->material == SILT_EMPTY && stroke->warming == 0 &&
           !stroke->only_empty && (stroke->fill == 0 || stroke->fill == 1);
}

static bool covers(const silt_stroke *stroke, int x, int y) {
    const RowSpan rows = rows_of(stroke);
    const RowSpan row = y >= rows.first && y <= rows.last ? row_of(stroke, y) : no_span;
    return x >= row.first && x <= row.last;
}

bool sand_stroke_erases(const Sand *sand, const silt_stroke *stroke, int x, int y, DensityRank rank) {
    return erases_all(stroke) && covers(stroke, x, y) && !spares_cell(sand, stroke, x, y, rank);
}

/* A shape is convex, so it covers the grid if it covers the corners. */
static bool erases_whole_grid(const Sand *sand, const silt_stroke *stroke) {
    const int right = sand->grid.width - 1, bottom = sand->grid.height - 1;
    return erases_all(stroke) && !stroke->replaces && covers(stroke, 0, 0) && covers(stroke, right, 0) &&
           covers(stroke, 0, bottom) && covers(stroke, right, bottom);
}

/* Nothing is left in flight, not even above the grid, and the air is still. */
static void clear_air(Sand *sand) {
    sand->flying.count = 0;
    air_stop(sand);
    pockets_clear(sand);
    sand->pockets->is_blind = true; /* the same walls may be back before the next survey */
}

static void erase_flying(Sand *sand, const silt_stroke *stroke) {
    size_t kept = 0;
    for (size_t i = 0; i < sand->flying.count; i++) {
        FlyingCell flying = sand->flying.items[i];
        if (!sand_stroke_erases(sand, stroke, flying_x(&flying), flying_y(&flying), flying.cell.rank))
            sand->flying.items[kept++] = flying;
    }
    sand->flying.count = kept;
}

bool sand_stroke_has_dyes(const Sand *sand, const silt_stroke *stroke) {
    if (stroke->dye) return true;
    if (stroke->shape != SILT_SHAPE_PATTERN || !stroke->shade_pattern) return false;
    for (size_t i = 0; i < (size_t)stroke->width * (size_t)stroke->height; i++)
        if (stroke->shade_pattern[i] >= FIRST_DYE_SHADE && stroke->pattern[i] != SILT_KEEP &&
            stroke->shade_pattern[i] > sand->materials.definitions[stroke->pattern[i]].shade[1])
            return true;
    return false;
}

void sand_reserve_dyes(Sand *sand) {
    Grid *grid = &sand->grid;
    material_table_reserve_dyes(&sand->materials);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (data_vacate_dyes(&grid->planes.data[grid_index(grid, x, y)])) grid_mark_dirty(grid, column_of(x), y);
    for (size_t i = 0; i < sand->flying.count; i++) data_vacate_dyes(&sand->flying.items[i].cell.data);
}

void sand_dye_cell(const Sand *sand, const silt_stroke *stroke, uint64_t key, int x, int y, Cell *cell) {
    const uint64_t bits = bits_at(key, x, y);
    if (covers(stroke, x, y) && !stroke->only_empty && !spares_cell(sand, stroke, x, y, cell->rank) &&
        random_hits(bits, chance_of(stroke->fill > 0 ? stroke->fill : 1)))
        cell_set_dye(&sand->materials, cell, stroke->dye, random_at(bits, 0));
}

static bool dye_position(void *context, int x, int y, silt_error *error) {
    (void)error;
    const Painter *painter = context;
    Grid *grid = &painter->sand->grid;
    Cell cell = grid_get(grid, x, y);
    const uint8_t before = cell.data.shade;
    cell_set_dye(&painter->sand->materials, &cell, painter->stroke->dye, random_at(bits_at(painter->key, x, y), 0));
    if (cell.data.shade == before) return true;
    grid->planes.data[grid_index(grid, x, y)] = cell.data;
    grid_mark_dirty(grid, column_of(x), y);
    return true;
}

static void dye_cells(Sand *sand, const silt_stroke *stroke, uint64_t key) {
    sand_visit_stroke(sand, stroke, key, dye_position, &(Painter){sand, stroke, key}, NULL);
    for (FlyingCell *flying = sand->flying.items; flying < list_end(&sand->flying); flying++)
        sand_dye_cell(sand, stroke, key, flying_x(flying), flying_y(flying), &flying->cell);
}

void sand_paint(Sand *sand, const silt_stroke *stroke, uint64_t key) {
    if (stroke->only_dyes) {
        dye_cells(sand, stroke, key);
        return;
    }
    if (stroke->shape != SILT_SHAPE_PATTERN && stroke->material == SILT_KEEP) return;
    if (erases_whole_grid(sand, stroke)) clear_air(sand);
    if (erases_all(stroke)) erase_flying(sand, stroke);
    flow_note_edit(sand, stroke->x, stroke->y);
    sand->pockets->is_urgent = sand->grid.has_momentum;
    sand_visit_stroke(sand, stroke, key, paint_cell, &(Painter){sand, stroke, key}, NULL);
}
