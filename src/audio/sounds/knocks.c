#include "audio/sounds/knocks.h"

#define HIGHEST_HERTZ 15000.0
#define DETUNING 0.04    /* of each mode, at random, so that no two knocks are alike */
#define DIN_DAMPING 16.0 /* each second, for each unit of level that sounds already */
#define INAUDIBLE 1e-4
#define CEILING 0.4 /* below the knee of the saturator */
#define LIMITER_ATTACK 0.0001
#define LIMITER_RELEASE 0.15

static KnockVoice voice_for(const Knock *knock) {
    const Timbre *timbre = &knock->timbre;
    KnockVoice voice = {.noise = knock->level * timbre->noise,
                        .noise_fall = 1 - dsp_time_constant(timbre->noise_seconds),
                        .cutoff = dsp_cutoff(timbre->cutoff),
                        .level = knock->level,
                        .fall = 1 - dsp_time_constant(max_double(timbre->ring_seconds, timbre->noise_seconds)),
                        .gains = stereo_pan(knock->pan),
                        .delay = knock->delay,
                        .seed = knock->seed};
    double level = knock->level * timbre->tone;
    for (int i = 0; i < KNOCK_MODES; i++) {
        const double hertz = timbre->hertz * timbre->ratios[i] * (1 + DETUNING * dsp_noise(&voice.seed));
        if (hertz > HIGHEST_HERTZ) break;
        const double fall = 1 - dsp_time_constant(timbre->ring_seconds / sqrt(timbre->ratios[i]));
        voice.modes[i] = (Vec2){i % 2 ? -level : level, 0}; /* opposite signs keep the first peak low */
        voice.steps[i] = vec2_scale(vec2_at_angle(TURN * hertz * SAMPLE_SECONDS), fall);
        level *= timbre->brightness;
    }
    return voice;
}

void knocks_play(Knocks *knocks, const Knock *knock) {
    KnockVoice *quietest = knocks->voices;
    double din = 0;
    for (KnockVoice *voice = knocks->voices; voice < knocks->voices + KNOCK_VOICES; voice++) {
        if (voice->level < quietest->level) quietest = voice;
        if (!voice->delay) din += voice->level;
    }
    Knock damped = *knock;
    damped.timbre.ring_seconds = 1 / (1 / knock->timbre.ring_seconds + DIN_DAMPING * din);
    if (quietest->level < knock->level) *quietest = voice_for(&damped);
}

static double voice_sample(KnockVoice *voice) {
    if (voice->delay) {
        voice->delay--;
        return 0;
    }
    double sum = dsp_lowpass(&voice->filter, dsp_noise(&voice->seed) * voice->noise, voice->cutoff);
    for (int i = 0; i < KNOCK_MODES; i++) {
        voice->modes[i] = vec2_rotate(voice->modes[i], voice->steps[i]);
        sum += voice->modes[i].y;
    }
    voice->noise = dsp_flush(voice->noise * voice->noise_fall);
    voice->level = voice->level > INAUDIBLE ? voice->level * voice->fall : 0;
    return sum;
}

Stereo knocks_next(Knocks *knocks) {
    Stereo sum = {0};
    for (KnockVoice *voice = knocks->voices; voice < knocks->voices + KNOCK_VOICES; voice++)
        if (voice->level > 0) stereo_mix(&sum, voice->gains, voice_sample(voice));
    dsp_smooth(&knocks->envelope, 0, dsp_time_constant(LIMITER_RELEASE));
    knocks->envelope = max_double(knocks->envelope, max_double(fabs(sum.left), fabs(sum.right)));
    const double excess = 1 - CEILING / max_double(knocks->envelope, CEILING);
    return stereo_scale(sum, 1 - dsp_smooth(&knocks->ducking, excess, dsp_time_constant(LIMITER_ATTACK)));
}
