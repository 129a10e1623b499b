/* The log of recent events. */
#pragma once

#include "core/memory.h"
#include "silt/event.h"

/* Start one as `{.allocator = ...}`. */
typedef struct EventLog {
    silt_allocator allocator;
    LIST(silt_event) events; /* the oldest first */
    uint64_t totals[SILT_EVENT_KIND_COUNT];
    uint64_t tick, key;
} EventLog;

/* Begins the events of the step that leaves `tick`, and forgets old ones. */
void events_begin(EventLog *log, uint64_t seed, uint64_t tick);

/* Fills in the event's tick and noise. */
bool events_add(EventLog *log, silt_event event, silt_error *error);

/* The place in the list of the first event of `tick` or later. */
size_t events_since(const EventLog *log, uint64_t tick);

void events_release(EventLog *log);
