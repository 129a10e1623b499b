/* What a rule makes of its two cells. */
#pragma once

#include "sand/materials/dyes.h"
#include "sand/materials/rule.h"

/* A cell remembers a material by its id. The aux counts from 1 to this, and what is left is the page of its shade. */
enum { IDS_PER_SHADE = UINT8_MAX };

static inline size_t remembered_id(const MaterialTable *table, CellData data) {
    return data.aux ? data.aux + IDS_PER_SHADE * (size_t)shade_page(table, data.shade) : SILT_EMPTY;
}

static inline void remember_id(const MaterialTable *table, CellData *data, int id) {
    data->aux = (uint8_t)(id ? (id - 1) % IDS_PER_SHADE + 1 : 0);
    data->shade = shade_of_page(shade_dye(table, data->shade), id ? (id - 1) / IDS_PER_SHADE : 0);
}

/* 0 if it remembers none. */
static inline DensityRank cell_remembered(const MaterialTable *table, Cell cell) {
    const size_t id = remembered_id(table, cell.data);
    return (DensityRank)(id < table->count ? table->rank_of[id] : 0);
}

static inline void cell_remember(const MaterialTable *table, Cell *cell, DensityRank rank) {
    remember_id(table, &cell->data, table->by_rank[rank].id);
}

static inline void rule_give_aux(const Rule *rule, Cell maker, Cell *cell) {
    const silt_rule *source = rule->source;
    if (source->has_set_aux) cell->data.aux = (uint8_t)source->set_aux;
    if (source->has_add_aux) cell->data.aux = (uint8_t)clamp_int(maker.data.aux + source->add_aux, 0, UINT8_MAX);
}

/* A new cell in the place of `old`. */
INLINE Cell rule_make(const MaterialTable *table, const Rule *rule, Cell maker, Cell old, DensityRank rank,
                      uint64_t bits) {
    const MaterialInfo *info = &table->by_rank[rank];
    Cell cell = cell_spawn(table, rank, bits);
    if (!rank) return cell;
    if (rule->source->has_temperature) {
        cell_start_at(info, &cell, temperature_from_degrees(rule->source->temperature));
    } else if (rank == old.rank) {
        cell.temperature = old.temperature;
        cell_set_latent(&cell, cell_latent(old));
    } else if (rule->passes_on_temperature && maker.temperature != table->by_rank[maker.rank].start_temperature) {
        cell_start_at(info, &cell, maker.temperature);
    }
    rule_give_aux(rule, maker, &cell);
    return cell;
}

/* All but a swap. */
INLINE void rule_change_cells(const MaterialTable *table, const Rule *rule, Cell *own, Cell *other, uint64_t bits) {
    const silt_rule *source = rule->source;
    const Cell maker = *own, met = *other;
    const DensityRank becomes = (DensityRank)(source->copies ? met.rank : rule->becomes);
    const DensityRank other_becomes =
        (DensityRank)(source->recalls ? cell_remembered(table, maker) : rule->other_becomes);
    if (becomes != STAYS) *own = rule_make(table, rule, maker, maker, becomes, random_at(bits, 1));
    if (other_becomes != STAYS) *other = rule_make(table, rule, maker, met, other_becomes, random_at(bits, 2));
    if (becomes == STAYS && other_becomes == STAYS) rule_give_aux(rule, maker, own);
    if (source->remembers)
        cell_remember(table, own, (DensityRank)(met.rank == maker.rank ? cell_remembered(table, met) : met.rank));
}
