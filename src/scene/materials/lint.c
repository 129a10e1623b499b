#include "scene/materials/lint.h"

#include <math.h>
#include <string.h>

#include "core/number_text.h"
#include "scene/materials/key_lint.h"
#include "scene/materials/rule.h"
#include "scene/materials/traits.h"
#include "scene/yaml/suggest.h"

enum { MAX_OFFERED = 64 }; /* the most traits that an unused one is compared with, which keeps the time linear */

typedef struct Lint {
    Reader *reader;
    const MaterialDraft *drafts;
    const silt_material *materials;
    size_t count;
    bool gets_aux[SILT_MAX_MATERIALS];  /* some rule gives it an aux */
    bool gets_heat[SILT_MAX_MATERIALS]; /* it may be made at a temperature that is not its own */
    bool all_get_aux;                   /* some rule gives an aux to whatever it copies or recalls */
} Lint;

typedef struct AuxRule {
    size_t material;
    SourceLocation location;
} AuxRule;

/* An open interval of temperatures. */
typedef struct TemperatureRange {
    double above, below;
} TemperatureRange;

static const TemperatureRange ANY_TEMPERATURE = {SILT_MIN_TEMPERATURE - 1, SILT_MAX_TEMPERATURE + 1};

static size_t id_named(const Lint *lint, const char *name) { return names_find(&lint->reader->material_ids, name); }

/* The value that the scene's author wrote for a property of this material, or null. Built-in and copied values get
 * no warning, as the author cannot fix them here. */
static const Node *authored(const Lint *lint, size_t id, size_t property) {
    const MaterialDraft *draft = &lint->drafts[id];
    const Node *value = draft->values[property];
    return value && !value->location.source->is_builtin && !draft->lineages[property] ? value : NULL;
}

/* Null unless the name is that of a trait, and of no material or family. */
static const Trait *trait_only(const Lint *lint, const char *name) {
    if (!name || family_named(name) != SILT_FAMILY_COUNT || id_named(lint, name) != NAME_UNKNOWN) return NULL;
    return traits_find(lint->reader, name);
}

static void note_selector(const Lint *lint, const char *name) {
    Trait *trait = name ? traits_find(lint->reader, name) : NULL;
    if (trait) trait->is_read = true;
}

static void note_product(Lint *lint, const silt_rule *rule, const char *name) {
    if (!name) return;
    lint->gets_aux[id_named(lint, name)] |= rule->has_add_aux || rule->has_set_aux;
    lint->gets_heat[id_named(lint, name)] |= rule->has_temperature;
}

static void note_rule(Lint *lint, size_t id, const silt_rule *rule) {
    for (size_t i = 0; i < rule_touching_count(rule); i++) note_selector(lint, rule_touching(rule, i));
    for (size_t i = 0; i < rule->except.count; i++) note_selector(lint, rule->except.items[i]);
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++) note_selector(lint, rule_crowd(rule, i)->of);
    note_product(lint, rule, rule->becomes);
    note_product(lint, rule, rule->other_becomes);
    note_product(lint, rule, rule->emits);
    const bool gives_aux = rule->has_add_aux || rule->has_set_aux;
    lint->gets_aux[id] |= rule->remembers || (gives_aux && !rule->becomes && !rule->other_becomes);
    lint->all_get_aux |= gives_aux && (rule->copies || rule->recalls);
}

static void note_uses(Lint *lint) {
    for (size_t id = 0; id < lint->count; id++) {
        const silt_material *material = &lint->materials[id];
        for (size_t i = 0; i < material->trait_count; i++)
            traits_find(lint->reader, material->traits[i])->is_carried = true;
        for (size_t i = 0; i < material->rule_count; i++) note_rule(lint, id, &material->rules[i]);
        for (size_t i = 0; i < material->threshold_count; i++)
            lint->gets_heat[id_named(lint, material->thresholds[i].becomes)] = true;
    }
}

