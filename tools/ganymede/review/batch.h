// What `annotate` and `exercises` share: the chosen games of some files, an engine for each thread,
// and a PDN and an HTML output.
#pragma once

#include "common/jobs.h"
#include "ganymede/arguments.h"
#include "ganymede/output.h"
#include "ganymede/review/game_file.h"
#include "ganymede/review/player_choice.h"
#include "review/review.h"

enum { MAX_ENGINES = 256 };

// Start with zeros.
typedef struct {
    // From the flags. The texts may be NULL.
    const char *pdn_path;
    const char *html_path;
    const char *game_list; // such as "3", "1,4-6" or "10-"
    FlagValues player_names;
    const char *seconds;
    const char *language_name;
    int64_t nodes;
    int64_t threads;
    bool wants_numbers;
    EngineChoice choice; // its variant is for the games whose tags name none

    Player player; // of no names without --player
    Language language;
    Limits budget;
    Engine *engines[MAX_ENGINES];
    JobQueue queue;
    Output pdn;
    Output html;
    Error write_error; // empty until an output fails

    Operands paths; // of the files that have a chosen game
    GameFile input;
    int64_t earlier_games; // in the files before this one
    int64_t game_total;
    int64_t step_total; // positions of their main lines
    int64_t games_done; // which the command counts
    bool has_fault;     // some input could not be used
    bool must_stop;
} Batch;

Flag threads_flag(Batch *batch);

// Complains of a mistake in the flags and exits. Then it reads the files through once, so that bad
// games are named before the long wait and the progress has its total. False if there is no work.
bool batch_start(Batch *batch, Operands paths, int64_t usual_nodes, const char *html_example);

// Has `take` work on each chosen game as the `input`, until the user or a failure stops the run.
void batch_run(Batch *batch, void (*take)(void *context), void *context);

// Complains of the present game.
void batch_leave_out(Batch *batch, const char *cause);

Analyst batch_analyst(const Batch *batch, int thread);

// Searches and judges until the review asks for no more. The first pass is `worth` so much of the
// progress. False if the user interrupted it.
bool batch_review(Batch *batch, Review *review, int64_t worth);

// Adds the present game, as the player wrote it, to the HTML output.
bool save_to_report(Batch *batch, const Review *review);

// Ends the progress with this account of the run.
void batch_sum_up(Batch *batch, int64_t done, Formatted account);

// Closes and frees all, complains of any output that has failed, and gives the program's status.
int batch_finish(Batch *batch);
