// PDN that the page hands over, and that it is given.
#pragma once

#include "page.h"
#include "pdn/reader.h"

// A text of any size, which comes part by part and is read as a stream. Start with all zeros.
typedef struct {
    uint8_t *bytes;
    size_t start;
    size_t end;
    bool has_last_part;
    bool has_run_dry; // a read wanted more than the lead, and saw a false end

    FILE *file;
    PdnReader *reader;
    PdnGame game;
} Reading;

// A read cannot wait for the page, so it needs this many bytes in hand, or the last.
enum { READING_LEAD = 2 << 20 };

static inline bool reading_is_ready(const Reading *reading) {
    return reading->has_last_part || reading->end - reading->start >= READING_LEAD;
}

void reading_add(Reading *reading, ByteSpan utf8, bool is_last);

// As `pdn_read`, but a game of other rules than the page's is a bad one.
PdnStatus reading_next(Reading *reading, Error *error);
void reading_close(Reading *reading);

// The first game of the text. It lasts until the next is taken.
PdnGame *take_record(const char *pdn);

// Frees the record. Refuses the call if it could not be read again.
JsonText json_pdn(PdnGame record);
