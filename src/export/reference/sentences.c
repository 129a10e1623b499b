/* A material's data, in plain words. */
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/number_text.h"
#include "scene/materials/traits.h"
#include "silt/reference.h"

/* What silt_material means by a zero. */
enum { USUAL_IGNITION = 250, USUAL_NUTRITION = 2 };

enum { MAX_LISTED = 12, ALL_SIDES = SILT_SIDE_UP | SILT_SIDE_DOWN | SILT_SIDE_LEFT | SILT_SIDE_RIGHT };

typedef struct Teller {
    const silt_material *materials, *subject;
    size_t count;
    silt_fact_function *tell;
    void *user;
    char text[(MAX_LISTED + 8) * SILT_MAX_NAME]; /* room for the longest list of the longest names */
    size_t length;
} Teller;

__attribute__((format(printf, 2, 3))) static void say(Teller *teller, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(teller->text + teller->length, sizeof teller->text - teller->length, format, arguments);
    va_end(arguments);
    teller->length += strlen(teller->text + teller->length);
}

static void end_sentence(Teller *teller, silt_fact_kind kind) {
    say(teller, ".");
    teller->tell(teller->user, kind, teller->text);
    teller->length = 0;
}

/* Item `index` of a list of `count`. A long list ends with how many more there are. */
static void say_item(Teller *teller, const char *name, size_t index, size_t count, const char *last_joint) {
    if (index < MAX_LISTED) say(teller, "%s%s", !index ? "" : index + 1 == count ? last_joint : ", ", name);
    if (index == MAX_LISTED) say(teller, "%s%zu more", last_joint, count - index);
}

static bool is(const char *name, const silt_material *material) { return name && names_equal(name, material->name); }

static bool is_nothing(const Teller *teller, const char *name) {
    return !name || is(name, &teller->materials[SILT_EMPTY]);
}

static bool is_material(const Teller *teller, const char *name) {
    for (size_t id = 0; id < teller->count; id++)
        if (is(name, &teller->materials[id])) return true;
    return false;
}

static bool is_of_sort(const silt_material *material, const char *sort) {
    return is(sort, material) || family_named(sort) == material->family || silt_material_has_trait(material, sort);
}

static void say_sort(Teller *teller, const char *sort) {
    if (is_nothing(teller, sort))
        say(teller, "empty space");
    else if (is_material(teller, sort))
        say(teller, "%s", sort);
    else
        say(teller, family_named(sort) == SILT_FAMILY_COUNT ? "anything marked %s" : "any %s material", sort);
}

static void say_range(Teller *teller, const int range[2]) {
    say(teller, "%d", range[0]);
    if (range[1] != range[0]) say(teller, " to %d", range[1]);
}

static void say_chance(Teller *teller, double chance) {
    if (chance < 1) say(teller, " (%s%% a tick)", format_double(100 * chance).text);
}

static void say_becoming(Teller *teller, const char *name) {
    if (is_nothing(teller, name))
        say(teller, "vanishes");
    else
        say(teller, "turns into %s", name);
}

static void tell_numbers(Teller *teller) {
    const silt_material *material = teller->subject;
    say(teller, "Family %s, density %s", silt_family_name(material->family), format_double(material->density).text);
    if (material->family == SILT_FAMILY_LIQUID || material->family == SILT_FAMILY_GAS)
        say(teller, ", spread %d", material->spread);
    if (material->viscosity > 0) say(teller, ", viscosity %s", format_double(material->viscosity).text);
    say(teller, ", conductivity %s", format_double(material->conductivity).text);
    if (!material->holds) say(teller, ", cooling %s", format_double(material->cooling).text);
    if (material->glow > 0) say(teller, ", glow %s", format_double(material->glow).text);
    end_sentence(teller, SILT_FACT_NUMBERS);

    say(teller, "It %s at %s °C", material->holds ? "stays" : "starts", format_double(material->temperature).text);
    if (material->emission > 0)
        say(teller, ", and brings each neighbour toward its own temperature by %s °C a tick",
            format_double(material->emission).text);
    end_sentence(teller, SILT_FACT_NUMBERS);

    if (!material->trait_count) return;
    say(teller, "It is marked ");
    for (size_t i = 0; i < material->trait_count; i++)
        say_item(teller, material->traits[i], i, material->trait_count, " and ");
    end_sentence(teller, SILT_FACT_NUMBERS);
}

