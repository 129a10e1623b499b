/* Bodies that touch or are joined, directly or through others, are solved together. Each island takes as many substeps
 * as its loads need. */
#include "contact/energy.h"
#include "rigid/stages.h"

enum { MIN_SUBSTEPS = 4, JOINTED_SUBSTEPS = 8, BOUNCE_PASSES = 4, CONTACTS_OF_A_HEAP = 600 };

/* In cells: how far a contact may give under its load; and how far a body may leave the way that it was expected to go,
 * before contacts that were not looked for could matter. */
static const double sag = 0.05, swerve = 0.25;

/* A disc loses its spin as if the force on it stood this share of its radius ahead of it. A corner counts as having
 * this radius in cells, or what is pinched between two would swing for ever. */
static const double rolling_resistance = 0.004, corner_radius = 3;

/* A stack sways on its springs with next to no damping. So a body that is slower than this, in cells a step, loses this
 * share of its speed at each contact that it presses another with. */
static const double swaying_speed = 0.05, sway_damping = 0.012;

/* Below this speed, in cells a step, friction is so many times higher. That stops what would creep at its limit. */
static const double creeping_speed = 0.003, static_friction = 1.05;

/* In cells a step, each step. A body may overlap others with no room to part, so a contact that already presses the
 * lighter body as hard as this pushes its overlap out no further. */
static const double wedged = 2;

/* The members of an island are linked lists, in their order. */
#define END UINT32_MAX

typedef struct Member {
    uint32_t parent;                                 /* of the union-find */
    uint32_t first_body, first_contact, first_joint; /* of a root */
    uint32_t next_body, slot;
} Member;

typedef struct IslandScratch {
    LIST(Member) members; /* for each body that is awake */
    LIST(uint32_t) next_contact, next_joint;
    LIST(SolverBody) bodies;
    LIST(Constraint) constraints;
    LIST(SolverJoint) joints;
} IslandScratch;

void islands_release(Rigid *rigid) {
    IslandScratch *scratch = rigid->islands;
    if (!scratch) return;
    void *owned[] = {scratch->members.items,
                     scratch->next_contact.items,
                     scratch->next_joint.items,
                     scratch->bodies.items,
                     scratch->constraints.items,
                     scratch->joints.items,
                     scratch};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&rigid->allocator, owned[i]);
}

static bool reserve(Rigid *rigid, silt_error *error) {
    const silt_allocator *allocator = &rigid->allocator;
    if (!rigid->islands) rigid->islands = memory_get(allocator, 1, sizeof *rigid->islands, "rigid bodies", error);
    IslandScratch *scratch = rigid->islands;
    return scratch && list_reserve(allocator, &scratch->members, rigid->awake.count, error) &&
           list_reserve(allocator, &scratch->bodies, rigid->awake.count + 1, error) &&
           list_reserve(allocator, &scratch->next_contact, rigid->contacts.count, error) &&
           list_reserve(allocator, &scratch->constraints, rigid->contacts.count, error) &&
           list_reserve(allocator, &scratch->next_joint, rigid->joints.count, error) &&
           list_reserve(allocator, &scratch->joints, rigid->joints.count, error);
}

static uint32_t root_of(Member *members, uint32_t index) {
    while (members[index].parent != index) {
        members[index].parent = members[members[index].parent].parent;
        index = members[index].parent;
    }
    return index;
}

RigidBody *island_root(const Rigid *rigid, const RigidBody *body) {
    return rigid->awake.items[root_of(rigid->islands->members.items, body->index)];
}

static void join(Member *members, const RigidBody *a, const RigidBody *b) {
    if (!a || body_is_asleep(b)) return;
    const uint32_t first = root_of(members, a->index), second = root_of(members, b->index);
    members[first > second ? first : second].parent = first < second ? first : second;
}

static void link(uint32_t *first, uint32_t *next, size_t index) {
    *next = *first;
    *first = (uint32_t)index;
}

static void group(const Rigid *rigid) {
    const IslandScratch *scratch = rigid->islands;
    Member *members = scratch->members.items;
    for (uint32_t i = 0; i < rigid->awake.count; i++) members[i] = (Member){i, END, END, END, END, 0};
    for (const BodyContact *contact = rigid->contacts.items; contact < list_end(&rigid->contacts); contact++)
        join(members, contact->pair.a, contact->pair.b);
    for (const Joint *joint = rigid->joints.items; joint < list_end(&rigid->joints); joint++)
        join(members, joint->ends[0].body, joint->ends[1].body);
    for (size_t i = rigid->awake.count; i-- > 0;)
        link(&members[root_of(members, (uint32_t)i)].first_body, &members[i].next_body, i);
    for (size_t i = rigid->contacts.count; i-- > 0;)
        link(&members[root_of(members, rigid->contacts.items[i].pair.b->index)].first_contact,
             &scratch->next_contact.items[i], i);
    for (size_t i = rigid->joints.count; i-- > 0;) {
        const RigidBody *body = rigid->joints.items[i].ends[1].body;
        if (!body_is_asleep(body))
            link(&members[root_of(members, body->index)].first_joint, &scratch->next_joint.items[i], i);
    }
}

