#include "sand/materials/reactions.h"

#include <math.h>

#include "core/error.h"
#include "core/numbers.h"

typedef struct Compiler {
    MaterialTable *materials;
    NameIndex set_index; /* from a name that a rule looks for, to its place in `sets` */
    LIST(uint64_t *) sets;
    silt_error *error;
} Compiler;

/* `name` may be null, which gives `otherwise`. */
static bool find_rank(const Compiler *compiler, const silt_material *owner, const char *name, DensityRank otherwise,
                      DensityRank *rank) {
    *rank = otherwise;
    if (!name) return true;
    size_t id = names_find(&compiler->materials->ids, name);
    if (id == NAME_UNKNOWN)
        return fail(compiler->error, SILT_ERROR_INVALID, "material '%s' names '%s', and there is no such material",
                    owner->name, name);
    *rank = compiler->materials->rank_of[id];
    return true;
}

/* An empty set for `name`, unless it has one. `name` may be null. */
static bool open_set(Compiler *compiler, const char *name, RankSet *set) {
    MaterialTable *table = compiler->materials;
    size_t place = name ? names_find(&compiler->set_index, name) : NAME_UNKNOWN;
    if (name && place >= compiler->sets.count) {
        uint64_t *bits = arena_get(&table->arena, table->count / 64 + 1, sizeof *bits, compiler->error);
        place = compiler->sets.count;
        if (!bits || !list_push(&table->arena.allocator, &compiler->sets, bits, compiler->error) ||
            !names_put(&compiler->set_index, name, place, compiler->error))
            return false;
    }
    *set = name ? compiler->sets.items[place] : NULL;
    return true;
}

static void join_set(const Compiler *compiler, const char *name, DensityRank rank) {
    size_t place = names_find(&compiler->set_index, name);
    if (place < compiler->sets.count) compiler->sets.items[place][rank >> 6] |= (uint64_t)1 << (rank & 63);
}

/* A material answers to its name, its family and each of its traits. */
static void fill_sets(const Compiler *compiler) {
    const MaterialTable *table = compiler->materials;
    for (size_t id = 0; id < table->count; id++) {
        const silt_material *material = &table->definitions[id];
        join_set(compiler, material->name, table->rank_of[id]);
        join_set(compiler, silt_family_name(material->family), table->rank_of[id]);
        for (size_t i = 0; i < material->trait_count; i++) join_set(compiler, material->traits[i], table->rank_of[id]);
    }
}

/* The heat that a cell must be strictly beyond, to be beyond so many degrees. */
static Temperature limit_of(double degrees, bool below) {
    return (Temperature)(below ? ceil(degrees * UNITS_PER_DEGREE) : floor(degrees * UNITS_PER_DEGREE));
}

static Heat heat_of(double degrees) { return (Heat)(degrees * UNITS_PER_DEGREE * HEAT_UNIT + 0.5); }

static bool compile_thresholds(const Compiler *compiler, const silt_material *material, MaterialInfo *info) {
    Threshold *thresholds =
        arena_get(&compiler->materials->arena, material->threshold_count, sizeof *thresholds, compiler->error);
    if (!thresholds) return false;
    info->thresholds = thresholds;
    for (size_t i = 0; i < material->threshold_count; i++) {
        const silt_threshold *source = &material->thresholds[i];
        Threshold threshold = {source->below, limit_of(source->temperature, source->below), 0,
                               chance_of(source->chance), heat_of(source->latent)};
        if (!find_rank(compiler, material, source->becomes, 0, &threshold.becomes)) return false;
        if (!threshold.chance) continue;
        thresholds[info->threshold_count++] = threshold;
        if (threshold.below)
            info->below = (Temperature)max_int(info->below, threshold.temperature);
        else
            info->above = (Temperature)min_int(info->above, threshold.temperature);
    }
    return true;
}

/* By Kirchhoff's law, so that a cell that goes there and back has made no heat, even where the two thresholds and the
 * two capacities differ. */
static Heat latent_of_way_back(const MaterialInfo *from, const Threshold *forth, const MaterialInfo *to,
                               const Threshold *back) {
    const Heat gained = (heat_capacity(to) - heat_capacity(from)) * (back->temperature - forth->temperature);
    return forth->below ? forth->latent - gained : forth->latent + gained;
}

/* A way back has the latent heat of the way there, unless it gives another. */
static void share_latent_heats(const MaterialTable *table, DensityRank rank) {
    const MaterialInfo *from = &table->by_rank[rank];
    for (const Threshold *forth = from->thresholds; forth < from->thresholds + from->threshold_count; forth++) {
        const MaterialInfo *to = &table->by_rank[forth->becomes];
        for (int i = 0; forth->latent > 0 && i < to->threshold_count; i++) {
            Threshold *back = &to->thresholds[i];
            if (back->becomes != rank || back->below == forth->below) continue;
            if (!back->latent || (back->below && back->latent == forth->latent))
                back->latent = latent_of_way_back(from, forth, to, back);
        }
    }
}

