/* Chooses the points and the method of an N-body sum, and shares it out among threads. */
#include <string.h>

#include "dots/physics/nbody_kernels.h"

enum {
    MAX_DIRECT_DOTS = 400,
    MAX_EXACT_SOURCES = 64, /* so few cost less one by one than as multipoles, however many points they act on */
    MIN_STRIPE_PAIRS = 500000,
    MAX_STRIPES = 16,
    MIN_JOB_REGIONS = 2
};

typedef struct Census {
    size_t positive, negative;
    size_t members; /* those two, and the probes */
} Census;

static bool is_member(const Dots *dots, const NbodyRequest *request, const Point *point) {
    return point->strength != 0 || !request->is_probe || request->is_probe(dots, point->dot);
}

static Census take_census(const Dots *dots, const NbodyRequest *request) {
    const Tree *tree = &dots->scratch->tree;
    Census census = {0};
    for (const Point *point = tree->points.items; point < list_end(&tree->points); point++) {
        census.positive += point->strength > 0;
        census.negative += point->strength < 0;
        census.members += is_member(dots, request, point);
    }
    return census;
}

/* A block adds to the field of other blocks, so each stripe of blocks sums into an array of its own. The stripes depend
 * on the number of points alone, and not on the threads. */
typedef struct DirectSum {
    const NbodyProblem *problem;
    size_t stripes;
    FieldSample *later_fields; /* of the stripes after the first */
} DirectSum;

static void direct_sum_job(void *context, size_t first, size_t end, int job) {
    (void)job;
    const DirectSum *sum = context;
    const NbodyProblem *problem = sum->problem;
    const size_t count = problem->tree->points.count, blocks = direct_block_count(problem->tree);
    for (size_t stripe = first; stripe < end; stripe++) {
        FieldSample *field = problem->field;
        if (stripe > 0) field = memset(sum->later_fields + (stripe - 1) * count, 0, count * sizeof *field);
        for (size_t block = blocks * stripe / sum->stripes; block < blocks * (stripe + 1) / sum->stripes; block++)
            SIMD_PICK(problem->dots->runtime.simd, nbody_direct_sum)(problem, block, field);
    }
}

static bool sum_directly(const NbodyProblem *problem, silt_error *error) {
    const Dots *dots = problem->dots;
    const size_t count = problem->tree->points.count;
    size_t stripes = 1;
    while (stripes < MAX_STRIPES && (uint64_t)count * count / 2 >= (uint64_t)2 * stripes * MIN_STRIPE_PAIRS)
        stripes *= 2;
    if (!list_reserve(&dots->runtime.allocator, &dots->scratch->stripe_fields, (stripes - 1) * count, error))
        return false;
    DirectSum sum = {problem, stripes, dots->scratch->stripe_fields.items};
    workers_for(dots->workers, stripes, 1, direct_sum_job, &sum);
    for (size_t stripe = 1; stripe < stripes; stripe++)
        for (size_t i = 0; i < count; i++)
            problem->field[i] = field_sample_add(problem->field[i], sum.later_fields[(stripe - 1) * count + i]);
    return true;
}

static void barnes_hut_job(void *context, size_t first, size_t end, int job) {
    (void)job;
    const NbodyProblem *problem = context;
    for (size_t i = first; i < end; i++)
        SIMD_PICK(problem->dots->runtime.simd, nbody_barnes_hut)(problem, problem->tree->regions.items[i]);
}

static bool sum_by_tree(NbodyProblem problem, float sign, silt_error *error) {
    const Dots *dots = problem.dots;
    if (!list_reserve(&dots->runtime.allocator, &dots->scratch->multipoles, problem.tree->nodes.count, error))
        return false;
    multipoles_compute(problem.tree, sign, dots->scratch->multipoles.items);
    problem.multipoles = dots->scratch->multipoles.items;
    problem.sign = sign;
    workers_for(dots->workers, problem.tree->regions.count, MIN_JOB_REGIONS, barnes_hut_job, &problem);
    return true;
}

static bool sum_field(NbodyProblem problem, Census census, silt_error *error) {
    const size_t count = problem.tree->points.count;
    const int solver = problem.dots->settings.solver;
    memset(problem.field, 0, count * sizeof *problem.field);
    const bool has_few_sources = census.positive + census.negative <= MAX_EXACT_SOURCES;
    if (solver != SILT_SOLVER_TREE && has_few_sources && count > MAX_TARGETS)
        problem.request.opening = 0; /* no node is then far, and the walk only skips the points of no strength */
    else if (solver == SILT_SOLVER_DIRECT || (solver == SILT_SOLVER_AUTO && count <= MAX_DIRECT_DOTS))
        return sum_directly(&problem, error);
    return (!census.positive || sum_by_tree(problem, 1, error)) &&
           (!census.negative || sum_by_tree(problem, -1, error));
}

/* Sums over a tree of the members alone, in which a point's `dot` is its index in the whole tree. */
static bool sum_over_members(const Dots *dots, const NbodyRequest *request, Census census, silt_error *error) {
    Scratch *scratch = dots->scratch;
    const silt_allocator *allocator = &dots->runtime.allocator;
    Tree *tree = &scratch->member_tree;
    if (!list_reserve(allocator, &tree->unsorted, census.members, error) ||
        !list_reserve(allocator, &scratch->member_field, census.members, error))
        return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < scratch->tree.points.count; i++) {
        const Point *point = &scratch->tree.points.items[i];
        if (is_member(dots, request, point))
            tree->unsorted.items[count++] = (Point){point->at, point->radius, point->strength, i, 0};
    }
    const NbodyProblem problem = {
        .request = *request, .dots = dots, .tree = tree, .field = scratch->member_field.items};
    if (!tree_build_from_unsorted(tree, count, allocator, error) || !sum_field(problem, census, error)) return false;
    for (uint32_t i = 0; i < count; i++) scratch->field.items[tree->points.items[i].dot] = problem.field[i];
    return true;
}

bool nbody_solve(const Dots *dots, const NbodyRequest *request, silt_error *error) {
    CHECK(request->opening > 0 && request->opening < 1);
    Scratch *scratch = dots->scratch;
    const size_t count = scratch->tree.points.count;
    if (!list_reserve(&dots->runtime.allocator, &scratch->field, count, error)) return false;
    const Census census = take_census(dots, request);
    if (census.members == 0) return true;

    /* A second tree costs about a tenth of a sum. */
    const bool is_worth_a_tree = census.members < count - count / 8 || census.members <= MAX_DIRECT_DOTS;
    if (census.members < count && is_worth_a_tree) return sum_over_members(dots, request, census, error);
    const NbodyProblem problem = {
        .request = *request, .dots = dots, .tree = &scratch->tree, .field = scratch->field.items};
    return sum_field(problem, census, error);
}