static void say_sides(Teller *teller, unsigned sides) {
    static const char *const words[] = {"above", "below", "left of", "right of"};
    const unsigned sideways = SILT_SIDE_LEFT | SILT_SIDE_RIGHT;
    if (!sides || sides == ALL_SIDES) return;
    bool beside = (sides & sideways) == sideways;
    if (beside) sides &= ~(unsigned)SILT_SIDE_RIGHT;
    const char *joint = "";
    for (size_t i = 0; i < LENGTH(words); i++) {
        if (!(sides >> i & 1)) continue;
        say(teller, "%s %s", joint, beside && 1U << i == SILT_SIDE_LEFT ? "beside" : words[i]);
        joint = " or";
    }
    say(teller, " it");
}

/* As in "at least 2 of the 8 cells around it hold water". */
static void say_crowd(Teller *teller, const silt_crowd *crowd) {
    enum { AROUND = 8 };
    int least = crowd->count[0], most = crowd->count[1];
    bool is_open_ended = least > 0 && most == AROUND;
    if (least == most && (least == 0 || least == AROUND))
        say(teller, least ? "all" : "none");
    else if (least == most || least == 0)
        say(teller, "%s %d", least ? "exactly" : "at most", most);
    else if (is_open_ended)
        say(teller, "at least %d", least);
    else
        say(teller, "%d to %d", least, most);
    say(teller, " of the %d cells around %s %s ", AROUND, crowd->around_other ? "that neighbour" : "it",
        (is_open_ended ? least : most) > 1 ? "hold" : "holds");
    say_sort(teller, crowd->of);
}

/* What must hold beside the touch, as in ", if it is above 80 °C and its aux is 3". */
static void say_conditions(Teller *teller, const silt_rule *rule) {
    const char *joint = ", if";
    if (rule->has_above || rule->has_below) {
        say(teller, "%s it is", joint);
        if (rule->has_above) say(teller, " above %s%s", format_double(rule->above).text, rule->has_below ? " and" : "");
        if (rule->has_below) say(teller, " below %s", format_double(rule->below).text);
        say(teller, " °C");
        joint = " and";
    }
    if (rule->has_aux) {
        say(teller, "%s its aux is ", joint);
        say_range(teller, rule->aux);
        joint = " and";
    }
    if (rule->crowd.of) {
        say(teller, "%s ", joint);
        say_crowd(teller, &rule->crowd);
    }
}

/* The verbs of a rule, whose subject is `actor`. */
static void say_deeds(Teller *teller, const silt_material *actor, const silt_rule *rule) {
    const char *joint = "";
    if (rule->other_becomes) {
        if (is_nothing(teller, rule->other_becomes))
            say(teller, "removes that");
        else
            say(teller,
                rule->touching && is_nothing(teller, rule->touching) ? "fills that with %s" : "turns that into %s",
                rule->other_becomes);
        joint = " and ";
    }
    if (rule->becomes) {
        say(teller, "%s", joint);
        if (is(rule->becomes, actor))
            say(teller, "starts afresh");
        else
            say_becoming(teller, rule->becomes);
        joint = " and ";
    }
    if (rule->swap) say(teller, "%schanges places with that", joint);
    if (rule->has_temperature) say(teller, ", at %s °C", format_double(rule->temperature).text);
    if (rule->has_add_aux) say(teller, ", passing on its aux");
    if (rule->has_add_aux && rule->add_aux) say(teller, " %+d", rule->add_aux);
}

/* `touched` is the name to give the neighbour, or null if there is none. */
static void tell_rule(Teller *teller, const silt_material *actor, const silt_rule *rule, const char *touched) {
    bool own = actor == teller->subject;
    if (touched) {
        say(teller, "Where %s touches ", own ? "it" : actor->name);
        say_sort(teller, touched);
        say_sides(teller, rule->sides);
    }
    say(teller, touched ? ", it " : "It ");
    say_deeds(teller, actor, rule);
    say_conditions(teller, rule);
    say_chance(teller, rule->chance);
    end_sentence(teller, own ? SILT_FACT_DOES : SILT_FACT_SUFFERS);
}

static void tell_explosion(Teller *teller) {
    const silt_material *material = teller->subject;
    say(teller, "It explodes above %s °C",
        format_double(material->ignition > 0 ? material->ignition : USUAL_IGNITION).text);
    if (material->life[1]) {
        say(teller, ", or after ");
        say_range(teller, material->life);
        say(teller, material->life[1] == 1 ? " tick" : " ticks");
    }
    say(teller, ", with a strength of %s, and ", format_double(material->explosive).text);
    say_becoming(teller, material->leaves);
    if (material->shrapnel && !is_nothing(teller, material->leaves))
        say(teller, ", of which it throws %d more %s", material->shrapnel, material->shrapnel == 1 ? "cell" : "cells");
    end_sentence(teller, SILT_FACT_DOES);
}

