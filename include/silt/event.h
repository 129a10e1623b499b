/* What has lately happened in a world, for pictures, sound and games to read. */
#ifndef SILT_EVENT_H
#define SILT_EVENT_H

#include "silt/body.h"
#include "silt/dot.h"

SILT_BEGIN

/* Events are kept for this many ticks, unless there are more than SILT_MAX_EVENTS of them. */
#define SILT_EVENT_TICKS 120
#define SILT_MAX_EVENTS 1000000

typedef enum silt_event_kind {
    SILT_EVENT_EAT,   /* `dot` ate `other`; the place, mass and type are the prey's. It is not also a death. */
    SILT_EVENT_BIRTH, /* `dot` was bred by `other` */
    SILT_EVENT_DEATH, /* `dot` starved, was killed by matter, or its life ran out */
    SILT_EVENT_SPLIT, /* `dot` split off `other`. It is not also a birth. */
    SILT_EVENT_PHASE,
    SILT_EVENT_BURST,
    SILT_EVENT_MERGE,   /* `dot` took in `other`; the place, mass and type are the other's */
    SILT_EVENT_CONTACT, /* `dot` bounced off `other`; reported only with "dots.contact_events" */
    SILT_EVENT_BLAST,   /* of no dot: the place and the radius are in the units of the extent, the mass is the strength,
                           and `type` is 0 */

    /* `body` hit `other_body`, or the ground, or `dot`. The place is in the units of the extent. The velocity, in those
     * units a second, is that at which the two closed, and points the way in which `body` was pushed. The mass is their
     * reduced mass, and the radius that of a disc of the body's area. */
    SILT_EVENT_IMPACT,
    SILT_EVENT_FRACTURE, /* that blow broke `body` or, if that is SILT_NO_BODY, the ground. It is also an impact. */
    SILT_EVENT_KIND_COUNT
} silt_event_kind;

/* In an event in which no dot took part. */
#define SILT_NO_DOT_ID UINT64_MAX

typedef struct silt_event {
    uint64_t tick; /* it happened in the step that left this tick, or by a command before that step */
    silt_event_kind kind;
    uint32_t type;
    silt_dot_id dot, other; /* the same, where only one took part */
    double x, y, vx, vy, mass, radius;
    uint64_t noise; /* random bits for an effect, from a stream that nothing simulated reads */

    /* Of an impact or a fracture: the bodies, and their materials where they met. */
    silt_body_id body, other_body;
    silt_material_id material, other_material;
} silt_event;

/* "eat", "birth", and so on; "" for any other value. */
const char *silt_event_name(silt_event_kind kind);

/* The events of `tick` and later, the oldest first. Valid until the next step, command or rewind.
 *
 * A command logs its events at once, under the present tick, and the next step adds more under the same one. So to meet
 * each event once, leave those of the present tick until it is over:
 *
 *     const silt_event *events = silt_world_events(world, cursor, &count);
 *     cursor = silt_world_tick(world);
 *     for (size_t i = 0; i < count && events[i].tick < cursor; i++) handle(&events[i]); */
const silt_event *silt_world_events(const silt_world *world, uint64_t tick, size_t *count);

/* How many there have been since tick 0. */
uint64_t silt_world_event_total(const silt_world *world, silt_event_kind kind);

SILT_END

#endif
