/* The direct sum. The root and the division of a pair take most of its time, so each pair is evaluated once and given
 * to both its ends (Newton's third law). A block of targets is summed against a block of sources in floats, and those
 * sums are added up in doubles.
 *
 * The field on a source is a sum across the lanes. It is kept as WIDEST partial sums, whatever the vector width. */
#include "dots/physics/nbody_lanes.h"

enum { VECTORS_IN_WIDEST = WIDEST / INTS };

/* The field of a source of unit strength, on the vector of targets from `first` on. */
INLINE Sums unit_field(Mode mode, const Targets *targets, int first, float x, float y, float radius) {
    const Floats dx = x - floats_load(targets->x + first);
    const Floats dy = y - floats_load(targets->y + first);
    const Floats inverse2 = 1 / softened_square(dx, dy, floats_load(targets->radius + first) + radius);
    return softened_field(mode, dx, dy, inverse2, inverse2 * floats_sqrt(inverse2));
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

/* Adds the pairs between the targets and one point of another block. */
INLINE void sum_both_ways(Mode mode, const Targets *targets, Sums *sums, const Point *source, FieldSample *on_source) {
    const float x = (float)(source->at.x - targets->origin.x);
    const float y = (float)(source->at.y - targets->origin.y);
    const float radius = source->radius;
    const Floats strength = floats_of(source->strength);
    Sums reaction[VECTORS_IN_WIDEST] = {0};
    for (int first = 0; first < targets->count; first += WIDEST) {
        UNROLLED for (int part = 0; part < VECTORS_IN_WIDEST; part++) {
            const int i = first + part * INTS;
            const Sums unit = unit_field(mode, targets, i, x, y, radius);
            sums_add(mode, &sums[i / INTS], sums_scaled(unit, strength), ints_of(-1));
            sums_add(mode, &reaction[part], sums_scaled(unit, floats_load(targets->strength + i)), ints_of(-1));
        }
    }
    add_reaction(mode, on_source, reaction);
}

INLINE void sum_within_block(Mode mode, const Targets *targets, FieldSample *field) {
    for (int i = 0; i < targets->count; i += INTS) {
        Sums sums = {0};
        for (int j = 0; j < targets->count; j++) {
            const Sums unit = unit_field(mode, targets, i, targets->x[j], targets->y[j], targets->radius[j]);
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
        const size_t first = partner * MAX_TARGETS, end = first + points_in_block(tree, partner);
        Sums sums[MAX_TARGETS / INTS] = {0};
        for (size_t j = first; j < end; j++) sum_both_ways(mode, &targets, sums, &tree->points.items[j], &field[j]);
        for (int i = 0; i < targets.count; i += INTS)
            samples_add(mode, on_targets + i, targets.count - i, sums[i / INTS]);
    }
}

void SIMD_NAME(nbody_direct_sum)(const NbodyProblem *problem, size_t block, FieldSample *field) {
    CALL_IN_MODE(&problem->request, sum_block, problem->tree, block, field);
}
