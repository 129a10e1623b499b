#include "sand/rules.h"

/* Leaves the proposals in the passes, in the order of their rows. */
static bool gather(Sand *sand, size_t tiles, uint64_t key, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Pass *first = sand->passes, *end = first + sand->pass_count;
    for (bool fitted = false; !fitted;) {
        for (Pass *pass = first; pass < end; pass++) pass->proposals.count = 0;
        pass_run(sand, tiles, SIMD_PICK(sand->runtime.simd, propose_row), key);
        fitted = true;
        for (Pass *pass = first; pass < end; pass++) {
            if (pass->proposals.count <= pass->proposals.capacity) continue;
            fitted = false;
            if (!list_reserve(allocator, &pass->proposals, pass->proposals.count * 3 / 2, error)) return false;
        }
    }
    return true;
}

static uint64_t *taken_by(const Grid *grid, const Write *write) {
    return &grid_tile(grid, column_of(write->x), write->y)->taken;
}

/* Which cells are taken is settled before any is written, so that the writes can go in the order of memory. */
static void take_cells(const Grid *grid, Proposal *proposal) {
    const Write *end = proposal->writes + proposal->count;
    uint64_t clash = 0;
    for (const Write *write = proposal->writes; write < end; write++)
        clash |= *taken_by(grid, write) & bit_of(write->x);
    for (const Write *write = proposal->writes; write < end; write++)
        *taken_by(grid, write) |= clash ? 0 : bit_of(write->x);
    proposal->count = clash ? 0 : proposal->count;
}

/* A cell that explodes takes its place before any rule can. */
static bool take_charge(Sand *sand, const Write *place, silt_error *error) {
    Charge charge = {sand->grid.kind[grid_index(&sand->grid, place->x, place->y)], place->x, place->y, false};
    if (!list_push(&sand->runtime.allocator, &sand->charges, charge, error)) return false;
    *taken_by(&sand->grid, place) |= bit_of(place->x);
    return true;
}

static bool resolve(Sand *sand, uint64_t key, silt_error *error) {
    const Pass *end = sand->passes + sand->pass_count;
    size_t count = 0;
    for (const Pass *pass = sand->passes; pass < end; pass++) count += pass->proposals.count;
    if (!memory_reserve(&sand->runtime.allocator, &sand->order, &sand->order_capacity, count, sizeof(void *), error))
        return false;

    count = 0;
    bool done = true;
    for (const Pass *pass = sand->passes; pass < end; pass++)
        for (size_t i = 0; i < pass->proposals.count; i++, count++) {
            if (!pass->proposals.items[i].count)
                done = done && take_charge(sand, pass->proposals.items[i].writes, error);
            size_t place = random_below(random_at(key, count), (uint32_t)count + 1);
            sand->order[count] = sand->order[place];
            sand->order[place] = &pass->proposals.items[i];
        }
    for (size_t i = 0; i < count; i++) take_cells(&sand->grid, sand->order[i]);
    for (const Pass *pass = sand->passes; pass < end; pass++)
        for (size_t i = 0; i < pass->proposals.count; i++) {
            const Proposal *proposal = &pass->proposals.items[i];
            for (const Write *write = proposal->writes; write < proposal->writes + proposal->count; write++) {
                *taken_by(&sand->grid, write) = 0;
                grid_set(&sand->grid, &sand->palette, write->x, write->y, write->cell);
            }
        }
    for (size_t i = 0; i < sand->charges.count; i++)
        grid_tile(&sand->grid, column_of(sand->charges.items[i].x), sand->charges.items[i].y)->taken = 0;
    return done;
}

bool rules_step(Sand *sand, uint64_t key, silt_error *error) {
    size_t tiles = pass_choose(sand, &sand->grid.lively, 1, SILT_HOOK_REACH);
    if (!tiles) return true;
    pass_run(sand, tiles, SIMD_PICK(sand->runtime.simd, age_row), key);
    return gather(sand, tiles, key, error) && resolve(sand, sand_row_key(key, DRAW_ORDER, 0), error);
}
