#include "endgame/probe.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "endgame/builtin.h"
#include "endgame/hosts.h"
#include "endgame/material.h"
#include "endgame/successors.h"
#include "endgame/tables.h"
#include "rules/movegen.h"

struct Endings {
    Hosts *hosts;
    bool owns_hosts;
    Mutex *mutex;   // keeps `tables` from being replaced while a notice is taken
    Tables *tables; // or NULL
    atomic_int table_pieces;
};

static Endings *create_with(Hosts *borrowed) {
    Endings *endings = calloc(1, sizeof *endings);
    if (endings == NULL) {
        return NULL;
    }
    endings->owns_hosts = borrowed == NULL;
    endings->hosts = borrowed != NULL ? borrowed : hosts_create();
    endings->mutex = mutex_create();
    if (endings->hosts == NULL || endings->mutex == NULL) {
        endings_destroy(endings);
        return NULL;
    }
    return endings;
}

Endings *endings_create(void) { return create_with(NULL); }

void endings_destroy(Endings *endings) {
    if (endings == NULL) {
        return;
    }
    tables_close(endings->tables);
    hosts_destroy(endings->owns_hosts ? endings->hosts : NULL);
    mutex_destroy(endings->mutex);
    free(endings);
}

static void replace_tables(Endings *endings, Tables *tables) {
    mutex_lock(endings->mutex);
    Tables *old = endings->tables;
    endings->tables = tables;
    endings->table_pieces = tables != NULL ? tables_pieces(tables) : 0;
    mutex_unlock(endings->mutex);
    tables_close(old);
}

void endings_open_tables(Endings *endings, const char *folder, size_t cache_bytes) {
    replace_tables(endings, NULL); // first, so that two caches never exist at once
    if (folder[0] != '\0') {
        replace_tables(endings, tables_open(folder, cache_bytes, (Interruption){0}));
    }
}

Endings *endings_with_tables(Endings *original, const char *folder, size_t cache_bytes,
                             Interruption interruption) {
    Tables *tables = tables_open(folder, cache_bytes, interruption);
    Endings *endings = tables != NULL ? create_with(original->hosts) : NULL;
    if (endings == NULL) {
        tables_close(tables);
        return NULL;
    }
    replace_tables(endings, tables);
    return endings;
}

int endings_table_pieces(const Endings *endings) { return endings->table_pieces; }

void endings_set_host(Endings *endings, int slot, const HostDatabase *database) {
    hosts_set(endings->hosts, slot, database);
}

bool endings_take_notice(Endings *endings, char *notice, size_t size) {
    mutex_lock(endings->mutex);
    const bool has_notice =
        endings->tables != NULL && tables_take_notice(endings->tables, notice, size);
    mutex_unlock(endings->mutex);
    return has_notice;
}

Prober prober_start(Endings *endings, bool may_ask_host, Micros deadline) {
    const int own_pieces = max_int(BUILTIN_PIECES, endings->table_pieces);
    return (Prober){
        .endings = endings,
        .may_ask_host = may_ask_host,
        .max_pieces = max_int(own_pieces, hosts_possible_pieces(endings->hosts)),
        .started = clock_micros(),
        .deadline = deadline,
    };
}

// How many quiet moves deep to look for positions that a host without captures can answer.
static const int THREAT_DEPTHS[] = {[PROBE_CACHED] = 0, [PROBE_NORMAL] = 1, [PROBE_INSISTENT] = 4};

typedef struct {
    Prober *prober;
    ProbeEffort effort;
    int threat_depth;
} Inquiry;

static Outcome find_outcome(void *context, const Position *position);

// When a slow source must have answered, if it is asked now. A normal probe may last until the
// waiting makes up half of the time since the start.
static Micros answer_deadline(const Inquiry *inquiry, Micros now) {
    const Prober *prober = inquiry->prober;
    if (inquiry->effort == PROBE_INSISTENT) {
        return prober->deadline;
    }
    return min_int64(prober->deadline, now + (now - prober->started) - 2 * prober->waited);
}

// A quick source is still asked, so that even a search stopped at once keeps the result.
static bool delays_stop(const Prober *prober) {
    return prober->waited > NOTICEABLE_WAIT && wants_to_interrupt(prober->stop);
}

static Outcome ask_slow_sources(const Inquiry *inquiry, const Position *position, bool asks_disk,
                                bool asks_host) {
    const Micros now = clock_micros();
    const Micros deadline = answer_deadline(inquiry, now);
    if (now > deadline || delays_stop(inquiry->prober)) {
        return OUTCOME_UNKNOWN;
    }
    Endings *endings = inquiry->prober->endings;
    Outcome outcome = asks_disk ? tables_read(endings->tables, position) : OUTCOME_UNKNOWN;
    if (outcome == OUTCOME_UNKNOWN && asks_host) {
        outcome = hosts_ask(endings->hosts, position, inquiry->effort == PROBE_INSISTENT, deadline);
    }
    inquiry->prober->waited += clock_micros() - now;
    return outcome;
}

