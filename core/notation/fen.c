#include "notation/fen.h"

#include <string.h>

#include "notation/kallisto.h"
#include "notation/typed_text.h"

FenText fen_of(const Position *position) { return fen_as(position, SQUARES_AS_USUAL); }

FenText fen_as(const Position *position, SquareStyle style) {
    FenText fen;
    Text text = text_in(fen.text, sizeof fen.text);
    text_add(&text, position->turn == WHITE ? "W" : "B");
    for (Side side = WHITE; side <= BLACK; side++) {
        text_add(&text, side == WHITE ? ":W" : ":B");
        for (SquareSet rest = pieces_of(position, side); rest != 0;) {
            const Square square = set_take(&rest);
            text_add(&text, is_king(piece_on(position, square)) ? "K" : "");
            text_add(&text, square_as(position->variant, square, style).text);
            text_add(&text, rest != 0 ? "," : "");
        }
    }
    return fen;
}

enum { SQUARES_OF_10X10 = 50 };

typedef struct {
    const char *next;
    Variant variant;
    Numbering numbering;
    Placement pieces;
    const char *first_name, *first_number; // of a square
    Error *error;
} Reader;

static bool accept(Reader *reader, char lower_case) {
    reader->next = skip_typed_spaces(reader->next);
    return accept_typed(&reader->next, lower_case);
}

// `complaint` says what was expected.
static bool expected(const Reader *reader, const char *complaint) {
    if (*reader->next == '\0') {
        return FAIL(reader->error, "bad FEN: %s at the end", _(complaint));
    }
    return FAIL(reader->error, "bad FEN: %s at \"%s\"", _(complaint),
                excerpt_of(reader->next).text);
}

static bool read_side(Reader *reader, Side *side) {
    *side = accept(reader, 'w') ? WHITE : BLACK;
    return *side == WHITE || accept(reader, 'b') || expected(reader, N_("expected W or B"));
}

static bool read_square(Reader *reader, Square *square) {
    const char *next = reader->next = skip_typed_spaces(reader->next);
    const char **first = is_digit(*next) ? &reader->first_number : &reader->first_name;
    *first = *first != NULL ? *first : next;
    if (!is_digit(*next)) {
        const int file = take_typed(&next) - 'a';
        *square = square_at(file, take_typed(&next) - '1');
        if (*square == NO_SQUARE) {
            return expected(reader, N_("expected a dark square, a1 to h8"));
        }
        reader->next = next;
        return true;
    }
    int number = 0;
    while (is_digit(*next) && number <= SQUARE_COUNT) {
        number = number * 10 + (*next++ - '0');
    }
    if (number > SQUARE_COUNT && number <= SQUARES_OF_10X10) {
        return FAIL(reader->error, "bad FEN: square %d belongs to a 10x10 board; ours has 1 to 32",
                    number);
    }
    if (number < 1 || number > SQUARE_COUNT) {
        return expected(reader, N_("expected a square of the 8x8 board, 1 to 32"));
    }
    reader->next = next;
    *square = (Square)(number - 1);
    return true;
}

// One piece, or a range of them.
static bool read_pieces(Reader *reader, Side side) {
    const bool are_kings = accept(reader, 'k');
    const bool is_numeric = is_digit(*skip_typed_spaces(reader->next));
    Square first = 0;
    if (!read_square(reader, &first)) {
        return false;
    }
    Square last = first;
    if (accept(reader, '-') && !read_square(reader, &last)) {
        return false;
    }
    if (!is_numeric && rank_of(first) != rank_of(last)) {
        return FAIL(reader->error, "bad FEN: the range %s-%s leaves its rank",
                    square_name(first).text, square_name(last).text);
    }
    if (last < first) {
        return FAIL(reader->error, "bad FEN: the range %d-%d runs backwards", first + 1, last + 1);
    }
    Placement *pieces = &reader->pieces;
    for (Square usual = first; usual <= last; usual++) {
        const Square square = is_numeric ? renumbered(usual, reader->numbering) : usual;
        if (set_has(pieces->by_side[WHITE] | pieces->by_side[BLACK], square)) {
            return FAIL(reader->error, "bad FEN: two pieces stand on %s",
                        usual_square(reader->variant, square).text);
        }
        pieces->by_side[side] |= set_of(square);
        pieces->kings |= are_kings ? set_of(square) : 0;
    }
    return true;
}

static bool at_end_of_list(const Reader *reader) {
    const char next = peek_typed(skip_typed_spaces(reader->next));
    return next == '\0' || strchr("\":.]/", next) != NULL;
}

static bool read_list(Reader *reader, Side *side) {
    bool is_read =
        (accept(reader, ':') || expected(reader, N_("expected a colon and a side's pieces"))) &&
        read_side(reader, side);
    while (is_read && !at_end_of_list(reader)) {
        is_read = read_pieces(reader, *side) && (accept(reader, ',') || at_end_of_list(reader) ||
                                                 expected(reader, N_("expected a comma")));
    }
    return is_read;
}

