/* The peers: other engines, timed on the very dots that Silt starts from. Their programs are in peers/. */
#pragma once

#include "peers/task.h"
#include "trial.h"

typedef struct Peer {
    const char *name;
    const char *program; /* null where the peer is not installed */

    /* Writes what Silt achieves of what the peer's setup reports, to show that the work is the same. */
    bool (*describe_silt)(const Work *work, char *text, size_t size, silt_error *error);
} Peer;

extern const Peer peer_rebound, peer_chipmunk;

/* The work of a trial, by the peer. `trial->setup` and `trial->silt_setup` say how well each side does it. */
bool peer_time(const Peer *peer, const Work *work, Trial *trial);
