// Builds the book by drop-out expansion: a line goes on until its length and its errors have used
// up a budget, so good lines are long, and doubtful replies are still answered.
#include "play/book.h"
#include "base/numbers.h"
#include "train/commands.h"
#include "train/jobs.h"
#include "train/memory.h"
#include "train/player.h"

enum { SOUND_MARGIN = 4, PLY_COST = 3, CONSIDERED_MOVES = 5 };

typedef struct {
    Position position;
    int cost;
    int line_count;
    Move moves[CONSIDERED_MOVES];
    Score losses[CONSIDERED_MOVES]; // against the best
} Page;

typedef struct {
    int64_t budget;
    Player *players;
    Page *pages;
    size_t page_count;
    size_t first_unread; // the ply being searched starts here
} Builder;

static void note_lines(void *context, const Report *report) {
    Page *page = context;
    page->line_count = report->line_count;
    for (int i = 0; i < report->line_count; i++) {
        page->moves[i] = report->lines[i].moves[0];
        page->losses[i] = max_int(report->lines[0].score - report->lines[i].score, 0);
    }
}

static void search_page(void *context, int thread, int64_t job) {
    Builder *builder = context;
    Page *page = &builder->pages[builder->first_unread + (size_t)job];
    Player *player = &builder->players[thread];
    player_start_game(player, 0);
    const Game game = game_from(&page->position);
    Task task = player_task(player, &game);
    task.request.line_count = CONSIDERED_MOVES;
    task.request.listener = (Listener){.on_report = note_lines, .context = page};
    threads_search(player->threads, &task);
}

static void add_page(Builder *builder, const Position *position, int cost) {
    if (cost > builder->budget || position->pieces.kings != 0 ||
        piece_count(position) < BOOK_LEAST_PIECES) {
        return;
    }
    for (size_t i = 0; i < builder->page_count; i++) {
        if (position_equal(&builder->pages[i].position, position)) {
            builder->pages[i].cost = min_int(builder->pages[i].cost, cost);
            return;
        }
    }
    builder->pages = with_room(builder->pages, builder->page_count, sizeof(Page));
    builder->pages[builder->page_count++] = (Page){*position, .cost = cost};
}

static void expand(Builder *builder, int threads) {
    const Position start = position_start();
    add_page(builder, &start, 0);
    for (int ply = 1; builder->first_unread < builder->page_count; ply++) {
        const size_t end = builder->page_count;
        char label[64];
        snprintf(label, sizeof label, "Ply %d, %zu positions", ply, end - builder->first_unread);
        run_jobs(&(Jobs){label, (int64_t)(end - builder->first_unread), threads, builder,
                         search_page, NULL});
        for (; builder->first_unread < end; builder->first_unread++) {
            const Page page = builder->pages[builder->first_unread];
            for (int i = 0; i < page.line_count; i++) {
                const Position next = position_after(&page.position, page.moves[i]);
                add_page(builder, &next, page.cost + PLY_COST + page.losses[i]);
            }
        }
    }
}

static bool save(const Builder *builder, const char *path, Error *error) {
    BookEntry *entries =
        required(calloc(builder->page_count * CONSIDERED_MOVES + 1, sizeof *entries));
    size_t count = 0;
    for (const Page *page = builder->pages; page < builder->pages + builder->page_count; page++) {
        for (int i = 0; i < page->line_count; i++) {
            if (page->losses[i] <= SOUND_MARGIN) {
                const int weight = SOUND_MARGIN + 1 - page->losses[i];
                entries[count++] = book_entry(&page->position, page->moves[i], (uint16_t)weight);
            }
        }
    }
    printf("%zu positions, %zu moves\n", builder->page_count, count);
    const bool is_saved = book_save(entries, count, path, error);
    free(entries);
    return is_saved;
}

int run_book(int argc, char **argv) {
    Builder builder = {.budget = 20};
    Settings settings = settings_with_nodes(1000000);
    settings.finishes_iteration = true;
    int64_t threads = 0;
    const Flag flags[] = {
        count_flag("budget", "what a line may cost: 3 a ply, and 1 a point lost (20)",
                   &builder.budget),
        count_flag("nodes", "no iteration starts after this many (1000000)", &settings.nodes),
        threads_flag(&threads),
        {0},
    };
    const Syntax syntax = {"train book BOOK [FLAGS]",
                           "Builds an opening book with the embedded network.", flags, 1, 1};
    const char *path = read_arguments(&syntax, argc, argv).values[0];

    Error error;
    builder.players = players_create((int)threads, &settings, &error);
    if (builder.players != NULL) {
        expand(&builder, (int)threads);
    }
    const bool is_done = builder.players != NULL && save(&builder, path, &error);
    players_destroy(builder.players, (int)threads);
    free(builder.pages);
    return is_done ? EXIT_SUCCESS : complain("%s", error.text);
}
