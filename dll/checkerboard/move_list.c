#include "checkerboard/move_list.h"

#include "checkerboard/board.h"
#include "embedded.h"
#include "engine.h"
#include "rules/movegen.h"

enum { RANKING_DEPTH = 4, RANKING_NODES = 100000 };

static void text_add_entry(Text *text, const Position *position, Move move) {
    const CbMove written = cb_move(position, move);
    const Route route = route_of(position, move);
    text_print(text, "%d,%d,%d,%d,%d", written.jumps, written.old_piece, written.new_piece,
               cb_number(move.from), cb_number(move.to));
    for (int i = 0; i < written.jumps; i++) {
        text_print(text, ",%d,%d,%d", cb_number(route.landings[i]), cb_number(route.victims[i]),
                   written.victim_pieces[i]);
    }
    text_add_char(text, ';');
}

void text_add_move_list(Text *text, const Position *position, const MoveList *offered) {
    text_print(text, "movelist %d%s", offered->count, offered->count > 0 ? "," : "");
    for (int i = 0; i < offered->count; i++) {
        text_add_entry(text, position, offered->moves[i]);
    }
}

// Takes moves in order, for as long as the host has room.
static void keep_what_fits(const Position *position, const MoveList *moves, MoveList *kept) {
    char reply[CB_TEXT_SIZE];
    Text text = text_in(reply, sizeof reply);
    text_print(&text, "movelist %d,", CB_MAX_MOVES);
    kept->count = 0;
    for (int i = 0; i < moves->count && kept->count < CB_MAX_MOVES; i++) {
        text_add_entry(&text, position, moves->moves[i]);
        if (text.was_cut) {
            return;
        }
        kept->moves[kept->count++] = moves->moves[i];
    }
}

static void keep_ranking(void *context, const Report *report) {
    MoveList *ranking = context;
    ranking->count = report->line_count;
    for (int i = 0; i < report->line_count; i++) {
        ranking->moves[i] = report->lines[i].moves[0];
    }
}

// An engine of its own, with no past and one thread, ranks the same way every time.
static void put_best_first(const Position *position, MoveList *moves) {
    Engine *engine = engine_create(embedded_assets());
    if (engine == NULL) {
        return;
    }
    engine_set_option(engine, "Hash", "1", NULL);
    engine_set_option(engine, "Threads", "1", NULL);
    const Game game = game_from(position);
    engine_set_game(engine, &game);

    MoveList ranking = {0};
    const Request request = {
        .purpose = PURPOSE_ANALYSIS,
        .limits = {.depth = RANKING_DEPTH, .nodes = RANKING_NODES},
        .line_count = CB_MAX_MOVES,
        .listener = {.on_report = keep_ranking, .context = &ranking},
    };
    engine_search(engine, &request);
    engine_destroy(engine);

    for (int i = 0; i < ranking.count; i++) {
        moves->moves[move_list_find(moves, ranking.moves[i])] = moves->moves[i];
        moves->moves[i] = ranking.moves[i];
    }
}

void list_offered_moves(const Position *position, MoveList *offered) {
    MoveList legal;
    generate_moves(position, &legal);
    keep_what_fits(position, &legal, offered);
    if (offered->count < legal.count) {
        put_best_first(position, &legal);
        keep_what_fits(position, &legal, offered);
    }
}
