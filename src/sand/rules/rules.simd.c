/* Finding the rules that fire. Each material of a tile is looked up once, which tells the classes that the tile has. A
 * rule whose class is nowhere near costs one test, and any other finds all its contacts by a few operations on words.
 */
#include "sand/rules/rules.h"

#include "sand/blasts/blast.h"
#include "sand/grid/tile_kernels.h"
#include "sand/rules/conditions.h"
#include "sand/rules/hook.h"
#include "sand/rules/products.h"

typedef struct Surroundings {
    int column, y;
    uint64_t live;
    Census *rows[3];           /* above, its own, and below */
    const Classes *ends[3][2]; /* in each row, those of the cell before the tile and of the one after it */
    Classes present;           /* in any of these */
} Surroundings;

INLINE void classes_join(Classes *classes, const Classes *more) {
    UNROLLED for (int word = 0; word < CLASS_WORDS; word++) classes->words[word] |= more->words[word];
}

INLINE uint64_t classes_have(const Classes *classes, int class) {
    return classes->words[class >> 6] >> (class & 63) & 1;
}

INLINE void census_add(Census *census, const MaterialInfo *info, uint64_t cells) {
    census->infos[census->count] = info;
    census->cells[census->count++] = cells;
    classes_join(&census->present, &info->classes);
}

static Census *census_of(const Pass *pass, int column, int y) {
    const Grid *grid = pass->grid;
    Census *census = &pass->censuses[(y + 1) % 3 * grid->columns + column];
    const uint64_t stamp = pass->sand->steps << 16 | (uint64_t)(y + 1);
    if (census->stamp == stamp) return census;
    census->stamp = stamp;
    census->count = 0;
    census->present = (Classes){{0}};
    census->known = (Classes){{0}};
    const uint64_t inside = grid_inside(grid, column, y, 0), filled = grid_tile(grid, column, y)->is[FILLED];
    if (inside & ~filled) census_add(census, pass->materials->by_rank, inside & ~filled);
    for (uint64_t cells = filled & inside; cells;) {
        DensityRank rank;
        const uint64_t alike = take_rank(grid_ranks(grid, column, y), &cells, &rank);
        if (rank) census_add(census, &pass->materials->by_rank[rank], alike);
    }
    return census;
}

INLINE uint64_t members_of(Census *census, int class) {
    if (classes_have(&census->known, class)) return census->members[class];
    uint64_t members = 0;
    for (int i = 0; i < census->count; i++)
        members |= census->cells[i] & (0 - classes_have(&census->infos[i]->classes, class));
    census->known.words[class >> 6] |= bit_of(class);
    census->members[class] = members;
    return members;
}

/* The cells whose neighbour in one of the three rows, and `dx` to the right, is of a class. */
INLINE uint64_t beside_members(const Surroundings *around, int class, int row, int dx) {
    return mask_beside(classes_have(around->ends[row][0], class) << 63, members_of(around->rows[row], class),
                       classes_have(around->ends[row][1], class), dx);
}

INLINE uint64_t near_members(const Surroundings *around, int class) {
    uint64_t near = members_of(around->rows[0], class) | members_of(around->rows[2], class);
    UNROLLED for (int row = 0; row < 3; row++) near |=
        beside_members(around, class, row, -1) | beside_members(around, class, row, 1);
    return near;
}

static void look_around(const Pass *pass, Surroundings *around) {
    static const Classes none = {{0}};
    const Grid *grid = pass->grid;
    around->present = none;
    UNROLLED for (int row = 0; row < 3; row++) {
        const int y = around->y + row - 1;
        around->rows[row] = census_of(pass, around->column, y);
        classes_join(&around->present, &around->rows[row]->present);
        UNROLLED for (int end = 0; end < 2; end++) {
            const int x = around->column * TILE + (end ? TILE : -1);
            const DensityRank rank = grid_rank(grid, x, y);
            const bool is_cell = rank || (!grid_is(grid, x, y, FILLED) && grid_contains(grid, x, y));
            around->ends[row][end] = is_cell ? &pass->materials->by_rank[rank].classes : &none;
            classes_join(&around->present, around->ends[row][end]);
        }
    }
}

