/* Collects a scene's commands, in the order in which they are read. */
#pragma once

#include "scene/reader.h"

/* Schedules a command for `tick`. If `tick` is null, the command is one of those that make the starting state. */
bool timeline_add(Reader *reader, const uint64_t *tick, const silt_command *command);

/* Refuses the first event, in the order of ticks, that is sure to pass the limit on fields or dots. `ends` has, for
 * each item of `events`, the length of the timeline after that item was read. */
bool timeline_check(Reader *reader, const Node *events, const size_t *ends, size_t random_dots);
