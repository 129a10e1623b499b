/* The peers: other engines, timed on the same dots or bodies that Silt starts from. Their programs are in peers/. */
#pragma once

#include "peers/task.h"
#include "trial.h"

typedef struct Peer {
    const char *name;
    const char *program; /* null where the peer is not installed */

    /* Writes Silt's value of the measure that the peer reports, such as its error, to show that both do the same work.
     * Where the peer has to match that value, it goes into the task too. */
    bool (*describe_silt)(const Workload *work, Task *task, char *text, size_t size, silt_error *error);
} Peer;

extern const Peer peer_rebound, peer_chipmunk, peer_chipmunk_pile;

/* Times the peer on a workload. `trial->setup` and `trial->silt_setup` say how well each side does it. */
bool peer_time(const Peer *peer, const Workload *work, Trial *trial);
