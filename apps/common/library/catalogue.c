#include "common/library/catalogue.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "common/challenge.h"
#include "common/source/new_world.h"

static bool is_new_world(const char *name) {
    for (int i = 0; i < WORLD_KIND_COUNT; i++)
        if (world_kinds[i].scene && strcmp(world_kinds[i].scene, name) == 0) return true;
    return false;
}

static bool has_card_like(const Catalogue *catalogue, const SceneCard *card) {
    for (int i = 0; i < catalogue->count; i++) {
        const SceneCard *other = &catalogue->cards[i];
        if (strcmp(other->title, card->title) == 0 && strcmp(other->about, card->about) == 0) return true;
    }
    return false;
}

static void add_card(Catalogue *catalogue, const char *name, Section section) {
    SceneCard card = {.name = name, .section = section};
    silt_scene *scene = silt_scene_builtin(name, NULL, NULL);
    bool has_title = scene && *silt_scene_title(scene);
    snprintf(card.title, sizeof card.title, "%s", has_title ? silt_scene_title(scene) : name);
    snprintf(card.about, sizeof card.about, "%s", scene ? silt_scene_about(scene) : "");
    silt_scene_destroy(scene);
    assert(catalogue->count < MAX_SCENE_CARDS);
    if (!has_card_like(catalogue, &card)) catalogue->cards[catalogue->count++] = card;
}

void catalogue_fill(Catalogue *catalogue) {
    catalogue->count = 0;
    for (size_t i = 0; silt_builtin_scene_name(i); i++) {
        const char *name = silt_builtin_scene_name(i);
        if (!is_new_world(name) && !challenge_is_builtin(name)) add_card(catalogue, name, SECTION_SCENES);
    }
    for (size_t i = 0; challenge_name(i); i++) add_card(catalogue, challenge_name(i), SECTION_CHALLENGES);
    for (size_t i = 0; silt_preset_name(i); i++) add_card(catalogue, silt_preset_name(i), SECTION_PRESETS);
}
