#include "export/reference/rule_sentences.h"

#include <math.h>

#include "core/number_text.h"
#include "sand/materials/rule_keys.h"
#include "scene/materials/traits.h"

enum { ALL_SIDES = SILT_SIDE_UP | SILT_SIDE_DOWN | SILT_SIDE_LEFT | SILT_SIDE_RIGHT };

/* Clauses that are joined by "and". */
typedef struct Clauses {
    Prose *prose;
    const char *next; /* goes before the next one */
} Clauses;

static Prose *clause(Clauses *clauses) {
    prose_add(clauses->prose, "%s", clauses->next);
    clauses->next = " and ";
    return clauses->prose;
}

static bool is_material(const Prose *prose, const char *name) {
    for (size_t id = 0; id < prose->count; id++)
        if (is_name_of(name, &prose->materials[id])) return true;
    return false;
}

static void add_selector(Prose *prose, const char *selector) {
    if (prose_names_empty(prose, selector))
        prose_add(prose, "empty space");
    else if (names_equal(selector, SILT_ANYTHING) || is_material(prose, selector))
        prose_add(prose, "%s", selector);
    else
        prose_add(prose, family_named(selector) == SILT_FAMILY_COUNT ? "anything marked %s" : "any %s material",
                  selector);
}

static void add_touched(Prose *prose, const silt_rule *rule) {
    const size_t count = rule_touching_count(rule);
    for (size_t i = 0; i < count; i++)
        if (prose_begin_item(prose, i, count, " or ")) add_selector(prose, rule_touching(rule, i));
    if (!rule->except.count) return;
    prose_add(prose, " (but not ");
    for (size_t i = 0; i < rule->except.count; i++)
        if (prose_begin_item(prose, i, rule->except.count, " or ")) add_selector(prose, rule->except.items[i]);
    prose_add(prose, ")");
}

static void add_sides(Prose *prose, unsigned sides) {
    static const char *const words[] = {"above", "below", "left of", "right of", "ahead of", "behind"};
    const unsigned sideways = SILT_SIDE_LEFT | SILT_SIDE_RIGHT;
    if (!sides || (sides & ALL_SIDES) == ALL_SIDES) return;
    bool beside = (sides & sideways) == sideways;
    if (beside) sides &= ~(unsigned)SILT_SIDE_RIGHT;
    const char *separator = "";
    for (size_t i = 0; i < LENGTH(words); i++) {
        if (!(sides >> i & 1)) continue;
        prose_add(prose, "%s %s", separator, beside && 1U << i == SILT_SIDE_LEFT ? "beside" : words[i]);
        separator = " or";
    }
    prose_add(prose, " it");
}

/* As in "at least 2 of the 8 cells around it hold water". */
static void add_crowd(Prose *prose, const silt_crowd *crowd) {
    enum { AROUND = 8 };
    int least = crowd->count[0];
    int most = crowd->count[1];
    bool is_open_ended = least > 0 && most == AROUND;
    if (least == most && (least == 0 || least == AROUND))
        prose_add(prose, least ? "all" : "none");
    else if (least == most || least == 0)
        prose_add(prose, "%s %d", least ? "exactly" : "at most", most);
    else if (is_open_ended)
        prose_add(prose, "at least %d", least);
    else
        prose_add(prose, "%d to %d", least, most);
    prose_add(prose, " of the %d cells around %s %s ", AROUND, crowd->around_other ? "that neighbour" : "it",
              (is_open_ended ? least : most) > 1 ? "hold" : "holds");
    add_selector(prose, crowd->of);
}

/* As in "it is above 80 and below 100 °C". */
static void add_interval(Clauses *conditions, const char *what, silt_interval interval, const char *unit) {
    if (!interval.has_above && !interval.has_below) return;
    Prose *prose = clause(conditions);
    prose_add(prose, "%s is", what);
    if (interval.has_above)
        prose_add(prose, " above %s%s", format_double(interval.above).text, interval.has_below ? " and" : "");
    if (interval.has_below) prose_add(prose, " below %s", format_double(interval.below).text);
    prose_add(prose, "%s", unit);
}

/* The conditions of a rule other than `touching`, as in ", if it is above 80 °C and its aux is 3". */
static void add_conditions(Prose *prose, const silt_rule *rule, bool has_crowds) {
    Clauses conditions = {prose, ", if "};
    add_interval(&conditions, "it", (silt_interval){rule->has_above, rule->has_below, rule->above, rule->below}, " °C");
    add_interval(&conditions, "that neighbour", rule->other_temperature, " °C");
    add_interval(&conditions, "its voltage", rule->voltage, " V");
    add_interval(&conditions, "that neighbour's voltage", rule->other_voltage, " V");
    add_interval(&conditions, "its voltage less that neighbour's", rule->voltage_drop, " V");
    add_interval(&conditions, "its current", rule->current, " A");
    add_interval(&conditions, "the light on it", rule->light, "");
    if (rule->has_aux) {
        prose_add(clause(&conditions), "its aux is ");
        prose_add_range(prose, rule->aux);
    }
    if (rule->has_other_aux) {
        prose_add(clause(&conditions), "that neighbour's aux is ");
        prose_add_range(prose, rule->other_aux);
    }
    for (size_t i = 0; has_crowds && i < SILT_MAX_CROWDS; i++)
        if (rule_crowd(rule, i)->of) add_crowd(clause(&conditions), rule_crowd(rule, i));
}

