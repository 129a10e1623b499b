/* Video as a GIF that loops, through giflib. Each frame holds only the pixels that changed, with a palette of their
 * own: a still area then cannot flicker, and costs neither bytes nor colours. */
#include <gif_lib.h>

#include "core/memory.h"
#include "export/media/quantizer.h"
#include "export/media/video.h"

/* Delays are in hundredths of a second. Browsers stretch one that is shorter than this to a tenth. */
enum { SHORTEST_DELAY = 2 };

/* The index of a pixel that is left transparent, so that the frame before shows through. */
enum { UNCHANGED = 0 };

typedef struct Gif {
    silt_video video;
    GifFileType *file;
    uint32_t *colors;       /* of the latest frame, as 0xBBGGRR */
    uint8_t *indices;       /* UNCHANGED where the latest frame equals what has been written */
    uint64_t written_until; /* hundredths of a second */
    bool pending;           /* the latest frame is not yet written */
    Quantizer quantizer;
} Gif;

typedef struct FrameRegion {
    int left, top, right, bottom; /* inclusive */
} FrameRegion;

static size_t pixel_count(const Gif *gif) { return (size_t)gif->video.desc.width * (size_t)gif->video.desc.height; }

static int put_bytes(GifFileType *file, const GifByteType *bytes, int size) {
    silt_output *output = file->UserData;
    if (output_ok(output, NULL)) output_put(output, bytes, (size_t)size);
    return size;
}

static void fail_in_giflib(silt_video *video, int code) {
    const char *cause = GifErrorString(code);
    output_fail(video->output, code == E_GIF_ERR_NOT_ENOUGH_MEM ? SILT_ERROR_MEMORY : SILT_ERROR_FILE,
                cause ? cause : "giflib failed");
}

static bool put_header(GifFileType *file, const silt_video_desc *desc) {
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, desc->width, desc->height, 8, 0, NULL) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof application - 1, application) &&
           EGifPutExtensionBlock(file, sizeof loop_for_ever, loop_for_ever) && EGifPutExtensionTrailer(file);
}

static void begin(silt_video *video) {
    Gif *gif = (Gif *)video;
    silt_output *output = video->output;
    gif->colors = memory_get(&output->allocator, pixel_count(gif), sizeof *gif->colors, "a GIF", &output->failure);
    gif->indices = memory_get(&output->allocator, pixel_count(gif), 1, "a GIF", &output->failure);
    if (!gif->colors || !gif->indices) return;
    int code = 0;
    gif->file = EGifOpen(output, put_bytes, &code);
    if (!gif->file || !put_header(gif->file, &video->desc)) fail_in_giflib(video, gif->file ? gif->file->Error : code);
}

/* A frame must have a pixel, even if none changed. */
static FrameRegion changed_region(const Gif *gif) {
    int width = gif->video.desc.width;
    int height = gif->video.desc.height;
    FrameRegion region = {width, height, 0, 0};
    const uint8_t *index = gif->indices;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (*index++ == UNCHANGED) continue;
            if (x < region.left) region.left = x;
            if (x > region.right) region.right = x;
            if (y < region.top) region.top = y;
            region.bottom = y;
        }
    }
    return region.top < height ? region : (FrameRegion){0};
}

static bool put_frame(Gif *gif, int delay) {
    quantizer_run(&gif->quantizer, gif->colors, gif->indices, pixel_count(gif));
    GifColorType colors[MAX_PALETTE + 1] = {0};
    for (int i = 0; i < gif->quantizer.palette_size; i++) {
        const uint8_t *color = gif->quantizer.palette[i];
        colors[i + 1] = (GifColorType){color[0], color[1], color[2]};
    }
    int bits = GifBitSize(gif->quantizer.palette_size + 1);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors};
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = delay,
                                          .TransparentColor = gif->written_until ? UNCHANGED : NO_TRANSPARENT_COLOR};
    GifByteType block[4];
    EGifGCBToExtension(&control, block);
    FrameRegion region = changed_region(gif);
    int width = region.right - region.left + 1;
    bool ok = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block) &&
              EGifPutImageDesc(gif->file, region.left, region.top, width, region.bottom - region.top + 1, false, &map);
    for (int y = region.top; ok && y <= region.bottom; y++) {
        uint8_t *row = gif->indices + (size_t)y * (size_t)gif->video.desc.width + region.left;
        ok = EGifPutLine(gif->file, row, width);
        for (int x = 0; x < width; x++) row[x] = UNCHANGED;
    }
    return ok;
}

static void write_pending_frame(Gif *gif, uint64_t delay) {
    if (!put_frame(gif, (int)delay)) fail_in_giflib(&gif->video, gif->file->Error);
    gif->written_until += delay;
    gif->pending = false;
}

static void add_frame(silt_video *video, const silt_image *image) {
    Gif *gif = (Gif *)video;
    size_t i = 0;
    for (int32_t y = 0; y < image->height; y++) {
        const uint8_t *pixel = image->pixels + (size_t)y * image->stride;
        for (int32_t x = 0; x < image->width; x++) {
            uint32_t color = pixel[0] | (uint32_t)pixel[1] << 8 | (uint32_t)pixel[2] << 16;
            gif->indices[i] |= !video->frames || color != gif->colors[i];
            gif->colors[i++] = color;
            pixel += 4;
        }
    }
    gif->pending = true;
    /* The end time is rounded rather than the delay, so that errors do not add up. A frame that would be too short is
     * dropped, and the next one gets its time. */
    uint64_t fps = (uint64_t)video->desc.fps;
    uint64_t end = (100 * (video->frames + 1) + fps / 2) / fps;
    if (end >= gif->written_until + SHORTEST_DELAY) write_pending_frame(gif, end - gif->written_until);
}

static void close_file(silt_video *video) {
    Gif *gif = (Gif *)video;
    int code = 0;
    if (gif->file && !EGifCloseFile(gif->file, &code)) fail_in_giflib(video, code);
    gif->file = NULL;
}

static void finish(silt_video *video) {
    Gif *gif = (Gif *)video;
    if (gif->pending) write_pending_frame(gif, SHORTEST_DELAY);
    close_file(video);
}

static void release(silt_video *video) {
    Gif *gif = (Gif *)video;
    close_file(video);
    memory_release(&video->output->allocator, gif->colors);
    memory_release(&video->output->allocator, gif->indices);
}

const VideoEncoder gif_encoder = {
    .size = sizeof(Gif), .begin = begin, .add_frame = add_frame, .finish = finish, .release = release};
