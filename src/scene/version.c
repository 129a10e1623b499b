#include "scene/version.h"

#include "scene/yaml/number.h"

enum { FORMAT_VERSION = 1 };

bool version_check(Reader *reader, const Node *root) {
    size_t index = node_find(root, "silt");
    if (index == root->count) return true;
    const Node *node = root->children[index].value;
    uint64_t version = 0;
    if (!number_parse_unsigned(node->word, &version) || !version)
        return reject(reader, node->location, "silt is the version of the format, and must be %d, not %s",
                      FORMAT_VERSION, describe(node).text);
    return version <= FORMAT_VERSION ||
           reject(reader, node->location,
                  "this file is in format version %.40s, and needs a newer Silt; this one reads %d", node->word,
                  FORMAT_VERSION);
}
