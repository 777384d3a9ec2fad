// `enginecommand`.
#include "checkerboard/adapter.h"

#include "base/numbers.h"
#include "checkerboard/history.h"
#include "checkerboard/move_list.h"
#include "name.h"
#include "notation/fen.h"
#include "notation/player_move.h"

enum { BEST_MOVES_BOOK = 3 };

typedef struct {
    char text[256]; // a FEN of 32 kings fits
} Word;

// Takes the next word and the spaces after it. A longer one is cut, and then means nothing.
static Word copy_word(const char **rest) {
    Word word;
    Text text = text_in(word.text, sizeof word.text);
    for (*rest = skip_spaces(*rest); **rest != '\0' && !is_space(**rest); ++*rest) {
        text_add_char(&text, **rest);
    }
    *rest = skip_spaces(*rest);
    return word;
}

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

static int book_kind(const CheckerBoard *self) {
    const int kind = self->preferences->book_kind;
    if (!engine_options(self->engine).uses_book) {
        return 0;
    }
    return kind != 0 ? kind : BEST_MOVES_BOOK;
}

static bool get(const CheckerBoard *self, const char *rest, Text *reply, Error *error) {
    const Word name = copy_word(&rest);
    if (equal_ignoring_case(name.text, "movelist")) {
        return get_move_list(engine_variant(self->engine), rest, reply, error);
    }
    if (equal_ignoring_case(name.text, "protocolversion")) {
        text_add(reply, "2");
    } else if (equal_ignoring_case(name.text, "gametype")) {
        text_print(reply, "%d", CB_GAME_TYPE);
    } else if (equal_ignoring_case(name.text, "cpus")) {
        text_print(reply, "%d", processor_count());
    } else if (equal_ignoring_case(name.text, "searchthreads")) {
        // The host's list starts at 1, which is what our 0 means in play.
        text_print(reply, "%d", max_int(engine_options(self->engine).threads, 1));
    } else if (equal_ignoring_case(name.text, "book")) {
        text_print(reply, "%d", book_kind(self));
    } else if (equal_ignoring_case(name.text, "allscores")) {
        text_print(reply, "%d", self->preferences->shows_all_scores);
    } else {
        return get_option(self->engine, name.text, reply, error);
    }
    return true;
}

// A position, then the moves played from it.
static bool set_history(Engine *engine, const char *rest, Error *error) {
    Position start;
    if (!parse_fen(engine_variant(engine), copy_word(&rest).text, &start, error)) {
        return false;
    }
    Game game = game_from(&start);
    while (*rest != '\0') {
        Move move;
        if (!parse_player_move(copy_word(&rest).text, &game.position, &move, error)) {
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

static bool set(const CheckerBoard *self, const char *rest, Text *reply, Error *error) {
    const Word name = copy_word(&rest);
    if (equal_ignoring_case(name.text, "check_wld_dir")) {
        text_add_table_summary(reply, folder_reader(engine_variant(self->engine), rest));
        return true;
    }
    if (equal_ignoring_case(name.text, "book")) {
        return set_book(self, rest, reply, error);
    }
    text_add(reply, "done");
    if (equal_ignoring_case(name.text, "gamehist")) {
        return set_history(self->engine, rest, error);
    }
    if (equal_ignoring_case(name.text, "allscores")) {
        return set_choice("allscores", rest, 1, &self->preferences->shows_all_scores, error);
    }
    const Option *option = option_called(name.text);
    if (option == NULL) {
        return fail_as_unknown(error);
    }
    if (option == option_named("Log") && self->log != NULL && !log_open(self->log, rest, error)) {
        return false;
    }
    return engine_set_option(self->engine, option->name, rest, error);
}

static bool carry_out(const CheckerBoard *self, const char *rest, Text *reply, Error *error) {
    const Word verb = copy_word(&rest);
    const Variant variant = engine_variant(self->engine);
    if (equal_ignoring_case(verb.text, "get")) {
        return get(self, rest, reply, error);
    }
    if (equal_ignoring_case(verb.text, "set")) {
        return set(self, rest, reply, error);
    }
    if (equal_ignoring_case(verb.text, "name")) {
        text_add(reply, module_name(variant).text);
    } else if (equal_ignoring_case(verb.text, "about")) {
        text_print(reply, "%s\nA %s engine\nby the Ganymede authors, under the MIT licence",
                   module_name(variant).text, RULES[variant].title);
    } else if (equal_ignoring_case(verb.text, "help")) {
        text_add(reply, "1-Read-me.html");
    } else {
        return fail_as_unknown(error);
    }
    return true;
}

bool checkerboard_command(const CheckerBoard *self, const char *command, char reply[CB_TEXT_SIZE]) {
    command = command != NULL ? command : "";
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
