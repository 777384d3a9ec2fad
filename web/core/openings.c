// The book; and the opening tree, its players and their weak spots, over the library's indexes.
#include "base/numbers.h"
#include "library.h"
#include "notation/player_move.h"
#include "play/book.h"
#include "review/opening_names.h"
#include "review/opponent.h"
#include "review/rating_text.h"

static const OpeningNames *known_names(void) {
    static OpeningNames known;
    static bool is_made;
    if (!is_made) {
        known = opening_names();
        is_made = true;
    }
    return &known;
}

static JsonTextOrNull json_name(const Opening *opening) {
    return JSON_IF(Text, opening != NULL, json_text(_(opening->name)));
}

JsonTextOrNull opening_name(const char *fen) {
    const Position position = take_position(fen);
    return json_name(opening_at(known_names(), &position));
}

static JsonTallied json_tallied(int64_t part, int64_t whole) {
    return JSON(Tallied, .count = json_number(part),
                .percent = json_number(whole > 0 ? rounded_percent(part, whole) : 0));
}

static JsonCounts json_counts(const TreeCounts *counts, const TreeCounts *all) {
    const int64_t finished = finished_games(counts);
    return JSON(Counts, .games = json_tallied(counts->games, all->games),
                .white = json_tallied(counts->results[RESULT_WHITE_WINS], finished),
                .draws = json_tallied(counts->results[RESULT_DRAW], finished),
                .black = json_tallied(counts->results[RESULT_BLACK_WINS], finished),
                .score =
                    JSON_IF(Number, finished > 0,
                            json_number(rounded_percent(counts->player_points, 2 * finished))));
}

static JsonBranch json_branch(const Position *position, const TreeBranch *branch,
                              const TreeCounts *all) {
    const Position next = position_after(position, branch->move);
    return JSON(Branch, .counts = json_counts(&branch->counts, all),
                .move = json_move(position, branch->move),
                .opening = json_name(opening_at(known_names(), &next)));
}

static JsonVisit json_visit(const Position *position, const OpeningTree *tree, TreeVisit visit) {
    PdnGame record = tree_game_record(tree, visit.game);
    const JsonVisit json =
        JSON(Visit, .source = json_number(visit.tree),
             .number = json_number(tree_game_source(tree, visit.game).number),
             .plies = json_number(visit.plies), .tags = json_tags(&record),
             .result = JSON_KEY(GameResult, record.result),
             .opening = json_name(opening_of(known_names(), &record, visit.plies)),
             .next = JSON_IF(Move, visit.plies < record.item_count,
                             json_move(position, record.items[visit.plies].move)));
    pdn_game_free(&record);
    return json;
}

// NULL for no names. It lasts until the next.
static const Player *take_player(InTexts spellings) {
    static Player player;
    player.count = 0;
    for (int i = 0; i < spellings.count; i++) {
        Error error;
        require(player_add(&player, spellings.items[i], &error), &error);
    }
    return spellings.count > 0 ? &player : NULL;
}

JsonTreeView tree_look(InNumbers indexes, const char *fen, InTexts names, bool skips_white,
                       bool skips_black, int first_listed) {
    static TreeView view;
    const TreeQuery query = {.position = take_position(fen),
                             .player = take_player(names),
                             .skips_side = {[WHITE] = skips_white, [BLACK] = skips_black},
                             .first_listed = first_listed};
    const OpeningTree *const *trees = indexes_named(indexes);
    tree_explore_all(trees, indexes.count, &query, &view);
    JsonBranchList branches = JSON_LIST(Branch);
    for (int i = 0; i < view.branch_count; i++) {
        JSON_ADD(Branch, &branches, json_branch(&query.position, &view.branches[i], &view.counts));
    }
    JsonVisitList visits = JSON_LIST(Visit);
    for (int i = 0; i < view.visit_count; i++) {
        JSON_ADD(Visit, &visits,
                 json_visit(&query.position, trees[view.visits[i].tree], view.visits[i]));
    }
    return JSON(TreeView, .counts = json_counts(&view.counts, &view.counts), .branches = branches,
                .visits = visits);
}

JsonBookMoveList book_moves(const char *fen) {
    static Book book;
    const Position position = take_position(fen);
    const ByteSpan file = asset_named("book");
    Error error;
    require(book.count > 0 || file.size == 0 ||
                book_parse(&book, page_variant(), file, "ganymede.book", &error),
            &error);
    MoveList legal;
    generate_moves(&position, &legal);
    int total = 0;
    for (int i = 0; i < legal.count; i++) {
        total += book_weight(book, &position, legal.moves[i]);
    }
    JsonBookMoveList moves = JSON_LIST(BookMove);
    for (int i = 0; i < legal.count; i++) {
        const int weight = book_weight(book, &position, legal.moves[i]);
        if (weight > 0) {
            JSON_ADD(BookMove, &moves,
                     JSON(BookMove, .move = json_text(player_move(&position, legal.moves[i]).text),
                          .weight = json_number(weight),
                          .percent = json_number(rounded_percent(weight, total))));
        }
    }
    return moves;
}

