#include "sand/sand.h"

#include "sand/air/air.h"
#include "sand/automaton/leveller.h"
#include "sand/automaton/schedule.h"
#include "sand/blasts/blast.h"
#include "sand/circuits/circuits.h"
#include "sand/flow/flow.h"
#include "sand/grid/invariants.h"
#include "sand/grid/sleep.h"
#include "sand/heat/heat.h"
#include "sand/materials/dyes.h"
#include "sand/pockets/pockets.h"
#include "sand/rays/rays.h"
#include "sand/rules/actions.h"
#include "sand/structure/structure.h"

static bool create_parts(Sand *sand, const silt_world_desc *desc, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    if (!material_table_create(&sand->materials, desc->materials, desc->material_count, allocator, error) ||
        !grid_create(&sand->grid, sand->settings.size[0], sand->settings.size[1], allocator, error))
        return false;
    size_t blocks = (size_t)(sand->grid.height / BLOCK_ROWS + 1) * (size_t)sand->grid.columns;
    sand->changed_before = memory_get(allocator, blocks, sizeof *sand->changed_before, "the grid's tiles", error);
    if (!sand->changed_before || !grid_create_set(&sand->grid, &sand->heating, allocator, error) ||
        !grid_create_set(&sand->grid, &sand->chosen, allocator, error) ||
        !grid_create_set(&sand->grid, &sand->unsettled, allocator, error) || !passes_create(sand, error))
        return false;
    material_table_weigh_gases(&sand->materials, sand->settings.air_density);
    sand->schedule = schedule_create(sand, error);
    sand->leveller = leveller_create(sand, error);
    sand->flow = flow_create(sand, error);
    sand->air = air_create(sand, error);
    sand->pockets = pockets_create(sand, error);
    sand->blasts = blasts_create(sand, error);
    sand->structure = structure_create(sand, error);
    sand->circuits = circuits_create(sand, error);
    sand->rays = rays_create(sand, error);
    sand->actions = actions_create(sand, error);
    return sand->circuits && sand->rays && sand->actions && sand->structure && sand->schedule && sand->leveller &&
           sand->flow && sand->air && sand->pockets && sand->blasts;
}

Sand *sand_create(const silt_world_desc *desc, const SandSettings *settings, const silt_runtime *runtime,
                  Workers *workers, silt_error *error) {
    Sand *sand = memory_get(&runtime->allocator, 1, sizeof *sand, "the sand", error);
    if (!sand) return NULL;
    *sand = (Sand){.settings = *settings, .seed = desc->seed, .runtime = *runtime, .workers = workers};
    if (!create_parts(sand, desc, error)) {
        sand_destroy(sand);
        return NULL;
    }
    grid_set_edges(&sand->grid, settings->edges == SILT_EDGES_WALL);
    sand->grid.ambient = temperature_from_degrees(settings->ambient);
    sand->grid.has_momentum = settings->flow;
    tileset_clear(&sand->grid.dirty);
    return sand;
}

void sand_destroy(Sand *sand) {
    if (!sand) return;
    silt_allocator allocator = sand->runtime.allocator;
    schedule_destroy(sand->schedule, &allocator);
    leveller_destroy(sand->leveller, &allocator);
    flow_destroy(sand->flow, &allocator);
    air_destroy(sand->air, &allocator);
    pockets_destroy(sand->pockets, &allocator);
    blasts_destroy(sand->blasts, &allocator);
    structure_destroy(sand->structure, &allocator);
    circuits_destroy(sand->circuits, &allocator);
    rays_destroy(sand->rays, &allocator);
    actions_destroy(sand->actions, &allocator);
    passes_destroy(sand);
    obstacles_destroy(&sand->obstacles, &allocator);
    tileset_destroy(&sand->heating, &allocator);
    tileset_destroy(&sand->chosen, &allocator);
    tileset_destroy(&sand->unsettled, &allocator);
    memory_release(&allocator, sand->next_temperature);
    memory_release(&allocator, sand->heat_remainder);
    memory_release(&allocator, sand->radiated.items);
    memory_release(&allocator, sand->fields.items);
    memory_release(&allocator, sand->write_order);
    memory_release(&allocator, sand->flying.items);
    memory_release(&allocator, sand->blast_events.items);
    memory_release(&allocator, sand->shoves.items);
    memory_release(&allocator, sand->detonations.items);

    memory_release(&allocator, sand->changed_before);
    grid_destroy(&sand->grid, &allocator);
    material_table_destroy(&sand->materials);
    memory_release(&allocator, sand);
}

