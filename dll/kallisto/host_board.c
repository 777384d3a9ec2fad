#include "kallisto/host_board.h"

#include "notation/kallisto.h"

void host_board_new_game(HostBoard *board, Engine *engine) {
    engine_new_game(engine);
    board->has_own_move = false;
}

bool host_board_set_up(HostBoard *board, Engine *engine, const char *position, Error *error) {
    Position parsed;
    if (!parse_kallisto_position(engine_variant(engine), position, &parsed, error)) {
        return false;
    }
    const Game game = game_from(&parsed);
    engine_set_game(engine, &game);
    board->has_own_move = false;
    return true;
}

bool host_board_play_reply(HostBoard *board, Engine *engine, const char *move, Error *error) {
    const Position position = engine_game(engine).position;
    Move parsed;
    if (!parse_kallisto_move(move, &position, &parsed, error)) {
        return false;
    }
    engine_play(engine, parsed);
    board->has_own_move = false;
    return true;
}

bool host_board_play(HostBoard *board, Engine *engine, const char *move, Error *error) {
    if (host_board_play_reply(board, engine, move, error)) {
        return true;
    }
    Game game = board->before_own_move;
    Move parsed;
    if (!board->has_own_move || !parse_kallisto_move(move, &game.position, &parsed, NULL)) {
        return false;
    }
    if (move_equal(parsed, board->own_line.moves[0])) {
        board->may_be_discarded = false;
        return true;
    }
    if (!board->may_be_discarded) {
        return false;
    }
    game_play(&game, parsed);
    engine_set_game(engine, &game);
    board->has_own_move = false;
    return true;
}

const Move *host_board_expected_reply(const HostBoard *board) {
    return board->has_own_move && board->own_line.length > 1 ? &board->own_line.moves[1] : NULL;
}

bool host_board_play_answer(HostBoard *board, Engine *engine, const Answer *answer) {
    const Game before = engine_game(engine);
    if (!engine_play_answer(engine, answer)) {
        return false;
    }
    *board = (HostBoard){.has_own_move = true,
                         .may_be_discarded = answer->was_stopped,
                         .own_line = answer->best,
                         .before_own_move = before};
    return true;
}
