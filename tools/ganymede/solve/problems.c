#include "ganymede/solve/problems.h"

#include "base/array.h"
#include "common/files.h"
#include "ganymede/arguments.h"
#include "live/replay.h"
#include "notation/fen.h"

static bool can_be_read_twice(const char *path) {
    FILE *file = file_open(path, "rb");
    const bool can_seek = file == NULL || fseek(file, 0, SEEK_END) == 0;
    close_if_open(file);
    return can_seek;
}

static bool open_file(Problems *problems, Error *error) {
    const char *path = problems->path;
    if (is_folder(path)) {
        return FAIL(error, "%s is a folder, not a file of positions", path);
    }
    if (strcmp(path, "-") == 0 || !can_be_read_twice(path)) {
        return FAIL(error, "the positions cannot come from a pipe; save them to a file");
    }
    problems->is_pdn = !is_position_list(path);
    error->text[0] = '\0'; // a PDN file tells its own faults
    return problems->is_pdn ? game_file_open(&problems->games, path, problems->variant)
                            : read_position_list(path, problems->variant, &problems->list, error);
}

// Makes the end of this record the problem.
static void play_through(Problems *problems, const PdnGame *record) {
    Replay replay;
    replay_start(&replay, record);
    problems->origin = replay.game.position;
    for (const PdnItem *step; (step = replay_next(&replay)) != NULL;) {
        if (step->kind != PDN_MOVE) {
            problems->origin = replay.game.position;
            problems->move_count = 0;
            continue;
        }
        required(MAKE_ROOM(problems->moves, problems->move_capacity, problems->move_count + 1)
                     ? problems->moves
                     : NULL);
        problems->moves[problems->move_count++] = step->move;
    }
    problems->game = replay.game;
    problems->first_number = move_number_of(replay_ply(&replay));
}

const char *problems_operand(const Operands *operands, const char *moves) {
    if (operands->count == 0 && moves == NULL) {
        exit(complain("name a position, such as W:Wa3,c1,d4:Ba5,f8,h8, or a file of them"));
    }
    return operands->count > 0 ? operands->values[0] : NULL;
}

bool problems_open(Problems *problems, Variant variant, const char *operand, const char *moves) {
    *problems = (Problems){.variant = variant, .code = "", .first_number = 1};
    Setup setup;
    Error error;
    if (operand == NULL || parse_setup(variant, operand, USUAL_NUMBERING, &setup, &error)) {
        PdnGame record = record_from_arguments(variant, operand, moves);
        play_through(problems, &record);
        pdn_game_free(&record);
        return true;
    }
    problems->path = operand;
    if (!file_exists(operand) && !is_folder(operand) && strcmp(operand, "-") != 0) {
        complain("\"%s\" is neither a file that can be read nor a position: %s",
                 excerpt_of(operand).text, error.text);
    } else if (moves != NULL) {
        complain("--moves goes with a position, not with a file");
    } else if (open_file(problems, &error)) {
        return true;
    } else if (error.text[0] != '\0') {
        complain("%s", error.text);
    }
    position_list_free(&problems->list);
    return false;
}

// The moves of a set-up are its author's solution. Those of a whole game lead to the problem.
static void take_game(Problems *problems, const PdnGame *game) {
    PdnGame *record = &problems->record;
    problems->game = game_from(&game->start);
    problems->first_number = game->first_number;
    problems->move_count = 0;
    const Position usual = position_start(game->start.variant);
    if (placement_equal(&game->start.pieces, &usual.pieces)) {
        play_through(problems, game);
    }
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pdn_string(game, game->tags[i].name);
        if (!equal_ignoring_case(name, "Result")) { // it would stand if nothing were proved
            pdn_add_tag(record, name, pdn_string(game, game->tags[i].value));
        }
    }
}

static bool next_game(Problems *problems) {
    GameFile *games = &problems->games;
    while (game_file_next(games)) {
        game_file_tell(games);
        if (games->is_good) {
            problems->number = games->number;
            take_game(problems, &games->game);
            return true;
        }
    }
    return false;
}

static bool next_given(Problems *problems) {
    const bool is_first = problems->number == 0;
    problems->number = 1;
    return is_first;
}

static bool next_listed(Problems *problems) {
    const PositionList *list = &problems->list;
    if (problems->number == (int64_t)list->count) {
        return false;
    }
    const Listed *listed = &list->listed[problems->number++];
    problems->game = game_from(&listed->position);
    problems->code = list->codes + listed->code;
    return true;
}

bool problems_next(Problems *problems) {
    pdn_game_clear(&problems->record, problems->variant);
    const bool has_next = problems->path == NULL ? next_given(problems)
                          : problems->is_pdn     ? next_game(problems)
                                                 : next_listed(problems);
    problems->record.start = problems->game.position;
    problems->record.first_number = problems->first_number;
    return has_next;
}

bool problems_close(Problems *problems) {
    pdn_game_free(&problems->record);
    position_list_free(&problems->list);
    free(problems->moves);
    if (!problems->is_pdn) {
        return !problems->list.has_bad_line;
    }
    const GameFile *games = &problems->games;
    if (games->has_ended && games->number == 0 && text_file_failure(games->text) == NULL) {
        complain("%s holds no list of FENs or Kallisto strings", problems->path);
    }
    return game_file_close(&problems->games);
}
