#include "dots/place.h"

#include <string.h>

#include "core/error.h"
#include "dots/life/heredity.h"
#include "dots/life/life.h"

typedef enum Purpose {
    MASS,
    RADIUS,
    TYPE,
    LIFE,
    DISTANCE,
    DIRECTION,
    SPEED,
    HEADING,
    CELL,
    OFFSET_X,
    OFFSET_Y,
    GENES
} Purpose;

const char *place_massless_fault(const silt_dot_desc *desc) {
    if (!desc->is_massless) return NULL;
    if (desc->mass != 0) return "a massless dot cannot have a mass";
    if (desc->density != 0) return "a dot of mass 0 cannot have a density";
    if (desc->charge != 0) return "a dot of mass 0 cannot have a charge: any force would accelerate it without limit";
    if (desc->moment != 0) return "a dot of mass 0 cannot have a moment: any force would accelerate it without limit";
    if (desc->decay != 0) return "a dot of mass 0 has nothing to lose by decay; life removes it after a time";
    return NULL;
}

bool place_check(const Dots *dots, const silt_dot_desc *desc, silt_error *error) {
    if (desc->type && names_find(&dots->type_index, desc->type) == NAME_UNKNOWN)
        return fail(error, SILT_ERROR_INVALID, "there is no type of dot named '%s'", desc->type);
    if (desc->density != 0 && desc->mass != 0 && desc->radius != 0)
        return fail(error, SILT_ERROR_INVALID, "a dot takes any two of mass, radius and density, but not all three");
    const char *fault = place_massless_fault(desc);
    if (fault) return fail(error, SILT_ERROR_INVALID, "%s", fault);
    const double limit = SILT_MAX_NUMBER;
    const Bounded numbers[] = {
        {"x", desc->x, -limit, limit},
        {"y", desc->y, -limit, limit},
        {"vx", desc->vx, -limit, limit},
        {"vy", desc->vy, -limit, limit},
        {"mass", desc->mass, desc->mass == 0 ? 0 : SILT_MIN_MASS, SILT_MAX_MASS},
        {"radius", desc->radius, desc->radius == 0 ? 0 : SILT_MIN_RADIUS, SILT_MAX_RADIUS},
        {"charge", desc->charge, -limit, limit},
        {"moment", desc->moment, -limit, limit},
        {"spin", desc->spin, -SILT_MAX_SPIN, SILT_MAX_SPIN},
        {"angle", desc->angle, -limit, limit},
        {"life", desc->life, 0, limit},
        {"decay", desc->decay, 0, 1},
        {"energy", desc->energy, 0, limit},
        {"abilities", desc->abilities, 0, (1U << ABILITY_COUNT) - 1},
        {"count", desc->count, 0, SILT_MAX_DOTS},
        {"the greatest scatter", desc->scatter[1], 0, limit},
        {"the least scatter", desc->scatter[0], 0, desc->scatter[1]},
        {"orbit", desc->orbit, -SILT_MAX_MASS, SILT_MAX_MASS},
        {"jitter", desc->jitter, 0, limit},
        {"density", desc->density, 0, SILT_MAX_DENSITY},
        {"the speed gene", desc->genes.speed, desc->genes.speed == 0 ? 0 : SILT_MIN_GENE, SILT_MAX_GENE},
        {"the sight gene", desc->genes.sight, desc->genes.sight == 0 ? 0 : SILT_MIN_GENE, SILT_MAX_GENE},
        {"the size gene", desc->genes.size, desc->genes.size == 0 ? 0 : SILT_MIN_GENE, SILT_MAX_GENE},
    };
    return check_bounds("a dot", NULL, numbers, LENGTH(numbers), error);
}

uint16_t random_type(const Dots *dots, uint64_t bits) {
    double total = 0;
    for (size_t i = 0; i < dots->type_count; i++) total += dots->types[i].share;
    double left = total * random_unit(bits);
    for (uint16_t type = 0; type < dots->type_count; type++) {
        if (left < dots->types[type].share) return type;
        left -= dots->types[type].share;
    }
    return 0;
}

static bool has_given_mass(const silt_dot_desc *desc) { return desc->mass > 0 || desc->is_massless; }

static double default_radius(const DotsSettings *settings, double mass) {
    const double *range = settings->radius;
    return clamp_double((range[0] + range[1]) / 2 * sqrt(mass / reference_mass(settings)), range[0], range[1]);
}

