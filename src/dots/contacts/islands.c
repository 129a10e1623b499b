/* The resting contacts, an island at a time. An island that has been still for a while *sleeps*: it is not solved for
 * as long as the forces that its contacts last had still balance. So whatever disturbs it wakes it, with no need to be
 * told. */
#include "dots/contacts/contacts.h"

/* An island gets up to this many substeps times contacts, but never fewer substeps than the second. */
enum { SOLVER_BUDGET = 250000, ALWAYS_AFFORDED = 16 };

enum { MIN_BODIES_OF_PILE = 100 };

/* In a pile, a dot creeps below this many of its radii a second, and is then slowed at this rate a second. */
static const double creeping_speed = 3, calming_rate = 3;

/* A dot is still below this many of its radii a second. It is in balance while this share of the force on it is left.
 */
static const double still_speed = 0.05, balance = 0.03;

/* Body 0 is all that does not move. */
static uint32_t body_for(const Dots *dots, uint32_t index, Island *island) {
    Contacts *contacts = dots->contacts;
    if (!is_movable(dots, index)) return 0;
    Mover *mover = mover_of(contacts, index);
    if (mover->place) return mover->place;
    const Dot *dot = &dots->items[index];
    const Vec2 kick = contacts->motions.items[index].kick;
    mover->place = (uint32_t)island->body_count++;
    contacts->body_dots.items[mover->place] = index;
    island->bodies[mover->place] = (SolverBody){.velocity = vec2_sub(dot->velocity, kick),
                                                .acceleration = vec2_scale(kick, 1 / contacts->seconds),
                                                .inverse_mass = inverse_mass(dot),
                                                .spin = island->can_turn ? dots->attributes[index].spin : 0,
                                                .inverse_inertia = inverse_inertia(dot)};
    return mover->place;
}

static Island build_island(const Dots *dots, const Resting *resting, size_t count) {
    const Contacts *contacts = dots->contacts;
    Island island = {.bodies = contacts->bodies.items,
                     .constraints = contacts->constraints.items,
                     .body_count = 1,
                     .constraint_count = count,
                     .can_turn = dots->settings.friction > 0};
    island.bodies[0] = (SolverBody){0};
    for (Constraint *contact = island.constraints; contact < island.constraints + count; contact++, resting++) {
        const double radius = dots->items[resting->pair.a].radius;
        const double other = is_dot(resting->pair.b) ? dots->items[resting->pair.b].radius : radius;
        *contact = (Constraint){.normal = resting->normal,
                                .gap = resting->gap,
                                .recovery = touching_gap * min_double(radius, other),
                                .friction = dots->settings.friction,
                                .tangent_arm = {radius, -other},
                                .normal_force = resting->touch.normal_force,
                                .tangent_force = island.can_turn ? resting->touch.tangent_force : 0};
        contact->a = body_for(dots, resting->pair.a, &island);
        contact->b = body_for(dots, resting->pair.b, &island);
    }
    return island;
}

static double mass_of(const SolverBody *body) { return body->inverse_mass > 0 ? 1 / body->inverse_mass : 0; }

static double weight_of(const SolverBody *body) {
    return (fabs(body->acceleration.x) + fabs(body->acceleration.y)) * mass_of(body);
}

static bool has_massless_end(const Dots *dots, DotPair pair) {
    return (is_movable(dots, pair.a) && dot_is_massless(&dots->items[pair.a])) ||
           (is_movable(dots, pair.b) && dot_is_massless(&dots->items[pair.b]));
}

/* Enough for the hardest pressed contact. The number goes in steps and is slow to fall, since a change of stiffness
 * disturbs a pile. A contact that touches is ready for its bodies' weight: a stiffness that followed its force alone
 * would pump a ringing load as one pumps a swing. */
static int choose_substeps(const Dots *dots, const Island *island, const Resting *resting) {
    const double seconds = dots->contacts->seconds;
    double most = 0; /* acceleration over overlap */
    int before = MIN_SUBSTEPS;
    for (size_t i = 0; i < island->constraint_count; i++) {
        const Constraint *contact = &island->constraints[i];
        const SolverBody *a = &island->bodies[contact->a], *b = &island->bodies[contact->b];
        before = max_int(before, resting[i].touch.substeps);
        if (has_massless_end(dots, resting[i].pair)) continue; /* no stiffness would keep it from being crushed */
        double force = contact->normal_force;
        if (!resting[i].touch.substeps || contact->gap < contact->recovery)
            force = max_double(force, max_double(weight_of(a), weight_of(b)));
        const double closing =
            vec2_dot(vec2_sub(a->velocity, b->velocity), contact->normal) - max_double(contact->gap, 0) / seconds;
        force = max_double(force, max_double(mass_of(a), mass_of(b)) * closing / seconds);
        most = max_double(most, force * (a->inverse_mass + b->inverse_mass) * touching_gap /
                                    (allowed_overlap * contact->recovery));
    }
    const double needed = contact_substeps_for(most, 1, seconds);
    const int afforded =
        clamp_int(SOLVER_BUDGET / ((int)island->constraint_count + 1), ALWAYS_AFFORDED, MAX_SUBSTEPS_OF_ISLAND);
    int substeps = needed > before / 2.0 ? before : MIN_SUBSTEPS;
    while (substeps < needed && substeps < afforded) substeps += substeps / 2;
    return min_int(substeps, afforded);
}

