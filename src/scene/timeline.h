/* The commands of a scene, in the order in which they are read. */
#pragma once

#include "scene/reader.h"

/* `tick` is null for a command that makes the starting state. */
bool timeline_add(Reader *reader, const uint64_t *tick, const silt_command *command);
