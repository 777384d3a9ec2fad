#include "notation/player_move.h"

#include <string.h>

#include "notation/kallisto.h"
#include "notation/typed_text.h"
#include "rules/movegen.h"

typedef struct {
    const WrittenMove *written;
    MoveMatches *matches;
} Matching;

// A stop stands for one square, for a whole file, or for none if it is a light one.
static bool has_stop_of(const WrittenMove *written, int squares) {
    for (int i = 0; i < written->count; i++) {
        if (set_count(written->stops[i]) == squares) {
            return true;
        }
    }
    return false;
}

static bool fits_ends(const WrittenMove *written, Move move) {
    return set_has(written->stops[0], move.from) &&
           set_has(written->stops[written->count - 1], move.to);
}

static void match_route(const Route *route, void *context) {
    enum { SQUARES_OF_FILE = 4 };
    const WrittenMove *written = ((Matching *)context)->written;
    MoveMatches *matches = ((Matching *)context)->matches;
    if (!set_has(written->stops[0], route->move.from)) {
        return;
    }
    int met = 1;
    for (int i = 0; i + 1 < route->jumps && met < written->count; i++) {
        met += set_has(written->stops[met], route->landings[i]);
    }
    if (met + 1 < written->count || !fits_ends(written, route->move)) {
        matches->stops_short |= met == written->count;
        return;
    }
    MoveList *list = &matches->list;
    if (move_list_find(list, route->move) < 0 && list->count < MAX_MOVES) {
        list->moves[list->count++] = route->move;
    }
    const int index = move_list_find(list, route->move);
    if (route->jumps + 1 == written->count && index >= 0 &&
        !has_stop_of(written, SQUARES_OF_FILE)) {
        matches->has_literal = true;
        list->moves[index] = list->moves[0];
        list->moves[0] = route->move;
    }
}

static void match_quiet_moves(const WrittenMove *written, const Position *position,
                              MoveMatches *matches) {
    MoveList *list = &matches->list;
    generate_quiet_moves(position, list);
    const int count = list->count;
    list->count = 0;
    matches->has_literal = matches->stops_short = false;
    for (int i = 0; i < count; i++) {
        if (fits_ends(written, list->moves[i])) {
            list->moves[list->count++] = list->moves[i];
        }
    }
}

// Whether it fits any of the routes that are visited, or the beginning of one.
static bool match_among(void visit(const Position *, RouteVisitor, void *),
                        const WrittenMove *written, const Position *position,
                        MoveMatches *matches) {
    matches->list.count = 0;
    matches->has_literal = matches->stops_short = false;
    visit(position, match_route, &(Matching){written, matches});
    return matches->list.count > 0 || matches->stops_short;
}

static bool needs_route(const Position *position, Move move) {
    const WrittenMove ends = {.count = 2, .stops = {set_of(move.from), set_of(move.to)}};
    MoveMatches matches;
    match_among(visit_routes, &ends, position, &matches);
    return matches.list.count > 1 || match_among(visit_outranked_routes, &ends, position, &matches);
}

MoveText player_move(const Position *position, Move move) {
    return player_move_as(position, move, SQUARES_AS_USUAL);
}

MoveText player_move_as(const Position *position, Move move, SquareStyle style) {
    const char *separator = !is_capture(move)            ? "-"
                            : style == SQUARES_BY_NUMBER ? "x"
                                                         : rules_of(position)->capture_sign;
    MoveText spelling;
    Text text = text_in(spelling.text, sizeof spelling.text);
    text_add(&text, square_as(position->variant, move.from, style).text);
    if (is_capture(move) && needs_route(position, move)) {
        const Route route = route_of(position, move);
        for (int i = 0; i + 1 < route.jumps; i++) {
            text_add(&text, separator);
            text_add(&text, square_as(position->variant, route.landings[i], style).text);
        }
    }
    text_add(&text, separator);
    text_add(&text, square_as(position->variant, move.to, style).text);
    return spelling;
}

// "a, b or c", of the moves that start on these squares.
static Formatted choices_of(const Position *position, const MoveList *list, SquareSet starts) {
    enum { SHOWN_LENGTH = 160 };
    Formatted choices;
    Text text = text_in(choices.text, sizeof choices.text);
    int left = 0;
    for (int i = 0; i < list->count; i++) {
        left += set_has(starts, list->moves[i].from);
    }
    for (int i = 0; i < list->count && left > 0; i++) {
        if (!set_has(starts, list->moves[i].from)) {
            continue;
        }
        if (text.length >= SHOWN_LENGTH) {
            text_print(&text, PLURAL(" or %d more", " or %d more", left), left);
            break;
        }
        // TRANSLATORS: Before the last of a list of moves.
        text_add(&text, text.length == 0 ? "" : left > 1 ? ", " : _(" or "));
        text_add(&text, player_move(position, list->moves[i]).text);
        left--;
    }
    return choices;
}

// "c3" or "the c file".
static Formatted place_name(const Position *position, SquareSet stop) {
    return set_count(stop) == 1
               ? formatted("%s", usual_square(position->variant, set_first(stop)).text)
               : formatted(_("the %c file"), 'a' + file_of(set_first(stop)));
}

static Formatted legal_choices(const Position *position, SquareSet starts) {
    MoveList legal;
    generate_moves(position, &legal);
    return choices_of(position, &legal, starts);
}

static bool refuse_shorter_capture(const Position *position, Error *error) {
    return FAIL(error, "the most pieces must be taken: %s", legal_choices(position, ~0U).text);
}

