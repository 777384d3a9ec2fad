// The process that holds one module, so that whatever the module does costs one game at most.
// Each request is a line of a word, two numbers and a text, and is answered by one line:
//
//     load MEGABYTES LEVEL PATH         ready NAME, or why not
//     game MINUTES INCREMENT [POSITION] ready
//     think OWN OTHER [THEIR_MOVE]      MICROSECONDS DEPTH SCORE NODES_A_SECOND MOVE
//     analyse MILLISECONDS DEPTH        the same, with the time to that depth, or for 0 that from
//                                       EI_Stop to the return
#include <inttypes.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "arena/commands.h"
#include "arena/players/player.h"
#include "base/numbers.h"
#include "base/platform_windows.h"
#include "common/command.h"

typedef void(__stdcall *SearchInfo)(int score, int depth, int speed, const char *line,
                                    const char *current);

typedef struct {
    char *(__stdcall *get_name)(void);
    void(__stdcall *initialise)(SearchInfo info, int megabytes);
    void(__stdcall *new_game)(void);
    void(__stdcall *set_up_board)(char *position);
    void(__stdcall *make_move)(char *move);
    void(__stdcall *set_time_control)(int minutes, int increment);
    void(__stdcall *set_time)(int own, int other);
    char *(__stdcall *think)(void);
    void(__stdcall *analyse)(void);
    void(__stdcall *stop)(void);
    void(__stdcall *set_level)(int level);
    void(__stdcall *leave)(void);
} Module;

// An export's name, and where it goes in a Module.
static const struct {
    const char *name;
    size_t offset;
} REQUIRED_EXPORTS[] = {
    {"EI_GetName", offsetof(Module, get_name)},
    {"EI_Initialization", offsetof(Module, initialise)},
    {"EI_NewGame", offsetof(Module, new_game)},
    {"EI_SetupBoard", offsetof(Module, set_up_board)},
    {"EI_MakeMove", offsetof(Module, make_move)},
    {"EI_SetTimeControl", offsetof(Module, set_time_control)},
    {"EI_SetTime", offsetof(Module, set_time)},
    {"EI_Think", offsetof(Module, think)},
    {"EI_Analyse", offsetof(Module, analyse)},
    {"EI_Stop", offsetof(Module, stop)},
};

typedef struct {
    char word[16];
    int numbers[2];
    char text[LINE_SIZE];
} Request;

// The format's callback has no context.
static SearchStats reported;
static Error remark; // the first report that was of no search

static int wanted_depth; // or 0
static Micros depth_reached;
static HANDLE has_reached_depth;

// Modules leave at zero what a report is not about.
static void __stdcall on_report(int score, int depth, int speed, const char *line,
                                const char *current) {
    (void)current;
    const bool has_line = line != NULL && line[0] != '\0';
    if (depth > 0) {
        reported.depth = depth;
        reported.score = has_line ? score : reported.score;
    } else if (has_line && remark.text[0] == '\0') {
        error_set(&remark, "%s", line);
    }
    if (wanted_depth > 0 && depth >= wanted_depth) {
        wanted_depth = 0;
        depth_reached = clock_micros();
        SetEvent(has_reached_depth);
    }
    if (speed > 0) {
        reported.nodes_per_second = speed * INT64_C(1000);
    }
}

static bool bind_export(HMODULE library, const char *name, Module *module, size_t offset) {
    FARPROC address = GetProcAddress(library, name);
    memcpy((char *)module + offset, &address, sizeof address);
    return address != NULL;
}

