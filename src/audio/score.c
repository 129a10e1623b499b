#include "audio/score.h"

#include "audio/presets.h"

typedef struct Cue {
    Sound sound;
    double most_per_second;
} Cue;

/* A kind with no row takes no voice. When voices are short, the kinds that come first in silt_event_kind get them. */
static const Cue cues[SILT_EVENT_KIND_COUNT] = {
    [SILT_EVENT_EAT] = {SOUND_ENERGY_WEAPON, 15},    [SILT_EVENT_BIRTH] = {SOUND_MATERIALISING, 8},
    [SILT_EVENT_DEATH] = {SOUND_FAILING_REACTOR, 8}, [SILT_EVENT_SPLIT] = {SOUND_REPLICATOR, 8},
    [SILT_EVENT_PHASE] = {SOUND_TRANSPORTER, 4},     [SILT_EVENT_BURST] = {SOUND_THRUSTER, 6},
    [SILT_EVENT_MERGE] = {SOUND_DROPLET, 10},
};

#define OCTAVES_PER_DOUBLING 0.65 /* of the mass */
#define MOST_OCTAVES 1.73         /* either way, which makes 11 to 1 */
#define WIDEST_PAN 0.85           /* a sound in one ear alone is tiring */

static Note note_of(const silt_event *event, Stage stage) {
    const double weight = max_double(event->mass, SILT_MIN_MASS) / stage.middle_mass;
    const double highest = power(2, MOST_OCTAVES);
    return (Note){.pitch = clamp_double(power(weight, -OCTAVES_PER_DOUBLING), 1 / highest, highest),
                  .pan = WIDEST_PAN * clamp_double(2 * event->x / stage.width - 1, -1, 1),
                  .seed = event->noise};
}

static Voice *free_voice(Score *score) {
    for (int i = 0; i < SILT_MAX_VOICES; i++)
        if (!score->voices[i].patch) return &score->voices[i];
    return NULL;
}

void score_play(Score *score, const silt_event *events, size_t count, Stage stage, uint64_t clock) {
    /* Chosen by lot: the log is in the order of places, so its first would nearly always be on one side. */
    const silt_event *chosen[SILT_EVENT_KIND_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        const silt_event **best = &chosen[events[i].kind];
        if (!*best || events[i].noise < (*best)->noise) *best = &events[i];
    }
    for (int kind = 0; kind < SILT_EVENT_KIND_COUNT; kind++) {
        if (!chosen[kind] || cues[kind].sound == SOUND_NONE || clock < score->rests_until[kind]) continue;
        Voice *voice = free_voice(score);
        if (!voice) return;
        *voice = voice_start(patch_of(cues[kind].sound), note_of(chosen[kind], stage));
        score->rests_until[kind] = clock + (uint64_t)(SILT_SAMPLE_RATE / cues[kind].most_per_second);
    }
}

Stereo score_next(Score *score, Stereo *send) {
    Stereo sum = {0};
    *send = sum;
    for (Voice *voice = score->voices; voice < score->voices + SILT_MAX_VOICES; voice++) {
        if (!voice->patch) continue;
        double echo = voice->patch->echo;
        Stereo sample = voice_next(voice);
        stereo_mix(&sum, sample, 1);
        stereo_mix(send, sample, echo);
    }
    return sum;
}

int score_voices(const Score *score) {
    int count = 0;
    for (int i = 0; i < SILT_MAX_VOICES; i++) count += score->voices[i].patch != NULL;
    return count;
}
