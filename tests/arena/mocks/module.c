// A mock Kallisto module. It reports its clock as the score and its increment as the depth, and
// analyses at a thousand nodes a second for each megabyte.
#include <stdatomic.h>

#include "base/platform.h"
#include "notation/kallisto.h"
#include "tricks.h"

#define EXPORT(type, name, ...)                                                                    \
    __declspec(dllexport) type __stdcall name(__VA_ARGS__);                                        \
    type __stdcall name(__VA_ARGS__)

typedef void(__stdcall *SearchInfo)(int score, int depth, int speed, const char *line,
                                    const char *current);

static struct {
    SearchInfo report;
    int megabytes;
    int clock;
    int increment;
    Trick trick;
    Position position;
    MoveText move;
    atomic_bool is_stopped;
} mock;

EXPORT(const char *, EI_GetName, void) { return "Mock module"; }
EXPORT(void, EX_SetEasyLevel, int level) { mock.trick = (Trick)level; }
EXPORT(void, EI_NewGame, void) { mock.position = position_start(RUSSIAN); }
EXPORT(void, EI_Stop, void) { mock.is_stopped = true; }

EXPORT(void, EI_Initialization, SearchInfo report, int megabytes) {
    mock.report = report;
    mock.megabytes = megabytes;
}

EXPORT(void, EI_SetupBoard, const char *position) {
    parse_kallisto_position(RUSSIAN, position, &mock.position, NULL);
}

EXPORT(void, EI_MakeMove, const char *string) {
    Move move;
    if (!parse_kallisto_move(string, &mock.position, &move, NULL)) {
        __builtin_trap();
    }
    position_play(&mock.position, move);
}

EXPORT(void, EI_SetTimeControl, int minutes, int increment) {
    (void)minutes;
    mock.increment = increment;
}

EXPORT(void, EI_SetTime, int own, int other) {
    (void)other;
    mock.clock = own;
}

EXPORT(const char *, EI_Think, void) {
    mock.move = play_trick(mock.trick, &mock.position);
    mock.report(mock.clock, mock.increment, 0, mock.move.text, "");
    return mock.move.text;
}

EXPORT(void, EI_Analyse, void) {
    mock.report(0, 7, mock.megabytes, "c3d4", "");
    while (!atomic_exchange(&mock.is_stopped, false)) {
        sleep_millis(1);
    }
}
