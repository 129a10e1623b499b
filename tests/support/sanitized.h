/* A sanitized build is several times slower, so long tests try fewer cases in it. */
#pragma once

#ifdef __SANITIZE_ADDRESS__
enum { SANITIZED = 1 };
#else
enum { SANITIZED = 0 };
#endif
