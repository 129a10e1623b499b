#include "sand/solids.h"

#include "sand/blasts/blast.h"
#include "sand/flow/flow.h"
#include "sand/grid/sleep.h"
#include "sand/pockets/pockets.h"

_Static_assert((int)SAND_REVIEW_TICKS <= (int)SLOW_PASS_STEPS, "a change is remembered for as long");

/* In atmospheres. Moving air is soft, so its pressure is overstated, and only what is far above that of any wind
 * counts. */
static const double least_felt_excess = 0.15;

/* In cells of water. */
static const double least_felt_gauge = 0.02;

/* These two are the inner loops of moving bodies, so they keep the grid's pointers in registers. */
void sand_lift(Sand *sand, Slot *slots, size_t count) {
    const Planes planes = sand->grid.planes;
    const ptrdiff_t stride = sand->grid.stride;
    Tile *const tiles = sand->grid.tiles;
    StructureTile *const structure = sand->structure->tiles;
    for (Slot *slot = slots, *end = slots + count; slot < end; slot++) {
        if (slot->is_hidden) continue;
        const ptrdiff_t index = slot->at.y * stride + slot->at.x;
        const uint64_t others = ~bit_of(slot->at.x);
#define TAKE(Type, name, format)                                                                                       \
    slot->cell.name = planes.name[index];                                                                              \
    planes.name[index] = (Type){0};
        CELL_PLANES(TAKE)
#undef TAKE
        tiles[index >> 6].is[FILLED] &= others;
        tiles[index >> 6].is[NEEDS_LOOKUP] &= others;
        structure[index >> 6].in_body &= others;
    }
}

void sand_lay(Sand *sand, const Slot *slots, size_t count) {
    Grid *const grid = &sand->grid;
    const Planes planes = grid->planes;
    const ptrdiff_t stride = grid->stride;
    Tile *const tiles = grid->tiles;
    StructureTile *const structure = sand->structure->tiles;
    const MaterialInfo *const infos = sand->materials.by_rank;

    for (const Slot *slot = slots, *end = slots + count; slot < end; slot++) {
        if (slot->is_hidden) continue;
        CHECK(sand_contains(sand, slot->at.x, slot->at.y) && !sand_is(sand, slot->at.x, slot->at.y, FILLED_CELLS));
        const ptrdiff_t index = slot->at.y * stride + slot->at.x;
        const MaterialInfo *info = &infos[slot->cell.rank];
#define PUT(Type, name, format) planes.name[index] = slot->cell.name;
        CELL_PLANES(PUT)
#undef PUT
        tiles[index >> 6].is[FILLED] |= bit_of(slot->at.x);
        structure[index >> 6].in_body |= bit_of(slot->at.x);
        if (material_is(info, NEEDS_LOOKUP)) tiles[index >> 6].is[NEEDS_LOOKUP] |= bit_of(slot->at.x);
        grid_note_warm_or_reactive(grid, info, column_of(slot->at.x), slot->at.y, slot->cell);
    }
}

void sand_mark_changed(Sand *sand, Area box) {
    box = area_clip(box, sand_box(sand));
    for (int y = box.top; box.left < box.right && y < box.bottom; y++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++)
            grid_mark_dirty(&sand->grid, column, y);
}

bool sand_changed_lately(const Sand *sand, Area box) {
    box = area_clip(box, sand_box(sand));
    if (area_is_empty(box)) return false;
    if (sleep_changed_lately(sand, box.left, box.top, box.right - 1, box.bottom - 1)) return true;
    for (int y = box.top; y < box.bottom; y++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++)
            if (tileset_has(&sand->grid.dirty, column, y)) return true;
    return false;
}

void sand_shatter(Sand *sand, GridPoint at, Vec2 velocity, uint64_t bits) {
    if (shatter(sand, at.x, at.y, bits)) flight_throw(sand, at.x, at.y, velocity);
}

void sand_throw_crumb(Sand *sand, GridPoint at, Vec2 velocity, uint64_t bits) {
    if (!flight_has_room(sand)) return;
    structure_tile(sand, column_of(at.x), at.y)->crumbs &= ~bit_of(at.x);
    if (bits)
        sand_shatter(sand, at, velocity, bits);
    else
        flight_throw(sand, at.x, at.y, velocity);
}

