#include "audio/score.h"

#include "audio/presets.h"

typedef struct Cue {
    Sound sound;
    double most_per_second;
} Cue;

/* An event with no row is silent. When voices run short, the kinds that come first in silt_event_kind get them. */
static const Cue cues[SILT_EVENT_KIND_COUNT] = {
    [SILT_EVENT_EAT] = {SOUND_ENERGY_WEAPON, 15},    [SILT_EVENT_BIRTH] = {SOUND_MATERIALISING, 8},
    [SILT_EVENT_DEATH] = {SOUND_FAILING_REACTOR, 8}, [SILT_EVENT_SPLIT] = {SOUND_REPLICATOR, 8},
    [SILT_EVENT_PHASE] = {SOUND_TRANSPORTER, 4},     [SILT_EVENT_BURST] = {SOUND_THRUSTER, 6},
    [SILT_EVENT_MERGE] = {SOUND_DROPLET, 10},
};

#define OCTAVES_PER_DOUBLING 0.65 /* of the mass */
#define MAX_OCTAVES 1.73          /* up or down, which spans 11 to 1 in frequency */
#define WIDEST_PAN 0.85           /* a sound in one ear alone is tiring */

static Note note_of(const silt_event *event, NoteScale scale) {
    const double weight = max_double(event->mass, SILT_MIN_MASS) / scale.middle_mass;
    const double highest = power(2, MAX_OCTAVES);
    return (Note){.pitch = clamp_double(power(weight, -OCTAVES_PER_DOUBLING), 1 / highest, highest),
                  .pan = WIDEST_PAN * clamp_double(2 * event->x / scale.width - 1, -1, 1),
                  .seed = event->noise};
}

static Voice *free_voice(Score *score) {
    for (int i = 0; i < SILT_MAX_VOICES; i++)
        if (!score->voices[i].preset) return &score->voices[i];
    return NULL;
}

void score_play(Score *score, const silt_event *events, size_t count, NoteScale scale, uint64_t clock) {
    /* Choose at random: the log is ordered by position, so taking the first would favour one side. */
    const silt_event *chosen[SILT_EVENT_KIND_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        const silt_event **best = &chosen[events[i].kind];
        if (!*best || events[i].noise < (*best)->noise) *best = &events[i];
    }
    for (int kind = 0; kind < SILT_EVENT_KIND_COUNT; kind++) {
        if (!chosen[kind] || cues[kind].sound == SOUND_NONE || clock < score->rests_until[kind]) continue;
        Voice *voice = free_voice(score);
        if (!voice) return;
        *voice = voice_start(preset_of(cues[kind].sound), note_of(chosen[kind], scale));
        score->rests_until[kind] = clock + (uint64_t)(SILT_SAMPLE_RATE / cues[kind].most_per_second);
    }
}

Stereo score_next(Score *score, Stereo *send) {
    Stereo sum = {0};
    *send = sum;
    for (Voice *voice = score->voices; voice < score->voices + SILT_MAX_VOICES; voice++) {
        if (!voice->preset) continue;
        double echo = voice->preset->echo;
        Stereo sample = voice_next(voice);
        stereo_mix(&sum, sample, 1);
        stereo_mix(send, sample, echo);
    }
    return sum;
}

int score_voices(const Score *score) {
    int count = 0;
    for (int i = 0; i < SILT_MAX_VOICES; i++) count += score->voices[i].preset != NULL;
    return count;
}
