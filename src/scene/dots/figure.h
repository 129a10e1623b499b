/* The pictures of a creature: rows of characters, with a legend of their colours. */
#pragma once

#include "scene/yaml/value.h"
#include "silt/creature.h"

/* A type being defined. The legend outlives its definition, so that one which is `like` it can change a colour. */
typedef struct CreatureDraft {
    silt_creature creature; /* first, so that a pointer to one is a pointer to the other */
    char symbols[SILT_MAX_CREATURE_COLORS + 1];
} CreatureDraft;

/* Adds to the legend, or changes it. */
bool figure_read_legend(Reader *reader, const Node *map, CreatureDraft *draft);

bool figure_read_frames(Reader *reader, const Node *list, CreatureDraft *draft);
