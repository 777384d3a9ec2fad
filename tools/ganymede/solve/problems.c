#include "ganymede/solve/problems.h"

#include <stdlib.h>
#include <string.h>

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
                            : position_list_read(&problems->list, problems->variant, path, error);
}

bool problems_open(Problems *problems, Variant variant, const char *operand, const char *moves) {
    *problems = (Problems){.variant = variant};
    Setup setup;
    Error error;
    if (operand == NULL || parse_setup(variant, operand, USUAL_NUMBERING, &setup, &error)) {
        problems->typed = game_from_arguments(variant, operand, moves);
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
    free(problems->list.positions);
    return false;
}

// The moves of a set-up are its author's solution. Those of a whole game lead to the problem.
static void take_game(Problems *problems, const PdnGame *game) {
    PdnGame *record = &problems->record;
    problems->game = game_from(&game->start);
    record->start = game->start;
    record->first_number = game->first_number;
    const Position usual = position_start(game->start.variant);
    if (placement_equal(&game->start.pieces, &usual.pieces)) {
        Replay replay;
        replay_whole(&replay, game);
        problems->game = replay.game;
        record->start = replay.game.position;
        record->first_number = move_number_of(replay_ply(&replay));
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

bool problems_next(Problems *problems) {
    pdn_game_clear(&problems->record, problems->variant);
    if (problems->is_pdn) {
        return next_game(problems);
    }
    if (problems->number == (problems->path != NULL ? problems->list.count : 1)) {
        return false;
    }
    problems->game = problems->path != NULL ? game_from(&problems->list.positions[problems->number])
                                            : problems->typed;
    problems->record.start = problems->game.position;
    problems->number++;
    return true;
}

bool problems_close(Problems *problems) {
    pdn_game_free(&problems->record);
    free(problems->list.positions);
    return problems->is_pdn ? game_file_close(&problems->games) : !problems->list.has_bad_line;
}