// Asks the sources about this very position, the quickest first.
static Outcome look_up(const Inquiry *inquiry, const Position *position, bool is_quiet) {
    Endings *endings = inquiry->prober->endings;
    const bool fits_tables = is_quiet && piece_count(position) <= endings->table_pieces;
    Outcome outcome = fits_tables ? tables_recall(endings->tables, position) : OUTCOME_UNKNOWN;
    if (outcome != OUTCOME_UNKNOWN) {
        return outcome;
    }
    const bool fits_host = piece_count(position) <= hosts_possible_pieces(endings->hosts);
    const bool was_asked = fits_host && hosts_recall(endings->hosts, position, &outcome);
    const bool asks_host = fits_host && inquiry->prober->may_ask_host &&
                           (!was_asked || inquiry->effort == PROBE_INSISTENT);
    if (outcome != OUTCOME_UNKNOWN || inquiry->effort == PROBE_CACHED ||
        !(fits_tables || asks_host)) {
        return outcome;
    }
    return ask_slow_sources(inquiry, position, fits_tables, asks_host);
}

// These two are kept out of line for their move lists, which would swell the caller's stack frame.
__attribute__((noinline)) static Outcome play_out_captures(Inquiry *inquiry,
                                                           const Position *position) {
    MoveList list;
    generate_captures(position, &list);
    return best_outcome(position, &list, find_outcome, inquiry);
}

// The side to move is threatened with a capture, so only its moves lead to what the host knows.
__attribute__((noinline)) static Outcome play_out_threat(const Inquiry *inquiry,
                                                         const Position *position) {
    Hosts *hosts = inquiry->prober->endings->hosts;
    const Era era = hosts_era(hosts);
    MoveList list;
    generate_quiet_moves(position, &list);
    for (int depth = 0; depth < inquiry->threat_depth; depth++) {
        Inquiry deeper = {inquiry->prober, inquiry->effort, depth};
        const Outcome outcome = best_outcome(position, &list, find_outcome, &deeper);
        if (outcome != OUTCOME_UNKNOWN) {
            hosts_remember(hosts, era, position, outcome);
            return outcome;
        }
        if (clock_micros() > inquiry->prober->deadline || delays_stop(inquiry->prober)) {
            break;
        }
    }
    return OUTCOME_UNKNOWN;
}

// Whether the positions that follow are likely to be known, and so worth the work of asking.
static bool is_within_reach(const Inquiry *inquiry, const Position *position) {
    const Endings *endings = inquiry->prober->endings;
    return inquiry->effort == PROBE_INSISTENT || piece_count(position) <= endings->table_pieces ||
           piece_count(position) <= hosts_known_pieces(endings->hosts);
}

static bool hides_from_host(const Inquiry *inquiry, const Position *position) {
    const Hosts *hosts = inquiry->prober->endings->hosts;
    return inquiry->prober->may_ask_host && hosts_skip_captures(hosts) &&
           piece_count(position) <= hosts_known_pieces(hosts) &&
           can_capture(&position->pieces, opponent_of(position->turn));
}

static Outcome find_outcome(void *context, const Position *position) {
    Inquiry *inquiry = context;
    if (piece_count(position) <= BUILTIN_PIECES) {
        return builtin_probe(position).outcome;
    }
    if (position->counts[WHITE] == 0 || position->counts[BLACK] == 0) {
        return has_quiet_move(position) ? OUTCOME_WIN : OUTCOME_LOSS;
    }
    if (must_capture(position)) {
        if (!is_within_reach(inquiry, position)) {
            return OUTCOME_UNKNOWN;
        }
        const Outcome outcome = play_out_captures(inquiry, position);
        return outcome != OUTCOME_UNKNOWN ? outcome : look_up(inquiry, position, false);
    }
    const Outcome outcome = look_up(inquiry, position, true);
    if (outcome == OUTCOME_UNKNOWN && inquiry->threat_depth > 0 &&
        hides_from_host(inquiry, position)) {
        return play_out_threat(inquiry, position);
    }
    return outcome;
}

static bool captures_into_builtin(const Position *position) {
    return piece_count(position) == BUILTIN_PIECES + 1 && must_capture(position);
}

Ending prober_ask(Prober *prober, const Position *position, ProbeEffort effort) {
    if (piece_count(position) <= BUILTIN_PIECES) {
        return builtin_probe(position);
    }
    if (piece_count(position) > prober->max_pieces || has_uncrowned_man(&position->pieces)) {
        return UNKNOWN_ENDING;
    }
    // An outcome would end the search here, one ply short of the distance and the line.
    if (effort != PROBE_INSISTENT && captures_into_builtin(position)) {
        return UNKNOWN_ENDING;
    }
    Inquiry inquiry = {prober, effort, THREAT_DEPTHS[effort]};
    return (Ending){find_outcome(&inquiry, position), NO_DISTANCE};
}
