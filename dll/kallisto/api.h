// The Kallisto module format, for both sides of it. docs/developers/module.md has the whole
// contract.
#pragma once

typedef void(__stdcall *PF_SearchInfo)(int score, int depth, int speed, char *pv, char *current);

// `lines` ends with an empty string.
typedef void(__stdcall *PF_SearchInfoEx)(char *score, char *depth, char *speed, char **lines,
                                         char *current);

// What a host's database answers, for the side to move.
enum { EGDB_DRAW = 0, EGDB_WIN = 10000, EGDB_LOSS = -10000, EGDB_UNKNOWN = 32000 };

typedef int(__stdcall *PF_Probe)(char *position);

// The squares of an EdAccess board, which runs from b8 to g1 with White to move.
enum { ED_WHITE = 1, ED_BLACK = 2, ED_EMPTY = 4, ED_KING = 8 };

typedef struct EdAccess EdAccess;

// Microsoft's compiler reverses a group of overloads, so this is not the order of the C++ header.
typedef struct {
    unsigned(__stdcall *load)(EdAccess *self, char *game);
    char *(__stdcall *get_base_type)(EdAccess *self);
    void (*other_overloads[2])(void);
    int(__stdcall *get_result)(EdAccess *self, unsigned char board[32], unsigned flags);
} EdAccessTable;

struct EdAccess {
    const EdAccessTable *table;
};

const char *__stdcall EI_GetName(void);
void __stdcall EI_Initialization(PF_SearchInfo info, int megabytes);
void __stdcall EI_SetSearchInfoEx(PF_SearchInfoEx info);
void __stdcall EI_OnExit(void);
void __stdcall EI_Exit(void);

void __stdcall EI_NewGame(void);
void __stdcall EI_SetupBoard(const char *position);
void __stdcall EI_MakeMove(const char *move);

void __stdcall EI_SetTimeControl(int minutes, int increment_ms);
void __stdcall EI_SetTime(int own_ms, int opponent_ms);
void __stdcall EX_SetEasyLevel(int level);

char *__stdcall EI_Think(void);
void __stdcall EI_Analyse(void);
void __stdcall EI_Ponder(void);
char *__stdcall EI_PonderHit(const char *move);
void __stdcall EI_Stop(void);

void __stdcall EI_EGDB(EdAccess *database);
void __stdcall EX_EGDB(PF_Probe probe);
