// `ganymede explore`: the opening tree of the user's games, at one position.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "common/console_language.h"
#include "ganymede/arguments.h"
#include "ganymede/commands.h"
#include "ganymede/review/batch.h"
#include "ganymede/review/dossier.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "review/opening_names.h"
#include "review/opponent.h"

typedef struct {
    OpeningTree *tree;
    Operands paths;
    OpeningNames names;
    TreeQuery query;
    TreeView view;
    Player player;
} Exploration;

static bool index_file(Exploration *run, int file, Variant usual) {
    GameFile games;
    if (!game_file_open(&games, run->paths.values[file], usual)) {
        return false;
    }
    while (game_file_next(&games)) {
        game_file_tell(&games);
        const LineRange lines = pdn_game_lines(games.reader);
        const GameSource source = {file, games.number, lines.first, lines.last};
        Error error;
        if (games.is_good && !tree_add(run->tree, &games.game, source, &error)) {
            exit(complain("%s: %s", game_file_place(&games).text, error.text));
        }
    }
    return game_file_close(&games);
}

// The score is that of the player, if one was named, and otherwise of the side to move.
static void print_row(const Exploration *run, const char *label, const TreeCounts *counts) {
    const int *results = counts->results;
    const Side first = first_side(run->query.position.variant);
    const int own_wins = results[result_won_by(run->query.position.turn)];
    const int points =
        run->query.player != NULL ? counts->player_points : 2 * own_wins + results[RESULT_DRAW];
    printf("%-*s %7d %5d%% %7d %7d %7d ", field_width(label, 9), label, counts->games,
           rounded_percent(counts->games, run->view.counts.games), results[result_won_by(first)],
           results[RESULT_DRAW], results[result_won_by(opponent_of(first))]);
    if (finished_games(counts) > 0) {
        printf("%5d%%", rounded_percent(points, 2 * (int64_t)finished_games(counts)));
    } else {
        printf("%6s", "-");
    }
}

static void print_branches(const Exploration *run) {
    const Position *position = &run->query.position;
    // TRANSLATORS: Each heading but the first ends where its column does.
    say("\nMove        Games  Share     1-0 1/2-1/2     0-1  Score\n");
    for (int i = 0; i < run->view.branch_count; i++) {
        const TreeBranch *branch = &run->view.branches[i];
        print_row(run, player_move(position, branch->move).text, &branch->counts);
        const Position next = position_after(position, branch->move);
        const Opening *opening = opening_at(&run->names, &next);
        printf("%s%s\n", opening != NULL ? "  " : "", opening != NULL ? SAID(opening->name) : "");
    }
    print_row(run, SAID("All"), &run->view.counts);
    putchar('\n');
}

static void print_game(const void *context, int game) {
    const Exploration *run = context;
    static const char *const DETAILS[] = {"Event", "Date"};
    const GameSource source = tree_game_source(run->tree, game);
    PdnGame record = tree_game_record(run->tree, game);
    print_on_one_line(run->paths.values[source.file]);
    say(", game %" PRId64 ": ", source.number);
    for (int turn = 0; turn < 2; turn++) {
        const char *name = pdn_tag(&record, side_name(side_in_order(record.start.variant, turn)));
        print_on_one_line(*name != '\0' ? name : "?");
        fputs(turn == 0 ? " - " : ", ", stdout);
    }
    fputs(result_text(record.start.variant, record.result), stdout);
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        fputs(pdn_has_tag(&record, DETAILS[i]) ? ", " : "", stdout);
        print_on_one_line(pdn_tag(&record, DETAILS[i]));
    }
    pdn_game_free(&record);
}

static void print_visit(const Exploration *run, TreeVisit visit) {
    print_game(run, visit.game);
    PdnGame record = tree_game_record(run->tree, visit.game);
    if (visit.plies < record.item_count) {
        const Move next = record.items[visit.plies].move;
        printf(" (%s)", player_move(&run->query.position, next).text);
    }
    putchar('\n');
    pdn_game_free(&record);
}

static void print_visits(Exploration *run, int most) {
    const int count = min_int(most, run->view.counts.games);
    fputs(count > 0 ? "\n" : "", stdout);
    for (int i = 0; i < count; i++) {
        if (i > 0 && i % MAX_LISTED_GAMES == 0) {
            run->query.first_listed = i;
            tree_explore(run->tree, &run->query, &run->view);
        }
        print_visit(run, run->view.visits[i % MAX_LISTED_GAMES]);
    }
    if (count > 0 && count < run->view.counts.games) {
        say("... and a further %d (--list N)\n", run->view.counts.games - count);
    }
}

// By the moves given, or else by the way that the first game came here.
static const Opening *name_position(const Exploration *run, const PdnGame *line) {
    const Opening *opening = opening_of(&run->names, line, line->item_count);
    if (opening == NULL && line->item_count == 0 && run->view.visit_count > 0) {
        PdnGame first = tree_game_record(run->tree, run->view.visits[0].game);
        opening = opening_of(&run->names, &first, run->view.visits[0].plies);
        pdn_game_free(&first);
    }
    return opening;
}

static void print_exploration(Exploration *run, const PdnGame *line, int listed) {
    tree_explore(run->tree, &run->query, &run->view);
    say("Position: %s\n", fen_of(&run->query.position).text);
    const Opening *opening = name_position(run, line);
    if (opening != NULL) {
        say("Opening: %s\n", SAID(opening->name));
    }
    say("Games: %d of %d\n", run->view.counts.games, tree_game_count(run->tree));
    if (run->view.counts.games > 0) {
        print_branches(run);
        print_visits(run, listed);
    }
}

