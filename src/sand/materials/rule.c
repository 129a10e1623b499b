#include "sand/materials/rule.h"

#include <assert.h>

#include "sand/materials/properties.h"
#include "sand/materials/reactions.h"

typedef struct Compiler {
    MaterialTable *table;
    size_t words;        /* of a set */
    NameIndex set_index; /* from each name that a rule looks for, to its place in `sets` */
    LIST(uint64_t *) sets;
    silt_error *error;
} Compiler;

/* Its class is its place in the list. */
static uint64_t *add_set(Compiler *compiler) {
    Arena *arena = &compiler->table->arena;
    uint64_t *set = arena_get(arena, compiler->words, sizeof *set, compiler->error);
    return set && list_push(&arena->allocator, &compiler->sets, set, compiler->error) ? set : NULL;
}

/* `name` may be null. */
static bool open_set(Compiler *compiler, const char *name) {
    return !name || names_find(&compiler->set_index, name) != NAME_UNKNOWN ||
           (add_set(compiler) && names_put(&compiler->set_index, name, compiler->sets.count - 1, compiler->error));
}

static bool open_sets(Compiler *compiler, const silt_rule *rule) {
    bool done = open_set(compiler, rule->touching);
    for (size_t i = 0; i < rule->or_touching.count; i++) done = done && open_set(compiler, rule->or_touching.items[i]);
    for (size_t i = 0; i < rule->except.count; i++) done = done && open_set(compiler, rule->except.items[i]);
    for (int i = 0; i < SILT_MAX_CROWDS; i++) done = done && open_set(compiler, rule_crowd(rule, i)->of);
    return done;
}

static void join_set(const Compiler *compiler, const char *name, DensityRank rank) {
    size_t place = names_find(&compiler->set_index, name);
    if (place < compiler->sets.count) compiler->sets.items[place][rank >> 6] |= bit_of(rank);
}

/* A material answers to its name, its family and each of its traits. */
static void fill_sets(const Compiler *compiler) {
    const MaterialTable *table = compiler->table;
    for (size_t id = 0; id < table->count; id++) {
        const silt_material *material = &table->definitions[id];
        if (id != SILT_EMPTY) join_set(compiler, SILT_ANYTHING, table->rank_of[id]);
        join_set(compiler, material->name, table->rank_of[id]);
        join_set(compiler, silt_family_name(material->family), table->rank_of[id]);
        for (size_t i = 0; i < material->trait_count; i++) join_set(compiler, material->traits[i], table->rank_of[id]);
    }
}

static size_t place_of(const Compiler *compiler, const char *name) {
    const size_t place = names_find(&compiler->set_index, name);
    assert(place < compiler->sets.count && compiler->sets.items);
    return place;
}

static RankSet set_named(const Compiler *compiler, const char *name) {
    return compiler->sets.items[place_of(compiler, name)];
}

static void add_class(Classes *classes, size_t place) {
    classes->words[place % CLASS_COUNT / 64] |= bit_of((int)(place % 64));
}

static bool compile_touching(Compiler *compiler, Rule *rule) {
    const silt_rule *source = rule->source;
    const unsigned all = (1U << SIDES) - 1;
    rule->sides = (uint8_t)(!source->touching                       ? 1U << ALONE
                            : !source->sides || source->sides > all ? all
                                                                    : source->sides);
    if (!source->touching) return true;
    size_t place = place_of(compiler, source->touching);
    if (source->or_touching.count || source->except.count) {
        uint64_t *set = add_set(compiler);
        if (!set) return false;
        for (size_t word = 0; word < compiler->words; word++) {
            set[word] = compiler->sets.items[place][word];
            for (size_t i = 0; i < source->or_touching.count; i++)
                set[word] |= set_named(compiler, source->or_touching.items[i])[word];
            for (size_t i = 0; i < source->except.count; i++)
                set[word] &= ~set_named(compiler, source->except.items[i])[word];
        }
        place = compiler->sets.count - 1;
    }
    rule->touching = compiler->sets.items[place];
    rule->touching_class = (uint8_t)(place % CLASS_COUNT);

    return true;
}

static void compile_crowds(const Compiler *compiler, MaterialInfo *info, Rule *rule) {
    rule->crowd_class = -1;
    for (int i = 0; i < SILT_MAX_CROWDS; i++) {
        const silt_crowd *crowd = rule_crowd(rule->source, i);
        if (!crowd->of) continue;
        rule->crowds[i] = set_named(compiler, crowd->of);
        rule->is_conditional = true;
        info->counts_crowds = true;
        if (crowd->count[0] <= 0 || crowd->around_other || rule->crowd_class >= 0) continue;
        rule->crowd_class = (int16_t)(place_of(compiler, crowd->of) % CLASS_COUNT);
    }
}

static bool is_given(silt_interval interval) { return interval.has_above || interval.has_below; }

static bool excludes_zero(silt_interval interval) {
    return (interval.has_above && interval.above >= 0) || (interval.has_below && interval.below <= 0);
}

static void compile_conditions(Rule *rule) {
    const silt_rule *source = rule->source;
    rule->chance = chance_of(source->chance);
    rule->above = (Temperature)(source->has_above ? temperature_limit(source->above, false) : INT16_MIN);
    rule->below = (Temperature)(source->has_below ? temperature_limit(source->below, true) : INT16_MAX);
    rule->needs_power = excludes_zero(source->voltage) || excludes_zero(source->current);
    rule->is_conditional |= source->has_aux || source->has_other_aux || source->sides >> SIDES || source->recalls ||
                            is_given(source->other_temperature) || is_given(source->voltage) ||
                            is_given(source->other_voltage) || is_given(source->voltage_drop) ||
                            is_given(source->current);
}

