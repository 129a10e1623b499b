#include "export/reference/sentences.h"

#include <assert.h>
#include <string.h>

#include "core/number_text.h"
#include "export/reference/rule_sentences.h"
#include "sand/materials/properties.h"
#include "scene/materials/rule.h"

/* A number with its unit, or what its 0 stands for. A count has no unit, which would read "1 cells". */
static void add_number(Prose *prose, const silt_property *property) {
    double value = silt_property_get(property, prose->subject);
    if (value == 0 && property->if_unset) {
        prose_add(prose, "%s", property->if_unset);
        return;
    }
    prose_add(prose, "%s", format_double(value).text);
    if (property->unit && property->type != SILT_PROPERTY_INTEGER) prose_add(prose, " %s", property->unit);
}

/* The first sentence lists every plain property but these, which later sentences put in words. */
static bool has_own_sentence(const silt_property *property) {
    static const char *const keys[] = {"temperature", "holds",     "emission",   "leaves",    "explosive", "ignition",
                                       "shrapnel",    "toughness", "rubble",     "nutrition", "expansion", "hidden",
                                       "appeal",      "directed",  "resistance", "voltage",   "crosses",   "one_way",
                                       "toggles",     "delay",     "motor",      "ray",       "refraction"};
    for (size_t i = 0; i < LENGTH(keys); i++)
        if (strcmp(property->key, keys[i]) == 0) return true;
    return false;
}

/* As in ", viscosity 0.3". What is off, both here and by default, is left out. */
static void add_property(Prose *prose, const silt_property *property) {
    const silt_material *material = prose->subject;
    if (has_own_sentence(property) || !silt_property_applies(property, material)) return;
    if (material->holds && property->offset == offsetof(silt_material, cooling)) return;
    if (property->type == SILT_PROPERTY_MATERIAL && silt_property_get_text(property, material))
        prose_add(prose, ", %s %s", property->key, silt_property_get_text(property, material));
    if (!property_is_numeric(property)) return;
    bool is_off = silt_property_get(property, material) == 0;
    if (is_off && property->initial == 0 && !property->initial_by_family) return;
    if (property->type == SILT_PROPERTY_SWITCH) {
        prose_add(prose, ", %s%s", is_off ? "not " : "", property->key);
    } else {
        prose_add(prose, ", %s ", property->key);
        add_number(prose, property);
    }
}

static void describe_numbers(Prose *prose) {
    const silt_material *material = prose->subject;
    prose_add(prose, "Family %s", silt_family_name(material->family));
    for (size_t i = 0; i < silt_property_count(); i++) add_property(prose, silt_property_at(i));
    prose_end(prose, SILT_FACT_NUMBERS);

    prose_add(prose, "It %s at %s °C", material->holds ? "stays" : "starts", format_double(material->temperature).text);
    if (material->emission > 0)
        prose_add(prose, ", and brings each neighbour toward its own temperature by %s °C a tick",
                  format_double(material->emission).text);
    prose_end(prose, SILT_FACT_NUMBERS);

    if (material->family == SILT_FAMILY_GAS && material->expansion > 1) {
        prose_add(prose, "A new cell of it would fill %s cells at the outside pressure",
                  format_double(material->expansion).text);
        prose_end(prose, SILT_FACT_NUMBERS);
    }
}

static void describe_names(Prose *prose, const char *opening, silt_names names, const char *last_separator) {
    if (!names.count) return;
    prose_add(prose, "%s", opening);
    for (size_t i = 0; i < names.count; i++) prose_add_item(prose, names.items[i], i, names.count, last_separator);
    prose_end(prose, SILT_FACT_NUMBERS);
}

static void describe_conduction(Prose *prose) {
    const silt_material *material = prose->subject;
    if (material->has_voltage) {
        prose_add(prose, "It is held at %s V", format_double(material->voltage).text);
    } else if (material->resistance > 0) {
        prose_add(prose, "It conducts with a resistance of %s %s", format_double(material->resistance).text,
                  material->resistance == 1 ? "ohm" : "ohms");
        if (material->crosses) prose_add(prose, ", across and down separately");
    } else {
        return;
    }
    if (material->one_way) prose_add(prose, ", but only the way that it faces");
    if (silt_material_is_part(material)) prose_add(prose, ", while it is on");
    prose_end(prose, SILT_FACT_NUMBERS);
}

static void describe_optics(Prose *prose) {
    const silt_material *material = prose->subject;
    if (material->ray) {
        prose_add(prose, "It is a ray, which flies straight at %d %s a tick", material->ray,
                  material->ray == 1 ? "cell" : "cells");
        if (material->refraction == 1)
            prose_add(prose, ", and is refracted as light is");
        else if (material->refraction > 0)
            prose_add(prose, ", and is refracted %s times as much as light", format_double(material->refraction).text);
    } else if (material->refraction > 0) {
        prose_add(prose, "Light passes it, with an index of refraction of %s",
                  format_double(material->refraction).text);
    } else {
        return;
    }
    prose_end(prose, SILT_FACT_NUMBERS);
}

