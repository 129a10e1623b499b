#include "audio/sounds/delay.h"

#define FEEDBACK 0.5
#define CROSSING 0.25 /* the share of a repeat that goes on to the other side */
#define CUTOFF 2200   /* hertz */

Stereo delay_next(Delay *delay, Stereo input) {
    double left = FEEDBACK * dsp_smooth(&delay->filter.left, delay->left[delay->left_at], dsp_cutoff(CUTOFF));
    double right = FEEDBACK * dsp_smooth(&delay->filter.right, delay->right[delay->right_at], dsp_cutoff(CUTOFF));
    delay->left[delay->left_at] = input.left + left + CROSSING * (right - left);
    delay->right[delay->right_at] = input.right + right + CROSSING * (left - right);
    delay->left_at = (delay->left_at + 1) % DELAY_LEFT;
    delay->right_at = (delay->right_at + 1) % DELAY_RIGHT;
    return (Stereo){left, right};
}
