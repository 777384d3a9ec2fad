// What `annotate` and `exercises` share: an engine for each thread, and a PDN and an HTML output.
#pragma once

#include "common/jobs.h"
#include "ganymede/output.h"
#include "ganymede/review/game_file.h"
#include "review/words.h"

enum { MAX_ENGINES = 256 };

typedef struct {
    // From the flags. The texts may be NULL.
    const char *pdn_path;
    const char *html_path;
    const char *seconds;
    const char *language; // once started: "en", "ru", or "" if none was asked for
    int64_t nodes;
    int64_t threads;
    bool wants_numbers;
    Variant variant; // of the games whose tags name none
    FlagValues settings;

    Limits budget;
    Engine *engines[MAX_ENGINES];
    JobQueue queue;
    Output pdn;
    Output html;
    Error write_error; // empty until an output fails
} Batch;

Batch batch_with_defaults(void);
Flag threads_flag(Batch *batch);

// Checks the flags and makes the engines. Complains of a mistake and exits.
void batch_start(Batch *batch, int64_t usual_nodes, const char *html_example);

// Frees the engines, and gives the program's status.
int batch_finish(Batch *batch, bool is_done);

Language batch_language(const Batch *batch);
Analyst batch_analyst(const Batch *batch, int thread);

// Closing complains of any output that has failed, so it follows even a failure to open.
bool batch_open_outputs(Batch *batch);
bool batch_close_outputs(Batch *batch);

// Complains if an output is this file.
bool batch_spares_input(const Batch *batch, const GameFile *input);
