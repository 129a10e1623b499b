/* The second half of semi-implicit Euler: the forces have updated the velocities, and these now update the positions.
 */
#include "dots/contacts/contacts.h"
#include "dots/physics/physics.h"

enum { MIN_JOB_DOTS = 8000 };

/* With no walls, this bound keeps all later arithmetic finite. */
static const double max_coordinate = 1e12;

void contacts_release(Contacts *contacts, const silt_allocator *allocator) {
    void *owned[] = {contacts->touches.items,      contacts->motions.items,    contacts->movers.items,
                     contacts->pairs.items,        contacts->grounds.items,    contacts->resting.items,
                     contacts->sorted.items,       contacts->by_ids.items,     contacts->island_ends.items,
                     contacts->bodies.items,       contacts->body_dots.items,  contacts->constraints.items,
                     contacts->appointments.items, contacts->collisions.items, contacts->close_pairs.items,
                     contacts->outer_forces.items};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

static bool reserve_motions(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    return list_reserve(&dots->runtime.allocator, &contacts->motions, dots->count, error) &&
           list_reserve(&dots->runtime.allocator, &contacts->movers, dots->count, error);
}

bool dots_begin_motion(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    if (!reserve_motions(dots, error)) return false;
    for (size_t i = 0; i < dots->count; i++) contacts->motions.items[i] = (Motion){.kick = dots->items[i].velocity};
    contacts->begun = dots->count;
    contacts->movers.count = 0;
    contacts->close_pairs.count = 0;
    return true;
}

static void set_out(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Dots *dots = context;
    const Contacts *contacts = dots->contacts;
    const double seconds = contacts->seconds, width = dots->settings.size[0], height = dots->settings.size[1];
    for (size_t i = first; i < end; i++) {
        const Dot *dot = &dots->items[i];
        Motion *motion = &contacts->motions.items[i];
        if (i >= contacts->begun) *motion = (Motion){.kick = dot->velocity};
        motion->origin = dot->at;
        motion->path = dot->flags & DOT_STATIC ? (Vec2){0, 0} : vec2_add(motion->path, dot->velocity);
        motion->kick = vec2_sub(dot->velocity, motion->kick);
        motion->margin =
            (float)(allowed_overlap * dot->radius + 2 * (fabs(motion->kick.x) + fabs(motion->kick.y)) * seconds);
        if (dot->flags & DOT_PACKED)
            motion->margin += (float)min_double(vec2_length(motion->path) * seconds / 2, dot->radius);
        motion->point = NO_INDEX;
        const double reach = dot->radius + 2 * motion->margin + (fabs(motion->path.x) + fabs(motion->path.y)) * seconds;
        motion->is_near_wall =
            (dot->at.x < reach) | (dot->at.y < reach) | (dot->at.x > width - reach) | (dot->at.y > height - reach);
    }
}

static void turn(DotAttributes *attributes, double seconds) {
    attributes->spin = clamp_double(attributes->spin, -SILT_MAX_SPIN, SILT_MAX_SPIN);
    attributes->angle = wrap_angle(attributes->angle + attributes->spin * seconds);
}

static void arrive(void *context, size_t first, size_t end, int job) {
    (void)job;
    const Dots *dots = context;
    const DotsSettings *settings = &dots->settings;
    for (size_t i = first; i < end; i++) {
        Dot *dot = &dots->items[i];
        const Motion *motion = &dots->contacts->motions.items[i];
        if (dot->flags & DOT_STATIC) continue;
        const Vec2 at = position_at(motion, dots->contacts->seconds);
        dot->at = (Vec2){clamp_double(at.x, -max_coordinate, max_coordinate),
                         clamp_double(at.y, -max_coordinate, max_coordinate)};
        if (motion->impacts) dot_limit_speed(settings, dot);
        if (settings->walls && !dots->habitat.handles_walls && (motion->is_near_wall || motion->mover))
            dot_keep_within_walls(settings, dot);
        if (dots->any_spin) turn(&dots->attributes[i], dots->contacts->seconds);
    }
}

static bool resolve_contacts(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    contacts->pairs.count = 0;
    if ((dots->settings.collisions || dots->settings.merge) && dots->scratch->tree.points.count > 1 &&
        !find_pairs(dots, error))
        return false;
    if (dots->settings.merge) {
        if (!merge_pairs(dots, error)) return false;
        contacts->pairs.count = 0;
        for (size_t i = 0; i < dots->count; i++) contacts->motions.items[i].point = NO_INDEX; /* none bounces */
    }
    return find_resting(dots, error) && solve_islands(dots, error) && run_impacts(dots, error);
}

bool dots_move(Dots *dots, double seconds, silt_error *error) {
    if (!reserve_motions(dots, error)) return false;
    dots->contacts->seconds = seconds;
    dots->any_spin |= dots->settings.friction > 0;
    if (skip_still_move(dots)) return true;
    workers_for(dots->workers, dots->count, MIN_JOB_DOTS, set_out, dots);
    if (!resolve_contacts(dots, error)) return false;
    workers_for(dots->workers, dots->count, MIN_JOB_DOTS, arrive, dots);
    note_stillness(dots);
    return true;
}

void dots_pass_untouched(Dots *dots, double seconds) {
    dots->contacts->touches.count = 0;
    const double kept = damping_over(&dots->settings, seconds / 2);
    for (size_t i = 0; dots->any_spin && i < dots->count; i++) {
        if (dots->items[i].flags & DOT_STATIC) continue;
        dots->attributes[i].spin *= kept;
        turn(&dots->attributes[i], seconds);
        dots->attributes[i].spin *= kept;
    }
}
