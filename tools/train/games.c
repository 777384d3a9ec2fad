#include <inttypes.h>

#include "embedded.h"
#include "pdn/writer.h"
#include "train/commands.h"
#include "train/starts.h"

enum { LONGEST_GAME = 200, RANDOM_PLIES = 4, HOPELESS = -70 };

typedef struct {
    int64_t seed;
    int64_t weakest;
    int64_t strongest;
    int64_t slip_percent;
    Player *player;
    FILE *file;
} GameSeries;

// A game is over once the built-in table knows its result.
static GameResult result_of(const Game *game) {
    const Ruling ruling = referee(game, embedded_table);
    return ends_game(ruling)
               ? ruling.result
               : result_of_outcome(game->position.turn, known_outcome(game, LONGEST_GAME));
}

// False if the player resigns.
static bool choose_move(const GameSeries *series, const Game *game, Random *random, Move *move) {
    if (game->plies < RANDOM_PLIES || random_below(random, 100) < series->slip_percent) {
        *move = random_move_in(&game->position, true, random);
        return true;
    }
    const Line best = player_think(series->player, game);
    *move = best.moves[0];
    return series->slip_percent == 0 || best.score > HOPELESS;
}

static bool write_game(void *context, int thread, int64_t job) {
    const GameSeries *series = context;
    Player *player = series->player;
    (void)thread; // there is one, so that the games come in order
    Random random = random_seeded((uint64_t)series->seed << 32 | (uint64_t)job);
    Game game = game_start(player->settings.variant);
    PdnGame record = pdn_game_from(&game.position);
    pdn_set_tag(&record, "Event", "Self-play");
    pdn_set_tag(&record, "Round", formatted("%" PRId64, job + 1).text);
    int levels[2];
    for (int turn = 0; turn < 2; turn++) {
        const Side side = side_in_order(record.start.variant, turn);
        levels[side] = (int)series->weakest +
                       random_below(&random, (int)(series->strongest - series->weakest + 1));
        pdn_set_tag(&record, side_name(side), formatted("Level %d", levels[side]).text);
    }
    player_start_game(player, (uint32_t)random_next(&random));
    while ((record.result = result_of(&game)) == RESULT_UNKNOWN) {
        player->level = levels[game.position.turn];
        Move move;
        if (!choose_move(series, &game, &random, &move)) {
            record.result = result_won_by(opponent_of(game.position.turn));
            break;
        }
        pdn_add_move(&record, move);
        game_play(&game, move);
    }
    const bool is_written = pdn_write(series->file, &record, SQUARES_AS_USUAL);
    pdn_game_free(&record);
    return is_written;
}

int run_games(int argc, char **argv) {
    static GameSeries series = {.weakest = 3, .strongest = 7};
    int64_t games = 100;
    Settings settings = {.nodes = 1};
    const Flag flags[] = {
        count_flag("games", "how many (100)", &games),
        {"weakest", "LEVEL", "the lowest level that plays (3)", .number = &series.weakest, .min = 1,
         .max = MAX_LEVEL},
        {"strongest", "LEVEL", "the highest (7)", .number = &series.strongest, .min = 1,
         .max = MAX_LEVEL},
        {"slips", "PERCENT", "moves made at random; a player then resigns when a man down (0)",
         .number = &series.slip_percent, .max = 100},
        variant_flag(&settings.variant),
        seed_flag(&series.seed),
        {0},
    };
    const Syntax syntax = {"train games OUT.pdn [FLAGS]",
                           "Writes games between the levels, which err as people do.", flags, 1, 1};
    const char *path = read_arguments(&syntax, argc, argv).values[0];
    if (series.weakest > series.strongest) {
        return complain("--weakest is above --strongest");
    }
    series.player = players_create(1, &settings);
    series.file = file_open(path, "wb");
    const Jobs jobs = {games, &series, write_game, NULL};
    return series.file != NULL && run_jobs("Games", 1, jobs) && fclose(series.file) == 0
               ? EXIT_SUCCESS
               : complain("cannot write %s: %s", path, system_error());
}
