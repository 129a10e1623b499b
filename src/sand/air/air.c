#include "sand/cells.h"
Vec2 sand_air_velocity(const Sand *sand, int x, int y) {
    (void)sand;
    (void)x;
    (void)y;
    return (Vec2){0, 0};
}
double sand_air_pressure(const Sand *sand, int x, int y) {
    (void)sand;
    (void)x;
    (void)y;
    return 0;
}
bool sand_air_is_disturbed(const Sand *sand, int x, int y) {
    (void)sand;
    (void)x;
    (void)y;
    return 0;
}
void sand_note_expansion(Sand *sand, int x, int y, int volume) {
    (void)sand;
    (void)x;
    (void)y;
    (void)volume;
}
