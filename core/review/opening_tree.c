#include "review/opening_tree.h"

#include "base/array.h"
#include "base/numbers.h"
#include "notation/folded_text.h"

typedef struct {
    GameSource source;
    CardHeading heading;
    bool is_hidden;
    size_t moves; // where each starts in the tree's text
    size_t tags;
    size_t folded;
} KeptGame;

struct OpeningTree {
    KeptGame *games;
    size_t game_count;
    size_t game_capacity;
    char *text;
    size_t size;
    size_t capacity;
    int64_t line_count; // of `tree_add_cards`
};

OpeningTree *tree_create(void) { return calloc(1, sizeof(OpeningTree)); }

void tree_destroy(OpeningTree *tree) {
    if (tree != NULL) {
        free(tree->games);
        free(tree->text);
    }
    free(tree);
}

// For a card of this size, and its folded tags.
static bool make_room(OpeningTree *tree, size_t size, Error *error) {
    return (MAKE_ROOM(tree->text, tree->capacity, tree->size + 2 * size) &&
            MAKE_ROOM(tree->games, tree->game_capacity, tree->game_count + 1)) ||
           FAIL(error, "there is not enough memory");
}

// Keeps the card that has been put after the end of the text.
static bool keep_card(OpeningTree *tree, GameSource source, Error *error) {
    GameCard card;
    char *end = card_read(tree->text + tree->size, &card);
    if (end == NULL) {
        return FAIL(error, "the index of the games is damaged");
    }
    tree->games[tree->game_count++] =
        (KeptGame){source, card.heading, .moves = (size_t)(card.moves - tree->text),
                   .tags = (size_t)(card.tags - tree->text), .folded = (size_t)(end - tree->text)};
    for (int i = 0; i < CARD_TAG_COUNT; i++, card.tags += strlen(card.tags) + 1) {
        end = fold_text(end, card.tags) + 1;
    }
    tree->size = (size_t)(end - tree->text);
    return true;
}

bool tree_add(OpeningTree *tree, const PdnGame *record, GameSource source, Error *error) {
    const size_t size = card_size(record);
    if (!make_room(tree, size, error)) {
        return false;
    }
    Text line = text_in(tree->text + tree->size, size);
    card_write(&line, record);
    return keep_card(tree, source, error);
}

bool tree_add_cards(OpeningTree *tree, const char *lines, Error *error) {
    for (const char *end = NULL; (end = strchr(lines, '\n')) != NULL; lines = end + 1) {
        const GameSource source = {.number = ++tree->line_count};
        const size_t length = (size_t)(end - lines) + 1;
        if (end == lines) {
            continue;
        }
        if (!make_room(tree, length + 1, error)) {
            return false;
        }
        memcpy(tree->text + tree->size, lines, length);
        tree->text[tree->size + length] = '\0';
        if (!keep_card(tree, source, error)) {
            return false;
        }
    }
    return true;
}

int tree_game_count(const OpeningTree *tree) { return (int)tree->game_count; }

GameSource tree_game_source(const OpeningTree *tree, int game) { return tree->games[game].source; }

GameCard tree_game_card(const OpeningTree *tree, int game) {
    const KeptGame *kept = &tree->games[game];
    return (GameCard){kept->heading, tree->text + kept->moves, tree->text + kept->tags,
                      tree->text + kept->folded};
}

void tree_hide(OpeningTree *tree, int game, bool is_hidden) {
    tree->games[game].is_hidden = is_hidden;
}

bool tree_is_hidden(const OpeningTree *tree, int game) { return tree->games[game].is_hidden; }

PdnGame tree_game_record(const OpeningTree *tree, int game) {
    const GameCard card = tree_game_card(tree, game);
    return card_record(&card);
}

bool tree_list_players(const OpeningTree *tree, Roster *roster) {
    for (int game = 0; game < tree_game_count(tree); game++) {
        const char *tags = tree_game_card(tree, game).tags;
        if (!tree_is_hidden(tree, game) && (!roster_add(roster, card_tag(tags, CARD_WHITE)) ||
                                            !roster_add(roster, card_tag(tags, CARD_BLACK)))) {
            return false;
        }
    }
    return true;
}

bool find_player(const GameCard *card, const TreeQuery *query, Side *side) {
    for (*side = WHITE; *side <= BLACK; ++*side) {
        if (!query->skips_side[*side] &&
            is_player(query->player, card_tag(card->tags, (CardTag)*side))) {
            return true;
        }
    }
    return false;
}

static void count_game(TreeCounts *counts, GameResult result, int player_points) {
    counts->games++;
    counts->results[result]++;
    counts->player_points += player_points;
}

static TreeCounts *counts_of(TreeView *view, Move move) {
    int index = 0;
    while (index < view->branch_count && !move_equal(view->branches[index].move, move)) {
        index++;
    }
    if (index == view->branch_count) {
        view->branches[view->branch_count++] = (TreeBranch){.move = move};
    }
    return &view->branches[index].counts;
}

static void sort_branches(TreeView *view) {
    for (int i = 1; i < view->branch_count; i++) {
        const TreeBranch branch = view->branches[i];
        int place = i;
        for (; place > 0 && view->branches[place - 1].counts.games < branch.counts.games; place--) {
            view->branches[place] = view->branches[place - 1];
        }
        view->branches[place] = branch;
    }
}

static void explore_game(const GameCard *card, TreeVisit visit, const TreeQuery *query,
                         TreeView *view) {
    Replay replay = replay_start(card);
    Side side = WHITE;
    if (card->heading.variant != query->position.variant || !replay_to(&replay, &query->position) ||
        (query->player != NULL && !find_player(card, query, &side))) {
        return;
    }
    if (view->counts.games >= query->first_listed && view->visit_count < MAX_LISTED_GAMES) {
        visit.plies = replay.plies;
        view->visits[view->visit_count++] = visit;
    }
    const GameResult result = card->heading.result;
    const int points = query->player == NULL           ? 0
                       : result == result_won_by(side) ? 2
                                                       : result == RESULT_DRAW;
    count_game(&view->counts, result, points);
    if (!replay_is_over(&replay)) {
        count_game(counts_of(view, replay_step(&replay)), result, points);
    }
}

void tree_explore_all(const OpeningTree *const *trees, int count, const TreeQuery *query,
                      TreeView *view) {
    view->counts = (TreeCounts){0};
    view->branch_count = view->visit_count = 0;
    for (int i = 0; i < count; i++) {
        for (int game = 0; game < tree_game_count(trees[i]); game++) {
            if (!tree_is_hidden(trees[i], game)) {
                const GameCard card = tree_game_card(trees[i], game);
                explore_game(&card, (TreeVisit){.tree = i, .game = game}, query, view);
            }
        }
    }
    sort_branches(view);
}

void tree_explore(const OpeningTree *tree, const TreeQuery *query, TreeView *view) {
    tree_explore_all(&tree, 1, query, view);
}
