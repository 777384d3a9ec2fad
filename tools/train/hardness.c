// Measures whether players go wrong where the figure "hard to meet" says that they will.
#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "common/text_file.h"
#include "embedded.h"
#include "notation/fen.h"
#include "pdn/reader.h"
#include "review/rating.h"
#include "review/review.h"
#include "train/commands.h"

enum { FIFTHS = 5, MOST_FILES = 100 };

// A choice that a player had, in a position that the review calls drawn.
typedef struct {
    int hardness;
    int losing_permille; // of the moves
    uint64_t lot;        // breaks ties
    bool is_error;
} Choice;

static struct {
    Engine *engine;
    int64_t nodes;
    int64_t review_nodes;
    FILE *rows; // or NULL
    int64_t games;
    Choice *choices;
    size_t count;
    size_t capacity;
} run = {.nodes = 4000, .review_nodes = 20000};

static void add_choice(const Step *step) {
    const Position *position = &step->game.position;
    Searcher searcher = {.engine = run.engine};
    const Rater rater = {searching_source(&searcher), .nodes = (uint64_t)run.nodes};
    Defence defence;
    if (!rate_defence(&rater, position, &defence) ||
        !MAKE_ROOM(run.choices, run.capacity, run.count + 1)) {
        exit(complain("there is not enough memory"));
    }
    // The figure of an exchange is that of the choice after it, which has its own turn.
    if (defence.forced_plies > 0) {
        return;
    }
    const Replies replies = defence.replies;
    const Choice choice = {defence.hardness, 1000 - 1000 * replies.holding / replies.legal,
                           scramble(run.count), changes_result(step->judgement)};
    run.choices[run.count++] = choice;
    if (run.rows != NULL) {
        fprintf(run.rows, "%" PRId64 "\t%s\t%d\t%d\t%d\t%d\n", run.games, fen_of(position).text,
                replies.legal, replies.holding, choice.hardness, choice.is_error);
    }
}

// The review has searches of its own, and judges each move with the hindsight of the later ones.
static void add_game(const PdnGame *record) {
    Review review;
    if (!review_start(&review, record, NULL)) {
        return;
    }
    run.games++;
    do {
        for (Step *step = review.steps; step < review.steps + review.count; step++) {
            search_step(step, run.engine, (Limits){.nodes = (uint64_t)run.review_nodes},
                        (Listener){0});
        }
    } while (review_judge(&review));
    for (const Step *step = review.steps; step < review.steps + review.count; step++) {
        if (step->has_move && !step->is_forced &&
            likely_outcome(step->best.expected) == OUTCOME_DRAW) {
            add_choice(step);
        }
    }
    review_free(&review);
}

static bool add_file(const char *path, Variant variant) {
    FILE *file = file_open(path, "rb");
    TextFile *text = file != NULL ? text_file_create(file, NULL) : NULL;
    PdnReader *reader = text != NULL ? pdn_reader_create(text_file_source(text), variant) : NULL;
    if (reader == NULL) {
        return false;
    }
    PdnGame record = {0};
    Error error;
    for (PdnStatus status; (status = pdn_read(reader, &record, &error)) != PDN_READ_END;) {
        if (status == PDN_READ_GAME) {
            add_game(&record);
        } else {
            print_warning(path, error.text);
        }
    }
    const bool is_read = text_file_failure(text) == NULL;
    pdn_game_free(&record);
    pdn_reader_destroy(reader);
    text_file_destroy(text);
    fclose(file);
    return is_read;
}

static int by_lot(const Choice *a, const Choice *b) {
    return (a->lot > b->lot) - (a->lot < b->lot);
}

static int by_hardness(const void *first, const void *second) {
    const Choice *a = first, *b = second;
    return a->hardness != b->hardness ? a->hardness - b->hardness : by_lot(a, b);
}

static int by_losing_share(const void *first, const void *second) {
    const Choice *a = first, *b = second;
    return a->losing_permille != b->losing_permille ? a->losing_permille - b->losing_permille
                                                    : by_lot(a, b);
}

static void print_fifths(const char *title, const Choice *choices, size_t count) {
    printf("\n%s\nfifth  positions  errors  per cent  mean figure\n", title);
    for (size_t fifth = 0; fifth < FIFTHS && count >= FIFTHS; fifth++) {
        const size_t first = count * fifth / FIFTHS, end = count * (fifth + 1) / FIFTHS;
        int64_t errors = 0, sum = 0;
        for (size_t i = first; i < end; i++) {
            errors += choices[i].is_error;
            sum += choices[i].hardness;
        }
        const double size = (double)(end - first);
        printf("%5zu  %9zu  %6" PRId64 "  %8.1f  %11.1f\n", fifth + 1, end - first, errors,
               100 * (double)errors / size, (double)sum / size);
    }
}

static void print_tables(void) {
    printf("%" PRId64 " games\n", run.games);
    qsort(run.choices, run.count, sizeof(Choice), by_hardness);
    print_fifths("Every choice in a drawn position, the easiest first", run.choices, run.count);
    size_t first = 0;
    while (first < run.count && run.choices[first].hardness == 0) {
        first++;
    }
    Choice *tempting = run.choices + first;
    print_fifths("Only those with a figure above 0", tempting, run.count - first);
    qsort(tempting, run.count - first, sizeof(Choice), by_losing_share);
    print_fifths("The same, by the bare share of moves that lose", tempting, run.count - first);
}

int run_hardness(int argc, char **argv) {
    Variant variant = DEFAULT_VARIANT;
    const char *rows_path = NULL;
    const Flag flags[] = {
        count_flag("nodes", "for each move that is rated (4000)", &run.nodes),
        count_flag("review-nodes", "for the review that finds the errors (20000)",
                   &run.review_nodes),
        {"rows", "OUT.tsv", "game, position, moves, those that hold, figure and error",
         .text = &rows_path},
        variant_flag(&variant),
        {0},
    };
    const Syntax syntax = {"train hardness GAMES.pdn... [FLAGS]",
                           "Counts the players' errors by how hard their positions were to meet.",
                           flags, 1, MOST_FILES};
    const Operands paths = read_arguments(&syntax, argc, argv);
    if (rows_path != NULL && (run.rows = file_open(rows_path, "wb")) == NULL) {
        return complain("cannot write %s: %s", rows_path, system_error());
    }
    run.engine = engine_create(embedded_assets());
    if (run.engine == NULL || !engine_set_number(run.engine, "Threads", 1, NULL)) {
        return complain("there is not enough memory");
    }
    for (int i = 0; i < paths.count; i++) {
        if (!add_file(paths.values[i], variant)) {
            return complain("cannot read %s", paths.values[i]);
        }
    }
    engine_destroy(run.engine);
    if (run.count == 0) {
        return complain("the games have no choice in a drawn position");
    }
    print_tables();
    return run.rows == NULL || fclose(run.rows) == 0
               ? EXIT_SUCCESS
               : complain("cannot write %s: %s", rows_path, system_error());
}
