/* A scene that only places dots, and says nothing about life, is plain physics. */
#pragma once

#include "scene/reader.h"

/* Switches the ecosystem off in such a scene. Call it last, since events can speak of life too. */
bool plain_physics_resolve(Reader *reader);
