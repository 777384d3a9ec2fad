#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "common/openings.h"
#include "common/text_file.h"
#include "embedded.h"
#include "train/commands.h"
#include "train/selfplay_game.h"
#include "train/starts.h"

enum { BATCH_GAMES = 100, TABLE_CACHE_BYTES = 1 << 30, DECIDED_START = 90, LONGEST_WANDER = 28 };

typedef struct {
    Variant variant;
    int64_t seed;
    int64_t batches;
    int64_t ending_percent;
    int64_t hindsight_percent;
    Openings ballots;
    Endings endings;
    Player *players;
    Samples samples[MAX_THREADS];
    bool *is_saved; // for each batch
    FILE *file;
    uint64_t positions;
} SelfPlay;

// A batch depends on nothing but this number and the flags.
static uint64_t batch_number(const SelfPlay *play, int64_t job) {
    return (uint64_t)play->seed << 32 | (uint64_t)job;
}

static Position propose_start(const SelfPlay *play, Random *random) {
    if (random_below(random, 100) < play->ending_percent) {
        return random_ending(play->variant, random);
    }
    Position start = position_start(play->variant);
    if (play->ballots.count > 0 && random_below(random, 3) == 0) {
        start = play->ballots.positions[random_below(random, play->ballots.count)];
        start = random_opening(&start, 1 + random_below(random, 6), random);
    } else {
        start = random_opening(&start, 4 + random_below(random, 10), random);
    }
    return wander(play->players->network, start, random_below(random, LONGEST_WANDER), random);
}

// Games are spent on positions whose result is still open.
static Position choose_start(const SelfPlay *play, Player *player, Random *random) {
    for (int attempt = 1;; attempt++) {
        const Position start = propose_start(play, random);
        const Game game = game_from(&start);
        if (attempt == 20 ||
            score_magnitude(player_think(player, &game).best.score) < DECIDED_START) {
            return start;
        }
    }
}

static bool play_batch(void *context, int thread, int64_t job) {
    SelfPlay *play = context;
    Player *player = &play->players[thread];
    Random random = random_seeded(batch_number(play, job));
    play->samples[thread].count = 0;
    for (int i = 0; i < BATCH_GAMES && !play->is_saved[job]; i++) {
        player_start_game(player, 0);
        const Position start = choose_start(play, player, &random);
        play_selfplay_game(player, &play->endings, &start, (float)play->hindsight_percent / 100.0F,
                           &random, &play->samples[thread]);
    }
    return true;
}

static bool save_batch(void *context, int thread, int64_t job, Text *detail) {
    SelfPlay *play = context;
    play->positions += play->samples[thread].count;
    text_print(detail, "%" PRIu64 " positions", play->positions);
    return play->is_saved[job] ||
           samples_write_batch(play->file, play->variant, batch_number(play, job),
                               &play->samples[thread]);
}

static void note_saved(void *context, uint64_t batch, const Samples *samples) {
    SelfPlay *play = context;
    const int64_t job = (int64_t)(batch & UINT32_MAX);
    play->positions += samples->count;
    if (job < play->batches && batch == batch_number(play, job)) {
        play->is_saved[job] = true;
    }
}

static bool open_to_resume(SelfPlay *play, const char *path, Error *error) {
    long whole_bytes = 0;
    if (access(path, F_OK) == 0 &&
        !samples_scan(play->variant, path, note_saved, play, &whole_bytes, error)) {
        return false;
    }
    play->file = file_open(path, "ab");
    return (play->file != NULL && ftruncate(fileno(play->file), whole_bytes) == 0) ||
           FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static bool open_tables(SelfPlay *play, const char *folder, Error *error) {
    play->endings.builtin = embedded_table(play->variant);
    play->endings.tables = tables_open((ByteSpan){0}, folder_reader(play->variant, folder),
                                       TABLE_CACHE_BYTES, (Interruption){0});
    return folder[0] == '\0' || tables_pieces(play->endings.tables) > 0 ||
           (!tables_take_notice(play->endings.tables, error->text, sizeof error->text) &&
            FAIL(error, "there are no endgame tables in %s", folder));
}

int run_selfplay(int argc, char **argv) {
    SelfPlay play = {.seed = 1, .ending_percent = 15, .hindsight_percent = 85};
    int64_t nodes = 1000;
    const char *network = "";
    int64_t games = 10000;
    int64_t threads = 0;
    const char *tables = "";
    const char *ballots = NULL;
    const Flag flags[] = {
        count_flag("games", "how many, rounded up to a hundred (10000)", &games),
        count_flag("nodes", "no iteration starts after this many (1000)", &nodes),
        {"network", "FILE", "the network that plays (the embedded one), or none", .text = &network},
        {"tables", "FOLDER", "endgame tables that label the games", .text = &tables},
        {"ballots", "FILE", "positions that a third of the openings start from", .text = &ballots},
        {"endings", "PERCENT", "games that start from a random ending (15)",
         .number = &play.ending_percent, .max = 100},
        {"hindsight", "PERCENT", "how much of a label carries back over each ply (85)",
         .number = &play.hindsight_percent, .max = 100},
        encoding_flag(),
        variant_flag(&play.variant),
        seed_flag(&play.seed),
        threads_flag(&threads),
        {0},
    };
    const Syntax syntax = {"train selfplay DATA [FLAGS]",
                           "Adds self-play positions to the file DATA. Run it again to resume.\n"
                           "Each seed is a shard: shards merge by concatenation, or in `fit`.",
                           flags, 1, 1};
    const char *path = read_arguments(&syntax, argc, argv).values[0];

    play.batches = (games + BATCH_GAMES - 1) / BATCH_GAMES;
    play.is_saved = required(calloc((size_t)play.batches, sizeof(bool)));
    Settings settings = settings_with_nodes(play.variant, nodes);
    settings.network_file = network;
    settings.finishes_iteration = true;
    play.players = players_create((int)threads, &settings);
    Error error;
    require(open_tables(&play, tables, &error) &&
                (ballots == NULL || openings_read(&play.ballots, play.variant, ballots, &error)) &&
                open_to_resume(&play, path, &error),
            &error);
    const Jobs jobs = {play.batches, &play, play_batch, save_batch};
    require(run_jobs("Self-play", (int)threads, jobs) ||
                FAIL(&error, "cannot write %s: %s", path, strerror(errno)),
            &error);

    fclose(play.file);
    for (int i = 0; i < threads; i++) {
        free(play.samples[i].items);
    }
    players_destroy(play.players, (int)threads);
    tables_close(play.endings.tables);
    openings_free(&play.ballots);
    free(play.is_saved);
    return EXIT_SUCCESS;
}
