// The strings that hosts send, good and bad.
#include "scenarios.h"

static void check_refused(const char *string) {
    const int before = heard.notice_count;
    dll.EI_MakeMove(string);
    dll.EI_SetupBoard(string);
    CHECK(strcmp(dll.EI_PonderHit(string), "") == 0);
    CHECK(heard.notice_count == before + 3);
}

static void bad_strings_change_nothing_and_are_explained(void) {
    static const char *const BAD[] = {
        NULL,     "",         " ",         "a3",       "a3a3",     "b6a5",      "a3c5",
        "a3:b4:", "z9z9",     "%s%s%n",    "\xFF\xFE", "a3b4a3b4", (START "w"), "bbbbbbbbbbbb",
        "\r\n",   "a3:b4:c5", "a3b4 g3h4",
    };
    enum { MEGABYTE = 1 << 20 };
    static char huge[MEGABYTE + 1];
    start();
    set_up(MIDDLEGAME);
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        check_refused(BAD[i]);
    }
    CHECK(strstr(heard.notices, "move \"b6a5\" is illegal") != NULL);
    for (const char *filler = "w a:\x80"; *filler != '\0'; filler++) {
        memset(huge, *filler, MEGABYTE);
        check_refused(huge);
    }
    Random random = random_seeded(3);
    for (int i = 0; i < 200; i++) {
        char garbled[] = MIDDLEGAME;
        garbled[random_below(&random, 33)] = (char)(128 + random_below(&random, 128));
        check_refused(garbled + random_below(&random, 2));
    }
    check_board();
}

static void notices_wait_for_a_callback(void) {
    load(NULL);
    dll.EI_MakeMove("e1e2");
    dll.EI_Initialization(NULL, 1);
    dll.EI_SetSearchInfoEx(record_rich);
    think(1);
    CHECK(heard.notice_count == 1 && strstr(heard.notices, "e1e2") != NULL);
}

static void send_nonsense(void) { dll.EI_MakeMove("nonsense"); }

static void a_notice_may_be_answered_with_more_nonsense(void) {
    start();
    heard.on_notice = send_nonsense;
    send_nonsense();
    CHECK(heard.notice_count > 0);
    check_board();
}

static void plays_in_absurd_positions(void) {
    static const char *const ABSURD[] = {
        "BBBBBBBBBB............WWWWWWWWWWw", "WWWWWWWWWWWWWWWWWWWW...........bw",
        "wwww........................bbbbw", "wwww....b..............w....bbbbb",
        "W...............................w", "....bbb..bbb.bbb.bbb.bbbW.......w",
        ".....bbbbbb..bbbbbb..bbbbbb.W...w", "wwwwwwwwwwwwwwwwwwwwwwwwwwww....w",
    };
    start();
    for (int i = 0; i < COUNT_OF(ABSURD); i++) {
        set_up(ABSURD[i]);
        if (has_legal_move(&board)) {
            think(300);
        }
        check_board();
    }
    Random random = random_seeded(4);
    for (int pieces = 1; pieces <= SQUARE_COUNT; pieces++) {
        const Position position = any_position(&random, pieces, pieces % 3 * 50);
        set_up(kallisto_position(&position).text);
        check_board();
    }
    CHECK(heard.notice_count == 0);
}

static bool has_word(const char *words, const char *word) {
    for (const char *at = strstr(words, word); at != NULL; at = strstr(at + 1, word)) {
        if ((at == words || at[-1] == ' ') && strchr(" ", at[strlen(word)]) != NULL) {
            return true;
        }
    }
    return false;
}

static void check_spellings(const char *position, const char *spellings) {
    set_up(position);
    dll.EI_SetTime(1, 1);
    const char *ours = dll.EI_Think();
    CHECK(ours[0] == '\0' ? spellings[0] == '\0' : has_word(spellings, ours));
    MoveText word;
    for (int length = 0; sscanf(spellings, "%63s%n", word.text, &length) == 1;
         spellings += length) {
        set_up(position);
        play(word.text);
        CHECK(heard.notice_count == 0);
        check_board();
    }
}

static void takes_a_ring_of_captures_either_way_round(void) {
    start();
    const bool needs_king = RULES[tested_game].men_capture_forwards;
    check_spellings(needs_king ? "b................bb......bb...W.w"
                               : "b................bb......bb...w.w",
                    "e1:d2:d4:f4:f2:e1 e1:f2:f4:d4:d2:e1");
}

static bool takes(const char *position, const char *move) {
    const int notices = heard.notice_count;
    set_up(position);
    dll.EI_MakeMove(move);
    return heard.notice_count == notices;
}

static void plays_by_its_own_rules(void) {
    start();
    // As a king, b6 would have to go on over f6. And h4 takes fewer than a3 would.
    const Rules *rules = &RULES[tested_game];
    CHECK(takes(".....b..w.b.....................w", "b6:c7:d8") ==
          (rules->crowning == CROWNED_AT_END));
    CHECK(takes(".........b.....bb..ww...........w", "h4:g5:f6") ==
          (rules->compulsory == ANY_CAPTURE));
}

// Each line of the file has a position, and then every spelling of each of its moves.
void takes_every_spelling_in(void) {
    FILE *file = scenario_argument != NULL ? file_open(scenario_argument, "r") : NULL;
    CHECK(file != NULL);
    start();
    char row[4096];
    char position[64];
    int rows = 0;
    for (; fgets(row, sizeof row, file) != NULL; rows++) {
        char spellings[4096] = "";
        CHECK(sscanf(row, "%63s %4095[^\n]", position, spellings) >= 1);
        check_spellings(position, spellings);
        show_progress();
    }
    CHECK(rows > 0 && fclose(file) == 0);
}

const Scenario INPUT_SCENARIOS[] = {
    SCENARIO(bad_strings_change_nothing_and_are_explained),
    SCENARIO(notices_wait_for_a_callback),
    SCENARIO(a_notice_may_be_answered_with_more_nonsense),
    SCENARIO(plays_in_absurd_positions),
    SCENARIO(plays_by_its_own_rules),
    SCENARIO(takes_a_ring_of_captures_either_way_round),
    {0},
};
