// Each byte is a run: three times the code of its length, plus its outcome.
#include "endgame/tables/block.h"

#include <string.h>

#include "base/numbers.h"

enum { OUTCOMES = 3, SHORT_RUNS = 64 }; // the codes of short runs count from length 1

static const uint16_t LONG_RUNS[] = {80,  96,  112, 128, 160,  192,  224,  256,  320,  384, 448,
                                     512, 640, 768, 896, 1024, 1280, 1536, 2048, 3072, 4096};

enum { RUN_CODES = SHORT_RUNS + COUNT_OF(LONG_RUNS) };

static int run_length(int code) {
    return code < SHORT_RUNS ? code + 1 : LONG_RUNS[code - SHORT_RUNS];
}

static int longest_code_within(int length) {
    int code = min_int(length, SHORT_RUNS) - 1;
    while (code + 1 < RUN_CODES && run_length(code + 1) <= length) {
        code++;
    }
    return code;
}

size_t block_pack(const uint8_t outcomes[BLOCK_ENTRIES], uint8_t packed[MAX_PACKED_BLOCK]) {
    size_t size = 0;
    for (int start = 0; start < BLOCK_ENTRIES;) {
        int end = start;
        while (end < BLOCK_ENTRIES && outcomes[end] == OUTCOME_UNKNOWN) {
            end++;
        }
        const int outcome = end < BLOCK_ENTRIES ? outcomes[end] : OUTCOME_DRAW;
        while (end < BLOCK_ENTRIES &&
               (1U << outcomes[end] & (1U << outcome | 1U << OUTCOME_UNKNOWN))) {
            end++;
        }
        const int code = longest_code_within(end - start);
        packed[size++] = (uint8_t)(code * OUTCOMES + outcome);
        start += run_length(code);
    }
    return size;
}

// Each run flips the rest of the word it starts in, and a second pass carries the flips on to the
// later words. That way no branch depends on a run's length.
bool block_unpack(const uint8_t *packed, size_t size, Block *block) {
    const uint32_t each_entry = 0x55555555U;
    memset(block, 0, sizeof *block);
    uint32_t start = 0;
    uint32_t previous = 0;
    for (size_t i = 0; i < size; i++) {
        const int code = packed[i] / OUTCOMES;
        const uint32_t outcome = packed[i] % OUTCOMES;
        if (start >= BLOCK_ENTRIES || code >= RUN_CODES) {
            return false;
        }
        block->words[start / ENTRIES_PER_WORD] ^= (outcome ^ previous) * each_entry
                                                  << start % ENTRIES_PER_WORD * 2;
        previous = outcome;
        start += run_length(code);
    }
    for (int i = 1; i < BLOCK_WORDS; i++) {
        block->words[i] ^= outcome_in_word(block->words[i - 1], ENTRIES_PER_WORD - 1) * each_entry;
    }
    return start == BLOCK_ENTRIES;
}
