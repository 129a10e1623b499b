#include "dots/physics/adaptive/radau.h"

#include "core/numbers.h"

enum { MAX_ITERATIONS = 12 };

/* The roots of P7 + P8, the Legendre polynomials, moved to [0, 1]; and then the end of the step. */
static const double nodes[RADAU_NODES + 1] = {0,
                                              0.05626256053692215,
                                              0.18024069173689236,
                                              0.3526247171131696,
                                              0.5471536263305554,
                                              0.7342101772154105,
                                              0.8853209468390958,
                                              0.9775206135612875,
                                              1};

/* The error that is reported for a step so long that its iteration diverges. */
static const double diverged = 1e12;

void radau_make_tables(RadauTables *tables) {
    *tables = (RadauTables){0};
    double newton[RADAU_NODES + 1] = {1}; /* the product of (t - node) over the nodes before k, by powers of t */
    for (int k = 0; k < RADAU_NODES; k++) {
        for (int node = 1; node <= RADAU_NODES; node++) {
            const double t = nodes[node];
            double once = 0, twice = 0;
            for (int p = k; p >= 0; p--) {
                once = once * t + newton[p] / (p + 1);
                twice = twice * t + newton[p] / ((p + 1) * (p + 2));
            }
            tables->once[node][k] = once * t;
            tables->twice[node][k] = twice * t * t;
        }
        for (int earlier = 0; earlier < k; earlier++) tables->inverse_gap[k][earlier] = 1 / (nodes[k] - nodes[earlier]);
        for (int p = k + 1; p > 0; p--) newton[p] = newton[p - 1] - nodes[k] * newton[p];
        newton[0] *= -nodes[k];
    }
}

/* Within a factor of sqrt(2) above the length. */
static double size_of(Vec2 v) { return fabs(v.x) + fabs(v.y); }

static void move_to_node(const RadauProblem *problem, int node, double seconds) {
    const double *once = problem->tables->once[node], *twice = problem->tables->twice[node];
    for (Flight *flight = problem->flights; flight < problem->flights + problem->count; flight++) {
        Vec2 gained = {0, 0}, bent = {0, 0};
        for (int k = RADAU_NODES - 1; k >= 0; k--) { /* the smallest terms first */
            gained = vec2_add_scaled(gained, flight->differences[k], once[k]);
            bent = vec2_add_scaled(bent, flight->differences[k], twice[k]);
        }
        const Vec2 advance = vec2_add_scaled(vec2_scale(flight->velocity, nodes[node]), bent, seconds);
        flight->shift = vec2_add_scaled(flight->at_rest, advance, seconds);
        flight->boost = vec2_add_scaled(flight->velocity_rest, gained, seconds);
    }
}

/* The first guess is a constant acceleration. */
static void begin_step(const RadauProblem *problem) {
    Flight *const end = problem->flights + problem->count;
    for (Flight *flight = problem->flights; flight < end; flight++) {
        flight->shift = flight->at_rest;
        flight->boost = flight->velocity_rest;
    }
    problem->accelerate(problem->context);
    for (Flight *flight = problem->flights; flight < end; flight++) {
        flight->differences[0] = flight->acceleration;
        for (int k = 1; k < RADAU_NODES; k++) flight->differences[k] = (Vec2){0, 0};
        flight->peak = size_of(flight->acceleration);
    }
}

/* The acceleration against which a dot's errors are measured. */
static double scale_of(const Flight *flight, double seconds) {
    return size_of(flight->velocity) / seconds + max_double(flight->magnitude, flight->peak) + 1e-100;
}

/* Fits the polynomials to the accelerations at one node. Returns the greatest relative change that this makes to a
 * velocity at the end of the step. */
static double fit_node(const RadauProblem *problem, int node, double seconds) {
    const RadauTables *tables = problem->tables;
    double change = 0;
    for (Flight *flight = problem->flights; flight < problem->flights + problem->count; flight++) {
        Vec2 difference = flight->acceleration;
        for (int k = 0; k < node; k++)
            difference = vec2_scale(vec2_sub(difference, flight->differences[k]), tables->inverse_gap[node][k]);
        flight->peak = max_double(flight->peak, size_of(flight->acceleration));
        change =
            max_double(change, size_of(vec2_sub(difference, flight->differences[node])) / scale_of(flight, seconds));
        flight->differences[node] = difference;
    }
    return change * fabs(tables->once[RADAU_NODES][node]);
}

static double iterate(const RadauProblem *problem, double seconds) {
    double change = 0;
    for (int node = 1; node < RADAU_NODES; node++) {
        move_to_node(problem, node, seconds);
        problem->accelerate(problem->context);
        change += fit_node(problem, node, seconds);
    }
    return change;
}

/* How far the acceleration at the end of the step is from the polynomial's. It shows a kink past the last node. */
static double defect_of(const Flight *flight) {
    Vec2 expected = {0, 0};
    for (int k = RADAU_NODES - 1; k >= 0; k--)
        expected = vec2_add_scaled(flight->differences[k], expected, 1 - nodes[k]);
    return size_of(vec2_sub(flight->acceleration, expected));
}

static double error_of(const RadauProblem *problem, double seconds) {
    double error = 0;
    for (const Flight *flight = problem->flights; flight < problem->flights + problem->count; flight++) {
        const double roughness = size_of(flight->differences[RADAU_NODES - 1]) + defect_of(flight);
        const double own = roughness / (problem->tolerance * scale_of(flight, seconds));
        if (!(own < diverged)) return diverged;
        error = max_double(error, own);
    }
    return error;
}

double radau_try(const RadauProblem *problem, double seconds) {
    const double settled = problem->tolerance * problem->tolerance; /* a smaller change is below the error */
    begin_step(problem);
    double change = iterate(problem, seconds);
    for (int i = 1; i < MAX_ITERATIONS && change > settled; i++) {
        const double before = change;
        change = iterate(problem, seconds);
        const bool will_settle = i > 1 && change * change < settled * before; /* each shrinks it by a like factor */
        if (will_settle || !(change < before)) break;
    }
    move_to_node(problem, RADAU_NODES, seconds);
    problem->accelerate(problem->context);
    return max_double(error_of(problem, seconds), min_double(change / problem->tolerance, diverged));
}

/* Adds `term` to `*sum`, and returns exactly what rounding left out (Knuth's two-sum). */
static double add_exactly(double *sum, double term) {
    const double before = *sum;
    *sum = before + term;
    const double added = *sum - before;
    return (before - (*sum - added)) + (term - added);
}

void radau_accept(const RadauProblem *problem) {
    for (Flight *flight = problem->flights; flight < problem->flights + problem->count; flight++) {
        flight->at_rest.x = add_exactly(&flight->at.x, flight->shift.x);
        flight->at_rest.y = add_exactly(&flight->at.y, flight->shift.y);
        flight->velocity_rest.x = add_exactly(&flight->velocity.x, flight->boost.x);
        flight->velocity_rest.y = add_exactly(&flight->velocity.y, flight->boost.y);
    }
}

/* The error goes as the eighth power of the step. */
double radau_growth(double error) { return clamp_double(0.85 / sqrt(sqrt(sqrt(error + 1e-100))), 0.125, 4); }
