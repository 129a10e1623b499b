/* Video as MP4 or WebM, through the program ffmpeg. */
#pragma once

#include "export/media/video.h"

extern const VideoEncoder ffmpeg_encoder;
