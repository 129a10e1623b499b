/* Warnings about materials that are allowed, but cannot be what their author meant. */
#pragma once

#include "scene/materials/material.h"

/* The scene's materials are finished, and `drafts` holds what each was read from. */
void lint_materials(Reader *reader, const MaterialDraft *drafts);

/* Warns of the rules that wait for an aux that no rule gives, unless a stroke does. It needs the whole scene. */
void lint_awaited_aux(Reader *reader);