static void stop_all_motion(Sand *sand) {
    Grid *grid = &sand->grid;
    flow_close_all(sand);
    air_stop(sand);
    pockets_clear(sand);
    for (int y = 0; y < grid->height; y++)
        for (int column = 0; column < grid->columns; column++) {
            grid_zero_velocities(grid, column, y, UINT64_MAX);
            *grid_motion(grid, column, y) = (TileMotion){0};
        }
    tileset_clear(&grid->airborne_tiles);
}

void sand_configure(Sand *sand, const SandSettings *settings) {
    const SandSettings *old = &sand->settings;
    if (settings->edges != old->edges) grid_set_edges(&sand->grid, settings->edges == SILT_EDGES_WALL);
    if (settings->edges != old->edges || settings->ambient != old->ambient || settings->cooling != old->cooling ||
        settings->pressure != old->pressure || settings->flow != old->flow ||
        settings->air_density != old->air_density || settings->atmosphere != old->atmosphere ||
        settings->daylight != old->daylight)
        sand_wake_all(sand);
    if (settings->cooling != old->cooling) circuits_reset(sand);
    if (settings->edges != old->edges || settings->flow != old->flow) sand->pockets->is_blind = true;
    if (old->flow && !settings->flow) stop_all_motion(sand);
    if (old->collapse && !settings->collapse) structure_hold_all(sand);
    sand->grid.has_momentum = settings->flow;
    sand->settings = *settings;
    sand->grid.ambient = temperature_from_degrees(settings->ambient);
    material_table_weigh_gases(&sand->materials, settings->air_density);
}

bool sand_begin_step(Sand *sand, silt_error *error) {
    (void)error;
    sand->key = random_key(sand->seed, STREAM_DECISIONS, sand->steps++);
    sand->detonations.count = 0;
    sand->is_awake = sleep_wake_dirty(sand);
    sand->is_awake |= flow_begin_step(sand);
    sand->is_awake = sand->is_awake || air_is_moving(sand) || pockets_are_busy(sand);
    CHECK(masks_match_planes(sand));
    CHECK(flying_cells_are_valid(sand));
    return true;
}

static void drain_open_edges(Sand *sand) {
    if (sand->settings.edges == SILT_EDGES_OPEN) grid_drain(&sand->grid);
}

bool sand_move_cells(Sand *sand, silt_error *error) {
    (void)error;
    const uint64_t before = CHECKS_ARE_ON ? cells_checksum(sand) : 0;
    schedule_run(sand->schedule, sand->key);
    CHECK(cells_checksum(sand) == before);
    drain_open_edges(sand);
    return true;
}

bool sand_level_liquids(Sand *sand, silt_error *error) {
    const uint64_t before = CHECKS_ARE_ON ? cells_checksum(sand) : 0;
    if (!leveller_step(sand->leveller, sand->key, error)) return false;
    CHECK(cells_checksum(sand) == before);
    drain_open_edges(sand);
    return true;
}

static void code_dyes(Codec *codec, MaterialTable *table) {
    bool has_dyes = table->has_dyes;
    CODE_FLAG(codec, has_dyes);
    if (codec->reading && has_dyes) material_table_reserve_dyes(table);
}

void sand_code_state(Codec *codec, Sand *sand) {
    code_dyes(codec, &sand->materials);
    heat_code(codec, sand);
    structure_code(codec, sand);
    circuits_code(codec, sand);
    if (!sand->grid.has_momentum) return;
    flow_code(codec, sand);
    motion_code(codec, &sand->grid);
    air_code(codec, sand);
    pockets_code(codec, sand);
}

void sand_code_cell(Codec *codec, const Sand *sand, Cell *cell) {
    const MaterialTable *table = &sand->materials;
    cell->rank =
        table->rank_of[codec_varint(codec, table->by_rank[cell->rank].id, table->count - 1, "a loose cell's material")];
    cell->temperature =
        (Temperature)codec_varint(codec, (uint16_t)cell->temperature, UINT16_MAX, "a loose cell's heat");
    CODE_VARINT(codec, cell->data.shade, UINT8_MAX);
    CODE_VARINT(codec, cell->data.aux, UINT8_MAX);
    CODE_VARINT(codec, cell->data.life, UINT16_MAX);
    codec_require(codec, cell->rank && cell_is_possible(*cell), "a loose cell");
}
