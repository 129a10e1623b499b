/* The colour of a ramp at one point. */
#pragma once

#include "silt/material.h"

/* The ramp has at least one stop. */
silt_color ramp_color(const silt_ramp *ramp, double at);
