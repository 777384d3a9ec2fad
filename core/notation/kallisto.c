#include "notation/kallisto.h"

#include <string.h>

#include "notation/square_text.h"
#include "rules/movegen.h"

KallistoPosition kallisto_position(const Position *position) {
    static const char LETTERS[] = {[NO_PIECE] = '.',
                                   [WHITE_MAN] = 'w',
                                   [BLACK_MAN] = 'b',
                                   [WHITE_KING] = 'W',
                                   [BLACK_KING] = 'B'};
    KallistoPosition string = {{0}};
    for (Square square = 0; square < (Square)SQUARE_COUNT; square++) {
        string.text[square] = LETTERS[piece_on(position, square)];
    }
    string.text[SQUARE_COUNT] = LETTERS[man_of(position->turn)];
    return string;
}

static MoveText spell(const Route *route) {
    MoveText spelling;
    Text text = text_in(spelling.text, sizeof spelling.text);
    text_add_square(&text, route->move.from);
    for (int i = 0; i < route->jumps; i++) {
        text_add_char(&text, ':');
        text_add_square(&text, route->victims[i]);
    }
    if (route->jumps > 0) {
        text_add_char(&text, ':');
    }
    text_add_square(&text, route->move.to);
    return spelling;
}

MoveText kallisto_move(const Position *position, Move move) {
    const Route route = route_of(position, move);
    return spell(&route);
}

bool parse_kallisto_position(Variant variant, const char *string, Position *position,
                             Error *error) {
    const char *letters = skip_spaces(string);
    Placement pieces = {0};
    for (Square square = 0; square < (Square)SQUARE_COUNT; square++) {
        const char letter = letters[square];
        if (letter == '\0') {
            return FAIL(error, "position \"%s\" has %d characters, not 33",
                        excerpt_of(letters).text, square);
        }
        if (strchr("wbWB.", letter) == NULL) {
            return FAIL(error, "position \"%s\": character %d is none of w b W B .",
                        excerpt_of(letters).text, square + 1);
        }
        if (letter != '.') {
            pieces.by_side[to_lower(letter) == 'w' ? WHITE : BLACK] |= set_of(square);
            pieces.kings |= letter == to_lower(letter) ? 0 : set_of(square);
        }
    }
    const char turn = to_lower(letters[SQUARE_COUNT]);
    if (turn != 'w' && turn != 'b') {
        return FAIL(error, "position \"%s\" lacks the side to move, w or b, as character 33",
                    excerpt_of(letters).text);
    }
    if (*skip_spaces(letters + SQUARE_COUNT + 1) != '\0') {
        return FAIL(error, "position \"%s\" has more than 33 characters", excerpt_of(letters).text);
    }
    *position = position_of(variant, pieces, turn == 'w' ? WHITE : BLACK);
    return true;
}

typedef struct {
    MoveText wanted;
    bool found;
    Move move;
} Lookup;

static void compare_spelling(const Route *route, void *context) {
    Lookup *lookup = context;
    if (!lookup->found && equal_ignoring_case(spell(route).text, lookup->wanted.text)) {
        lookup->found = true;
        lookup->move = route->move;
    }
}

bool parse_kallisto_move(const char *string, const Position *position, Move *move, Error *error) {
    Lookup lookup = {0};
    Text wanted = text_in(lookup.wanted.text, sizeof lookup.wanted.text);
    const char *next = skip_spaces(string);
    while (*next != '\0' && !is_space(*next) && !wanted.was_cut) {
        text_add_char(&wanted, *next++);
    }
    if (wanted.was_cut || *skip_spaces(next) != '\0' ||
        square_named(lookup.wanted.text) == NO_SQUARE) {
        return FAIL(error, "\"%s\" is not a move like a3b4 or a3:b4:c5", excerpt_of(string).text);
    }

    MoveList list;
    generate_moves(position, &list);
    visit_routes(position, compare_spelling, &lookup);
    for (int i = 0; i < list.count && !is_capture(list.moves[i]); i++) {
        compare_spelling(&(Route){.move = list.moves[i]}, &lookup);
    }
    if (lookup.found) {
        *move = lookup.move;
        return true;
    }
    if (must_capture(position) && rules_of(position)->compulsory == MOST_PIECES) {
        return FAIL(error, "move \"%s\" is illegal: the most pieces must be taken, as by %s",
                    excerpt_of(string).text, kallisto_move(position, list.moves[0]).text);
    }
    if (must_capture(position)) {
        return FAIL(error, "move \"%s\" is illegal: a capture is compulsory, such as %s",
                    excerpt_of(string).text, kallisto_move(position, list.moves[0]).text);
    }
    return FAIL(error, "move \"%s\" is illegal in %s", excerpt_of(string).text,
                kallisto_position(position).text);
}