static void propose_action(Pass *pass, Write *write, int x, int y, Deed deed) {
    pass->action_count++;
    *write = (Write){.x = (int16_t)x, .y = (int16_t)y, .deed = deed, .is_action = true, .count = 1};
}

INLINE void fire(Pass *pass, const Rule *rule, int x, int y, int side, uint64_t bits) {
    const int other_x = x + side_x[side], other_y = y + side_y[side];
    const int count = rule->writes_own + rule->writes_other + rule->acts;
    Write *writes = count ? propose(pass, count) : NULL;
    if (!writes) return;
    const Cell maker = grid_get(pass->grid, x, y);
    Cell own = maker, other = grid_get(pass->grid, other_x, other_y);
    rule_change_cells(pass->materials, rule, &own, &other, bits);
    const bool swap = rule->source->swap;
    const bool is_deliberate = swap || (rule->crowds[0] && !rule->writes_other && !own.rank);
    if (rule->writes_own)
        writes[0] =
            (Write){.x = (int16_t)x, .y = (int16_t)y, .cell = swap ? other : own, .is_deliberate = is_deliberate};
    if (rule->writes_other)
        writes[rule->writes_own] =
            (Write){.x = (int16_t)other_x, .y = (int16_t)other_y, .cell = swap ? own : other, .is_deliberate = swap};
    if (rule->acts) {
        const Deed deed = {maker.rank, (uint8_t)(rule - pass->materials->by_rank[maker.rank].rules), (uint8_t)side,
                           maker.data.aux};
        propose_action(pass, &writes[count - 1], x, y, deed);
        writes[count - 1].count = 0;
    }
    writes->count = (uint8_t)count;
}

/* Sets can share a class, so the other is looked at again. */
INLINE bool holds_but_for_chance(const Sand *sand, const Rule *rule, int x, int y, int side) {
    return (!rule->touching || rank_set_has(rule->touching, sand_rank(sand, x + side_x[side], y + side_y[side]))) &&
           (!rule->is_conditional || rule_holds_nearby(sand, rule, x, y, side));
}

/* `cells` all have this rule, and on this side a neighbour of its class. A rule that only chance or something far off
 * holds back keeps its tile awake. */
static void try_side(Pass *pass, const Rule *rule, int column, int y, int side, uint64_t cells, uint64_t rule_key) {
    const Sand *sand = pass->sand;
    if (!tileset_has(&pass->grid->dirty, column, y))
        while (cells && !holds_but_for_chance(sand, rule, column * TILE + trailing_zeros(cells), y, side))
            cells &= cells - 1;
    if (!cells) return;
    grid_mark_dirty(pass->grid, column, y);

    const uint64_t key = random_at(rule_key, (uint64_t)column * (SIDES + 1) + (uint64_t)side);
    for (uint64_t hits = random_subset(key, cells, rule->chance); hits;) {
        const int i = take_bit(&hits), x = column * TILE + i;
        if (!holds_but_for_chance(sand, rule, x, y, side)) continue;
        if (!rule_looks_afar(rule) || rule_holds_afar(sand, rule, x, y, side))
            fire(pass, rule, x, y, side, ~key + (uint64_t)i);
    }
}

