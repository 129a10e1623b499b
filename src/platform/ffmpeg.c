/* ffmpeg runs twice. The first pass encodes the frames as they come, while the sound collects in a file, and the second
 * muxes the two. That way ffmpeg never waits on one stream while we wait on the other. It is given only descriptors, so
 * no name of a user's file reaches its command line. */
#include "platform/ffmpeg.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/memory.h"
#include "export/media/wav.h"
#include "platform/child.h"
#include "silt/sound.h"

enum { PICTURES, SOUND, MUXED, MESSAGES, FILE_COUNT };

typedef struct Ffmpeg {
    silt_video video;
    pid_t child; /* 0 if none is running */
    int socket;  /* takes the frames */
    int files[FILE_COUNT];
    silt_output *sound; /* writes to files[SOUND]; null until there is sound */
} Ffmpeg;

/* Each pass reads standard input, may read descriptor 3, and writes descriptor 4. Without -xerror, ffmpeg 5 exits
 * with 0 after a failed write. */
#define START "ffmpeg -nostdin -v error -xerror -y "
#define RESULT " -fflags +bitexact -f %s file:/dev/fd/4"

/* Players want colour at half the resolution, so an odd side gets one more pixel. */
#define FILTERS                                                                                                        \
    " -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p"                                   \
    " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "

static const struct {
    const char *container, *pictures, *sound, *layout;
} formats[] = {
    [SILT_VIDEO_MP4] = {"mp4", "-c:v libx264 -preset veryfast -crf 17", "-c:a aac -b:a 192k", "-movflags +faststart"},
    [SILT_VIDEO_WEBM] = {"webm", "-c:v libvpx-vp9 -deadline realtime -cpu-used 5 -row-mt 1 -crf 22 -b:v 0",
                         "-c:a libopus -b:a 160k", ""},
};

static bool fail_with_errno(Ffmpeg *ffmpeg, const char *doing) {
    char reason[128] = "";
    char cause[256];
    strerror_r(errno, reason, sizeof reason);
    snprintf(cause, sizeof cause, "%s: %s", doing, reason);
    return output_fail(ffmpeg->video.output, SILT_ERROR_FILE, cause);
}

/* Reports ffmpeg's first message, which is the cause of any others. */
static bool fail_with_message(Ffmpeg *ffmpeg) {
    char message[256] = "";
    char cause[320];
    bool has_message = pread(ffmpeg->files[MESSAGES], message, sizeof message - 1, 0) > 0;
    message[strcspn(message, "\r\n")] = '\0';
    snprintf(cause, sizeof cause, "ffmpeg failed: %s", has_message ? message : "it gave no reason");
    return output_fail(ffmpeg->video.output, SILT_ERROR_FILE, cause);
}

/* `command` is our own text, and is split at its spaces. */
static bool start(Ffmpeg *ffmpeg, char *command, int input, int result) {
    const char *arguments[64] = {0};
    char *rest = NULL;
    arguments[0] = strtok_r(command, " ", &rest);
    for (size_t i = 1; i + 1 < LENGTH(arguments) && arguments[i - 1]; i++) arguments[i] = strtok_r(NULL, " ", &rest);
    const int *files = ffmpeg->files;
    ffmpeg->child = child_start(arguments, (int[]){input, files[MESSAGES], files[MESSAGES], files[PICTURES], result});
    if (ffmpeg->child) return true;
    if (errno != ENOENT) return fail_with_errno(ffmpeg, "ffmpeg did not start (a .gif needs none)");
    return output_fail(ffmpeg->video.output, SILT_ERROR_FILE,
                       ".mp4 and .webm need the program ffmpeg, which is not on the PATH; install it, or write a .gif, "
                       "which is built in");
}

static bool end_pass(Ffmpeg *ffmpeg) {
    if (ffmpeg->socket >= 0) close(ffmpeg->socket);
    ChildOutcome outcome = ffmpeg->child ? child_wait(ffmpeg->child) : CHILD_SUCCEEDED;
    bool ok = outcome == CHILD_UNKNOWN ? lseek(ffmpeg->files[MESSAGES], 0, SEEK_END) == 0 : outcome == CHILD_SUCCEEDED;
    ffmpeg->socket = -1;
    ffmpeg->child = 0;
    return ok || fail_with_message(ffmpeg);
}

static void start_encoding(Ffmpeg *ffmpeg) {
    silt_video *video = &ffmpeg->video;
    int ends[2] = {-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) fail_with_errno(ffmpeg, "no way to reach ffmpeg");
    int input = child_move_descriptor(ends[0]);
    ffmpeg->socket = child_move_descriptor(ends[1]);
    const silt_video_desc *desc = &video->desc;
    char command[640];
    snprintf(command, sizeof command,
             START "-f rawvideo -pixel_format rgb0 -video_size %dx%d -framerate %d -i pipe:0" FILTERS "%s" RESULT,
             desc->width, desc->height, desc->fps, formats[desc->format].pictures, formats[desc->format].container);
    if (output_ok(video->output, NULL)) start(ffmpeg, command, input, ffmpeg->files[PICTURES]);
    if (input >= 0) close(input);
}