static bool is_anchored(const Island *island) {
    for (size_t i = 0; i < island->constraint_count; i++)
        if ((!island->constraints[i].a || !island->constraints[i].b) && island->constraints[i].normal_force > 0)
            return true;
    return false;
}

/* It spoils the island's accelerations. */
static bool is_in_balance(const Dots *dots, const Island *island) {
    const Contacts *contacts = dots->contacts;
    contact_apply_forces(island);
    for (size_t i = 1; i < island->body_count; i++) {
        const SolverBody *body = &island->bodies[i];
        const uint32_t index = contacts->body_dots.items[i];
        const double radius = dots->items[index].radius, slow = still_speed * radius;
        const Vec2 kick = vec2_scale(contacts->motions.items[index].kick, balance / contacts->seconds);
        const double turning = body->angular_acceleration * radius, rim = body->spin * radius;
        if (vec2_dot(body->acceleration, body->acceleration) + turning * turning > vec2_dot(kick, kick) ||
            vec2_dot(body->velocity, body->velocity) + rim * rim > slow * slow)
            return false;
    }
    return true;
}

/* Gives the dots their paths and velocities. Returns whether all are still. */
static bool apply_island(const Dots *dots, const Island *island) {
    Contacts *contacts = dots->contacts;
    bool is_still = true;
    for (size_t i = 1; i < island->body_count; i++) {
        const SolverBody *body = &island->bodies[i];
        const uint32_t index = contacts->body_dots.items[i];
        Dot *dot = &dots->items[index];
        Motion *motion = &contacts->motions.items[index];
        const Vec2 path = vec2_scale(body->shift, 1 / contacts->seconds);
        const Vec2 change = vec2_scale(vec2_sub(path, motion->path), contacts->seconds);
        const double slow = still_speed * dot->radius, rim = body->spin * dot->radius;
        if (vec2_dot(change, change) > (double)motion->margin * motion->margin)
            mover_of(contacts, index)->has_strayed = true;
        is_still &= vec2_dot(path, path) + vec2_dot(body->velocity, body->velocity) + rim * rim < slow * slow;
        motion->path = path;
        dot->velocity = body->velocity;
        if (island->can_turn) dots->attributes[index].spin = body->spin;
    }
    return is_still;
}

static bool bore_a_load(const Island *island) {
    for (size_t i = 0; i < island->constraint_count; i++)
        if (island->constraints[i].total_force > 0 || island->constraints[i].normal_force > 0) return true;
    return false;
}

static double kinetic_energy(const Island *island, Vec2 frame) {
    double twice = 0;
    for (const SolverBody *body = island->bodies + 1; body < island->bodies + island->body_count; body++) {
        const Vec2 velocity = vec2_sub(body->velocity, frame);
        twice += vec2_dot(velocity, velocity) / body->inverse_mass + body->spin * body->spin / body->inverse_inertia;
    }
    return twice / 2;
}

/* Under masses that differ by thousands the solver may not converge, and throws light dots about. Any energy that it
 * has made is taken back, from all the motion that is not the island's as a whole. */
static void limit_energy(const Dots *dots, const Island *island, double before) {
    const Contacts *contacts = dots->contacts;
    double gained = kinetic_energy(island, (Vec2){0, 0}) - before, mass = 0;
    Vec2 frame = {0, 0};
    for (size_t i = 1; i < island->body_count; i++) {
        const SolverBody *body = &island->bodies[i];
        gained -= vec2_dot(contacts->motions.items[contacts->body_dots.items[i]].kick, body->shift) * mass_of(body) /
                  contacts->seconds;
        frame = vec2_add_scaled(frame, body->velocity, mass_of(body));
        mass += mass_of(body);
    }
    if (gained <= 0) return;
    frame = vec2_scale(frame, 1 / mass);
    const double inner = kinetic_energy(island, frame), kept = inner > gained ? sqrt(1 - gained / inner) : 0;
    for (SolverBody *body = island->bodies + 1; body < island->bodies + island->body_count; body++) {
        body->velocity = vec2_add_scaled(frame, vec2_sub(body->velocity, frame), kept);
        body->spin *= kept;
    }
}

/* The springs of a tall pile let it swell and sink so slowly that they hardly damp it. This takes speed from what
 * creeps up or down in one. */
