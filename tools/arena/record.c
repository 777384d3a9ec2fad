#include "arena/record.h"

#include <stdlib.h>

#include "arena/players/player.h"

void text_add_reported_score(Text *text, int32_t score) {
    enum { DATABASE_WIN = 30000, LONGEST_WIN = 1000 };
    const int64_t size = llabs(score);
    const int64_t win = size > DATABASE_WIN ? KALLISTO_WIN : DATABASE_WIN;
    if (size <= win && size > win - LONGEST_WIN) {
        text_print(text, "%c%c%d", score > 0 ? '+' : '-', win == KALLISTO_WIN ? 'X' : 'D',
                   (int)(win - size + 1) / 2);
    } else {
        text_print(text, "%+.2f", score / 100.0);
    }
}

static void record_move(PdnGame *record, const Reply *reply) {
    char comment[64];
    Text text = text_in(comment, sizeof comment);
    if (reply->stats.depth > 0) {
        text_add_reported_score(&text, reply->stats.score);
        text_print(&text, "/%d ", reply->stats.depth);
    }
    text_print(&text, "%.3fs", (double)reply->time / 1e6);
    pdn_add_move(record, reply->move);
    if (reply->time > 0) {
        pdn_add_comment(record, comment);
    }
}

static void add_termination(Text *text, const MatchGame *played,
                            const PlayerSpec *const players[2]) {
    static const char *const FORFEITS[FORFEIT_COUNT] = {[FORFEIT_ILLEGAL] = "made an illegal move",
                                                        [FORFEIT_CRASH] = "crashed",
                                                        [FORFEIT_HANG] = "hung",
                                                        [FORFEIT_TIME] = "lost on time"};
    const Ruling ruling = played->ruling;
    if (played->forfeit != FORFEIT_NONE) {
        const Side loser = played->result == result_won_by(WHITE) ? BLACK : WHITE;
        text_print(text, "%s %s%s%s", players[loser]->name, FORFEITS[played->forfeit],
                   played->detail.text[0] != '\0' ? ": " : "", played->detail.text);
    } else if (played->result != RESULT_DRAW) {
        text_print(text, "%s has no move", players[ruling.side]->name);
    } else {
        text_add(text, ruling.cause == CAUSE_DRAW_RULE ? verdict_text(ruling.rule)
                       : ruling.cause == CAUSE_LENGTH  ? "the limit on the length of a game"
                                                       : "drawn by the endgame table");
    }
}

PdnGame record_of_game(const MatchGame *played, const PlayerSpec *const players[2]) {
    static const char *const SETTINGS_TAGS[] = {"WhiteSettings", "BlackSettings"};
    PdnGame record = pdn_game_from(&played->start);
    record.result = played->result;
    pdn_set_tag(&record, "Event", "Arena");
    char value[LINE_SIZE];
    for (Side side = WHITE; side <= BLACK; side++) {
        Text settings = text_in(value, sizeof value);
        text_add_settings(&settings, players[side]);
        pdn_set_tag(&record, side_name(side), players[side]->name);
        if (settings.length > 0) {
            pdn_set_tag(&record, SETTINGS_TAGS[side], skip_spaces(value));
        }
    }
    Text termination = text_in(value, sizeof value);
    add_termination(&termination, played, players);
    pdn_set_tag(&record, "Termination", value);
    for (uint32_t ply = 0; ply < played->game.plies; ply++) {
        record_move(&record, &played->replies[ply]);
    }
    return record;
}
