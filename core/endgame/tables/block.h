// A block of a table: the unit that is compressed, checked and cached.
#pragma once

#include "endgame/endgame.h"

enum {
    BLOCK_ENTRIES = 4096,
    ENTRIES_PER_WORD = 16,
    BLOCK_WORDS = BLOCK_ENTRIES / ENTRIES_PER_WORD,
    MAX_PACKED_BLOCK = BLOCK_ENTRIES, // bytes: a run for every entry
};

// Two bits for each entry's outcome.
typedef struct {
    uint32_t words[BLOCK_WORDS];
} Block;

static inline Outcome outcome_in_word(uint32_t word, uint32_t entry) {
    return (Outcome)(word >> entry % ENTRIES_PER_WORD * 2 & 3U);
}

// Returns the packed size. An entry that is OUTCOME_UNKNOWN takes whichever outcome packs best.
size_t block_pack(const uint8_t outcomes[BLOCK_ENTRIES], uint8_t packed[MAX_PACKED_BLOCK]);

// False if the bytes are not a packed block.
bool block_unpack(const uint8_t *packed, size_t size, Block *block);