static void calm(const Dots *dots, const Island *island) {
    const Contacts *contacts = dots->contacts;
    if (island->body_count < MIN_BODIES_OF_PILE || dots->settings.restitution == 1 || !is_anchored(island)) return;
    const double lost = min_double(calming_rate * contacts->seconds, 1);
    for (size_t i = 1; i < island->body_count; i++) {
        SolverBody *body = &island->bodies[i];
        const Vec2 down = contacts->motions.items[contacts->body_dots.items[i]].kick;
        const double creeping = creeping_speed * dots->items[contacts->body_dots.items[i]].radius,
                     squared = vec2_dot(down, down);
        if (squared > 0 && vec2_dot(body->velocity, body->velocity) < creeping * creeping)
            body->velocity = vec2_add_scaled(body->velocity, down, -lost * vec2_dot(body->velocity, down) / squared);
    }
}

/* There is room for the touches. */
static bool remember(Dots *dots, const Island *island, const Resting *resting, int substeps, int still_ticks,
                     silt_error *error) {
    Contacts *contacts = dots->contacts;
    for (const Constraint *contact = island->constraints; contact < island->constraints + island->constraint_count;
         contact++, resting++) {
        contacts->touches.items[contacts->touches.count++] =
            (Touch){resting->touch.a,       resting->touch.b,   contact->normal_force,
                    contact->tangent_force, (uint16_t)substeps, (uint16_t)still_ticks};
        if (contact->normal_force == 0) continue;
        Dot *a = &dots->items[resting->pair.a];
        if (yields_to(dots, resting->pair.a, resting->pair.b)) a->flags |= DOT_SUPPORTED;
        if (resting->pair.b >= FIRST_GROUND) dots->attributes[resting->pair.a].is_on_ground = true;
        if (!is_dot(resting->pair.b)) continue;
        Dot *b = &dots->items[resting->pair.b];
        if (yields_to(dots, resting->pair.b, resting->pair.a)) b->flags |= DOT_SUPPORTED;
        for (int end = 0; end < 2 && dots->settings.restitution < 1; end++) {
            const uint32_t index = end ? resting->pair.b : resting->pair.a;
            if (yields_to(dots, index, end ? resting->pair.a : resting->pair.b) &&
                ++mover_of(contacts, index)->loads >= 2)
                dots->items[index].flags |= DOT_PACKED;
        }
        const bool is_news = dots->settings.contact_events && resting->touch.normal_force == 0;
        if (is_news && !dots_log_event(dots, SILT_EVENT_CONTACT, a, b, a, error)) return false;
    }
    return true;
}

static bool solve_island(Dots *dots, const Resting *resting, size_t count, silt_error *error) {
    const Contacts *contacts = dots->contacts;
    int still_ticks = TICKS_TO_SLEEP;
    for (size_t i = 0; i < count; i++)
        if (resting[i].touch.substeps || resting[i].gap < 0)
            still_ticks = min_int(still_ticks, resting[i].touch.still_ticks);
    const Island island = build_island(dots, resting, count);
    const int substeps = choose_substeps(dots, &island, resting);
    const bool may_sleep = still_ticks == TICKS_TO_SLEEP && is_anchored(&island);
    if (may_sleep && is_in_balance(dots, &island)) {
        for (size_t i = 1; i < island.body_count; i++) island.bodies[i] = (SolverBody){0};
        apply_island(dots, &island);
        return remember(dots, &island, resting, substeps, still_ticks, error);
    }
    for (size_t i = 1; may_sleep && i < island.body_count; i++) {
        island.bodies[i].acceleration =
            vec2_scale(contacts->motions.items[contacts->body_dots.items[i]].kick, 1 / contacts->seconds);
        island.bodies[i].angular_acceleration = 0;
    }
    const double energy = kinetic_energy(&island, (Vec2){0, 0});
    contact_solve(&island, contacts->seconds, substeps);
    if (island.body_count > 2) limit_energy(dots, &island, energy);
    calm(dots, &island);
    if (!bore_a_load(&island)) return true; /* its dots go on as free ones, to the bit */
    still_ticks = apply_island(dots, &island) ? min_int(still_ticks + 1, TICKS_TO_SLEEP) : 0;
    return remember(dots, &island, resting, substeps, still_ticks, error);
}

bool solve_islands(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const silt_allocator *allocator = &dots->runtime.allocator;
    const size_t count = contacts->resting.count;
    if (!sort_by_island(dots, error) || !list_reserve(allocator, &contacts->touches, count, error) ||
        !list_reserve(allocator, &contacts->bodies, count + 2, error) ||
        !list_reserve(allocator, &contacts->body_dots, count + 2, error) ||
        !list_reserve(allocator, &contacts->constraints, count, error))
        return false;
    for (size_t i = 0; i < dots->count; i++) dots->items[i].flags &= (uint16_t) ~(DOT_SUPPORTED | DOT_PACKED);
    contacts->touches.count = 0;
    for (size_t i = 0, first = 0; i < contacts->island_ends.count; first = contacts->island_ends.items[i++])
        if (!solve_island(dots, contacts->sorted.items + first, contacts->island_ends.items[i] - first, error))
            return false;
    return true;
}
