/* Samples as WAV files and ffmpeg take them: 16 bits each, the low byte first. */
#pragma once

#include "export/stream.h"

/* Samples beyond -1 to 1 are clipped, and one that is not a number is silence. */
void wav_put_samples(silt_output *output, const float *samples, size_t frames);
