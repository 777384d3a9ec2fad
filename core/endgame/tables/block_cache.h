// Unpacked blocks, shared by all threads without locks.
#pragma once

#include "endgame/tables/block.h"

typedef struct BlockCache BlockCache;

// Keys run from 0 to key_count - 1. The cache takes at most `bytes`, but never under 8 KB; it takes
// less if that holds every key, or if memory is short. NULL when there is none.
BlockCache *block_cache_create(size_t bytes, uint32_t key_count);
void block_cache_destroy(BlockCache *cache);

// Unknown if the block is not in the cache.
Outcome block_cache_find(BlockCache *cache, uint32_t key, uint32_t entry);
void block_cache_store(BlockCache *cache, uint32_t key, const Block *block);
