/* A material's data, in plain words. */
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/number_text.h"
#include "sand/materials/properties.h"
#include "scene/materials/rule.h"
#include "scene/materials/traits.h"
#include "silt/reference.h"

enum { MAX_LISTED = 12, ALL_SIDES = SILT_SIDE_UP | SILT_SIDE_DOWN | SILT_SIDE_LEFT | SILT_SIDE_RIGHT };

typedef struct Writer {
    const silt_material *materials;
    const silt_material *subject; /* the one that is described */
    size_t count;
    silt_fact_function *tell;
    void *user;
    char text[(MAX_LISTED + 8) * SILT_MAX_NAME]; /* room for the longest list of the longest names */
    size_t length;
} Writer;

__attribute__((format(FORMAT_DIALECT, 2, 3))) static void append(Writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(writer->text + writer->length, sizeof writer->text - writer->length, format, arguments);
    va_end(arguments);
    writer->length += strlen(writer->text + writer->length);
}

static void end_sentence(Writer *writer, silt_fact_kind kind) {
    append(writer, ".");
    writer->tell(writer->user, kind, writer->text);
    writer->length = 0;
}

/* Item `index` of a list of `count`. A long list ends with how many more there are. */
static void append_item(Writer *writer, const char *name, size_t index, size_t count, const char *last_separator) {
    const char *separator = index + 1 == count ? last_separator : ", ";
    if (index < MAX_LISTED) append(writer, "%s%s", index ? separator : "", name);
    if (index == MAX_LISTED) append(writer, "%s%zu more", last_separator, count - index);
}

static bool is_name_of(const char *name, const silt_material *material) {
    return name && names_equal(name, material->name);
}

static bool names_empty(const Writer *writer, const char *name) {
    return !name || is_name_of(name, &writer->materials[SILT_EMPTY]);
}

static bool is_material(const Writer *writer, const char *name) {
    for (size_t id = 0; id < writer->count; id++)
        if (is_name_of(name, &writer->materials[id])) return true;
    return false;
}

static bool matches(const silt_material *material, const char *selector) {
    return is_name_of(selector, material) || family_named(selector) == material->family ||
           silt_material_has_trait(material, selector);
}

static void append_selector(Writer *writer, const char *selector) {
    if (names_empty(writer, selector))
        append(writer, "empty space");
    else if (is_material(writer, selector))
        append(writer, "%s", selector);
    else
        append(writer, family_named(selector) == SILT_FAMILY_COUNT ? "anything marked %s" : "any %s material",
               selector);
}

static void append_range(Writer *writer, const int range[2]) {
    append(writer, "%d", range[0]);
    if (range[1] != range[0]) append(writer, " to %d", range[1]);
}

static void append_chance(Writer *writer, double chance) {
    if (chance < 1) append(writer, " (%s%% a tick)", format_double(100 * chance).text);
}

static void append_change(Writer *writer, const char *name) {
    if (names_empty(writer, name))
        append(writer, "vanishes");
    else
        append(writer, "turns into %s", name);
}

/* A number with its unit, or what its 0 stands for. A count has no unit, which would read "1 cells". */
static void append_number(Writer *writer, const silt_property *property) {
    double value = silt_property_get(property, writer->subject);
    if (value == 0 && property->if_unset) {
        append(writer, "%s", property->if_unset);
        return;
    }
    append(writer, "%s", format_double(value).text);
    if (property->unit && property->type != SILT_PROPERTY_INTEGER) append(writer, " %s", property->unit);
}

/* The first sentence lists every plain property but these, which later sentences put in words. */
static bool has_own_sentence(const silt_property *property) {
    static const char *const keys[] = {"temperature", "holds",     "emission", "leaves",    "explosive", "ignition",
                                       "shrapnel",    "toughness", "rubble",   "nutrition", "expansion"};
    for (size_t i = 0; i < LENGTH(keys); i++)
        if (strcmp(property->key, keys[i]) == 0) return true;
    return false;
}

