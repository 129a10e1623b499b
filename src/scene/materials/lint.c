#include "scene/materials/lint.h"

#include "core/number_text.h"
#include "scene/materials/traits.h"
#include "scene/yaml/suggest.h"

enum { MAX_OFFERED = 64 }; /* traits that a stray one is compared with, so that the time stays linear */

typedef struct Review {
    Reader *reader;
    const Draft *drafts;
    const silt_material *materials;
    size_t count;
    bool gets_aux[SILT_MAX_MATERIALS];
    bool gets_heat[SILT_MAX_MATERIALS]; /* it may be made at a temperature that is not its own */
} Review;

/* Temperatures strictly between two; those of a cell lie within the limits, so a little beyond them is "any". */
typedef struct Window {
    double above, below;
} Window;

static const Window ANY_TEMPERATURE = {SILT_MIN_TEMPERATURE - 1, SILT_MAX_TEMPERATURE + 1};

static size_t id_named(const Review *review, const char *name) {
    return names_find(&review->reader->material_ids, name);
}

/* A value that the scene's author typed for this very material, or null. No other is theirs to mend. */
static const Node *typed_for(const Review *review, size_t id, MaterialKey key) {
    const Draft *draft = &review->drafts[id];
    const Node *value = draft->values[key];
    return value && !value->location.source->is_builtin && !draft->lineages[key] ? value : NULL;
}

/* Null unless the name is that of a trait alone, or of a trait and a newcomer. */
static Trait *trait_meant(const Review *review, const char *name) {
    if (!name || family_named(name) != SILT_FAMILY_COUNT) return NULL;
    size_t id = id_named(review, name);
    return id == NAME_UNKNOWN || review->reader->is_newcomer[id] ? traits_find(review->reader, name) : NULL;
}

static void note_rule(Review *review, const silt_rule *rule) {
    Trait *read[] = {trait_meant(review, rule->touching), trait_meant(review, rule->crowd.of)};
    const char *made[] = {rule->becomes, rule->other_becomes};
    for (size_t i = 0; i < 2; i++) {
        if (read[i]) read[i]->is_read = true;
        if (made[i] && rule->has_add_aux) review->gets_aux[id_named(review, made[i])] = true;
        if (made[i] && rule->has_temperature) review->gets_heat[id_named(review, made[i])] = true;
    }
}

static void take_stock(Review *review) {
    for (size_t id = 0; id < review->count; id++) {
        const silt_material *material = &review->materials[id];
        for (size_t i = 0; i < material->trait_count; i++)
            traits_find(review->reader, material->traits[i])->is_carried = true;
        for (size_t i = 0; i < material->rule_count; i++) note_rule(review, &material->rules[i]);
        for (size_t i = 0; i < material->threshold_count; i++)
            review->gets_heat[id_named(review, material->thresholds[i].becomes)] = true;
    }
}

static Window window_of(const silt_threshold *threshold) {
    return threshold->below ? (Window){ANY_TEMPERATURE.above, threshold->temperature}
                            : (Window){threshold->temperature, ANY_TEMPERATURE.below};
}

/* Why something with this chance and window cannot happen to the material; null if it can. */
static const char *obstacle(const Review *review, size_t id, double chance, Window window) {
    const silt_material *material = &review->materials[id];
    if (chance == 0) return "its chance is 0";
    if (window.above >= SILT_MAX_TEMPERATURE || window.below <= SILT_MIN_TEMPERATURE)
        return "no cell gets past the limits of temperature";
    if (window.above >= window.below) return "no temperature is both above the one and below the other";
    if (material->holds && !review->gets_heat[id] &&
        (material->temperature <= window.above || material->temperature >= window.below))
        return "the material holds its temperature, unless it is painted at another";
    return NULL;
}

static const char *rule_obstacle(const Review *review, size_t id, const silt_rule *rule) {
    const silt_material *material = &review->materials[id];
    const silt_crowd *crowd = &rule->crowd;
    const char *surely_there = crowd->around_other ? material->name : rule->touching;
    if (crowd->of && crowd->count[1] == 0 && surely_there && names_equal(crowd->of, surely_there))
        return "the two cells touch, so its crowd is at least 1";
    if (rule->has_aux && rule->aux[0] > 0 && !review->gets_aux[id])
        return "aux starts at 0, and no rule with add_aux makes this material";
    Window window = {rule->has_above ? rule->above : ANY_TEMPERATURE.above,
                     rule->has_below ? rule->below : ANY_TEMPERATURE.below};
    return obstacle(review, id, rule->chance, window);
}

static void review_rule(const Review *review, size_t id, const silt_rule *rule, SourceLocation location) {
    const char *cause = rule_obstacle(review, id, rule);
    if (cause) warn_at(review->reader, location, "this rule can never fire: %s", cause);
    const char *needed[] = {rule->touching, rule->crowd.count[0] > 0 ? rule->crowd.of : NULL};
    for (size_t i = 0; i < LENGTH(needed); i++) {
        const Trait *trait = trait_meant(review, needed[i]);
        if (trait && !trait->is_carried)
            warn_at(review->reader, location, "this rule can never fire: no material has the trait %s",
                    quote(trait->name).text);
    }
}

