#include "common/session/snapshot.h"

#include <math.h>
#include <stdlib.h>

#include "common/errors.h"

silt_view snapshot_part(const silt_world *world, const silt_view *view) {
    silt_view all = {0};
    silt_world_extent(world, &all.width, &all.height);
    if (!view) return all;
    silt_view part = {.x = fmax(view->x, 0), .y = fmax(view->y, 0)};
    part.width = fmin(view->x + view->width, all.width) - part.x;
    part.height = fmin(view->y + view->height, all.height) - part.y;
    return part.width > 0 && part.height > 0 ? part : all;
}

bool snapshot_make_image(silt_image *image, silt_view part, int width, int height, silt_error *error) {
    double scale = fmin(width / part.width, height / part.height);
    *image = (silt_image){.width = (int32_t)fmax(1, round(part.width * scale)),
                          .height = (int32_t)fmax(1, round(part.height * scale))};
    image->pixels = malloc(4 * (size_t)image->width * (size_t)image->height);
    return image->pixels || set_no_memory(error);
}

static bool draw(const Session *session, silt_view part, const silt_image *image, silt_error *error) {
    silt_renderer *renderer = silt_renderer_create(&session->runtime, error);
    bool done = renderer && session_apply_overrides(session, renderer, NULL, error) &&
                silt_draw(renderer, session->world, &part, image, error);
    silt_renderer_destroy(renderer);
    return done;
}

bool snapshot_make(const Session *session, const silt_view *view, int width, int height, Blob *png, silt_error *error) {
    const silt_view part = snapshot_part(session->world, view);
    silt_image image = {0};
    silt_bytes save = {0};
    silt_output *output = blob_open_output(png, error);
    bool done = output && snapshot_make_image(&image, part, width, height, error) &&
                draw(session, part, &image, error) && session_save(session, &save, error) &&
                silt_write_png_with_save(output, &image, &save, error) && silt_output_commit(output, error);
    silt_output_destroy(output);
    silt_bytes_release(&save);
    free(image.pixels);
    return done;
}
