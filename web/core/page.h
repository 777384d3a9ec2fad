// How the page calls C. It passes strings and numbers to a function marked EXPORT, which writes
// one JSON value to `reply`, or nothing. web/src/core/wasm.ts is the other side.
#pragma once

#include "assets.h"
#include "base/error.h"
#include "json/json.h"

#define EXPORT(name, ...)                                                                          \
    void name(__VA_ARGS__);                                                                        \
    __attribute__((used, visibility("default"))) void name(__VA_ARGS__)

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) page_##name
#else
#define IMPORT(name) page_##name
#endif

double IMPORT(millis)(void);

// Unpacked at the first call, and kept for good.
const uint8_t *IMPORT(asset)(const char *name, size_t *size);

// The file's number, or -1 if the user's folder has none of that name.
int IMPORT(open_table)(const char *name);
bool IMPORT(read_table)(int file, uint32_t offset, void *bytes, uint32_t size);

typedef enum { MESSAGE_REPORT, MESSAGE_NOTICE } MessageKind;

extern Json reply;

// Sends what has been written as a message, ahead of the answer.
void send_message(MessageKind kind);

#define NO_MEMORY "there is not enough memory"

// Ends the call, which the page sees as a failed Result. Always false.
bool refuse(const char *message);

// Cheap to ask often. Once true, it stays so for the rest of the call.
bool is_stopped_by_page(void);

ByteSpan asset_named(const char *name);

// A page holds the assets of one game.
Variant page_variant(void);

// Each refuses the call when it fails. Moves have spaces between them.
bool take_position(const char *fen, Position *position);
bool take_game(const char *fen, const char *moves, Game *game);
