/* Every tunable, once. */
#include "world/tunables/table.h"

#include "core/memory.h"
#include "silt/dot.h"
#include "silt/sand.h"

/* The key is the path of the field in Settings, except with NUMBER_AT. */
#define ENTRY(field, type, ...)                                                                                        \
    { {#field, SILT_TUNABLE_##type, __VA_ARGS__}, offsetof(Settings, field) }
#define NUMBER(field, min, max, initial, unit, group, help)                                                            \
    ENTRY(field, NUMBER, min, max, {initial}, unit, group, help, NULL, false)
#define NUMBER_AT(key, field, min, max, initial, unit, group, help)                                                    \
    { {key, SILT_TUNABLE_NUMBER, min, max, {initial}, unit, group, help, NULL, false}, offsetof(Settings, field) }
#define WHOLE(field, min, max, initial, unit, group, help)                                                             \
    ENTRY(field, INTEGER, min, max, {initial}, unit, group, help, NULL, false)
#define SWITCH(field, initial, group, help) ENTRY(field, SWITCH, 0, 1, {initial}, "", group, help, NULL, false)
#define CHOICE(field, words, last, group, help) ENTRY(field, CHOICE, 0, last, {0}, "", group, help, words, false)
#define RANGE(field, min, max, least, most, unit, group, help)                                                         \
    ENTRY(field, RANGE, min, max, {least, most}, unit, group, help, NULL, false)

#define OF_ABILITY(name, number, field, type, max, initial, unit, help)                                                \
    {                                                                                                                  \
        {"dots." #name "." #field, SILT_TUNABLE_##type, 0, max, {initial}, unit, "abilities", help, NULL, false},      \
            offsetof(Settings, dots.ability[number].field)                                                             \
    }
#define ABILITY_ENTRIES(name, NAME, number, share_, cost_, unit, cooldown_)                                            \
    OF_ABILITY(name, number, enabled, SWITCH, 1, 1, "", "Whether any dot can " #name "."),                             \
        OF_ABILITY(name, number, share, NUMBER, 1, share_, "", "The share of new dots that can " #name "."),           \
        OF_ABILITY(name, number, cost, NUMBER, 100, cost_, unit, "What it costs to " #name "."),                       \
        OF_ABILITY(name, number, cooldown, NUMBER, 600, cooldown_, "s", "The wait before a dot can " #name " again."),

static const char *const edges[] = {"wall", "open", NULL};
static const char *const styles[] = {"classic", "luminous", "heat", "velocity", "pressure", "voltage", NULL};
static const char *const colorings[] = {"type", "mass", NULL};
static const char *const skies[] = {"night", "day", "dusk", "space", "cave", NULL};
static const char *const integrators[] = {"auto", "euler", "adaptive", NULL};
static const char *const solvers[] = {"auto", "direct", "tree", NULL};
static const char *const broadphases[] = {"auto", "pairs", "grid", NULL};

/* clang-format off */
const TunableEntry tunable_table[] = {
    ENTRY(sand.size, SIZE, 1, SILT_MAX_GRID, {300, 200}, "cells", "sand", "The width and height of the grid.", NULL, true),
    CHOICE(sand.edges, edges, SILT_EDGES_OPEN, "sand", "Walls hold all in; what leaves by an open edge is gone."),
    WHOLE(sand.speed, 1, 64, 1, "steps a tick", "sand", "Steps of the sand in each tick, for tall worlds."),
    NUMBER(sand.ambient, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, 20, "°C", "sand", "The temperature of the surroundings."),
    SWITCH(sand.flow, 1, "sand", "Whether matter has momentum, and air moves and presses. Off: the classic automaton, at one cell a step."),
    SWITCH(sand.cooling, 1, "sand", "Whether cells drift toward the ambient temperature."),
    SWITCH(sand.pressure, 1, "sand", "Whether connected liquid that is not flowing finds one level."),

    ENTRY(dots.size, SIZE, 1, SILT_MAX_WORLD, {800, 600}, "px", "world",
          "The width and height of the world. Beside sand, it is the grid's times the scale.", NULL, true),
    ENTRY(dots.scale, INTEGER, 1, 256, {4}, "px a cell", "world", "The size of a cell of sand.", NULL, true),
    ENTRY(dots.count, INTEGER, 0, SILT_MAX_DOTS, {50}, "dots", "world", "Random dots at the start.", NULL, true),
    WHOLE(dots.max_count, 0, SILT_MAX_DOTS, 0, "dots", "world", "Births stop here. 0 is one dot for each 480 px² of the world, and at least 1000 and four times the starting number."),
    RANGE(dots.mass, SILT_MIN_MASS, SILT_MAX_MASS, 1, 10, "", "world", "The masses of random dots. The middle is the reference mass."),
    RANGE(dots.radius, SILT_MIN_RADIUS, SILT_MAX_RADIUS, 5, 20, "px", "world", "The radii of random dots."),
    RANGE(dots.speed, 0, SILT_MAX_NUMBER, 0, 50, "px/s", "world", "The speeds of random dots."),
    SWITCH(dots.ecosystem, 1, "world", "Off: plain physics, with no energy, abilities, births or deaths. That is the default for a scene that only places dots."),
    NUMBER(dots.trail, 0, 600, 1, "s", "world", "How much of each dot's past is kept as its trail."),

    NUMBER(dots.gravity, 0, SILT_MAX_NUMBER, 100, "", "physics", "G, in F = G m1 m2 / r^2. 0 is off."),
    NUMBER(dots.damping, 0, 1, 0.995, "", "physics", "The share of a velocity that is kept in each tick. 1 is off, and is the default without the ecosystem."),
    NUMBER(dots.restitution, 0, 1, 0.8, "", "physics", "The share of the closing speed that a bounce gives back."),
    NUMBER(dots.friction, 0, 10, 0, "", "physics", "The coefficient of friction of dots on each other, the walls and the ground. It makes them spin."),
    NUMBER(dots.max_speed, 0, SILT_MAX_NUMBER, 100, "px/s", "physics", "The speed that a living dot can reach by its own effort, before vigour and bursts. Without the ecosystem it limits every speed, and the default is 0: no limit."),
    SWITCH(dots.collisions, 1, "physics", "Whether dots bounce off one another."),
    SWITCH(dots.walls, 1, "physics", "Whether dots bounce off the edges of the world."),
    SWITCH(dots.merge, 0, "physics", "Whether dots that touch become one."),
    NUMBER(dots.coulomb, 0, 1e12, 1e5, "", "physics", "k, in F = k q1 q2 / r^2."),
    NUMBER(dots.magnetism, 0, 1e15, 1e8, "", "physics", "k, in F = k moment1 moment2 / r^4."),
    NUMBER(dots.magnet_field, 0, 1e15, 1e6, "", "physics", "k, in B = k moment / r^3, which bends the charges near a magnet."),
    CHOICE(dots.integrator, integrators, SILT_INTEGRATOR_ADAPTIVE, "physics", "How dots are moved: by one step a tick, or by as many as accuracy needs. Auto is adaptive for a plain system of few bodies. The ecosystem and coupled sand always use euler."),
    CHOICE(dots.solver, solvers, SILT_SOLVER_TREE, "physics", "How gravity is summed: over all pairs, or by a tree. Auto goes by the number of dots."),
    NUMBER(dots.opening, 0.05, 0.9, 0.62, "", "physics", "How large a clump may look, as radius over distance, for the tree to take it whole."),
    CHOICE(dots.broadphase, broadphases, SILT_BROADPHASE_GRID, "physics", "How neighbours are found. It changes the speed, never the result."),
    SWITCH(dots.contact_events, 0, "physics", "Whether each bounce is reported as an event."),

    NUMBER(dots.energy.gain, 0, 1000, 6, "a second", "energy", "The ambient energy that a lone dot gets."),
    NUMBER(dots.energy.hunter_gain, 0, 1, 0, "", "energy", "The share of the gain that a type with a diet of 1 gets. At 0 it lives on prey alone."),
    NUMBER(dots.energy.crowding, 0, 100, 0.7, "", "energy", "The gain is divided by 1 plus this for each other dot in range."),
    NUMBER(dots.energy.rivalry, 0, 100, 2, "", "energy", "One of its own type crowds a dot this much more, times 1 less the type's flocking."),
    NUMBER(dots.energy.crowd_range, 0, 10000, 60, "px", "energy", "How near dots must be to share the gain."),
    NUMBER(dots.energy.upkeep, 0, 1000, 0.6, "a second", "energy", "What living costs a dot of mass 1."),
    NUMBER(dots.energy.hunter_upkeep, 0, 10, 0.3, "", "energy", "The share of the upkeep that a type with a diet of 1 pays, which lets it last between meals."),
    NUMBER(dots.energy.exponent, 0, 2, 0.66, "", "energy", "Upkeep grows as this power of the mass."),
    NUMBER(dots.energy.bulk, 0, 10, 1, "", "energy", "A dot pays upkeep on no less than this times the mass that is usual for its area."),
    NUMBER(dots.energy.capacity, 0.01, 10000, 10, "", "energy", "The energy that a unit of mass can hold, and is worth."),
    NUMBER(dots.energy.growth, 0, 1000, 3, "a second", "energy", "The energy that a full dot turns into mass."),
    NUMBER(dots.energy.burn, 0, 1000, 0.05, "a second", "energy", "The mass that a starving dot turns into energy."),
    NUMBER(dots.energy.least_mass, SILT_MIN_MASS, SILT_MAX_MASS, 0.5, "", "energy", "No dot starves, buds or splits to less than this."),
    NUMBER(dots.energy.hungry_below, 0, 1, 0.4, "of capacity", "energy", "Below this a dot hunts."),
    NUMBER(dots.energy.grow_above, 0, 1, 0.9, "of capacity", "energy", "Above about this a dot grows."),
    NUMBER(dots.energy.burn_below, 0, 1, 0.1, "of capacity", "energy", "Below about this a dot burns mass."),
    NUMBER(dots.energy.vigour_above, 0, 1, 0.8, "of capacity", "energy", "From about this to full, vigour rises from 1 to 2."),
    NUMBER(dots.energy.vigour_below, 0, 1, 0.3, "of capacity", "energy", "From about this to empty, vigour falls from 1 to 0.5."),
    NUMBER(dots.energy.variation, 0, 0.5, 0.04, "of capacity", "energy", "How far those four thresholds differ from dot to dot."),

    NUMBER(dots.sight.range, 0, 1000, 5, "radii", "behaviour", "How far a full dot sees. An empty one sees half as far."),
    NUMBER(dots.sight.prey_ratio, 1.01, 100, 1.25, "", "behaviour", "How many times a prey's radius an eater's must be."),
    NUMBER(dots.wander.speed, 0, 10000, 35, "px/s", "behaviour", "The speed at which an idle dot tries to swim, times its vigour."),
    NUMBER(dots.wander.agility, 0, 30, 1, "a second", "behaviour", "How quickly an idle dot takes up its course. 0 lets it drift."),
    NUMBER(dots.wander.turning, 0, 10, 0.8, "", "behaviour", "How much an idle dot's course curves."),
    NUMBER(dots.wander.flocking, 0, 100, 2, "", "behaviour", "How strongly types flock, or keep apart."),
    NUMBER(dots.offspring.keep_ability, 0, 1, 0.9, "", "behaviour", "The chance that a child has an ability of its parent's."),
    NUMBER(dots.offspring.gain_ability, 0, 1, 0.4, "", "behaviour", "Times an ability's share, the chance of one that its parent lacks."),
    NUMBER(dots.offspring.change_type, 0, 1, 0.25, "", "behaviour", "The chance that a child's type is drawn afresh. A hunter's child keeps its type."),
    NUMBER(dots.offspring.push, 0, 10000, 40, "px/s", "behaviour", "The speed at which parent and child part."),

    ABILITIES(ABILITY_ENTRIES)
    NUMBER(dots.burst.boost, 1, 10, 1.5, "", "abilities", "What a burst multiplies the velocity by."),
    NUMBER(dots.burst.ceiling, 1, 10, 2, "", "abilities", "What a burst multiplies the speed ceiling by."),
    NUMBER(dots.burst.duration, 0, 600, 3, "s", "abilities", "How long the ceiling stays raised."),
    NUMBER(dots.phase.alarm, 0, 1, 0.4, "of sight", "abilities", "How near a threat must come for a dot to phase."),
    NUMBER(dots.phase.duration, 0, 600, 2, "s", "abilities", "How long a dot passes through others."),
    NUMBER(dots.flee.force, 0, 1e6, 250, "px/s²", "abilities", "The acceleration of a fleeing dot of the reference mass."),
    NUMBER(dots.chase.force, 0, 1e6, 200, "px/s²", "abilities", "The acceleration of a chasing dot of the reference mass."),
    NUMBER(dots.eat.mass_taken, 0, 1, 0.85, "", "abilities", "The share of a prey's mass that its eater gets."),
    NUMBER(dots.eat.energy_taken, 0, 1, 0.9, "", "abilities", "The share of a prey's energy that its eater gets."),
    NUMBER(dots.eat.learning, 0, 1, 0.1, "", "abilities", "The chance of gaining each of a prey's abilities."),
    NUMBER(dots.breed.above, 0, 1, 0.8, "of capacity", "abilities", "Above this a dot breeds."),
    NUMBER(dots.breed.mature, 0, 1000, 0.5, "", "abilities", "A dot breeds only above this times the reference mass."),
    RANGE(dots.breed.child_mass, 0.01, 0.99, 0.2, 0.4, "", "abilities", "The share of its mass that a parent gives."),
    RANGE(dots.breed.child_energy, 0.01, 0.99, 0.3, 0.6, "", "abilities", "The share of the energy left that a parent gives."),
    NUMBER(dots.split.above, 0, 1, 0.4, "of capacity", "abilities", "Above this a heavy dot splits."),
    NUMBER(dots.split.heavy, 0, 1000, 0.7, "", "abilities", "A dot is heavy above this times the greatest starting mass."),
    NUMBER(dots.split.giant, 0, 1000, 2, "", "abilities", "Above this times the greatest starting mass, a dot splits as soon as it can pay."),
    NUMBER(dots.split.cost_cap, 0, 1000, 2, "", "abilities", "No split costs more than this times that of the reference mass."),

    CHOICE(look.style, styles, SILT_LOOK_VOLTAGE, "look", "Classic is precise, Luminous is made of light, and the others are maps of the temperature, velocity, pressure and voltage."),
    CHOICE(look.color_by, colorings, SILT_COLOR_BY_MASS, "look", "What the colour of a dot shows."),
    SWITCH(look.grid, 0, "look", "Rules across the world."),
    SWITCH(look.bars, 0, "look", "Each dot's energy, as a bar."),
    SWITCH(look.trails, 1, "look", "Where each dot has been."),
    SWITCH(look.sight, 0, "look", "How far each dot sees."),
    SWITCH(look.legend, 0, "look", "What the colours mean."),
    CHOICE(look.sky, skies, SILT_SKY_CAVE, "look", "What lies behind the sand in Luminous, and how it is lit."),
    NUMBER(look.exposure, 0.05, 20, 1, "", "look", "How bright Luminous is."),
    NUMBER(look.glow, 0.25, 4, 1, "", "look", "How far light reaches in Luminous."),
    NUMBER(look.light_trails, 0, 0.98, 0, "", "look", "The share of light that Luminous keeps from one tick to the next."),

    NUMBER(sound.volume, 0, 1, 0.8, "", "sound", "Of everything."),
    NUMBER(sound.effects, 0, 1, 1, "", "sound", "Of what happens: meals, births, deaths and the like."),
    NUMBER(sound.drone, 0, 1, 1, "", "sound", "Of the drone that follows the population."),
    NUMBER(sound.bed, 0, 1, 1, "", "sound", "Of the sand: pouring, flowing, crackling, hissing."),

    SWITCH(sand.jets, 1, "sand", "Whether fast liquid throws spray."),
    NUMBER(sand.spray, 0, 1, 0.1, "", "sand", "With jets, how readily the surface of fast liquid breaks into drops."),
    NUMBER_AT("sand.gravity", gravity.cells, 0, 2000, 150, "cells/s²", "sand", "The acceleration of all that falls or flows."),
    NUMBER(sand.air_density, 0, 1000, 0.15, "", "sand", "The density of the air, on the materials' scale. A lighter gas rises, and a denser one sinks."),
    NUMBER(sand.atmosphere, 1, 100000, 200, "cells of water", "sand", "The pressure of the open air. Air that is painted or walled in starts at it."),
    NUMBER(sand.daylight, 0, 1, 1, "", "sand", "The light that comes in at the top of the world, for solar cells and sensors. With less, the Luminous look is darker."),
    SWITCH(sand.collapse, 1, "sand", "Whether a piece that is cut off from what held it falls, and what sets in a liquid is free."),
    NUMBER(sand.bodies.friction, 0, 10, 0.6, "", "sand", "Coulomb's coefficient between a rigid body and what it touches."),
    NUMBER(sand.bodies.bounce, 0, 1, 0.15, "", "sand", "The share of its speed that a rigid body keeps when it hits something."),
    NUMBER(sand.blast.speed, 0, 4, 1, "", "sand", "How fast a blast throws cells."),
    NUMBER(sand.blast.heat, 0, SILT_MAX_TEMPERATURE, 600, "°C", "sand", "How far above the ambient temperature the heart of a blast is."),

    NUMBER_AT("dots.pull", gravity.dots, 0, 1e6, 0, "px/s²", "physics", "A downward pull on every dot. 0 is off."),
    NUMBER(dots.water_mass, 1e-9, 1e6, 0.01, "a px²", "physics", "The mass of a square pixel at density 1, by which dots float or sink."),

    SWITCH(dots.heredity.enabled, 0, "heredity", "Whether a child takes its parent's abilities, speed, sight and size, and pays for them."),
    NUMBER(dots.heredity.variety, 0, 0.75, 0.15, "", "heredity", "How far the genes of a dot with no parent can lie from 1."),
    NUMBER(dots.heredity.mutation, 0, 0.75, 0.1, "", "heredity", "The greatest share by which a child's gene differs from its parent's."),
    NUMBER(dots.heredity.ability_mutation, 0, 1, 0.02, "", "heredity", "The chance that a child gains, or loses, each ability."),
    NUMBER(dots.heredity.speed_cost, 0, 100, 0.15, "", "heredity", "Upkeep rises by this share for each 1 that the square of the speed gene rises."),
    NUMBER(dots.heredity.sight_cost, 0, 100, 0.1, "", "heredity", "Upkeep rises by this share for each 1 that the sight gene rises."),
    NUMBER(dots.heredity.size_cost, 0, 100, 0.2, "", "heredity", "Upkeep rises by this share for each 1 that the size gene rises."),
    NUMBER(dots.heredity.ability_cost, 0, 100, 0.02, "", "heredity", "Upkeep rises by this share for each ability."),

    SWITCH(coupling.enabled, 1, "coupling", "Whether the two layers act on each other at all."),
    SWITCH(coupling.solids, 1, "coupling", "Whether static cells and piles stop dots."),
    SWITCH(coupling.liquids, 1, "coupling", "Whether liquids bear dots up, and slow them."),
    SWITCH(coupling.displacement, 1, "coupling", "Whether dots push powder and liquid aside, and keep them out."),
    SWITCH(coupling.sight, 1, "coupling", "Whether solids block sight, and dots steer round them."),
    SWITCH(coupling.grazing, 1, "coupling", "Whether the types with a diet below 0 seek and eat edible cells."),
    SWITCH(coupling.remains, 1, "coupling", "Whether the dead leave remains."),
    SWITCH(coupling.harm, 1, "coupling", "Whether heat, cold, harmful cells and blasts hurt living dots, and they avoid them."),
    SWITCH(coupling.harm_plain_dots, 0, "coupling", "Whether that harm also wears down and destroys dots without the ecosystem."),
    SWITCH(coupling.blasts, 1, "coupling", "Whether blasts push dots."),
    SWITCH(coupling.fields, 1, "coupling", "Whether the force fields of each layer act on the other too."),
    NUMBER(coupling.friction, 0, 60, 0.4, "a second", "coupling", "The rate at which a dot slows as it rolls."),
    NUMBER(coupling.firmness, 0, 1e6, 130, "px/s", "coupling", "The speed at which a dot ploughs into a powder of its own density."),
    NUMBER(coupling.drag, 0, 1000, 1.5, "a second", "coupling", "The rate at which a liquid slows a dot of its own density."),
    NUMBER(coupling.digging, 0, 30, 6, "cells/s", "coupling", "How fast a buried dot works its way out."),
    NUMBER(coupling.smothering, 0.1, 600, 10, "s", "coupling", "How long a dot lasts while it is buried."),
    NUMBER(coupling.bites, 0, 15, 5, "a second", "coupling", "The cells that a grazer can eat."),
    NUMBER(coupling.seeking, 0, 1e6, 90, "px/s²", "coupling", "The acceleration of a grazer toward food."),
    NUMBER(coupling.avoiding, 0, 1e6, 260, "px/s²", "coupling", "The acceleration of a dot away from what hurts."),
    RANGE(coupling.comfort, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, -5, 60, "°C", "coupling", "The temperatures of the cells that a dot can touch unhurt."),
    NUMBER(coupling.burning, 0, 1000, 0.5, "of capacity", "coupling", "The energy lost in a second, for each 100 °C beyond comfort."),
    NUMBER(coupling.corrosion, 0, 1000, 0.8, "of capacity", "coupling", "The energy lost in a second to a harmful cell."),
};
/* clang-format on */

const size_t tunable_table_length = LENGTH(tunable_table);
