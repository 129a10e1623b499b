/* Any bytes as a recording. */
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_file(data, size, SILT_FILE_RECORDING);
    return 0;
}