/* As in ", viscosity 0.3". What is off, both here and by default, is left out. */
static void append_property(Writer *writer, const silt_property *property) {
    const silt_material *material = writer->subject;
    if (has_own_sentence(property) || !silt_property_applies(property, material)) return;
    if (material->holds && property->offset == offsetof(silt_material, cooling)) return;
    if (property->type == SILT_PROPERTY_MATERIAL && silt_property_get_text(property, material))
        append(writer, ", %s %s", property->key, silt_property_get_text(property, material));
    if (!property_is_numeric(property)) return;
    bool is_off = silt_property_get(property, material) == 0;
    if (is_off && property->initial == 0 && !property->initial_by_family) return;
    if (property->type == SILT_PROPERTY_SWITCH) {
        append(writer, ", %s%s", is_off ? "not " : "", property->key);
    } else {
        append(writer, ", %s ", property->key);
        append_number(writer, property);
    }
}

static void describe_numbers(Writer *writer) {
    const silt_material *material = writer->subject;
    append(writer, "Family %s", silt_family_name(material->family));
    for (size_t i = 0; i < silt_property_count(); i++) append_property(writer, silt_property_at(i));
    end_sentence(writer, SILT_FACT_NUMBERS);

    append(writer, "It %s at %s °C", material->holds ? "stays" : "starts", format_double(material->temperature).text);
    if (material->emission > 0)
        append(writer, ", and brings each neighbour toward its own temperature by %s °C a tick",
               format_double(material->emission).text);
    end_sentence(writer, SILT_FACT_NUMBERS);

    if (material->family == SILT_FAMILY_GAS && material->expansion > 1) {
        append(writer, "A new cell of it would fill %s cells at the outside pressure",
               format_double(material->expansion).text);
        end_sentence(writer, SILT_FACT_NUMBERS);
    }

    if (!material->trait_count) return;
    append(writer, "It is marked ");
    for (size_t i = 0; i < material->trait_count; i++)
        append_item(writer, material->traits[i], i, material->trait_count, " and ");
    end_sentence(writer, SILT_FACT_NUMBERS);
}

static void append_sides(Writer *writer, unsigned sides) {
    static const char *const words[] = {"above", "below", "left of", "right of"};
    const unsigned sideways = SILT_SIDE_LEFT | SILT_SIDE_RIGHT;
    if (!sides || sides == ALL_SIDES) return;
    bool beside = (sides & sideways) == sideways;
    if (beside) sides &= ~(unsigned)SILT_SIDE_RIGHT;
    const char *separator = "";
    for (size_t i = 0; i < LENGTH(words); i++) {
        if (!(sides >> i & 1)) continue;
        append(writer, "%s %s", separator, beside && 1U << i == SILT_SIDE_LEFT ? "beside" : words[i]);
        separator = " or";
    }
    append(writer, " it");
}

/* As in "at least 2 of the 8 cells around it hold water". */
static void append_crowd(Writer *writer, const silt_crowd *crowd) {
    enum { AROUND = 8 };
    int least = crowd->count[0];
    int most = crowd->count[1];
    bool is_open_ended = least > 0 && most == AROUND;
    if (least == most && (least == 0 || least == AROUND))
        append(writer, least ? "all" : "none");
    else if (least == most || least == 0)
        append(writer, "%s %d", least ? "exactly" : "at most", most);
    else if (is_open_ended)
        append(writer, "at least %d", least);
    else
        append(writer, "%d to %d", least, most);
    append(writer, " of the %d cells around %s %s ", AROUND, crowd->around_other ? "that neighbour" : "it",
           (is_open_ended ? least : most) > 1 ? "hold" : "holds");
    append_selector(writer, crowd->of);
}

/* The conditions of a rule other than `touching`, as in ", if it is above 80 °C and its aux is 3". */
static void append_conditions(Writer *writer, const silt_rule *rule) {
    const char *separator = ", if";
    if (rule->has_above || rule->has_below) {
        append(writer, "%s it is", separator);
        if (rule->has_above)
            append(writer, " above %s%s", format_double(rule->above).text, rule->has_below ? " and" : "");
        if (rule->has_below) append(writer, " below %s", format_double(rule->below).text);
        append(writer, " °C");
        separator = " and";
    }
    if (rule->has_aux) {
        append(writer, "%s its aux is ", separator);
        append_range(writer, rule->aux);
        separator = " and";
    }
    if (rule->crowd.of) {
        append(writer, "%s ", separator);
        append_crowd(writer, &rule->crowd);
    }
}