static TemperatureRange interval_of(const silt_threshold *threshold) {
    return threshold->below ? (TemperatureRange){ANY_TEMPERATURE.above, threshold->temperature}
                            : (TemperatureRange){threshold->temperature, ANY_TEMPERATURE.below};
}

static bool overlap(TemperatureRange a, TemperatureRange b) { return a.above < b.below && b.above < a.below; }

/* Why something with this chance and interval cannot happen to the material; null if it can. */
static const char *why_impossible(const Lint *lint, size_t id, double chance, TemperatureRange interval) {
    const silt_material *material = &lint->materials[id];
    if (chance == 0) return "its chance is 0";
    if (interval.above >= SILT_MAX_TEMPERATURE || interval.below <= SILT_MIN_TEMPERATURE)
        return "no cell gets past the limits of temperature";
    if (interval.above >= interval.below) return "no temperature is both above the one and below the other";
    if (material->holds && !lint->gets_heat[id] &&
        (material->temperature <= interval.above || material->temperature >= interval.below))
        return "the material holds its temperature, unless it is painted at another";
    return NULL;
}

/* Whether a crowd must be none of something that is always in it. */
static bool forbids_the_pair(const silt_material *material, const silt_rule *rule, const silt_crowd *crowd) {
    if (!crowd->of || crowd->count[1] > 0 || material->ray) return false;
    if (crowd->around_other) return names_equal(crowd->of, material->name);
    return rule_touching_count(rule) == 1 && names_equal(crowd->of, rule->touching);
}

static const char *why_rule_impossible(const Lint *lint, size_t id, const silt_rule *rule) {
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++)
        if (forbids_the_pair(&lint->materials[id], rule, rule_crowd(rule, i)))
            return "the two cells touch, so its crowd is at least 1";
    TemperatureRange interval = {rule->has_above ? rule->above : ANY_TEMPERATURE.above,
                                 rule->has_below ? rule->below : ANY_TEMPERATURE.below};
    return why_impossible(lint, id, rule->chance, interval);
}

static bool awaits_aux(const Lint *lint, size_t id, const silt_rule *rule) {
    const silt_material *material = &lint->materials[id];
    if (!rule->has_aux || (rule->aux[0] <= material->aux && material->aux <= rule->aux[1])) return false;
    const bool engine_sets_it =
        material->directed || material->ray || material->motor != 0 || silt_material_is_part(material);
    return !engine_sets_it && !lint->gets_aux[id] && !lint->all_get_aux;
}

/* Without memory there is no warning, which is no reason to fail. */
static void note_awaited_aux(Reader *reader, size_t id, SourceLocation location) {
    const AuxRule rule = {id, location};
    (void)list_push(&reader->scratch.allocator, &reader->rules_awaiting_aux, rule, NULL);
}

static bool is_unused_trait(const Lint *lint, const char *name) {
    const Trait *trait = trait_only(lint, name);
    return trait && !trait->is_carried;
}

static void lint_needed_trait(const Lint *lint, const char *name, SourceLocation location) {
    if (is_unused_trait(lint, name))
        warn_at(lint->reader, location, "this rule can never fire: no material has the trait %s",
                quote(trait_only(lint, name)->name).text);
}

static void lint_rule(const Lint *lint, size_t id, const silt_rule *rule, SourceLocation location) {
    const char *cause = why_rule_impossible(lint, id, rule);
    if (cause)
        warn_at(lint->reader, location, "this rule can never fire: %s", cause);
    else if (awaits_aux(lint, id, rule))
        note_awaited_aux(lint->reader, id, location);
    size_t unused = 0;
    for (size_t i = 0; i < rule_touching_count(rule); i++) unused += is_unused_trait(lint, rule_touching(rule, i));
    if (unused == rule_touching_count(rule)) lint_needed_trait(lint, rule->touching, location);
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++)
        if (rule_crowd(rule, i)->count[0] > 0) lint_needed_trait(lint, rule_crowd(rule, i)->of, location);
    lint_rule_keys(lint->reader, &lint->materials[id], rule, location);
}

