/* A tick of semi-implicit Euler, from the forces on. Mostly it is one move. Where many dots are close to several
 * others, as in a clump of magnets, no pair can be followed by itself, and the whole tick is cut into parts. Each part
 * then has its own mutual forces, and an equal share of the rest. */
#include "dots/contacts/contacts.h"
#include "dots/physics/physics.h"

enum {
    MAX_PARTS = 16,
    MAX_DOT_PARTS = 60000,      /* dots times parts */
    DOTS_PER_CLUMPED_PAIR = 200 /* among more dots, such a pair is damped, which costs far less */
};

/* As angular frequency times time: from here on Euler makes energy, and a part takes the second. */
static const double unsteady_tick = 0.5, stiffness_of_part = 0.4;

static int count_parts(const Dots *dots) {
    const Contacts *contacts = dots->contacts;
    size_t clumped = 0;
    double stiffest = 0;
    for (const ClosePair *close = contacts->close_pairs.items; close < list_end(&contacts->close_pairs); close++) {
        if (close->is_alone || close->stiffness * DT * DT < unsteady_tick * unsteady_tick) continue;
        clumped++;
        stiffest = max_double(stiffest, close->stiffness);
    }
    if (clumped * DOTS_PER_CLUMPED_PAIR < dots->count || dots->settings.merge) return 1;
    return (int)min_double(sqrt(stiffest) * DT / stiffness_of_part + 1,
                           clamp_int(MAX_DOT_PARTS / max_int((int)dots->count, 1), 1, MAX_PARTS));
}

bool dots_start_tick(Dots *dots, silt_error *error) {
    for (size_t i = 0; dots->any_lag && i < dots->count; i++) {
        if (!dots->is_adaptive) dots->items[i].velocity = vec2_add(dots->items[i].velocity, dots->attributes[i].lag);
        dots->attributes[i].lag = (Vec2){0, 0};
    }
    dots->any_lag = false;
    return dots->is_adaptive || dots_begin_motion(dots, error);
}

bool dots_substep_close_pairs(Dots *dots, silt_error *error) {
    dots->contacts->seconds = DT;
    if (!find_close_pairs(dots, error)) return false;
    dots->contacts->parts = count_parts(dots);
    if (dots->contacts->parts == 1) return follow_close_pairs(dots, error);
    mutual_kick(dots, -DT);
    return true;
}

static bool find_forces(const Dots *dots, double *potential, silt_error *error) {
    return tree_build(&dots->scratch->tree, dots, error) && mutual_find(dots, potential, error);
}

/* The mutual acceleration of the supported dots as one body, or 0 if anything fixed might hold them. Without it the
 * free dots would be pulled with no reaction, and a clump would not keep its momentum. */
static Vec2 acceleration_of_supported(const Dots *dots) {
    const Scratch *scratch = dots->scratch;
    for (size_t i = 0; i < dots->contacts->touches.count; i++)
        if (dots->contacts->touches.items[i].b >= dots->next_id) return (Vec2){0, 0}; /* a wall or the ground */
    Vec2 force = {0, 0};
    double mass = 0;
    for (size_t point = 0; point < dots->count; point++) {
        const Dot *dot = &dots->items[scratch->tree.points.items[point].dot];
        if (dot->flags & DOT_STATIC) return (Vec2){0, 0};
        if (!(dot->flags & DOT_SUPPORTED)) continue;
        force =
            vec2_add_scaled(force, vec2_sub(scratch->accelerations.items[point], scratch->net_acceleration), dot->mass);
        mass += dot->mass;
    }
    return mass > 0 ? vec2_scale(force, 1 / mass) : force;
}

/* Moves the velocities of free dots on in time. What is supported moves only as a whole. Their `lag` gets the way
 * back by `lag_seconds`. */
static void shift_velocities(Dots *dots, double seconds, double lag_seconds) {
    const Contacts *contacts = dots->contacts;
    const Scratch *scratch = dots->scratch;
    const Vec2 of_supported = acceleration_of_supported(dots);
    for (size_t point = 0; point < dots->count; point++) {
        const uint32_t i = scratch->tree.points.items[point].dot;
        if (dots->items[i].flags & DOT_STATIC) continue;
        Vec2 acceleration = vec2_add(vec2_sub(scratch->accelerations.items[point], scratch->net_acceleration),
                                     contacts->outer_forces.items[i].acceleration);
        if (dots->items[i].flags & DOT_SUPPORTED) acceleration = of_supported;
        dots->items[i].velocity = vec2_add_scaled(dots->items[i].velocity, acceleration, seconds);
        dots->attributes[i].lag = vec2_scale(acceleration, -lag_seconds);
    }
    dots->any_lag = lag_seconds != 0;
}