static void find_nearest_latent_heats(MaterialInfo *info) {
    bool has_any = false;
    for (const Threshold *next = info->thresholds; next < info->thresholds + info->threshold_count; next++) {
        has_any |= next->latent != 0;
        Heat *nearest = next->below ? &info->latent_below : &info->latent_above;
        if (next->temperature == (next->below ? info->below : info->above) && next->latent > *nearest)
            *nearest = next->latent;
    }
    const Heat most = info->latent_above > info->latent_below ? info->latent_above : info->latent_below;
    if (has_any) info->latent_step = (int32_t)(most / (MAX_LATENT_STEPS - 1) + 1);
}

static bool compile_rules(Compiler *compiler, const silt_material *material, MaterialInfo *info) {
    Rule *rules = arena_get(&compiler->materials->arena, material->rule_count, sizeof *rules, compiler->error);
    if (!rules) return false;
    info->rules = rules;
    for (size_t i = 0; i < material->rule_count; i++) {
        const silt_rule *source = &material->rules[i];
        Rule rule = {.source = source,
                     .passes_on_temperature =
                         material->holds && !material->life[1] && !source->becomes && !source->has_temperature,
                     .is_conditional = source->has_aux || source->crowd.of,
                     .chance = chance_of(source->chance),
                     .above = (Temperature)(source->has_above ? limit_of(source->above, false) : INT16_MIN),
                     .below = (Temperature)(source->has_below ? limit_of(source->below, true) : INT16_MAX)};
        if (!open_set(compiler, source->touching, &rule.touching) ||
            !open_set(compiler, source->crowd.of, &rule.crowd) ||
            !find_rank(compiler, material, source->becomes, STAYS, &rule.becomes) ||
            !find_rank(compiler, material, source->other_becomes, STAYS, &rule.other_becomes))
            return false;
        if (rule.chance && (source->becomes || source->other_becomes || source->swap)) rules[info->rule_count++] = rule;
        info->counts_crowds |= source->crowd.of != NULL;
    }
    material_set_hook(info, (silt_hook){0});
    return true;
}

static void bound_crowd(const MaterialTable *table, Rule *rule) {
    rule->crowd_ranks[0] = INT16_MAX;
    for (size_t rank = 0; rule->crowd && rank < table->count; rank++) {
        if (!rank_set_has(rule->crowd, (DensityRank)rank)) continue;
        rule->crowd_ranks[0] = (DensityRank)min_int(rule->crowd_ranks[0], (int)rank);
        rule->crowd_ranks[1] = (DensityRank)rank;
    }
}

static bool index_rules(MaterialTable *table, MaterialInfo *info, silt_error *error) {
    for (int i = 0; i < info->rule_count; i++) bound_crowd(table, &info->rules[i]);
    uint64_t *about = NULL;
    for (int i = 0; i < info->rule_count; i++) {
        const Rule *rule = &info->rules[i];
        unsigned sides = rule->source->sides ? rule->source->sides : (1U << SIDES) - 1;
        if (!rule->touching) sides = 1U << ALONE;
        for (int side = 0; side <= SIDES; side++) info->rules_on[side] |= (uint64_t)(sides >> side & 1) << i;
        if (!rule->touching) continue;
        if (!about) info->rules_about = about = arena_get(&table->arena, table->count, sizeof *about, error);
        if (!about) return false;
        for (size_t word = 0; word <= table->count / 64; word++)
            for (uint64_t ranks = rule->touching[word]; ranks;)
                about[64 * word + (size_t)take_bit(&ranks)] |= (uint64_t)1 << i;
    }
    return true;
}

bool reactions_compile(MaterialTable *table, silt_error *error) {
    Compiler compiler = {.materials = table, .set_index.allocator = table->arena.allocator, .error = error};
    bool done = true;
    for (size_t rank = 1; done && rank < table->count; rank++) {
        MaterialInfo *info = &table->by_rank[rank];
        const silt_material *material = &table->definitions[info->id];
        done = find_rank(&compiler, material, material->leaves, 0, &info->leaves) &&
               find_rank(&compiler, material, material->rubble, (DensityRank)rank, &info->rubble) &&
               compile_thresholds(&compiler, material, info) && compile_rules(&compiler, material, info);
    }
    for (size_t rank = 1; done && rank < table->count; rank++) share_latent_heats(table, (DensityRank)rank);
    for (size_t rank = 1; done && rank < table->count; rank++) find_nearest_latent_heats(&table->by_rank[rank]);
    if (done) fill_sets(&compiler);
    for (size_t rank = 1; done && rank < table->count; rank++) done = index_rules(table, &table->by_rank[rank], error);
    names_release(&compiler.set_index);
    memory_release(&table->arena.allocator, compiler.sets.items);
    return done;
}
