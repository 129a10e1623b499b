
#include "dots/life/senses.h"
#include "dots/physics/physics.h"
#include "world/coupling/query/coarse_grid.h"

enum { MOST_TRIES_FOR_A_PLACE = 64, ELBOW_ROOM = 4 /* cells round a dot that are looked at, at the least */ };

static const double usual_nutrition = 2;

Coupling *coupling_create(Sand *sand, Dots *dots, const CouplingSettings *settings, silt_error *error) {
    Coupling *coupling = memory_get(&sand->runtime.allocator, 1, sizeof *coupling, "the coupling", error);
    if (!coupling) return NULL;
    coupling->sand = sand;
    coupling->dots = dots;
    coupling->cell = dots->settings.scale;
    coupling->per_pixel = 1 / coupling->cell;
    const silt_allocator *allocator = &sand->runtime.allocator;
    size_t blocks = (size_t)(sand_height(sand) / BLOCK_ROWS + 1) * (size_t)sand_columns(sand);
    if (sand_create_obstacles(sand, error))
        coupling->loose_blocks = memory_get(allocator, blocks, sizeof(uint64_t), "the coupling", error);
    if (coupling->loose_blocks) coupling->chart = memory_get(allocator, blocks, sizeof(Patch), "the coupling", error);
    if (!coupling->chart) {
        coupling_destroy(coupling);
        return NULL;
    }
    coupling_configure(coupling, settings);
    return coupling;
}

void coupling_destroy(Coupling *coupling) {
    if (!coupling) return;
    memory_release(&coupling->sand->runtime.allocator, coupling->loose_blocks);
    memory_release(&coupling->sand->runtime.allocator, coupling->chart);
    memory_release(&coupling->sand->runtime.allocator, coupling);
}

static bool hides(const void *context, Vec2 from, Vec2 to) {
    const Coupling *coupling = context;
    return is_hidden(coupling, vec2_scale(from, coupling->per_pixel), vec2_scale(to, coupling->per_pixel), false);
}

static bool has_a_clear_way(const Coupling *coupling, const Dot *body, const DotAttributes *extra) {
    Disc disc = disc_of(coupling, body);
    Vec2 from = vec2_scale(extra->was, coupling->per_pixel);
    Vec2 way = vec2_sub(disc.at, from);
    return (extra->is_in_the_open && 4 * vec2_dot(way, way) < ELBOW_ROOM * ELBOW_ROOM) ||
           !glance_around(coupling, from, disc.at, disc.radius + 1.5).firm;
}

static bool finish_move(Coupling *coupling, size_t index, silt_error *error) {
    Dot *body = &coupling->dots->items[index];
    DotAttributes *extra = &coupling->dots->attributes[index];
    if (body->flags & DOT_STATIC) return true;
    if (!coupling->settings.solids || has_a_clear_way(coupling, body, extra)) {
        extra->buried_ticks = 0;
        meet_walls(coupling->dots, body);
        return true;
    }
    Burial burial = dig(coupling, index);
    return burial == IN_HARD_MATTER || move_among_solids(coupling, index, burial == IN_POWDER, error);
}

bool coupling_collide(Coupling *coupling, silt_error *error) {
    for (size_t i = 0; i < coupling->dots->count; i++) {
        if (coupling->dots->items[i].flags & DOT_REMOVED) continue;
        if (!finish_move(coupling, i, error) || (coupling->settings.displacement && !push_aside(coupling, i, error)))
            return false;
    }
    return true;
}

static Matter matter_of(const silt_material *material, const MaterialInfo *info) {
    double nutrition = material->nutrition > 0 ? material->nutrition : usual_nutrition;
    return (Matter){silt_material_has_trait(material, SILT_TRAIT_EDIBLE) ? (float)nutrition : 0,
                    silt_material_has_trait(material, SILT_TRAIT_HARMFUL),
                    info->is_hard || material->family == SILT_FAMILY_POWDER};
}

void coupling_configure(Coupling *coupling, const CouplingSettings *settings) {
    const MaterialTable *table = &coupling->sand->materials;
    Dots *dots = coupling->dots;
    coupling->settings = settings->enabled ? *settings : (CouplingSettings){0};
    sand_enable_obstacles(coupling->sand, coupling->settings.displacement);
    dots->habitat = (Habitat){coupling, coupling->settings.sight ? hides : NULL, settings->enabled};
    for (size_t rank = 1; rank < table->count; rank++) {
        const MaterialInfo *info = &table->by_rank[rank];
        Matter matter = coupling->matter[rank] = matter_of(&table->definitions[info->id], info);
        if (material_is_fluid(info) && (matter.is_harmful || matter.nutrition > 0))
            sand_watch_material(coupling->sand, (DensityRank)rank);
    }
    for (size_t type = 0; type < dots->type_count; type++) {
        size_t id = dots->types[type].remains ? names_find(&table->ids, dots->types[type].remains) : NAME_UNKNOWN;
        coupling->remains[type] = (DensityRank)(id == NAME_UNKNOWN ? 0 : table->rank_of[id]);
    }
    for (size_t i = 0; i < dots->count && !settings->enabled; i++) dots->attributes[i].buried_ticks = 0;
}

static bool is_in_solids(const Coupling *coupling, const Dot *body) {
    const Sand *sand = coupling->sand;
    for (DiscWalk walk = disc_walk(sand, disc_of(coupling, body), FIRM_CELLS); disc_walk_on(&walk, sand);)
        if (is_solid_at(coupling, walk.x, walk.y)) return true;
    return false;
}

void coupling_move_out_of_solids(Coupling *coupling, size_t first) {
    const Dots *dots = coupling->dots;
    for (Dot *body = dots->items + first; coupling->settings.solids && body < dots->items + dots->count; body++)
        for (uint64_t try = 0; try < MOST_TRIES_FOR_A_PLACE && is_in_solids(coupling, body); try++) {
            uint64_t key = random_at(~coupling_bits(dots, body), try);
            body->at = (Vec2){random_unit(key) * dots->settings.size[0],
                              random_unit(random_at(key, 0)) * dots->settings.size[1]};
            dot_meet_walls(&dots->settings, body, 1);
        }
}

static void feel_matter(Coupling *coupling, size_t index) {
    const Dots *dots = coupling->dots;
    Dot *body = &dots->items[index];
    Disc disc = disc_of(coupling, body);
    double sight = is_alive(dots, body) ? sight_of(dots, index) * coupling->per_pixel : 0;
    Glance glance = glance_widely(coupling, disc.at, max_double(sight, disc.radius + ELBOW_ROOM));
    dots->attributes[index].was = body->at;
    dots->attributes[index].is_in_the_open = !glance.firm;
    if (!(body->flags & DOT_STATIC) && (glance.firm || glance.liquid)) bear(coupling, body, glance);
    if (is_alive(dots, body)) forage(coupling, index, sight, glance);
}

bool coupling_apply_surroundings(Coupling *coupling, silt_error *error) {
    (void)error;
    coupling->edition++;
    coupling->deaths_before = coupling->dots->events->totals[SILT_EVENT_DEATH];
    for (size_t i = 0; i < coupling->dots->count; i++) feel_matter(coupling, i);
    return true;
}
