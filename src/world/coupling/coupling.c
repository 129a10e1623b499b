
#include "dots/life/senses.h"
#include "dots/physics/physics.h"
#include "world/coupling/harm.h"
#include "world/coupling/query/coarse_grid.h"
#include "world/creatures/creatures.h"

enum {
    MAX_PLACEMENT_TRIES = 64,
    MIN_CLEARANCE = 4 /* the least distance round a dot, in cells, that is searched for solids */
};

static const double default_nutrition = 2;

Coupling *coupling_create(Bodies *bodies, Dots *dots, const CouplingSettings *settings, silt_error *error) {
    Sand *sand = bodies->sand;
    Coupling *coupling = memory_get(&sand->runtime.allocator, 1, sizeof *coupling, "the coupling", error);
    if (!coupling) return NULL;
    coupling->sand = sand;
    coupling->bodies = bodies;
    coupling->dots = dots;
    coupling->cell_size = dots->settings.scale;
    coupling->cells_per_pixel = 1 / coupling->cell_size;
    const silt_allocator *allocator = &sand->runtime.allocator;
    size_t blocks = (size_t)(sand_height(sand) / BLOCK_ROWS + 1) * (size_t)sand_columns(sand);
    if (sand_create_obstacles(sand, error))
        coupling->loose_blocks = memory_get(allocator, blocks, sizeof(uint64_t), "the coupling", error);
    if (coupling->loose_blocks)
        coupling->coarse_grid = memory_get(allocator, blocks, sizeof(CoarseBlock), "the coupling", error);
    if (!coupling->coarse_grid) {
        coupling_destroy(coupling);
        return NULL;
    }
    coupling_configure(coupling, settings);
    return coupling;
}

void coupling_destroy(Coupling *coupling) {
    if (!coupling) return;
    creatures_forget(coupling);
    memory_release(&coupling->sand->runtime.allocator, coupling->loose_blocks);
    memory_release(&coupling->sand->runtime.allocator, coupling->coarse_grid);
    memory_release(&coupling->sand->runtime.allocator, coupling);
}

static bool blocks_sight(const void *context, Vec2 from, Vec2 to) {
    const Coupling *coupling = context;
    return is_line_blocked(coupling, vec2_scale(from, coupling->cells_per_pixel),
                           vec2_scale(to, coupling->cells_per_pixel), false);
}

/* Whether no solid can lie on the dot's path in this tick. */
static bool has_clear_path(const Coupling *coupling, const Dot *dot, const DotAttributes *attributes) {
    CellDisc disc = disc_of(coupling, dot);
    Vec2 from = vec2_scale(attributes->start_position, coupling->cells_per_pixel);
    Vec2 direction = vec2_sub(disc.at, from);
    return (attributes->is_clear_of_solids && 4 * vec2_dot(direction, direction) < MIN_CLEARANCE * MIN_CLEARANCE) ||
           !coarse_query_path(coupling, from, disc.at, disc.radius + 1.5).firm;
}

static bool finish_move(Coupling *coupling, size_t index, silt_error *error) {
    Dot *dot = &coupling->dots->items[index];
    DotAttributes *attributes = &coupling->dots->attributes[index];
    if (dot->flags & DOT_STATIC) return true;
    if (!coupling->settings.solids || has_clear_path(coupling, dot, attributes)) {
        attributes->buried_ticks = 0;
        move_among_walls(coupling, index);
        return true;
    }
    Burial burial = dig_out(coupling, index);
    if (burial == IN_HARD_MATTER) return true;
    return move_among_solids(coupling, index, burial == IN_POWDER, error);
}

bool coupling_collide(Coupling *coupling, silt_error *error) {
    for (size_t i = 0; i < coupling->dots->count; i++) {
        if (coupling->dots->items[i].flags & (DOT_REMOVED | DOT_CREATURE)) continue;
        if (!finish_move(coupling, i, error)) return false;
        if (coupling->settings.displacement && !displace_cells(coupling, i, error)) return false;
    }
    return true;
}

static MaterialEffects effects_of(const silt_material *material, const MaterialInfo *info) {
    double nutrition = material->nutrition > 0 ? material->nutrition : default_nutrition;
    return (MaterialEffects){.nutrition = silt_material_has_trait(material, SILT_TRAIT_EDIBLE) ? (float)nutrition : 0,
                             .is_harmful = silt_material_has_trait(material, SILT_TRAIT_HARMFUL),
                             .is_solid = info->is_hard || material->family == SILT_FAMILY_POWDER};
}

