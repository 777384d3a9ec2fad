#include "notation/player_move.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/kallisto.h"
#include "notation/typed_text.h"
#include "rules/movegen.h"

typedef struct {
    const WrittenMove *written;
    MoveList *fitting;
    bool has_whole_route; // every square of one route is spelled out
    Move whole_route;
    bool stops_short; // it is the beginning of a longer capture
} Matching;

static bool fits_ends(const WrittenMove *written, Move move) {
    return set_has(written->stops[0], move.from) &&
           set_has(written->stops[written->count - 1], move.to);
}

static bool names_every_square(const WrittenMove *written) {
    for (int i = 0; i < written->count; i++) {
        if (set_count(written->stops[i]) != 1) {
            return false;
        }
    }
    return true;
}

static void match_route(const Route *route, void *context) {
    Matching *matching = context;
    const WrittenMove *written = matching->written;
    if (!set_has(written->stops[0], route->move.from)) {
        return;
    }
    int met = 1;
    for (int i = 0; i + 1 < route->jumps && met < written->count; i++) {
        met += set_has(written->stops[met], route->landings[i]);
    }
    if (met + 1 < written->count || !fits_ends(written, route->move)) {
        matching->stops_short |= met == written->count;
        return;
    }
    if (route->jumps + 1 == written->count && names_every_square(written)) {
        matching->has_whole_route = true;
        matching->whole_route = route->move;
    }
    MoveList *fitting = matching->fitting;
    if (move_list_find(fitting, route->move) < 0 && fitting->count < MAX_MOVES) {
        fitting->moves[fitting->count++] = route->move;
    }
}

static Matching match_shorter(const WrittenMove *written, const Position *position,
                              MoveList *fitting) {
    Matching shorter = {.written = written, .fitting = fitting};
    fitting->count = 0;
    visit_outranked_routes(position, match_route, &shorter);
    return shorter;
}

static bool fits_any(const Matching *matching) {
    return matching->fitting->count > 0 || matching->stops_short;
}

static bool is_shorter_too(const Position *position, Move move) {
    const WrittenMove ends = {.count = 2, .stops = {set_of(move.from), set_of(move.to)}};
    MoveList fitting;
    const Matching shorter = match_shorter(&ends, position, &fitting);
    return fits_any(&shorter);
}

static bool shares_its_ends(const Position *position, Move move) {
    MoveList list;
    generate_captures(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Move other = list.moves[i];
        if (other.from == move.from && other.to == move.to && other.captured != move.captured) {
            return true;
        }
    }
    return is_shorter_too(position, move);
}

MoveText player_move(const Position *position, Move move) {
    return player_move_as(position, move, SQUARES_BY_NAME);
}

MoveText player_move_as(const Position *position, Move move, SquareStyle style) {
    const char *separator = !is_capture(move)            ? "-"
                            : style == SQUARES_BY_NUMBER ? "x"
                                                         : rules_of(position)->capture_sign;
    MoveText spelling;
    Text text = text_in(spelling.text, sizeof spelling.text);
    text_add_square_as(&text, move.from, style);
    if (is_capture(move) && shares_its_ends(position, move)) {
        const Route route = route_of(position, move);
        for (int i = 0; i + 1 < route.jumps; i++) {
            text_add(&text, separator);
            text_add_square_as(&text, route.landings[i], style);
        }
    }
    text_add(&text, separator);
    text_add_square_as(&text, move.to, style);
    return spelling;
}

static void match_quiet_moves(const Position *position, Matching *matching) {
    MoveList *list = matching->fitting;
    generate_quiet_moves(position, list);
    const int count = list->count;
    list->count = 0;
    for (int i = 0; i < count; i++) {
        if (fits_ends(matching->written, list->moves[i])) {
            list->moves[list->count++] = list->moves[i];
        }
    }
}

typedef struct {
    char text[256];
} Choices;

