/* Signs: text that stands in a world. It is saved and drawn, and nothing simulated touches it. */
#ifndef SILT_SIGN_H
#define SILT_SIGN_H

#include "silt/base.h"

SILT_BEGIN

#define SILT_MAX_SIGNS 256
#define SILT_MAX_SIGN_BYTES 240

typedef struct silt_sign {
    double x, y;      /* the place that it points at: in cells or, in a world without sand, in pixels */
    const char *text; /* UTF-8, and not empty. A line break is the only control character that it may have. */
} silt_sign;

size_t silt_sign_count(const silt_world *world);

/* `index` is below silt_sign_count. They are in the order in which they were added. The text is valid until the next
 * step, command or rewind. */
silt_sign silt_sign_at(const silt_world *world, size_t index);

SILT_END

#endif
