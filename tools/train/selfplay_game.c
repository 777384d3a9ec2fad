#include "train/selfplay_game.h"

#include "embedded.h"
#include "rules/movegen.h"
#include "search/time_manager.h"
#include "train/starts.h"

enum {
    LONGEST_GAME = 200,
    SLIP_PERMILLE = 70,   // careful random moves keep games away from dead draws
    BLUNDER_PERMILLE = 8, // and careless ones show what a search meets off its main line
    HOPELESS = 170,
    HOPELESS_PLIES = 3,
    DEAD_DRAW = 6,
    DEAD_DRAW_PLIES = 10,
    ENDING_WALK_PLIES = 10,
};

typedef struct {
    Position position;
    Move best;
    Score score;
    bool was_searched;
    bool was_left; // by a random move, so what followed says nothing of it
} Step;

typedef struct {
    Step steps[LONGEST_GAME];
    int count;
    int hopeless_plies;
    int dead_plies;
} Record;

static bool is_played_out(Record *record, const Position *position, Score score) {
    const bool is_dead = score_magnitude(score) <= DEAD_DRAW && position->pieces.kings != 0;
    record->hopeless_plies = score_magnitude(score) >= HOPELESS ? record->hopeless_plies + 1 : 0;
    record->dead_plies = is_dead ? record->dead_plies + 1 : 0;
    return record->hopeless_plies >= HOPELESS_PLIES || record->dead_plies >= DEAD_DRAW_PLIES;
}

static Move choose_move(Player *player, const Game *game, Random *random, Step *step) {
    MoveList list;
    generate_moves(&game->position, &list);
    *step = (Step){.position = game->position};
    if (list.count == 1 && is_capture(list.moves[0])) {
        return list.moves[0];
    }
    const Answer answer = player_think(player, game);
    step->best = answer.best.moves[0];
    step->score = answer.best.score;
    step->was_searched = true;

    const int dice = random_below(random, 1000);
    const bool is_level = score_magnitude(step->score) < 4 * DEAD_DRAW;
    if (dice >= (is_level ? SLIP_PERMILLE : BLUNDER_PERMILLE)) {
        return answer.best.moves[0];
    }
    const Move move = random_move_in(&game->position, dice >= BLUNDER_PERMILLE, random);
    step->was_left = !move_equal(move, answer.best.moves[0]);
    return move;
}

// Inside the tables a label costs one probe, so wander there for a few more.
static void walk_ending(Prober *prober, Position position, Random *random, Samples *samples) {
    for (int ply = 0; ply < ENDING_WALK_PLIES && has_legal_move(&position); ply++) {
        const Outcome outcome = prober_ask(prober, &position, PROBE_INSISTENT).outcome;
        if (outcome != OUTCOME_UNKNOWN && is_quiet(&position)) {
            samples_add(samples, &position, (Move){0},
                        ((Score)outcome - OUTCOME_DRAW) * SCORE_TABLE_WIN,
                        (float)outcome / OUTCOME_WIN);
        }
        position_play(&position, random_move_in(&position, random_below(random, 6) != 0, random));
    }
}

// Temporal-difference labels: the result flows back through the game, fading into each score.
static void label(const Record *record, float final_result, float hindsight, Samples *samples) {
    float result = final_result;
    for (int i = record->count - 1; i >= 0; i--) {
        const Step *step = &record->steps[i];
        result = 1.0F - result;
        if (!step->was_searched) {
            continue;
        }
        const float share = step->was_left || is_decided(step->score) ? 0.0F : hindsight;
        result = share * result + (1.0F - share) * result_of_score((float)step->score);
        if (!must_capture(&step->position)) {
            samples_add(samples, &step->position, step->best, step->score, result);
        }
    }
}

void play_selfplay_game(Player *player, const Endings *tables, const Position *start,
                        float hindsight, Random *random, Samples *samples) {
    Prober prober = prober_start(tables, false, NO_DEADLINE);
    Game game = game_from(start);
    Record record = {.count = 0};
    // Where pieces are given away, the beginner's count is no guide to the result.
    const bool trusts_scores = player->network->weights.material_weight >= 0;
    Outcome outcome = OUTCOME_UNKNOWN;
    while (outcome == OUTCOME_UNKNOWN) {
        const Ruling ruling = referee(&game, embedded_table);
        if (piece_count(&game.position) <= prober.max_pieces) {
            outcome = prober_ask(&prober, &game.position, PROBE_INSISTENT).outcome;
        }
        if (outcome != OUTCOME_UNKNOWN) {
            walk_ending(&prober, game.position, random, samples);
        } else if (ends_game(ruling) || record.count == LONGEST_GAME) {
            outcome =
                ends_game(ruling) ? outcome_for(game.position.turn, ruling.result) : OUTCOME_DRAW;
        } else {
            Step *step = &record.steps[record.count++];
            game_play(&game, choose_move(player, &game, random, step));
            if (trusts_scores && step->was_searched &&
                is_played_out(&record, &step->position, step->score)) {
                label(&record, result_of_score((float)-step->score), hindsight, samples);
                return;
            }
        }
    }
    label(&record, (float)outcome / OUTCOME_WIN, hindsight, samples);
}
