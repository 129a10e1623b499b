#include "sand/rules.h"

/* Leaves all the proposals in the first pass, in the order of their rows. */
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
    for (const Pass *pass = first + 1; pass < end; pass++)
        for (size_t i = 0; i < pass->proposals.count; i++)
            if (!list_push(allocator, &first->proposals, pass->proposals.items[i], error)) return false;
    return true;
}

static uint64_t *taken_by(const Grid *grid, const Write *write) {
    return &grid_tile(grid, column_of(write->x), write->y)->taken;
}

static void carry_out(Sand *sand, const Proposal *proposal) {
    const Write *end = proposal->writes + proposal->count;
    for (const Write *write = proposal->writes; write < end; write++)
        if (*taken_by(&sand->grid, write) & bit_of(write->x)) return;
    for (const Write *write = proposal->writes; write < end; write++) {
        *taken_by(&sand->grid, write) |= bit_of(write->x);
        grid_set(&sand->grid, &sand->palette, write->x, write->y, write->cell);
    }
}

static void resolve(Sand *sand, Proposal *proposals, size_t count, uint64_t key) {
    for (size_t i = 0; i < count; i++) {
        Proposal *drawn = &proposals[i + random_below(random_at(key, i), (uint32_t)(count - i))], next = *drawn;
        *drawn = proposals[i];
        proposals[i] = next;
        carry_out(sand, &next);
    }
    for (size_t i = 0; i < count; i++)
        for (int w = 0; w < proposals[i].count; w++) *taken_by(&sand->grid, &proposals[i].writes[w]) = 0;
}

bool rules_step(Sand *sand, uint64_t key, silt_error *error) {
    size_t tiles = pass_choose(sand, &sand->grid.lively, 1, SILT_HOOK_REACH);
    if (!tiles) return true;
    pass_run(sand, tiles, SIMD_PICK(sand->runtime.simd, age_row), key);
    if (!gather(sand, tiles, key, error)) return false;
    resolve(sand, sand->passes->proposals.items, sand->passes->proposals.count, sand_row_key(key, DRAW_ORDER, 0));
    return true;
}
