#include "search/presentation.h"

#include "base/numbers.h"
#include "endgame/builtin.h"
#include "rules/movegen.h"

static Position end_of(const Line *line, const Position *start) {
    Position position = *start;
    for (int i = 0; i < line->length; i++) {
        position_play(&position, line->moves[i]);
    }
    return position;
}

static Score public_score(const Worker *worker, int index) {
    const Score styled = worker->root.lines[index].score;
    if (is_decided(styled)) {
        return styled;
    }
    const Score score = styled - worker->root.moves[index].preference;
    if (score == 0) {
        return score;
    }
    switch (worker->root_ending.ending.outcome) {
    case OUTCOME_WIN:
        return SCORE_TABLE_WIN - 1;
    case OUTCOME_LOSS:
        return 2 - SCORE_TABLE_WIN;
    case OUTCOME_DRAW:
        return 0;
    default:
        return clamp_int(score, -SCORE_MAX_EVALUATION, SCORE_MAX_EVALUATION);
    }
}

static bool find_table_move(const Position *position, Move *move) {
    const Ending ending = builtin_probe(position);
    if (ending.outcome != OUTCOME_WIN && ending.outcome != OUTCOME_LOSS) {
        return false;
    }
    MoveList list;
    generate_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        const Ending reply = builtin_probe(&next);
        if (reply.outcome == outcome_for_opponent(ending.outcome) &&
            reply.plies == ending.plies - 1) {
            *move = list.moves[i];
            return true;
        }
    }
    return false;
}

static void play_out(Line *line, const Position *start) {
    Position position = end_of(line, start);
    while (line->length < MAX_LINE_PLIES &&
           find_table_move(&position, &line->moves[line->length])) {
        position_play(&position, line->moves[line->length++]);
    }
}

int present_lines(const Worker *worker, Line *lines) {
    const int count = min_int(worker->root.line_count, worker->task->request.line_count);
    for (int i = 0; i < count; i++) {
        Line line = worker->root.lines[i];
        line.score = public_score(worker, i);
        if (is_forced_end(line.score) && worker->task->endings != NULL) {
            play_out(&line, &worker->task->game.position);
        }
        // The first stays first, being the move to play. The rest may be of different depths.
        int place = i;
        for (; place > 1 && lines[place - 1].score < line.score; place--) {
            lines[place] = lines[place - 1];
        }
        lines[place] = line;
    }
    return count;
}
