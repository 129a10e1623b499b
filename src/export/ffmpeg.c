/* Video as MP4 or WebM, through the program ffmpeg, in two passes. The first encodes the frames as they come, while
 * the sound waits in a file; the second joins the two. So ffmpeg never waits on one stream while we wait on the other.
 * It sees only descriptors: no name of a user's file reaches it. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/memory.h"
#include "export/child.h"
#include "export/encoder.h"
#include "export/wav.h"
#include "silt/sound.h"

enum { PICTURES, SOUND, JOINED, MESSAGES, FILE_COUNT };

typedef struct Ffmpeg {
    silt_video video;
    pid_t child; /* 0 if none runs */
    int socket;  /* takes the frames */
    int files[FILE_COUNT];
    silt_output *sound; /* writes to its file; null until there is some */
} Ffmpeg;

/* Each pass reads standard input, may read descriptor 3, and writes descriptor 4. */
#define START "ffmpeg -nostdin -v error -y "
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
    char reason[128] = "", cause[256];
    strerror_r(errno, reason, sizeof reason);
    snprintf(cause, sizeof cause, "%s: %s", doing, reason);
    return stream_refuse(ffmpeg->video.output, SILT_ERROR_FILE, cause);
}

/* Its first message is the cause, and the others follow from that. */
static bool fail_with_message(Ffmpeg *ffmpeg) {
    char said[256] = "", cause[320];
    bool spoke = pread(ffmpeg->files[MESSAGES], said, sizeof said - 1, 0) > 0;
    said[strcspn(said, "\r\n")] = '\0';
    snprintf(cause, sizeof cause, "ffmpeg failed: %s", spoke ? said : "it gave no reason");
    return stream_refuse(ffmpeg->video.output, SILT_ERROR_FILE, cause);
}

/* `command` is our own text, and is cut up at its spaces. */
static bool start(Ffmpeg *ffmpeg, char *command, int input, int result) {
    const char *words[64] = {0};
    char *rest = NULL;
    for (size_t i = 0; i + 1 < LENGTH(words) && (i == 0 || words[i - 1]); i++)
        words[i] = strtok_r(i ? NULL : command, " ", &rest);
    const int *files = ffmpeg->files;
    ffmpeg->child = child_start(words, (int[]){input, files[MESSAGES], files[MESSAGES], files[PICTURES], result});
    if (ffmpeg->child) return true;
    if (errno != ENOENT) return fail_with_errno(ffmpeg, "ffmpeg did not start (a .gif needs none)");
    return stream_refuse(
        ffmpeg->video.output, SILT_ERROR_FILE,
        ".mp4 and .webm need the program ffmpeg, which is not on the PATH; install it, or write a .gif, "
        "which is built in");
}

static bool end_pass(Ffmpeg *ffmpeg) {
    if (ffmpeg->socket >= 0) close(ffmpeg->socket);
    bool ok = !ffmpeg->child || child_wait(ffmpeg->child);
    ffmpeg->socket = -1;
    ffmpeg->child = 0;
    return ok || fail_with_message(ffmpeg);
}

static void begin(silt_video *video) {
    Ffmpeg *ffmpeg = (Ffmpeg *)video;
    ffmpeg->socket = -1;
    for (size_t i = 0; i < FILE_COUNT; i++) {
        ffmpeg->files[i] = child_scratch_file(video->output->temporary);
        if (ffmpeg->files[i] < 0) fail_with_errno(ffmpeg, "no temporary file");
    }
    int ends[2] = {-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) fail_with_errno(ffmpeg, "no way to reach ffmpeg");
    int input = child_set_aside(ends[0]);
    ffmpeg->socket = child_set_aside(ends[1]);
    const silt_video_desc *desc = &video->desc;
    char command[640];
    snprintf(command, sizeof command,
             START "-f rawvideo -pixel_format rgb0 -video_size %dx%d -framerate %d -i pipe:0" FILTERS "%s" RESULT,
             desc->width, desc->height, desc->fps, formats[desc->format].pictures, formats[desc->format].container);
    if (stream_ok(video->output, NULL)) start(ffmpeg, command, input, ffmpeg->files[PICTURES]);
    if (input >= 0) close(input);
}

static void add_frame(silt_video *video, const silt_image *image) {
    Ffmpeg *ffmpeg = (Ffmpeg *)video;
    for (int32_t y = 0; y < image->height; y++) {
        if (child_send(ffmpeg->socket, image->pixels + (size_t)y * image->stride, 4 * (size_t)image->width)) continue;
        if (end_pass(ffmpeg)) fail_with_message(ffmpeg);
        return;
    }
}

static bool keep_sound(void *user, const void *bytes, size_t size) {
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
        ffmpeg->sound = silt_output_open_sink(&(silt_sink){keep_sound, ffmpeg}, &output->allocator, &output->failure);
    if (ffmpeg->sound) wav_put_samples(ffmpeg->sound, samples, frames);
}

static bool join(Ffmpeg *ffmpeg) {
    silt_video_format format = ffmpeg->video.desc.format;
    char sound[128] = "", command[640];
    if (ffmpeg->sound) {
        if (!silt_output_finish(ffmpeg->sound, NULL)) return false;
        snprintf(sound, sizeof sound, "-f s16le -ar %d -ac 2 -i pipe:0 %s", SILT_SAMPLE_RATE, formats[format].sound);
    }
    snprintf(command, sizeof command, START "-i file:/dev/fd/3 %s -c:v copy %s" RESULT, sound, formats[format].layout,
             formats[format].container);
    lseek(ffmpeg->files[PICTURES], 0, SEEK_SET);
    lseek(ffmpeg->files[SOUND], 0, SEEK_SET);
    return start(ffmpeg, command, ffmpeg->files[SOUND], ffmpeg->files[JOINED]) && end_pass(ffmpeg);
}

static void finish(silt_video *video) {
    Ffmpeg *ffmpeg = (Ffmpeg *)video;
    if (!end_pass(ffmpeg) || !join(ffmpeg)) return;
    char bytes[16384];
    off_t copied = 0;
    ssize_t size = 0;
    for (; (size = pread(ffmpeg->files[JOINED], bytes, sizeof bytes, copied)) > 0; copied += size)
        stream_put(video->output, bytes, (size_t)size);
    if (size < 0) fail_with_errno(ffmpeg, "what ffmpeg made cannot be read");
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

const Encoder ffmpeg_encoder = {sizeof(Ffmpeg), begin, add_frame, add_sound, finish, release};
