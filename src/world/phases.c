/* A tick, as a table. A new phase is one row. */
#include "world/phases.h"

#include "dots/physics/adaptive/adaptive.h"
#include "world/bodies/bodies.h"
#include "world/creatures/creatures.h"
#include "world/fields.h"
#include "world/goal.h"
#include "world/world.h"

/* What a phase needs in order to run. */
enum {
    SAND = 1 << 0,
    AWAKE = 1 << 1,     /* something in the grid can change */
    LEVELLING = 1 << 2, /* "sand.pressure" is on */
    DOTS = 1 << 3,      /* the layer, even with no dots in it */
    DISCS = 1 << 4,     /* any dot that is no creature */
    ECOSYSTEM = 1 << 5,
    BOTH_LAYERS = 1 << 6,
    COUPLED = 1 << 7,   /* both layers, with "coupling.enabled" on */
    MOMENTUM = 1 << 8,  /* "sand.flow" is on */
    EULER = 1 << 9,     /* there are discs, and this tick moves them by one step */
    ADAPTIVE = 1 << 10, /* or by the adaptive integrator */
    WEIGHT = 1 << 11,   /* cells have any: there is gravity, or the automaton is the classic one */
    CIRCUITS = 1 << 12, /* the grid has had a source or a part */
    CREATURES = 1 << 13
};

/* A phase has one function, for the part of the world that it works on. A run of phases on the sand is one step, and is
 * repeated "sand.speed" times. */
typedef struct Phase {
    const char *name;
    unsigned needs;
    bool (*on_world)(silt_world *world, silt_error *error);
    bool (*on_sand)(Sand *sand, silt_error *error);
    bool (*on_dots)(Dots *dots, silt_error *error);
    bool (*on_coupling)(Coupling *coupling, silt_error *error);
    bool is_cleanup; /* it runs even after a failure, to leave the world safe to use */
} Phase;

static bool is_coupled(const silt_world *world) { return world->coupling && world->settings.coupling.enabled; }

/* The integrator is chosen once, since a merge in mid-tick could change the choice. */
static bool sort_dots(silt_world *world, silt_error *error) {
    world->dots->is_adaptive = !is_coupled(world) && adaptive_applies(world->dots);
    return dots_sort(world->dots, error);
}

static bool move_bodies(silt_world *world, silt_error *error) {
    Bodies *bodies = world->bodies;
    if (!bodies_respond(bodies, error)) return false;
    if (!bodies_count(bodies)) return true;
    if (is_coupled(world) && !coupling_lend_dots(world->coupling, error)) return false;
    const bool done = bodies_move(bodies, &world->log, world_cell_size(world), error);
    if (is_coupled(world)) coupling_take_dots_back(world->coupling);
    return done;
}

/* Dots eat cells and leave some, and a save must find nothing that has not been looked at. */
static bool look_at_walls(silt_world *world, silt_error *error) {
    (void)error;
    bodies_look_at_walls(world->bodies, WALLS_BY_OTHERS);
    return true;
}

static bool drive_hinges(silt_world *world, silt_error *error) {
    (void)error;
    bodies_drive_hinges(world->bodies);
    return true;
}

/* So that what is read and drawn between ticks fits the cells. The next step then has only commands to take in. */
static bool finish_circuits(silt_world *world, silt_error *error) {
    bodies_turn_windings(world->bodies);
    return sand_solve_circuits(world->sand, error);
}

