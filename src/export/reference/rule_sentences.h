/* A rule, in plain words. */
#pragma once

#include "export/reference/prose.h"

/* Tells a rule of `actor`. If that is not the subject, the subject is the neighbour. */
void describe_rule(Prose *prose, const silt_material *actor, const silt_rule *rule);
