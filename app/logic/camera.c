#include "logic/camera.h"

#include <math.h>

static double fitting_scale(Extent grid, Extent room) {
    return fmin((double)room.width / grid.width, (double)room.height / grid.height);
}

static Extent scaled(Extent grid, double scale) {
    return (Extent){(int32_t)fmax(1, round(grid.width * scale)), (int32_t)fmax(1, round(grid.height * scale))};
}

Camera camera_fit(Extent grid, Extent room) {
    Extent size = scaled(grid, fitting_scale(grid, room));
    return (Camera){grid, {(room.width - size.width) / 2, (room.height - size.height) / 2, size.width, size.height}};
}

/* A pixel shows the cell that lies under its centre. */
static int32_t cell_of(int32_t pixel, int32_t cells, int32_t pixels) {
    return (int32_t)floor((pixel + 0.5) * cells / pixels);
}

static int32_t first_pixel_of(int32_t cell, int32_t cells, int32_t pixels) {
    return (int32_t)ceil((double)cell * pixels / cells - 0.5);
}

Point camera_cell(const Camera *camera, Point pixel) {
    const silt_rect *picture = &camera->picture;
    return (Point){cell_of(pixel.x - picture->x, camera->grid.width, picture->width),
                   cell_of(pixel.y - picture->y, camera->grid.height, picture->height)};
}

Point camera_corner(const Camera *camera, Point cell) {
    const silt_rect *picture = &camera->picture;
    return (Point){picture->x + first_pixel_of(cell.x, camera->grid.width, picture->width),
                   picture->y + first_pixel_of(cell.y, camera->grid.height, picture->height)};
}

Extent camera_natural_size(Extent grid, Extent most) {
    double scale = fitting_scale(grid, most);
    return scaled(grid, scale < 1 ? scale : floor(scale));
}
