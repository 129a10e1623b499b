/* Moments that stand across the plane: like ones repel as 1 / r^4, and each makes a field that falls as 1 / r^3. Both
 * are summed over all the magnets, and softened within the sum of the radii as gravity is. */
#include "dots/physics/physics.h"

enum { LEAST_JOB_PAIRS = 20000 };

typedef struct Near {
    Vec2 push;    /* the sum of moment / r^4, away from each magnet */
    double field; /* the sum of moment / r^3 */
    double depth; /* the potential of `push` */
} Near;

static Near magnets_near(const Dots *dots, size_t place) {
    const Scratch *scratch = dots->scratch;
    const Point *own = &scratch->tree.points.items[place];
    Near near = {{0, 0}, 0, 0};
    for (size_t i = 0; i < scratch->magnets.count; i++) {
        const Point *magnet = &scratch->tree.points.items[scratch->magnets.items[i]];
        if (magnet == own) continue;
        Vec2 away = vec2_sub(own->at, magnet->at);
        double touching = (double)own->radius + magnet->radius;
        double square = vec2_dot(away, away);
        double inverse2 = 1 / max_double(square, touching * touching);
        double field = dots->attributes[magnet->dot].moment * inverse2 * sqrt(inverse2);
        near.push = vec2_add_scaled(near.push, away, field * inverse2);
        near.field += field;
        near.depth += field * (5.0 / 6 - square * inverse2 / 2);
    }
    return near;
}

static void push_magnets(void *context, size_t first, size_t end, int share) {
    (void)share;
    const Dots *dots = *(const Dots **)context;
    Scratch *scratch = dots->scratch;
    for (size_t i = first; i < end; i++) {
        uint32_t place = scratch->magnets.items[i];
        uint32_t dot = scratch->tree.points.items[place].dot;
        double factor = dots->settings.magnetism * dots->attributes[dot].moment / dots->items[dot].mass;
        scratch->accelerations.items[place] =
            vec2_add_scaled(scratch->accelerations.items[place], magnets_near(dots, place).push, factor);
    }
}

static size_t grain_of(const Dots *dots) { return LEAST_JOB_PAIRS / (dots->scratch->magnets.count + 1) + 1; }

bool magnets_add(const Dots *dots, double *energy, silt_error *error) {
    Scratch *scratch = dots->scratch;
    const Point *points = scratch->tree.points.items;
    scratch->magnets.count = 0;
    for (uint32_t i = 0; dots->any_moment && i < dots->count; i++)
        if (dots->attributes[points[i].dot].moment != 0 &&
            !list_push(&dots->runtime.allocator, &scratch->magnets, i, error))
            return false;
    workers_for(dots->workers, scratch->magnets.count, grain_of(dots), push_magnets, (void *)&dots);
    for (size_t i = 0; energy && i < scratch->magnets.count; i++) {
        uint32_t place = scratch->magnets.items[i];
        *energy +=
            dots->settings.magnetism * dots->attributes[points[place].dot].moment * magnets_near(dots, place).depth / 2;
    }
    return true;
}

static void bend_charges(void *context, size_t first, size_t end, int share) {
    (void)share;
    Dots *dots = context;
    for (size_t place = first; place < end; place++) {
        uint32_t dot = dots->scratch->tree.points.items[place].dot;
        double charge = dots->attributes[dot].charge;
        if (charge != 0)
            dot_apply_magnetic_field(&dots->items[dot], charge,
                                     dots->settings.magnet_field * magnets_near(dots, place).field);
    }
}

void magnets_bend(Dots *dots) {
    if (dots->any_charge && dots->scratch->magnets.count)
        workers_for(dots->workers, dots->count, grain_of(dots), bend_charges, dots);
}
