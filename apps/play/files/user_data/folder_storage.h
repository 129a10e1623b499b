/* The library's storage, as a folder on the disk. */
#pragma once

#include "common/library/storage.h"

/* The library's folder within the data folder; empty if that is. */
Path library_folder(const char *data_folder);

/* `folder` must last as long as the storage. It is made when it is first listed or written to. */
Storage folder_storage(const Path *folder);
