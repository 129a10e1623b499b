#include "sand/rules/hook.h"

#include <string.h>

#include "core/error.h"
#include "sand/rules/rules.h"

typedef struct Proposal {
    int count;
    Write writes[SILT_HOOK_WRITES];
} Proposal;

struct silt_site {
    const Pass *pass;
    int x, y;
    uint64_t key;
    Proposal proposal;
};

bool sand_set_hook(Sand *sand, silt_material_id material, const silt_hook *hook, silt_error *error) {
    MaterialTable *table = &sand->materials;
    if (material == SILT_EMPTY || material >= table->count)
        return fail(error, SILT_ERROR_INVALID, "a hook is for a material from 1 to %zu, not %d", table->count - 1,
                    material);
    if (hook && (!hook->run || !hook->name || !*hook->name || strlen(hook->name) > SILT_MAX_NAME))
        return fail(error, SILT_ERROR_INVALID, "a hook needs a function, and a name of 1 to %d bytes", SILT_MAX_NAME);
    silt_hook kept = {0};
    if (hook) {
        kept = (silt_hook){arena_text(&table->arena, hook->name, strlen(hook->name), error), hook->run, hook->user};
        if (!kept.name) return false;
    }
    material_set_hook(&table->by_rank[table->rank_of[material]], kept);
    table->has_hooks |= hook != NULL;
    sand_wake_all(sand);
    return true;
}

void hook_call(Pass *pass, const silt_hook *hook, int x, int y, uint64_t row_key) {
    silt_site site = {.pass = pass, .x = x, .y = y, .key = random_at(row_key, (uint64_t)x)};
    if (!hook->run(&site, hook->user)) return;
    grid_mark_dirty(pass->grid, column_of(x), y);
    Write *writes = site.proposal.count ? propose(pass, site.proposal.count) : NULL;
    if (!writes) return;
    memcpy(writes, site.proposal.writes, (size_t)site.proposal.count * sizeof *writes);
    writes->count = (uint8_t)site.proposal.count;
}

static bool in_reach(const silt_site *site, int dx, int dy) {
    return dx >= -SILT_HOOK_REACH && dx <= SILT_HOOK_REACH && dy >= -SILT_HOOK_REACH && dy <= SILT_HOOK_REACH &&
           grid_contains(site->pass->grid, site->x + dx, site->y + dy);
}

silt_cell silt_site_cell(const silt_site *site, int dx, int dy) {
    if (!in_reach(site, dx, dy)) return (silt_cell){.material = SILT_NO_MATERIAL};
    const Grid *grid = site->pass->grid;
    return cell_describe(site->pass->materials, grid_get(grid, site->x + dx, site->y + dy), grid->ambient);
}

double silt_site_random(const silt_site *site, uint32_t purpose) { return random_unit(random_at(site->key, purpose)); }

/* The proposal's write to a place, which begins as the cell that is there. Null if there can be none. */
static Write *write_to(silt_site *site, int dx, int dy) {
    if (!in_reach(site, dx, dy)) return NULL;
    Proposal *proposal = &site->proposal;
    int x = site->x + dx, y = site->y + dy;
    for (Write *write = proposal->writes; write < proposal->writes + proposal->count; write++)
        if (write->x == x && write->y == y) return write;
    if (proposal->count == SILT_HOOK_WRITES) return NULL;
    proposal->writes[proposal->count] = (Write){
        .x = (int16_t)x, .y = (int16_t)y, .cell = grid_get(site->pass->grid, x, y), .is_deliberate = !dx && !dy};
    return &proposal->writes[proposal->count++];
}

bool silt_site_spawn(silt_site *site, int dx, int dy, silt_material_id material) {
    const MaterialTable *table = site->pass->materials;
    Write *write = material < table->count ? write_to(site, dx, dy) : NULL;
    if (write)
        write->cell = cell_spawn(table, table->rank_of[material],
                                 random_at(~site->key, (uint64_t)(write - site->proposal.writes)));
    return write != NULL;
}

bool silt_site_set(silt_site *site, int dx, int dy, silt_cell cell) {
    if (!silt_site_spawn(site, dx, dy, cell.material)) return false;
    Cell *written = &write_to(site, dx, dy)->cell;
    if (cell.material == SILT_EMPTY) return true;
    written->data = (CellData){cell.shade, cell.aux, (uint16_t)min_int(cell.life, SILT_MAX_LIFE)};
    cell_start_at(&site->pass->materials->by_rank[written->rank], written,
                  temperature_from_degrees(clamp_double(cell.temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE)));
    return true;
}

static bool gives_way(const MaterialTable *table, DensityRank other, DensityRank mover) {
    return !other || (table->by_rank[other].masks >> DISPLACEABLE & 1 && other < table->by_rank[mover].density_class);
}

static bool exchange(silt_site *site, int dx, int dy, bool forced) {
    int count = site->proposal.count;
    Write *own = write_to(site, 0, 0), *other = write_to(site, dx, dy);
    if (!own || !other || !(forced || gives_way(site->pass->materials, other->cell.rank, own->cell.rank))) {
        site->proposal.count = count;
        return false;
    }
    Cell cell = own->cell;
    own->cell = other->cell;
    other->cell = cell;
    other->is_deliberate = true;
    return true;
}

bool silt_site_swap(silt_site *site, int dx, int dy) { return exchange(site, dx, dy, true); }

bool silt_site_move(silt_site *site, int dx, int dy) { return exchange(site, dx, dy, false); }