static const Phase phases[] = {
    {"commands", 0, .on_world = timeline_run},

    {"fields on air", SAND, .on_world = fields_give_to_sand},
    {"fields on cells", SAND, .on_world = fields_push_flying_cells},
    {"obstacles", BOTH_LAYERS, .on_coupling = coupling_add_obstacles},

    {"circuits", CIRCUITS, .on_sand = sand_solve_circuits},
    {"wake", SAND, .on_sand = sand_begin_step},
    {"pockets", AWAKE | MOMENTUM, .on_sand = sand_press_pockets},
    {"heat", AWAKE, .on_sand = sand_conduct_heat},
    {"electric heat", CIRCUITS, .on_sand = sand_warm_conductors},
    {"gases", AWAKE | MOMENTUM, .on_sand = sand_carry_gases},
    {"airborne", AWAKE | MOMENTUM, .on_sand = sand_move_airborne},
    {"flow", AWAKE | MOMENTUM, .on_sand = sand_flow},
    {"move", AWAKE | WEIGHT, .on_sand = sand_move_cells},
    {"pressure", AWAKE | WEIGHT | LEVELLING, .on_sand = sand_level_liquids},
    {"rays", SAND, .on_sand = sand_move_rays},
    {"parts", AWAKE | CIRCUITS, .on_sand = sand_switch_parts},
    {"rules", AWAKE, .on_sand = sand_apply_rules},
    {"flight", SAND, .on_sand = sand_move_flying},
    {"blasts", SAND, .on_sand = sand_detonate},
    {"expansion", SAND | MOMENTUM, .on_sand = sand_expand_gases},
    {"air", SAND | MOMENTUM, .on_sand = sand_move_air},

    {"clear obstacles", BOTH_LAYERS, .on_coupling = coupling_clear_obstacles, .is_cleanup = true},
    {"blast events", SAND, .on_world = world_take_blasts},
    {"motors", CIRCUITS, .on_world = drive_hinges},
    {"bodies", SAND, .on_world = move_bodies},

    /* Forces, sight and contacts all go by where the dots were when the tick began, so one sort serves them all. */
    {"sort", DISCS, .on_world = sort_dots},
    {"start", DISCS, .on_dots = dots_start_tick},
    {"surroundings", COUPLED, .on_coupling = coupling_apply_surroundings},
    {"forces", EULER, .on_dots = dots_apply_mutual_forces},
    {"gravity", EULER, .on_world = gravity_accelerate_dots},
    {"fields", EULER, .on_world = fields_push_dots},
    {"close pairs", EULER, .on_dots = dots_substep_close_pairs},
    {"life", DISCS | ECOSYSTEM, .on_dots = dots_live},
    {"damping", EULER, .on_dots = dots_damp},
    {"contacts", EULER, .on_dots = dots_integrate},
    {"adaptive", ADAPTIVE, .on_world = fields_advance_dots},
    {"terrain", DISCS | COUPLED, .on_coupling = coupling_collide},
    {"dots on bodies", COUPLED, .on_coupling = coupling_hold_dots_back},
    {"fields on creatures", CREATURES, .on_world = fields_push_creatures},
    {"creatures", CREATURES, .on_coupling = creatures_live},
    {"decay", DOTS, .on_dots = dots_decay},
    {"compact", DOTS, .on_dots = dots_end_tick, .is_cleanup = true},
    {"trails", DOTS, .on_dots = dots_record_trails},

    {"remains", COUPLED, .on_coupling = coupling_leave_remains},
    {"walls", SAND, .on_world = look_at_walls, .is_cleanup = true},
    {"circuits again", CIRCUITS, .on_world = finish_circuits},
    {"goal", 0, .on_world = goal_judge},
};

_Static_assert(LENGTH(phases) <= MAX_PHASES, "each phase has a timer");

static unsigned conditions_met(const silt_world *world) {
    unsigned met = 0;
    if (world->sand) met |= SAND;
    if (world->sand && world->sand->is_awake) met |= AWAKE;
    if (world->sand && sand_has_electrics(world->sand)) met |= CIRCUITS;
    if (world->settings.sand.pressure) met |= LEVELLING;
    if (world->settings.sand.flow) met |= MOMENTUM;
    if (!world->settings.sand.flow || world->settings.gravity.cells > 0) met |= WEIGHT;
    if (world->dots) met |= DOTS;
    if (world->dots && world->dots->count > world->dots->creature_count)
        met |= DISCS | (world->dots->is_adaptive ? ADAPTIVE : EULER);
    if (world->dots && world->dots->creature_count) met |= CREATURES;
    if (world->settings.dots.ecosystem) met |= ECOSYSTEM;
    if (world->coupling) met |= BOTH_LAYERS;
    if (is_coupled(world)) met |= COUPLED;
    return met;
}

static bool call(const Phase *phase, silt_world *world, silt_error *error) {
    if (phase->on_sand) return phase->on_sand(world->sand, error);
    if (phase->on_dots) return phase->on_dots(world->dots, error);
    if (phase->on_coupling) return phase->on_coupling(world->coupling, error);
    return phase->on_world(world, error);
}

/* Runs the phases from `first` to before `end` that apply. `succeeded` says whether all before them did. */
static bool run_range(silt_world *world, size_t first, size_t end, bool succeeded, silt_error *error) {
    double (*const clock)(void) = world->runtime.clock;
    unsigned met = conditions_met(world);
    double started = clock ? clock() : 0;
    for (size_t i = first; i < end; i++) {
        const Phase *phase = &phases[i];
        if (phase->needs & ~met || !(succeeded || phase->is_cleanup)) continue;
        succeeded &= call(phase, world, error);
        met = conditions_met(world);
        if (!clock) continue;
        const double now = clock();
        world->timers[i].seconds += now - started;
        started = now;
    }
    return succeeded;
}

bool phases_run(silt_world *world, silt_error *error) {
    bool succeeded = true;
    for (size_t first = 0, end = 0; first < LENGTH(phases); first = end) {
        const bool is_sand_step = phases[first].on_sand != NULL;
        while (end < LENGTH(phases) && (phases[end].on_sand != NULL) == is_sand_step) end++;
        const int repeats = is_sand_step ? world->settings.sand.speed : 1;
        for (int i = 0; i < repeats; i++) succeeded = run_range(world, first, end, succeeded, error);
    }
    return succeeded;
}

void phases_reset_timers(silt_phase timers[MAX_PHASES]) {
    for (size_t i = 0; i < LENGTH(phases); i++) timers[i] = (silt_phase){phases[i].name, 0};
}

const silt_phase *silt_world_phases(const silt_world *world, size_t *count) {
    *count = LENGTH(phases);
    return world->timers;
}
