#include "play/window/speaker.h"

#include <stdio.h>

enum {
    CHUNK_FRAMES = 512,
    FADE_FRAMES = SILT_SAMPLE_RATE / 50 /* to stop at once would click */
};

static void say_why_silent(const char *reason) { fprintf(stderr, "silt: playing without sound: %s\n", reason); }

static void fade(Speaker *speaker, float *samples, size_t frames) {
    int step = speaker->paused || speaker->muted ? -1 : 1;
    for (size_t i = 0; i < frames; i++) {
        speaker->fade = SDL_clamp(speaker->fade + step, 0, FADE_FRAMES);
        float gain = (float)speaker->fade / FADE_FRAMES;
        samples[2 * i] *= gain;
        samples[2 * i + 1] *= gain;
    }
}

/* The device asks from its own thread, so a slow frame leaves no gap. A pause holds every sound where it is. */
static void SDLCALL feed(void *context, SDL_AudioStream *stream, int bytes_needed, int bytes_in_all) {
    (void)bytes_in_all;
    Speaker *speaker = context;
    const int frame_bytes = 2 * sizeof(float);
    for (int left = (bytes_needed + frame_bytes - 1) / frame_bytes; left > 0; left -= CHUNK_FRAMES) {
        if (speaker->paused && speaker->fade == 0) return;
        float samples[2 * CHUNK_FRAMES];
        int frames = SDL_min(left, CHUNK_FRAMES);
        silt_synth_pull(speaker->synth, samples, (size_t)frames);
        fade(speaker, samples, (size_t)frames);
        SDL_PutAudioStreamData(stream, samples, frames * frame_bytes);
    }
}

#ifdef SDL_PLATFORM_LINUX
typedef void AlsaHandler(const char *file, int line, const char *function, int code, const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int code, const char *format, ...) {
    (void)file;
    (void)line;
    (void)function;
    (void)code;
    (void)format;
}

/* With no card, ALSA prints a screenful of its own. The library stays loaded, or it would forget the handler. */
static void silence_alsa_errors(void) {
    SDL_SharedObject *alsa = SDL_LoadObject("libasound.so.2");
    SDL_FunctionPointer set_handler = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) ((int (*)(AlsaHandler *))set_handler)(ignore_alsa);
}
#else
static void silence_alsa_errors(void) {}
#endif

/* On a thread of its own, since a device can take seconds to wake. */
static int SDLCALL open_device(void *context) {
    Speaker *speaker = context;
    const SDL_AudioSpec format = {SDL_AUDIO_F32, 2, SILT_SAMPLE_RATE};
    SDL_AudioStream *stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, feed, speaker);
    if (stream && SDL_ResumeAudioStreamDevice(stream)) {
        SDL_SetAtomicPointer(&speaker->stream, stream);
    } else {
        say_why_silent(SDL_GetError());
        SDL_DestroyAudioStream(stream);
    }
    return 0;
}

void speaker_open(Speaker *speaker, const silt_allocator *allocator) {
    silt_error error;
    *speaker = (Speaker){.synth = silt_synth_create(allocator, &error), .paused = true};
    if (!speaker->synth) {
        say_why_silent(error.message);
        return;
    }
    silence_alsa_errors();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO)) speaker->opener = SDL_CreateThread(open_device, "silt-speaker", speaker);
    if (!speaker->opener) say_why_silent(SDL_GetError());
}

void speaker_close(Speaker *speaker) {
    SDL_WaitThread(speaker->opener, NULL);
    SDL_DestroyAudioStream(speaker->stream); /* and its device */
    silt_synth_destroy(speaker->synth);
}

/* A synthesiser cannot forget an override, so it is told each sound setting as the session now has it. */
static void tune(silt_synth *synth, const Session *session) {
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const char *key = silt_tunable_at(i)->key;
        if (SDL_strncmp(key, "sound.", 6) != 0) continue;
        silt_setting setting = session_setting(session, key);
        silt_synth_set(synth, &setting, NULL);
    }
}

void speaker_follow(Speaker *speaker, const Session *session, bool muted) {
    SDL_AudioStream *stream = SDL_GetAtomicPointer(&speaker->stream);
    if (!stream) return;
    SDL_LockAudioStream(stream);
    speaker->paused = session->paused;
    speaker->muted = muted;
    tune(speaker->synth, session);
    silt_synth_listen(speaker->synth, session->world);
    SDL_UnlockAudioStream(stream);
}
