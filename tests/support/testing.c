#include "support/testing.h"

#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "embedded.h"
#include "notation/fen.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part) == NULL) {
        print_error("\"%s\" is not in \"%s\"\n", part, text);
        _fail(file, line);
    }
}

Position position_in(Variant variant, const char *fen_or_kallisto) {
    Position position = position_start(variant);
    Error error;
    if (!parse_position(variant, fen_or_kallisto, &position, &error)) {
        fail_msg("%s", error.text);
    }
    return position;
}

Game game_in(Variant variant, const char *fen_or_kallisto) {
    const Position position = position_in(variant, fen_or_kallisto);
    return game_from(&position);
}

Position position_from(const char *fen_or_kallisto) {
    return position_in(RUSSIAN, fen_or_kallisto);
}

Game game_from_fen(const char *fen_or_kallisto) { return game_in(RUSSIAN, fen_or_kallisto); }

Position under_rules(Variant variant, Position position) {
    return position_of(variant, position.pieces, position.turn);
}

Move move_from(const Position *position, const char *string) {
    Move move = {0};
    Error error;
    if (!parse_kallisto_move(string, position, &move, &error)) {
        fail_msg("%s", error.text);
    }
    return move;
}

void play_moves(Game *game, const char *moves) {
    MoveText word;
    for (int length = 0; sscanf(moves, "%63s%n", word.text, &length) == 1; moves += length) {
        game_play(game, move_from(&game->position, word.text));
    }
}

ByteSpan builtin_table(void) { return embedded_assets().of[RUSSIAN].builtin_table; }

Position random_position(Random *random, int white_pieces, int black_pieces, int king_percent) {
    Placement pieces = {0};
    for (int placed = 0; placed < white_pieces + black_pieces;) {
        const Side side = placed < white_pieces ? WHITE : BLACK;
        const SquareSet square = set_of((Square)random_below(random, SQUARE_COUNT));
        if (((pieces.by_side[WHITE] | pieces.by_side[BLACK]) & square) != 0) {
            continue;
        }
        pieces.by_side[side] |= square;
        if (random_below(random, 100) < king_percent || (square & crowning_rank(side)) != 0) {
            pieces.kings |= square;
        }
        placed++;
    }
    return position_of(RUSSIAN, pieces, (Side)random_below(random, 2));
}

Move random_move(Random *random, const Position *position) {
    MoveList list;
    generate_moves(position, &list);
    assert_true(list.count > 0);
    return list.moves[random_below(random, list.count)];
}

#define DATA_FOLDER SOURCE_FOLDER "/../shared/data"

bool has_reference_data(void) { return access(DATA_FOLDER, R_OK) == 0; }

const char *data_path(const char *name) {
    static char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", DATA_FOLDER, name);
    if (access(path, R_OK) != 0) {
        fail_msg("there is no %s", path);
    }
    return path;
}

void data_open(DataFile *data, const char *name) {
    data->file = fopen(data_path(name), "r");
    assert_non_null(data->file);
    assert_true(data_next(data));
}

bool data_next(DataFile *data) {
    if (fgets(data->line, sizeof data->line, data->file) == NULL) {
        fclose(data->file);
        return false;
    }
    data->line[strcspn(data->line, "\r\n")] = '\0';
    char *rest = data->line;
    for (int i = 0; i < COUNT_OF(data->fields); i++) {
        data->fields[i] = rest != NULL ? strsep(&rest, "\t") : "";
    }
    return true;
}

int64_t data_number(const DataFile *data, int field) {
    int64_t number = 0;
    assert_true(parse_integer(data->fields[field], &number));
    return number;
}
