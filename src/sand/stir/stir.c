#include "sand/stir/stir.h"

#include "core/error.h"

bool stir_check(const silt_stir *stir, silt_error *error) {
    const double far = SILT_MAX_COORDINATE;
    const Bounded numbers[] = {{"x", stir->x, -far, far},
                               {"y", stir->y, -far, far},
                               {"radius", stir->radius, 0, SILT_MAX_STIR},
                               {"vx", stir->vx, -far, far},
                               {"vy", stir->vy, -far, far}};
    return check_bounds("a stir", NULL, numbers, LENGTH(numbers), error);
}
