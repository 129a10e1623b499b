/* Warnings about materials that are allowed, but cannot be what their author meant. */
#pragma once

#include "scene/material.h"

/* The scene's materials are finished, and `drafts` holds what each was read from. */
void doubts_report(Reader *reader, const Draft *drafts);