/* Looks for a threshold that undoes this one. A pair gets one warning, at the later of the author's materials. */
static void lint_reverse_threshold(const Lint *lint, size_t id, const silt_threshold *threshold,
                                   SourceLocation location) {
    size_t next_id = id_named(lint, threshold->becomes);
    const silt_material *material = &lint->materials[id];
    const silt_material *next = &lint->materials[next_id];
    if (next_id > id && authored(lint, next_id, PROPERTY_INDEX(thresholds))) return;
    for (size_t i = 0; i < next->threshold_count; i++) {
        const silt_threshold *back = &next->thresholds[i];
        if (!names_equal(back->becomes, material->name) || back->chance == 0 ||
            !overlap(interval_of(threshold), interval_of(back)))
            continue;
        warn_at(lint->reader, location,
                "two thresholds undo each other: %s turns back into %s %s %s, so cells will flicker between the two",
                quote(next->name).text, quote(material->name).text, back->below ? "below" : "above",
                format_double(back->temperature).text);
        return;
    }
}

/* Likewise, a pair gets one warning. */
static void lint_latent_heat(const Lint *lint, size_t id, const silt_threshold *threshold, SourceLocation location) {
    if (threshold->latent == 0) return;
    const size_t next_id = id_named(lint, threshold->becomes);
    const silt_material *material = &lint->materials[id];
    const silt_material *next = &lint->materials[next_id];
    if (material->life[1])
        warn_at(lint->reader, location,
                "a cell with a life cannot hold latent heat, so it will go %s degrees past this threshold to change",
                format_double(round(threshold->latent / material->capacity)).text);
    if (next_id > id && authored(lint, next_id, PROPERTY_INDEX(thresholds))) return;
    const silt_threshold *back = threshold_way_back(material, threshold, next);
    if (back && back->latent != 0 && back->latent != threshold->latent)
        warn_at(lint->reader, location,
                "the way back from %s has a latent heat of %s, so going there and back makes or loses heat; "
                "give latent on only one of the two",
                quote(next->name).text, format_double(back->latent).text);
}

static void lint_threshold(const Lint *lint, size_t id, size_t index, SourceLocation location) {
    const silt_material *material = &lint->materials[id];
    const silt_threshold *threshold = &material->thresholds[index];
    const char *cause = why_impossible(lint, id, threshold->chance, interval_of(threshold));
    for (const silt_threshold *earlier = material->thresholds; earlier < threshold; earlier++)
        if (earlier->below == threshold->below && earlier->temperature == threshold->temperature) {
            warn_at(lint->reader, location, "an earlier threshold has the same temperature, and only one can fire");
            return;
        }
    if (cause) {
        warn_at(lint->reader, location, "this threshold can never fire: %s", cause);
    } else if (names_equal(threshold->becomes, material->name)) {
        warn_at(lint->reader, location, "this threshold turns %s into itself", quote(material->name).text);
    } else {
        lint_reverse_threshold(lint, id, threshold, location);
        lint_latent_heat(lint, id, threshold, location);
    }
}

/* Warns of a number that was changed from its default, and depends on something that the material lacks. */
static void lint_dependency(const Lint *lint, size_t id, size_t index) {
    const silt_material *material = &lint->materials[id];
    const silt_property *property = silt_property_at(index);
    const Node *value = authored(lint, id, index);
    if (!value || !property_is_numeric(property)) return;
    const silt_material usual = silt_material_default(material->family);
    if (silt_property_get(property, material) == silt_property_get(property, &usual)) return;
    if (!property_suits_family(property, material->family))
        warn_at(lint->reader, value->location, "%s does nothing in a material of the family %s", property->key,
                silt_family_name(material->family));
    if (property->needs && silt_property_get(silt_property_find(property->needs), material) == 0)
        warn_at(lint->reader, value->location, "%s does nothing unless the material %s %s", property->key,
                strcmp(property->needs, "resistance") ? "is" : "has a", property->needs);
    if (property->needs_trait && !silt_material_has_trait(material, property->needs_trait))
        warn_at(lint->reader, value->location, "%s does nothing without the trait %s", property->key,
                property->needs_trait);
}

