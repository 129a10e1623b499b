/* Warnings of the keys of one rule that do not suit its material, or each other. */
#pragma once

#include "scene/reader.h"

bool material_conducts(const silt_material *material);

void lint_rule_keys(Reader *reader, const silt_material *material, const silt_rule *rule, SourceLocation location);
