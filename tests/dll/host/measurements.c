// Runs that print figures, such as "dll_host measure_stop".
#include <stdlib.h>

#include "embedded.h"
#include "endgame/endgame.h"
#include "engine.h"
#include "mock_database.h"
#include "scenarios.h"

static int compare_micros(const void *a, const void *b) {
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

static void measure_stop(void) {
    enum { STOPS = 200 };
    Micros latencies[STOPS];
    start();
    meter_waits();
    for (int i = 0; i < STOPS; i++) {
        latencies[i] = stop_cost().latency;
        show_progress();
    }
    qsort(latencies, STOPS, sizeof latencies[0], compare_micros);
    printf("EI_Stop to the return of EI_Think, %d times: median %d us, 95%% %d us, longest %d us\n",
           STOPS, (int)latencies[STOPS / 2], (int)latencies[STOPS * 95 / 100],
           (int)latencies[STOPS - 1]);
}

// Of 21 plies or more, where the distance is known.
static Position any_hard_win(Random *random, int pieces) {
    for (;;) {
        const Position position = any_position(random, pieces, 50);
        const SquareSet uncrowned =
            (men_of(&position, WHITE) & RANK_8) | (men_of(&position, BLACK) & RANK_1);
        if (uncrowned == 0 && !must_capture(&position) && true_outcome(&position) == OUTCOME_WIN &&
            (pieces > BUILTIN_PIECES ||
             builtin_probe(embedded_assets().of[RUSSIAN].builtin_table, &position).plies >= 21)) {
            return position;
        }
    }
}

// The DLL attacks. Returns how the game ended, or VERDICT_IN_PLAY if it gave the win away.
static Verdict attack(Engine *defender, const Position *start_position) {
    enum { CLOCK = 400 };
    const Request defence = {.limits = {.has_clock = true, .clock = {.remaining = CLOCK}}};
    Game game = game_from(start_position);
    set_up(kallisto_position(start_position).text);
    while (referee_verdict(embedded_assets().of[RUSSIAN].builtin_table, &game) == VERDICT_IN_PLAY) {
        Move move;
        if (game.position.turn == start_position->turn) {
            const Millis started = clock_millis();
            dll.EI_SetTime(CLOCK, CLOCK);
            CHECK(parse_kallisto_move(dll.EI_Think(), &game.position, &move, NULL));
            const Position next = position_after(&game.position, move);
            if (true_outcome(&next) != OUTCOME_LOSS) {
                printf("%s: the win was given away, in %d ms\n",
                       kallisto_position(&game.position).text, (int)(clock_millis() - started));
                return VERDICT_IN_PLAY;
            }
        } else {
            engine_set_game(defender, &game);
            move = engine_search(defender, &defence).best.moves[0];
            dll.EI_MakeMove(kallisto_move(&game.position, move).text);
        }
        game_play(&game, move);
        show_progress();
    }
    return referee_verdict(embedded_assets().of[RUSSIAN].builtin_table, &game);
}

static void count_wins(Engine *defender, int pieces, int games, const char *label) {
    Random random = random_seeded(1);
    int wins = 0;
    for (int i = 0; i < games; i++) {
        const Position position = any_hard_win(&random, pieces);
        const Verdict verdict = attack(defender, &position);
        wins += verdict == VERDICT_NO_MOVE;
        if (is_draw(verdict)) {
            printf("%s: %s\n", kallisto_position(&position).text, verdict_text(verdict));
        }
    }
    printf("%s: won %d of %d\n", label, wins, games);
}

// The argument is a folder of five-piece tables. The mock host answers from them, and must not
// lead the DLL astray.
static void measure_wins(int pieces, int games) {
    CHECK(scenario_argument != NULL && open_true_tables(scenario_argument) >= 5);
    Engine *defender = engine_create(embedded_assets());
    CHECK(defender != NULL && engine_set_option(defender, "Tables", scenario_argument, NULL));
    load(install("no tables", NULL));
    dll.EI_Initialization(NULL, 32);
    count_wins(defender, pieces, games, "alone");
    for (Export through = THROUGH_OBJECT; through <= THROUGH_FUNCTION; through++) {
        mocks[0] = (Mock){.truth = true_outcome, .pieces = 5};
        mocks[0].skips_captures = through == THROUGH_OBJECT;
        offer(&mocks[0], through);
        count_wins(defender, pieces, games, through == THROUGH_OBJECT ? "EI_EGDB" : "EX_EGDB");
        offer(NULL, through);
    }
    engine_destroy(defender);
}

static void measure_four_piece_wins(void) { measure_wins(4, 200); }

static void measure_five_piece_wins(void) { measure_wins(5, 100); }

const Scenario UNLISTED[] = {SCENARIO(takes_every_spelling_in),
                             SCENARIO(measure_stop),
                             SCENARIO(measure_four_piece_wins),
                             SCENARIO(measure_five_piece_wins),
                             {0}};
