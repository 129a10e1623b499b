#include "dots/place.h"

#include "core/error.h"
#include "dots/life/heredity.h"
#include "dots/life/life.h"

typedef enum Purpose { MASS, RADIUS, TYPE, LIFE, DISTANCE, BEARING, SPEED, HEADING, CELL, ACROSS, DOWN, GENES } Purpose;

bool place_check(const Dots *dots, const silt_dot_desc *desc, silt_error *error) {
    if (desc->type && names_find(&dots->type_index, desc->type) == NAME_UNKNOWN)
        return fail(error, SILT_ERROR_INVALID, "there is no type of dot named '%s'", desc->type);
    if (desc->density != 0 && desc->mass != 0 && desc->radius != 0)
        return fail(error, SILT_ERROR_INVALID, "a dot takes any two of mass, radius and density, but not all three");
    const double far = SILT_MAX_NUMBER;
    const Bounded numbers[] = {
        {"x", desc->x, -far, far},
        {"y", desc->y, -far, far},
        {"vx", desc->vx, -far, far},
        {"vy", desc->vy, -far, far},
        {"mass", desc->mass, desc->mass == 0 ? 0 : SILT_MIN_MASS, SILT_MAX_MASS},
        {"radius", desc->radius, desc->radius == 0 ? 0 : SILT_MIN_RADIUS, SILT_MAX_RADIUS},
        {"charge", desc->charge, -far, far},
        {"moment", desc->moment, -far, far},
        {"life", desc->life, 0, far},
        {"decay", desc->decay, 0, 1},
        {"energy", desc->energy, 0, far},
        {"abilities", desc->abilities, 0, (1U << ABILITY_COUNT) - 1},
        {"count", desc->count, 0, SILT_MAX_DOTS},
        {"the greatest scatter", desc->scatter[1], 0, far},
        {"the least scatter", desc->scatter[0], 0, desc->scatter[1]},
        {"orbit", desc->orbit, -SILT_MAX_MASS, SILT_MAX_MASS},
        {"jitter", desc->jitter, 0, far},
        {"density", desc->density, 0, SILT_MAX_DENSITY},
        {"the speed gene", desc->genes.speed, desc->genes.speed == 0 ? 0 : SILT_MIN_GENE, SILT_MAX_GENE},
        {"the sight gene", desc->genes.sight, desc->genes.sight == 0 ? 0 : SILT_MIN_GENE, SILT_MAX_GENE},
        {"the size gene", desc->genes.size, desc->genes.size == 0 ? 0 : SILT_MIN_GENE, SILT_MAX_GENE},
    };
    return check_bounds("a dot", NULL, numbers, LENGTH(numbers), error);
}

uint16_t draw_type(const Dots *dots, uint64_t bits) {
    double total = 0;
    for (size_t i = 0; i < dots->type_count; i++) total += dots->types[i].share;
    double left = total * random_unit(bits);
    for (uint16_t type = 0; type < dots->type_count; type++) {
        if (left < dots->types[type].share) return type;
        left -= dots->types[type].share;
    }
    return 0;
}

static double suitable_radius(const DotsSettings *settings, double mass) {
    const double *range = settings->radius;
    return clamp_double((range[0] + range[1]) / 2 * sqrt(mass / reference_mass(settings)), range[0], range[1]);
}

static void give_density(const DotsSettings *settings, const silt_dot_desc *desc, Dot *body) {
    double excess = dot_density(settings, body) / desc->density;
    if (desc->radius > 0)
        body->mass = clamp_double(body->mass / excess, SILT_MIN_MASS, SILT_MAX_MASS);
    else
        body->radius = clamp_double(body->radius * sqrt(excess), SILT_MIN_RADIUS, SILT_MAX_RADIUS);
}

/* Distances are drawn evenly, which makes Mestel's disc: the swarm's own mass pulls as if all that is nearer lay at the
 * centre. */
