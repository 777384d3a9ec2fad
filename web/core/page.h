// The C side of interface.def, and what its calls share. web/src/core/wasm.ts makes the calls.
#pragma once

#include "assets.h"
#include "live/referee.h"
#include "review/attempt.h"
#include "json/game_json.h"

typedef void JsonNothing, InNothing;
typedef const char *InText;
typedef int InInt;
typedef double InNumber;
typedef bool InFlag;
typedef ByteSpan InBytes;
typedef const void *InPointer;
typedef void *InRoom;

typedef struct {
    const char *const *items;
    int count;
} InTexts;

typedef struct {
    const double *items;
    int count;
} InNumbers;

typedef struct {
    const char *start;
    const InTexts *moves;
} InGame;

#define IN(name, T) In##T name
#define NO_PARAMETERS void
#define CALL(name, reply, ...) JOINED(Json, reply) name(__VA_ARGS__);
#define IMPORT(name, result, ...) In##result name(__VA_ARGS__);
#define EVENT(name, T) typedef Json##T name##_event;
#define DECLARATIONS "../../web/core/interface.def"
#include "json/declare.h"

#define SEND(name, event) page_send(#name, _Generic(event, name##_event : (event)).json)

#define NO_MEMORY _("there is not enough memory")

// Ends the call with an exception in the page, so the caller must have nothing left to free.
_Noreturn void refuse(const char *format, ...) PRINTF_LIKE(1);

// Refuses the call unless `is_done`.
void require(bool is_done, const Error *error);

// Cheap to ask often. Once true, it stays so for the rest of the call.
bool is_stopped_by_page(void);

// Empty if the game has none.
ByteSpan asset_named(const char *name);
ByteSpan page_table(Variant variant);

// A page holds the assets of one game.
Variant page_variant(void);

// These refuse what is not sound.
Position take_position(const char *fen);
Move take_move(const char *text, const Position *position);
Game take_game(InGame game);

// Null for NULL or "".
JsonTextOrNull json_text_if_any(const char *text);

// Gives a stream, and then all that was written to it. One is open at a time.
FILE *begin_text(void);
JsonText end_text(void);