/* The energy that the mutual forces and the contacts have to work with: all but the work of the other forces. */
static double inner_energy(const Dots *dots, double potential) {
    double energy = potential;
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        const OuterForce *outer = &dots->contacts->outer_forces.items[i];
        const double rim = dots->attributes[i].spin * dot->radius;
        energy += dot->mass * ((vec2_dot(dot->velocity, dot->velocity) + rim * rim / 2) / 2 -
                               vec2_dot(outer->acceleration, vec2_sub(dot->at, outer->start)));
    }
    return energy;
}

/* Takes energy from the motion of the dots in close pairs about their centre of mass, or gives it, within bounds. */
static void correct_energy(Dots *dots, double gained) {
    const OuterForce *outer = dots->contacts->outer_forces.items;
    Vec2 frame = {0, 0};
    double mass = 0, twice_kinetic = 0;
    for (const Dot *dot = dots->items; dot < list_end(dots); dot++) {
        if (!outer[dot - dots->items].is_close) continue;
        frame = vec2_add_scaled(frame, dot->velocity, dot->mass);
        twice_kinetic += dot->mass * vec2_dot(dot->velocity, dot->velocity);
        mass += dot->mass;
    }
    if (mass == 0) return;
    frame = vec2_scale(frame, 1 / mass);
    twice_kinetic -= mass * vec2_dot(frame, frame);
    if (twice_kinetic <= 0) return;
    const double kept = sqrt(clamp_double(1 - 2 * gained / twice_kinetic, 0.25, 1.2));
    for (Dot *dot = dots->items; dot < list_end(dots); dot++)
        if (outer[dot - dots->items].is_close)
            dot->velocity = vec2_add_scaled(frame, vec2_sub(dot->velocity, frame), kept);
}

static bool move_for_a_part(Dots *dots, double seconds, silt_error *error) {
    Contacts *contacts = dots->contacts;
    if (!dots_begin_motion(dots, error)) return false;
    mutual_kick(dots, seconds);
    for (size_t i = 0; i < dots->count; i++)
        dots->items[i].velocity =
            vec2_add_scaled(dots->items[i].velocity, contacts->outer_forces.items[i].acceleration, seconds);
    return dots_move(dots, seconds, error);
}

/* Leapfrog between true velocities. Its error in the energy is then taken back: any gain, and a loss if none is due. */
static bool move_in_parts(Dots *dots, silt_error *error) {
    const int parts = dots->contacts->parts;
    const double seconds = DT / parts;
    double potential = 0;
    if (!find_forces(dots, &potential, error)) return false;
    shift_velocities(dots, DT / 2, 0);
    const double before = inner_energy(dots, potential);
    shift_velocities(dots, -seconds / 2, 0);
    bool has_touched = false;
    for (int part = 1; part <= parts; part++) {
        if (!move_for_a_part(dots, seconds, error) || !find_forces(dots, part == parts ? &potential : NULL, error))
            return false;
        has_touched |= dots->contacts->movers.count > 0;
    }
    shift_velocities(dots, seconds / 2, DT / 2);
    const double gained = inner_energy(dots, potential) - before;
    const bool is_lossless = !has_touched || (dots->settings.restitution == 1 && dots->settings.friction == 0);
    if (gained > 0 || is_lossless) correct_energy(dots, gained);
    return true;
}

bool dots_integrate(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    if (contacts->parts == 1) return dots_move(dots, DT, error);
    if (!list_reserve(&dots->runtime.allocator, &contacts->outer_forces, dots->count, error)) return false;
    for (size_t i = 0; i < dots->count; i++) {
        Dot *dot = &dots->items[i];
        const Vec2 before = i < contacts->begun ? contacts->motions.items[i].kick : dot->velocity;
        contacts->outer_forces.items[i] =
            (OuterForce){vec2_scale(vec2_sub(dot->velocity, before), 1 / DT), dot->at, false};
        dot->velocity = before;
    }
    for (size_t i = 0; i < 2 * contacts->close_pairs.count; i++) {
        const DotPair pair = contacts->close_pairs.items[i / 2].pair;
        const uint32_t index = i % 2 ? pair.b : pair.a;
        contacts->outer_forces.items[index].is_close = !dot_is_inert(&dots->items[index]);
    }
    return move_in_parts(dots, error);
}
