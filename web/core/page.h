// The C side of interface.def, and what its calls share. web/src/core/wasm.ts makes the calls.
#pragma once

#include "engine.h"
#include "learn/teacher.h"
#include "live/referee.h"
#include "pdn/reader.h"
#include "review/attempt.h"
#include "review/kept.h"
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

// ---- PDN that the page hands over, and that it is given ----

// A text of any size, which comes part by part and is read as a stream. Start with all zeros.
typedef struct {
    uint8_t *bytes;
    size_t start;
    size_t end;
    bool has_last_part;
    bool has_run_dry; // a read wanted more than the lead, and saw a false end

    FILE *file;
    PdnReader *reader;
    PdnGame game;
} Reading;

// A read cannot wait for the page, so it needs this many bytes in hand, or the last.
enum { READING_LEAD = 2 << 20 };

static inline bool reading_is_ready(const Reading *reading) {
    return reading->has_last_part || reading->end - reading->start >= READING_LEAD;
}

void reading_add(Reading *reading, ByteSpan utf8, bool is_last);

// As `pdn_read`, but a game of other rules than the page's is a bad one.
PdnStatus reading_next(Reading *reading, Error *error);
void reading_close(Reading *reading);

// The first game of the text. It lasts until the next is taken.
PdnGame *take_record(const char *pdn);

// Frees the record. Refuses the call if it could not be read again.
JsonText json_pdn(PdnGame record);

// ---- The worker's one engine ----

// Made at the first call.
Engine *worker_engine(void);

// Passes on notices, and stops when the page asks.
Listener page_listener(void);

// Over the analysis that the page keeps.
Keeper page_keeper(void);

// So that what has been found at the end of the game's moves shows at each position before. With an
// engine, the keeper also searches those that have no record.
void carry_back(Keeper *keeper, InGame game);

// The line starts at the position.
JsonLine json_scored_line(const Position *position, const Line *line);
