#include "scene/signs.h"

bool signs_read(Reader *reader, const Node *node, const uint64_t *tick) {
    (void)tick;
    return reject(reader, node->location, "not yet");
}
