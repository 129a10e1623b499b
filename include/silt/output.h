/* Results as files: pictures, video, sound and tables.
 *
 *     silt_output *output = silt_output_open("cells.csv", NULL, &error);   // before the run: a bad path shows now
 *     ...
 *     bool done = silt_write_cells(output, world, &error) && silt_output_commit(output, &error);
 *     silt_output_destroy(output);
 *
 * What cannot be opened or written fails as SILT_ERROR_FILE, and the message has the path and the reason. Text is UTF-8
 * with \n line ends, and is the same in every locale. */
#ifndef SILT_OUTPUT_H
#define SILT_OUTPUT_H

#include "silt/dot.h"
#include "silt/render.h"

SILT_BEGIN

/* Buffered bytes on their way to a file or to your own function. Once a call on an output has failed, every later one
 * fails with the same error, so a file with a gap in it can never be committed. */
typedef struct silt_output silt_output;

/* `write` takes all of the bytes, or returns false. */
typedef struct silt_sink {
    bool (*write)(void *user, const void *bytes, size_t size);
    void *user;
} silt_sink;

/* A regular file is written under a temporary name in its folder, and keeps what it held until the commit. A symbolic
 * link is followed, and stays a link. What cannot be replaced is written directly: pipes, devices, /dev/fd/N and "-",
 * which is standard output. `allocator` may be null. */
silt_output *silt_output_open(const char *path, const silt_allocator *allocator, silt_error *error);

/* For memory, a socket or an archive of your own. */
silt_output *silt_output_open_sink(const silt_sink *sink, const silt_allocator *allocator, silt_error *error);

bool silt_output_write(silt_output *output, const void *bytes, size_t size, silt_error *error);

/* Whether nothing has failed so far. */
bool silt_output_ok(const silt_output *output, silt_error *error);

/* Makes the output fail, unless it already has, because what was to be written could not be made. */
void silt_output_fail(silt_output *output, const silt_error *cause);

/* For a table that grows: gives the file its name now, with all that is written so far. Writing goes on, and what
 * follows is added to the file at the next checkpoint or at the commit. */
bool silt_output_checkpoint(silt_output *output, silt_error *error);

/* Ends the writing, so that nothing more may be written, and waits until all is on the disk. To replace several files
 * together, finish them all before committing any: a full disk then leaves every old one in place. */
bool silt_output_finish(silt_output *output, silt_error *error);

/* Finishes, if that is still to do, and gives the file its name. A file that is replaced keeps its owner, group and
 * permissions; where a rename is refused or would lose those, the bytes are copied into it. A file that another process
 * has locked for writing is refused, here and on opening. If a whole file cannot take its place, it stays under its
 * temporary name, which the message gives. */
bool silt_output_commit(silt_output *output, silt_error *error);

/* Removes a file that was not committed. Accepts null. */
void silt_output_destroy(silt_output *output);

/* The temporary file, for a signal handler to remove; null if there is none. Valid until the output is destroyed. */
const char *silt_output_temporary_path(const silt_output *output);

/* Whether two paths, which need not exist yet, lead to one file, pipe or terminal. /dev/null collides with nothing. */
bool silt_output_paths_collide(const char *a, const char *b);

/* 8 bits for each channel; the alpha channel is left out if every pixel is opaque. */
bool silt_write_png(silt_output *output, const silt_image *image, silt_error *error);

/* WAV: stereo, 16 bits, at SILT_SAMPLE_RATE. Write the header once, and then as many frames in all as it promised:
 * pairs of samples, as silt_synth_pull gives them. */
#define SILT_MAX_WAV_FRAMES 1036800000 /* six hours */
bool silt_write_wav_header(silt_output *output, uint64_t frames, silt_error *error);
bool silt_write_wav_samples(silt_output *output, const float *samples, size_t frames, silt_error *error);

/* After the last samples, if there were only `frames` of them: corrects a file's header. A pipe's stays as it is. */
bool silt_write_wav_early_end(silt_output *output, uint64_t frames, silt_error *error);

/* A video on its way to an output. Its memory does not grow with its length. Open it, add frames and sound in any
 * order, finish it, and commit the output. Destroy it before the output. */
typedef struct silt_video silt_video;

/* GIF is built in, and silent. The others need the program ffmpeg on the PATH, and make an odd side a pixel longer. */
typedef enum silt_video_format { SILT_VIDEO_GIF, SILT_VIDEO_MP4, SILT_VIDEO_WEBM } silt_video_format;

