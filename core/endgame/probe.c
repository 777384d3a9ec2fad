#include "endgame/probe.h"

#include <stdlib.h>

#include "endgame/builtin.h"

struct Endings {
    int table_pieces;
};

Endings *endings_create(void) { return calloc(1, sizeof(Endings)); }
void endings_destroy(Endings *endings) { free(endings); }

void endings_open_tables(Endings *endings, const char *folder, size_t cache_bytes) {
    (void)endings, (void)folder, (void)cache_bytes;
}

int endings_table_pieces(const Endings *endings) { return endings->table_pieces; }

void endings_set_host(Endings *endings, int slot, const HostDatabase *database) {
    (void)endings, (void)slot, (void)database;
}

bool endings_take_notice(Endings *endings, char *notice, size_t size) {
    (void)endings, (void)notice, (void)size;
    return false;
}

Prober prober_start(Endings *endings, bool may_ask_host, Micros deadline) {
    return (Prober){endings, may_ask_host, BUILTIN_PIECES, clock_micros(), deadline, 0};
}

Ending prober_ask(Prober *prober, const Position *position, ProbeEffort effort) {
    (void)prober, (void)effort;
    return builtin_probe(position);
}
