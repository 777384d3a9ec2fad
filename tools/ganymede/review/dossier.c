#include "ganymede/review/dossier.h"

#include "base/array.h"
#include "base/numbers.h"
#include "common/console.h"
#include "common/console_language.h"
#include "ganymede/review/batch.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "review/opening_names.h"
#include "review/opponent.h"
#include "review/rating_text.h"
#include "verdict/line_text.h"

// The tree leaves out a line of one game, or of less than this part of them all.
enum { RAREST_LINE = 25, MOST_ROWS = 400 };

typedef struct {
    Side side; // the player's
    Position position;
    TreeBranch branch;
    int ply;
    int forks;    // on the way to it, by which it is indented
    bool is_lone; // the move before it has no other beside it
    bool is_rated;
    RatedMove rated;
} Row;

typedef struct {
    const Spot *spot;
    Weakness weakness;
} Found;

typedef struct {
    const DossierRequest *request;
    Engine *engines[MAX_ENGINES];
    OpeningNames names;
    Row rows[MOST_ROWS];
    int row_count;
    Spots spots;
    Found *latest; // by thread
    Found *found;
    size_t found_count;
    size_t found_capacity;
} Dossier;

static bool has_rows_from(const Dossier *run, const Position *position, Side side) {
    for (int i = 0; i < run->row_count; i++) {
        if (run->rows[i].side == side && position_equal(&run->rows[i].position, position)) {
            return true;
        }
    }
    return false;
}

// With no least number of games, it is the root, which shows all of its moves.
static void add_rows(Dossier *run, Row from, int plies_left, int least) {
    if (plies_left == 0 || has_rows_from(run, &from.position, from.side)) {
        return;
    }
    TreeQuery query = run->request->query;
    query.position = from.position;
    query.skips_side[opponent_of(from.side)] = true;
    TreeView *view = required(malloc(sizeof *view));
    tree_explore(run->request->tree, &query, view);
    int count = 0;
    while (count < view->branch_count && view->branches[count].counts.games >= least) {
        count++;
    }
    from.forks += count > 1 && from.is_lone; // or its moves would seem to follow one another
    for (int i = 0; i < count && run->row_count < MOST_ROWS; i++) {
        from.branch = view->branches[i];
        run->rows[run->row_count++] = from;
        const Row next = {from.side, position_after(&from.position, from.branch.move),
                          .ply = from.ply + 1, .forks = from.forks + (count > 1),
                          .is_lone = count == 1};
        add_rows(run, next, plies_left - 1,
                 least > 0 ? least : max_int(2, view->counts.games / RAREST_LINE));
    }
    free(view);
}

static bool run_job(void *context, int thread, int64_t job) {
    Dossier *run = context;
    Searcher searcher = {run->engines[thread],
                         .listener.wants_stop = terminal_listener().wants_stop};
    StoreAccess access = {.store = run->request->store};
    Keeper keeper = {kept_store_of(&access), searcher.engine, .listener = searcher.listener};
    const ValueSource source =
        access.store != NULL ? keeping_source(&keeper) : searching_source(&searcher);
    run->latest[thread] = (Found){0};
    if (job < run->row_count) {
        Row *row = &run->rows[job];
        row->is_rated = rate_one_move(source, &row->position, row->branch.move, &row->rated);
    } else {
        const Spot *spot = &run->spots.all[job - run->row_count];
        run->latest[thread] = (Found){spot, judge_spot(source, spot)};
    }
    store_access_end(&access);
    return !console_was_interrupted() && !keeper.has_failed;
}

static bool finish_job(void *context, int thread, int64_t job, Text *detail) {
    (void)job;
    Dossier *run = context;
    if (run->latest[thread].weakness.kind != WEAKNESS_NONE) {
        if (!MAKE_ROOM(run->found, run->found_capacity, run->found_count + 1)) {
            exit(complain("there is not enough memory"));
        }
        run->found[run->found_count++] = run->latest[thread];
    }
    text_print(detail, _("%d found"), (int)run->found_count);
    return true;
}

static bool analyse(Dossier *run) {
    const int64_t jobs = run->row_count + run->spots.count;
    const int asked = run->request->threads > 0 ? run->request->threads : processor_count();
    const int threads = clamp_int((int)min_int64(asked, jobs), 1, MAX_ENGINES);
    const Listener listener = terminal_listener();
    for (int i = 0; i < threads; i++) {
        run->engines[i] = chosen_engine(&run->request->choice);
        engine_prepare(run->engines[i], i == 0 ? &listener : NULL); // each would warn of the same
    }
    run->latest = required(calloc((size_t)threads, sizeof *run->latest));
    fflush(stdout);
    console_catch_interrupts();
    const bool is_done = run_jobs("Searching", threads, (Jobs){jobs, run, run_job, finish_job});
    for (int i = 0; i < threads; i++) {
        engine_destroy(run->engines[i]);
    }
    free(run->latest);
    return is_done;
}

static Formatted numbered(const Position *position, Move move, int ply) {
    return numbered_move(ply, player_move(position, move));
}

