/* This compiles only with a libfyaml that has the newest of the names that Silt uses. */
#include <libfyaml.h>

int main(void) {
    (void)fy_diag_errors_iterate;
    (void)fy_diag_set_collect_errors;
    (void)fy_token_scalar_style;
    (void)FYPCF_JSON_NONE;
    (void)FYPCF_SLOPPY_FLOW_INDENTATION;
    return 0;
}
