/* The direct sum. The root and the division of a pair take most of its time, so each pair is evaluated once and given
 * to both its ends (Newton's third law). A block of targets is summed against a block of sources in floats, and those
 * sums are added up in doubles.
 *
 * The field on a source is a sum across the lanes. It is kept as WIDEST partial sums, whatever the vector width. */
#include "dots/physics/nbody_lanes.h"

enum { VECTORS_IN_WIDEST = WIDEST / INTS };

typedef struct Source {
    float x, y, radius;
} Source;

INLINE Source source_for(const Targets *targets, const Point *point) {
    return (Source){(float)(point->at.x - targets->origin.x), (float)(point->at.y - targets->origin.y), point->radius};
}

/* The field of a source of unit strength, on the vector of targets from `first` on. */
INLINE Sums unit_field(Mode mode, const Targets *targets, size_t first, Source source) {
    const Floats dx = source.x - floats_load(targets->x + first);
    const Floats dy = source.y - floats_load(targets->y + first);
    return softened_field(mode, dx, dy, source.radius + floats_load(targets->radius + first), 1);
}

INLINE void sums_copy(Mode mode, Sums *to, Sums from) {
    to->x = from.x;
    to->y = from.y;
    if (!mode.with_scalars) return;
    to->potential = from.potential;
    to->flux = from.flux;
}

INLINE Sums sums_scaled(Sums sums, Floats factor) {
    return (Sums){sums.x * factor, sums.y * factor, sums.potential * factor, sums.flux * factor};
}

INLINE float sum_of_widest(const float parts[WIDEST]) {
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) + ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

/* The vectors are those on the targets, so that on the source is their opposite. */
INLINE void add_reaction(Mode mode, FieldSample *sample, const Sums reaction[VECTORS_IN_WIDEST]) {
    float x[WIDEST], y[WIDEST], potential[WIDEST], flux[WIDEST];
    UNROLLED for (int i = 0; i < WIDEST; i += INTS) {
        floats_store(x + i, reaction[i / INTS].x);
        floats_store(y + i, reaction[i / INTS].y);
        floats_store(potential + i, reaction[i / INTS].potential);
        floats_store(flux + i, reaction[i / INTS].flux);
    }
    sample->vector = vec2_sub(sample->vector, (Vec2){sum_of_widest(x), sum_of_widest(y)});
    if (!mode.with_scalars) return;
    sample->potential += sum_of_widest(potential);
    sample->flux += sum_of_widest(flux);
}

/* Adds the pairs between the targets and the points of another block. A source's unit fields are computed while those
 * of the source before it are added up, so that no addition waits for a division (software pipelining). */
INLINE void sum_between_blocks(Mode mode, const Targets *targets, FieldSample *on_targets, const Point *sources,
                               uint32_t source_count, FieldSample *on_sources) {
    const size_t lanes = ((size_t)targets->count + WIDEST - 1) / WIDEST * WIDEST;
    Sums sums[MAX_TARGETS / INTS] = {0}, units[MAX_TARGETS / INTS];
    for (size_t i = 0; i < lanes; i += INTS)
        units[i / INTS] = unit_field(mode, targets, i, source_for(targets, sources));
    for (uint32_t j = 0; j < source_count; j++) {
        const Source next = source_for(targets, &sources[j + 1 < source_count ? j + 1 : j]);
        const Floats strength = floats_of(sources[j].strength);
        Sums reaction[VECTORS_IN_WIDEST] = {0};
        for (size_t first = 0; first < lanes / INTS; first += VECTORS_IN_WIDEST) {
            UNROLLED for (size_t part = 0; part < VECTORS_IN_WIDEST; part++) {
                const size_t vector = first + part;
                const Sums unit = units[vector];
                sums_copy(mode, &units[vector], unit_field(mode, targets, vector * INTS, next));
                sums_add(mode, &sums[vector], sums_scaled(unit, strength), ints_of(-1));
                const Floats target_strength = floats_load(targets->strength + vector * INTS);
                sums_add(mode, &reaction[part], sums_scaled(unit, target_strength), ints_of(-1));
            }
        }
        add_reaction(mode, &on_sources[j], reaction);
    }
    for (int i = 0; i < targets->count; i += INTS)
        samples_add(mode, on_targets + i, targets->count - i, sums[i / INTS]);
}

INLINE void sum_within_block(Mode mode, const Targets *targets, FieldSample *field) {
    for (int i = 0; i < targets->count; i += INTS) {
        Sums sums = {0};
        for (int j = 0; j < targets->count; j++) {
            const Source source = {targets->x[j], targets->y[j], targets->radius[j]};
            const Sums unit = unit_field(mode, targets, (size_t)i, source);
            sums_add(mode, &sums, sums_scaled(unit, floats_of(targets->strength[j])), ints_counting_from(i) != j);
        }
        samples_add(mode, field + i, targets->count - i, sums);
    }
}

static uint32_t points_in_block(const Tree *tree, size_t block) {
    const size_t rest = tree->points.count - block * MAX_TARGETS;
    return rest < MAX_TARGETS ? (uint32_t)rest : MAX_TARGETS;
}

/* With the blocks in a ring, each takes the pairs with those in the half that follows it. Of two blocks that lie
 * opposite, the earlier takes them. */
static size_t partner_count(size_t block, size_t blocks) { return (block < blocks / 2 ? blocks : blocks - 1) / 2; }

INLINE void sum_block(Mode mode, const Tree *tree, size_t block, FieldSample *field) {
    const size_t blocks = direct_block_count(tree);
    FieldSample *on_targets = field + block * MAX_TARGETS;
    Targets targets;
    targets_load(&targets, tree->points.items + block * MAX_TARGETS, points_in_block(tree, block));
    sum_within_block(mode, &targets, on_targets);
    for (size_t step = 1; step <= partner_count(block, blocks); step++) {
        const size_t partner = (block + step) % blocks;
        sum_between_blocks(mode, &targets, on_targets, tree->points.items + partner * MAX_TARGETS,
                           points_in_block(tree, partner), field + partner * MAX_TARGETS);
    }
}

void SIMD_NAME(nbody_direct_sum)(const NbodyProblem *problem, size_t block, FieldSample *field) {
    CALL_IN_MODE(&problem->request, sum_block, problem->tree, block, field);
}
