#pragma once

#include "scene/reader.h"

/* A dye's name, `none`, or any colour, which stands for the dye that is nearest to it. */
bool dye_read(Reader *reader, const Node *node, uint8_t *dye);
