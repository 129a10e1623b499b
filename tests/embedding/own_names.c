/* A host links the public library, and may use any name that does not begin with `silt_`. */
#include <stdio.h>
#include <string.h>

#include "silt/silt.h"

/* The library has private functions with these names. */
int fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    return 1;
}

const char *quote(void) { return "sand: {sise: [4, 4]}"; }

int main(void) {
    silt_error error = {0};
    if (silt_world_from_text(quote(), NULL, &error)) return fail("a misspelt key was accepted");
    return strstr(error.message, "'sise'") ? 0 : fail(error.message);
}
