.number = 4,
.title = N_("English checkers"),
.short_title = N_("English"),

.black_begins = true,
.short_kings = true,
.men_capture_forwards = true,
.crowning = CROWNED_AT_END,
.compulsory = ANY_CAPTURE,

// As in CheckerBoard's matches.
.draws = {.king_moves = 40},

.database_name = "checkers",
.capture_sign = "x",
.numbers_squares = true,
.game_type = 21,
.words = "english|british|american|английск*|американск*|чекерс*",
