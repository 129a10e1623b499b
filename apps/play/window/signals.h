/* Signals that ask the program to end, as at a logout or when its terminal closes. No one is there to answer a dialog.
 */
#pragma once

#include <stdbool.h>

/* Call it before SDL_Init, which would otherwise treat a signal as a click on the close button. */
void signals_catch(void);

bool signals_ask_to_end(void);
