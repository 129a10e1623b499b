/* The built-in scenes, as a gallery shows them. */
#pragma once

#include "common/session/session.h"

typedef enum Section { SECTION_SCENES, SECTION_CHALLENGES, SECTION_PRESETS, SECTION_COUNT } Section;

enum { MAX_SCENE_CARDS = 160, ABOUT_BYTES = 512 };

typedef struct SceneCard {
    const char *name;
    Section section;
    char title[TITLE_BYTES], about[ABOUT_BYTES];
} SceneCard;

typedef struct Catalogue {
    SceneCard cards[MAX_SCENE_CARDS];
    int count;
} Catalogue;

/* Lists each scene once, however many names it has. Those that New offers are left out. */
void catalogue_fill(Catalogue *catalogue);
