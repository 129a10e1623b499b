/* Any bytes as a save. */
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_file(data, size, SILT_FILE_SAVE);
    return 0;
}
