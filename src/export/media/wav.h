/* Sound as 16-bit little-endian PCM, which both WAV files and ffmpeg take. */
#pragma once

#include "export/output.h"

/* Samples beyond -1 to 1 are clipped, and one that is not a number is silence. */
void wav_put_samples(silt_output *output, const float *samples, size_t frames);
