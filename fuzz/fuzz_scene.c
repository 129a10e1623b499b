/* Any text as a scene. */
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_scene((const char *)data, size);
    return 0;
}
