// `enginecommand`.
#include "checkerboard/adapter.h"

#include "base/numbers.h"
#include "base/words.h"
#include "checkerboard/board.h"
#include "module.h"
#include "notation/fen.h"
#include "notation/player_move.h"

enum { BEST_MOVES_BOOK = 3 };

// CheckerBoard's names for the engine's options. Ours are accepted too.
static const Option *option_called(const char *name) {
    static const char *const NAMES[][2] = {{"hashsize", "Hash"},
                                           {"searchthreads", "Threads"},
                                           {"enable_wld", "Endings"},
                                           {"dbpath", "Tables"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (equal_ignoring_case(name, NAMES[i][0])) {
            return option_named(NAMES[i][1]);
        }
    }
    return option_named(name);
}

// The host disables a control when it gets exactly this reply.
static bool fail_as_unknown(Error *error) { return FAIL(error, "?"); }

static bool get_option(Engine *engine, const char *name, Text *reply, Error *error) {
    const Option *option = option_called(name);
    if (option == NULL) {
        return fail_as_unknown(error);
    }
    const Options options = engine_options(engine);
    text_add_option_value(reply, &options, option);
    if (option->kind == OPTION_SWITCH) {
        const bool is_on = equal_ignoring_case(reply->chars, "true");
        *reply = text_in(reply->chars, reply->size);
        text_print(reply, "%d", is_on);
    }
    return !reply->was_cut || FAIL(error, "the value of %s is too long to show", option->name);
}

static bool get_move_list(Variant variant, const char *fen, Text *reply, Error *error) {
    Position position;
    if (!parse_fen(variant, fen, &position, error)) {
        return false;
    }
    MoveList offered;
    list_offered_moves(&position, &offered);
    *reply = text_in(reply->chars, CB_TEXT_SIZE);
    text_add_move_list(reply, &position, &offered);
    return true;
}

static bool get(const CheckerBoard *self, char *rest, Text *reply, Error *error) {
    const char *name = take_word(&rest);
    if (equal_ignoring_case(name, "movelist")) {
        return get_move_list(engine_variant(self->engine), skip_spaces(rest), reply, error);
    }
    if (equal_ignoring_case(name, "protocolversion")) {
        text_add(reply, "2");
    } else if (equal_ignoring_case(name, "gametype")) {
        const bool black_begins = RULES[engine_variant(self->engine)].black_begins;
        text_print(reply, "%d", black_begins ? CB_ENGLISH : CB_RUSSIAN);
    } else if (equal_ignoring_case(name, "cpus")) {
        text_print(reply, "%d", processor_count());
    } else if (equal_ignoring_case(name, "searchthreads")) {
        // The host's list starts at 1, which is what our 0 means in play.
        text_print(reply, "%d", max_int(engine_options(self->engine).threads, 1));
    } else if (equal_ignoring_case(name, "book")) {
        const int kind = self->preferences->book_kind;
        const bool is_on = engine_options(self->engine).uses_book;
        text_print(reply, "%d", !is_on ? 0 : kind != 0 ? kind : BEST_MOVES_BOOK);
    } else if (equal_ignoring_case(name, "allscores")) {
        text_print(reply, "%d", self->preferences->shows_all_scores);
    } else {
        return get_option(self->engine, name, reply, error);
    }
    return true;
}

// A position, then the moves played from it.
static bool set_history(Engine *engine, char *rest, Error *error) {
    Position start;
    if (!parse_fen(engine_variant(engine), take_word(&rest), &start, error)) {
        return false;
    }
    Game game = game_from(&start);
    for (const char *word = take_word(&rest); *word != '\0'; word = take_word(&rest)) {
        Move move;
        if (!parse_player_move(word, &game.position, &move, error)) {
            return false;
        }
        game_play(&game, move);
    }
    sync_history(engine, &game);
    return true;
}

static bool set_choice(const char *name, const char *value, int max, atomic_int *choice,
                       Error *error) {
    int64_t number = 0;
    if (!parse_integer(value, &number) || number < 0 || number > max) {
        return FAIL(error, "%s must be from 0 to %d, not \"%s\"", name, max,
                    excerpt_of(value).text);
    }
    *choice = (int)number;
    return true;
}

// The toolbar's button puts the reply in the status bar.
static bool set_book(const CheckerBoard *self, const char *value, Text *reply, Error *error) {
    if (!set_choice("book", value, BEST_MOVES_BOOK, &self->preferences->book_kind, error)) {
        return false;
    }
    const bool is_on = self->preferences->book_kind != 0;
    text_add(reply, is_on ? "the book is on" : "the book is off");
    return engine_set_number(self->engine, "OwnBook", is_on, error);
}

static bool set(const CheckerBoard *self, char *rest, Text *reply, Error *error) {
    const char *name = take_word(&rest);
    const char *value = skip_spaces(rest);
    if (equal_ignoring_case(name, "check_wld_dir")) {
        text_add_table_summary(reply, folder_reader(engine_variant(self->engine), value));
        return true;
    }
    if (equal_ignoring_case(name, "book")) {
        return set_book(self, value, reply, error);
    }
    text_add(reply, "done");
    if (equal_ignoring_case(name, "gamehist")) {
        return set_history(self->engine, rest, error);
    }
    if (equal_ignoring_case(name, "allscores")) {
        return set_choice("allscores", value, 1, &self->preferences->shows_all_scores, error);
    }
    const Option *option = option_called(name);
    if (option == NULL) {
        return fail_as_unknown(error);
    }
    if (option == option_named("Log") && self->log != NULL && !log_open(self->log, value, error)) {
        return false;
    }
    return engine_set_option(self->engine, option->name, value, error);
}

static bool carry_out(const CheckerBoard *self, char *rest, Text *reply, Error *error) {
    const char *verb = take_word(&rest);
    const Variant variant = engine_variant(self->engine);
    if (equal_ignoring_case(verb, "get")) {
        return get(self, rest, reply, error);
    }
    if (equal_ignoring_case(verb, "set")) {
        return set(self, rest, reply, error);
    }
    if (equal_ignoring_case(verb, "name")) {
        text_add(reply, module_name(variant).text);
    } else if (equal_ignoring_case(verb, "about")) {
        text_print(reply, "%s\nAn engine for %s\nby the Ganymede authors, under the MIT licence",
                   module_name(variant).text, RULES[variant].title);
    } else if (equal_ignoring_case(verb, "help")) {
        text_add(reply, "1-Read-me.html");
    } else {
        return fail_as_unknown(error);
    }
    return true;
}

bool checkerboard_command(const CheckerBoard *self, char *command, char reply[CB_TEXT_SIZE]) {
    log_print(self->log, "> enginecommand %s", command);
    // Whatever its header says, the host gives a full-sized buffer only for the move list.
    Text text = text_in(reply, CB_SHORT_TEXT_SIZE);
    Error error;
    const bool succeeded = carry_out(self, command, &text, &error);
    if (!succeeded) {
        text = text_in(reply, CB_SHORT_TEXT_SIZE);
        text_add(&text, error.text);
    }
    log_print(self->log, "< %s", reply);
    return succeeded;
}
