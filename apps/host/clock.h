#pragma once

/* Seconds on the system's monotonic clock. */
double clock_seconds(void);
