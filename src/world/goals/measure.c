#include "world/goals/measure.h"

#include "core/names.h"
#include "world/world.h"

static bool answers_to(const silt_material *material, const char *name) {
    if (names_equal(material->name, name) || names_equal(silt_family_name(material->family), name)) return true;
    for (size_t i = 0; i < material->trait_count; i++)
        if (names_equal(material->traits[i], name)) return true;
    return false;
}

void select_materials(const silt_world *world, const char *name, bool selected[SILT_MAX_MATERIALS]) {
    const MaterialTable *table = &world->sand->materials;
    const bool is_anything = names_equal(name, SILT_ANYTHING);
    for (size_t id = 0; id < table->count; id++)
        if (is_anything ? id != SILT_EMPTY : answers_to(&table->definitions[id], name))
            selected[table->rank_of[id]] = true;
}

static bool is_in_region(const silt_condition *condition, double x, double y) {
    return (!condition->region.width && !condition->region.height) || rect_contains(condition->region, x, y);
}

/* The part of the grid that is in the region. */
static silt_rect cells_of(const Sand *sand, silt_rect region) {
    if (!region.width && !region.height) return (silt_rect){0, 0, sand_width(sand), sand_height(sand)};
    const int left = max_int(region.x, 0), top = max_int(region.y, 0);
    return (silt_rect){left, top, max_int(min_int(region.x + region.width, sand_width(sand)) - left, 0),
                       max_int(min_int(region.y + region.height, sand_height(sand)) - top, 0)};
}

typedef struct Tally {
    int64_t cells, parts_on;
    double degrees; /* exact, since each is a multiple of 1/8 */
    double current;
} Tally;

static void tally_cell(const Sand *sand, silt_measure measure, int x, int y, Tally *tally) {
    const Cell cell = sand_cell(sand, x, y);
    if (measure == SILT_MEASURE_TEMPERATURE) tally->degrees += sand_describe(sand, cell).temperature;
    if (measure == SILT_MEASURE_ON)
        tally->parts_on += sand_material(sand, cell.rank)->is_part && cell.data.aux >= SILT_AUX_ON;
    if (measure == SILT_MEASURE_CURRENT && sand_has_electrics(sand))
        tally->current = max_double(tally->current, sand_electricity(sand, x, y).current);
}

static Tally tally_grid(const Sand *sand, const silt_condition *condition, const bool *selected) {
    const silt_rect box = cells_of(sand, condition->region);
    Tally tally = {0};
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            if (!selected[sand_rank(sand, x, y)]) continue;
            tally.cells++;
            if (condition->measure != SILT_MEASURE_CELLS) tally_cell(sand, condition->measure, x, y, &tally);
        }
    return tally;
}

static int64_t count_flying(const silt_world *world, const silt_condition *condition, const bool *selected) {
    int64_t count = 0;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++) {
        const silt_flying_cell flying = silt_sand_flying_at(world, i);
        count += selected[world->sand->materials.rank_of[flying.cell.material]] &&
                 is_in_region(condition, flying.x, flying.y);
    }
    return count;
}

static bool measure_cells(const silt_world *world, const silt_condition *condition, double *value) {
    bool selected[SILT_MAX_MATERIALS] = {false};
    select_materials(world, condition->of, selected);
    const Tally tally = tally_grid(world->sand, condition, selected);
    switch (condition->measure) {
    case SILT_MEASURE_TEMPERATURE: *value = tally.cells ? tally.degrees / (double)tally.cells : 0; return tally.cells;
    case SILT_MEASURE_CURRENT: *value = tally.current; return true;
    case SILT_MEASURE_ON: *value = (double)tally.parts_on; return true;
    default: *value = (double)(tally.cells + count_flying(world, condition, selected)); return true;
    }
}

static bool has_body(const silt_world *world, const silt_condition *condition) {
    const silt_body_id id = silt_body_find(world, condition->of);
    if (id == SILT_NO_BODY) return false;
    const silt_body body = silt_body_at(world, silt_body_index(world, id));
    return is_in_region(condition, body.x, body.y);
}

static size_t count_dots(const silt_world *world, const silt_condition *condition) {
    bool selected[SILT_MAX_DOT_TYPES] = {false};
    for (uint32_t type = 0; type < silt_dot_type_count(world); type++)
        selected[type] = names_equal(condition->of, SILT_ANYTHING) ||
                         names_equal(condition->of, silt_dot_type_get(world, type)->name);
    const double scale = world->sand ? world_cell_size(world) : 1;
    size_t count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const silt_dot dot = silt_dot_at(world, i);
        count += selected[dot.type] && is_in_region(condition, dot.x / scale, dot.y / scale);
    }
    return count;
}

bool condition_measure(const silt_world *world, const silt_condition *condition, double *value) {
    switch (condition->measure) {
    case SILT_MEASURE_BODY: *value = has_body(world, condition); return true;
    case SILT_MEASURE_DOTS: *value = (double)count_dots(world, condition); return true;
    default: return measure_cells(world, condition, value);
    }
}
