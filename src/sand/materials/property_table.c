/* Every property of a material, once.
 *
 * To add a number, a switch or the name of a material, add a member to silt_material and a row here, with the save
 * format that brings it. A save holds the properties in the order of the rows and skips those that are newer than its
 * format, so a new row may go anywhere, but the existing rows must keep their order. */
#include "sand/materials/properties.h"

/* The key is the name of the member. */
#define ROW(member, kind, format, text)                                                                                \
    .key = #member, .offset = offsetof(silt_material, member), .type = SILT_PROPERTY_##kind, .since = (format),        \
    .help = (text)

enum {
    POWDER = 1 << SILT_FAMILY_POWDER,
    GAS = 1 << SILT_FAMILY_GAS,
    FLUIDS = 1 << SILT_FAMILY_LIQUID | 1 << SILT_FAMILY_GAS,
    STATIONARY = 1 << SILT_FAMILY_STATIC | 1 << SILT_FAMILY_ORGANIC,
    EVEN_EMPTY = (1 << SILT_FAMILY_COUNT) - 1
};

static const double densities[SILT_FAMILY_COUNT] = {
    [SILT_FAMILY_POWDER] = 1.5, [SILT_FAMILY_LIQUID] = 1,    [SILT_FAMILY_GAS] = 0.1,
    [SILT_FAMILY_STATIC] = 2.5, [SILT_FAMILY_ORGANIC] = 0.8,
};
static const double spreads[SILT_FAMILY_COUNT] = {[SILT_FAMILY_LIQUID] = 4, [SILT_FAMILY_GAS] = 3};

