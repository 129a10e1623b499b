#include "common/tools/cells/wiring.h"

#include <math.h>
#include <stdlib.h>

/* In cells. */
enum { WIDEST_WIRE = 32, FURTHEST_SEARCH = 32 };

/* In ohms. Metals have less, and filaments, lamps and machines no less. */
static const double least_load = 0.1;

static bool stays(const silt_material *material) {
    return material->family == SILT_FAMILY_STATIC || material->family == SILT_FAMILY_ORGANIC;
}

bool wiring_is_component(const silt_material *material) {
    return stays(material) && (material->has_voltage || material->resistance >= least_load || material->one_way ||
                               material->crosses || silt_material_is_part(material));
}

bool wiring_is_wire(const silt_material *material) {
    return stays(material) && material->resistance > 0 && !wiring_is_component(material);
}

static silt_material_id material_at(const silt_world *world, CellPoint at) {
    return silt_sand_cell(world, at.x, at.y).material;
}

static bool is_under_brush(const Brush *brush, CellPoint middle, CellPoint cell) {
    return abs(cell.x - middle.x) <= brush_half_width(brush, cell.y - middle.y);
}

static bool find_nearest_wire(const silt_world *world, const Brush *brush, CellPoint at, CellPoint *nearest) {
    const int32_t reach = brush->radius < FURTHEST_SEARCH ? brush->radius : FURTHEST_SEARCH;
    int32_t least = INT32_MAX;
    for (int32_t down = -reach; down <= reach; down++)
        for (int32_t across = -reach; across <= reach; across++) {
            const CellPoint cell = {at.x + across, at.y + down};
            if (across * across + down * down >= least || !is_under_brush(brush, at, cell) ||
                !wiring_is_wire(silt_material_get(world, material_at(world, cell))))
                continue;
            least = across * across + down * down;
            *nearest = cell;
        }
    return least < INT32_MAX;
}

static CellPoint end_of_run(const silt_world *world, CellPoint at, CellPoint step) {
    const silt_material_id wire = material_at(world, at);
    for (int i = 0; i < 2 * WIDEST_WIRE && material_at(world, (CellPoint){at.x + step.x, at.y + step.y}) == wire; i++)
        at = (CellPoint){at.x + step.x, at.y + step.y};
    return at;
}

bool wiring_find_splice(const silt_world *world, const Brush *brush, CellPoint at, Splice *splice) {
    static const CellPoint ways[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    CellPoint start;
    if (!find_nearest_wire(world, brush, at, &start)) return false;
    double shortest = INFINITY, longest = 0;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        const CellPoint from = end_of_run(world, start, (CellPoint){-ways[i].x, -ways[i].y});
        const CellPoint to = end_of_run(world, start, ways[i]);
        const double length = hypot(to.x - from.x + ways[i].x, to.y - from.y + ways[i].y);
        if (length < shortest) *splice = (Splice){material_at(world, start), from, to};
        shortest = fmin(shortest, length);
        longest = fmax(longest, length);
    }
    return shortest <= WIDEST_WIRE && longest >= 2 * shortest &&
           !(is_under_brush(brush, at, splice->from) && is_under_brush(brush, at, splice->to));
}

/* At least three cells thick, since current passes the corners of a slanting line of one. */
bool wiring_splice(Session *session, const Brush *brush, Splice splice, silt_stroke stroke) {
    stroke.replaces = splice.wire;
    return brush_stroke(&(Brush){.radius = 1 + brush->radius / 3}, session, splice.from, splice.to, stroke);
}

/* A wire that shows its voltage or its current, such as a gate, was put there for a purpose. */
static bool is_spared(const silt_material *material) {
    return wiring_is_component(material) || (wiring_is_wire(material) && (material->ramp.over == SILT_RAMP_VOLTAGE ||
                                                                          material->ramp.over == SILT_RAMP_CURRENT));
}

/* Marks the materials in the box round a stroke. */
static void find_materials(const silt_world *world, int32_t radius, CellPoint from, CellPoint to, bool *is_there) {
    const silt_rect grid = silt_sand_bounds(world);
    const int32_t left = (int32_t)fmax(fmin(from.x, to.x) - radius, 0);
    const int32_t right = (int32_t)fmin(fmax(from.x, to.x) + radius + 1, grid.width);
    const int32_t bottom = (int32_t)fmin(fmax(from.y, to.y) + radius + 1, grid.height);
    silt_material_id row[SILT_MAX_GRID];
    for (int32_t y = (int32_t)fmax(fmin(from.y, to.y) - radius, 0); y < bottom && left < right; y++) {
        silt_sand_read_materials(world, (silt_rect){left, y, right - left, 1}, row);
        for (int32_t i = 0; i < right - left; i++) is_there[row[i]] = true;
    }
}

bool wiring_stroke(const Brush *brush, Session *session, CellPoint from, CellPoint to, silt_stroke stroke) {
    bool is_covered[SILT_MAX_MATERIALS] = {0};
    bool meets_component = false;
    const size_t count = silt_material_count(session->world);
    find_materials(session->world, brush->radius, from, to, is_covered);
    for (size_t id = 0; id < count; id++)
        if (is_covered[id] && is_spared(silt_material_get(session->world, (silt_material_id)id))) {
            is_covered[id] = false;
            meets_component = true;
        }
    if (!meets_component) return brush_stroke(brush, session, from, to, stroke);
    for (size_t id = 0; id < count; id++) {
        stroke.replaces = (silt_material_id)id;
        stroke.only_empty = id == SILT_EMPTY;
        if (is_covered[id] && id != stroke.material && !brush_stroke(brush, session, from, to, stroke)) return false;
    }
    return true;
}
