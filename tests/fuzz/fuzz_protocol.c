// Whatever a host sends, the limits that are read are in range and the moves are legal.
#include <stdlib.h>
#include <string.h>

#include "ganymede/protocol/hub_input.h"
#include "ganymede/protocol/uci_input.h"
#include "rules/movegen.h"

static void check_request(const Request *request, const Position *position) {
    const Limits *limits = &request->limits;
    const bool can_end = request->until_stopped || limits->has_clock || limits->move_time > 0 ||
                         limits->depth > 0 || limits->nodes > 0 || limits->win_plies > 0;
    if (!can_end || limits->depth < 0 || limits->depth > MAX_DEPTH || limits->move_time < 0 ||
        limits->clock.increment < 0 || limits->clock.moves_to_go < 0) {
        abort();
    }
    MoveList legal;
    generate_moves(position, &legal);
    for (int i = 0; request->only_moves != NULL && i < request->only_moves->count; i++) {
        if (move_list_find(&legal, request->only_moves->moves[i]) < 0) {
            abort();
        }
    }
}

// The first character of a line picks the reader.
static void read_arguments(char *line, Game *game, HubLevel *level) {
    Error error;
    MoveList only_moves;
    Request request = {.until_stopped = true};
    char *arguments = line + 1;
    switch (line[0] % 6) {
    case 0:
        uci_read_position(arguments, game, &error);
        break;
    case 1:
        uci_read_go(arguments, line[0] % 4 == 3, &game->position, &request, &only_moves, &error);
        break;
    case 2:
        uci_read_setting(arguments);
        break;
    case 3:
        hub_read_position(arguments, line[0] % 4 == 1 ? NUMBERED_FROM_A1 : NUMBERED_FROM_B8, game,
                          &error);
        break;
    case 4:
        hub_read_level(arguments, level, &error);
        break;
    default:
        request = hub_read_go(arguments, level);
    }
    check_request(&request, &game->position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    Game game = game_start(RUSSIAN);
    HubLevel level = {0};
    for (char *line = text ? strtok(text, "\n") : NULL; line != NULL; line = strtok(NULL, "\n")) {
        read_arguments(line, &game, &level);
    }
    free(text);
    return 0;
}