static bool send_pixels(Ffmpeg *ffmpeg, const uint8_t *pixels, size_t count) {
    if (child_send(ffmpeg->socket, pixels, 4 * count)) return true;
    return end_pass(ffmpeg) && fail_with_message(ffmpeg);
}

static void add_frame(silt_video *video, const silt_image *image) {
    for (int32_t y = 0; y < image->height; y++)
        if (!send_pixels((Ffmpeg *)video, image->pixels + (size_t)y * image->stride, (size_t)image->width)) return;
}

static bool write_sound(void *user, const void *bytes, size_t size) {
    Ffmpeg *ffmpeg = user;
    for (const char *next = bytes; size;) {
        ssize_t written = write(ffmpeg->files[SOUND], next, size);
        if (written < 0) return fail_with_errno(ffmpeg, "its sound");
        next += written;
        size -= (size_t)written;
    }
    return true;
}

static void add_sound(silt_video *video, const float *samples, size_t frames) {
    Ffmpeg *ffmpeg = (Ffmpeg *)video;
    silt_output *output = video->output;
    if (frames && !ffmpeg->sound)
        ffmpeg->sound = silt_output_open_sink(&(silt_sink){write_sound, ffmpeg}, &output->allocator, &output->failure);
    if (ffmpeg->sound) wav_put_samples(ffmpeg->sound, samples, frames);
}

static bool mux(Ffmpeg *ffmpeg) {
    silt_video_format format = ffmpeg->video.desc.format;
    char sound[128] = "";
    char command[640];
    if (ffmpeg->sound) {
        if (!silt_output_finish(ffmpeg->sound, NULL)) return false;
        snprintf(sound, sizeof sound, "-f s16le -ar %d -ac 2 -i pipe:0 %s", SILT_SAMPLE_RATE, formats[format].sound);
    }
    snprintf(command, sizeof command, START "-i file:/dev/fd/3 %s -c:v copy %s" RESULT, sound, formats[format].layout,
             formats[format].container);
    lseek(ffmpeg->files[PICTURES], 0, SEEK_SET);
    lseek(ffmpeg->files[SOUND], 0, SEEK_SET);
    return start(ffmpeg, command, ffmpeg->files[SOUND], ffmpeg->files[MUXED]) && end_pass(ffmpeg);
}

/* Makes a video of one black frame and some silence, so that an encoder which ffmpeg lacks shows at the start. */
static bool rehearse(Ffmpeg *ffmpeg) {
    static const uint8_t black[4096];
    static const float silence[2 * SILT_SAMPLES_PER_TICK];
    silt_video *video = &ffmpeg->video;
    start_encoding(ffmpeg);
    for (size_t left = (size_t)video->desc.width * (size_t)video->desc.height; left;) {
        size_t count = left < sizeof black / 4 ? left : sizeof black / 4;
        if (!output_ok(video->output, NULL) || !send_pixels(ffmpeg, black, count)) return false;
        left -= count;
    }
    add_sound(video, silence, SILT_SAMPLES_PER_TICK);
    if (!output_ok(video->output, NULL) || !end_pass(ffmpeg) || !mux(ffmpeg)) return false;
    silt_output_destroy(ffmpeg->sound);
    ffmpeg->sound = NULL;
    for (size_t i = 0; i < FILE_COUNT; i++)
        if (ftruncate(ffmpeg->files[i], 0) != 0 || lseek(ffmpeg->files[i], 0, SEEK_SET) != 0)
            return fail_with_errno(ffmpeg, "a temporary file");
    return true;
}

static void begin(silt_video *video) {
    Ffmpeg *ffmpeg = (Ffmpeg *)video;
    const char *beside = video->output->temporary_path;
    ffmpeg->socket = -1;
    for (size_t i = 0; i < FILE_COUNT; i++) {
        ffmpeg->files[i] = child_temporary_file(beside ? beside : "");
        if (ffmpeg->files[i] < 0) fail_with_errno(ffmpeg, "no temporary file");
    }
    if (rehearse(ffmpeg)) start_encoding(ffmpeg);
}

static void finish(silt_video *video) {
    Ffmpeg *ffmpeg = (Ffmpeg *)video;
    if (!end_pass(ffmpeg) || !mux(ffmpeg)) return;
    char bytes[16384];
    off_t copied = 0;
    for (;;) {
        ssize_t size = pread(ffmpeg->files[MUXED], bytes, sizeof bytes, copied);
        if (size < 0) fail_with_errno(ffmpeg, "what ffmpeg made cannot be read");
        if (size <= 0) break;
        output_put(video->output, bytes, (size_t)size);
        copied += size;
    }
    if (!copied) fail_with_message(ffmpeg);
}

static void release(silt_video *video) {
    Ffmpeg *ffmpeg = (Ffmpeg *)video;
    if (ffmpeg->child) kill(ffmpeg->child, SIGKILL);
    end_pass(ffmpeg);
    silt_output_destroy(ffmpeg->sound);
    for (size_t i = 0; i < FILE_COUNT; i++)
        if (ffmpeg->files[i] >= 0) close(ffmpeg->files[i]);
}

const VideoEncoder ffmpeg_encoder = {.size = sizeof(Ffmpeg),
                                     .begin = begin,
                                     .add_frame = add_frame,
                                     .add_sound = add_sound,
                                     .finish = finish,
                                     .release = release};
