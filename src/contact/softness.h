/* A constraint as a damped spring, integrated implicitly over a substep. */
#pragma once

typedef struct Softness {
    double seconds, rate; /* of the substep, and its inverse */
    double bias_rate;     /* the share of an error that is corrected in a second */
    double mass_scale;    /* the share of the rigid answer that is given */
    double forgotten;     /* the share of the last force that is dropped */
} Softness;

/* `stiffness` is the spring's angular frequency times the substep. */
static inline Softness softness_for(double seconds, double stiffness, double damping_ratio) {
    const double a = 2 * damping_ratio + stiffness, b = stiffness * a;
    return (Softness){seconds, 1 / seconds, stiffness / a / seconds, b / (1 + b), 1 / (1 + b)};
}
