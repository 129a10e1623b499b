#include "scene/landscape/canvas.h"

#include <string.h>

enum { LONGEST_TREAD = 3 }; /* of the flattest powder */
enum { DIAGONAL = 7, FAR = UINT16_MAX - DIAGONAL, EFFORT_PER_CELL = 30, LEAST_EFFORT = 20000000 };

static size_t cell_count(const Canvas *canvas) { return canvas_index(canvas, 0, canvas->height); }

static bool create_cells(Arena *arena, size_t cells, Cells *made, silt_error *error) {
    made->material = arena_get(arena, cells, sizeof *made->material, error);
    made->shade = arena_get(arena, cells, sizeof *made->shade, error);
    made->aux = arena_get(arena, cells, sizeof *made->aux, error);
    return made->material && made->shade && made->aux;
}

bool canvas_create(Reader *reader, int width, int height, Canvas *canvas) {
    *canvas = (Canvas){.reader = reader, .width = width, .height = height};
    const size_t cells = cell_count(canvas);
    Arena *scratch = &reader->scratch;
    canvas->effort = LEAST_EFFORT + EFFORT_PER_CELL * (uint64_t)cells;
    canvas->clearance = arena_get(scratch, cells, sizeof *canvas->clearance, reader->error);
    canvas->spare = arena_get(scratch, cells, sizeof *canvas->spare, reader->error);
    canvas->places = arena_get(scratch, cells, sizeof *canvas->places, reader->error);
    for (size_t i = 0; i < LENGTH(canvas->rows); i++)
        canvas->rows[i] = arena_get(scratch, (size_t)width, sizeof(double), reader->error);
    return canvas->clearance && canvas->spare && canvas->places && canvas->rows[0] && canvas->rows[1] &&
           create_cells(scratch, cells, &canvas->before, reader->error) &&
           create_cells(&reader->scene->arena, cells, &canvas->now, reader->error);
}

void canvas_lay_out(Canvas *canvas, Layout layout, uint64_t key) {
    canvas->span = min_double(canvas->height, layout.tallest * canvas->width);
    double ends[WARP_PARTS + 1] = {0};
    for (size_t i = 0; i < WARP_PARTS; i++)
        ends[i + 1] = ends[i] + 1 + layout.warp * (2 * random_unit(random_at(key, i)) - 1);
    for (size_t i = 0; i <= WARP_PARTS; i++) {
        const double share = ends[i] / ends[WARP_PARTS];
        canvas->knots[i] = canvas->width * (layout.mirror && key & 1 ? 1 - share : share);
    }
}

static double column_at(const Canvas *canvas, double share) {
    const int part = min_int((int)(share * WARP_PARTS), WARP_PARTS - 1);
    return canvas->knots[part] + (canvas->knots[part + 1] - canvas->knots[part]) * (share * WARP_PARTS - part);
}

double canvas_share_at(const Canvas *canvas, int x) {
    for (int part = 0;; part++) {
        const double within = (x + 0.5 - canvas->knots[part]) / (canvas->knots[part + 1] - canvas->knots[part]);
        if (within <= 1 || part == WARP_PARTS - 1) return (part + within) / WARP_PARTS;
    }
}

double canvas_length(const Canvas *canvas, double length) {
    return length < 1 ? length * min_int(canvas->width, canvas->height) : length;
}

double canvas_length_between(const Canvas *canvas, const double range[2], double share) {
    const double least = canvas_length(canvas, range[0]);
    return least + (canvas_length(canvas, range[1]) - least) * share;
}

/* One of the two passes of a chamfer transform: down and to the right if `step` is 1, and back if it is -1. */
static void sweep_distances(const Canvas *canvas, uint16_t *distances, int step) {
    const int width = canvas->width, first_x = step > 0 ? 0 : width - 1, first_y = step > 0 ? 0 : canvas->height - 1;
    for (int y = first_y; y >= 0 && y < canvas->height; y += step) {
        uint16_t *row = distances + canvas_index(canvas, 0, y);
        const uint16_t *last = y == first_y ? row : distances + canvas_index(canvas, 0, y - step);
        int beside = FAR;
        for (int x = first_x; x >= 0 && x < width; x += step) {
            const int corner = min_int(last[max_int(x - 1, 0)], last[min_int(x + 1, width - 1)]);
            beside = min_int(min_int(row[x], corner + DIAGONAL), min_int(beside, last[x]) + DISTANCE_UNIT);
            row[x] = (uint16_t)beside;
        }
    }
}