// Some programs add move counters, as in ":H0:F1". But ":H4" alone, or ":h4:f6" in lower case, are
// pieces after a wrong sign.
static bool accept_counters(Reader *reader) {
    Reader ahead = *reader;
    int count = 0;
    int squares = 0;
    bool has_capital = false;
    for (const char *letter = "hf"; *letter != '\0'; letter++) {
        Reader counter = ahead;
        if (accept(&counter, ':') && accept(&counter, *letter)) {
            const size_t digits = strspn(counter.next, "0123456789");
            has_capital |= counter.next[-1] == 'H' || counter.next[-1] == 'F';
            squares += digits == 1 && square_at(*letter - 'a', *counter.next - '1') != NO_SQUARE;
            ahead.next = counter.next + digits;
            count++;
        }
    }
    if (squares == count && (count < 2 || !has_capital)) {
        return false;
    }
    *reader = ahead;
    return true;
}

// The side that has no pieces may have no list.
static bool read_lists(Reader *reader, bool *lacks_list) {
    Side first = WHITE;
    Side second = WHITE;
    if (!read_list(reader, &first)) {
        return false;
    }
    Reader ahead = *reader;
    *lacks_list = accept_counters(&ahead) || !accept(&ahead, ':');
    const char *twice = first == WHITE ? N_("bad FEN: White's pieces are listed twice")
                                       : N_("bad FEN: Black's pieces are listed twice");
    return *lacks_list ||
           (read_list(reader, &second) && (first != second || FAIL(reader->error, "%s", _(twice))));
}

// Passes `[FEN "` or `/FEN "`, or as much of it as a shell or a careless copy has left.
static void pass_wrapper(Reader *reader) {
    if (!accept(reader, '[')) {
        accept(reader, '/');
    }
    Reader ahead = *reader;
    if (accept(&ahead, 'f') && accept(&ahead, 'e') && accept(&ahead, 'n')) {
        *reader = ahead;
        accept(reader, ':');
    }
    accept(reader, '"');
}

static bool read_fen(Variant variant, const char *string, Numbering numbering, Setup *setup,
                     Error *error) {
    Reader reader = {.next = string, .variant = variant, .numbering = numbering, .error = error};
    Side turn = WHITE;
    pass_wrapper(&reader);
    setup->lacks_turn = accept(&reader, '?');
    if ((!setup->lacks_turn && !read_side(&reader, &turn)) ||
        !read_lists(&reader, &setup->lacks_list)) {
        return false;
    }
    // A lost letter makes a number of a name: "b6" for "Bb6" would be Black's square 6.
    if (reader.first_name != NULL && reader.first_number != NULL) {
        return FAIL(
            error, "bad FEN: it mixes names and numbers, so a letter may be missing at \"%s\"",
            excerpt_of(reader.first_number - (to_lower(reader.first_number[-1]) == 'b')).text);
    }
    accept_counters(&reader);
    if (accept(&reader, ':')) {
        return expected(&reader, N_("expected no third list of pieces"));
    }
    for (const char *closer = ".\"]/"; *closer != '\0'; closer++) {
        accept(&reader, *closer);
    }
    setup->position = position_of(variant, reader.pieces, turn);
    setup->has_numbers = reader.first_number != NULL;
    return *skip_typed_spaces(reader.next) == '\0' ||
           expected(&reader, N_("expected nothing more"));
}

bool parse_fen(Variant variant, const char *string, Position *position, Error *error) {
    Setup setup;
    if (!read_fen(variant, string, USUAL_NUMBERING, &setup, error)) {
        return false;
    }
    if (setup.lacks_turn) {
        return FAIL(error, "bad FEN: it does not say who is to move; put W or B for the \"?\"");
    }
    *position = setup.position;
    return true;
}

static bool is_kallisto(const char *string) {
    return strchr(string, ':') == NULL && strlen(string) > SQUARE_COUNT / 2;
}

bool parse_position(Variant variant, const char *string, Position *position, Error *error) {
    return is_kallisto(string) ? parse_kallisto_position(variant, string, position, error)
                               : parse_fen(variant, string, position, error);
}

bool parse_setup(Variant variant, const char *string, Numbering numbering, Setup *setup,
                 Error *error) {
    Setup given = {0};
    if (!(is_kallisto(string) ? parse_kallisto_position(variant, string, &given.position, error)
                              : read_fen(variant, string, numbering, &given, error))) {
        return false;
    }
    Placement pieces = given.position.pieces;
    for (Side side = WHITE; side <= BLACK; side++) {
        given.crowned |= pieces.by_side[side] & crowning_rank(side) & ~pieces.kings;
    }
    pieces.kings |= given.crowned;
    given.position = position_of(variant, pieces, given.position.turn);
    *setup = given;
    return true;
}

void warn_of_setup(Text *warnings, const Setup *setup) {
    for (SquareSet rest = setup->crowned; rest != 0;) {
        text_add_clause(warnings, _("the man on %s stands on its last rank, and is read as a king"),
                        usual_square(setup->position.variant, set_take(&rest)).text);
    }
    if (setup->lacks_list) {
        text_add_clause(warnings, _("the FEN lists the pieces of one side only"));
    }
    if (setup->lacks_turn) {
        text_add_clause(warnings, setup->position.turn == WHITE
                                      ? _("the FEN does not say who is to move, so White is")
                                      : _("the FEN does not say who is to move, so Black is"));
    }
}