/* Reaches the density that is asked for by changing the mass if the radius is given, and otherwise the radius. */
static void apply_density(const DotsSettings *settings, const silt_dot_desc *desc, Dot *dot) {
    double excess = dot_density(settings, dot) / desc->density;
    if (desc->radius > 0)
        dot->mass = clamp_double(dot->mass / excess, SILT_MIN_MASS, SILT_MAX_MASS);
    else
        dot->radius = clamp_double(dot->radius * sqrt(excess), SILT_MIN_RADIUS, SILT_MAX_RADIUS);
}

/* Scatters a dot round the centre, and gives it a circular orbit if one is asked for. A uniform distance makes a Mestel
 * disc, in which the swarm attracts a dot as if all the mass inside its orbit were at the centre. */
static void scatter(const Dots *dots, const silt_dot_desc *desc, Dot *dot, uint64_t key) {
    double inner_fraction = random_unit(random_at(key, DISTANCE));
    double distance = desc->scatter[0] + inner_fraction * (desc->scatter[1] - desc->scatter[0]);
    Vec2 outward = random_direction(random_at(key, DIRECTION));
    dot->at = vec2_add_scaled(dot->at, outward, distance);
    if (desc->orbit != 0 && distance > 1e-9) {
        double mean_mass = has_given_mass(desc) ? desc->mass : reference_mass(&dots->settings);
        double swarm_mass = (double)(place_count(desc) - 1) * mean_mass;
        double speed = sqrt(dots->settings.gravity * (fabs(desc->orbit) + inner_fraction * swarm_mass) / distance);
        dot->velocity = vec2_add_scaled(dot->velocity, vec2_perpendicular(outward), desc->orbit > 0 ? speed : -speed);
    }
    dot->velocity = vec2_add_scaled(dot->velocity, random_direction(random_at(key, HEADING)),
                                    desc->jitter * random_unit(random_at(key, SPEED)));
}

typedef struct NewDot {
    Dot dot;
    DotAttributes attributes;
    Life life;
} NewDot;

/* A creature has the size of its picture, and is as dense as water. Those that are placed together differ in their
 * hunger, or they would all hunt and starve at once. */
static void make_creature(const Dots *dots, const silt_dot_desc *desc, uint64_t key, NewDot *made) {
    const silt_creature *creature = dots->types[made->dot.type].creature;
    const double fullness = creature->hunger > 0 ? random_between(random_at(key, LIFE), (double[]){0.6, 0.9}) : 1;
    made->dot.flags = DOT_STATIC | DOT_CREATURE;
    made->dot.radius = (creature->width + creature->height) / 4.0 * dots->settings.scale;
    made->dot.mass = clamp_double(dot_area(&made->dot) * dots->settings.water_mass, SILT_MIN_MASS, SILT_MAX_MASS);
    made->attributes = (DotAttributes){.decay_factor = 1, .death_tick = made->attributes.death_tick, .tag = desc->tag};
    made->life =
        (Life){.energy = desc->energy > 0 ? min_double(desc->energy, CREATURE_CAPACITY) : fullness * CREATURE_CAPACITY,
               .creature = {.faces_left = desc->vx != 0 ? desc->vx < 0 : random_at(key, HEADING) & 1},
               .genes = {1, 1, 1}};
}

static NewDot make_dot(const Dots *dots, const silt_dot_desc *desc, uint64_t key) {
    const DotsSettings *settings = &dots->settings;
    Dot dot = {.at = {desc->x, desc->y},
               .velocity = {desc->vx, desc->vy},
               .mass = desc->mass,
               .radius = desc->radius,
               .speed_factor = 1,
               .flags = desc->is_static ? DOT_STATIC : 0};
    if (!has_given_mass(desc))
        dot.mass = desc->count > 1 ? random_between(random_at(key, MASS), settings->mass) : reference_mass(settings);
    if (desc->radius == 0) dot.radius = default_radius(settings, dot.mass);
    if (desc->density > 0) apply_density(settings, desc, &dot);
    dot.type =
        desc->type ? (uint16_t)names_find(&dots->type_index, desc->type) : random_type(dots, random_at(key, TYPE));
    scatter(dots, desc, &dot, key);
    if (desc->is_static) dot.velocity = (Vec2){0, 0};

    DotAttributes attributes = {.charge = desc->charge, .moment = desc->moment, .tag = desc->tag};
    attributes.angle = wrap_angle(desc->angle);
    if (!desc->is_static) attributes.spin = desc->spin;
    if (desc->decay < 1) attributes.decay_factor = power(1 - desc->decay, DT);
    if (desc->life > 0)
        attributes.death_tick = dots->tick + (uint64_t)max_double(desc->life * SILT_TICKS_PER_SECOND + 0.5, 1);
    Life life = life_random(dots, &dot, random_at(key, LIFE));
    heredity_init(settings, &dot, &life, desc->genes, random_at(key, GENES));
    if (desc->has_abilities) life.abilities = desc->abilities;
    if (desc->energy > 0) life.energy = min_double(desc->energy, life.energy);
    NewDot made = {dot, attributes, life};
    if (dots->has_sand && dots->types[dot.type].creature) make_creature(dots, desc, key, &made);
    return made;
}