static bool is_organic(const MaterialTable *table, DensityRank rank) {
    return rank != STAYS && table->by_rank[rank].family == SILT_FAMILY_ORGANIC;
}

static bool compile_effects(const Compiler *compiler, const silt_material *material, Rule *rule) {
    MaterialTable *table = compiler->table;
    const silt_rule *source = rule->source;
    if (!material_find_rank(table, material, source->becomes, STAYS, &rule->becomes, compiler->error) ||
        !material_find_rank(table, material, source->other_becomes, STAYS, &rule->other_becomes, compiler->error) ||
        !material_find_rank(table, material, source->emits, 0, &rule->emits, compiler->error) ||
        !material_find_rank(table, material, source->sends_to, 0, &rule->sends_to, compiler->error))
        return false;
    const bool makes_other = source->other_becomes || source->recalls;
    rule->writes_other = makes_other || source->swap;
    rule->writes_own = source->becomes || source->copies || source->remembers || source->swap ||
                       (!makes_other && (source->has_add_aux || source->has_set_aux));
    rule->acts = source->warms != 0 || source->warms_other != 0 || source->push != 0 || source->explodes > 0 ||
                 rule->emits || source->has_carries || rule->sends_to;
    rule->takes_root = is_organic(table, rule->becomes) || is_organic(table, rule->other_becomes);
    rule->passes_on_temperature = material->holds && !material->life[1] && !source->becomes && !source->has_temperature;
    if (rule->sends_to) {
        table->by_rank[rule->sends_to].is_exit = true;
        table->by_rank[rule->sends_to].is_watched = true;
    }
    return true;
}

static bool note_sensing(const Compiler *compiler, MaterialInfo *info, const Rule *rule) {
    info->senses_light |= is_given(rule->source->light);
    if (!rule->touching || !is_given(rule->source->other_voltage)) return true;
    uint64_t *senses = arena_get(&compiler->table->arena, compiler->words, sizeof *senses, compiler->error);
    if (!senses) return false;
    for (size_t word = 0; word < compiler->words; word++)
        senses[word] = rule->touching[word] | (info->senses ? info->senses[word] : 0);
    const int own = (int)(info - compiler->table->by_rank);
    senses[own >> 6] &= ~bit_of(own);
    info->senses = senses;
    return true;
}

static bool compile_material(Compiler *compiler, MaterialInfo *info) {
    const silt_material *material = &compiler->table->definitions[info->id];
    Arena *arena = &compiler->table->arena;
    info->rules = arena_get(arena, material->rule_count, sizeof(Rule), compiler->error);
    info->switches = arena_get(arena, info->is_part ? material->rule_count : 0, sizeof(Rule), compiler->error);
    if (!info->rules || !info->switches) return false;
    for (size_t i = 0; i < material->rule_count; i++) {
        Rule rule = {.source = &material->rules[i]};
        if (!compile_touching(compiler, &rule) || !compile_effects(compiler, material, &rule)) return false;
        compile_crowds(compiler, info, &rule);
        compile_conditions(&rule);
        if (rule.source->turns_on && info->is_part) {
            if (!note_sensing(compiler, info, &rule)) return false;
            info->switches[info->switch_count++] = rule;
        } else if (rule.chance && (rule.writes_own || rule.writes_other || rule.acts || rule.source->turns)) {
            info->rules[info->rule_count++] = rule;
            info->reacts_when_live |= rule.needs_power;
            info->unpowered_rule_count += !rule.needs_power;
        }
        info->has_memory |= rule.source->remembers || rule.source->recalls;
        if (!rule.source->remembers) continue;
        info->min_shade = PLAIN_SHADE; /* its shade holds a part of its memory */
        info->shade_count = 1;
    }
    return true;
}

static bool compile(Compiler *compiler) {
    MaterialTable *table = compiler->table;
    for (size_t id = 1; id < table->count; id++)
        for (size_t i = 0; i < table->definitions[id].rule_count; i++)
            if (!open_sets(compiler, &table->definitions[id].rules[i])) return false;
    fill_sets(compiler);
    for (size_t rank = 1; rank < table->count; rank++)
        if (!compile_material(compiler, &table->by_rank[rank])) return false;
    for (size_t place = 0; place < compiler->sets.count; place++)
        for (size_t word = 0; word < compiler->words; word++)
            for (uint64_t ranks = compiler->sets.items[place][word]; ranks;)
                add_class(&table->by_rank[64 * word + (size_t)take_bit(&ranks)].classes, place);
    for (size_t rank = 1; rank < table->count; rank++) material_set_hook(&table->by_rank[rank], (silt_hook){0});
    return true;
}

bool rules_compile(MaterialTable *table, silt_error *error) {
    Compiler compiler = {
        .table = table, .words = table->count / 64 + 1, .set_index.allocator = table->arena.allocator, .error = error};
    const bool done = compile(&compiler);
    names_release(&compiler.set_index);
    memory_release(&table->arena.allocator, (void *)compiler.sets.items);
    return done;
}
