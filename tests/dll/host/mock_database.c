// The values and the layout are spelled out here, apart from the DLL's header, on purpose.
#include "mock_database.h"

#include "embedded.h"

Mock mocks[2];

static int answer(Mock *mock, const Position *position) {
    static const int VALUES[] = {[OUTCOME_LOSS] = -10000,
                                 [OUTCOME_DRAW] = 0,
                                 [OUTCOME_WIN] = 10000,
                                 [OUTCOME_UNKNOWN] = 32000};
    const Position other_to_move =
        position_of(tested_game, position->pieces, opponent_of(position->turn));
    CHECK(mock->thread == 0 || mock->thread == GetCurrentThreadId());
    CHECK(!mock->skips_captures || !(must_capture(position) || must_capture(&other_to_move)));
    mock->probes++;
    if (mock->on_probe != NULL) {
        mock->on_probe();
    }
    if (mock->delay_ms > 0) {
        sleep_millis(mock->delay_ms);
    }
    const Position turned = position->turn == WHITE ? *position : position_turned(position);
    const Outcome outcome =
        piece_count(position) > mock->pieces ? OUTCOME_UNKNOWN : mock->truth(&turned);
    mock->answers += outcome != OUTCOME_UNKNOWN;
    return mock->junk != 0 ? mock->junk : VALUES[outcome];
}

static int answer_string(Mock *mock, const char *string) {
    CHECK(strlen(string) == 33);
    const Position position = position_named(string);
    return answer(mock, &position);
}

static int __stdcall ask_first(char *position) { return answer_string(&mocks[0], position); }
static int __stdcall ask_second(char *position) { return answer_string(&mocks[1], position); }

PF_Probe mock_function(const Mock *mock) { return mock == &mocks[0] ? ask_first : ask_second; }

static unsigned __stdcall load_base(Mock *mock, const char *game) {
    CHECK(strcmp(game, RULES[tested_game].database_name) == 0);
    mock->loads++;
    if (mock->on_load != NULL) {
        mock->on_load();
    }
    return (unsigned)mock->pieces;
}

static const char *__stdcall get_base_type(const Mock *mock) {
    static char type[32];
    snprintf(type, sizeof type, "%s%s", RULES[tested_game].database_name,
             mock->skips_captures ? "-nocaptures" : "");
    return type;
}

static int __stdcall get_result(Mock *mock, const unsigned char squares[32], unsigned flags) {
    CHECK(mock->loads > 0 && flags <= 1);
    Placement pieces = {0};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const int code = squares[square];
        CHECK(code == 4 || code == 1 || code == 2 || code == 9 || code == 10);
        pieces.by_side[WHITE] |= (code & 1) != 0 ? set_of((Square)square) : 0;
        pieces.by_side[BLACK] |= (code & 2) != 0 ? set_of((Square)square) : 0;
        pieces.kings |= (code & 8) != 0 ? set_of((Square)square) : 0;
    }
    const Position position = position_of(tested_game, pieces, WHITE);
    CHECK(piece_count(&position) <= mock->pieces);
    return answer(mock, &position);
}

static void wrong_slot(void) { FAIL_SCENARIO("the wrong entry of EdAccess was called"); }

EdAccess *mock_object(Mock *mock) {
    typedef void (*Entry)(void);
    static const Entry TABLE[10] = {
        (Entry)load_base, (Entry)get_base_type, wrong_slot, wrong_slot, (Entry)get_result,
        wrong_slot,       wrong_slot,           wrong_slot, wrong_slot, wrong_slot,
    };
    mock->table = TABLE;
    return (EdAccess *)mock;
}

void offer(Mock *mock, Export through) {
    if (through == THROUGH_OBJECT) {
        dll.EI_EGDB(mock == NULL ? NULL : mock_object(mock));
    } else {
        dll.EX_EGDB(mock == NULL ? NULL : mock_function(mock));
    }
}

Outcome always_drawn(const Position *position) {
    (void)position;
    return OUTCOME_DRAW;
}

static Endings endings;

int open_true_tables(const char *folder) {
    endings.builtin = embedded_assets().of[RUSSIAN].builtin_table;
    endings.tables = tables_open((ByteSpan){0}, folder_reader(RUSSIAN, folder), (size_t)64 << 20,
                                 (Interruption){0});
    return tables_pieces(endings.tables);
}

Outcome true_outcome(const Position *position) {
    Prober prober = prober_start(&endings, false, INT64_MAX);
    return prober_ask(&prober, position, PROBE_INSISTENT).outcome;
}
