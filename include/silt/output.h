/* Results as files: pictures and tables. */
#ifndef SILT_OUTPUT_H
#define SILT_OUTPUT_H

#include "silt/render.h"

SILT_BEGIN

SILT_END

#endif