void canvas_measure(const Canvas *canvas, MaterialSet set, bool wanted, uint16_t *distances) {
    const size_t cells = cell_count(canvas);
    for (size_t i = 0; i < cells; i++) distances[i] = set[canvas->before.material[i]] == wanted ? 0 : FAR;
    sweep_distances(canvas, distances, 1);
    sweep_distances(canvas, distances, -1);
}

/* A region has at least one cell. */
static void find_span(double from, double to, int size, int *first, int *end) {
    *first = min_int((int)(min_double(from, to) + 0.5), size - 1);
    *end = max_int((int)(max_double(from, to) + 0.5), *first + 1);
}

/* A region that reaches the top or the bottom goes on to the edge of the grid. */
static double bound_at(const Canvas *canvas, double share) {
    return share > 0 && share < 1 ? canvas_row_at(canvas, share) : share * canvas->height;
}

void canvas_begin(Canvas *canvas, const Feature *feature, uint64_t key) {
    const size_t cells = cell_count(canvas);
    canvas->feature = feature;
    canvas->key = key;
    memcpy(canvas->before.material, canvas->now.material, cells * sizeof *canvas->now.material);
    memcpy(canvas->before.shade, canvas->now.shade, cells);
    memcpy(canvas->before.aux, canvas->now.aux, cells);
    find_span(column_at(canvas, feature->x[0]), column_at(canvas, feature->x[1]), canvas->width, &canvas->left,
              &canvas->right);
    find_span(bound_at(canvas, feature->y[0]), bound_at(canvas, feature->y[1]), canvas->height, &canvas->top,
              &canvas->bottom);
    canvas->margin = canvas_length(canvas, feature->margin);
    canvas->slope = feature->slope;
    canvas->fade = canvas_length(canvas, feature->fade);
    if (canvas->margin > 0) canvas_measure(canvas, feature->in, false, canvas->clearance);
}

/* Cells to spare, beyond the margin. */
static double clearance_at(const Canvas *canvas, size_t at) {
    return canvas->margin > 0 ? (double)canvas->clearance[at] / DISTANCE_UNIT - canvas->margin : FAR;
}

bool canvas_has_room(const Canvas *canvas, int x, int y, double extra) {
    if (!canvas_holds(canvas, x, y)) return false;
    const size_t at = canvas_index(canvas, x, y);
    return canvas->feature->in[canvas->before.material[at]] && clearance_at(canvas, at) > extra;
}

double canvas_strength(const Canvas *canvas, int x, int y) {
    if (canvas->fade == 0) return 1;
    int inside = FAR;
    if (canvas->left > 0) inside = min_int(inside, x - canvas->left);
    if (canvas->top > 0) inside = min_int(inside, y - canvas->top);
    if (canvas->right < canvas->width) inside = min_int(inside, canvas->right - x);
    if (canvas->bottom < canvas->height) inside = min_int(inside, canvas->bottom - y);
    return clamp_double(min_double(inside, clearance_at(canvas, canvas_index(canvas, x, y))) / canvas->fade, 0, 1);
}

static double tangent(double degrees) {
    const Vec2 way = vec2_at_angle(degrees * PI / 180);
    return way.y / way.x;
}

bool canvas_is_level(const Canvas *canvas, MaterialSet above, int x, int y, int reach) {
    if (canvas->slope >= 90) return true;
    const int rise = (int)min_double(tangent(canvas->slope) * reach + 0.5, canvas->height);
    for (int side = x - reach; side <= x + reach; side += 2 * reach)
        if (canvas_was(canvas, above, side, y + rise) || !canvas_was(canvas, above, side, y - rise - 1)) return false;
    return true;
}

static const silt_material *material_of(const Canvas *canvas, silt_material_id id) {
    return &canvas->reader->scene->desc.materials[id];
}