static bool bind_exports(Module *module, const char *path, Error *error) {
    wchar_t given[PATH_SIZE];
    wchar_t full[PATH_SIZE] = {0};
    widen(path, given);
    GetFullPathNameW(given, PATH_SIZE, full, NULL);
    if (GetFileAttributesW(full) == INVALID_FILE_ATTRIBUTES) {
        return FAIL(error, "does not exist");
    }
    HMODULE library = LoadLibraryExW(full, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (library == NULL) {
        return FAIL(error, "does not load as a %d-bit DLL: Windows error %lu",
                    (int)sizeof(void *) * 8, GetLastError());
    }
    for (int i = 0; i < COUNT_OF(REQUIRED_EXPORTS); i++) {
        if (!bind_export(library, REQUIRED_EXPORTS[i].name, module, REQUIRED_EXPORTS[i].offset)) {
            return FAIL(error, "is not a Kallisto module: it lacks %s", REQUIRED_EXPORTS[i].name);
        }
    }
    bind_export(library, "EX_SetEasyLevel", module, offsetof(Module, set_level));
    if (!bind_export(library, "EI_OnExit", module, offsetof(Module, leave))) {
        bind_export(library, "EI_Exit", module, offsetof(Module, leave));
    }
    return true;
}

static Excerpt one_line_of(const char *string) { return excerpt_of(string != NULL ? string : ""); }

static bool load(Module *module, const Request *request, Error *error) {
    const int level = request->numbers[1];
    if (!bind_exports(module, request->text, error)) {
        return false;
    }
    if (level > 0 && module->set_level == NULL) {
        return FAIL(error, "has no levels: it lacks EX_SetEasyLevel");
    }
    module->initialise(on_report, request->numbers[0]);
    if (level != NOT_SET && module->set_level != NULL) {
        module->set_level(level);
    }
    return remark.text[0] == '\0' || !is_ganymede(one_line_of(module->get_name()).text) ||
           FAIL(error, "says: %s", remark.text);
}

static void begin_game(const Module *module, Request *request) {
    module->new_game();
    if (request->text[0] != '\0') {
        module->set_up_board(request->text);
    }
    module->set_time_control(request->numbers[0], request->numbers[1]);
}

static void print_search(FILE *answers, Micros time, const char *move) {
    fprintf(answers, "%" PRId64 " %d %d %" PRId64 " %s\n", time, reported.depth, reported.score,
            reported.nodes_per_second, one_line_of(move).text);
}

static void think(const Module *module, Request *request, FILE *answers) {
    if (request->text[0] != '\0') {
        module->make_move(request->text);
    }
    module->set_time(request->numbers[0], request->numbers[1]);
    const Micros started = clock_micros();
    const char *move = module->think();
    print_search(answers, clock_micros() - started, move);
}

typedef struct {
    const Module *module;
    int span;
    Micros stopped;
} StopTimer;

static void stop_in_time(void *argument) {
    StopTimer *timer = argument;
    WaitForSingleObject(has_reached_depth, (DWORD)timer->span);
    timer->stopped = clock_micros();
    timer->module->stop();
}

static void analyse(const Module *module, const Request *request, FILE *answers) {
    StopTimer timer = {.module = module, .span = request->numbers[0]};
    wanted_depth = request->numbers[1];
    has_reached_depth = CreateEventW(NULL, TRUE, FALSE, NULL);
    const Micros started = depth_reached = clock_micros();
    Thread *thread = has_reached_depth != NULL ? thread_start(stop_in_time, &timer) : NULL;
    if (thread == NULL) {
        exit(EXIT_FAILURE);
    }
    module->analyse();
    const Micros returned = clock_micros();
    thread_join(thread);
    CloseHandle(has_reached_depth);
    wanted_depth = 0;
    const Micros time =
        request->numbers[1] > 0 ? depth_reached - started : returned - timer.stopped;
    print_search(answers, max_int64(time, 0), NULL);
}

static bool read_request(FILE *requests, Request *request) {
    char line[LINE_SIZE];
    *request = (Request){0};
    return fgets(line, sizeof line, requests) != NULL &&
           sscanf(line, "%15s %d %d %4095[^\r\n]", request->word, &request->numbers[0],
                  &request->numbers[1], request->text) >= 3;
}

static void serve(const Module *module, FILE *requests, FILE *answers) {
    Request request;
    while (fflush(answers) == 0 && read_request(requests, &request)) {
        reported = (SearchStats){0};
        if (strcmp(request.word, "game") == 0) {
            begin_game(module, &request);
            fputs("ready\n", answers);
        } else if (strcmp(request.word, "think") == 0) {
            think(module, &request, answers);
        } else {
            analyse(module, &request, answers);
        }
    }
    if (module->leave != NULL) {
        module->leave();
    }
}

// Keeps a standard stream for ourselves, and leaves the module the null device in its place.
static FILE *take_stream(FILE *stream, DWORD standard_handle, const char *mode) {
    FILE *own = _fdopen(_dup(_fileno(stream)), mode);
    if (own == NULL || freopen("NUL", mode, stream) == NULL) {
        exit(EXIT_FAILURE);
    }
    setvbuf(stream, NULL, _IOFBF, BUFSIZ); // or each character would cost the module a system call
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    SetStdHandle(standard_handle, (HANDLE)_get_osfhandle(_fileno(stream)));
    return own;
}

static LONG WINAPI end_at_once(EXCEPTION_POINTERS *exception) {
    TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

int run_host(int argc, char **argv) {
    const Syntax syntax = {"arena host", "The other commands start this, once for each module.",
                           NULL, 0, 0};
    read_arguments(&syntax, argc, argv);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    SetUnhandledExceptionFilter(end_at_once);
    FILE *requests = take_stream(stdin, STD_INPUT_HANDLE, "r");
    FILE *answers = take_stream(stdout, STD_OUTPUT_HANDLE, "w");

    Module module = {0};
    Request request;
    Error error = {"was not named"};
    if (read_request(requests, &request) && load(&module, &request, &error)) {
        fprintf(answers, "ready %s\n", one_line_of(module.get_name()).text);
        serve(&module, requests, answers);
    } else {
        fprintf(answers, "%s\n", error.text);
    }
    fclose(requests);
    return fclose(answers) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
