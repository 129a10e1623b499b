#include "audio/sounds/voice.h"

static double glide_of(PitchSweep sweep, int samples) {
    return sweep.from > 0 ? power(sweep.to / sweep.from, 1.0 / samples) : 1;
}

Voice voice_start(const Preset *preset, Note note) {
    int length = (int)(preset->seconds * SILT_SAMPLE_RATE);
    return (Voice){
        .preset = preset,
        .attack = max_int((int)(preset->attack * SILT_SAMPLE_RATE), 1),
        .length = length,
        .hertz = preset->pitch.from * note.pitch,
        .glide = glide_of(preset->pitch, length),
        .cutoff = preset->cutoff.from * sqrt(note.pitch),
        .cutoff_glide = glide_of(preset->cutoff, length),
        /* A high note gets less, or its sidebands would pass half the sample rate and fold back as a whine. */
        .fm_turns = preset->fm.depth / TURN / max_double(note.pitch, 1),
        .tones = {{.gains = stereo_pan(note.pan - preset->twin.spread)},
                  {.gains = stereo_pan(note.pan + preset->twin.spread)}},
        .gains = stereo_pan(note.pan),
        .noise = note.seed,
    };
}

/* From 0 up to 1 and back to exactly 0, with no corner at either end. */
static double envelope(const Voice *voice) {
    if (voice->age < voice->attack) {
        double risen = (double)voice->age / voice->attack;
        return risen * risen * (3 - 2 * risen);
    }
    double left = (double)(voice->length - voice->age) / (voice->length - voice->attack);
    return left * left;
}

static double tone_next(Tone *tone, const Preset *preset, double hertz, double fm_turns) {
    double bend = fm_turns > 0 ? fm_turns * dsp_oscillate(&tone->fm, hertz * preset->fm.ratio) : 0;
    double sample = dsp_sine(dsp_advance(&tone->carrier, hertz) + bend);
    if (preset->ring.depth > 0)
        sample *= 1 + preset->ring.depth * (dsp_oscillate(&tone->ring, hertz * preset->ring.ratio) - 1);
    return sample;
}

Stereo voice_next(Voice *voice) {
    const Preset *preset = voice->preset;
    double level = envelope(voice);
    double hertz = voice->hertz;
    double fm_turns = voice->fm_turns * level;
    if (preset->vibrato.depth > 0)
        hertz *= 1 + preset->vibrato.depth * dsp_oscillate(&voice->vibrato_phase, preset->vibrato.hertz);

    Stereo sum = {0};
    stereo_mix(&sum, voice->tones[0].gains, preset->tone * tone_next(&voice->tones[0], preset, hertz, fm_turns));
    if (preset->twin.ratio > 0)
        stereo_mix(&sum, voice->tones[1].gains,
                   preset->tone * tone_next(&voice->tones[1], preset, hertz * preset->twin.ratio, fm_turns));
    if (preset->sub > 0) stereo_mix(&sum, voice->gains, preset->sub * dsp_oscillate(&voice->sub_phase, hertz / 2));
    if (preset->noise > 0)
        stereo_mix(&sum, voice->gains,
                   preset->noise * dsp_lowpass(&voice->filter, dsp_noise(&voice->noise), dsp_cutoff(voice->cutoff)));

    voice->hertz *= voice->glide;
    voice->cutoff *= voice->cutoff_glide;
    if (++voice->age == voice->length) voice->preset = NULL;
    return stereo_scale(sum, level);
}
