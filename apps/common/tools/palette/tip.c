/* What to try with a material whose definition does not say. It promises only what needs no further condition. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/tools/palette/palette.h"

enum { MOST_SENTENCES = 3 };

static const double default_ignition = 250; /* see silt_material */

typedef struct Writer {
    Tip tip;
    int sentences;
} Writer;

__attribute__((format(printf, 2, 3))) static void say(Writer *writer, const char *format, ...) {
    char *text = writer->tip.text;
    size_t used = strlen(text);
    if (writer->sentences == MOST_SENTENCES || used + 2 >= sizeof writer->tip.text) return;
    if (writer->sentences++) text[used++] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, sizeof writer->tip.text - used, format, arguments);
    va_end(arguments);
}

static bool is_bounded(silt_interval interval) { return interval.has_above || interval.has_below; }

static bool needs_only_touch(const silt_rule *rule) {
    return rule->touching && rule->chance > 0 && !rule->sides && !rule->has_above && !rule->has_below &&
           !rule->has_aux && !rule->has_other_aux && !rule->crowd.of && !rule->except.count &&
           !is_bounded(rule->other_temperature) && !is_bounded(rule->voltage) && !is_bounded(rule->other_voltage) &&
           !is_bounded(rule->voltage_drop) && !is_bounded(rule->current) && !is_bounded(rule->light);
}

/* A rule may also name a family or a trait. */
static bool answers_to(const silt_material *material, const char *name) {
    return strcasecmp(material->name, name) == 0 || strcasecmp(silt_family_name(material->family), name) == 0 ||
           silt_material_has_trait(material, name);
}

/* The most appealing material in the palette that a rule's name stands for, or null. */
static const silt_material *example_of(const silt_world *world, const char *name, const silt_material *but) {
    const silt_material *best = NULL;
    for (size_t id = 1; id < silt_material_count(world); id++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)id);
        if (material != but && !material->hidden && answers_to(material, name) &&
            (!best || material->appeal > best->appeal))
            best = material;
    }
    return best;
}

/* Whether a cell that becomes `product` has changed, and if so, it says how. */
static bool say_change(Writer *writer, const silt_world *world, const char *partner, const char *changed,
                       const char *product) {
    if (!product || strcasecmp(product, changed) == 0) return false;
    if (silt_material_find(world, product) == SILT_EMPTY)
        say(writer, "Let it touch %s, and the %s vanishes.", partner, changed);
    else
        say(writer, "Let it touch %s, and the %s turns into %s.", partner, changed, product);
    return true;
}

static void say_own_rule(Writer *writer, const silt_world *world, const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++) {
        const silt_rule *rule = &material->rules[i];
        const silt_material *other = needs_only_touch(rule) ? example_of(world, rule->touching, material) : NULL;
        if (other && (say_change(writer, world, other->name, other->name, rule->other_becomes) ||
                      say_change(writer, world, other->name, material->name, rule->becomes)))
            return;
    }
}

static void say_rule_of_another(Writer *writer, const silt_world *world, const silt_material *material) {
    for (size_t id = 1; id < silt_material_count(world); id++) {
        const silt_material *other = silt_material_get(world, (silt_material_id)id);
        for (size_t i = 0; other != material && !other->hidden && i < other->rule_count; i++)
            if (needs_only_touch(&other->rules[i]) && answers_to(material, other->rules[i].touching) &&
                say_change(writer, world, other->name, material->name, other->rules[i].other_becomes))
                return;
    }
}

static void say_threshold(Writer *writer, const silt_world *world, const silt_material *material) {
    if (!material->threshold_count || material->holds) return;
    const silt_threshold *threshold = material->thresholds;
    const bool vanishes = silt_material_find(world, threshold->becomes) == SILT_EMPTY;
    say(writer, "%s %g °C, and it %s%s.", threshold->below ? "Cool it below" : "Heat it above", threshold->temperature,
        vanishes ? "vanishes" : "turns into ", vanishes ? "" : threshold->becomes);
}

static void say_family(Writer *writer, const silt_material *material) {
    switch (material->family) {
    case SILT_FAMILY_POWDER: say(writer, "Pour a heap of it, and blow it about with the Wind."); break;
    case SILT_FAMILY_LIQUID: say(writer, "Draw a bowl of stone, and fill it with this."); break;
    case SILT_FAMILY_GAS: say(writer, "Let some out, and stir it with the Wind."); break;
    default: say(writer, "Build with it, and try it against a Blast."); break;
    }
}

Tip palette_tip(const silt_world *world, silt_material_id id) {
    const silt_material *material = silt_material_get(world, id);
    Writer writer = {{""}, 0};
    if (material->tip && *material->tip) {
        say(&writer, "%s", material->tip);
        return writer.tip;
    }
    const double ignition = material->ignition != 0 ? material->ignition : default_ignition;
    if (material->explosive > 0) say(&writer, "Heat it above %g °C, and it explodes.", ignition);
    say_own_rule(&writer, world, material);
    say_rule_of_another(&writer, world, material);
    if (material->explosive == 0) say_threshold(&writer, world, material);
    if (!writer.sentences) say_family(&writer, material);
    return writer.tip;
}
