/* The signs of a world. */
#pragma once

#include "core/codec.h"
#include "silt/sign.h"

typedef struct Sign {
    double x, y;
    char text[SILT_MAX_SIGN_BYTES + 1];
} Sign;

bool sign_check(const silt_sign *sign, silt_error *error);

/* The sign has been checked, and there is room for it. */
bool signs_add(silt_world *world, const silt_sign *sign, silt_error *error);
void signs_remove(silt_world *world, size_t index);

void code_sign(Codec *codec, silt_sign *sign);
void signs_code(Codec *codec, silt_world *world);
