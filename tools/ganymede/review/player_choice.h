// The flag --player, and the player of some games that it means.
#pragma once

#include "common/command.h"
#include "review/players.h"

static inline Flag player_flag(FlagValues *names) {
    return (Flag){"player", N_("NAME"),
                  N_("only this player's games; repeat it for another spelling"),
                  .repeated = names};
}

// Adds the one player that each name means, and warns of others who may be the same. A name that
// fits nobody is left out, and given back for the caller to tell of; otherwise it gives NULL.
// If a name fits several players, it lists them and exits.
const char *choose_player(Roster *roster, const FlagValues *names, Player *player);