// "a, b or c", of the moves that start on these squares.
static Choices choices_of(const Position *position, const MoveList *list, SquareSet starts) {
    enum { SHOWN_LENGTH = 160 };
    Choices choices;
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
static MoveText place_name(SquareSet stop) {
    MoveText name;
    Text text = text_in(name.text, sizeof name.text);
    if (set_count(stop) == 1) {
        text_add_square(&text, set_first(stop));
    } else {
        text_print(&text, _("the %c file"), 'a' + file_of(set_first(stop)));
    }
    return name;
}

static bool explain_quiet_move(const WrittenMove *written, const Position *position,
                               const MoveList *legal, Error *error) {
    const SquareSet starts = written->stops[0];
    const SquareSet end = written->stops[written->count - 1];
    if (written->has_capture_sign) {
        return FAIL(error, "there is nothing to capture");
    }
    if ((end & empty_squares(position)) == 0) {
        return FAIL(error, "%s is occupied", place_name(end).text);
    }
    const Choices choices = choices_of(position, legal, starts);
    if (choices.text[0] == '\0') {
        return FAIL(error, "no piece can move from %s", place_name(starts).text);
    }
    return FAIL(error, "the only way from %s is %s", place_name(starts).text, choices.text);
}

bool refuse_shorter_capture(const Position *position, Error *error) {
    MoveList legal;
    generate_moves(position, &legal);
    return FAIL(error, "the most pieces must be taken: %s", choices_of(position, &legal, ~0U).text);
}

static bool explain_refusal(const Matching *matching, const Matching *shorter,
                            const Position *position, Error *error) {
    const WrittenMove *written = matching->written;
    const bool is_white = position->turn == WHITE;
    const SquareSet starts = written->stops[0];
    MoveList legal;
    generate_moves(position, &legal);
    if (legal.count == 0) {
        return FAIL(error, is_white ? _("the game is over: White has no move")
                                    : _("the game is over: Black has no move"));
    }
    if ((starts & ~empty_squares(position)) == 0) {
        return FAIL(error, "there is no piece on %s", place_name(starts).text);
    }
    if ((starts & pieces_of(position, position->turn)) == 0) {
        return FAIL(error,
                    is_white ? _("White is to move, and has no piece on %s")
                             : _("Black is to move, and has no piece on %s"),
                    place_name(starts).text);
    }
    if (matching->stops_short && shorter->fitting->count == 0) {
        return FAIL(error, "the capture must go on: %s", choices_of(position, &legal, starts).text);
    }
    if (fits_any(shorter) || (must_capture(position) && written->has_capture_sign &&
                              rules_of(position)->compulsory == MOST_PIECES)) {
        return refuse_shorter_capture(position, error);
    }
    if (must_capture(position)) {
        return FAIL(error, "a capture is compulsory: %s", choices_of(position, &legal, ~0U).text);
    }
    return explain_quiet_move(written, position, &legal, error);
}

bool match_written_move(const WrittenMove *written, const Position *position, MoveMatches *matches,
                        Error *error) {
    if (written->fault == FAULT_LARGER_BOARD) {
        return FAIL(error, "it leaves the 8x8 board (a1 to h8, or 1 to 32), as in 10x10 draughts");
    }
    if (written->fault == FAULT_LIGHT_SQUARE) {
        return FAIL(error, "it names a light square, and play is on the dark ones");
    }
    Matching matching = {.written = written, .fitting = &matches->list};
    matches->list.count = 0;
    if (must_capture(position)) {
        visit_routes(position, match_route, &matching);
    } else if (written->count == 2 && !written->has_capture_sign) {
        match_quiet_moves(position, &matching);
    }

    matches->has_literal = matching.has_whole_route;
    if (matches->has_literal) {
        const int index = max_int(move_list_find(&matches->list, matching.whole_route), 0);
        matches->list.moves[index] = matches->list.moves[0];
        matches->list.moves[0] = matching.whole_route;
    }
    MoveList shorter_moves;
    const Matching shorter = match_shorter(written, position, &shorter_moves);
    matches->fits_shorter = !matches->has_literal && fits_any(&shorter);
    matches->spells_shorter = !matches->has_literal && shorter.has_whole_route;
    // Two squares are the usual way to write any capture, but a longer route says which is meant.
    const bool is_shorter = matches->spells_shorter && written->count > 2;
    return (matches->list.count > 0 && !is_shorter) ||
           explain_refusal(&matching, &shorter, position, error);
}

bool refuse_ambiguous_move(const Position *position, const MoveMatches *matches, Error *error) {
    return FAIL(error, "it is ambiguous, and could be %s",
                choices_of(position, &matches->list, ~0U).text);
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
        return FAIL(error, "\"%s\" is not a move like c3-d4, cd4 or d4:b6",
                    excerpt_of(string).text);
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
