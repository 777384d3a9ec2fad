// The record that the page last sent, an item at a time: see web/src/core/record.ts.
#pragma once

#include "pdn/reader.h"

PdnGame *sent_record(void);

// Writes it as a string of PDN. Refuses the call if it could not be read again.
bool reply_with_pdn(const char *key, const PdnGame *record);

// As `pdn_read`, but a game of other rules than the page's is a bad one.
PdnStatus read_own_game(PdnReader *reader, PdnGame *game, Error *error);
