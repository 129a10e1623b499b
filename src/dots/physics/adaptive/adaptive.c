/* A tick is a series of flights and impacts. A flight is Gauss-Radau steps, and ends just before something touches. An
 * impact is one step of leapfrog, so short that the forces do next to nothing in it. If contacts last, or come too
 * often, leapfrog takes the rest of the tick. */
#include "dots/physics/adaptive/adaptive.h"

#include "dots/physics/adaptive/system.h"
#include "dots/scratch.h"
#include "silt/tunable.h"

enum {
    AUTO_MAX_MASSIVE = 32,
    AUTO_MAX_PAIRS = 1024,
    MAX_PAIRS = 500000, /* even when it is asked for */
    MAX_IMPACTS = 16,   /* in a tick */

    /* The steps that a tick may try. It gets as many as come to MAX_WORK, in which a pair counts as 1. */
    MIN_TRIES = 256,
    MAX_TRIES = 2048,
    MAX_WORK = 400000,
    WORK_PER_BODY = 8
};

static const double impact_seconds = DT / 65536, negligible_seconds = DT * 1e-9;

/* No step resolves the edge of a field, so one of at most `field_seconds` takes the fields to be uniform. */
typedef struct Accuracy {
    double tolerance, field_seconds;
} Accuracy;

/* The first share of a tick's tries is exact but for rounding. A tick that needs more is busy with edges, of fields or
 * of discs that overlap, and each of those would cost dozens of tries. */
static const Accuracy fine = {1e-8, DT / 65536}, coarse = {1e-6, DT / 64};
static const double fine_share = 1.0 / 16;

static bool has_mutual_force(const Dots *dots) {
    const DotsSettings *settings = &dots->settings;
    size_t charges = 0, magnets = 0;
    for (size_t i = 0; i < dots->count; i++) {
        charges += dots->attributes[i].charge != 0;
        magnets += dots->attributes[i].moment != 0;
    }
    return settings->gravity != 0 || (settings->coulomb != 0 && charges > 1) ||
           (settings->magnetism != 0 && magnets > 1) || (settings->magnet_field != 0 && charges && magnets);
}

bool adaptive_applies(const Dots *dots) {
    const int integrator = dots->settings.integrator;
    if (integrator == SILT_INTEGRATOR_EULER || dots->settings.ecosystem) return false;
    if (dots->count > (integrator == SILT_INTEGRATOR_AUTO ? AUTO_MAX_PAIRS + 1 : MAX_PAIRS)) return false;
    uint64_t massive = 0;
    for (size_t i = 0; i < dots->count; i++) massive += !dot_is_massless(&dots->items[i]);
    const uint64_t pairs = massive * (dots->count - massive) + (massive * massive - massive) / 2;
    if (integrator == SILT_INTEGRATOR_ADAPTIVE) return pairs <= MAX_PAIRS;
    return massive <= AUTO_MAX_MASSIVE && pairs > 0 && pairs <= AUTO_MAX_PAIRS && has_mutual_force(dots);
}

/* What is left of a tick. */
typedef struct Budget {
    double seconds;
    int tries;
} Budget;

typedef enum Outcome { ARRIVED, ABOUT_TO_TOUCH, OUT_OF_TRIES } Outcome;

static int tries_allowed(const System *system) {
    const size_t work = system->links.count + WORK_PER_BODY * system->bodies.count;
    return clamp_int((int)(MAX_WORK / work), MIN_TRIES, MAX_TRIES);
}

/* The step to try after one that was too long to be accurate. */
static double step_after_failure(const System *system, double step, double error, double field_seconds) {
    const double shorter = step * radau_growth(error);
    return system->field_count && step > field_seconds ? max_double(shorter, field_seconds) : shorter;
}

