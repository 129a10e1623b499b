/* The materials of silt_scene_options, which stand in for the built-in ones. */
#pragma once

#include "scene/reader.h"

/* As a file of materials: by way of text, `like` and changes treat them as any others. Null on failure. */
const Node *given_materials_parse(Reader *reader);
