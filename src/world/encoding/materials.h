/* Materials as bytes. Each function serves both directions (see core/codec.h), and changes its argument. */
#pragma once

#include "core/codec.h"
#include "silt/material.h"

void code_color(Codec *codec, silt_color *color);
void code_materials(Codec *codec, const silt_material **materials, size_t *count);
void code_names(Codec *codec, silt_names *names);
