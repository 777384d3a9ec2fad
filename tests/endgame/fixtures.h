// What the tests of endings share: every position of a material, and a folder with a real table.
#pragma once

#include "endgame/endgame.h"
#include "endgame/tables/file.h"
#include "engine.h"
#include "support/builtin_files.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "tablegen/verify.h"

#define NEVER INT64_MAX

// How many games' built-in tables are walked whole, or played out. The sanitizers check the code,
// which all share.
#ifdef __SANITIZE_ADDRESS__
enum { WALKED_TABLES = 1 };
#else
enum { WALKED_TABLES = VARIANT_COUNT };
#endif

// From a name such as "mkk-mm", or "mm3-mk1" for a slice.
Material material_named(const char *name);

typedef struct {
    int count;
    Material materials[115];
} MaterialList;

MaterialList materials_of(int pieces);

typedef struct {
    Variant variant;
    Material material;
    Layout *movers;
    Layout *waiters;
    uint32_t next; // one past the index of `position`
    Position position;
} Positions;

// White is to move in each. `positions_next` frees them after the last.
Positions positions_in(Variant variant, Material material);
Positions positions_of(Material material); // in Russian draughts
bool positions_next(Positions *positions);

// Either colour has the first force, and either side is to move.
Position random_position_of(Random *random, Variant variant, Material material);

// Solves a material of the built-in table as if for a file, and compares every position.
void assert_solver_agrees(Variant variant, ByteSpan builtin, Material material);

// Three kings against two: the smallest file that has plenty of each outcome.
#define SAMPLE_MATERIAL material_named("kkk-kk")

// A cmocka group set-up that puts that file in a scratch folder, which `leave_scratch` removes.
int provide_sample_table(void **state);
#define SAMPLE_FOLDER "."
#define SAMPLE_TABLES (&(TableFolder){SAMPLE_FOLDER, builtin_table(), RUSSIAN})

// With two threads, on that folder. The next call ends it.
Work *sample_work(Variant variant, ByteSpan builtin);
#define SAMPLE_WORK sample_work(RUSSIAN, builtin_table())

static inline TableState inspect_file(const TableFolder *folder, Material material,
                                      TableFile *file) {
    return inspect_file_as(folder, material, FILE_OF_RESULTS, file);
}

bool build_table(Material file);
bool build_distance_table(Material file, Error *error);

// It lacks the built-in files, so that it reads those of five pieces from a folder.
Engine *engine_of_four_pieces(void);

// A position of that material, with either colour stronger and either side to move.
Position sample_position(Random *random);

// All three sources, with no database given yet.
Endings *open_endings(const char *folder, size_t cache_bytes);
void close_endings(Endings *endings);

// One question, from a search of its own that may ask the host and has all the time it needs.
Outcome ask(Endings *endings, const Position *position, ProbeEffort effort);
