#include "sand/stir.h"

bool stir_check(const silt_stir *stir, silt_error *error) {
    (void)stir;
    (void)error;
    return true;
}
bool sand_carry(Sand *sand, const silt_stir *stir, silt_error *error) {
    (void)sand;
    (void)stir;
    (void)error;
    return true;
}
bool sand_blow(Sand *sand, const silt_stir *stir, silt_error *error) {
    (void)sand;
    (void)stir;
    (void)error;
    return true;
}
