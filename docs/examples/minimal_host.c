// The least that a Kallisto host does: load a module, play 1. c3-d4, and print the reply.
#include <stdio.h>
#include <windows.h>

typedef void(__stdcall *Report)(int score, int depth, int speed, char *pv, char *current);
typedef void(__stdcall *Initialization)(Report report, int megabytes);
typedef void(__stdcall *MakeMove)(const char *move);
typedef void(__stdcall *SetTime)(int own_ms, int opponent_ms);
typedef char *(__stdcall *Think)(void);
typedef void(__stdcall *Action)(void);

#define CALL(type, name) ((type)(void (*)(void))GetProcAddress(module, name))

static void __stdcall report(int score, int depth, int speed, char *pv, char *current) {
    printf("depth %d, score %d, %d kN/s, at %s: %s\n", depth, score, speed, current, pv);
}

int main(int count, char **arguments) {
    HMODULE module = LoadLibraryA(count > 1 ? arguments[1] : "Ganymede.dll");
    if (module == NULL) {
        fprintf(stderr, "cannot load the module: error %lu\n", GetLastError());
        return 1;
    }
    CALL(Initialization, "EI_Initialization")(report, 64);
    CALL(Action, "EI_NewGame")();
    CALL(MakeMove, "EI_MakeMove")("c3d4");
    CALL(SetTime, "EI_SetTime")(3000, 3000);
    printf("reply %s\n", CALL(Think, "EI_Think")());
    CALL(Action, "EI_OnExit")();
    FreeLibrary(module);
    return 0;
}