static void print_row(const Dossier *run, const Row *row) {
    enum { LABEL_WIDTH = 28 };
    const TreeCounts *counts = &row->branch.counts;
    const Formatted label = formatted("%*s%s", 2 * row->forks, "",
                                      numbered(&row->position, row->branch.move, row->ply).text);
    printf("%-*s %6d ", LABEL_WIDTH, label.text, counts->games);
    if (finished_games(counts) > 0) {
        printf("%5d%%",
               rounded_percent(counts->player_points, 2 * (int64_t)finished_games(counts)));
    } else {
        printf("%6s", "-");
    }
    if (row->is_rated) {
        const Language language = output_language();
        printf("  %s (%s)", grade_name(row->rated.grade, language),
               score_in(language, &row->rated.line).text);
        if (row->rated.defence.choice.legal > 0) {
            char words[RATING_TEXT_SIZE];
            Text text = text_in(words, sizeof words);
            text_add_defence(&text, &row->rated, language);
            printf(". %s", words);
        }
    }
    const Position next = position_after(&row->position, row->branch.move);
    const Opening *opening = opening_at(&run->names, &next);
    printf("%s%s\n", opening != NULL ? "  " : "", opening != NULL ? SAID(opening->name) : "");
}

static void print_rows(const Dossier *run) {
    for (int i = 0; i < run->row_count; i++) {
        if (i == 0 || run->rows[i].side != run->rows[i - 1].side) {
            // TRANSLATORS: The second and third headings end where their columns do.
            say(run->rows[i].side == WHITE
                    ? N_("\nAs White                      Games  Score  Rating, for the mover\n")
                    : N_("\nAs Black                      Games  Score  Rating, for the mover\n"));
        }
        print_row(run, &run->rows[i]);
    }
}

static void print_found(const DossierRequest *request, const Found *found) {
    const Spot *spot = found->spot;
    PdnGame record = tree_game_record(request->tree, spot->visit.game);
    Position position = record.start;
    const Position usual = position_start(position.variant);
    int ply = first_ply(&position) + 2 * (record.first_number - 1);
    fputs("\n  ", stdout);
    if (!placement_equal(&position.pieces, &usual.pieces)) {
        printf("%s ", fen_of(&position).text);
    }
    const bool is_error = found->weakness.kind == WEAKNESS_ERROR;
    for (int i = 0; i <= spot->visit.plies; i++, ply++) {
        const bool is_last = i == spot->visit.plies;
        const Move move = is_last ? found->weakness.move.line.moves[0] : record.items[i].move;
        printf("%s%s",
               i == 0 || ply % 2 == 0 ? numbered(&position, move, ply).text
                                      : player_move(&position, move).text,
               !is_last   ? " "
               : is_error ? "?"
                          : "!");
        position_play(&position, move);
    }
    char words[RATING_TEXT_SIZE];
    Text text = text_in(words, sizeof words);
    text_add_weakness(&text, &spot->position, &found->weakness, output_language());
    printf("\n  %s\n  ", words);
    request->print_game(request->context, spot->visit.game);
    if (spot->games > 1) {
        fputs(formatted(SAID_PLURAL(", and %d more game", ", and %d more games", spot->games - 1),
                        spot->games - 1)
                  .text,
              stdout);
    }
    putchar('\n');
    pdn_game_free(&record);
}

static int by_weight(const void *left, const void *right) {
    const Found *a = left;
    const Found *b = right;
    return a->weakness.weight != b->weakness.weight ? b->weakness.weight - a->weakness.weight
                                                    : (int)(a->spot - b->spot);
}

static void print_kind(const Dossier *run, WeaknessKind kind) {
    int count = 0;
    for (size_t i = 0; i < run->found_count; i++) {
        count += run->found[i].weakness.kind == kind;
    }
    say(kind == WEAKNESS_ERROR ? N_("\nWhere the player went wrong: %d\n")
                               : N_("\nWhere the player would have to find only moves: %d\n"),
        count);
    int shown = 0;
    for (size_t i = 0; i < run->found_count && shown < run->request->listed; i++) {
        if (run->found[i].weakness.kind == kind) {
            print_found(run->request, &run->found[i]);
            shown++;
        }
    }
    if (shown > 0 && shown < count) {
        say("... and a further %d (--list N)\n", count - shown);
    }
}

bool print_dossier(const DossierRequest *request) {
    Dossier *run = required(calloc(1, sizeof *run));
    run->request = request;
    run->names = opening_names();
    for (int turn = 0; turn < 2; turn++) {
        const Side side = side_in_order(request->query.position.variant, turn);
        if (!request->query.skips_side[side]) {
            const Row root = {side, request->query.position,
                              .ply = first_ply(&request->line->start) + request->line->item_count};
            add_rows(run, root, 2 * request->moves, 0);
        }
    }
    if (!find_spots(&request->tree, 1, &request->query, request->is_from_any_start, request->moves,
                    &run->spots)) {
        exit(complain("there is not enough memory"));
    }
    bool is_done = true;
    if (run->row_count + run->spots.count > 0) {
        is_done = analyse(run);
        if (run->found_count > 0) {
            qsort(run->found, run->found_count, sizeof *run->found, by_weight);
        }
        print_rows(run);
        print_kind(run, WEAKNESS_ERROR);
        print_kind(run, WEAKNESS_ONLY_MOVES);
    }
    spots_free(&run->spots);
    free(run->found);
    free(run);
    return is_done;
}
