.number = 0,
.title = N_("Russian draughts"),
.short_title = N_("Russian"),

.crowning = CROWNED_AT_ONCE,
.compulsory = ANY_CAPTURE,

// The FMJD's Section 64 and the IDF.
.draws = {.king_moves = 15, .three_kings = true, .long_endings = true, .five_moves = true},

.database_name = "russian",
.capture_sign = ":",
.game_type = 25,
.words = "russian|russa|russas|русск*",
