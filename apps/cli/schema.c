/* `silt schema`: the shape of a scene, for editors. */
#include "cli/commands.h"
#include "cli/common/options.h"
#include "silt/reference.h"

const Usage schema_usage = {
    .command = "silt schema",
    .operands = "",
    .about = "Print a JSON Schema of scenes and files of materials. With it, an editor\n"
             "completes keys, explains them, and marks mistakes as you type.",
    .examples = "  silt schema > silt.schema.json",
};

int schema_main(int argc, char **argv) {
    Words operands;
    int status;
    if (!options_parse(&schema_usage, NULL, argc - 2, argv + 2, &operands, &status)) return status;
    silt_error error = {0};
    silt_output *output = silt_output_open("-", NULL, &error);
    bool done = output && silt_write_schema(output, &error) && silt_output_commit(output, &error);
    silt_output_destroy(output);
    return done ? STATUS_DONE : report_error(&error);
}