static Roster roster;

void players_list(InNumbers indexes) {
    const OpeningTree *const *trees = indexes_named(indexes);
    roster_free(&roster);
    for (int i = 0; i < indexes.count; i++) {
        if (!tree_list_players(trees[i], &roster)) {
            refuse(NO_MEMORY);
        }
    }
}

JsonNamesakeList players_find(const char *typed) {
    const RosterMatch match = roster_match(&roster, typed);
    JsonNamesakeList found = JSON_LIST(Namesake);
    int count = 0;
    for (NameFit fit = match.fit; fit > FIT_NONE; fit--) {
        for (const RosterEntry *entry = roster.entries; entry < roster.entries + roster.count;
             entry++) {
            if (entry->fit == fit && ++count <= MOST_SPELLINGS) {
                JSON_ADD(Namesake, &found,
                         JSON(Namesake, .name = json_text(entry->name),
                              .games = json_number(entry->games),
                              .isMeant = json_flag(entry == match.meant)));
            }
        }
    }
    return found;
}

JsonSpotList opponent_spots(InNumbers indexes, InTexts names, bool skips_white, bool skips_black) {
    const TreeQuery query = {.position = position_start(page_variant()),
                             .player = take_player(names),
                             .skips_side = {[WHITE] = skips_white, [BLACK] = skips_black}};
    Spots spots = {0};
    if (query.player != NULL && !find_spots(indexes_named(indexes), indexes.count, &query, true,
                                            USUAL_OPENING_MOVES, &spots)) {
        refuse(NO_MEMORY);
    }
    JsonSpotList list = JSON_LIST(Spot);
    for (int i = 0; i < spots.count; i++) {
        const Spot *spot = &spots.all[i];
        JSON_ADD(Spot, &list,
                 JSON(Spot, .fen = json_fen(&spot->position),
                      .move = JSON_IF(MoveText, spot->is_own_turn,
                                      json_text(player_move(&spot->position, spot->move).text)),
                      .games = json_number(spot->games), .source = json_number(spot->visit.tree),
                      .game = json_number(spot->visit.game),
                      .plies = json_number(spot->visit.plies)));
    }
    spots_free(&spots);
    return list;
}

JsonWay opponent_way(InNumbers indexes, int source, int game, int plies) {
    PdnGame record = tree_game_record(indexes_named(indexes)[source], game);
    JsonMoveList moves = JSON_LIST(Move);
    Position position = record.start;
    for (int i = 0; i < min_int(plies, record.item_count); i++) {
        JSON_ADD(Move, &moves, json_move(&position, record.items[i].move));
        position_play(&position, record.items[i].move);
    }
    const JsonWay way =
        JSON(Way, .tags = json_tags(&record), .result = JSON_KEY(GameResult, record.result),
             .start = json_fen(&record.start), .moves = moves);
    pdn_game_free(&record);
    return way;
}

typedef struct {
    Spot spot;
    Weakness weakness;
} JudgedSpot;

static JsonText word_weakness(const void *subject, Language language) {
    const JudgedSpot *judged = subject;
    char words[RATING_TEXT_SIZE];
    Text text = text_in(words, sizeof words);
    text_add_weakness(&text, &judged->spot.position, &judged->weakness, language);
    return json_text(words);
}

JsonWeakness opponent_judge(const char *fen, const char *move, int games) {
    JudgedSpot judged = {.spot = {take_position(fen), *move != '\0', .games = games}};
    Spot *spot = &judged.spot;
    if (spot->is_own_turn) {
        spot->move = take_move(move, &spot->position);
    }
    Keeper keeper = page_keeper();
    judged.weakness = judge_spot(keeping_source(&keeper), spot);
    if (keeper.has_failed) {
        refuse(NO_MEMORY);
    }
    if (judged.weakness.kind == WEAKNESS_NONE) {
        return JSON(Weakness_none, .weight = json_number(0));
    }
    const JsonWeakLine line =
        JSON(WeakLine, .move = json_move(&spot->position, judged.weakness.move.line.moves[0]),
             .weight = json_number(judged.weakness.weight),
             .words = json_translations(word_weakness, &judged));
    return judged.weakness.kind == WEAKNESS_ERROR ? JSON(Weakness_error, .line = line)
                                                  : JSON(Weakness_only_moves, .line = line);
}