/* clang-format off */
const silt_property property_table[] = {
    {ROW(name, TEXT, 1, "Up to 127 bytes, in any script. Letter case is ignored."),
     .families = EVEN_EMPTY},
    {ROW(family, FAMILY, 1, "How it moves. A definition that gives a family starts afresh."),
     .families = EVEN_EMPTY},
    {ROW(group, TEXT, 1, "Its heading in the palette and in lists."),
     .families = EVEN_EMPTY},
    {ROW(help, TEXT, 1, "One line about it, for the player."),
     .families = EVEN_EMPTY},
    {ROW(synonyms, SYNONYMS, 3, "Other names by which a search, and a scene, finds it.")},
    {ROW(hidden, SWITCH, 3, "Whether it is a by-product, which the palette leaves out.")},
    {ROW(tip, TEXT, 3, "What a player might try with it.")},
    {ROW(appeal, INTEGER, 3, "The palette shows the highest of a group first."), .max = 100},
    {ROW(color, COLOR, 1, "A colour, a list of colours to pass through during its life, or a ramp."),
     .families = EVEN_EMPTY},
    {ROW(shade, SHADE, 1, "Each cell draws a brightness from this range, where 128 is the colour itself."),
     .min = 1, .max = 255},
    {ROW(density, NUMBER, 1, "The denser of two materials sinks. Water has 1."),
     .max = SILT_MAX_DENSITY, .initial_by_family = densities, .slider_max = 100, .logarithmic = true},
    {ROW(spread, INTEGER, 1, "How far a liquid or gas goes sideways in a tick."),
     .unit = "cells", .max = SILT_MAX_SPREAD, .initial_by_family = spreads, .families = FLUIDS},
    {ROW(traits, TRAITS, 1, "Words by which rules can name it, such as flammable or solid.")},
    {ROW(temperature, NUMBER, 1, "The temperature of a cell that is painted, or made by a rule."),
     .unit = "°C", .min = SILT_MIN_TEMPERATURE, .max = SILT_MAX_TEMPERATURE, .initial = 20},
    {ROW(viscosity, NUMBER, 1, "The chance that a cell skips a sideways or diagonal move."),
     .max = 1, .families = POWDER | FLUIDS},
    {ROW(repose, NUMBER, 3, "The slope at which a heap of it comes to rest."),
     .unit = "degrees", .min = 25, .max = 60, .initial = SILT_DEFAULT_REPOSE, .families = POWDER},
    {ROW(glow, NUMBER, 1, "The light that it gives in the Luminous look, besides that of its heat."),
     .max = 10},
    {ROW(conductivity, NUMBER, 1, "How readily heat passes through it. Between two cells, the lesser counts."),
     .max = 1, .initial = 0.1},
    {ROW(capacity, NUMBER, 3, "The heat that a cell takes to warm by a degree. Water takes 1."),
     .min = SILT_MIN_CAPACITY, .max = SILT_MAX_CAPACITY, .initial = 1, .slider_max = 5, .logarithmic = true},
    {ROW(expansion, NUMBER, 3, "The cells that a new cell of this gas would fill at the outside pressure."),
     .unit = "cells", .min = 1, .max = SILT_MAX_EXPANSION, .initial = 1, .families = GAS, .slider_max = 100},
    {ROW(cooling, NUMBER, 1, "The rate, each second, at which it closes the gap to the ambient temperature."),
     .max = SILT_MAX_COOLING, .initial = 0.2},
    {ROW(holds, SWITCH, 1, "Whether it keeps the temperature that it was made with.")},
    {ROW(emission, NUMBER, 1, "How fast it brings each neighbour toward its own temperature."),
     .unit = "°C a tick", .max = SILT_MAX_EMISSION, .slider_max = 100},
    {ROW(life, LIFE, 1, "How long a cell lasts: a number, or [least, most] to draw from."),
     .unit = "ticks", .max = SILT_MAX_LIFE, .if_unset = "no limit"},
    {ROW(leaves, MATERIAL, 1, "What it becomes when its life ends, or when it explodes."),
     .if_unset = "nothing"},
    {.key = "heat", .offset = offsetof(silt_material, thresholds), .type = SILT_PROPERTY_THRESHOLDS, .since = 1,
     .help = "Temperatures past which it becomes something else."},
    {ROW(rules, RULES, 1, "What it does to itself and to its neighbours.")},
    {ROW(explosive, NUMBER, 2, "How far the blast of one cell reaches."),
     .unit = "cells", .max = SILT_MAX_BLAST, .if_unset = "no blast"},
    {ROW(ignition, NUMBER, 2, "It explodes when it, or one of the eight cells around it, is hotter than this."),
     .unit = "°C", .max = SILT_MAX_TEMPERATURE, .if_unset = "250 °C", .needs = "explosive", .slider_max = 2000},
    {ROW(shrapnel, INTEGER, 2, "Further cells of what it leaves, which each cell throws as it explodes."),
     .unit = "cells", .max = SILT_MAX_SHRAPNEL, .needs = "explosive", .logarithmic = true},
    {ROW(fixed, SWITCH, 3, "Whether it never falls, and holds up what touches it."),
     .families = STATIONARY},
    {ROW(toughness, NUMBER, 2, "A static or organic cell breaks in a blast that still has more cells than this to go, or under a blow."),
     .max = SILT_MAX_DENSITY, .if_unset = "4 × density", .families = STATIONARY, .slider_max = 2 * SILT_MAX_BLAST},
    {ROW(rubble, MATERIAL, 2, "What a blast or a blow breaks it into."),
     .if_unset = "itself", .families = STATIONARY},
    {ROW(nutrition, NUMBER, 2, "The energy that a grazing dot gets from one cell, if it is edible."),
     .max = SILT_MAX_NUTRITION, .if_unset = "2", .needs_trait = SILT_TRAIT_EDIBLE, .slider_max = 50},
    {ROW(aux, INTEGER, 3, "The counter of a new cell."),
     .max = 255},
    {ROW(directed, SWITCH, 3, "Whether its aux is the way that it faces: 0 right, 64 down, 128 left and 192 up.")},
    {ROW(resistance, NUMBER, 3, "From one face of a cell to the opposite one."),
     .unit = "ohms", .max = SILT_MAX_RESISTANCE, .if_unset = "an insulator", .slider_max = 1e6, .logarithmic = true},
    {ROW(voltage, NUMBER, 3, "It is held at this, with no resistance of its own."),
     .unit = "volts", .min = -SILT_MAX_VOLTAGE, .max = SILT_MAX_VOLTAGE, .slider_max = 240,
     .given_offset = offsetof(silt_material, has_voltage)},
    {ROW(crosses, SWITCH, 3, "Whether a patch of it joins each wire to the one opposite, so that two pass each other."),
     .needs = "resistance"},
    {ROW(one_way, SWITCH, 3, "Whether current passes only the way that it faces."),
     .needs = "directed"},
    {ROW(toggles, SWITCH, 3, "Whether it is a part that a click turns on and off."),
     .families = STATIONARY},
    {ROW(delay, INTEGER, 3, "How long a part takes to turn on or off."),
     .unit = "ticks", .max = SILT_MAX_DELAY, .families = STATIONARY},
    {ROW(motor, NUMBER, 3, "It turns the nearest hinge, and is turned by it. This is its voltage at one radian a second."),
     .unit = "volts", .min = -1000, .max = 1000, .if_unset = "no motor", .families = STATIONARY, .needs = "resistance",
     .slider_max = 50},
    {ROW(ray, INTEGER, 3, "It flies straight at this speed, and tries its rules on each cell that it meets."),
     .unit = "cells a tick", .max = SILT_MAX_RAY_SPEED, .if_unset = "no ray", .families = GAS},
    {ROW(refraction, NUMBER, 3, "Its index of refraction, if light passes it. For a ray: how much it is bent, where light has 1."),
     .max = 5, .if_unset = "opaque"},
};
/* clang-format on */

_Static_assert(LENGTH(property_table) <= MAX_PROPERTIES, "raise MAX_PROPERTIES");

size_t silt_property_count(void) { return LENGTH(property_table); }
