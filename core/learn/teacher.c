#include "learn/teacher.h"

#include "notation/player_move.h"
#include "review/move_values.h"

// The line's move, if the game stands where the line does after as many plies. Otherwise NULL.
static const Move *move_of_line(const Drill *drill, const Game *game) {
    const int plies = (int)game->plies;
    if (plies >= drill->line.length) {
        return NULL;
    }
    const Position position = position_along(&drill->start.position, &drill->line, plies);
    return position_equal(&position, &game->position) ? &drill->line.moves[plies] : NULL;
}

// Where no result is at stake, or the tables know that it is a draw, any sensible move will do.
static ScoredLine best_line(Teacher *teacher, const Drill *drill, const Game *game) {
    Analyst *analyst = &teacher->analyst;
    const bool is_easy = drill->step.goal == GOAL_ANY_MOVE ||
                         engine_probe(analyst->engine, &game->position) == OUTCOME_DRAW;
    return search_line(analyst, game, NULL, is_easy ? WHOLE_PORTION / 32 : WHOLE_PORTION);
}

Move lesson_hint(Teacher *teacher, const Drill *drill, const Game *game) {
    const Move *known = move_of_line(drill, game);
    return known != NULL ? *known : best_line(teacher, drill, game).moves[0];
}

// One move of the pupil's, while it is being judged.
typedef struct {
    Teacher *teacher;
    const Drill *drill;
    const Game *game;
    Move move;
    Game next;
    const Move *wanted; // the line's move, or NULL
    bool is_last;       // the line has no later move for the pupil
    ScoredLine *line;
    Text words;
} Turn;

static Ruling ruling_of(const Turn *turn, const Game *game) {
    return referee(game, turn->teacher->table_of);
}

static bool follows_line(const Turn *turn) {
    return turn->wanted != NULL && move_equal(turn->move, *turn->wanted);
}

// Adds the opponent's move unless the game is over, and says how it has ended if it has.
static Ruling reply(Turn *turn, bool may_search) {
    Game game = turn->next;
    if (!ends_game(ruling_of(turn, &game)) &&
        (may_search || move_of_line(turn->drill, &game) != NULL)) {
        const Move move = lesson_hint(turn->teacher, turn->drill, &game);
        if (turn->teacher->analyst.was_stopped) {
            return (Ruling){0};
        }
        turn->line->moves[turn->line->length++] = move;
        game_play(&game, move);
    }
    const Ruling ruling = ruling_of(turn, &game);
    text_add_ruling(&turn->words, ruling, turn->teacher->language);
    text_add(&turn->words, ends_game(ruling) ? "." : "");
    return ruling;
}

// A last move may be another that takes the same pieces, or ends the game in the same way.
static bool does_the_same(const Turn *turn) {
    if (!turn->is_last || turn->wanted == NULL) {
        return false;
    }
    const Game wanted = game_after(*turn->game, *turn->wanted);
    const Ruling ruling = ruling_of(turn, &wanted);
    return ends_game(ruling)
               ? ruling_of(turn, &turn->next).result == ruling.result
               : is_capture(turn->move) && turn->move.captured == turn->wanted->captured;
}

static LessonVerdict judge_by_line(Turn *turn) {
    const LessonStep *step = &turn->drill->step;
    if (step->goal != GOAL_ANY_MOVE && !follows_line(turn) && !does_the_same(turn)) {
        text_add(&turn->words, translate(turn->teacher->language, step->wrong));
        return LESSON_WRONG;
    }
    const bool is_over = ends_game(reply(turn, step->goal == GOAL_ANY_MOVE));
    return is_over || turn->is_last ? LESSON_DONE : LESSON_GO_ON;
}

// `answer` is the opponent's best line after the move.
static void refute(Turn *turn, const ScoredLine *answer) {
    enum { PLIES_OF_A_DRAW = 2 };
    const Language language = turn->teacher->language;
    const Position *next = &turn->next.position;
    const Outcome outcome = likely_outcome(answer->expected);
    ScoredLine *line = turn->line;
    *line = line_through(turn->move, answer);
    if (outcome == OUTCOME_WIN) {
        line->length = plies_to_show(&turn->game->position, line);
        text_add(&turn->words, translate(language, "That loses."));
    } else if (is_draw(answer->draw_rule)) {
        line->length = 1;
        text_print(&turn->words,
                   translate(language, "That is too slow. The game would be drawn first: %s."),
                   translate(language, verdict_text(answer->draw_rule)));
    } else {
        line->length =
            1 + plies_past_exchange(*next, line->moves + 1, line->length - 1, PLIES_OF_A_DRAW - 1);
        text_print(&turn->words,
                   next->turn == WHITE
                       ? translate(language, "That lets the win slip: after %s White holds.")
                       : translate(language, "That lets the win slip: after %s Black holds."),
                   player_move(next, answer->moves[0]).text);
    }
}

static LessonVerdict judge_by_result(Turn *turn) {
    const LessonGoal goal = turn->drill->step.goal;
    const Outcome needed = goal == GOAL_DRAW ? OUTCOME_DRAW : OUTCOME_WIN;
    if (!follows_line(turn) && !ends_game(ruling_of(turn, &turn->next))) {
        const ScoredLine answer = best_line(turn->teacher, turn->drill, &turn->next);
        if (turn->teacher->analyst.was_stopped) {
            return LESSON_WRONG;
        }
        if (outcome_for_opponent(likely_outcome(answer.expected)) < needed) {
            refute(turn, &answer);
            return LESSON_WRONG;
        }
        const bool takes_as_much =
            turn->is_last && turn->wanted != NULL && is_capture(turn->move) &&
            set_count(turn->move.captured) >= set_count(turn->wanted->captured);
        if (goal == GOAL_SHOT && !takes_as_much) {
            text_add(&turn->words,
                     translate(turn->teacher->language,
                               "That wins too. Now find the way that this lesson is about."));
            return LESSON_ALSO_WINS;
        }
    }
    const Ruling ruling = reply(turn, goal != GOAL_SHOT);
    if (ends_game(ruling)) {
        const Outcome outcome = outcome_for(turn->game->position.turn, ruling.result);
        return outcome >= needed ? LESSON_DONE : LESSON_WRONG;
    }
    return goal == GOAL_SHOT && turn->is_last ? LESSON_DONE : LESSON_GO_ON;
}

LessonAnswer answer_lesson_move(Teacher *teacher, const Drill *drill, const Game *game, Move move) {
    LessonAnswer answer = {.line = {.length = 1, .moves = {move}}};
    Turn turn = {teacher,
                 drill,
                 game,
                 move,
                 .next = game_after(*game, move),
                 .wanted = move_of_line(drill, game),
                 .is_last = (int)game->plies + 2 >= drill->line.length,
                 .line = &answer.line,
                 .words = text_in(answer.words, sizeof answer.words)};
    answer.verdict = drill->step.goal == GOAL_ANY_MOVE || drill->step.goal == GOAL_LINE
                         ? judge_by_line(&turn)
                         : judge_by_result(&turn);
    return answer;
}