void canvas_set(Canvas *canvas, int x, int y, silt_material_id id, double tone) {
    const size_t at = canvas_index(canvas, x, y);
    const Feature *feature = canvas->feature;
    const silt_material *material = material_of(canvas, id);
    const double grain = random_unit(random_at(canvas_random(canvas, FOR_GRAIN), at));
    const double share = grain + (clamp_double(tone, 0, 1) - grain) * feature->relief;
    canvas->now.material[at] = id;
    canvas->now.shade[at] = (uint8_t)(material->shade[0] + (material->shade[1] - material->shade[0]) * share + 0.5);
    canvas->now.aux[at] = (uint8_t)(feature->aux >= 0 ? feature->aux : material->aux);
}

void canvas_paint(Canvas *canvas, int x, int y, silt_material_id material, double tone) {
    if (canvas_has_room(canvas, x, y, 0)) canvas_set(canvas, x, y, material, tone);
}

bool canvas_spend(Canvas *canvas, double cells) {
    canvas->effort = cells < (double)canvas->effort ? canvas->effort - (uint64_t)cells : 0;
    return canvas->effort > 0;
}

/* Whether a loose cell could take this one's place. The edges count as walls. */
static bool gives_way(const Canvas *canvas, const silt_material *mover, int x, int y) {
    if (!canvas_holds(canvas, x, y)) return false;
    const silt_material_id id = canvas->now.material[canvas_index(canvas, x, y)];
    const silt_material *other = material_of(canvas, id);
    const bool is_fluid = other->family == SILT_FAMILY_LIQUID || other->family == SILT_FAMILY_GAS;
    return id == SILT_EMPTY || (is_fluid && other->density < mover->density);
}

/* How far the row below must stick out for a grain to stay: see sand/automaton/repose.h. */
static int longest_tread(const silt_material *powder) {
    return (int)ceil(tangent(90 - (powder->repose > 0 ? powder->repose : SILT_DEFAULT_REPOSE)) - 1e-6);
}

static bool would_move(const Canvas *canvas, const silt_material *mover, int x, int y) {
    if (mover->family != SILT_FAMILY_POWDER && mover->family != SILT_FAMILY_LIQUID) return false;
    if (gives_way(canvas, mover, x, y + 1)) return true;
    for (int side = -1; side <= 1; side += 2) {
        if (!gives_way(canvas, mover, x + side, y)) continue;
        if (mover->family == SILT_FAMILY_LIQUID) return true;
        for (int i = 1, tread = longest_tread(mover); i <= tread && gives_way(canvas, mover, x + i * side, y); i++)
            if (gives_way(canvas, mover, x + i * side, y + 1)) return true;
    }
    return false;
}

/* Whether a hollow here would let an older cell move. */
static bool undermines(const Canvas *canvas, int x, int y) {
    for (int row = max_int(y - 1, 0); row <= y; row++)
        for (int column = max_int(x - LONGEST_TREAD, 0); column <= min_int(x + LONGEST_TREAD, canvas->width - 1);
             column++) {
            const size_t at = canvas_index(canvas, column, row);
            const silt_material_id id = canvas->now.material[at];
            if (id == canvas->before.material[at] && would_move(canvas, material_of(canvas, id), column, row))
                return true;
        }
    return false;
}

static bool is_stationary(const silt_material *material) {
    return material->family == SILT_FAMILY_STATIC || material->family == SILT_FAMILY_ORGANIC;
}

static bool settle_cell(Canvas *canvas, int x, int y) {
    const size_t at = canvas_index(canvas, x, y);
    const silt_material_id id = canvas->now.material[at];
    if (id == canvas->before.material[at]) return false;
    const silt_material *material = material_of(canvas, id);
    const bool is_carved = !is_stationary(material) && is_stationary(material_of(canvas, canvas->before.material[at]));
    if (!would_move(canvas, material, x, y) && !(is_carved && undermines(canvas, x, y))) return false;
    canvas->now.material[at] = canvas->before.material[at];
    canvas->now.shade[at] = canvas->before.shade[at];
    canvas->now.aux[at] = canvas->before.aux[at];
    return true;
}

/* A cell rests on its own row and the one below, so the rows are settled from the bottom up. */
void canvas_settle(Canvas *canvas) {
    for (int y = canvas->height - 1; y >= 0; y--)
        for (bool has_changed = true; has_changed;) {
            has_changed = false;
            for (int x = 0; x < canvas->width; x++) has_changed |= settle_cell(canvas, x, y);
            for (int x = canvas->width - 1; has_changed && x >= 0; x--) settle_cell(canvas, x, y);
        }
}
