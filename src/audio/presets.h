/* The sounds that effects can have, named for what they are like. */
#pragma once

#include "audio/sounds/voice.h"

typedef enum Sound {
    SOUND_NONE,
    SOUND_ENERGY_WEAPON,
    SOUND_FAILING_REACTOR,
    SOUND_MATERIALISING,
    SOUND_REPLICATOR,
    SOUND_TRANSPORTER,
    SOUND_THRUSTER,
    SOUND_DROPLET,
    SOUND_COUNT
} Sound;

const Preset *preset_of(Sound sound);
