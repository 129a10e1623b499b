/* The materials and types that a region has. */
#include <string.h>

#include "export/scene/writer.h"
#include "silt/creature.h"
#include "world/bodies/bodies.h"

static void use_cell(const silt_world *world, Used *used, Cell cell) {
    const silt_cell described = sand_describe(world->sand, cell);
    const silt_material_id remembered = silt_cell_remembered(described);
    used->materials[described.material] = true;
    if (remembered && remembered < silt_material_count(world) && !used->materials[remembered])
        used->materials[remembered] = silt_material_remembers(silt_material_get(world, described.material));
}

static void use_cells(const Writer *writer, Used *used) {
    const silt_world *world = writer->world;
    const silt_rect region = writer->region;
    for (int y = region.y; y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++) use_cell(world, used, sand_cell(world->sand, x, y));
    for (const FlyingCell *flying = world->sand->flying.items; flying < list_end(&world->sand->flying); flying++)
        if (writer_has(writer, (Vec2){flying_x(flying), flying_y(flying)}, true)) use_cell(world, used, flying->cell);
    for (size_t i = 0; i < bodies_count(world->bodies); i++) {
        const CellBody *body = bodies_at(world->bodies, i);
        for (const Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
            if (slot->is_hidden && writer_has(writer, point_centre(slot->at), true)) use_cell(world, used, slot->cell);
        for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++)
            if (writer_has(writer, pose_to_world(raster_pose(&body->raster), cargo->at), true))
                use_cell(world, used, cargo->cell);
    }
}

/* `name` is null, or that of a material, a family or a trait. Of a trait, one material will do. */
static void use_material(const silt_world *world, Used *used, const char *name) {
    if (!name) return;
    silt_material_id id = silt_material_find(world, name);
    for (size_t other = 0; id == SILT_NO_MATERIAL && other < silt_material_count(world); other++)
        if (silt_material_has_trait(silt_material_get(world, (silt_material_id)other), name))
            id = (silt_material_id)other;
    if (id != SILT_NO_MATERIAL) used->materials[id] = true;
}

/* Returns whether that has made any other type used. */
static bool use_names_of(const silt_world *world, Used *used, const silt_dot_type *type) {
    const silt_creature *creature = type->creature;
    use_material(world, used, type->remains);
    if (!creature) return false;
    bool has_more = false;
    use_material(world, used, creature->lining);
    use_material(world, used, creature->breathes);
    for (size_t i = 0; i < creature->digs.count; i++) use_material(world, used, creature->digs.items[i]);
    for (size_t i = 0; i < creature->eats.count; i++) {
        use_material(world, used, creature->eats.items[i]);
        const size_t prey = names_find(&world->dots->type_index, creature->eats.items[i]);
        if (prey == NAME_UNKNOWN || used->types[prey]) continue;
        used->types[prey] = true;
        has_more = true;
    }
    return has_more;
}

static void use_dots(const Writer *writer, Used *used) {
    const Dots *dots = writer->world->dots;
    for (size_t i = 0; i < dots->count; i++)
        if (writer_has(writer, dots->items[i].at, false)) used->types[dots->items[i].type] = true;
    for (bool has_more = true; has_more;) {
        has_more = false;
        for (size_t i = 0; i < dots->type_count; i++)
            if (used->types[i]) has_more |= use_names_of(writer->world, used, &dots->types[i]);
    }
}

void find_used(const Writer *writer, Used *used) {
    memset(used, writer->is_whole, sizeof *used);
    if (!writer->is_whole && writer->world->sand) use_cells(writer, used);
    if (!writer->is_whole && writer->has_dots) use_dots(writer, used);
}