static void add_new_cells(Clauses *actions, const silt_material *actor, const silt_rule *rule) {
    Prose *prose = actions->prose;
    const bool fills = rule_touching_count(rule) == 1 && prose_names_empty(prose, rule->touching);
    const char *other = rule->recalls ? "what it remembers" : rule->other_becomes;
    if (rule->other_becomes && prose_names_empty(prose, rule->other_becomes))
        prose_add(clause(actions), "removes that");
    else if (other)
        prose_add(clause(actions), fills ? "fills that with %s" : "turns that into %s", other);
    if (is_name_of(rule->becomes, actor))
        prose_add(clause(actions), "starts afresh");
    else if (rule->becomes)
        prose_add_change(clause(actions), rule->becomes);
    if (rule->copies) prose_add(clause(actions), "turns into the same as that");
    if (rule->emits) {
        const int count = rule->count ? rule->count : 1;
        prose_add(clause(actions), "emits %d %s of %s", count, count == 1 ? "cell" : "cells", rule->emits);
        if (actor->directed) prose_add(prose, " the way that it faces");
    }
}

static void add_moves(Clauses *actions, const silt_material *actor, const silt_rule *rule) {
    static const char *const turns[] = {[SILT_TURN_REFLECT] = "is reflected",
                                        [SILT_TURN_SCATTER] = "is scattered",
                                        [SILT_TURN_WANDER] = "changes its way a little"};
    Prose *prose = actions->prose;
    if (rule->swap) prose_add(clause(actions), "changes places with that");
    if (rule->push > 0) {
        if (!rule->emits)
            prose_add(clause(actions), "pushes that %s", actor->directed ? "the way that it faces" : "away");
        prose_add(prose, " at %s cells a second", format_double(rule->push).text);
    }
    if (rule->has_carries) prose_add(clause(actions), "takes that through to its far side");
    if (rule->has_carries && rule->carries > 0)
        prose_add(prose, " with a lift of %s cells", format_double(rule->carries).text);
    if (rule->sends_to) prose_add(clause(actions), "sends that to %s of the same aux", rule->sends_to);
    if (rule->turns != SILT_TURN_NONE) prose_add(clause(actions), "%s", turns[rule->turns]);
}

static void add_warming(Clauses *actions, const char *object, double degrees) {
    if (degrees == 0) return;
    prose_add(clause(actions), "%s%s by %s °C", degrees > 0 ? "warms" : "cools", object,
              format_double(fabs(degrees)).text);
}

/* The verbs of a rule, whose subject is `actor`. */
static void add_actions(Prose *prose, const silt_material *actor, const silt_rule *rule) {
    Clauses actions = {prose, ""};
    add_new_cells(&actions, actor, rule);
    const bool makes_cells = *actions.next;
    add_moves(&actions, actor, rule);
    if (makes_cells) {
        if (rule->has_temperature) prose_add(prose, ", at %s °C", format_double(rule->temperature).text);
        if (rule->has_add_aux) prose_add(prose, ", passing on its aux");
        if (rule->has_add_aux && rule->add_aux) prose_add(prose, " %+d", rule->add_aux);
        if (rule->has_set_aux) prose_add(prose, ", with an aux of %d", rule->set_aux);
    } else {
        if (rule->has_add_aux) prose_add(clause(&actions), "adds %d to its aux", rule->add_aux);
        if (rule->has_set_aux) prose_add(clause(&actions), "sets its aux to %d", rule->set_aux);
    }
    if (rule->remembers)
        prose_add(clause(&actions),
                  is_name_of(rule->touching, actor) ? "learns what that remembers" : "remembers that");
    add_warming(&actions, "", rule->warms);
    add_warming(&actions, " that", rule->warms_other);
    if (rule->explodes > 0)
        prose_add(clause(&actions), "sets off a blast of strength %s", format_double(rule->explodes).text);
    if (rule->turns_on) prose_add(clause(&actions), "is on");
    if (!*actions.next) prose_add(prose, "does nothing");
}

void describe_rule(Prose *prose, const silt_material *actor, const silt_rule *rule) {
    const bool own = actor == prose->subject;
    if (rule->touching) {
        prose_add(prose, "Where %s %s ", own ? "it" : actor->name, actor->ray ? "meets" : "touches");
        if (own)
            add_touched(prose, rule);
        else
            prose_add(prose, "%s", prose->subject->name);
        if (!actor->ray) add_sides(prose, rule->sides);
    }
    prose_add(prose, rule->touching ? ", it " : "It ");
    add_actions(prose, actor, rule);
    add_conditions(prose, rule, !actor->ray);
    prose_add_chance(prose, rule->chance);
    prose_end(prose, own ? SILT_FACT_DOES : SILT_FACT_SUFFERS);
}
