/* Magnetic dipoles perpendicular to the plane. Like moments repel as 1 / r^4, and each makes a field that falls as 1 /
 * r^3. Both are direct sums over all the magnets, softened within the sum of the radii as gravity is. */
#include "dots/physics/physics.h"

enum { MIN_JOB_PAIRS = 20000 };

typedef struct MagneticSum {
    Vec2 force;       /* the sum of moment / r^4, away from each magnet */
    double field;     /* the sum of moment / r^3 */
    double potential; /* the potential of `force` */
} MagneticSum;

static MagneticSum sum_magnets(const Dots *dots, size_t point_index) {
    const Scratch *scratch = dots->scratch;
    const Point *own = &scratch->tree.points.items[point_index];
    MagneticSum sum = {{0, 0}, 0, 0};
    for (size_t i = 0; i < scratch->magnets.count; i++) {
        const Point *magnet = &scratch->tree.points.items[scratch->magnets.items[i]];
        if (magnet == own) continue;
        Vec2 away = vec2_sub(own->at, magnet->at);
        double radii = (double)own->radius + magnet->radius;
        double distance_squared = vec2_dot(away, away);
        double inverse2 = 1 / max_double(distance_squared, radii * radii);
        double field = dots->attributes[magnet->dot].moment * inverse2 * sqrt(inverse2);
        sum.force = vec2_add_scaled(sum.force, away, field * inverse2);
        sum.field += field;
        sum.potential += field * (5.0 / 6 - distance_squared * inverse2 / 2);
    }
    return sum;
}

static void accelerate_magnets(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Dots *dots = *(const Dots **)context;
    Scratch *scratch = dots->scratch;
    for (size_t i = first; i < end; i++) {
        uint32_t point_index = scratch->magnets.items[i];
        uint32_t index = scratch->tree.points.items[point_index].dot;
        double factor = dots->settings.magnetism * dots->attributes[index].moment / dots->items[index].mass;
        scratch->accelerations.items[point_index] =
            vec2_add_scaled(scratch->accelerations.items[point_index], sum_magnets(dots, point_index).force, factor);
    }
}

static size_t min_job_size(const Dots *dots) { return MIN_JOB_PAIRS / (dots->scratch->magnets.count + 1) + 1; }

bool magnets_add(const Dots *dots, double *energy, silt_error *error) {
    Scratch *scratch = dots->scratch;
    const Point *points = scratch->tree.points.items;
    scratch->magnets.count = 0;
    if (!dots->any_moment) return true;
    for (uint32_t i = 0; i < dots->count; i++)
        if (dots->attributes[points[i].dot].moment != 0 &&
            !list_push(&dots->runtime.allocator, &scratch->magnets, i, error))
            return false;
    workers_for(dots->workers, scratch->magnets.count, min_job_size(dots), accelerate_magnets, (void *)&dots);
    if (!energy) return true;
    for (size_t i = 0; i < scratch->magnets.count; i++) {
        uint32_t point_index = scratch->magnets.items[i];
        *energy += dots->settings.magnetism * dots->attributes[points[point_index].dot].moment *
                   sum_magnets(dots, point_index).potential / 2;
    }
    return true;
}

static void deflect_charges(void *context, size_t first, size_t end, int job) {
    (void)job;
    Dots *dots = context;
    for (size_t point_index = first; point_index < end; point_index++) {
        uint32_t index = dots->scratch->tree.points.items[point_index].dot;
        double charge = dots->attributes[index].charge;
        if (charge != 0)
            dot_apply_magnetic_field(&dots->items[index], charge,
                                     dots->settings.magnet_field * sum_magnets(dots, point_index).field);
    }
}

void magnets_deflect_charges(Dots *dots) {
    if (dots->any_charge && dots->scratch->magnets.count)
        workers_for(dots->workers, dots->count, min_job_size(dots), deflect_charges, dots);
}
