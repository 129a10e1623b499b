#include "world/goal.h"

bool goal_create(silt_world *world, const struct silt_goal *goal, silt_error *error) {
    (void)world;
    (void)error;
    return !goal;
}
void goal_destroy(silt_world *world) { (void)world; }
bool goal_judge(silt_world *world, silt_error *error) {
    (void)world;
    (void)error;
    return true;
}
void goal_code(Codec *codec, silt_world *world) {
    (void)codec;
    (void)world;
}
