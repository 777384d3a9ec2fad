#include "host.h"

#include <malloc.h>
#include <stdlib.h>

#include "reports.h"

#define DLL_NAME game_file(sizeof(void *) == 4 ? ".dll" : "64.dll")

Variant tested_game;
Dll dll;
Position board;

static _Atomic(DWORD) last_progress;

void show_progress(void) { last_progress = GetTickCount(); }

Millis millis_since_progress(void) {
    const DWORD last = last_progress;
    return GetTickCount() - last;
}

void fail_scenario(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\n");
    fflush(stderr);
    va_end(arguments);
    _Exit(EXIT_FAILURE);
}

void run_on_small_stack(void (*function)(void)) {
    enum { LEFT = 256 * 1024 };
    MEMORY_BASIC_INFORMATION stack = {0};
    CHECK(VirtualQuery(&stack, &stack, sizeof stack) != 0);
    volatile char *used = alloca((uintptr_t)&stack - (uintptr_t)stack.AllocationBase - LEFT);
    function();
    used[0] = 0;
}

typedef struct {
    wchar_t text[PATH_SIZE];
} WidePath;

static WidePath wide(const char *path) {
    WidePath result;
    CHECK(MultiByteToWideChar(CP_UTF8, 0, path, -1, result.text, PATH_SIZE) > 0);
    return result;
}

const char *path_in(const char *folder, const char *name) {
    static char path[PATH_SIZE];
    Text text = text_in(path, sizeof path);
    text_print(&text, "%s%s", folder, name);
    return path;
}

const char *game_file(const char *ending) {
    static char name[256];
    snprintf(name, sizeof name, "Ganymede%s%s", RULES[tested_game].file_suffix, ending);
    return name;
}

// This program is built into a folder below the DLL's.
static WidePath built_dll(void) {
    WidePath path;
    CHECK(GetModuleFileNameW(NULL, path.text, PATH_SIZE / 2) > 0);
    *wcsrchr(path.text, L'\\') = L'\0';
    wchar_t *name = wcsrchr(path.text, L'\\') + 1;
    CHECK(MultiByteToWideChar(CP_UTF8, 0, DLL_NAME, -1, name, PATH_SIZE / 2) > 0);
    return path;
}

#define FIND(name)                                                                                 \
    dll.name = (__typeof__(dll.name))(void (*)(void))GetProcAddress(dll.image, #name);             \
    CHECK(dll.name != NULL)

void load(const char *folder) {
    const WidePath path = folder == NULL ? built_dll() : wide(path_in(folder, DLL_NAME));
    dll.image = LoadLibraryW(path.text);
    CHECK(dll.image != NULL);
    FIND(EI_GetName);
    FIND(EI_Initialization);
    FIND(EI_SetSearchInfoEx);
    FIND(EI_OnExit);
    FIND(EI_Exit);
    FIND(EI_NewGame);
    FIND(EI_SetupBoard);
    FIND(EI_MakeMove);
    FIND(EI_SetTimeControl);
    FIND(EI_SetTime);
    FIND(EX_SetEasyLevel);
    FIND(EI_Think);
    FIND(EI_Analyse);
    FIND(EI_Ponder);
    FIND(EI_PonderHit);
    FIND(EI_Stop);
    FIND(EI_EGDB);
    FIND(EX_EGDB);
    FIND(getmove);
    board = position_start(tested_game);
}

void start(void) {
    load(NULL);
    dll.EI_Initialization(record_plain, 4);
}

void unload(void) { CHECK(FreeLibrary(dll.image)); }

bool is_loaded(void) { return GetModuleHandleA(DLL_NAME) != NULL; }

const char *install(const char *folder_name, const char *settings) {
    static char folders[8][PATH_SIZE];
    static int used;
    CHECK(used < COUNT_OF(folders));
    char *folder = folders[used++];
    snprintf(folder, PATH_SIZE, ".\\%s\\", folder_name);
    CHECK(folder_create(folder));
    CHECK(CopyFileW(built_dll().text, wide(path_in(folder, DLL_NAME)).text, FALSE));
    if (settings != NULL) {
        FILE *file = file_open(path_in(folder, game_file(".ini")), "wb");
        CHECK(file != NULL && fputs(settings, file) >= 0 && fclose(file) == 0);
    }
    return folder;
}

int file_count(const char *folder) {
    WIN32_FIND_DATAW file;
    HANDLE listing = FindFirstFileW(wide(path_in(folder, "*")).text, &file);
    CHECK(listing != INVALID_HANDLE_VALUE); // NOLINT(performance-no-int-to-ptr)
    int count = 0;
    do {
        count += file.cFileName[0] != L'.';
    } while (FindNextFileW(listing, &file));
    FindClose(listing);
    return count;
}

Position position_named(const char *kallisto) {
    Position position;
    CHECK(parse_kallisto_position(tested_game, kallisto, &position, NULL));
    return position;
}

void set_up(const char *position) {
    board = position_named(position);
    dll.EI_SetupBoard(position);
}

void accept_move(const char *move) {
    Move parsed;
    Error error;
    CHECK(move != NULL);
    if (!parse_kallisto_move(move, &board, &parsed, &error)) {
        FAIL_SCENARIO("%s", error.text);
    }
    position_play(&board, parsed);
}

void play(const char *move) {
    accept_move(move);
    dll.EI_MakeMove(move);
}

void think(int clock_ms) {
    dll.EI_SetTime(clock_ms, clock_ms);
    accept_move(dll.EI_Think());
}

void check_board(void) {
    enum { PLIES = 10 };
    for (int ply = 0; ply < PLIES; ply++) {
        if (!has_legal_move(&board)) {
            CHECK(strcmp(dll.EI_Think(), "") == 0);
            return;
        }
        think(1);
    }
}

MoveText any_move(Random *random) {
    MoveList list;
    generate_moves(&board, &list);
    CHECK(list.count > 0);
    return kallisto_move(&board, list.moves[random_below(random, list.count)]);
}

Position any_position(Random *random, int pieces, int king_percent) {
    Placement placed = {0};
    for (int count = 0; count < pieces;) {
        const SquareSet square = set_of((Square)random_below(random, SQUARE_COUNT));
        if (((placed.by_side[WHITE] | placed.by_side[BLACK]) & square) == 0) {
            placed.by_side[count++ % 2] |= square;
            placed.kings |= random_below(random, 100) < king_percent ? square : 0;
        }
    }
    return position_of(tested_game, placed, (Side)random_below(random, 2));
}
