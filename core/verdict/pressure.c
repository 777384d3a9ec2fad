#include "verdict/pressure.h"

#include "base/numbers.h"
#include "rules/movegen.h"

static void play_to_choice(Game *game, const Variation *line) {
    game_play(game, line->moves[0]);
    MoveList replies;
    generate_moves(&game->position, &replies);
    for (int ply = 1; replies.count == 1 && ply + 1 < line->length; ply += 2) {
        game_play(game, line->moves[ply]);
        game_play(game, line->moves[ply + 1]);
        generate_moves(&game->position, &replies);
    }
}

static int pressure_by_tables(Worker *worker, const Variation *line) {
    Game game = worker->task->game;
    play_to_choice(&game, line);
    MoveList replies;
    generate_moves(&game.position, &replies);
    int losses = 0;
    for (int i = 0; i < replies.count; i++) {
        const Position next = position_after(&game.position, replies.moves[i]);
        losses += prober_ask(&worker->prober, &next, PROBE_CACHED).outcome == OUTCOME_WIN;
    }
    return 1000 * losses / max_int(replies.count, 1);
}

void weigh_drawn_lines(Findings *findings, Worker *worker) {
    const int count = min_int(worker->root.line_count, worker->task->request.line_count);
    for (int i = 0; i < count && count > 1; i++) {
        const Variation *line = &worker->root.lines[i];
        Finding *finding = finding_of(findings, line->moves[0]);
        if (finding->outcome == OUTCOME_DRAW) {
            finding->pressure = pressure_by_tables(worker, line);
        }
    }
}
