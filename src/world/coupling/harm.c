/* The harm that cells do to the dots that touch them. Harm takes energy, of which a plain dot has as much as a living
 * one of its mass. Nothing else changes a plain dot's energy, so its damage adds up and never heals. */
#include "world/coupling/harm.h"

#include "dots/life/energy.h"

void hurt_dot(Dots *dots, size_t index, double fraction) {
    CHECK(index < dots->count && fraction >= 0);
    Life *life = &dots->lives[index];
    const double capacity = capacity_of(&dots->settings, &dots->items[index]);
    life->energy = max_double(min_double(life->energy, capacity) - fraction * capacity, 0);
    if (life->energy == 0) kill_dot(dots, index);
}

void hurt_by_touch(Coupling *coupling, size_t index) {
    const Sand *sand = coupling->sand;
    const CellDisc reach = touch_disc(coupling, &coupling->dots->items[index]);
    double worst = 0;
    for (DiscIterator it = disc_iterator(sand, reach, FILLED_CELLS); disc_next(&it, sand);) {
        const Cell cell = sand_cell(sand, it.x, it.y);
        const double harm = harm_of(coupling, cell.rank, cell.temperature);
        if (harm > worst && !is_line_blocked(coupling, reach.at, cell_centre(it.x, it.y), true)) worst = harm;
    }
    if (worst > 0) hurt_dot(coupling->dots, index, worst * TOUCH_PERIOD * DT);
}