static void scatter(const Dots *dots, const silt_dot_desc *desc, Dot *body, uint64_t key) {
    double nearer = random_unit(random_at(key, DISTANCE));
    double distance = desc->scatter[0] + nearer * (desc->scatter[1] - desc->scatter[0]);
    Vec2 outward = random_direction(random_at(key, BEARING));
    body->at = vec2_add_scaled(body->at, outward, distance);
    if (desc->orbit != 0 && distance > 1e-9) {
        double swarm =
            (double)(place_count(desc) - 1) * (desc->mass > 0 ? desc->mass : reference_mass(&dots->settings));
        double speed = sqrt(dots->settings.gravity * (fabs(desc->orbit) + nearer * swarm) / distance);
        body->velocity = vec2_add_scaled(body->velocity, vec2_perpendicular(outward), desc->orbit > 0 ? speed : -speed);
    }
    body->velocity = vec2_add_scaled(body->velocity, random_direction(random_at(key, HEADING)),
                                     desc->jitter * random_unit(random_at(key, SPEED)));
}

static void place_one(Dots *dots, const silt_dot_desc *desc, uint64_t key) {
    const DotsSettings *settings = &dots->settings;
    Dot body = {{desc->x, desc->y}, {desc->vx, desc->vy},
                desc->mass,         desc->radius,
                .pace = 1,          .flags = desc->is_static ? DOT_STATIC : 0};
    if (desc->mass == 0)
        body.mass = desc->count > 1 ? random_between(random_at(key, MASS), settings->mass) : reference_mass(settings);
    if (desc->radius == 0) body.radius = suitable_radius(settings, body.mass);
    if (desc->density > 0) give_density(settings, desc, &body);
    body.type =
        desc->type ? (uint16_t)names_find(&dots->type_index, desc->type) : draw_type(dots, random_at(key, TYPE));
    scatter(dots, desc, &body, key);
    if (desc->is_static) body.velocity = (Vec2){0, 0};

    DotAttributes extra = {desc->charge, desc->moment, desc->decay < 1 ? power(1 - desc->decay, DT) : 0,
                           .tag = desc->tag};
    if (desc->life > 0) extra.ends = dots->tick + (uint64_t)max_double(desc->life * SILT_TICKS_PER_SECOND + 0.5, 1);
    Life life = life_draw(dots, &body, random_at(key, LIFE));
    heredity_found(settings, &body, &life, desc->genes, random_at(key, GENES));
    if (desc->has_abilities) life.abilities = desc->abilities;
    if (desc->energy > 0) life.energy = min_double(desc->energy, life.energy);
    dots_add(dots, body, extra, life);
}

bool place_dots(Dots *dots, const silt_dot_desc *desc, uint64_t key, silt_error *error) {
    if (!dots_reserve(dots, dots->count + place_count(desc), error)) return false;
    for (size_t i = 0; i < place_count(desc); i++) place_one(dots, desc, random_at(key, i));
    return true;
}

/* Cells that each hold the largest dot; or, where there would be too few of those, just enough smaller ones. */
typedef struct Lattice {
    uint64_t columns, rows;
} Lattice;

static Lattice lattice_for(const DotsSettings *settings) {
    double width = settings->size[0], height = settings->size[1];
    for (double side = max_double(2 * settings->radius[1], max_double(width, height) / 1e5);;
         side *= 0.99) { /* NOLINT(cert-flp30-c): a search */
        Lattice lattice = {(uint64_t)max_double(width / side, 1), (uint64_t)max_double(height / side, 1)};
        if (lattice.columns * lattice.rows >= (uint64_t)settings->count) return lattice;
    }
}

static double within_cell(uint64_t cell, double side, double radius, uint64_t bits) {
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
    for (uint64_t i = 0, cells = lattice.columns * lattice.rows; i < count; i++) {
        /* Each dot draws from cells of its own, so none need look at the others. */
        uint64_t key = random_at(population_key, i), first = cells * i / count;
        uint64_t cell = first + random_at(key, CELL) % (cells * (i + 1) / count - first);
        silt_dot_desc desc = {.mass = random_between(random_at(key, MASS), settings->mass),
                              .radius = random_between(random_at(key, RADIUS), settings->radius)};
        desc.x = within_cell(cell % lattice.columns, settings->size[0] / (double)lattice.columns, desc.radius,
                             random_at(key, ACROSS));
        desc.y = within_cell(cell / lattice.columns, settings->size[1] / (double)lattice.rows, desc.radius,
                             random_at(key, DOWN));
        Vec2 velocity = vec2_scale(random_direction(random_at(key, HEADING)),
                                   random_between(random_at(key, SPEED), settings->speed));
        desc.vx = velocity.x;
        desc.vy = velocity.y;
        place_one(dots, &desc, key);
        life_stagger(dots, &dots->lives[dots->count - 1], ~key);
    }
    dots->first_count = dots->count;
    return true;
}
