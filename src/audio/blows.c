/* A blow is heard only if it stands out from those just before it. So the thousands in a falling heap become a clatter
 * of separate knocks, and a hard one is never lost among them. */
#include "audio/blows.h"

#include "audio/timbres.h"

enum { SHARDS = 6 };

#define HALF_ENERGY 1e6   /* gives half of the full level; in masses of a cell of water, times (cells a second)^2 */
#define MASK 2.0          /* a blow masks all that are not this much louder, */
#define MASK_SECONDS 0.05 /* and that halves in this time */
#define SHATTER_SECONDS 0.22
#define WIDEST_PAN 0.8

static double energy_of(const silt_event *event) {
    return event->mass * (event->vx * event->vx + event->vy * event->vy) / 2;
}

/* From 0 to below 1. */
static double level_of(const silt_event *event, double cell) {
    const double strength = sqrt(energy_of(event) / HALF_ENERGY) / cell;
    return strength / (1 + strength);
}

static const silt_event *hardest(const silt_event *events, size_t count, silt_event_kind kind) {
    const silt_event *found = NULL;
    for (size_t i = 0; i < count; i++)
        if (events[i].kind == kind && (!found || energy_of(&events[i]) > energy_of(found))) found = &events[i];
    return found;
}

static bool stands_out(Masking *masking, double level, uint64_t clock) {
    const double halvings = min_double((double)(clock - masking->clock) * SAMPLE_SECONDS / MASK_SECONDS, 60);
    if (level <= MASK * masking->level * power(2, -halvings)) return false;
    *masking = (Masking){level, clock};
    return true;
}

/* It begins at any time in its tick, or a long clatter would buzz at the rate of ticks. */
static Knock knock_for(const silt_world *world, const silt_event *event) {
    const double cell = world_cell_size(world);
    return (Knock){.level = level_of(event, cell),
                   .pan = WIDEST_PAN * clamp_double(2 * event->x / (cell * sand_width(world->sand)) - 1, -1, 1),
                   .delay = (int)random_below(event->noise, SILT_SAMPLES_PER_TICK),
                   .seed = event->noise};
}

/* A crack, and then smaller and fainter shards. */
static void shatter(Knocks *knocks, const MaterialTable *table, const silt_event *event, Knock crack, double radius) {
    for (int i = 0; i < SHARDS; i++) {
        const double late = (double)i / SHARDS;
        Knock shard = crack;
        shard.seed = random_at(event->noise, (uint64_t)i);
        shard.timbre = timbre_of_shard(table, event->material, radius * (i ? 0.45 + 0.3 * dsp_noise(&shard.seed) : 1));
        shard.level *= i ? 0.6 * (1 - late) : 1;
        shard.pan += 0.2 * late * dsp_noise(&shard.seed);
        shard.delay += (int)(SILT_SAMPLE_RATE * SHATTER_SECONDS * late * (1 + 0.3 * dsp_noise(&shard.seed)));
        knocks_play(knocks, &shard);
    }
}

void blows_hear(Blows *blows, const silt_world *world, const silt_event *events, size_t count, uint64_t clock) {
    if (!world->sand) return;
    const MaterialTable *table = &world->sand->materials;
    const silt_event *impact = hardest(events, count, SILT_EVENT_IMPACT);
    const silt_event *fracture = hardest(events, count, SILT_EVENT_FRACTURE);
    if (impact) {
        Knock knock = knock_for(world, impact);
        knock.timbre =
            timbre_of_blow(table, impact->material, impact->other_material, impact->radius / world_cell_size(world));
        if (stands_out(&blows->impacts, knock.level, clock)) knocks_play(&blows->knocks, &knock);
    }
    if (fracture) {
        const Knock crack = knock_for(world, fracture);
        if (stands_out(&blows->fractures, crack.level, clock))
            shatter(&blows->knocks, table, fracture, crack, fracture->radius / world_cell_size(world));
    }
}
