// What an engine knows before it has searched, as the bytes of their files. They must outlive it.
#pragma once

#include "base/bytes.h"

typedef struct {
    ByteSpan network;
    ByteSpan book; // may be empty
} Assets;
