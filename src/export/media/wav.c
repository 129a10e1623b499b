#include "export/media/wav.h"

#include <assert.h>
#include <math.h>

#include "core/error.h"
#include "silt/sound.h"

enum { CHANNELS = 2, SAMPLE_BYTES = 2, FRAME_BYTES = CHANNELS * SAMPLE_BYTES };
enum { FORMAT_PCM = 1, FORMAT_BYTES = 16, HEADER_REST_BYTES = 36 };

static void put_little_endian(silt_output *output, uint32_t value, size_t size) {
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16), (uint8_t)(value >> 24)};
    output_put(output, bytes, size);
}

void wav_put_samples(silt_output *output, const float *samples, size_t frames) {
    for (size_t i = 0; i < CHANNELS * frames; i++) {
        float sample = isnan(samples[i]) ? 0 : fminf(1, fmaxf(-1, samples[i]));
        put_little_endian(output, (uint32_t)lroundf(sample * INT16_MAX), SAMPLE_BYTES);
    }
}

bool silt_write_wav_header(silt_output *output, uint64_t frames, silt_error *error) {
    assert(output);
    if (frames > SILT_MAX_WAV_FRAMES && output_ok(output, NULL))
        fail(&output->failure, SILT_ERROR_INVALID, "%s: a WAV file holds at most 6 hours of sound", output->name);
    uint32_t size = (uint32_t)frames * FRAME_BYTES;
    output_put(output, "RIFF", 4);
    put_little_endian(output, HEADER_REST_BYTES + size, 4);
    output_put(output, "WAVEfmt ", 8);
    put_little_endian(output, FORMAT_BYTES, 4);
    put_little_endian(output, FORMAT_PCM, 2);
    put_little_endian(output, CHANNELS, 2);
    put_little_endian(output, SILT_SAMPLE_RATE, 4);
    put_little_endian(output, SILT_SAMPLE_RATE * FRAME_BYTES, 4);
    put_little_endian(output, FRAME_BYTES, 2);
    put_little_endian(output, 8 * SAMPLE_BYTES, 2);
    output_put(output, "data", 4);
    put_little_endian(output, size, 4);
    return output_ok(output, error);
}

bool silt_write_wav_samples(silt_output *output, const float *samples, size_t frames, silt_error *error) {
    assert(output && (samples || !frames));
    wav_put_samples(output, samples, frames);
    return output_ok(output, error);
}

bool silt_write_wav_early_end(silt_output *output, uint64_t frames, silt_error *error) {
    assert(output);
    return output_rewind(output) ? silt_write_wav_header(output, frames, error) : output_ok(output, error);
}