static void tell_deeds(Teller *teller) {
    const silt_material *material = teller->subject;
    if (material->explosive > 0) {
        tell_explosion(teller);
    } else if (material->life[1]) {
        say(teller, "After ");
        say_range(teller, material->life);
        say(teller, material->life[1] == 1 ? " tick it " : " ticks it ");
        say_becoming(teller, material->leaves);
        end_sentence(teller, SILT_FACT_DOES);
    }
    for (size_t i = 0; i < material->threshold_count; i++) {
        const silt_threshold *threshold = &material->thresholds[i];
        say(teller, "%s %s °C it ", threshold->below ? "Below" : "Above", format_double(threshold->temperature).text);
        say_becoming(teller, threshold->becomes);
        say_chance(teller, threshold->chance);
        end_sentence(teller, SILT_FACT_DOES);
    }
    for (size_t i = 0; i < material->rule_count; i++)
        tell_rule(teller, material, &material->rules[i], material->rules[i].touching);
}

static void tell_breaking(Teller *teller) {
    const silt_material *material = teller->subject;
    if (material->toughness == 0 && !material->rubble) return;
    bool is_unbreakable = material->toughness >= SILT_MAX_BLAST;
    say(teller, is_unbreakable ? "No blast " : "A blast ");
    if (material->toughness > 0 && !is_unbreakable)
        say(teller, "stronger than %s ", format_double(material->toughness).text);
    if (!material->rubble || is_unbreakable) {
        say(teller, "breaks it");
    } else if (is_nothing(teller, material->rubble)) {
        say(teller, "destroys it");
    } else {
        say(teller, "breaks it into %s", material->rubble);
    }
    end_sentence(teller, SILT_FACT_SUFFERS);
}

static void tell_of_dots(Teller *teller) {
    const silt_material *material = teller->subject;
    if (silt_material_has_trait(material, SILT_TRAIT_HARMFUL)) {
        say(teller, "It hurts the dots that touch it");
        end_sentence(teller, SILT_FACT_DOES);
    }
    if (silt_material_has_trait(material, SILT_TRAIT_EDIBLE)) {
        say(teller, "Grazing dots eat it, for %s energy a cell",
            format_double(material->nutrition > 0 ? material->nutrition : USUAL_NUTRITION).text);
        end_sentence(teller, SILT_FACT_SUFFERS);
    }
}

static void tell_sufferings(Teller *teller) {
    for (const silt_material *actor = teller->materials; actor < teller->materials + teller->count; actor++)
        for (size_t i = 0; actor != teller->subject && i < actor->rule_count; i++) {
            const silt_rule *rule = &actor->rules[i];
            bool changes = rule->swap || (rule->other_becomes && !is(rule->other_becomes, teller->subject));
            if (changes && rule->touching && is_of_sort(teller->subject, rule->touching))
                tell_rule(teller, actor, rule, teller->subject->name);
        }
}

static bool makes(const silt_material *maker, const silt_material *made) {
    bool found = ((maker->life[1] || maker->explosive > 0) && is(maker->leaves, made)) || is(maker->rubble, made);
    for (size_t i = 0; i < maker->threshold_count; i++) found |= is(maker->thresholds[i].becomes, made);
    for (size_t i = 0; i < maker->rule_count; i++)
        found |= is(maker->rules[i].becomes, made) || is(maker->rules[i].other_becomes, made);
    return found && maker != made;
}

static void tell_origin(Teller *teller) {
    size_t count = 0;
    for (size_t id = 0; id < teller->count; id++) count += makes(&teller->materials[id], teller->subject);
    if (!count) return;
    say(teller, "It comes from ");
    for (size_t id = 0, index = 0; id < teller->count; id++)
        if (makes(&teller->materials[id], teller->subject))
            say_item(teller, teller->materials[id].name, index++, count, " or ");
    end_sentence(teller, SILT_FACT_ORIGIN);
}

void silt_describe_material(const silt_material *materials, size_t count, silt_material_id id, silt_fact_function *tell,
                            void *user) {
    assert(materials && id < count && tell);
    if (id == SILT_EMPTY) return; /* it has no numbers, and all that is said of it is said of what fills it */
    Teller teller = {.materials = materials, .subject = &materials[id], .count = count, .tell = tell, .user = user};
    tell_numbers(&teller);
    tell_deeds(&teller);
    tell_of_dots(&teller);
    tell_breaking(&teller);
    tell_sufferings(&teller);
    tell_origin(&teller);
}