static bool explain_refusal(const WrittenMove *written, const Position *position,
                            const MoveMatches *matches, bool must_go_on, Error *error) {
    const bool is_white = position->turn == WHITE;
    const SquareSet starts = written->stops[0];
    const SquareSet end = written->stops[written->count - 1];
    if (written->leaves_board) {
        return FAIL(error, "it leaves the 8x8 board (a1 to h8, or 1 to 32), as in 10x10 draughts");
    }
    if (has_stop_of(written, 0)) {
        return FAIL(error, "it names a light square, and play is on the dark ones");
    }
    if (!has_legal_move(position)) {
        return FAIL(error, is_white ? _("the game is over: White has no move")
                                    : _("the game is over: Black has no move"));
    }
    if ((starts & ~empty_squares(position)) == 0) {
        return FAIL(error, "there is no piece on %s", place_name(position, starts).text);
    }
    if ((starts & pieces_of(position, position->turn)) == 0) {
        return FAIL(error,
                    is_white ? _("White is to move, and has no piece on %s")
                             : _("Black is to move, and has no piece on %s"),
                    place_name(position, starts).text);
    }
    const Formatted ways = legal_choices(position, starts);
    if (must_go_on) {
        return FAIL(error, "the capture must go on: %s", ways.text);
    }
    if (must_capture(position)) {
        const bool takes_too_few =
            matches->fits_shorter ||
            (written->has_capture_sign && rules_of(position)->compulsory == MOST_PIECES);
        return takes_too_few
                   ? refuse_shorter_capture(position, error)
                   : FAIL(error, "a capture is compulsory: %s", legal_choices(position, ~0U).text);
    }
    if (written->has_capture_sign) {
        return FAIL(error, "there is nothing to capture");
    }
    if ((end & empty_squares(position)) == 0) {
        return FAIL(error, "%s is occupied", place_name(position, end).text);
    }
    return ways.text[0] == '\0'
               ? FAIL(error, "no piece can move from %s", place_name(position, starts).text)
               : FAIL(error, "the only way from %s is %s", place_name(position, starts).text,
                      ways.text);
}

bool match_written_move(const WrittenMove *written, const Position *position, MoveMatches *matches,
                        Error *error) {
    // Where every piece steps one square no step can be a jump, and some records put "x" in both.
    const bool may_be_quiet = !written->has_capture_sign || rules_of(position)->short_kings;
    if (written->count == 2 && may_be_quiet && !must_capture(position)) {
        match_quiet_moves(written, position, matches);
    } else {
        match_among(visit_routes, written, position, matches);
    }
    MoveMatches shorter;
    matches->fits_shorter =
        match_among(visit_outranked_routes, written, position, &shorter) && !matches->has_literal;
    matches->spells_shorter = shorter.has_literal && !matches->has_literal;
    // Two squares are the usual way to write any capture, but a longer route says which is meant.
    const bool is_shorter = matches->spells_shorter && written->count > 2;
    const bool must_go_on = matches->stops_short && shorter.list.count == 0;
    return (matches->list.count > 0 && !is_shorter) ||
           explain_refusal(written, position, matches, must_go_on, error);
}

bool refuse_ambiguous_move(const Position *position, const MoveMatches *matches, Error *error) {
    return FAIL(error, "it is ambiguous, and could be %s",
                choices_of(position, &matches->list, ~0U).text);
}

const char *move_examples(Variant variant) {
    return RULES[variant].numbers_squares ? _("11-15 or 22x15") : _("c3-d4, cd4 or d4:b6");
}

// Alone on a line, "c3 d4" can only be one move.
static const char *scan_lone_move(const char *string, WrittenMove *written) {
    const char *end = scan_written_move(string, written);
    const char *gap = strchr(string, ' ');
    if (end != NULL || gap == NULL) {
        return end;
    }
    MoveText joined;
    Text text = text_in(joined.text, sizeof joined.text);
    text_print(&text, "%.*s-%s", (int)(gap - string), string, gap + 1);
    end = scan_written_move(joined.text, written);
    return end == NULL ? NULL : string + (end - joined.text);
}

static bool parse_move(const char *string, const Position *position, bool is_being_made, Move *move,
                       Error *error) {
    string = skip_typed_spaces(string);
    WrittenMove written;
    const char *end = scan_lone_move(string, &written);
    if (end == NULL || *skip_typed_spaces(end + strspn(end, "!?")) != '\0') {
        return FAIL(error, "\"%s\" is not a move like %s", excerpt_of(string).text,
                    move_examples(position->variant));
    }
    Error cause;
    MoveMatches matches;
    bool is_found = match_written_move(&written, position, &matches, &cause);
    if (is_found && is_being_made && matches.fits_shorter) {
        is_found = refuse_shorter_capture(position, &cause);
    } else if (is_found && !matches.has_literal && matches.list.count > 1) {
        is_found = refuse_ambiguous_move(position, &matches, &cause);
    }
    if (!is_found) {
        return FAIL(error, "cannot play \"%s\": %s", excerpt_of(string).text, cause.text);
    }
    *move = matches.list.moves[0];
    return true;
}

bool parse_player_move(const char *string, const Position *position, Move *move, Error *error) {
    return parse_move(string, position, false, move, error);
}

bool parse_entered_move(const char *string, const Position *position, Move *move, Error *error) {
    return parse_kallisto_move(string, position, move, NULL) ||
           parse_move(string, position, true, move, error);
}

bool parse_any_move(const char *string, const Position *position, Move *move, Error *error) {
    return parse_kallisto_move(string, position, move, NULL) ||
           parse_player_move(string, position, move, error);
}