/* The verbs of a rule, whose subject is `actor`. */
static void append_actions(Writer *writer, const silt_material *actor, const silt_rule *rule) {
    const char *separator = "";
    if (rule->other_becomes) {
        if (names_empty(writer, rule->other_becomes))
            append(writer, "removes that");
        else
            append(writer,
                   rule->touching && names_empty(writer, rule->touching) ? "fills that with %s" : "turns that into %s",
                   rule->other_becomes);
        separator = " and ";
    }
    if (rule->becomes) {
        append(writer, "%s", separator);
        if (is_name_of(rule->becomes, actor))
            append(writer, "starts afresh");
        else
            append_change(writer, rule->becomes);
        separator = " and ";
    }
    if (rule->swap) append(writer, "%schanges places with that", separator);
    if (rule->has_temperature) append(writer, ", at %s °C", format_double(rule->temperature).text);
    if (rule->has_add_aux) append(writer, ", passing on its aux");
    if (rule->has_add_aux && rule->add_aux) append(writer, " %+d", rule->add_aux);
}

/* `touched` is the name to give the neighbour, or null if there is none. */
static void describe_rule(Writer *writer, const silt_material *actor, const silt_rule *rule, const char *touched) {
    bool own = actor == writer->subject;
    if (touched) {
        append(writer, "Where %s touches ", own ? "it" : actor->name);
        append_selector(writer, touched);
        append_sides(writer, rule->sides);
    }
    append(writer, touched ? ", it " : "It ");
    append_actions(writer, actor, rule);
    append_conditions(writer, rule);
    append_chance(writer, rule->chance);
    end_sentence(writer, own ? SILT_FACT_DOES : SILT_FACT_SUFFERS);
}

static void describe_explosion(Writer *writer) {
    const silt_material *material = writer->subject;
    append(writer, "It explodes above ");
    append_number(writer, silt_property_find("ignition"));
    if (material->life[1]) {
        append(writer, ", or after ");
        append_range(writer, material->life);
        append(writer, material->life[1] == 1 ? " tick" : " ticks");
    }
    append(writer, ", with a strength of %s, and ", format_double(material->explosive).text);
    append_change(writer, material->leaves);
    if (material->shrapnel && !names_empty(writer, material->leaves))
        append(writer, ", of which it throws %d more %s", material->shrapnel,
               material->shrapnel == 1 ? "cell" : "cells");
    end_sentence(writer, SILT_FACT_DOES);
}

/* A threshold that gives no latent heat has that of its way back. */
static double latent_heat_of(const Writer *writer, const silt_threshold *threshold) {
    for (size_t id = 0; threshold->latent == 0 && id < writer->count; id++) {
        if (!is_name_of(threshold->becomes, &writer->materials[id])) continue;
        const silt_threshold *back = threshold_way_back(writer->subject, threshold, &writer->materials[id]);
        if (back) return back->latent;
    }
    return threshold->latent;
}

static void describe_threshold(Writer *writer, const silt_threshold *threshold) {
    append(writer, "%s %s °C it ", threshold->below ? "Below" : "Above", format_double(threshold->temperature).text);
    append_change(writer, threshold->becomes);
    const double latent = latent_heat_of(writer, threshold);
    if (latent > 0)
        append(writer, ", once it has %s a latent heat of %s", threshold->below ? "given off" : "taken up",
               format_double(latent).text);
    append_chance(writer, threshold->chance);
    end_sentence(writer, SILT_FACT_DOES);
}

