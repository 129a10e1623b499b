#include "scene/goal.h"

bool goal_read(Reader *reader, const Node *node, const GivenSettings *given) {
    (void)given;
    return reject(reader, node->location, "not yet");
}
