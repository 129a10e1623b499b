/* The state of a creature, and the checking of its description. To the phases of this layer a creature is a static dot
 * that touches nothing. world/creatures moves it. */
#pragma once

#include "core/codec.h"
#include "silt/creature.h"

typedef enum Mood { MOOD_REST, MOOD_ROAM, MOOD_FEED, MOOD_HUNT, MOOD_FLEE, MOOD_DIG, MOOD_LAND, MOOD_COUNT } Mood;

enum {
    CREATURE_CAPACITY = 100, /* the energy of one that is full */
    FATAL_INJURY = 10000,
    WISH_UNIT = 100,
    FRAME_UNIT = 256
};

typedef struct CreatureState {
    uint16_t patience;  /* ticks until it chooses anew whether to roam or rest */
    uint16_t busy;      /* ticks until its next bite, bound or step */
    uint16_t choking;   /* ticks of breath that it is short of */
    uint16_t injury;    /* up to FATAL_INJURY */
    uint16_t animation; /* 0 at rest. Otherwise it rises by FRAME_UNIT for each frame. */
    int8_t wish[2];     /* the velocity that it wants, where WISH_UNIT is its full speed */
    uint8_t crowded;    /* looks round until it has got over the sight of a crowd of its kind */
    uint8_t mood;
    uint8_t quarter_turns;
    bool faces_left;
} CreatureState;

void creature_state_code(Codec *codec, CreatureState *state);

/* `name` is that of its type, for the message. */
bool creature_check(const silt_creature *creature, const char *name, silt_error *error);

/* Returns a copy that has its own frames, colours and names. */
const silt_creature *creature_copy(const silt_creature *creature, Arena *arena, silt_error *error);

static inline size_t creature_frame_bytes(const silt_creature *creature) {
    return (size_t)creature->width * (size_t)creature->height * (size_t)creature->frame_count;
}
