#include "page.h"

#include <string.h>

#include "notation/fen.h"
#include "notation/player_move.h"

void IMPORT(refuse)(void);
void IMPORT(send)(MessageKind kind);
bool IMPORT(wants_stop)(void); // pauses the call: see web/src/core/pausing.ts

enum { MILLIS_BETWEEN_PAUSES = 15 };

Json reply;
static bool is_stopped;
static Millis next_pause;

static void begin_reply(void) { reply = (Json){.file = stdout}; }

EXPORT(begin_call, void) {
    begin_reply();
    is_stopped = false;
}

EXPORT(end_call, void) { fflush(stdout); }

bool is_stopped_by_page(void) {
    if (!is_stopped && clock_millis() >= next_pause) {
        is_stopped = page_wants_stop();
        next_pause = clock_millis() + MILLIS_BETWEEN_PAUSES;
    }
    return is_stopped;
}

void send_message(MessageKind kind) {
    fflush(stdout);
    page_send(kind);
    begin_reply();
}

bool refuse(const char *message) {
    fflush(stdout);
    page_refuse();
    begin_reply();
    json_words(&reply, NULL, message);
    return false;
}

ByteSpan asset_named(const char *name) {
    ByteSpan asset;
    asset.data = page_asset(name, &asset.size);
    return asset;
}

Variant page_variant(void) { return (Variant)asset_named("variant").data[0]; }

bool take_position(const char *fen, Position *position) {
    Error error;
    return parse_position(page_variant(), fen, position, &error) || refuse(error.text);
}

bool take_game(const char *fen, const char *moves, Game *game) {
    Position start;
    if (!take_position(fen, &start)) {
        return false;
    }
    *game = game_from(&start);
    while (*(moves = skip_spaces(moves)) != '\0') {
        const size_t length = strcspn(moves, " ");
        MoveText word;
        snprintf(word.text, sizeof word.text, "%.*s", (int)length, moves);
        Move move;
        Error error;
        if (!parse_player_move(word.text, &game->position, &move, &error)) {
            return refuse(error.text);
        }
        game_play(game, move);
        moves += length;
    }
    return true;
}
