#include "verdict/pressure.h"

#include "base/numbers.h"
#include "rules/movegen.h"

// A line is weighed again whenever the search has grown so many times.
enum { FIRST_NODES = 500000, GROWTH = 4, SHARE = 64 };

// A short search sees only a part of a loss, so a reply that is worse by less counts in part.
enum { LOST_BY = 40, WHOLE = 1000 };

typedef struct {
    const Listener *outer;
    int pressure;
} Weighing;

static void count_losses(void *context, const Report *report) {
    int losses = 0;
    for (int i = 1; i < report->line_count; i++) {
        losses += clamp_int(report->lines[0].score - report->lines[i].score, 0, LOST_BY);
    }
    ((Weighing *)context)->pressure = WHOLE * losses / LOST_BY / report->line_count;
}

static bool wants_stop(void *context) {
    const Listener *outer = ((const Weighing *)context)->outer;
    return outer->wants_stop != NULL && outer->wants_stop(outer->context);
}

// Out of line for its move list, since the search that follows needs the stack.
__attribute__((noinline)) static void play_to_choice(Game *game, const Variation *line) {
    game_play(game, line->moves[0]);
    MoveList replies;
    generate_moves(&game->position, &replies);
    for (int ply = 1; replies.count == 1 && ply + 1 < line->length; ply += 2) {
        game_play(game, line->moves[ply]);
        game_play(game, line->moves[ply + 1]);
        generate_moves(&game->position, &replies);
    }
}

// False if it was stopped.
static bool weigh(Thinker *aide, const Task *outer, const Variation *line, uint64_t nodes,
                  int *pressure) {
    Weighing weighing = {&outer->request.listener, 0};
    Task task = *outer;
    task.threads = 1;
    task.request = (Request){
        PURPOSE_ANALYSIS,
        {.nodes = nodes},
        .line_count = MAX_LINES,
        .in_background = true,
        .listener = {.on_report = count_losses, .wants_stop = wants_stop, .context = &weighing}};
    play_to_choice(&task.game, line);
    thinker_forget(aide);
    const bool is_whole = !thinker_search(aide, &task).was_stopped;
    *pressure = is_whole ? weighing.pressure : *pressure;
    return is_whole;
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
    return WHOLE * losses / max_int(replies.count, 1);
}

void weigh_equal_lines(Findings *findings, Worker *worker, Thinker **aide) {
    const Task *task = worker->task;
    const Variation *lines = worker->root.lines;
    const int count = min_int(worker->root.line_count, task->request.line_count);
    const uint64_t nodes = worker_nodes(worker);
    // The aide's own search is one in the background.
    for (int i = 0; i < count && count > 1 && !task->request.in_background; i++) {
        const Score score = lines[i].score;
        const bool ties = (i > 0 && lines[i - 1].score == score) ||
                          (i + 1 < count && lines[i + 1].score == score);
        Finding *finding = finding_of(findings, lines[i].moves[0]);
        if (finding->outcome == OUTCOME_DRAW) {
            finding->pressure = pressure_by_tables(worker, &lines[i]);
        } else if (ties && !is_proof(score) && finding->outcome == OUTCOME_UNKNOWN &&
                   nodes >= FIRST_NODES && nodes >= GROWTH * finding->weighed_at) {
            const uint64_t share = nodes / SHARE / (uint64_t)count;
            *aide = *aide != NULL ? *aide : thinker_create();
            if (*aide == NULL || !weigh(*aide, task, &lines[i], share, &finding->pressure)) {
                return;
            }
            finding->weighed_at = nodes;
        }
    }
}