static Outcome fly(System *system, Budget *left) {
    RadauProblem problem = {
        &system->tables, system->flights.items, system->flights.count, system_accelerate, system, 0};
    const int fine_until = (int)(tries_allowed(system) * (1 - fine_share));
    double step = left->seconds;
    bool is_closing = false; /* the step was cut to end just short of a touch */
    while (left->seconds > 0) {
        if (left->tries-- <= 0) return OUT_OF_TRIES;
        step = min_double(step, left->seconds);
        const Accuracy *accuracy = left->tries >= fine_until ? &fine : &coarse;
        problem.tolerance = accuracy->tolerance;
        system->field_lead = step <= accuracy->field_seconds ? step / 2 : 0;
        const double error = radau_try(&problem, step);
        if (error > 1) {
            step = step_after_failure(system, step, error, accuracy->field_seconds);
            continue;
        }
        const double share = system_free_share(system, step);
        if (share < 1) {
            if (step <= impact_seconds) return ABOUT_TO_TOUCH;
            is_closing = share > 0;
            step = max_double(step * (is_closing ? 0.999 * share : 0.125), impact_seconds);
            continue;
        }
        radau_accept(&problem);
        left->seconds -= step;
        step *= is_closing ? 1.0 / 64 : radau_growth(error);
        is_closing = false;
    }
    return ARRIVED;
}

/* If even the locked system runs out of tries, the rest of the tick is dropped: the world then runs slow, but keeps its
 * laws. */
static Outcome fly_within_budget(System *system, Budget *left) {
    const Outcome end = fly(system, left);
    if (end != OUT_OF_TRIES) return end;
    left->tries = tries_allowed(system);
    system_lock_binaries(system, left->seconds);
    const Outcome locked_end = fly(system, left);
    system_unlock_binaries(system);
    left->tries = 0;
    return locked_end;
}

static System *system_of(Dots *dots, silt_error *error) {
    Scratch *scratch = dots->scratch;
    if (scratch->system) return scratch->system;
    scratch->system = arena_get(&dots->arena, 1, sizeof *scratch->system, error);
    if (!scratch->system) return NULL;
    scratch->system->dots = dots;
    radau_make_tables(&scratch->system->tables);
    return scratch->system;
}

static bool any_supported(const Dots *dots) {
    for (size_t i = 0; i < dots->count; i++)
        if (dots->items[i].flags & DOT_SUPPORTED) return true;
    return false;
}

/* Leaves in `left` the time that they could not take. */
static bool fly_and_bounce(System *system, Budget *left, silt_error *error) {
    Dots *dots = system->dots;
    bool has_just_flown = false;
    for (int impacts = 0; impacts < MAX_IMPACTS && left->tries > 0 && !any_supported(dots); impacts++) {
        const double before = left->seconds;
        const Outcome outcome = fly_within_budget(system, left);
        const bool has_flown = left->seconds < before;
        if (has_flown) {
            system_store(system);
            dots_pass_untouched(dots, before - left->seconds);
        }
        if (outcome != ABOUT_TO_TOUCH) {
            left->seconds = 0;
            return true;
        }
        if (!system_load(system, error)) return false;
        /* Dots that have just bounced may need a second step to get clear. Others that cannot fly are in contact. */
        if ((!has_flown && !has_just_flown) || left->seconds < 2 * impact_seconds) return true;
        if (!system_leapfrog(system, impact_seconds, error)) return false;
        left->seconds -= impact_seconds;
        has_just_flown = has_flown;
    }
    return true;
}

bool adaptive_advance(Dots *dots, const silt_field *fields, size_t field_count, silt_error *error) {
    System *system = system_of(dots, error);
    if (!system || !system_load(system, error)) return false;
    system->fields = fields;
    system->field_count = field_count;
    Budget left = {DT, tries_allowed(system)};
    if (!fly_and_bounce(system, &left, error)) return false;
    return left.seconds < negligible_seconds || system_leapfrog(system, left.seconds, error);
}

void adaptive_release(System *system, const silt_allocator *allocator) {
    if (!system) return;
    memory_release(allocator, system->flights.items);
    memory_release(allocator, system->bodies.items);
    memory_release(allocator, system->links.items);
}
