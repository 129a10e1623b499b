/* The cells that are in no body: those of the grid, crumbs, and those that have no place in the grid. */
#include "export/scene/picture.h"
#include "world/bodies/bodies.h"

/* In cells: how far from its place a cell that has no position is given one. */
enum { FURTHEST_ROOM = 24 };

typedef struct GridSource {
    const silt_world *world;
    bool wants_crumbs;
} GridSource;

static Area box_of(silt_rect region) {
    return (Area){region.x, region.y, region.x + region.width, region.y + region.height};
}

static bool read_grid(const void *source, int x, int y, silt_cell *cell) {
    const GridSource *grid = source;
    const Sand *sand = grid->world->sand;
    if (!sand_rank(sand, x, y) || bodies_owner(grid->world->bodies, x, y)) return false;
    if (((sand_crumbs(sand, column_of(x), y) & bit_of(x)) != 0) != grid->wants_crumbs) return false;
    *cell = sand_describe(sand, sand_cell(sand, x, y));
    return true;
}

static Entries begin_at(const Writer *writer, Entries *strokes, Area box) {
    Entries map = stroke_begin(strokes);
    entry_pair(&map, "at", box.left - writer->region.x, box.top - writer->region.y);
    return map;
}

static bool put_grid(Writer *writer, Entries *strokes, bool wants_crumbs) {
    Picture picture = {read_grid, &(GridSource){writer->world, wants_crumbs}, box_of(writer->region)};
    if (!picture_crop(&picture)) return true;
    Entries map = begin_at(writer, strokes, picture.box);
    if (wants_crumbs) entry_switch(&map, "loose", true);
    return put_picture(writer, &map, &picture);
}

static bool is_free(const Writer *writer, const Bitmap *taken, int x, int y) {
    return area_has(taken->box, x, y) && !bitmap_has(taken, x, y) && !sand_rank(writer->world->sand, x, y) &&
           !bodies_owner(writer->world->bodies, x, y);
}

/* Looks in ever larger squares, each from its top. */
static bool find_room(const Writer *writer, const Bitmap *taken, GridPoint *at) {
    for (int reach = 0; reach <= FURTHEST_ROOM; reach++)
        for (int dy = -reach; dy <= reach; dy++)
            for (int dx = -reach; dx <= reach; dx += dy == -reach || dy == reach ? 1 : 2 * reach) {
                if (!is_free(writer, taken, at->x + dx, at->y + dy)) continue;
                *at = point_at(at->x + dx, at->y + dy);
                return true;
            }
    return false;
}

static bool read_one(const void *source, int x, int y, silt_cell *cell) {
    (void)x;
    (void)y;
    *cell = *(const silt_cell *)source;
    return true;
}

static bool put_stray(Writer *writer, Entries *strokes, Bitmap *taken, silt_flying_cell stray) {
    const Sand *sand = writer->world->sand;
    GridPoint at = point_under((Vec2){stray.x, stray.y});
    if (!writer_has(writer, point_centre(at), true)) return true;
    if (!taken->words.items && !bitmap_reset(taken, box_of(writer->region), &writer->scratch.allocator, writer->error))
        return false;
    if (!find_room(writer, taken, &at)) return true;
    bitmap_add(taken, at.x, at.y);
    const Picture picture = {read_one, &stray.cell, area_at(at.x, at.y)};
    Entries map = begin_at(writer, strokes, picture.box);
    if (material_is_wall(sand_material(sand, sand->materials.rank_of[stray.cell.material])))
        entry_switch(&map, "loose", true);
    else if (sand->settings.flow && (stray.vx != 0 || stray.vy != 0))
        entry_pair(&map, "velocity", round(stray.vx) + 0, round(stray.vy) + 0);
    return put_picture(writer, &map, &picture);
}

static bool put_cargo(Writer *writer, Entries *strokes, Bitmap *taken, const CellBody *body) {
    for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++) {
        const Vec2 at = pose_to_world(raster_pose(&body->raster), cargo->at);
        const silt_flying_cell stray = {.cell = sand_describe(writer->world->sand, cargo->cell), .x = at.x, .y = at.y};
        if (!put_stray(writer, strokes, taken, stray)) return false;
    }
    return true;
}

bool put_cells(Writer *writer, Entries *strokes) {
    const silt_world *world = writer->world;
    Bitmap taken = {0};
    bool done = put_grid(writer, strokes, false) && put_grid(writer, strokes, true);
    for (size_t i = 0; done && i < silt_sand_flying_count(world); i++)
        done = put_stray(writer, strokes, &taken, silt_sand_flying_at(world, i));
    for (size_t i = 0; done && i < bodies_count(world->bodies); i++)
        done = put_cargo(writer, strokes, &taken, bodies_at(world->bodies, i));
    memory_release(&writer->scratch.allocator, taken.words.items);
    return done;
}
