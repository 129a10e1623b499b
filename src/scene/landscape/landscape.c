#include "scene/landscape/landscape.h"

bool landscape_read(Reader *reader, const Node *node, const GivenSettings *given) {
    (void)given;
    return reject(reader, node->location, "not yet");
}
