#include "common/openings.h"

#include <stdlib.h>

#include "base/bytes.h"
#include "base/random.h"
#include "common/files.h"
#include "common/text_file.h"
#include "live/ballots.h"
#include "notation/kallisto.h"
#include "rules/movegen.h"

static bool add_opening(Openings *openings, const Position *position, Error *error) {
    if (openings->count == openings->capacity) {
        const int capacity = 2 * openings->capacity + 64;
        Position *grown = realloc(openings->positions, (size_t)capacity * sizeof *grown);
        if (grown == NULL) {
            return FAIL(error, "out of memory");
        }
        openings->positions = grown;
        openings->capacity = capacity;
    }
    openings->positions[openings->count++] = *position;
    return true;
}

static bool take_ballot(const Ballot *ballot, void *openings, Error *error) {
    return add_opening(openings, &ballot->position, error);
}

static bool read_line(FileLine line, void *reader, Error *error) {
    return read_ballot_line(reader, line.text, error);
}

bool openings_read(Openings *openings, Variant variant, const char *path, Error *error) {
    *openings = (Openings){0};
    BallotReader reader = {variant, take_ballot, .context = openings};
    return read_lines(path, named_encoding(), read_line, &reader, error) &&
           (openings->count > 0 || FAIL(error, "%s holds no positions", path));
}

static Position after_random_plies(Variant variant, Random *random, int plies) {
    Position position = position_start(variant);
    for (int ply = 0; ply < plies; ply++) {
        MoveList list;
        generate_moves(&position, &list);
        position_play(&position, list.moves[random_below(random, list.count)]);
    }
    return position;
}

static bool is_level_and_calm(const Position *position) {
    return position->counts[WHITE] == position->counts[BLACK] && position->pieces.kings == 0 &&
           is_calm(position);
}

static bool is_new(const Openings *openings, const Position *position) {
    for (int i = 0; i < openings->count; i++) {
        if (position_equal(&openings->positions[i], position)) {
            return false;
        }
    }
    return true;
}

bool openings_choose(Openings *openings, Variant variant, const char *path, uint64_t seed,
                     Error *error) {
    enum { FEWEST_PLIES = 4, MOST_PLIES = 7, ATTEMPTS = 20 * RANDOM_OPENINGS };
    if (path != NULL) {
        return openings_read(openings, variant, path, error);
    }
    *openings = (Openings){0};
    Random random = random_seeded(seed);
    for (int i = 0; i < ATTEMPTS && openings->count < RANDOM_OPENINGS; i++) {
        const int plies = FEWEST_PLIES + random_below(&random, MOST_PLIES - FEWEST_PLIES + 1);
        const Position position = after_random_plies(variant, &random, plies);
        if (is_level_and_calm(&position) && is_new(openings, &position) &&
            !add_opening(openings, &position, error)) {
            return false;
        }
    }
    return true;
}

void openings_shuffle(Openings *openings, uint64_t seed) {
    Random random = random_seeded(seed);
    for (int last = openings->count - 1; last > 0; last--) {
        Position *chosen = &openings->positions[random_below(&random, last + 1)];
        const Position displaced = openings->positions[last];
        openings->positions[last] = *chosen;
        *chosen = displaced;
    }
}

uint32_t openings_checksum(const Openings *openings) {
    uint32_t sum = 0;
    for (int i = 0; i < openings->count; i++) {
        const KallistoPosition string = kallisto_position(&openings->positions[i]);
        sum = checksum(sum, string.text, sizeof string.text);
    }
    return sum;
}

void openings_free(Openings *openings) {
    free(openings->positions);
    *openings = (Openings){0};
}
