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

/* Starts logging the step that begins at `tick`, and drops old events. */
void events_begin(EventLog *log, uint64_t seed, uint64_t tick);

/* Fills in the event's tick and noise. */
bool events_add(EventLog *log, silt_event event, silt_error *error);

/* The index of the first event of `tick` or later. */
size_t events_since(const EventLog *log, uint64_t tick);

void events_release(EventLog *log);
