/* The engine's side of silt/hook.h. */
#pragma once

#include "sand/pass.h"

bool hook_attach(Sand *sand, silt_material_id material, const silt_hook *hook, silt_error *error);

/* Lets a hook propose for one cell. */
void hook_call(Pass *pass, const silt_hook *hook, int x, int y, uint64_t row_key);
