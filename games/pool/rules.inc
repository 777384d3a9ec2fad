.number = 2,
.title = N_("pool checkers"),
.short_title = N_("Pool"),

.crowning = CROWNED_AT_END,
.compulsory = ANY_CAPTURE,

// The APCA's, as the dctl library cites them. The five-move rules are our own addition.
.draws = {.king_moves = 30, .thirteen_count = true, .five_moves = true},

.database_name = "pool",
.capture_sign = "x",
.game_type = 23,
.words = "pool|пул",
.also_called = {21, 24}, // American, or Spanish, pool
.black_may_begin = true, // as in America