static void describe_machine(Prose *prose) {
    const silt_material *material = prose->subject;
    if (material->directed) {
        prose_add(prose, "Each cell faces a way, which is its aux");
        prose_end(prose, SILT_FACT_DOES);
    }
    if (material->toggles) {
        prose_add(prose, "A click turns it on and off");
        prose_end(prose, SILT_FACT_DOES);
    }
    if (material->delay && silt_material_is_part(material)) {
        prose_add(prose, "It takes %d %s to turn on or off", material->delay, material->delay == 1 ? "tick" : "ticks");
        prose_end(prose, SILT_FACT_DOES);
    }
    if (material->motor != 0 && silt_property_applies(silt_property_find("motor"), material)) {
        prose_add(prose, "It turns the nearest hinge and is turned by it, with %s V for each radian a second",
                  format_double(material->motor).text);
        prose_end(prose, SILT_FACT_DOES);
    }
}

static void describe_explosion(Prose *prose) {
    const silt_material *material = prose->subject;
    prose_add(prose, "It explodes above ");
    add_number(prose, silt_property_find("ignition"));
    if (material->life[1]) {
        prose_add(prose, ", or after ");
        prose_add_range(prose, material->life);
        prose_add(prose, material->life[1] == 1 ? " tick" : " ticks");
    }
    prose_add(prose, ", with a strength of %s, and ", format_double(material->explosive).text);
    prose_add_change(prose, material->leaves);
    if (material->shrapnel && !prose_names_empty(prose, material->leaves))
        prose_add(prose, ", of which it throws %d more %s", material->shrapnel,
                  material->shrapnel == 1 ? "cell" : "cells");
    prose_end(prose, SILT_FACT_DOES);
}

/* A threshold that gives no latent heat has that of its way back. */
static double latent_heat_of(const Prose *prose, const silt_threshold *threshold) {
    for (size_t id = 0; threshold->latent == 0 && id < prose->count; id++) {
        if (!is_name_of(threshold->becomes, &prose->materials[id])) continue;
        const silt_threshold *back = threshold_way_back(prose->subject, threshold, &prose->materials[id]);
        if (back) return back->latent;
    }
    return threshold->latent;
}

static void describe_threshold(Prose *prose, const silt_threshold *threshold) {
    prose_add(prose, "%s %s °C it ", threshold->below ? "Below" : "Above", format_double(threshold->temperature).text);
    prose_add_change(prose, threshold->becomes);
    const double latent = latent_heat_of(prose, threshold);
    if (latent > 0)
        prose_add(prose, ", once it has %s a latent heat of %s", threshold->below ? "given off" : "taken up",
                  format_double(latent).text);
    prose_add_chance(prose, threshold->chance);
    prose_end(prose, SILT_FACT_DOES);
}

static void describe_behaviour(Prose *prose) {
    const silt_material *material = prose->subject;
    if (material->explosive > 0) {
        describe_explosion(prose);
    } else if (material->life[1]) {
        prose_add(prose, "After ");
        prose_add_range(prose, material->life);
        prose_add(prose, material->life[1] == 1 ? " tick it " : " ticks it ");
        prose_add_change(prose, material->leaves);
        prose_end(prose, SILT_FACT_DOES);
    }
    if (material->fixed && property_suits_family(silt_property_find("fixed"), material->family)) {
        prose_add(prose, "It never falls, and holds up what touches it");
        prose_end(prose, SILT_FACT_DOES);
    }
    for (size_t i = 0; i < material->threshold_count; i++) describe_threshold(prose, &material->thresholds[i]);
    for (size_t i = 0; i < material->rule_count; i++) describe_rule(prose, material, &material->rules[i]);
}

static void describe_breaking(Prose *prose) {
    const silt_material *material = prose->subject;
    if (material->toughness == 0 && !material->rubble) return;
    bool is_unbreakable = material->toughness >= SILT_MAX_BLAST;
    prose_add(prose, is_unbreakable ? "No blast " : "A blast ");
    if (material->toughness > 0 && !is_unbreakable)
        prose_add(prose, "stronger than %s ", format_double(material->toughness).text);
    if (!material->rubble || is_unbreakable) {
        prose_add(prose, "breaks it");
    } else if (prose_names_empty(prose, material->rubble)) {
        prose_add(prose, "destroys it");
    } else {
        prose_add(prose, "breaks it into %s", material->rubble);
    }
    prose_end(prose, SILT_FACT_SUFFERS);
}

static void describe_effects_on_dots(Prose *prose) {
    const silt_material *material = prose->subject;
    if (silt_material_has_trait(material, SILT_TRAIT_HARMFUL)) {
        prose_add(prose, "It hurts the dots that touch it");
        prose_end(prose, SILT_FACT_DOES);
    }
    if (silt_material_has_trait(material, SILT_TRAIT_EDIBLE)) {
        prose_add(prose, "Grazing dots eat it, for ");
        add_number(prose, silt_property_find("nutrition"));
        prose_add(prose, " energy a cell");
        prose_end(prose, SILT_FACT_SUFFERS);
    }
}