static void choose_colour(TreeQuery *query, const char *colour) {
    const Side side = side_from_flag(colour);
    if (query->player == NULL) {
        exit(complain("--colour is that of a player, so it needs --player"));
    }
    query->skips_side[opponent_of(side)] = true;
}

// With no variant named, the first game gives it. Where Black may begin, it also tells who does.
static Position usual_start(const OpeningTree *tree, Variant variant) {
    Position start = position_start(variant == VARIANT_COUNT ? DEFAULT_VARIANT : variant);
    if (tree_game_count(tree) > 0) {
        PdnGame first = tree_game_record(tree, 0);
        start = variant == VARIANT_COUNT ? position_start(first.start.variant) : start;
        if (rules_of(&start)->black_may_begin && first.start.variant == start.variant &&
            placement_equal(&start.pieces, &first.start.pieces)) {
            start.turn = first.start.turn;
        }
        pdn_game_free(&first);
    }
    return start;
}

// With a name that fits nobody, the player is nobody.
static void settle_player(Exploration *run, const FlagValues *names) {
    Roster roster = {0};
    if (!tree_list_players(run->tree, &roster)) {
        exit(complain("there is not enough memory"));
    }
    const char *unknown = choose_player(&roster, names, &run->player);
    if (unknown != NULL) {
        print_warning(excerpt_of(unknown).text, _("no game has a player of that name"));
    }
    for (size_t i = 0; i < roster.count; i++) {
        if (is_player(&run->player, roster.entries[i].name)) {
            say("Player: ");
            print_on_one_line(roster.entries[i].name);
            putchar('\n');
        }
    }
    roster_free(&roster);
}

int run_explore(int argc, char **argv) {
    Exploration run = {.names = opening_names()};
    const char *fen = NULL, *moves = NULL, *colour = NULL, *language = NULL, *store_path = NULL;
    FlagValues names = {0}, settings = {0};
    int64_t listed = 10, depth = USUAL_OPENING_MOVES, threads = 0;
    Variant variant = VARIANT_COUNT; // until the flag names one
    const Flag flags[] = {
        moves_flag(&moves),
        {"fen", N_("POSITION"), N_("start here (default: the usual start)"), .text = &fen},
        player_flag(&names),
        {"colour", "white|black", N_("only those in which that player had this side"),
         .text = &colour},
        {"depth", "N", N_("moves of that player's games to analyse (default 15; 0 for none)"),
         .number = &depth, .max = MOST_OPENING_MOVES},
        {"threads", "N", N_("moves analysed at once (default: all cores)"), .number = &threads,
         .min = 1, .max = MAX_ENGINES},
        store_flag(&store_path),
        {"list", "N", N_("how many games and lines to list (default 10)"), .number = &listed,
         .max = INT_MAX},
        language_flag(&language, N_("of the headings and the openings' names")),
        encoding_flag(),
        variant_flag(&variant),
        engine_option_flag(&settings),
        {0},
    };
    const Syntax syntax = {
        N_("ganymede explore FILE... [--moves \"c3-d4 b6-a5\"] [FLAGS]"),
        N_("Shows what was played from a position in the games of the PDN "
           "files, how often and with\n"
           "what results, and the games that reached it by any order of moves. "
           "The score is that of\n"
           "the side to move, or of the --player. For a player it adds their openings as a rated "
           "tree,\n"
           "and the lines in which they went wrong or would have to find only moves."),
        flags, 1, INT_MAX};
    run.paths = read_arguments(&syntax, argc, argv);
    choose_output_language(language_from_flag(language, output_language()));
    run.query.player = names.count > 0 ? &run.player : NULL;
    if (colour != NULL) {
        choose_colour(&run.query, colour);
    }
    if (store_path != NULL && names.count == 0) {
        exit(complain("--store keeps the analysis of a player's games, so it needs --player"));
    }
    Error error;
    Store *store = store_path != NULL ? store_open(store_path, &error) : NULL;
    exit_unless(store_path == NULL || store != NULL, &error);
    run.tree = required(tree_create());
    bool is_sound = true;
    for (int i = 0; i < run.paths.count; i++) {
        is_sound &= index_file(&run, i, variant == VARIANT_COUNT ? DEFAULT_VARIANT : variant);
    }
    const Position start = usual_start(run.tree, variant);
    PdnGame line =
        record_from_arguments(start.variant, fen != NULL ? fen : fen_of(&start).text, moves);
    PdnCursor cursor;
    pdn_cursor_finish(&cursor, &line);
    run.query.position = pdn_cursor_line(&cursor)->position;
    bool is_done = true;
    if (tree_game_count(run.tree) > 0) {
        if (names.count > 0) {
            settle_player(&run, &names);
        }
        print_exploration(&run, &line, (int)listed);
    }
    if (run.player.count > 0 && depth > 0) {
        is_done = print_dossier(&(DossierRequest){.tree = run.tree,
                                                  .query = run.query,
                                                  .line = &line,
                                                  .is_from_any_start = fen == NULL && moves == NULL,
                                                  .moves = (int)depth,
                                                  .listed = (int)listed,
                                                  .threads = (int)threads,
                                                  .choice = {start.variant, settings},
                                                  .store = store,
                                                  .print_game = print_game,
                                                  .context = &run});
    }
    tree_destroy(run.tree);
    pdn_game_free(&line);
    exit_unless(store == NULL || store_close(store, &error), &error);
    return !is_done ? EXIT_INTERRUPTED : is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
