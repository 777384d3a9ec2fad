// What an engine knows before it has searched, as the bytes of their files. They must outlive it.
#pragma once

#include "endgame/endgame.h"

typedef struct {
    ByteSpan network;
    ByteSpan book; // may be empty
    ByteSpan builtin_table;
    const TableReader *table_files; // or NULL; they serve unless the option Tables names a folder
} Assets;
