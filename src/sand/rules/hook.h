/* The engine's side of silt/hook.h. */
#pragma once

#include "sand/pass.h"

/* Lets a hook propose for one cell. */
void hook_call(Pass *pass, const silt_hook *hook, int x, int y, uint64_t row_key);