void coupling_configure(Coupling *coupling, const CouplingSettings *settings) {
    const MaterialTable *table = &coupling->sand->materials;
    Dots *dots = coupling->dots;
    creatures_forget(coupling);
    coupling->settings = settings->enabled ? *settings : (CouplingSettings){0};
    sand_enable_obstacles(coupling->sand, coupling->settings.displacement);
    dots->habitat = (Habitat){.context = coupling,
                              .blocks_sight = coupling->settings.sight ? blocks_sight : NULL,
                              .find_ground = coupling->settings.solids ? find_ground : NULL,
                              coupling->settings.solids ? cast_at_ground : NULL,
                              .handles_walls = settings->enabled,
                              .harms_plain_dots = coupling->settings.harm && coupling->settings.harm_plain_dots};
    for (size_t rank = 1; rank < table->count; rank++) {
        const MaterialInfo *info = &table->by_rank[rank];
        const MaterialEffects effects = effects_of(&table->definitions[info->id], info);
        coupling->effects[rank] = effects;
        if (material_is_fluid(info) && (effects.is_harmful || effects.nutrition > 0))
            sand_watch_material(coupling->sand, (DensityRank)rank);
    }
    for (size_t type = 0; type < dots->type_count; type++) {
        size_t id = dots->types[type].remains ? names_find(&table->ids, dots->types[type].remains) : NAME_UNKNOWN;
        coupling->remains[type] = (DensityRank)(id == NAME_UNKNOWN ? 0 : table->rank_of[id]);
    }
    if (!settings->enabled)
        for (size_t i = 0; i < dots->count; i++) dots->attributes[i].buried_ticks = 0;
}

static bool is_in_solids(const Coupling *coupling, const Dot *dot) {
    const Sand *sand = coupling->sand;
    for (DiscIterator it = disc_iterator(sand, disc_of(coupling, dot), FIRM_CELLS); disc_next(&it, sand);)
        if (is_opaque_at(coupling, it.x, it.y)) return true;
    return false;
}

void coupling_move_out_of_solids(Coupling *coupling, size_t first) {
    const Dots *dots = coupling->dots;
    CHECK(first <= dots->count);
    if (!coupling->settings.solids) return;
    for (size_t i = first; i < dots->count; i++) {
        Dot *dot = &dots->items[i];
        for (uint64_t attempt = 0; attempt < MAX_PLACEMENT_TRIES && is_in_solids(coupling, dot); attempt++) {
            uint64_t key = random_at(~coupling_random(dots, dot), attempt);
            dot->at = (Vec2){random_unit(key) * dots->settings.size[0],
                             random_unit(random_at(key, 0)) * dots->settings.size[1]};
            dot_bounce_off_walls(&dots->settings, dot, 1);
        }
    }
}

static void apply_surroundings(Coupling *coupling, size_t index) {
    const Dots *dots = coupling->dots;
    Dot *dot = &dots->items[index];
    if (dot_is_creature(dot)) return;
    CellDisc disc = disc_of(coupling, dot);
    double sight = is_alive(dots, dot) ? sight_of(dots, index) * coupling->cells_per_pixel : 0;
    AreaContents contents = coarse_query_wide(coupling, disc.at, max_double(sight, disc.radius + MIN_CLEARANCE));
    dots->attributes[index].start_position = dot->at;
    dots->attributes[index].is_on_ground = false;
    dots->attributes[index].is_clear_of_solids = !contents.firm;
    if (!(dot->flags & DOT_STATIC) && (contents.firm || contents.liquid))
        apply_buoyancy_and_support(coupling, dot, contents);
    if (is_alive(dots, dot))
        forage(coupling, index, sight, contents);
    else if (can_be_hurt(dots, dot) && is_time_to_touch(dots, dot) && (contents.firm || contents.food_or_harm))
        hurt_by_touch(coupling, index);
}

bool coupling_apply_surroundings(Coupling *coupling, silt_error *error) {
    (void)error;
    coupling->generation++;
    coupling->deaths_before = coupling->dots->events->totals[SILT_EVENT_DEATH];
    for (size_t i = 0; i < coupling->dots->count; i++) apply_surroundings(coupling, i);
    return true;
}
