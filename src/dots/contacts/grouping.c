/* Islands of resting contacts, by union-find. What cannot move joins none. */
#include "dots/contacts/contacts.h"

static uint32_t root_of(Mover *movers, uint32_t index) {
    while (movers[index].parent != index) index = movers[index].parent = movers[movers[index].parent].parent;
    return index;
}

static Mover *root_of_pair(const Dots *dots, DotPair pair) {
    Mover *movers = dots->contacts->movers.items;
    return movers +
           root_of(movers, (uint32_t)(mover_of(dots->contacts, is_movable(dots, pair.a) ? pair.a : pair.b) - movers));
}

bool sort_by_island(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const Resting *first = contacts->resting.items, *end = list_end(&contacts->resting);
    if (!list_reserve(&dots->runtime.allocator, &contacts->sorted, contacts->resting.count, error) ||
        !list_reserve(&dots->runtime.allocator, &contacts->island_ends, contacts->resting.count, error))
        return false;
    for (const Resting *resting = first; resting < end; resting++) {
        if (!is_movable(dots, resting->pair.a) || !is_movable(dots, resting->pair.b)) continue;
        const Mover *root = root_of_pair(dots, resting->pair);
        root_of_pair(dots, (DotPair){resting->pair.b, resting->pair.a})->parent = root->parent;
    }
    uint32_t *starts = contacts->island_ends.items, count = 0;
    for (const Resting *resting = first; resting < end; resting++) {
        Mover *root = root_of_pair(dots, resting->pair);
        if (root->island == NO_INDEX) starts[root->island = count++] = 0;
        starts[root->island]++;
    }
    for (uint32_t i = 0, total = 0; i < count; i++) {
        const uint32_t size = starts[i];
        starts[i] = total;
        total += size;
    }
    for (const Resting *resting = first; resting < end; resting++)
        contacts->sorted.items[starts[root_of_pair(dots, resting->pair)->island]++] = *resting;
    contacts->island_ends.count = count;
    return true;
}