static void warn_of_value(const Lint *lint, size_t id, size_t property, const char *message) {
    const Node *value = authored(lint, id, property);
    if (value) warn_at(lint->reader, value->location, "%s", message);
}

static void lint_missing_life(const Lint *lint, size_t id) {
    const silt_material *material = &lint->materials[id];
    if (material->life[1]) return;
    if (material->ray)
        warn_of_value(lint, id, PROPERTY_INDEX(ray), "a ray needs a life, or it may fly between mirrors for ever");
    const Node *leaves = authored(lint, id, PROPERTY_INDEX(leaves));
    if (leaves && material->leaves && material->explosive == 0 && id_named(lint, material->leaves) != SILT_EMPTY)
        warn_at(lint->reader, leaves->location, "leaves does nothing without a life");
    const Node *color = authored(lint, id, PROPERTY_INDEX(color));
    if (color && material->ramp.over == SILT_RAMP_LIFE)
        warn_at(lint->reader, color->location, "these colours follow a cell's life, and the material has no life");
}

/* Whether the state of a part shows in its colour, or in what its rules do. */
static bool reads_own_aux(const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++)
        if (material->rules[i].has_aux) return true;
    return material->ramp.over == SILT_RAMP_AUX;
}

static void lint_electricity(const Lint *lint, size_t id) {
    const silt_material *material = &lint->materials[id];
    const bool is_part = silt_material_is_part(material);
    if (material->has_voltage && material->resistance > 0)
        warn_of_value(lint, id, PROPERTY_INDEX(resistance), "resistance does nothing in a material that has a voltage");
    if (material->delay && !is_part)
        warn_of_value(lint, id, PROPERTY_INDEX(delay),
                      "delay does nothing unless the material toggles, or a rule turns it on");
    if (material_conducts(material)) return;
    if (material->ramp.over == SILT_RAMP_VOLTAGE || material->ramp.over == SILT_RAMP_CURRENT)
        warn_of_value(lint, id, PROPERTY_INDEX(color),
                      "these colours follow electricity, and the material has no resistance");
    if (is_part && !reads_own_aux(material))
        warn_of_value(lint, id, material->toggles ? PROPERTY_INDEX(toggles) : PROPERTY_INDEX(rules),
                      "this part passes no current when it is on; give it a resistance or a voltage");
}

static void lint_name(const Lint *lint, size_t id) {
    const Node *name = authored(lint, id, PROPERTY_INDEX(name));
    if (!name) return;
    bool is_family = family_named(name->word) != SILT_FAMILY_COUNT;
    if (id != SILT_EMPTY && (is_family || traits_find(lint->reader, name->word)))
        warn_at(lint->reader, name->location, "%s is a %s too; a rule that names it means both", quote(name->word).text,
                is_family ? "family" : "trait");
    if (names_equal(name->word, SILT_ANYTHING))
        warn_at(lint->reader, name->location, "a rule that looks for %s means every material", quote(name->word).text);
}

static void lint_additions(const Lint *lint, size_t id) {
    const silt_material *material = &lint->materials[id];
    const Node *const *heat = lint->drafts[id].added_heat.authored;
    for (size_t i = 0; heat && i < material->threshold_count; i++)
        if (heat[i]) lint_threshold(lint, id, i, heat[i]->location);
    const Node *const *rules = lint->drafts[id].added_rules.authored;
    for (size_t i = 0; rules && i < material->rule_count; i++)
        if (rules[i]) lint_rule(lint, id, &material->rules[i], rules[i]->location);
}

