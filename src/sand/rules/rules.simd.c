/* Finding the rules that fire. Each material in and round a tile is looked up once, and its cells are added to a mask
 * for each class that some rule there looks for. A rule then finds all its contacts by a few operations on words. So
 * the cost is in line with the number of materials, and not with that of their pairs. */
#include "sand/rules/rules.h"

#include "sand/blasts/blast.h"
#include "sand/grid/tile_kernels.h"
#include "sand/rules/conditions.h"
#include "sand/rules/hook.h"
#include "sand/rules/products.h"

/* For one class: the cells of the tile that have a member of it on each side, and at a corner. */
enum { AT_CORNER = SIDES };
typedef struct Contacts {
    uint64_t on[SIDES + 1];
} Contacts;

typedef struct Surroundings {
    int column, y;
    uint64_t live;
    Classes sought, found;
    Contacts contacts[CLASS_COUNT]; /* set only for those that are found */
} Surroundings;

static const Census *census_of(const Pass *pass, int column, int y) {
    const Grid *grid = pass->grid;
    Census *census = &pass->censuses[(y + 1) % 3 * grid->columns + column];
    const uint64_t stamp = pass->sand->steps << 16 | (uint64_t)(y + 1);
    if (census->stamp == stamp) return census;
    const uint64_t inside = grid_inside(grid, column, y, 0), filled = grid_tile(grid, column, y)->is[FILLED];
    census->ranks[0] = 0;
    census->cells[0] = inside & ~filled;
    int count = census->cells[0] != 0;
    for (uint64_t cells = filled & inside; cells; count += census->ranks[count] != 0)
        census->cells[count] = take_rank(grid_ranks(grid, column, y), &cells, &census->ranks[count]);
    census->count = count;
    census->stamp = stamp;
    return census;
}

INLINE bool classes_have(const Classes *classes, int class) { return classes->words[class >> 6] & bit_of(class); }

/* Cells of a material give their classes some contacts on two sides. */
INLINE void add_contacts(Surroundings *around, const MaterialInfo *info, const int sides[2], const uint64_t cells[2]) {
    UNROLLED for (int word = 0; word < CLASS_WORDS; word++) {
        uint64_t classes = info->classes.words[word] & around->sought.words[word];
        if (!classes) continue;
        for (uint64_t fresh = classes & ~around->found.words[word]; fresh;)
            around->contacts[64 * word + take_bit(&fresh)] = (Contacts){{0}};
        around->found.words[word] |= classes;
        while (classes) {
            Contacts *contacts = &around->contacts[64 * word + take_bit(&classes)];
            contacts->on[sides[0]] |= cells[0];
            contacts->on[sides[1]] |= cells[1];
        }
    }
}

/* One cell of the next tile to the left or the right. */
INLINE void add_end_contacts(const Pass *pass, Surroundings *around, int side, int dy) {
    const int x = around->column * TILE + (side == SIDE_LEFT ? -1 : TILE), y = around->y + dy;
    if (!grid_contains(pass->grid, x, y) || grid_is_obstacle(pass->grid, x, y)) return;
    add_contacts(around, &pass->materials->by_rank[grid_rank(pass->grid, x, y)],
                 (int[]){dy ? AT_CORNER : side, AT_CORNER}, (uint64_t[]){bit_of(x - side_x[side]), 0});
}

static void find_contacts(const Pass *pass, Surroundings *around) {
    const MaterialInfo *infos = pass->materials->by_rank;
    UNROLLED for (int dy = -1; dy <= 1; dy++) {
        const Census *census = census_of(pass, around->column, around->y + dy);
        for (int i = 0; i < census->count; i++) {
            const uint64_t cells = census->cells[i];
            if (dy)
                add_contacts(around, &infos[census->ranks[i]], (int[]){dy < 0 ? SIDE_UP : SIDE_DOWN, AT_CORNER},
                             (uint64_t[]){cells, cells << 1 | cells >> 1});
            else
                add_contacts(around, &infos[census->ranks[i]], (int[]){SIDE_LEFT, SIDE_RIGHT},
                             (uint64_t[]){cells << 1, cells >> 1});
        }
        add_end_contacts(pass, around, SIDE_LEFT, dy);
        add_end_contacts(pass, around, SIDE_RIGHT, dy);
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
    if (rule->touching && !classes_have(&around->found, rule->touching_class)) return;
    if (rule->needs_power) cells &= around->live;
    if (rule->crowd_class >= 0) {
        if (!classes_have(&around->found, rule->crowd_class)) return;
        const uint64_t *on = around->contacts[rule->crowd_class].on;
        cells &= on[SIDE_UP] | on[SIDE_DOWN] | on[SIDE_LEFT] | on[SIDE_RIGHT] | on[AT_CORNER];
    }
    if (cells && (rule->source->has_above || rule->source->has_below)) {
        const Temperature *temperature = pass->grid->planes.temperature + grid_index(pass->grid, column * TILE, y);
        cells &= ~shorts_outside(temperature, (Temperature)(rule->above + 1), (Temperature)(rule->below - 1));
    }
    for (uint64_t sides = cells ? rule->sides : 0; sides;) {
        const int side = take_bit(&sides);
        const uint64_t touching = side == ALONE ? cells : cells & around->contacts[rule->touching_class].on[side];
        if (touching) try_side(pass, rule, column, y, side, touching, rule_key);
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
    return info->reacts || (info->reacts_when_live && cells & live);
}

static void propose_tile(Pass *pass, Surroundings *around, uint64_t key) {
    const int column = around->column, y = around->y;
    const Census *census = census_of(pass, column, y);
    uint64_t reacting = 0, any_sought = 0;
    around->sought = (Classes){{0}};
    around->found = (Classes){{0}};
    for (int i = 0; i < census->count; i++) {
        const MaterialInfo *info = &pass->materials->by_rank[census->ranks[i]];
        if (!may_react(info, census->cells[i], around->live)) continue;
        reacting |= bit_of(i);
        for (int word = 0; word < CLASS_WORDS; word++)
            any_sought |= around->sought.words[word] |= info->classes_sought.words[word];
    }
    if (reacting) tileset_add(&pass->grid->reactive, column, y);
    if (any_sought) find_contacts(pass, around);
    while (reacting) {
        const int kind = take_bit(&reacting);
        const MaterialInfo *info = &pass->materials->by_rank[census->ranks[kind]];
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
