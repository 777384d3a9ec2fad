// Compiled once for each set of games that a binary holds. cmake/Embed.cmake defines HELD_GAMES as
// a GAME(...) for each, with the paths of its files.
#include "embedded.h"

#include "base/embed.h"

#define GAME(variant, network, book, table, files, paces)                                          \
    EMBED_FILE(variant##_network, network);                                                        \
    EMBED_FILE(variant##_book, book);                                                              \
    EMBED_FILE(variant##_table, table);                                                            \
    EMBED_FILE(variant##_files, files);                                                            \
    EMBED_FILE(variant##_paces, paces);
HELD_GAMES
#undef GAME

#define GAME(variant, ...)                                                                         \
    .of[variant] = {.network = EMBEDDED_BYTES(variant##_network),                                  \
                    .book = EMBEDDED_BYTES(variant##_book),                                        \
                    .builtin_table = EMBEDDED_BYTES(variant##_table),                              \
                    .builtin_files = EMBEDDED_BYTES(variant##_files),                              \
                    .builtin_paces = EMBEDDED_BYTES(variant##_paces)},

Assets embedded_assets(void) { return (Assets){HELD_GAMES}; }
