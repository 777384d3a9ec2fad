.number = 3,
.title = N_("giveaway draughts"),
.short_title = N_("Giveaway"),

.crowning = CROWNED_AT_ONCE,
.compulsory = ANY_CAPTURE,
.no_move_wins = true,

// Russian draughts' limits, by our own decision.
.draws = {.king_moves = 15, .three_kings = true, .long_endings = true, .five_moves = true},

.database_name = "russianlosers",
.capture_sign = ":",
.game_type = 25,
.variant_tag = "Giveaway",
.words = "anti*|give away|losing|loser*|suicid*|miser*|misère|reverse*|inverse*|обратн*",
.sure_words = "giveaway|give-away|antidraughts|anticheckers|poddavki|russianlosers|"
              "поддавк*|поддавок|піддавк*|антишашк*|антишашек|perde-ganha|ganha-perde",