typedef enum Reach { NOT_REACHED, REACHED_BY_KIND, REACHED_BY_NAME } Reach;

/* SILT_ANYTHING does not count, or such a rule would be told under every material. */
static Reach reach_of_selector(const silt_material *material, const char *selector) {
    if (is_name_of(selector, material)) return REACHED_BY_NAME;
    const bool is_family = names_equal(selector, silt_family_name(material->family));
    return is_family || silt_material_has_trait(material, selector) ? REACHED_BY_KIND : NOT_REACHED;
}

/* How a rule of another material comes to change or move the subject. */
static Reach reach_of_rule(const silt_material *subject, const silt_rule *rule) {
    const bool replaces = rule->recalls || (rule->other_becomes && !is_name_of(rule->other_becomes, subject));
    const bool moves = rule->swap || rule->has_carries || rule->sends_to || (rule->push > 0 && !rule->emits);
    if (!replaces && !moves && rule->warms_other == 0) return NOT_REACHED;
    Reach nearest = NOT_REACHED;
    for (size_t i = 0; i < rule_touching_count(rule); i++) {
        const Reach reach = reach_of_selector(subject, rule_touching(rule, i));
        if (reach > nearest) nearest = reach;
    }
    for (size_t i = 0; nearest != NOT_REACHED && i < rule->except.count; i++)
        if (reach_of_selector(subject, rule->except.items[i]) != NOT_REACHED) return NOT_REACHED;
    return nearest;
}

static void describe_rules_of_others(Prose *prose, Reach least) {
    for (const silt_material *actor = prose->materials; actor < prose->materials + prose->count; actor++)
        for (size_t i = 0; actor != prose->subject && i < actor->rule_count; i++)
            if (reach_of_rule(prose->subject, &actor->rules[i]) >= least) describe_rule(prose, actor, &actor->rules[i]);
}

static bool acts_on_kind(const silt_material *actor, const silt_material *subject) {
    for (size_t i = 0; actor != subject && !actor->hidden && i < actor->rule_count; i++)
        if (reach_of_rule(subject, &actor->rules[i]) == REACHED_BY_KIND) return true;
    return false;
}

static bool makes(const silt_material *maker, const silt_material *made) {
    bool found = ((maker->life[1] || maker->explosive > 0) && is_name_of(maker->leaves, made)) ||
                 is_name_of(maker->rubble, made);
    for (size_t i = 0; i < maker->threshold_count; i++) found |= is_name_of(maker->thresholds[i].becomes, made);
    for (size_t i = 0; i < maker->rule_count; i++)
        found |= is_name_of(maker->rules[i].becomes, made) || is_name_of(maker->rules[i].other_becomes, made) ||
                 is_name_of(maker->rules[i].emits, made);
    return found && maker != made;
}

/* A sentence that lists the materials that stand in some relation to the subject, if there are any. */
static void describe_related(Prose *prose, silt_fact_kind kind, const char *opening, const char *last_separator,
                             bool (*is_related)(const silt_material *material, const silt_material *subject)) {
    size_t count = 0;
    for (size_t id = 0; id < prose->count; id++) count += is_related(&prose->materials[id], prose->subject);
    if (!count) return;
    prose_add(prose, "%s", opening);
    for (size_t id = 0, index = 0; id < prose->count; id++)
        if (is_related(&prose->materials[id], prose->subject))
            prose_add_item(prose, prose->materials[id].name, index++, count, last_separator);
    prose_end(prose, kind);
}

static void describe_material(Prose *prose, bool is_brief) {
    const silt_material *material = prose->subject;
    /* The empty material has no numbers, and the rules about it are told with their own materials. */
    if (material == &prose->materials[SILT_EMPTY]) return;
    describe_numbers(prose);
    describe_conduction(prose);
    describe_optics(prose);
    describe_names(prose, "It is marked ", (silt_names){material->traits, material->trait_count}, " and ");
    describe_names(prose, "It is also called ", material->synonyms, " or ");
    describe_machine(prose);
    describe_behaviour(prose);
    describe_effects_on_dots(prose);
    describe_breaking(prose);
    describe_rules_of_others(prose, is_brief ? REACHED_BY_NAME : REACHED_BY_KIND);
    if (is_brief)
        describe_related(prose, SILT_FACT_SUFFERS, "Its family or traits bring it under the rules of ", " and ",
                         acts_on_kind);
    describe_related(prose, SILT_FACT_ORIGIN, "It comes from ", " or ", makes);
}

void silt_describe_material(const silt_material *materials, size_t count, silt_material_id id, silt_fact_function *tell,
                            void *user) {
    assert(materials && id < count && tell);
    describe_material(&(Prose){materials, &materials[id], count, tell, .user = user}, false);
}

void describe_material_briefly(const silt_material *materials, size_t count, silt_material_id id,
                               silt_fact_function *tell, void *user) {
    describe_material(&(Prose){materials, &materials[id], count, tell, .user = user}, true);
}