static void lint_material(const Lint *lint, size_t id) {
    const Node *heat = authored(lint, id, PROPERTY_INDEX(thresholds));
    for (size_t i = 0; i < item_count(heat); i++) lint_threshold(lint, id, i, item_at(heat, i)->location);
    const Node *rules = authored(lint, id, PROPERTY_INDEX(rules));
    for (size_t i = 0; i < item_count(rules); i++)
        lint_rule(lint, id, &lint->materials[id].rules[i], item_at(rules, i)->location);
    lint_additions(lint, id);
    lint_missing_life(lint, id);
    lint_electricity(lint, id);
    for (size_t i = 0; i < silt_property_count(); i++) lint_dependency(lint, id, i);
    lint_name(lint, id);
}

/* A trait that no rule reads is fine, since a program or another file may read it. It is probably a typing mistake
 * if it is spelt almost like a trait that is in use. */
static void lint_traits(Reader *reader) {
    const Trait *traits = reader->traits.items;
    const char *in_use[MAX_OFFERED];
    size_t count = 0;
    for (size_t i = 0; i < reader->traits.count && count < MAX_OFFERED; i++)
        if (traits[i].is_read || !traits[i].typed) in_use[count++] = traits[i].name;
    for (size_t i = 0; i < reader->traits.count; i++) {
        if (traits[i].is_read || !traits[i].typed || traits[i].typed->location.source->is_builtin) continue;
        Suggestion suggestion = {.typed = traits[i].name};
        for (size_t j = 0; j < count; j++) suggest_candidate(&suggestion, in_use[j]);
        if (suggest_is_close(&suggestion))
            warn_at(reader, traits[i].typed->location, "no rule reads the trait %s; %s", quote(traits[i].name).text,
                    suggest_advice(&suggestion).text);
    }
}

void lint_materials(Reader *reader, const MaterialDraft *drafts) {
    if (!reader->options->warn) return;
    const silt_world_desc *desc = &reader->scene->desc;
    Lint lint = {.reader = reader, .drafts = drafts, .materials = desc->materials, .count = desc->material_count};
    note_uses(&lint);
    for (size_t id = 0; id < lint.count; id++)
        if (!drafts[id].last_name->location.source->is_builtin) lint_material(&lint, id);
    lint_traits(reader);
}

static void note_painted_aux(const silt_command *command, bool *gets_aux) {
    const silt_stroke *stroke = &command->as.paint;
    if (command->kind != SILT_COMMAND_PAINT || (!stroke->has_aux && !stroke->aux_pattern)) return;
    const bool is_pattern = stroke->shape == SILT_SHAPE_PATTERN;
    const silt_material_id *ids = is_pattern ? stroke->pattern : &stroke->material;
    for (size_t i = 0; i < (is_pattern ? (size_t)stroke->width * (size_t)stroke->height : 1); i++)
        if (ids[i] != SILT_KEEP) gets_aux[ids[i]] = true;
}

void lint_awaited_aux(Reader *reader) {
    if (!reader->rules_awaiting_aux.count) return;
    const silt_world_desc *desc = &reader->scene->desc;
    bool gets_aux[SILT_MAX_MATERIALS] = {false};
    for (size_t i = 0; i < desc->start_count; i++) note_painted_aux(&desc->start[i], gets_aux);
    for (size_t i = 0; i < desc->timeline_count; i++) note_painted_aux(&desc->timeline[i].command, gets_aux);
    for (size_t i = 0; i < reader->rules_awaiting_aux.count; i++) {
        const AuxRule *rule = &reader->rules_awaiting_aux.items[i];
        if (!gets_aux[rule->material])
            warn_at(reader, rule->location,
                    "this rule can never fire: aux starts at %d, and no rule or stroke gives this material another",
                    desc->materials[rule->material].aux);
    }
}
