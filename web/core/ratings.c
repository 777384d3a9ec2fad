// Rated moves, over the analysis that the page keeps.

#include <stdlib.h>

#include "page.h"
#include "review/kept_tree.h"
#include "review/rating_text.h"
#include "rules/movegen.h"

// ---- The page's store ----

static const char *get_line(void *context, const char *key) {
    (void)context;
    static char line[KEPT_LINE_SIZE];
    int length;
    while ((length = page_kept_line(key, line, sizeof line)) < 0) {
        page_wants_stop(); // for its pause; a stop is heard again at the next one
    }
    return length > 0 ? line : NULL;
}

static bool put_line(void *context, const char *line) {
    (void)context;
    SEND(kept, json_text(line));
    return true;
}

static const KeptStore STORE = {get_line, put_line, NULL};

static uint64_t effort_behind(const Position *position) {
    static KeptRecord record;
    return kept_load(STORE, position, &record) ? kept_effort(&record) : 0;
}

// ---- Ratings ----

static JsonReplies json_replies(Replies replies) {
    return JSON(Replies, .legal = json_number(replies.legal),
                .holding = json_number(replies.holding), .risky = json_number(replies.risky),
                .isProved = json_flag(replies.is_proved));
}

static JsonDefence json_defence(const Position *position, const RatedMove *rated) {
    const Defence *defence = &rated->defence;
    const Position next = position_after(position, rated->line.moves[0]);
    return JSON(
        Defence, .replies = json_replies(defence->replies),
        .forcedPlies = json_number(defence->forced_plies), .choice = json_replies(defence->choice),
        .onlyMoves = json_number(defence->only_moves), .hardness = json_number(defence->hardness),
        .run = json_line(&next, defence->run.moves, defence->run.length),
        .trap = json_line(&next, defence->trap.moves, trap_plies(position, rated)),
        .trapPly = json_number(defence->trap_ply),
        .isTrapProved = json_flag(exact_in_play(&defence->trap) == EXACT_LOSS));
}

static JsonRatedMove json_rated_move(const Position *position, const RatedMove *rated) {
    const Chances chances = line_chances(position->variant, &rated->line);
    return JSON(
        RatedMove, .line = json_scored_line(position, &rated->line),
        .move = json_move(position, rated->line.moves[0]), .grade = JSON_KEY(Grade, rated->grade),
        .chances = JSON(Chances, .win = json_number(chances.win), .draw = json_number(chances.draw),
                        .loss = json_number(chances.loss)),
        .defence = JSON_IF(Defence, rated->defence.is_known, json_defence(position, rated)));
}

static JsonRatingOrNull json_kept_rating(Engine *engine, const Game *game) {
    Rating rating;
    if (!kept_rating(STORE, engine, game, &rating)) {
        return JSON_NULL(Rating);
    }
    JsonRatedMoveList moves = JSON_LIST(RatedMove);
    for (int i = 0; i < rating.count; i++) {
        JSON_ADD(RatedMove, &moves, json_rated_move(&game->position, &rating.moves[i]));
    }
    const JsonRating json =
        JSON(Rating, .moves = moves, .nodes = json_number((int64_t)rating.nodes),
             .effort = json_number((int64_t)effort_behind(&game->position)),
             .isComplete = json_flag(rating.is_complete));
    rating_free(&rating);
    return JSON_SOME(Rating, json);
}

JsonRatingOrNull rating_read(InGame game) {
    const Game played = take_game(game);
    return json_kept_rating(NULL, &played);
}

JsonGameRecordOrNull rating_tree(InGame game) {
    const Game played = take_game(game);
    KeptStore store = STORE;
    Rating rating;
    if (!kept_rating(store, NULL, &played, &rating)) {
        return JSON_NULL(GameRecord);
    }
    PdnGame record = pdn_game_from(&played.position);
    pdn_add_rating(&record, &rating, kept_source(&store), spoken_language());
    const JsonGameRecord json = json_record(&record);
    pdn_game_free(&record);
    rating_free(&rating);
    return JSON_SOME(GameRecord, json);
}

Keeper page_keeper(void) {
    return (Keeper){.store = STORE, .engine = worker_engine(), .listener = page_listener()};
}

void carry_back(Keeper *keeper, InGame game) {
    const Position start = take_position(game.start);
    Move *moves = malloc(sizeof *moves * ((size_t)game.moves->count + 1));
    if (moves != NULL) {
        Position position = start;
        for (int i = 0; i < game.moves->count; i++) {
            moves[i] = take_move(game.moves->items[i], &position); // `take_game` has accepted it
            position_play(&position, moves[i]);
        }
        kept_connect(keeper, &start, moves, game.moves->count);
    }
    keeper->has_failed |= moves == NULL;
    free(moves);
}

static JsonRatingOrNull finish(Keeper *keeper, InGame game, const Game *played) {
    carry_back(keeper, game);
    if (keeper->has_failed) {
        refuse(NO_MEMORY);
    }
    return keeper->was_stopped ? JSON_NULL(Rating) : json_kept_rating(keeper->engine, played);
}

JsonRatingOrNull rating_search(InGame game, bool is_thorough) {
    const Game played = take_game(game);
    Keeper keeper = page_keeper();
    kept_analyse(&keeper, &played, is_thorough ? RATING_NODES : QUICK_RATING_NODES);
    return finish(&keeper, game, &played);
}

JsonDeepened rating_deepen(InGame game, bool is_first) {
    const Game played = take_game(game);
    Keeper keeper = page_keeper();
    const bool has_more = is_first ? kept_analyse(&keeper, &played, QUICK_RATING_NODES)
                                   : kept_deepen(&keeper, &played);
    const JsonRatingOrNull rating = finish(&keeper, game, &played);
    return JSON(Deepened, .hasMore = json_flag(has_more), .rating = rating);
}

JsonFlag rating_is_enough(double nodes) { return json_flag(nodes >= QUICK_RATING_NODES); }

JsonText rating_grade_name(InGrade grade) {
    return json_text(grade_name(READ_KEY(Grade, grade), spoken_language()));
}

JsonText rating_summary(int forced_plies, int holding, int legal, int only_moves) {
    const RatedMove rated = {.defence = {.forced_plies = forced_plies,
                                         .choice = {.legal = legal, .holding = holding},
                                         .only_moves = only_moves}};
    char chars[RATING_TEXT_SIZE];
    Text text = text_in(chars, sizeof chars);
    text_add_defence(&text, &rated, spoken_language());
    return json_text(chars);
}

// ---- Records as lines ----

JsonText kept_merged(const char *kept, const char *added) {
    static char merged[KEPT_LINE_SIZE];
    return json_text(kept_merge_lines(kept, added, merged, NULL) ? merged : kept);
}

JsonKeptFrame kept_frame(int records) {
    return JSON(KeptFrame, .head = json_text(KEPT_FILE_HEAD),
                .foot = json_text(kept_file_foot(records).text),
                .extension = json_text(KEPT_FILE_EXTENSION));
}

static KeptReader checked;

void kept_check_begin(void) { checked = (KeptReader){0}; }

JsonFlag kept_check_line(const char *line) {
    bool is_record = false;
    Error error;
    require(kept_read_line(&checked, line, &is_record, &error), &error);
    return json_flag(is_record);
}

void kept_check_end(void) {
    Error error;
    require(kept_read_end(&checked, &error), &error);
}
