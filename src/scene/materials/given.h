/* The materials of silt_scene_options, which replace the built-in ones. */
#pragma once

#include "scene/reader.h"

/* Writes them as YAML and parses that, so that `like` and changes work on them as on any others. Null on failure. */
const Node *given_materials_parse(Reader *reader);