static SolverBody solver_body(const RigidBody *body) {
    const double inverse_mass = 1 / (body->mass + body->loads.added_mass);
    const double inverse_inertia = 1 / (body->inertia + body->loads.added_inertia);
    return (SolverBody){.velocity = body->velocity,
                        .acceleration = vec2_scale(body->loads.force, inverse_mass),
                        .inverse_mass = inverse_mass,
                        .spin = body->spin,
                        .angular_acceleration = body->loads.torque * inverse_inertia,
                        .inverse_inertia = inverse_inertia};
}

/* The solver's body 0 is the world. */
static uint32_t slot_of(const IslandScratch *scratch, const RigidBody *body) {
    return body ? scratch->members.items[body->index].slot : 0;
}

static bool is_creeping(const RigidBody *body) {
    return !body || vec2_dot(body->velocity, body->velocity) < creeping_speed * creeping_speed;
}

static double friction_of(BodyPair pair) {
    const double sliding = pair.a ? min_double(pair.a->loads.friction, pair.b->loads.friction) : pair.b->loads.friction;
    return is_creeping(pair.a) && is_creeping(pair.b) ? sliding * static_friction : sliding;
}

static Island gather(const Rigid *rigid, const Member *root) {
    const IslandScratch *scratch = rigid->islands;
    Island island = {.bodies = scratch->bodies.items,
                     .constraints = scratch->constraints.items,
                     .joints = scratch->joints.items,
                     .body_count = 1,
                     .can_turn = true};
    island.bodies[0] = (SolverBody){0};
    for (uint32_t i = root->first_body; i != END; i = scratch->members.items[i].next_body) {
        scratch->members.items[i].slot = (uint32_t)island.body_count;
        island.bodies[island.body_count++] = solver_body(rigid->awake.items[i]);
    }
    for (uint32_t i = root->first_contact; i != END; i = scratch->next_contact.items[i]) {
        const BodyPair pair = rigid->contacts.items[i].pair;
        Constraint *constraint = &island.constraints[island.constraint_count++];
        *constraint = rigid->contacts.items[i].constraint;
        constraint->a = slot_of(scratch, pair.a);
        constraint->b = slot_of(scratch, pair.b);
        constraint->friction = !pair.a && joints_bear_across(pair.b, constraint->normal) ? 0 : friction_of(pair);
        const double lighter = pair.a ? min_double(pair.a->mass, pair.b->mass) : pair.b->mass;
        if (constraint->normal_force > wedged * lighter) constraint->recovery = 0;
    }
    for (uint32_t i = root->first_joint; i != END; i = scratch->next_joint.items[i]) {
        const Joint *joint = &rigid->joints.items[i];
        SolverJoint *solved = &island.joints[island.joint_count++];
        *solved = joint_for_solver(joint, rigid->steps_per_second);
        solved->a = slot_of(scratch, joint->ends[0].body);
        solved->b = slot_of(scratch, joint->ends[1].body);
    }
    return island;
}

static double mass_ratio(const SolverBody *a, const SolverBody *b) {
    if (a->inverse_mass == 0) return 1;
    return max_double(a->inverse_mass, b->inverse_mass) / min_double(a->inverse_mass, b->inverse_mass);
}

/* A slender stack buckles on contacts that a heap is steady on, and costs little to solve. */
static double sag_of(const Island *island) {
    return sag * clamp_double((double)island->constraint_count / CONTACTS_OF_A_HEAP, 0.06, 1);
}

/* Enough for the heaviest load, and for a force to pass through a light body from a heavy one. A change would move what
 * rests on the springs, so the last number stays while it is not far too many. */
static int choose_substeps(const Rigid *rigid, const Member *root, const Island *island) {
    double acceleration = 0, ratio = 1;
    for (size_t i = 0; i < island->constraint_count; i++) {
        const Constraint *contact = &island->constraints[i];
        const SolverBody *a = &island->bodies[contact->a], *b = &island->bodies[contact->b];
        acceleration = max_double(acceleration, contact->normal_force * (a->inverse_mass + b->inverse_mass));
        ratio = max_double(ratio, mass_ratio(a, b));
    }
    for (size_t i = 0; i < island->joint_count; i++)
        ratio = max_double(ratio,
                           8 * mass_ratio(&island->bodies[island->joints[i].a], &island->bodies[island->joints[i].b]));
    const double wanted = max_double(contact_substeps_for(acceleration, sag_of(island), 1), sqrt(ratio));
    const int needed =
        (int)clamp_double(wanted + 1, island->joint_count ? JOINTED_SUBSTEPS : MIN_SUBSTEPS, MAX_BODY_SUBSTEPS);
    int last = 0;
    for (uint32_t i = root->first_body; i != END; i = rigid->islands->members.items[i].next_body)
        last = max_int(last, rigid->awake.items[i]->substeps);
    if (needed >= last)
        return min_int(needed, max_int(2 * last, (int)sqrt(min_double(ratio, 4096)) + JOINTED_SUBSTEPS));
    return 3 * needed < 2 * last ? last - 1 : last;
}

