/* A tick of semi-implicit Euler, from the forces on. Mostly it is one move. Where many dots are close to several
 * others, as in a clump of magnets, no pair can be followed by itself, and the whole tick is cut into parts. Each part
 * then has its own mutual forces, and an equal share of the rest. */
#include "dots/contacts/contacts.h"
#include "dots/physics/physics.h"

enum {
    MAX_PARTS = 12,
    DOTS_PER_CLUMPED_PAIR = 200 /* among more dots, such a pair is damped, which costs far less */
};

/* As angular frequency times time: from here on Euler makes energy, and a part takes the second. */
static const double unsteady_tick = 1, stiffness_of_part = 0.5;

static int count_parts(const Dots *dots) {
    const Contacts *contacts = dots->contacts;
    size_t clumped = 0;
    double stiffest = 0;
    for (const ClosePair *close = contacts->close_pairs.items;
         close < contacts->close_pairs.items + contacts->close_pairs.count; close++) {
        if (close->is_alone || close->stiffness * DT * DT < unsteady_tick * unsteady_tick) continue;
        clumped++;
        stiffest = max_double(stiffest, close->stiffness);
    }
    if (clumped * DOTS_PER_CLUMPED_PAIR < dots->count || dots->settings.merge) return 1;
    return (int)min_double(sqrt(stiffest) * DT / stiffness_of_part + 1, MAX_PARTS);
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

static bool move_for_a_part(Dots *dots, double seconds, silt_error *error) {
    Contacts *contacts = dots->contacts;
    if (!tree_build(&dots->scratch->tree, dots, error) || !dots_start_tick(dots, error) || !mutual_find(dots, error))
        return false;
    mutual_kick(dots, seconds);
    for (size_t i = 0; i < dots->count; i++)
        dots->items[i].velocity = vec2_add(dots->items[i].velocity, contacts->outer_kicks.items[i]);
    contacts->seconds = seconds;
    return find_close_pairs(dots, error) && follow_close_pairs(dots, error) && dots_move(dots, seconds, error);
}

bool dots_integrate(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    const int parts = contacts->parts;
    if (parts == 1) return dots_move(dots, DT, error);
    if (!list_reserve(&dots->runtime.allocator, &contacts->outer_kicks, dots->count, error)) return false;
    for (size_t i = 0; i < dots->count; i++) {
        Dot *dot = &dots->items[i];
        const Vec2 before = i < contacts->begun ? contacts->motions.items[i].kick : dot->velocity;
        contacts->outer_kicks.items[i] = vec2_scale(vec2_sub(dot->velocity, before), 1.0 / parts);
        dot->velocity = before;
    }
    for (int part = 0; part < parts; part++)
        if (!move_for_a_part(dots, DT / parts, error)) return false;
    return true;
}
