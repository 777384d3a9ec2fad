// Whatever unpacks as a block of a table holds only outcomes, and packs to the same block again.
#include <stdlib.h>
#include <string.h>

#include "endgame/tables/block.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Block block;
    if (!block_unpack(data, size, &block)) {
        return 0;
    }
    uint8_t outcomes[BLOCK_ENTRIES];
    for (uint32_t i = 0; i < BLOCK_ENTRIES; i++) {
        outcomes[i] = (uint8_t)outcome_in_word(block.words[i / ENTRIES_PER_WORD], i);
    }
    uint8_t packed[MAX_PACKED_BLOCK];
    Block again;
    if (memchr(outcomes, OUTCOME_UNKNOWN, sizeof outcomes) != NULL ||
        !block_unpack(packed, block_pack(outcomes, packed), &again) ||
        memcmp(&block, &again, sizeof block) != 0) {
        abort();
    }
    return 0;
}
