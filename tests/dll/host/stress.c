// Seeded random calls from several threads and from inside callbacks.
//
// In every other round one thread alone changes the board, so that each move can be checked.
// In the rest all of them do, and the DLL must still play a legal game afterwards.
#include "mock_database.h"
#include "notation/square_text.h"
#include "scenarios.h"

enum { THREADS = 3, CALLS_PER_TURN = 100 };

typedef struct {
    Random random;
    bool changes_board;
    bool knows_board; // no other thread changes it
} Caller;

static atomic_int calls;
static atomic_int checked_moves;
static atomic_int busy_callers;

static int any_number(Random *random) {
    static const int NUMBERS[] = {0, 1, 2, 5, 9, 10, 30, -1, INT32_MAX, INT32_MIN};
    return NUMBERS[random_below(random, COUNT_OF(NUMBERS))];
}

static void call_from_callback(void);

static void __stdcall on_plain(int score, int depth, int speed, char *pv, char *current) {
    CHECK(score >= -32767 && score <= 32767 && depth >= 0 && speed >= 0);
    CHECK(strlen(pv) < 256 && strlen(current) < 256);
    call_from_callback();
}

static void __stdcall on_rich(char *score, char *depth, char *speed, char **lines, char *current) {
    CHECK(strlen(score) < 256 && strlen(depth) < 256 && strlen(speed) < 256);
    CHECK(lines[0][0] != '\0' && strlen(current) < 256);
    call_from_callback();
}

static void call_without_searching(Random *random) {
    Mock *mock = random_below(random, 3) == 0 ? NULL : &mocks[random_below(random, 2)];
    calls++;
    switch (random_below(random, 12)) {
    case 0:
        dll.EI_Initialization(mock == NULL ? NULL : on_plain, 1 + random_below(random, 2));
        break;
    case 1:
        dll.EI_SetSearchInfoEx(mock == NULL ? NULL : on_rich);
        break;
    case 2:
        dll.EI_SetTimeControl(any_number(random), any_number(random));
        break;
    case 3:
        dll.EI_SetTime(any_number(random), any_number(random));
        break;
    case 4:
        dll.EX_SetEasyLevel(any_number(random));
        break;
    case 5:
        offer(mock, (Export)random_below(random, 2));
        break;
    case 6:
        dll.EI_Ponder();
        break;
    case 7:
        dll.EI_MakeMove(mock == NULL ? NULL : "a1:\x80");
        break;
    case 8:
        dll.EI_SetupBoard(mock == NULL ? NULL : "bbbbwwww");
        break;
    case 9:
        CHECK(dll.EI_GetName() != NULL);
        break;
    case 10:
        (mock == NULL ? dll.EI_Exit : dll.EI_Stop)();
        break;
    default:
        (mock == NULL ? dll.EI_OnExit : dll.EI_Stop)();
    }
}

static void call_from_callback(void) {
    static atomic_uint callbacks;
    Random random = random_seeded(callbacks++);
    if (random_below(&random, 4) == 0) {
        call_without_searching(&random);
    }
}

// A move that is often legal, for a thread that does not know the board.
static MoveText guess_move(Random *random) {
    const Position position = any_position(random, 8, 0);
    MoveList list;
    generate_quiet_moves(&position, &list);
    return list.count == 0 ? (MoveText){""} : kallisto_move(&position, list.moves[0]);
}

static void take_answer(const Caller *caller, const char *move) {
    CHECK(move != NULL && (move[0] == '\0' || square_named(move) != NO_SQUARE));
    if (caller->knows_board && move[0] != '\0') {
        accept_move(move);
        checked_moves++;
    }
}

static void change_board(Caller *caller) {
    Random *random = &caller->random;
    const int choice = random_below(random, 10);
    calls++;
    if (choice == 0 || (caller->knows_board && !has_legal_move(&board))) {
        const bool is_new_game = random_below(random, 3) == 0;
        const Position position = is_new_game
                                      ? position_start(tested_game)
                                      : any_position(random, 2 + random_below(random, 20), 30);
        is_new_game ? dll.EI_NewGame() : dll.EI_SetupBoard(kallisto_position(&position).text);
        if (caller->knows_board) {
            board = position;
        }
    } else if (choice < 4) {
        take_answer(caller, dll.EI_Think());
    } else {
        const MoveText move = caller->knows_board ? any_move(random) : guess_move(random);
        if (caller->knows_board) {
            accept_move(move.text);
        }
        choice == 4 ? take_answer(caller, dll.EI_PonderHit(move.text)) : dll.EI_MakeMove(move.text);
    }
}

static void make_calls(void *argument) {
    Caller *caller = argument;
    for (int i = 0; i < CALLS_PER_TURN; i++) {
        const int choice = random_below(&caller->random, 20);
        if (choice == 0) {
            calls++;
            dll.EI_Analyse();
        } else if (choice < 10 && caller->changes_board) {
            change_board(caller);
        } else {
            call_without_searching(&caller->random);
        }
    }
    busy_callers--;
}

static void run_round(int round) {
    Caller callers[THREADS];
    Thread *threads[THREADS];
    set_up(START);
    busy_callers = THREADS;
    for (int i = 0; i < THREADS; i++) {
        const bool is_owner = round % 2 == 0 && i == 0;
        callers[i] = (Caller){.random = random_seeded((uint64_t)round * THREADS + i),
                              .changes_board = is_owner || round % 2 == 1,
                              .knows_board = is_owner};
        CHECK((threads[i] = thread_start(make_calls, &callers[i])) != NULL);
    }
    while (busy_callers > 0) {
        Sleep(2);
        dll.EI_Stop();
    }
    for (int i = 0; i < THREADS; i++) {
        thread_join(threads[i]);
    }
    dll.EI_Exit();
    if (round % 2 == 1) {
        set_up(MIDDLEGAME);
    }
    check_board();
}

// The argument is the number of calls.
static void survives_random_calls(void) {
    load(install("stress", "Threads = 2\nLines = 2\nMemory = 2"));
    mocks[0] = mocks[1] =
        (Mock){.truth = always_drawn, .pieces = 6, .on_probe = call_from_callback};
    const int wanted = scenario_number(1500);
    for (int round = 0; calls < wanted || round < 2 || checked_moves == 0; round++) {
        run_round(round);
        show_progress();
    }
    unload();
    fprintf(stderr, "%d calls, %d moves checked among them\n", calls, checked_moves);
}

const Scenario STRESS_SCENARIOS[] = {SCENARIO(survives_random_calls), {0}};