static void place_one(Dots *dots, const silt_dot_desc *desc, uint64_t key) {
    const NewDot made = make_dot(dots, desc, key);
    dots_add(dots, made.dot, made.attributes, made.life);
}

void place_over(Dots *dots, silt_dot_id id, const silt_dot_desc *desc, uint64_t key) {
    const size_t index = dots_find(dots, id);
    if (index == SILT_NO_DOT) return;
    const Dot *old = &dots->items[index];
    const Life *life = &dots->lives[index];
    silt_dot_desc typed = *desc;
    if (!typed.type) typed.type = dots->types[old->type].name;
    NewDot made = make_dot(dots, &typed, key);
    if (desc->radius > 0 && !dot_is_creature(&made.dot)) made.dot.radius = desc->radius; /* whatever its genes */
    if (made.dot.type == old->type) {
        memcpy(made.life.threshold_offsets, life->threshold_offsets, sizeof life->threshold_offsets);
        memcpy(made.life.ticks_since_use, life->ticks_since_use, sizeof life->ticks_since_use);
    }
    dots_replace(dots, index, made.dot, made.attributes, made.life);
}

bool place_dots(Dots *dots, const silt_dot_desc *desc, uint64_t key, silt_error *error) {
    CHECK(place_check(dots, desc, NULL));
    if (!dots_reserve(dots, dots->count + place_count(desc), error)) return false;
    for (size_t i = 0; i < place_count(desc); i++) place_one(dots, desc, random_at(key, i));
    return true;
}

/* The lattice on which the random dots are spread. Its cells fit the largest dot, or shrink until there is one for each
 * dot. */
typedef struct Lattice {
    uint64_t columns, rows;
} Lattice;

static Lattice lattice_for(const DotsSettings *settings) {
    const double width = settings->size[0], height = settings->size[1];
    double side = max_double(2 * settings->radius[1], max_double(width, height) / 1e5);
    for (;;) {
        Lattice lattice = {(uint64_t)max_double(width / side, 1), (uint64_t)max_double(height / side, 1)};
        if (lattice.columns * lattice.rows >= (uint64_t)settings->count) return lattice;
        side *= 0.99;
    }
}

static double random_in_cell(uint64_t cell, double side, double radius, uint64_t bits) {
    double margin = radius < side / 2 ? radius : 0;
    return (double)cell * side + random_between(bits, (double[]){margin, side - margin});
}

bool place_population(Dots *dots, uint64_t population_key, silt_error *error) {
    const DotsSettings *settings = &dots->settings;
    uint64_t count = (uint64_t)settings->count;
    if (dots->count + count > SILT_MAX_DOTS)
        return fail(error, SILT_ERROR_INVALID, "dots.count and the placed dots come to more than %d", SILT_MAX_DOTS);
    if (!dots_reserve(dots, dots->count + (size_t)count, error)) return false;
    Lattice lattice = lattice_for(settings);
    const uint64_t cells = lattice.columns * lattice.rows;
    for (uint64_t i = 0; i < count; i++) {
        /* Each dot picks from its own range of cells, so no test for overlap is needed. */
        uint64_t key = random_at(population_key, i);
        uint64_t first = cells * i / count;
        uint64_t cell = first + random_at(key, CELL) % (cells * (i + 1) / count - first);
        silt_dot_desc desc = {.mass = random_between(random_at(key, MASS), settings->mass),
                              .radius = random_between(random_at(key, RADIUS), settings->radius)};
        desc.x = random_in_cell(cell % lattice.columns, settings->size[0] / (double)lattice.columns, desc.radius,
                                random_at(key, OFFSET_X));
        desc.y = random_in_cell(cell / lattice.columns, settings->size[1] / (double)lattice.rows, desc.radius,
                                random_at(key, OFFSET_Y));
        Vec2 velocity = vec2_scale(random_direction(random_at(key, HEADING)),
                                   random_between(random_at(key, SPEED), settings->speed));
        desc.vx = velocity.x;
        desc.vy = velocity.y;
        place_one(dots, &desc, key);
        if (!dot_is_creature(&dots->items[dots->count - 1])) life_stagger(dots, &dots->lives[dots->count - 1], ~key);
    }
    dots->initial_count = dots->count;
    return true;
}
