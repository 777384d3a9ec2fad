// Report callbacks that check the form of what they hear, and keep the latest.
#pragma once

#include "host.h"

typedef struct {
    atomic_int count; // of reports that are not notices
    atomic_int rich_count;
    atomic_int notice_count;
    atomic_int depth;
    int score;
    int speed;
    int line_count;
    char score_text[256];
    char lines[32][256];
    char current[256];
    char notices[4096]; // as many as fit, a line each
    DWORD thread;       // of the latest callback

    void (*on_report)(void); // each is called from inside the callback, unless it is NULL
    void (*on_notice)(void);
} Heard;

extern Heard heard;

void __stdcall record_plain(int score, int depth, int speed, char *pv, char *current);
void __stdcall record_rich(char *score, char *depth, char *speed, char **lines, char *current);

// Checks that the line is legal from the position, and returns its length.
int legal_length(const char *line, Position position);

// Analyses on this thread until a report of this depth, or of a decided score.
void analyse_to(int depth);

// A search on a thread of its own, as a host with a window runs it.
typedef struct {
    Thread *thread;
    bool thinks;
    DWORD id;
    MoveText move;
    Micros returned_at;
    atomic_bool has_returned;
} Worker;

// Each returns once the search has reported.
void begin_thinking(Worker *worker);
void begin_analysis(Worker *worker);
void await(Worker *worker);

// For `heard.on_report`, and any other hook.
void stop(void);

// From the call of EI_Stop to the return of an EI_Think in the middlegame.
typedef struct {
    Micros latency;
    Millis spent; // the waits must be metered
} StopCost;

StopCost stop_cost(void);
