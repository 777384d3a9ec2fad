.number = 1,
.title = N_("Brazilian draughts"),
.short_title = N_("Brazilian"),

.crowning = CROWNED_AT_END,
.compulsory = MOST_PIECES,

// Brazil's own limits, from published summaries and not from the CBJD's text.
.draws = {.king_moves = 20, .five_moves = true},

.database_name = "brazil",
.capture_sign = "x",
.game_type = 26,
.words = "brazil*|brasil*|бразил*",
