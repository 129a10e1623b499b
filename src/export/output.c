#include "export/output.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "core/memory.h"

bool output_fail(silt_output *output, silt_status status, const char *cause) {
    if (output_ok(output, NULL)) fail(&output->failure, status, "%s: cannot write: %s", output->name, cause);
    return false;
}

bool output_ok(const silt_output *output, silt_error *error) {
    if (output->failure.status == SILT_OK) return true;
    if (error) *error = output->failure;
    return false;
}

silt_output *output_create(const Destination *destination, const char *name, const silt_allocator *allocator,
                           silt_error *error) {
    const silt_allocator chosen = allocator ? *allocator : (silt_allocator){0};
    silt_output *output = memory_get(&chosen, 1, destination->size, "an output", error);
    if (!output) return NULL;
    output->destination = destination;
    output->allocator = chosen;
    snprintf(output->name, sizeof output->name, "%s", name);
    return output;
}

typedef struct SinkOutput {
    silt_output output;
    silt_sink sink;
} SinkOutput;

static void write_to_sink(silt_output *output, const char *bytes, size_t size) {
    const silt_sink *sink = &((SinkOutput *)output)->sink;
    if (!sink->write(sink->user, bytes, size)) output_fail(output, SILT_ERROR_FILE, "Input/output error");
}

static const Destination sink_destination = {.size = sizeof(SinkOutput), .write = write_to_sink};

silt_output *silt_output_open_sink(const silt_sink *sink, const silt_allocator *allocator, silt_error *error) {
    assert(sink && sink->write);
    silt_output *output = output_create(&sink_destination, "<sink>", allocator, error);
    if (output) ((SinkOutput *)output)->sink = *sink;
    return output;
}

static void flush(silt_output *output) {
    size_t size = output->buffered;
    output->buffered = 0;
    if (size && output_ok(output, NULL)) output->destination->write(output, output->buffer, size);
}

void output_put(silt_output *output, const void *bytes, size_t size) {
    assert(!output->finished);
    const char *next = bytes;
    while (size) {
        size_t space = OUTPUT_BUFFER_SIZE - output->buffered;
        size_t part = size < space ? size : space;
        memcpy(output->buffer + output->buffered, next, part);
        output->buffered += part;
        next += part;
        size -= part;
        if (output->buffered == OUTPUT_BUFFER_SIZE) flush(output);
    }
}

bool output_rewind(silt_output *output) {
    flush(output);
    return output->destination->rewind && output->destination->rewind(output);
}

bool silt_output_write(silt_output *output, const void *bytes, size_t size, silt_error *error) {
    assert(output && (bytes || !size));
    output_put(output, bytes, size);
    return output_ok(output, error);
}

bool silt_output_ok(const silt_output *output, silt_error *error) {
    assert(output);
    return output_ok(output, error);
}

void silt_output_fail(silt_output *output, const silt_error *cause) {
    assert(output && cause && cause->status != SILT_OK);
    output_fail(output, cause->status, cause->message);
}

bool silt_output_checkpoint(silt_output *output, silt_error *error) {
    assert(output && !output->finished);
    flush(output);
    if (output->destination->checkpoint && output_ok(output, NULL)) output->destination->checkpoint(output);
    return output_ok(output, error);
}

bool silt_output_finish(silt_output *output, silt_error *error) {
    assert(output);
    flush(output);
    output->finished = true;
    if (output->destination->finish) output->destination->finish(output);
    return output_ok(output, error);
}

bool silt_output_commit(silt_output *output, silt_error *error) {
    if (!silt_output_finish(output, error)) return false;
    if (output->destination->commit) output->destination->commit(output);
    return output_ok(output, error);
}

void silt_output_destroy(silt_output *output) {
    if (!output) return;
    if (output->destination->release) output->destination->release(output);
    const silt_allocator allocator = output->allocator;
    memory_release(&allocator, output);
}

const char *silt_output_temporary_path(const silt_output *output) {
    assert(output);
    return output->temporary_path;
}