/* Warns once for a pair: at the later material, unless its threshold is not the author's. */
static void review_way_back(const Review *review, size_t id, const silt_threshold *threshold, SourceLocation location) {
    size_t next_id = id_named(review, threshold->becomes);
    const silt_material *material = &review->materials[id], *next = &review->materials[next_id];
    if (next_id > id && typed_for(review, next_id, MATERIAL_HEAT)) return;
    for (size_t i = 0; i < next->threshold_count; i++) {
        const silt_threshold *back = &next->thresholds[i];
        Window a = window_of(threshold), b = window_of(back);
        if (!names_equal(back->becomes, material->name) || back->chance == 0 || a.above >= b.below ||
            b.above >= a.below)
            continue;
        warn_at(review->reader, location,
                "two thresholds undo each other: %s turns back into %s %s %s, so cells will flicker between the two",
                quote(next->name).text, quote(material->name).text, back->below ? "below" : "above",
                format_double(back->temperature).text);
        return;
    }
}

static void review_threshold(const Review *review, size_t id, size_t index, SourceLocation location) {
    const silt_material *material = &review->materials[id];
    const silt_threshold *threshold = &material->thresholds[index];
    const char *cause = obstacle(review, id, threshold->chance, window_of(threshold));
    for (const silt_threshold *earlier = material->thresholds; earlier < threshold; earlier++)
        if (earlier->below == threshold->below && earlier->temperature == threshold->temperature) {
            warn_at(review->reader, location, "an earlier threshold has the same temperature, and only one can fire");
            return;
        }
    if (cause)
        warn_at(review->reader, location, "this threshold can never fire: %s", cause);
    else if (names_equal(threshold->becomes, material->name))
        warn_at(review->reader, location, "this threshold turns %s into itself", quote(material->name).text);
    else
        review_way_back(review, id, threshold, location);
}

static void review_idle_keys(const Review *review, size_t id) {
    const silt_material *material = &review->materials[id];
    const Node *ignition = typed_for(review, id, MATERIAL_IGNITION),
               *shrapnel = typed_for(review, id, MATERIAL_SHRAPNEL),
               *nutrition = typed_for(review, id, MATERIAL_NUTRITION);
    if (ignition && material->ignition > 0 && material->explosive == 0)
        warn_at(review->reader, ignition->location, "ignition does nothing unless the material is explosive");
    if (shrapnel && material->shrapnel > 0 && material->explosive == 0)
        warn_at(review->reader, shrapnel->location, "shrapnel does nothing unless the material is explosive");
    if (nutrition && material->nutrition > 0 && !silt_material_has_trait(material, SILT_TRAIT_EDIBLE))
        warn_at(review->reader, nutrition->location, "nutrition does nothing without the trait " SILT_TRAIT_EDIBLE);
}

static void review_material(const Review *review, size_t id) {
    Reader *reader = review->reader;
    const silt_material *material = &review->materials[id];
    const Node *rules = typed_for(review, id, MATERIAL_RULES), *heat = typed_for(review, id, MATERIAL_HEAT);
    for (size_t i = 0; i < item_count(heat); i++) review_threshold(review, id, i, item_at(heat, i)->location);
    for (size_t i = 0; i < item_count(rules); i++)
        review_rule(review, id, &material->rules[i], item_at(rules, i)->location);

    const Node *leaves = typed_for(review, id, MATERIAL_LEAVES), *color = typed_for(review, id, MATERIAL_COLOR);
    if (leaves && !material->life[1] && material->explosive == 0 &&
        names_find(&reader->material_ids, material->leaves) != SILT_EMPTY)
        warn_at(reader, leaves->location, "leaves does nothing without a life");
    if (color && !material->life[1] && material->ramp.over == SILT_RAMP_LIFE)
        warn_at(reader, color->location, "these colours follow a cell's life, and the material has no life");

    review_idle_keys(review, id);

    const Node *name = typed_for(review, id, MATERIAL_NAME);
    bool is_family = family_named(material->name) != SILT_FAMILY_COUNT;
    if (name && (is_family || traits_find(reader, material->name)))
        warn_at(reader, name->location, "%s is a %s too; a rule that names it means both", quote(material->name).text,
                is_family ? "family" : "trait");
}

/* A trait that nothing reads is fine, since a program or another file may. One near a trait in use is a slip. */
static void review_traits(Reader *reader) {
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

void lint_materials(Reader *reader, const Draft *drafts) {
    if (!reader->options->warn) return;
    const silt_world_desc *desc = &reader->scene->desc;
    Review review = {.reader = reader, .drafts = drafts, .materials = desc->materials, .count = desc->material_count};
    take_stock(&review);
    for (size_t id = 0; id < review.count; id++) review_material(&review, id);
    review_traits(reader);
}
