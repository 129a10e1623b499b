#include "dots/dots.h"

#include "core/error.h"
#include "dots/contacts/contacts.h"
#include "dots/invariants.h"
#include "dots/life/life.h"
#include "dots/physics/adaptive/adaptive.h"
#include "dots/physics/physics.h"
#include "dots/trails.h"
#include "dots/types.h"

/* Neighbours in space drift apart in memory only slowly, so an occasional reorder is enough. */
enum { TICKS_BETWEEN_REORDERS = 16 };

static bool copy_types(Dots *dots, const silt_world_desc *desc, silt_error *error) {
    if (desc->type_count < 1 || desc->type_count > SILT_MAX_DOT_TYPES)
        return fail(error, SILT_ERROR_INVALID, "a world with dots has from 1 to %d types, not %zu", SILT_MAX_DOT_TYPES,
                    desc->type_count);
    dots->types = arena_get(&dots->arena, SILT_MAX_DOT_TYPES, sizeof *dots->types, error);
    if (!dots->types) return false;
    for (size_t i = 0; i < desc->type_count; i++)
        if (!dots_add_type(dots, &desc->types[i], error)) return false;
    return true;
}

static bool create_scratch(Dots *dots, silt_error *error) {
    dots->trails = arena_get(&dots->arena, 1, sizeof *dots->trails, error);
    dots->scratch = arena_get(&dots->arena, 1, sizeof *dots->scratch, error);
    dots->contacts = arena_get(&dots->arena, 1, sizeof *dots->contacts, error);
    if (!dots->trails || !dots->scratch || !dots->contacts) return false;
    int lists = workers_job_count(dots->workers, SIZE_MAX, 1);
    dots->scratch->contacts =
        memory_get(&dots->runtime.allocator, (size_t)lists, sizeof *dots->scratch->contacts, "the dots", error);
    dots->scratch->contact_lists = dots->scratch->contacts ? lists : 0;
    return dots->scratch->contacts != NULL;
}

static void release_scratch(Scratch *scratch, const silt_allocator *allocator) {
    tree_release(&scratch->tree, allocator);
    tree_release(&scratch->member_tree, allocator);
    adaptive_release(scratch->system, allocator);
    for (int i = 0; i < scratch->contact_lists; i++) memory_release(allocator, scratch->contacts[i].items);
    void *owned[] = {scratch->field.items,        scratch->accelerations.items, scratch->multipoles.items,
                     scratch->member_field.items, scratch->stripe_fields.items, scratch->decisions.items,
                     scratch->contacts,           scratch->by_id.items};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

Dots *dots_create(const silt_world_desc *desc, const DotsSettings *settings, const silt_runtime *runtime,
                  Workers *workers, EventLog *events, silt_error *error) {
    Dots *dots = memory_get(&runtime->allocator, 1, sizeof *dots, "the dots", error);
    if (!dots) return NULL;
    *dots = (Dots){.settings = *settings,
                   .seed = desc->seed,
                   .has_sand = desc->sand,
                   .runtime = *runtime,
                   .workers = workers,
                   .events = events,
                   .type_index.allocator = runtime->allocator,
                   .arena.allocator = runtime->allocator};
    if (copy_types(dots, desc, error) && create_scratch(dots, error)) return dots;
    dots_destroy(dots);
    return NULL;
}

void dots_destroy(Dots *dots) {
    if (!dots) return;
    silt_allocator allocator = dots->runtime.allocator;
    if (dots->scratch) release_scratch(dots->scratch, &allocator);
    if (dots->contacts) contacts_release(dots->contacts, &allocator);
    void *owned[] = {dots->trails ? dots->trails->points : NULL, dots->items, dots->attributes, dots->lives};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&allocator, owned[i]);
    names_release(&dots->type_index);
    arena_release(&dots->arena);
    memory_release(&allocator, dots);
}

void dots_configure(Dots *dots, const DotsSettings *settings) {
    if (settings->trail != dots->settings.trail)
        for (size_t i = 0; i < dots->count; i++) trails_release(dots, i);
    if (dots->settings.ecosystem && !settings->ecosystem) life_suspend(dots);
    dots->settings = *settings;
}

bool dots_sort(Dots *dots, silt_error *error) {
    if (!tree_build(&dots->scratch->tree, dots, error)) return false;
    if (dots->tick % TICKS_BETWEEN_REORDERS == 0) dots_reorder(dots);
    CHECK(tree_is_valid(&dots->scratch->tree, dots));
    return true;
}

bool dots_end_tick(Dots *dots, silt_error *error) {
    (void)error;
    dots_compact(dots);
    CHECK(dots_are_valid(dots));
    CHECK(dots_have_unique_ids(dots));
    dots->tick++;
    return true;
}
