// Compiled once for each set of games that a binary holds; see cmake/Embed.cmake.
#include "embedded.h"

#include "base/embed.h"

#define EMBED_GAME(game, suffix)                                                                   \
    EMBED_FILE(game##_network, CORE_FOLDER "/eval/ganymede" suffix ".net");                        \
    EMBED_FILE(game##_book, CORE_FOLDER "/play/ganymede" suffix ".book");                          \
    EMBED_FILE(game##_table, TABLES_FOLDER "/builtin_table" suffix ".bin");                        \
    EMBED_FILE(game##_files, TABLES_FOLDER "/builtin_files" suffix ".bin");                        \
    EMBED_FILE(game##_paces, TABLES_FOLDER "/builtin_paces" suffix ".bin")

#define ASSETS_OF(game)                                                                            \
    (GameAssets) {                                                                                 \
        .network = EMBEDDED_BYTES(game##_network), .book = EMBEDDED_BYTES(game##_book),            \
        .builtin_table = EMBEDDED_BYTES(game##_table),                                             \
        .builtin_files = EMBEDDED_BYTES(game##_files),                                             \
        .builtin_paces = EMBEDDED_BYTES(game##_paces)                                              \
    }

#ifdef HOLDS_RUSSIAN
EMBED_GAME(russian, "");
#endif
#ifdef HOLDS_BRAZILIAN
EMBED_GAME(brazilian, "-brazilian");
#endif
#ifdef HOLDS_POOL
EMBED_GAME(pool, "-pool");
#endif
#ifdef HOLDS_GIVEAWAY
EMBED_GAME(giveaway, "-giveaway");
#endif

Assets embedded_assets(void) {
    Assets assets = {0};
#ifdef HOLDS_RUSSIAN
    assets.of[RUSSIAN] = ASSETS_OF(russian);
#endif
#ifdef HOLDS_BRAZILIAN
    assets.of[BRAZILIAN] = ASSETS_OF(brazilian);
#endif
#ifdef HOLDS_POOL
    assets.of[POOL] = ASSETS_OF(pool);
#endif
#ifdef HOLDS_GIVEAWAY
    assets.of[GIVEAWAY] = ASSETS_OF(giveaway);
#endif
    return assets;
}