#define SILT_MAX_FPS 240

typedef struct silt_video_desc {
    silt_video_format format;
    int32_t width, height;
    int32_t fps; /* from 1. A GIF shows at most 50, and leaves out others so as to keep time. */
} silt_video_desc;

/* By the ending of a file's name, in any letter case. */
bool silt_video_format_of(const char *path, silt_video_format *format, silt_error *error);

/* Fails at once if ffmpeg is needed and is missing, or cannot encode such a video with sound. */
silt_video *silt_video_open(silt_output *output, const silt_video_desc *desc, silt_error *error);

/* The image has the video's size; its alpha is ignored. This waits while the encoder is busy. */
bool silt_video_add_frame(silt_video *video, const silt_image *image, silt_error *error);

/* Pairs of samples, as silt_synth_pull gives them. A video that gets none has no sound track. */
bool silt_video_add_sound(silt_video *video, const float *samples, size_t frames, silt_error *error);

bool silt_video_finish(silt_video *video, silt_error *error);

/* If the video was not finished, its output fails. Accepts null. */
void silt_video_destroy(silt_video *video);

/* In CSV, a name that a spreadsheet would run as a formula gets a ' before it. */

/* CSV: `x,y,material,temperature,vx,vy,flying,aux,body,voltage,current,dye` for every cell: those of the grid row by
 * row from the top left, and then those that have no place in it, each at the position that it is over. */
bool silt_write_cells(silt_output *output, const silt_world *world, silt_error *error);

/* CSV: `id,name,x,y,angle,vx,vy,spin,mass,cells` for each rigid body, in the order of their ids. */
bool silt_write_bodies(silt_output *output, const silt_world *world, silt_error *error);

/* CSV: `x,y,vx,vy,material,temperature` for each cell in flight, in cells and seconds. */
bool silt_write_flying(silt_output *output, const silt_world *world, silt_error *error);

/* CSV: `id,type,speed,sight,size`, and then 1 or 0 for each ability, for each dot in the order of their ids. */
bool silt_write_genes(silt_output *output, const silt_world *world, silt_error *error);

/* CSV: `id,x,y,vx,vy,mass,radius,type,energy,spin,angle` for each dot, in the order of their ids. Numbers read back
 * exactly. */
bool silt_write_dots(silt_output *output, const silt_world *world, silt_error *error);

/* The same over time, after a first column `tick`. Write the header once, and then rows whenever you like. */
bool silt_write_track_header(silt_output *output, silt_error *error);
bool silt_write_track_rows(silt_output *output, const silt_world *world, silt_error *error);

/* CSV over time: `tick`; the count of each material but the empty one; `dots`, the count of each type, and their
 * totals; the temperature at each probe; `flying` and `blasts`; under heredity, the mean genes and the shares with each
 * ability, of all dots and of each type. Write the header once, and then a row whenever you like. */
bool silt_write_stats_header(silt_output *output, const silt_world *world, silt_error *error);
bool silt_write_stats_row(silt_output *output, const silt_world *world, silt_error *error);

/* What a run cost, which its world does not know. */
typedef struct silt_run_cost {
    double step_seconds;
    uint64_t frames;
    double draw_seconds;
} silt_run_cost;

/* One line of JSON: the tick, seed, hash and counts of a world, with `cost`, which may be null. */
bool silt_write_summary(silt_output *output, const silt_world *world, const silt_run_cost *cost, silt_error *error);

/* A JSON array with an object for each material, under the keys of a file of materials. */
bool silt_write_material_list(silt_output *output, const silt_material *materials, size_t count, silt_error *error);

/* YAML: a file of materials, which reads back as the same definitions. Beside a ramp, `color` is not kept. */
bool silt_write_materials(silt_output *output, const silt_material *materials, size_t count, silt_error *error);

/* A JSON array with an object for each type of dot. */
bool silt_write_type_list(silt_output *output, const silt_dot_type *types, size_t count, silt_error *error);

/* A JSON array with the `name`, `title` and `about` of each built-in scene, or each preset. */
bool silt_write_scene_list(silt_output *output, silt_error *error);
bool silt_write_preset_list(silt_output *output, silt_error *error);

/* A JSON array with the `key`, `default`, `unit`, `fixed` and `help` of each tunable. */
bool silt_write_tunable_list(silt_output *output, silt_error *error);

SILT_END

#endif
