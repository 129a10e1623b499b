/* An output that ends in memory. */
#pragma once

#include "silt/output.h"

/* Start it zeroed, and free `bytes` in the end. */
typedef struct Blob {
    char *bytes;
    size_t size, capacity;
} Blob;

/* The blob holds all that was written once the output is committed. */
silt_output *blob_open_output(Blob *blob, silt_error *error);
