// The opening tree. web/src/openings/explorer.ts gives each one an instance of the core to itself.
#include <stdlib.h>
#include <string.h>

#include "inflow.h"
#include "pdn/reader.h"
#include "pdn/writer.h"
#include "record.h"
#include "review/opening_names.h"
#include "review/opening_tree.h"
#include "wording.h"
#include "json/game_json.h"

static OpeningTree *tree;

// The tree keeps bare main lines, so a game that has more is also written here. Its `GameSource`
// then has the place in `notes.text`, where a PDN file would have its lines.
static struct {
    FILE *file;
    char *text;
    size_t size;
} notes;

static struct {
    Inflow inflow;
    FILE *file;
    PdnReader *reader;
    PdnGame game;
} input;

EXPORT(tree_close_file, void) {
    if (input.file != NULL) {
        fclose(input.file);
    }
    pdn_reader_destroy(input.reader);
    input.file = NULL;
    input.reader = NULL;
}

static bool start_reading(void) {
    tree = tree != NULL ? tree : tree_create();
    notes.file = notes.file != NULL ? notes.file : open_memstream(&notes.text, &notes.size);
    input.reader = pdn_reader_create(utf8_source(input.file), page_variant());
    return tree != NULL && notes.file != NULL && input.reader != NULL;
}

// The first part opens the file.
EXPORT(tree_take_part, const uint8_t *bytes, size_t size, bool is_last) {
    input.file = input.file != NULL ? input.file : inflow_open(&input.inflow);
    if (input.file == NULL || !inflow_add(&input.inflow, bytes, size, is_last)) {
        refuse(NO_MEMORY);
    }
}

static bool has_notes(const PdnGame *game) {
    for (int i = 0; i < game->item_count; i++) {
        if (game->items[i].kind != PDN_MOVE || game->items[i].mark[0] != '\0') {
            return true;
        }
    }
    return false;
}

static bool add_game(const PdnGame *game, Error *error) {
    GameSource source = {.first_line = ftell(notes.file)};
    if (has_notes(game) && !pdn_write(notes.file, game, SQUARES_BY_NAME)) {
        return FAIL(error, NO_MEMORY);
    }
    source.last_line = ftell(notes.file);
    return tree_add(tree, game, source, error);
}

// Returns what is to happen next, or NULL to read on.
static const char *read_game(int *count) {
    if (!inflow_is_ready(&input.inflow)) {
        return "part";
    }
    Error error;
    const PdnStatus status = read_own_game(input.reader, &input.game, &error);
    if (input.inflow.has_run_dry || status == PDN_READ_END) {
        return input.inflow.has_run_dry ? "overlong" : "end";
    }
    if (status == PDN_READ_GAME && add_game(&input.game, &error)) {
        ++*count;
    } else {
        json_words(&reply, NULL, error.text);
    }
    return NULL;
}

// Reads on for about so long.
EXPORT(tree_read_games, int millis) {
    if (input.reader == NULL && inflow_is_ready(&input.inflow) && !start_reading()) {
        refuse(NO_MEMORY);
        return;
    }
    const Millis deadline = clock_millis() + millis;
    const char *next = NULL;
    int count = 0;
    json_begin_object(&reply, NULL);
    json_begin_array(&reply, "faults");
    do {
        next = read_game(&count);
    } while (next == NULL && clock_millis() < deadline);
    json_end_array(&reply);
    json_number(&reply, "games", count);
    json_number(&reply, "unread", (int64_t)(input.inflow.end - input.inflow.start));
    json_string(&reply, "next", next);
    json_end_object(&reply);
}

static const OpeningNames *names(void) {
    static OpeningNames known;
    static bool is_made;
    if (!is_made) {
        known = opening_names();
        is_made = true;
    }
    return &known;
}

static void reply_with_name(const char *key, const Opening *opening) {
    if (opening != NULL) {
        json_string(&reply, key, _(opening->name));
    } else {
        json_null(&reply, key);
    }
}

EXPORT(opening_name, const char *fen) {
    Position position;
    if (take_position(fen, &position)) {
        reply_with_name(NULL, opening_at(names(), &position));
    }
}

static void reply_with_counts(const TreeCounts *counts) {
    json_number(&reply, "games", counts->games);
    json_number(&reply, "finished", finished_games(counts));
    json_number(&reply, "white", counts->results[result_won_by(WHITE)]);
    json_number(&reply, "draws", counts->results[RESULT_DRAW]);
    json_number(&reply, "black", counts->results[result_won_by(BLACK)]);
    json_number(&reply, "playerPoints", counts->player_points);
}

static void reply_with_branch(const Position *position, const TreeBranch *branch) {
    const Position next = position_after(position, branch->move);
    json_begin_object(&reply, NULL);
    json_move(&reply, "move", position, branch->move);
    reply_with_name("opening", opening_at(names(), &next));
    reply_with_counts(&branch->counts);
    json_end_object(&reply);
}

static void reply_with_visit(const Position *position, TreeVisit visit) {
    PdnGame record = tree_game_record(tree, visit.game);
    json_begin_object(&reply, NULL);
    json_number(&reply, "game", visit.game);
    json_number(&reply, "plies", visit.plies);
    json_tags(&reply, "tags", &record);
    json_string(&reply, "result", result_text(record.result));
    reply_with_name("opening", opening_of(names(), &record, visit.plies));
    if (visit.plies < record.item_count) {
        json_move(&reply, "next", position, record.items[visit.plies].move);
    }
    json_end_object(&reply);
    pdn_game_free(&record);
}

EXPORT(tree_look, const char *fen, const char *player, bool skips_white, bool skips_black,
       int first_listed) {
    static TreeView view;
    TreeQuery query = {.player = player,
                       .skips_side = {[WHITE] = skips_white, [BLACK] = skips_black},
                       .first_listed = first_listed};
    if (!take_position(fen, &query.position)) {
        return;
    }
    tree_explore(tree, &query, &view);
    json_begin_object(&reply, NULL);
    reply_with_counts(&view.counts);
    json_begin_array(&reply, "branches");
    for (int i = 0; i < view.branch_count; i++) {
        reply_with_branch(&query.position, &view.branches[i]);
    }
    json_end_array(&reply);
    json_begin_array(&reply, "visits");
    for (int i = 0; i < view.visit_count; i++) {
        reply_with_visit(&query.position, view.visits[i]);
    }
    json_end_array(&reply);
    json_end_object(&reply);
}

// Plain PDN, in place of JSON.
EXPORT(tree_game, int game) {
    const GameSource source = tree_game_source(tree, game);
    if (source.last_line > source.first_line) {
        fwrite(notes.text + source.first_line, 1, (size_t)(source.last_line - source.first_line),
               reply.file);
        return;
    }
    PdnGame record = tree_game_record(tree, game);
    pdn_write(reply.file, &record, SQUARES_BY_NAME);
    pdn_game_free(&record);
}
