/* Collects a scene's commands, in the order in which they are read. */
#pragma once

#include "scene/reader.h"

/* Schedules a command for `tick`. If `tick` is null, the command is one of those that make the starting state. */
bool timeline_add(Reader *reader, const uint64_t *tick, const silt_command *command);