static void describe_behaviour(Writer *writer) {
    const silt_material *material = writer->subject;
    if (material->explosive > 0) {
        describe_explosion(writer);
    } else if (material->life[1]) {
        append(writer, "After ");
        append_range(writer, material->life);
        append(writer, material->life[1] == 1 ? " tick it " : " ticks it ");
        append_change(writer, material->leaves);
        end_sentence(writer, SILT_FACT_DOES);
    }
    if (material->fixed && property_suits_family(silt_property_find("fixed"), material->family)) {
        append(writer, "It never falls, and holds up what touches it");
        end_sentence(writer, SILT_FACT_DOES);
    }
    for (size_t i = 0; i < material->threshold_count; i++) describe_threshold(writer, &material->thresholds[i]);
    for (size_t i = 0; i < material->rule_count; i++)
        describe_rule(writer, material, &material->rules[i], material->rules[i].touching);
}

static void describe_breaking(Writer *writer) {
    const silt_material *material = writer->subject;
    if (material->toughness == 0 && !material->rubble) return;
    bool is_unbreakable = material->toughness >= SILT_MAX_BLAST;
    append(writer, is_unbreakable ? "No blast " : "A blast ");
    if (material->toughness > 0 && !is_unbreakable)
        append(writer, "stronger than %s ", format_double(material->toughness).text);
    if (!material->rubble || is_unbreakable) {
        append(writer, "breaks it");
    } else if (names_empty(writer, material->rubble)) {
        append(writer, "destroys it");
    } else {
        append(writer, "breaks it into %s", material->rubble);
    }
    end_sentence(writer, SILT_FACT_SUFFERS);
}

static void describe_effects_on_dots(Writer *writer) {
    const silt_material *material = writer->subject;
    if (silt_material_has_trait(material, SILT_TRAIT_HARMFUL)) {
        append(writer, "It hurts the dots that touch it");
        end_sentence(writer, SILT_FACT_DOES);
    }
    if (silt_material_has_trait(material, SILT_TRAIT_EDIBLE)) {
        append(writer, "Grazing dots eat it, for ");
        append_number(writer, silt_property_find("nutrition"));
        append(writer, " energy a cell");
        end_sentence(writer, SILT_FACT_SUFFERS);
    }
}

static void describe_rules_of_others(Writer *writer) {
    for (const silt_material *actor = writer->materials; actor < writer->materials + writer->count; actor++)
        for (size_t i = 0; actor != writer->subject && i < actor->rule_count; i++) {
            const silt_rule *rule = &actor->rules[i];
            bool changes = rule->swap || (rule->other_becomes && !is_name_of(rule->other_becomes, writer->subject));
            if (changes && rule->touching && matches(writer->subject, rule->touching))
                describe_rule(writer, actor, rule, writer->subject->name);
        }
}

static bool makes(const silt_material *maker, const silt_material *made) {
    bool found = ((maker->life[1] || maker->explosive > 0) && is_name_of(maker->leaves, made)) ||
                 is_name_of(maker->rubble, made);
    for (size_t i = 0; i < maker->threshold_count; i++) found |= is_name_of(maker->thresholds[i].becomes, made);
    for (size_t i = 0; i < maker->rule_count; i++)
        found |= is_name_of(maker->rules[i].becomes, made) || is_name_of(maker->rules[i].other_becomes, made);
    return found && maker != made;
}

static void describe_origin(Writer *writer) {
    size_t count = 0;
    for (size_t id = 0; id < writer->count; id++) count += makes(&writer->materials[id], writer->subject);
    if (!count) return;
    append(writer, "It comes from ");
    for (size_t id = 0, index = 0; id < writer->count; id++)
        if (makes(&writer->materials[id], writer->subject))
            append_item(writer, writer->materials[id].name, index++, count, " or ");
    end_sentence(writer, SILT_FACT_ORIGIN);
}

void silt_describe_material(const silt_material *materials, size_t count, silt_material_id id, silt_fact_function *tell,
                            void *user) {
    assert(materials && id < count && tell);
    if (id == SILT_EMPTY) return; /* it has no numbers, and the rules about it are told with their own materials */
    Writer writer = {.materials = materials, .subject = &materials[id], .count = count, .tell = tell, .user = user};
    describe_numbers(&writer);
    describe_behaviour(&writer);
    describe_effects_on_dots(&writer);
    describe_breaking(&writer);
    describe_rules_of_others(&writer);
    describe_origin(&writer);
}
