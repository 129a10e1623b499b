/* Settling the proposals. Nothing here is a vector, but it is all shifts and masks, for which the later instruction
 * sets have shorter ways. */
#include "sand/rules/rules.h"

static uint64_t *taken_by(const Grid *grid, const Write *write) {
    return &grid_tile(grid, column_of(write->x), write->y)->taken;
}

/* Which cells are taken is settled before any is written, so that the writes can go in the order of memory. Whether a
 * run has one write or two is a toss-up, so its ends are both looked at, and only what lies between has a loop. */
static void take_cells(const Grid *grid, Write *first) {
    const Write *last = first + first->count - 1;
    uint64_t *taken[] = {taken_by(grid, first), taken_by(grid, last)};
    uint64_t clash = (*taken[0] & bit_of(first->x)) | (*taken[1] & bit_of(last->x));
    for (const Write *write = first + 1; write < last; write++) clash |= *taken_by(grid, write) & bit_of(write->x);
    uint64_t granted = clash ? 0 : UINT64_MAX;
    *taken[0] |= granted & bit_of(first->x), *taken[1] |= granted & bit_of(last->x);
    for (const Write *write = first + 1; write < last; write++) *taken_by(grid, write) |= granted & bit_of(write->x);
    first->is_refused = clash;
}

/* A cell that explodes takes its place before any rule can. */
static bool take_charge(Sand *sand, const Write *place, silt_error *error) {
    Charge charge = {sand->grid.rank[grid_index(&sand->grid, place->x, place->y)], place->x, place->y, false};
    if (!list_push(&sand->runtime.allocator, &sand->charges, charge, error)) return false;
    *taken_by(&sand->grid, place) |= bit_of(place->x);
    return true;
}

/* Returns how many proposals it has put in `sand->order`. */
static size_t shuffle(Sand *sand, uint64_t key, bool *done, silt_error *error) {
    size_t count = 0;
    for (const Pass *pass = sand->passes; pass < sand->passes + sand->pass_count; pass++)
        for (size_t i = 0; i < pass->writes.count; i += pass->writes.items[i].count, count++) {
            Write *first = &pass->writes.items[i];
            if (first->explodes) *done = *done && take_charge(sand, first, error);
            size_t place = random_below(random_at(key, count), (uint32_t)count + 1);
            sand->order[count] = sand->order[place];
            sand->order[place] = first;
        }
    return count;
}

static void carry_out(Sand *sand, const Pass *pass) {
    bool is_refused = false;
    for (size_t i = 0; i < pass->writes.count; i++) {
        const Write *write = &pass->writes.items[i];
        is_refused = write->count ? write->is_refused | write->explodes : is_refused;
        *taken_by(&sand->grid, write) = 0;
        if (!is_refused) grid_set(&sand->grid, &sand->materials, write->x, write->y, write->cell);
    }
}

bool SIMD_NAME(resolve_proposals)(Sand *sand, uint64_t key, silt_error *error) {
    const Pass *end = sand->passes + sand->pass_count;
    size_t most = 0;
    for (const Pass *pass = sand->passes; pass < end; pass++) most += pass->writes.count;
    if (!memory_reserve(&sand->runtime.allocator, &sand->order, &sand->order_capacity, most, sizeof(void *), error))
        return false;
    bool done = true;
    for (size_t i = 0, count = shuffle(sand, key, &done, error); i < count; i++)
        take_cells(&sand->grid, sand->order[i]);
    for (const Pass *pass = sand->passes; pass < end; pass++) carry_out(sand, pass);
    return done;
}