INLINE void try_rule(Pass *pass, const Rule *rule, const Surroundings *around, uint64_t cells, uint64_t rule_key) {
    const int column = around->column, y = around->y;
    if (rule->touching && !classes_have(&around->present, rule->touching_class)) return;
    if (rule->needs_power) cells &= around->live;
    if (rule->crowd_class >= 0)
        cells &= classes_have(&around->present, rule->crowd_class) ? near_members(around, rule->crowd_class) : 0;
    if (cells && (rule->source->has_above || rule->source->has_below)) {
        const Temperature *temperature = pass->grid->planes.temperature + grid_index(pass->grid, column * TILE, y);
        cells &= ~shorts_outside(temperature, (Temperature)(rule->above + 1), (Temperature)(rule->below - 1));
    }
    if (!cells) return;
    uint64_t contacts[SIDES + 1] = {[ALONE] = cells}, sides = 1 << ALONE;
    if (rule->touching) UNROLLED for (int side = 0; side < SIDES; side++) {
            contacts[side] = cells & beside_members(around, rule->touching_class, 1 + side_y[side], side_x[side]);
            sides |= (uint64_t)(contacts[side] != 0) << side;
        }
    for (sides &= rule->sides; sides;) {
        const int side = take_bit(&sides);
        try_side(pass, rule, column, y, side, contacts[side], rule_key);
    }
}

static void propose_takeoffs(Pass *pass, int column, int y, uint64_t cells) {
    while (cells) {
        const int x = column * TILE + take_bit(&cells);
        Write *write = propose(pass, 1);
        if (write) propose_action(pass, write, x, y, (Deed){.rank = grid_rank(pass->grid, x, y), .rule = TAKE_OFF});
    }
}

/* What is hot at a cell's corner does not light it through a wall. */
static void find_detonations(const Pass *pass, const MaterialInfo *info, int column, int y, uint64_t cells) {
    const Grid *grid = pass->grid;
    const ptrdiff_t at = grid_index(grid, column * TILE, y);
    uint64_t lit = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            uint64_t hot =
                cells & shorts_above(grid->planes.temperature + at + grid_index(grid, dx, dy), info->ignition);
            if (hot && dx && dy)
                hot &= ~(tile_wall(grid_tile(grid, column, y + dy)) & tile_wall_beside(grid_tile(grid, column, y), dx));
            lit |= hot;
        }
    for (uint64_t timed = info->min_life ? cells : 0; timed;) {
        int i = take_bit(&timed);
        lit |= (uint64_t)(grid->planes.data[at + i].life == 1) << i;
    }
    if (!lit) return;
    *primed_cells(pass->sand, column, y) |= lit;
    tileset_add(&pass->sand->blasts->primed_tiles, column, y);
}

INLINE bool may_react(const MaterialInfo *info, uint64_t cells, uint64_t live) {
    return info->reacts | (info->reacts_when_live & ((cells & live) != 0));
}

static void propose_tile(Pass *pass, Surroundings *around, uint64_t key) {
    const int column = around->column, y = around->y;
    const Census *census = census_of(pass, column, y);
    uint64_t reacting = 0;
    for (int i = 0; i < census->count; i++)
        reacting |= (uint64_t)may_react(census->infos[i], census->cells[i], around->live) << i;
    if (!reacting) return;
    tileset_add(&pass->grid->reactive, column, y);
    look_around(pass, around);
    while (reacting) {
        const int kind = take_bit(&reacting);
        const MaterialInfo *info = census->infos[kind];
        uint64_t cells = census->cells[kind];
        if (info->ray_speed) {
            propose_takeoffs(pass, column, y, cells);
            continue;
        }
        if (info->explosive > 0) find_detonations(pass, info, column, y, cells);
        for (int i = 0; i < info->rule_count; i++) try_rule(pass, &info->rules[i], around, cells, key + (uint64_t)i);
        while (info->hook.run && cells) hook_call(pass, &info->hook, column * TILE + take_bit(&cells), y, ~key);
    }
}

void SIMD_NAME(propose_row)(Pass *pass, int y) {
    const uint64_t key = sand_row_key(pass->key, RANDOM_RULES, y);
    Columns columns;
    tileset_list(&pass->sand->chosen, y, &columns);
    Surroundings around;
    around.y = y;
    for (int i = 0; i < columns.count; i++) {
        around.column = columns.at[i];
        if (!grid_tile(pass->grid, around.column, y)->is[FILLED]) continue;
        around.live = pass->grid->has_electrics ? sand_live_cells(pass->sand, around.column, y) : 0;
        propose_tile(pass, &around, key);
    }
}
