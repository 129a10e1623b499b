#include "scene/sand/tilt.h"

#include "core/vec2.h"
#include "scene/yaml/value.h"

static const Bounds angles = {-2 * PI, 2 * PI, false};

static bool read_raster(Reader *reader, const Node *list, silt_tilt *tilt) {
    int32_t *const cells[] = {&tilt->pivot[0], &tilt->pivot[1], &tilt->pivot_shift[0], &tilt->pivot_shift[1]};
    if (!value_tuple(reader, list, "raster", "[x, y, dx, dy, angle]", LENGTH(cells) + 1)) return false;
    for (size_t i = 0; i < LENGTH(cells); i++) {
        double value;
        if (!value_number(reader, item_at(list, i), "a raster's cell", (Bounds){-SILT_MAX_GRID, SILT_MAX_GRID, true},
                          &value))
            return false;
        *cells[i] = (int32_t)value;
    }
    return value_number(reader, item_at(list, LENGTH(cells)), "a raster's angle", angles, &tilt->raster_angle);
}

bool tilt_read(Reader *reader, const Node *angle, const Node *offset, const Node *raster, silt_tilt *tilt) {
    double by[2] = {0, 0};
    if (offset &&
        !value_numbers(reader, offset, "offset", "[dx, dy]", 2, (Bounds){-SILT_MAX_GRID, SILT_MAX_GRID, false}, by))
        return false;
    *tilt = (silt_tilt){.is_given = angle || offset || raster, .dx = by[0], .dy = by[1], .has_raster = raster != NULL};
    return (!angle || value_number(reader, angle, "angle, in radians,", angles, &tilt->angle)) &&
           (!raster || read_raster(reader, raster, tilt));
}