static void bounce(const Rigid *rigid, const Member *root, const Island *island) {
    for (int pass = 0, bouncing = 1; pass < BOUNCE_PASSES && bouncing; pass++) {
        bouncing = 0;
        Constraint *constraint = island->constraints;
        for (uint32_t i = root->first_contact; i != END; i = rigid->islands->next_contact.items[i], constraint++) {
            BodyContact *contact = &rigid->contacts.items[i];
            if (contact->closing_speed <= BLOW_SPEED || constraint->total_force <= 0 || constraint->strength > 0)
                continue;
            const BodyPair pair = contact->pair;
            const double share = max_double(pair.a ? pair.a->loads.bounce : 0, pair.b->loads.bounce);
            contact_bounce(island, constraint, share * contact->closing_speed, &contact->rebound);
            bouncing++;
        }
    }
}

/* That the loads have done, along the way that the solver has found. */
static double work_on(const Rigid *rigid, const Member *root, const Island *island) {
    const Member *members = rigid->islands->members.items;
    double work = 0;
    for (uint32_t i = root->first_body; i != END; i = members[i].next_body) {
        const Loads *loads = &rigid->awake.items[i]->loads;
        const SolverBody *solved = &island->bodies[members[i].slot];
        work += vec2_dot(loads->force, solved->shift) + loads->torque * solved->turn;
    }
    return work;
}

static void resist_rolling(RigidBody *body, double force) {
    if (!body || body->is_guest || force == 0) return;
    const double radius = max_double(body->shape.collider.disc_radius, corner_radius);
    const double most = rolling_resistance * radius * force / body->inertia;
    body->spin -= clamp_double(body->spin, -most, most);
}

static void calm_sway(RigidBody *body) {
    if (body->is_guest || body->shape.collider.disc_radius > 0 || vec2_length(body->velocity) > swaying_speed) return;
    body->velocity = vec2_scale(body->velocity, 1 - sway_damping);
    if (fabs(body->spin) * body->reach < swaying_speed) body->spin *= 1 - sway_damping;
}

static void take_motion(RigidBody *body, const SolverBody *solved) {
    const Vec2 off = vec2_sub(solved->shift, body->shift);
    body->has_swerved = fabs(off.x) + fabs(off.y) + fabs(solved->turn - body->turn) * body->reach > swerve;
    body->velocity = solved->velocity;
    body->spin = solved->spin;
    body->shift =
        vec2_scale(solved->shift, 2 * TOP_BODY_SPEED / max_double(vec2_length(solved->shift), 2 * TOP_BODY_SPEED));
    body->turn = clamp_double(solved->turn, -PI, PI);
    body_limit_speed(body);
}

static void scatter(const Rigid *rigid, const Member *root, const Island *island, int substeps) {
    const IslandScratch *scratch = rigid->islands;
    for (uint32_t i = root->first_body; i != END; i = scratch->members.items[i].next_body) {
        take_motion(rigid->awake.items[i], &island->bodies[scratch->members.items[i].slot]);
        rigid->awake.items[i]->substeps = substeps;
    }
    const Constraint *constraint = island->constraints;
    for (uint32_t i = root->first_contact; i != END; i = scratch->next_contact.items[i], constraint++) {
        BodyContact *contact = &rigid->contacts.items[i];
        contact->pair.b->has_swerved |= constraint->strength == 0 && contact->constraint.gap < -swerve;
        contact->constraint = *constraint;
        if (contact->pair.a && constraint->normal_force > 0) calm_sway(contact->pair.b);
        resist_rolling(contact->pair.a, constraint->total_force / substeps);
        resist_rolling(contact->pair.b, constraint->total_force / substeps);
    }
    const SolverJoint *joint = island->joints;
    for (uint32_t i = root->first_joint; i != END; i = scratch->next_joint.items[i])
        rigid->joints.items[i].forces = joint++->forces;
}

/* It goes just the way that was expected, which is exact. */
static void fly_free(RigidBody *body) {
    const SolverBody free = solver_body(body);
    body->velocity = vec2_add(body->velocity, free.acceleration);
    body->spin += free.angular_acceleration;
    body->substeps = 0;
    body_limit_speed(body);
}

bool islands_solve(Rigid *rigid, silt_error *error) {
    if (!reserve(rigid, error)) return false;
    group(rigid);
    for (size_t i = 0; i < rigid->awake.count; i++) {
        const Member *root = &rigid->islands->members.items[i];
        if (root->first_body == END) continue;
        if (root->first_contact == END && root->first_joint == END) {
            fly_free(rigid->awake.items[i]);
            continue;
        }
        const Island island = gather(rigid, root);
        const int substeps = choose_substeps(rigid, root, &island);
        const double energy = island_kinetic_energy(&island);
        contact_solve(&island, 1, substeps);
        bounce(rigid, root, &island);
        island_limit_energy(&island, energy + work_on(rigid, root, &island));
        scatter(rigid, root, &island, substeps);
    }
    return true;
}