Cell sand_take(Sand *sand, GridPoint at) {
    Grid *grid = &sand->grid;
    const Cell cell = grid_get(grid, at.x, at.y);
    sand_set(sand, at.x, at.y, (Cell){0});
    structure_tile(sand, column_of(at.x), at.y)->crumbs &= ~bit_of(at.x);
    if (!grid->has_momentum) return cell;
    grid_zero_velocities(grid, column_of(at.x), at.y, bit_of(at.x));
    grid_motion(grid, column_of(at.x), at.y)->airborne &= ~bit_of(at.x);
    return cell;
}

void sand_put(Sand *sand, GridPoint at, Cell cell, Vec2 velocity, bool is_thrown) {
    Grid *grid = &sand->grid;
    CHECK(!sand_is(sand, at.x, at.y, FILLED_CELLS));
    sand_set(sand, at.x, at.y, cell);
    if (material_is_wall(sand_material(sand, cell.rank)))
        structure_add_crumbs(sand, column_of(at.x), at.y, bit_of(at.x));
    if (!grid->has_momentum || !grid_is(grid, at.x, at.y, FALLS)) return;
    if (!is_thrown && !(grid_flowing(grid, column_of(at.x), at.y) & bit_of(at.x))) velocity = (Vec2){0, 0};
    grid->vx[grid_index(grid, at.x, at.y)] = velocity_from(velocity.x);
    grid->vy[grid_index(grid, at.x, at.y)] = velocity_from(velocity.y);
    if (is_thrown) grid_make_airborne(grid, column_of(at.x), at.y, bit_of(at.x));
}

bool sand_stir(Sand *sand, GridPoint at, silt_error *error) {
    return !sand->grid.has_momentum || flow_request(sand, at.x, at.y, FLOW_FOR_SPLASH, error);
}

static Pocket *pocket_of(const Sand *sand, GridPoint at) {
    return sand->pockets->all.count ? pocket_at(sand, at.x, at.y) : NULL;
}

bool sand_find_surveyed_air(const Sand *sand, GridPoint *at, Vec2 way, double speed) {
    const Vec2 start = point_centre(*at);
    const int reach = (int)min_double(2 + speed * (SLOW_PASS_STEPS + sand->settings.speed), TILE);
    for (int i = 0; sand->pockets->all.count && i <= reach; i++) {
        const GridPoint next = point_under(vec2_add_scaled(start, way, i));
        if (!sand_contains(sand, next.x, next.y) || !(air_passes(sand, column_of(next.x), next.y) & bit_of(next.x)))
            return false;
        if (!pocket_of(sand, next)) continue;
        *at = next;
        break;
    }
    return true;
}

static bool is_felt(const Sand *sand, const Pocket *pocket) {
    return fabs(pocket_gauge(sand, pocket)) > least_felt_gauge;
}

bool sand_air_presses_anywhere(const Sand *sand) {
    const PocketList *all = &sand->pockets->all;
    bool any = air_is_moving(sand);
    for (size_t i = 0; i < all->count && !any; i++) any = is_felt(sand, all->items[i]);
    return any;
}

bool sand_air_presses_in(const Sand *sand, Area box) {
    box = area_clip(box, sand_box(sand));
    if (area_is_empty(box)) return false;
    for (int y = box.top; y < box.bottom; y++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++) {
            const uint64_t cells = cells_between(column, box.left, box.right - 1);
            if (air_steered(sand->air, column, y) & cells) return true;

            for (const PocketSpan *own = pocket_tile(sand, column, y)->spans; own; own = own->next)
                if (own->span.cells & cells && is_felt(sand, own->pocket)) return true;
        }
    return false;
}

double sand_pressure_on_wall(const Sand *sand, GridPoint at) {
    const double excess = air_excess(sand->air, at.x, at.y);
    const double felt = excess - clamp_double(excess, -least_felt_excess, least_felt_excess);
    return pocket_gauge(sand, pocket_of(sand, at)) + felt * sand->settings.atmosphere;
}

int sand_pocket_volume(const Sand *sand, GridPoint at) {
    const Pocket *pocket = pocket_of(sand, at);
    return pocket ? pocket->cells : 0;
}

void sand_compress_pocket(Sand *sand, GridPoint at, double factor) {
    pocket_scale_pressures(pocket_of(sand, at), factor);
    sand->pockets->is_urgent = true;
}
