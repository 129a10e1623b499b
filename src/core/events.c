#include "core/events.h"

#include <string.h>

#include "core/random.h"

const char *silt_event_name(silt_event_kind kind) {
    static const char *const names[SILT_EVENT_KIND_COUNT] = {"eat",   "birth",   "death", "split",  "phase",   "burst",
                                                             "merge", "contact", "blast", "impact", "fracture"};
    return (unsigned)kind < SILT_EVENT_KIND_COUNT ? names[kind] : "";
}

size_t events_since(const EventLog *log, uint64_t tick) {
    size_t low = 0;
    size_t high = log->events.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (log->events.items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void drop_oldest(EventLog *log, size_t count) {
    log->events.count -= count;
    memmove(log->events.items, log->events.items + count, log->events.count * sizeof *log->events.items);
}

void events_begin(EventLog *log, uint64_t seed, uint64_t tick) {
    log->tick = tick;
    log->key = random_key(seed, STREAM_EFFECTS, tick);
    size_t stale = tick > SILT_EVENT_TICKS ? events_since(log, tick - SILT_EVENT_TICKS) : 0;
    /* Events are dropped in batches, so that each is moved only a few times. */
    if (stale > log->events.count / 4) drop_oldest(log, stale);
}

bool events_add(EventLog *log, silt_event event, silt_error *error) {
    if (log->events.count >= SILT_MAX_EVENTS + SILT_MAX_EVENTS / 4) drop_oldest(log, SILT_MAX_EVENTS / 4);
    event.tick = log->tick;
    event.noise = random_at(random_at(log->key, event.kind), log->totals[event.kind]++);
    return list_push(&log->allocator, &log->events, event, error);
}

void events_release(EventLog *log) { memory_release(&log->allocator, log->events.items); }
