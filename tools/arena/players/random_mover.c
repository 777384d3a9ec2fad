// The built-in player that picks any legal move: the foot of every ladder of strength.
#include "arena/players/player.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

static bool start(Player *player, Error *error) {
    (void)error;
    snprintf(player->title, NAME_SIZE, "Random moves");
    return true;
}

static Forfeit new_game(Player *player) {
    (void)player;
    return FORFEIT_NONE;
}

static Reply think(Player *player, const Turn *turn, MoveText *move) {
    const Position *position = &turn->played->game.position;
    MoveList list;
    generate_moves(position, &list);
    *move = kallisto_move(position, list.moves[random_below(&player->random, list.count)]);
    return (Reply){0};
}

static void finish(Player *player, Millis patience) {
    (void)player;
    (void)patience;
}

const Driver RANDOM_DRIVER = {start, new_game, think, NULL, finish};
