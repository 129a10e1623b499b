#include "sand/air/air.h"

#include "sand/grid/invariants.h"

enum { PLANE_COUNT = sizeof(AirPlanes) / sizeof(float *), MIN_JOB_BLOCKS = 200 };

Air *air_create(const Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Air *air = memory_get(allocator, 1, sizeof *air, "the air", error);
    if (!air) return NULL;
    air->columns = (sand->grid.width + 2 * AIR_ELEMENT - 2) / TILE + 1;
    air->rows = (sand->grid.height + 2 * AIR_ELEMENT - 2) / BLOCK_ROWS + 1;
    air->stride = (air->columns + 1) * ELEMENTS_ACROSS;
    for (size_t i = 0; i < LENGTH(air->noise); i++) { /* the second half mirrors the first, so that the mean is 0 */
        const int value = (int)random_below(random_at(0, i % (GAS_NOISE_LENGTH / 2)), 2 * INT16_MAX + 1) - INT16_MAX;
        air->noise[i] = (int16_t)(i / (GAS_NOISE_LENGTH / 2) % 2 ? -value : value);
    }
    if (grid_create_set(&sand->grid, &air->loose_gas, allocator, error)) return air;
    air_destroy(air, allocator);
    return NULL;
}

void air_destroy(Air *air, const silt_allocator *allocator) {
    if (!air) return;
    tileset_destroy(&air->loose_gas, allocator);
    memory_release(allocator, air->active.items);
    memory_release(allocator, air->blocks);
    memory_release(allocator, air->memory);
    memory_release(allocator, air);
}

bool air_prepare(Sand *sand, silt_error *error) {
    Air *air = sand->air;
    const silt_allocator *allocator = &sand->runtime.allocator;
    if (air->blocks) return true;
    const size_t margin = 2 * (size_t)air->stride;
    const size_t floats = (size_t)air->rows * ELEMENTS_DOWN * (size_t)air->stride + 2 * margin + ELEMENTS_ACROSS;
    if (!air->memory) air->memory = memory_get(allocator, floats * PLANE_COUNT, sizeof(float), "the air", error);
    if (!air->memory || !list_reserve(allocator, &air->active, (size_t)air->rows * (size_t)air->columns, error))
        return false;
    AirPlanes *planes = &air->planes;
    float **each[PLANE_COUNT] = {
        &planes->u,      &planes->v,    &planes->excess, &planes->warmth, &planes->left_opening, &planes->top_opening,
        &planes->inside, &planes->lift, &planes->curl,   &planes->next_u, &planes->next_v,       &planes->scratch};
    for (size_t i = 0; i < PLANE_COUNT; i++) *each[i] = (float *)air->memory + i * floats + margin;
    const size_t blocks = (size_t)(air->rows + 2) * (size_t)(air->columns + 2);
    air->blocks = memory_get(allocator, blocks, sizeof(AirBlock), "the air", error);
    return air->blocks != NULL;
}

void air_pressurize(Air *air, int column, int y, uint64_t cells, double excess) {
    air_stir(air, column, y / BLOCK_ROWS, false);
    const float wanted = (float)clamp_double(excess, -1, MAX_AIR_EXCESS);
    while (cells) {
        float *own = air->planes.excess + air_index(air, column * TILE + take_element(&cells) * AIR_ELEMENT, y);
        if (fabsf(wanted) > fabsf(*own)) *own = wanted;
    }
}

bool sand_carry_gases(Sand *sand, silt_error *error) {
    (void)error;
    if (air_is_moving(sand) || sand->fields.count) air_blow(sand);
    if (!air_is_moving(sand)) return true;
    const uint64_t before = CHECKS_ARE_ON ? cells_checksum(sand) : 0;
    SIMD_PICK(sand->runtime.simd, carry_gases)(sand);
    CHECK(sand->settings.edges == SILT_EDGES_OPEN || cells_checksum(sand) == before);
    return true;
}

bool sand_move_air(Sand *sand, silt_error *error) {
    if (sand->is_awake && !air_wake_loose_gas(sand, error)) return false;
    if (sand->steps % STEPS_PER_AIR_UPDATE) return true;
    if (!air_wake_fields(sand, error)) return false;
    if (!air_is_moving(sand)) return true;
    air_find_walls(sand);
    workers_for(sand->workers, sand->air->active.count, MIN_JOB_BLOCKS, SIMD_PICK(sand->runtime.simd, find_lift), sand);
    air_apply_fields(sand);
    SIMD_PICK(sand->runtime.simd, solve_air)(sand);
    air_review_blocks(sand);
    return true;
}

Vec2 sand_air_velocity(const Sand *sand, int x, int y) { return wind_at(sand->air, x, y); }
