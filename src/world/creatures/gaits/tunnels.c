#include "world/creatures/gaits/tunnels.h"

enum {
    BORE = 2,        /* the width of a tunnel */
    SPACING = 6,     /* a lining is broken only where there is this much ground behind it */
    MAX_DEPTH = 160, /* from which spoil is brought up */
    MAX_TURF = 3,    /* spoil is not heaped on a plant that is taller */
    HEADROOM = 8     /* this much air over a position shows it to be the surface, and no tunnel */
};

/* At each step. It would rather go on with a tunnel that is there. */
static const double new_mouth_chance = 0.02;

static bool is_lining(const Animal *animal, int x, int y) {
    return animal->species->lining && rank_at(animal->coupling, x, y) == animal->species->lining;
}

static bool is_grain(const Animal *animal, int x, int y) {
    return animal_finds(animal, x, y, IS_DIGGABLE) && !is_wet_at(animal, x, y);
}

static bool is_wall(const Animal *animal, int x, int y) {
    return !sand_contains(animal->sand, x, y) ||
           (material_at(animal->coupling, x, y)->is_hard && !is_lining(animal, x, y));
}

/* Finds an empty position on the surface, some way to one side, with no wall between. */
static bool find_tip(Animal *animal, GridPoint *tip) {
    const int side = animal_chance(animal) < 0.5 ? -1 : 1, distance = (int)animal_between(animal, 8, 18);
    int x = animal->x;
    while (abs(x - animal->x) < distance && !is_wall(animal, x + side, animal->y)) x += side;
    int air = 0, plants = 0;
    for (int y = animal->y; y > animal->y - MAX_DEPTH && !is_wall(animal, x, y); y--) {
        air = rank_at(animal->coupling, x, y) ? 0 : air + 1;
        plants += material_at(animal->coupling, x, y)->family == SILT_FAMILY_ORGANIC;
        if (plants > MAX_TURF) break;
        if (air < HEADROOM) continue;
        *tip = point_at(x, y + HEADROOM - 1);
        return true;
    }
    return false;
}

static void turn_into(Animal *animal, int x, int y, DensityRank rank) {
    Cell cell = cell_spawn(&animal->sand->materials, rank, random_at(animal->key, animal->draws++));
    cell.temperature = sand_cell(animal->sand, x, y).temperature;
    sand_set(animal->sand, x, y, cell);
}

static bool carry_out(Animal *animal, int x, int y) {
    GridPoint tip;
    if (!find_tip(animal, &tip)) return false;
    const DensityRank rubble = material_at(animal->coupling, x, y)->rubble;
    if (is_lining(animal, x, y) && rubble) turn_into(animal, x, y, rubble);
    sand_move(animal->sand, x, y, tip.x, tip.y);
    return true;
}

/* So tunnels keep apart, and a nest stops growing when the ground is full of them. */
static bool leads_into_fresh_ground(const Animal *animal, int dx, int dy) {
    for (int along = BORE + 2; along <= SPACING; along++)
        for (int across = -BORE; across <= BORE; across++)
            if (!is_grain(animal, animal->x + dx * along - dy * across, animal->y + dy * along + dx * across))
                return false;
    return true;
}

static bool is_lined_on(const Animal *animal, int x, int y, int dx, int dy) {
    for (int distance = 1; distance <= BORE + 1; distance++)
        if (is_lining(animal, x + dx * distance, y + dy * distance)) return true;
    return false;
}

/* Whether a grain has fallen into a tunnel. */
static bool is_plug(const Animal *animal, int x, int y) {
    return is_grain(animal, x, y) && ((is_lined_on(animal, x, y, -1, 0) && is_lined_on(animal, x, y, 1, 0)) ||
                                      (is_lined_on(animal, x, y, 0, -1) && is_lined_on(animal, x, y, 0, 1)));
}

bool tunnel_dig(Animal *animal, int x, int y) {
    const int dx = x - animal->x, dy = y - animal->y;
    const bool is_trapped = animal->state->choking > 0;
    if (!is_grain(animal, x, y) && !is_lining(animal, x, y)) return false;
    if (is_plug(animal, x, y)) return carry_out(animal, x, y);
    const bool opens_a_mouth = !is_lining(animal, x, y);
    if (!is_trapped && opens_a_mouth && animal_chance(animal) > new_mouth_chance) return false;
    if (!is_trapped && !leads_into_fresh_ground(animal, dx, dy)) return false;
    if (!carry_out(animal, x, y)) return false;
    const int left = dx < 0 ? x - BORE + 1 : x, top = dy > 0 ? y : y - BORE + 1;
    for (int row = top; row < top + BORE; row++)
        for (int column = left; column < left + BORE; column++)
            if (is_grain(animal, column, row) || is_lining(animal, column, row)) carry_out(animal, column, row);
    for (int row = top - 1; row <= top + BORE && animal->species->lining; row++)
        for (int column = left - 1; column <= left + BORE; column++)
            if (is_grain(animal, column, row)) turn_into(animal, column, row, animal->species->lining);
    return true;
}
